"""pygame's SVG loader skips or misdraws what it does not support, and raises nothing."""

import io
import re
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

ART = Path(__file__).resolve().parents[2] / "art"
PICTURES = sorted(ART.rglob("*.svg"))
EMBLEMS = sorted(ART.glob("*/emblems/*.svg"))
FULL_BLEED = sorted([*ART.glob("*/cards/*.svg"), *ART.glob("*/cover.svg")])

SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
GRADIENTS = {"linearGradient", "radialGradient"}
SUPPORTED_TAGS = {"svg", "defs", "g", "stop"} | SHAPES | GRADIENTS
# CSS is refused because it would hide colours from this lint.
REFUSED_ATTRIBUTES = {"clip-path", "mask", "filter", "style", "class"}
PAINTS = ("fill", "stroke", "stop-color")
GRADIENT_COORDINATES = ("x1", "y1", "x2", "y2", "cx", "cy", "r")
RENDER_SIZE = (300, 300)
LEAST_COVERAGE = 0.1


def tag_of(element):
    return element.tag.rpartition("}")[2]


def structure_faults(element):
    tag = tag_of(element)
    if tag not in SUPPORTED_TAGS:
        yield f"<{tag}> is not supported"
    for name in sorted(REFUSED_ATTRIBUTES.intersection(element.attrib)):
        yield f"the attribute {name} is not supported"
    if tag in {"svg", "g"} and "opacity" in element.attrib:
        yield "group opacity applies to each child"


def paint_faults(element, gradient_ids):
    allowed = {"none"} | {f"url(#{name})" for name in gradient_ids}
    for name in PAINTS:
        paint = element.get(name, "none")
        if paint not in allowed and not re.fullmatch(r"#[0-9a-fA-F]{6}", paint):
            yield f"{name}={paint} is not #rrggbb, none or a gradient of this file"


def gradient_faults(element):
    if tag_of(element) not in GRADIENTS or element.get("gradientUnits") == "userSpaceOnUse":
        return
    for name in GRADIENT_COORDINATES:
        if name in element.attrib and not element.get(name).endswith("%"):
            yield f"gradient coordinate {name} needs % or userSpaceOnUse"


def lint(svg):
    root = ElementTree.fromstring(svg)
    gradient_ids = {element.get("id") for element in root.iter() if tag_of(element) in GRADIENTS}
    faults = [] if "viewBox" in root.attrib else ["the picture has no viewBox"]
    for element in root.iter():
        faults.extend(structure_faults(element))
        faults.extend(paint_faults(element, gradient_ids))
        faults.extend(gradient_faults(element))
    return faults


def render(svg):
    return pygame.image.load_sized_svg(io.BytesIO(svg), RENDER_SIZE)


def coverage(surface, alpha_above=127):
    return pygame.mask.from_surface(surface, alpha_above).count() / (surface.width * surface.height)


def picture_of(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{body}</svg>'.encode()


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.relative_to(ART).as_posix())


def test_the_art_is_found():
    assert PICTURES
    assert EMBLEMS
    assert FULL_BLEED


@each(PICTURES)
def test_picture_uses_only_supported_features(path):
    assert lint(path.read_bytes()) == []


@each(PICTURES)
def test_picture_renders_something(path):
    assert coverage(render(path.read_bytes())) > LEAST_COVERAGE


@each(FULL_BLEED)
def test_card_or_cover_is_opaque(path):
    surface = render(path.read_bytes())
    # Scaling can leave the outermost pixels partly covered.
    inside = surface.subsurface(surface.get_rect().inflate(-2, -2))
    assert coverage(inside, alpha_above=250) == 1


@each(EMBLEMS)
def test_emblem_is_white_on_transparent(path):
    surface = render(path.read_bytes())
    solid = pygame.mask.from_surface(surface)
    white = pygame.mask.from_threshold(surface, "white", threshold=(4, 4, 4, 255))
    assert solid.overlap_area(white, (0, 0)) == solid.count()
    assert surface.get_at((0, 0)).a == 0


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ("<text>War</text>", "<text>"),
        ('<use href="#a"/>', "<use>"),
        ("<pattern/>", "<pattern>"),
        ("<clipPath/>", "<clipPath>"),
        ("<mask/>", "<mask>"),
        ("<filter/>", "<filter>"),
        ('<rect clip-path="url(#a)"/>', "clip-path"),
        ('<rect style="fill: tomato"/>', "style"),
        ('<g opacity="0.5"/>', "group opacity"),
        ('<rect fill="tomato"/>', "tomato"),
        ('<rect fill="currentColor"/>', "currentColor"),
        ('<rect stroke="rgba(0,0,0,0.5)"/>', "rgba"),
        ('<stop stop-color="#11223344"/>', "#11223344"),
        ('<rect fill="url(#missing)"/>', "#missing"),
        ('<linearGradient id="a" y2="1"/>', "y2"),
    ],
)
def test_lint_catches_a_bad_picture(body, complaint):
    [fault] = lint(picture_of(body))
    assert complaint in fault


def test_lint_catches_a_missing_view_box():
    assert lint("<svg/>") == ["the picture has no viewBox"]


def test_a_picture_the_loader_skips_has_no_coverage():
    assert coverage(render(picture_of('<text y="9">War</text>'))) == 0
