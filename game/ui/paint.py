"""Painters of smooth shapes, in pixels. pygame's own shapes are jagged, so these go through SVG."""

import io
import random
from functools import cache
from itertools import product
from typing import TypeAlias

import pygame
from pygame import Rect, Surface, transform
from pygame.typing import Point as PointLike

from game.engine.files import ART
from game.ui.cache import cached_art
from game.ui.theme import BLACK, WHITE, Colour, Finish

Size: TypeAlias = tuple[int, int]
Profile: TypeAlias = tuple[tuple[int, float], ...]  # Opacity, by per cent of the way from the middle.

HALO = 22  # Units of room around a slab or a piece for its shadow or glow.
SHADOW_DROP = 5
SHADOW_OPACITY = 170
GLOW_OPACITY = 190
BLUR_SHRINK = 4  # A blur costs fifty times less at a quarter of the size, and looks the same.
BLUR_TAIL = 3.2  # A blur has faded to nothing at this many times its radius.
LIGHT_DETAIL = 96
SLAB_TEMPLATE = 128  # A larger slab is stretched from one of this many units.
GRAIN_TILE = 128
GRAIN_LEVELS = 5


def blank(size: Size) -> Surface:
    return Surface(size, pygame.SRCALPHA)


def scaled(size: tuple[float, float], scale: float) -> Size:
    """From units to pixels."""
    return round(size[0] * scale), round(size[1] * scale)


def stamp(base: Surface, art: Surface, centre: PointLike | None = None) -> Surface:
    """Put art on a picture, in place: about a point, or else in its middle. Returns the picture."""
    base.blit(art, art.get_rect(center=base.get_rect().center if centre is None else centre))
    return base


def svg(size: Size, body: str, view: tuple[float, float] | None = None) -> Surface:
    """Render SVG elements whose coordinates span `view`, or else are pixels."""
    width, height = view or size
    text = f'<svg width="{width}" height="{height}" viewBox="0 0 {width} {height}">{body}</svg>'
    return pygame.image.load_sized_svg(io.BytesIO(text.encode()), size).convert_alpha()


@cached_art
def artwork(name: str, size: Size) -> Surface:
    """A file of art/, such as "shared/icon", as large as fits in `size`."""
    data = (ART / f"{name}.svg").read_bytes()
    return pygame.image.load_sized_svg(io.BytesIO(data), size).convert_alpha()


@cache
def has_artwork(name: str) -> bool:
    """A pack may name a picture that we do not have."""
    return (ART / f"{name}.svg").is_file()


@cached_art
def emblem(name: str, side: int, colour: Colour) -> Surface:
    """White artwork, inked in a colour."""
    return multiplied(artwork(name, (side, side)), colour)


@cached_art
def framed(name: str, size: Size, radius: float, edge: Colour, edge_width: float) -> Surface:
    """Opaque artwork with rounded corners and a border."""
    art = artwork(name, (size[0] + 2, size[1] + 2))  # Overscan hides the renderer's soft last row.
    return rounded(stamp(blank(size), art), radius, edge, edge_width)


def rounded(picture: Surface, radius: float, edge: Colour, edge_width: float) -> Surface:
    """Round a picture's corners and give it a border, in place."""
    side = min(*picture.size, round(4 * (radius + edge_width)))
    mask = _corners(side, radius, WHITE, "none", edge_width)
    border = _corners(side, radius, "none", edge, edge_width)
    picture.blit(stretched(mask, picture.size, side // 2 - 1), special_flags=pygame.BLEND_RGBA_MIN)
    picture.blit(stretched(border, picture.size, side // 2 - 1))
    return picture


@cached_art
def _corners(side: int, radius: float, fill: str, edge: str, edge_width: float) -> Surface:
    outline = _outline((side, side), radius, edge_width)
    return svg((side, side), f'{outline} fill="{fill}" stroke="{edge}" stroke-width="{edge_width}"/>')


def multiplied(art: Surface, colour: Colour) -> Surface:
    inked = art.copy()
    inked.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return inked


@cached_art
def dimmed(art: Surface, light: Colour = "#66626e") -> Surface:
    return multiplied(art, light)


@cached_art
def halo(art: Surface, colour: Colour, reach: int, opacity: int) -> Surface:
    """The art's silhouette, blurred outward. It is `reach` pixels larger on every side."""
    return _blurred(art, colour, reach, opacity)


def _blurred(art: Surface, colour: Colour, reach: int, opacity: int) -> Surface:
    size = (art.width + 2 * reach, art.height + 2 * reach)
    padded = blank(size)
    padded.blit(art, (reach, reach))
    small = transform.smoothscale(padded, (max(1, size[0] // BLUR_SHRINK), max(1, size[1] // BLUR_SHRINK)))
    small = transform.gaussian_blur(small, max(1, round(reach / BLUR_SHRINK / BLUR_TAIL)))
    small.fill((0, 0, 0, opacity), special_flags=pygame.BLEND_RGBA_MULT)
    small.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return transform.smoothscale(small, size)


def with_halo(art: Surface, colour: Colour, scale: float) -> Surface:
    """The art, still centred, over its shadow (if the colour is black) or its glow."""
    room = round(HALO * scale)
    drop = round(SHADOW_DROP * scale) if colour == BLACK else 0
    whole = blank((art.width + 2 * room, art.height + 2 * room))
    opacity = SHADOW_OPACITY if colour == BLACK else GLOW_OPACITY
    whole.blit(_blurred(art, colour, room - drop, opacity), (drop, 2 * drop))
    whole.blit(art, (room, room))
    return whole


@cached_art
def slab(size: Size, finish: Finish, scale: float) -> Surface:
    """A panel or a button, with room around it if the finish has a halo."""
    most = round(SLAB_TEMPLATE * scale)
    room = round(HALO * scale) if finish.halo else 0
    template = _slab_template((min(size[0], most), min(size[1], most)), finish, scale)
    corner = room + round((finish.radius + HALO / 2) * scale)
    return stretched(template, (size[0] + 2 * room, size[1] + 2 * room), corner)


@cached_art
def _slab_template(size: Size, finish: Finish, scale: float) -> Surface:
    edge_width = max(1, round(finish.edge_width * scale))
    outline = _outline(size, finish.radius * scale, edge_width)
    shape = f'{outline} fill="url(#fill)" stroke="{finish.edge}" stroke-width="{edge_width}"/>'
    art = svg(size, vertical_gradient("fill", finish.top, finish.bottom) + shape)
    return with_halo(art, finish.halo, scale) if finish.halo else art


def _outline(size: Size, radius: float, edge_width: float) -> str:
    """The start of a rounded <rect> whose stroke would just fit."""
    inset = edge_width / 2
    width, height = size[0] - edge_width, size[1] - edge_width
    return f'<rect x="{inset}" y="{inset}" width="{width}" height="{height}" rx="{radius}"'


def stretched(template: Surface, size: Size, corner: int) -> Surface:
    """Nine-slice scaling: the corners keep their shape, and the rest stretches."""
    whole = blank(size)
    columns, rows = _slices(template.width, size[0], corner), _slices(template.height, size[1], corner)
    for (x, width, new_x, new_width), (y, height, new_y, new_height) in product(columns, rows):
        target = Rect(new_x, new_y, new_width, new_height)
        transform.scale(template.subsurface(x, y, width, height), target.size, whole.subsurface(target))
    return whole


def _slices(old: int, new: int, corner: int) -> list[tuple[int, int, int, int]]:
    """Each slice's start and length, before and after."""
    if old == new or old <= 2 * corner:
        return [(0, old, 0, new)]
    middle = (corner, old - 2 * corner, corner, new - 2 * corner)
    return [(0, corner, 0, corner), middle, (old - corner, corner, new - corner, corner)]


def vertical_gradient(name: str, top: Colour, bottom: Colour) -> str:
    stops = f'<stop offset="0%" stop-color="{top}"/><stop offset="100%" stop-color="{bottom}"/>'
    return (
        f'<defs><linearGradient id="{name}" x1="0%" y1="0%" x2="0%" y2="100%">{stops}</linearGradient></defs>'
    )


def radial_gradient(name: str, centre: Colour, rim: Colour, rim_opacity: float = 1) -> str:
    first = f'<stop offset="0%" stop-color="{centre}"/>'
    last = f'<stop offset="100%" stop-color="{rim}" stop-opacity="{rim_opacity}"/>'
    return (
        f'<defs><radialGradient id="{name}" cx="50%" cy="50%" r="50%">{first}{last}</radialGradient></defs>'
    )


def fading_gradient(name: str, colour: Colour, stops: Profile, radius: int = 50) -> str:
    """A round one in a single colour. Its radius is a percentage of the shape that it fills."""
    tags = "".join(
        f'<stop offset="{at}%" stop-color="{colour}" stop-opacity="{share}"/>' for at, share in stops
    )
    return f'<defs><radialGradient id="{name}" cx="50%" cy="50%" r="{radius}%">{tags}</radialGradient></defs>'


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue, _ = pygame.Color(colour).lerp(other, share)
    return f"#{red:02x}{green:02x}{blue:02x}"


@cached_art
def coin(side: int, colour: Colour, rim: Colour) -> Surface:
    """A thick round piece, lit from above."""
    face = vertical_gradient("face", mix(colour, WHITE, 0.16), mix(colour, BLACK, 0.42))
    body = f"""{face}
        <circle cx="50" cy="52.5" r="47" fill="{mix(rim, BLACK, 0.62)}"/>
        <circle cx="50" cy="48.5" r="45.5" fill="url(#face)" stroke="{rim}" stroke-width="3.5"/>
        <circle cx="50" cy="48.5" r="39" fill="none" stroke="{WHITE}" stroke-opacity="0.16"/>"""
    return svg((side, side), body, view=(100, 100))


@cached_art
def light(size: Size, colour: Colour) -> Surface:
    """A soft pool of light that fades to nothing at its rim."""
    side = min(*size, LIGHT_DETAIL)
    body = radial_gradient("pool", colour, colour, 0) + '<circle cx="50" cy="50" r="50" fill="url(#pool)"/>'
    return transform.smoothscale(svg((side, side), body, view=(100, 100)), size)


def vignette(size: Size, centre: Colour, rim: Colour) -> Surface:
    """An opaque ground that darkens toward its edges. It is new, so the caller may draw on it."""
    side = max(2, size[1] // BLUR_SHRINK)
    pool = '<circle cx="50" cy="48" r="72" fill="url(#pool)"/>'
    body = f'{radial_gradient("pool", centre, rim)}<rect width="100" height="100" fill="{rim}"/>{pool}'
    return transform.scale(svg((side, side), body, view=(100, 100)).convert(), size)


def add_grain(ground: Surface) -> None:
    """Faint noise hides the bands of a dark gradient."""
    noise = random.Random(0).randbytes(GRAIN_TILE * GRAIN_TILE)
    tile = pygame.image.frombytes(noise, (GRAIN_TILE, GRAIN_TILE), "P")
    tile.set_palette([(index % GRAIN_LEVELS,) * 3 for index in range(256)])
    tile = tile.convert()
    for corner in product(range(0, ground.width, GRAIN_TILE), range(0, ground.height, GRAIN_TILE)):
        ground.blit(tile, corner, special_flags=pygame.BLEND_RGB_ADD)
