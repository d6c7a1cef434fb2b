"""The war room's colours. The terrains keep the printed game's hues, muted so that the armies stand out."""

from functools import cache

from game.engine.players import Player
from game.titles.devastation.map import Terrain
from game.ui import paint, theme
from game.ui.theme import Colour, Finish

TERRAIN: dict[Terrain, Colour] = {
    "city": "#fbeb8e",
    "urban": "#a06a5e",
    "rural": "#7f946a",
    "mountain": "#85705a",
    "wasteland": "#d2ccbc",
    "sea": "#14334a",
}
SHALLOWS = "#2a6a82"
SEA_BORDER = "#4d8099"
GRATICULE = "#193b53"
ABROAD = "#1b2228"
ABROAD_COAST = "#3a4c56"
PLAZA = "#2b2718"  # As in the city's emblem.
DESK = "#080e14"
INK = "#15110d"
FIRE = "#ff7a2e"
FLASH = "#fff3c8"
DANGER = "#ff5340"
CHALK = "#fffaf0"
MUTED = "#9fb2bf"

SIDEBAR = "#090f15"
PANEL = Finish("#1c2b38", "#121c26", "#35495a", radius=12, halo=None)
BAIZE = Finish("#1b4038", "#0d2420", "#6b5a36", radius=12, edge_width=2, halo=None)
CARD = Finish("#13202b", "#0c141c", "#4a6070", radius=10, halo=None)
BUTTON = Finish("#324859", "#223240", "#566f82", radius=12)
NOTE = theme.NOTE.inked(MUTED)
FINE_PRINT = NOTE.sized(theme.SMALLEST_TEXT)

VIVID = 1.22  # A seat's colour is made this much brighter on the map.


def colour_of(player: Player) -> Colour:
    return _vivid(player.colour)


@cache
def _vivid(colour: int) -> Colour:
    channels = bytes.fromhex(theme.seat_colour(colour)[1:])
    return "#" + bytes(min(255, round(channel * VIVID)) for channel in channels).hex()


def pale(colour: Colour) -> Colour:
    """For words on a dark panel."""
    return paint.mix(colour, theme.WHITE, 0.35)
