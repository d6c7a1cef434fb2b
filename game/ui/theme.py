"""The app's colours, type and finishes. Lengths are units: pixels of a 1920x1080 screen."""

from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple, Self, TypeAlias

Colour: TypeAlias = str  # "#rrggbb", which both pygame and SVG read.

STAGE = (1920, 1080)
SMALLEST_TEXT = 18  # 12 pixels at 1280x720.
MOST_GROWTH = 1.5  # Of text, at the largest setting.
LARGEST_GROWN = 44  # No text grows past this size.
MARGIN = 24
BAR_HEIGHT = 68
BUTTON_HEIGHT = 68
DIALOG_SHADE = 0.68

BLACK = "#000000"
WHITE = "#ffffff"
NIGHT = "#0b080f"
DUSK = "#2c2036"
INK = "#1d1408"
PARCHMENT = "#f3ead6"
MUTED = "#aaa2b4"
FAINT = "#6f677c"
GOLD = "#e0b565"
BRIGHT_GOLD = "#ffdf9a"
EMBER = "#ff7a55"
CALM = "#8fd6ae"

SEAT_COLOURS = {
    "Amber": "#d39a2f",
    "Azure": "#3f8fd6",
    "Crimson": "#cc4452",
    "Jade": "#35a377",
    "Violet": "#9268d8",
    "Rose": "#d9699f",
    "Teal": "#2aa3ad",
    "Slate": "#7d879c",
}
SEAT_SHAPES = ("circle", "square", "triangle", "rhombus", "hexagon", "heart", "pentagon", "shield")  # Icons.


class Face(NamedTuple):
    package: str
    file: str

    @property
    def path(self) -> Path:
        """Found without importing the package, which would slow the launch."""
        spec = find_spec(self.package)
        assert spec and spec.submodule_search_locations, f"{self.package} is not installed"
        return Path(spec.submodule_search_locations[0], self.file)


CAPITALS = Face("fontpkg_cinzel", "files/Cinzel[wght].ttf")
SERIF = Face("fontpkg_spectral", "files/Spectral-Bold.ttf")
SANS = Face("fontpkg_fira_sans", "files/FiraSans-Regular.ttf")
SANS_BOLD = Face("fontpkg_fira_sans", "files/FiraSans-SemiBold.ttf")
ICONS = Face("fonticon_mdi7", "fonts/materialdesignicons-webfont.ttf")
FACES = (CAPITALS, SERIF, SANS, SANS_BOLD, ICONS)


class Style(NamedTuple):
    face: Face
    size: float
    colour: Colour

    def inked(self, colour: Colour) -> Self:
        return type(self)(self.face, self.size, colour)

    def sized(self, size: float) -> Self:
        return type(self)(self.face, size, self.colour)


DISPLAY = Style(CAPITALS, 84, GOLD)
TITLE = Style(CAPITALS, 38, GOLD)
DIALOG_TITLE = Style(SERIF, 42, GOLD)
HEADING = Style(SERIF, 30, GOLD)
NUMERAL = Style(SERIF, 44, GOLD)
LABEL = Style(SANS_BOLD, 24, PARCHMENT)
BODY = Style(SANS, 24, PARCHMENT)
SMALL = Style(SANS, 21, PARCHMENT)
NOTE = Style(SANS, 19, MUTED)
FINE_PRINT = NOTE.sized(SMALLEST_TEXT)


class Finish(NamedTuple):
    """A rounded slab: a top-to-bottom gradient, an edge, and a shadow or a glow around it."""

    top: Colour
    bottom: Colour
    edge: Colour
    radius: float = 14
    edge_width: float = 1.5
    halo: Colour | None = BLACK

    def lit(self, colour: Colour = BRIGHT_GOLD) -> Self:
        return self._replace(edge=colour, edge_width=3, halo=colour)

    def edged(self, colour: Colour) -> Self:
        return self._replace(edge=colour, edge_width=2)

    def glowing(self, colour: Colour | None) -> Self:
        return self.lit(colour) if colour else self

    def in_focus(self, *, ready: bool, dull: Colour = MUTED) -> Self:
        """Lit if it can be pressed, and otherwise only edged."""
        return self.lit() if ready else self.edged(dull)


PANEL = Finish("#292434", "#17141e", "#4b4148")
DIALOG = Finish("#272131", "#141119", "#7a6440", radius=20)
WELL = Finish("#110e16", "#15111b", "#342d3d", radius=12, halo=None)
BAR = Finish("#1d1925", "#110e16", "#3d3432", radius=0)
TIP = Finish("#100d14", "#0b090e", "#8d7548", radius=10)
BUTTON = Finish("#3a3348", "#272131", "#5d5268", radius=12)
CHOSEN = Finish("#5b4626", "#3d2e19", GOLD, radius=12)
PRIMARY = Finish("#f2d08a", "#c08f3c", "#ffe9b8", radius=12)
DIMMED = Finish("#1e1a26", "#1a1621", "#322b3b", radius=12, halo=None)


def seat_colour(index: int) -> Colour:
    return list(SEAT_COLOURS.values())[index]
