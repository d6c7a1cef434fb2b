"""The chart's inks, and the finishes of the dark wood around it."""

from game.ui import theme
from game.ui.theme import Colour, Finish, Style

INK = "#2b1c10"
FADED_INK = "#7a5c36"
RED_INK = "#9c2c1e"
PAPER = "#f0e2bc"
OLD_PAPER = "#cfb27a"
LAND = "#d9bf88"
SEA = "#b4cfc0"
DEEP_SEA = "#86b1ac"
SEA_INK = "#34626a"
WOOD = "#33221a"
DARK_WOOD = "#110b09"
SLATE = "#50505e"
LIT = "#ffd23c"
MUTED = "#bcab94"
DULL = "#94826a"

FADED = 0.4  # The opacity of a picture of what is lacking, or cannot be had.

HORSEMEN: dict[str, Colour] = {
    "pestilence": "#9ce04a",
    "death": "#c0a4ff",
    "war": "#ff6a48",
    "famine": "#ffb43a",
}

PANEL = Finish("#31251d", "#1d1511", "#5f4b34", radius=10)
WELL = Finish("#150f0c", "#1a130f", "#403223", radius=8, halo=None)
BUTTON = Finish("#54402c", "#382a1d", "#8a6e44", radius=10, halo=None)
SCROLL = Finish("#f8eed0", "#e6d2a2", INK, radius=6, halo=None)
CARD = Finish("#f6ebcb", "#dfc896", "#8a6e44", radius=8, halo=None)
DULL_CARD = Finish("#3b3027", "#30261f", "#4c3e2f", radius=8, halo=None)
TAG = Finish("#221811", "#150f0b", theme.GOLD, radius=13, halo=None)

NOTE = theme.NOTE.inked(MUTED)
FINE_PRINT = NOTE.sized(theme.SMALLEST_TEXT)
TEXT = theme.SMALL.sized(20)
COUNT = Style(theme.SANS_BOLD, 21, theme.PARCHMENT)
CHART_NAME = Style(theme.SERIF, 30, INK)
CHART_NOTE = Style(theme.SANS_BOLD, theme.SMALLEST_TEXT, INK)
