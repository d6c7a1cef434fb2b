"""Where everything lies on the stage, in units."""

from pygame import FRect

from game.engine.players import Seat
from game.titles.horsemen.content import MAP_HEIGHT, MAP_WIDTH, Zone
from game.titles.horsemen.language.terms import Slot
from game.titles.horsemen.table.painters.cards import RELIC_SIZE
from game.ui.layout import Point, box, columns, spread

GUTTER = 8

SCENARIO = FRect(12, 74, 400, 116)
# Each has a line for every row that is left, one for the price, and one to spare.
EVENT_SPOTS = (FRect(12, 194, 400, 151), FRect(12, 349, 400, 127), FRect(12, 480, 400, 103))
EVENT_BOARD = EVENT_SPOTS[0].unionall(EVENT_SPOTS)
LASTING = FRect(12, 587, 400, 38)
MAP = FRect(420, 72, 960, 422)
TRACKS = FRect(420, 498, 960, 124)
RELIQUARY = FRect(1388, 76, 520, 546)
TEAM = FRect(12, 630, 1896, 98)
BOARD = FRect(12, 736, 1368, 264)
POWERS = FRect(1388, 736, 520, 264)
PROMPT = FRect(12, 1008, 1896, 66)

PILES = FRect(18, 742, 52, 252)
HAND = FRect(72, 742, 864, 252)
HAND_PAGER = FRect(HAND.right - 48, HAND.top, 48, HAND.height)
SLOT_SIZE = (214, 123)
SLOT_KINDS: tuple[Slot, ...] = ("boon", "boon", "use", "sacrifice")
SLOTS = tuple(FRect((x, y), SLOT_SIZE) for y in (742, 871) for x in (941, 1160))
MINI = 43  # A placed relic, in its hero's strip.
CIRCLE = 158
DIE = (MAP.left + 66, MAP.bottom - 110)
PAGE_HEIGHT = PROMPT.top - RELIQUARY.top - GUTTER
WIDEST_STRIP = 620
RELIQUARY_ROW = 3
RELIQUARY_SIZE = 6


def circle(zone: Zone) -> FRect:
    across, down = zone.at[0] / MAP_WIDTH, zone.at[1] / MAP_HEIGHT
    return box((MAP.left + across * MAP.width, MAP.top + down * MAP.height), CIRCLE, CIRCLE)


def strip(seat: Seat, heroes: int) -> FRect:
    row = box(TEAM.center, min(TEAM.width, heroes * WIDEST_STRIP), TEAM.height)
    return columns(row, heroes, GUTTER)[seat]


def for_sale(place: int, count: int) -> FRect:
    """Relics revealed beyond the six spill leftward over the map, two to a column."""
    width, height = RELIC_SIZE
    row, column = divmod(place, RELIQUARY_ROW)
    left = RELIQUARY.left + column * (width + GUTTER)
    if place >= RELIQUARY_SIZE:
        column, row = divmod(place - RELIQUARY_SIZE, 2)
        spill = (count - RELIQUARY_SIZE + 1) // 2
        left = RELIQUARY.left - (column + 1) * min(width + GUTTER, MAP.width / spill)
    return FRect(left, RELIQUARY.bottom - 2 * height - GUTTER + row * (height + GUTTER), width, height)


def fan(room: FRect, count: int, width: float) -> list[Point]:
    """The centres of a row of things, which overlap if they must."""
    return [(x, room.centery) for x in spread(room.centerx, count, width + GUTTER, room.width - width)]
