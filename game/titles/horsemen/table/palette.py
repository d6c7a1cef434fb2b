"""The title's colours: jewelled glass and vellum, set in lead over a midnight sea."""

from typing import NamedTuple

from game.ui import theme
from game.ui.theme import Colour, Finish

LEAD = "#150d14"
SEA = "#182446"
DEEP = "#06060e"
VELLUM = "#f4e8c8"
OLD_VELLUM = "#e4d2a6"
GILT = "#ffd873"
SILVER = "#b9c2d0"
RUBRIC = "#9c1c24"
BLOOD = "#d8343c"
CORRUPTION = "#a468dc"
DIVINITY = "#f5cd4e"
HARM = "#ff9078"
HELP = theme.CALM


class Glass(NamedTuple):
    pane: Colour
    light: Colour  # What shines through behind the motif.


GLASS = {
    "ruby": Glass("#c22338", "#ffb070"),
    "amber": Glass("#d9701c", "#ffe9a0"),
    "gold": Glass("#c99a22", "#fff8dc"),
    "emerald": Glass("#1f9454", "#e4f7a0"),
    "teal": Glass("#14909e", "#c8fff0"),
    "sapphire": Glass("#2a56cc", "#a8e4ff"),
    "violet": Glass("#7540c4", "#ffc0e8"),
    "rose": Glass("#cc4f86", "#ffe4d0"),
    "ash": Glass("#77778a", "#f0e4d0"),
    "night": Glass("#322c74", "#9a90f0"),
}


class Ink(NamedTuple):
    text: Colour
    keyword: Colour


ON_VELLUM = Ink(theme.INK, RUBRIC)
ON_DARK = Ink(theme.PARCHMENT, theme.GOLD)

PANEL = Finish("#221f36", "#131120", "#544a52", radius=10)
HOLLOW = Finish("#0c0b17", "#12101f", "#38334a", radius=10, halo=None)
TAG = Finish("#15111f", "#0b0912", "#6d5c3e", radius=8, halo=None)
TOKEN = Finish("#5a2a78", "#34184a", "#c9a2e8", radius=8, halo=None)
SHEET = Finish("#2a2542", "#151222", theme.GOLD, radius=14, edge_width=2)
