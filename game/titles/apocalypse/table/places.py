"""Where everything sits, in units."""

from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.engine.players import Seat
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import GAP, Point, box, spread

CENTRE_X = 960
CARD_WIDTH, CARD_HEIGHT = 176, 264
FELT = box((CENTRE_X, 478), 1270, 548)

TRICK_Y = 368
TRICK_PITCH = 212
TRICK_SPAN = 935  # Between the middles of the outermost cards.
TOKENS_Y = 616
TOKEN_SIDE = 92
TOKEN_PITCH = 112
CAPTION = box((CENTRE_X, 690), 940, 32)

HAND_RISE = 176  # From the bottom of the window to the middle of the hand.
HAND_PITCH = 122
HAND_SPANS = (880, 760)  # A pair of lengths is for the usual text size, and for the largest.

PLATE_SIZE = (340, 92)
SIDE_PLATE_Y = 480
FAN_WIDTH = 150
FAN_RISE = 88
TOP_PITCH = 560
PANEL_WIDTHS = (372, 440)
PANEL_HEIGHTS = (212, 380)


class Station(NamedTuple):
    plate: FRect
    fan: Point


@dataclass(frozen=True)
class Places:
    canvas: Canvas
    players: int
    near_seat: Seat

    @property
    def bounds(self) -> FRect:
        return self.canvas.bounds

    @property
    def hand_span(self) -> float:
        return self.canvas.between(*HAND_SPANS)

    @property
    def hand(self) -> Point:
        return CENTRE_X, self.bounds.bottom - HAND_RISE

    @property
    def prompt(self) -> FRect:
        width, height = self.canvas.between(*PANEL_WIDTHS), self.canvas.between(*PANEL_HEIGHTS)
        return FRect(theme.MARGIN, self.bounds.bottom - theme.MARGIN - height, width, height)

    @property
    def forecast(self) -> FRect:
        return self.prompt.move_to(right=theme.STAGE[0] - theme.MARGIN)

    @property
    def last_trick(self) -> FRect:
        rect = FRect((0, 0), (self.prompt.width, PLATE_SIZE[1]))
        return rect.move_to(bottomleft=self.forecast.move(0, -GAP).topleft)

    def clockwise(self) -> list[Seat]:
        return [(self.near_seat + turn) % self.players for turn in range(self.players)]

    def station(self, seat: Seat) -> Station:
        """Rivals sit clockwise: one at each side if there are three or more, and the rest along the top."""
        turn = (seat - self.near_seat) % self.players
        rivals = self.players - 1
        if turn == 0:
            plate = FRect((0, 0), (self.prompt.width, PLATE_SIZE[1]))
            return Station(plate.move_to(bottomleft=self.prompt.move(0, -GAP).topleft), self.hand)
        if rivals >= 3 and turn in (1, rivals):
            x = theme.MARGIN + PLATE_SIZE[0] / 2
            centre = (x if turn == 1 else theme.STAGE[0] - x, SIDE_PLATE_Y)
            return Station(box(centre, *PLATE_SIZE), (centre[0], centre[1] - FAN_RISE))
        along = turn - self.players / 2
        x = CENTRE_X + along * TOP_PITCH - FAN_WIDTH / 2
        y = self.bounds.top / 2 + theme.BAR_HEIGHT + 1.5 * GAP + PLATE_SIZE[1] / 2
        plate = box((x, y), *PLATE_SIZE)
        return Station(plate, (plate.right + GAP + FAN_WIDTH / 2, y))

    def trick_slot(self, turn: int) -> Point:
        """Cards lie left to right in the order of play."""
        return spread(CENTRE_X, self.players, TRICK_PITCH, TRICK_SPAN)[turn], TRICK_Y
