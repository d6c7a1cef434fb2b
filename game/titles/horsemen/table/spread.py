"""How a hand is spread so that every icon shows: in a row, or else in two, or else on several leaves."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from pygame import FRect

from game.titles.horsemen.table import places
from game.titles.horsemen.table.painters import cards
from game.ui.layout import box

GAP = 4
NARROWEST_CARD = 140
ROWS = 2  # On one leaf.
SLIP_HEIGHT = (places.HAND.height - GAP) / ROWS
SLIP_WIDTHS = range(150, 800, 10)
WIDEST_STRETCH = 300


class Berth(NamedTuple):
    rect: FRect
    leaf: int = 0


def upright_width(faces: Sequence[cards.Face], scale: float) -> float | None:
    """The width at which these cards stand side by side, or None if they must lie as slips."""
    width = min(cards.RELIC_SIZE[0], places.HAND.width // max(1, len(faces)) - GAP)
    if width == cards.RELIC_SIZE[0]:
        return width
    fits = width >= NARROWEST_CARD and all(cards.relic_fits(face, scale, width) for face in faces)
    return width if fits else None


def in_a_row(held: int, width: float) -> list[Berth]:
    return [Berth(box(centre, width, places.HAND.height)) for centre in places.fan(places.HAND, held, width)]


def as_slips(faces: Sequence[cards.Face], scale: float) -> list[Berth]:
    """Each is as wide as its icons need, and the rows share out what is left."""
    widths = [_slip_width(face, scale) for face in faces]
    room, rows = places.HAND.copy(), _packed(widths, places.HAND.width)
    if len(rows) > ROWS:
        room.width -= places.HAND_PAGER.width + GAP
        rows = _packed(widths, room.width)
    berths = {}
    for number, row in enumerate(rows):
        leaf, line = divmod(number, ROWS)
        spare = (room.width - _length(row, widths)) // max(1, len(row))
        left, top = room.left, room.top + line * (SLIP_HEIGHT + GAP)
        for index in sorted(row):
            width = max(widths[index], min(WIDEST_STRETCH, widths[index] + spare))
            berths[index] = Berth(FRect(left, top, width, SLIP_HEIGHT), leaf)
            left += width + GAP
    return [berths[index] for index in range(len(faces))]


def _slip_width(face: cards.Face, scale: float) -> int:
    height = round(SLIP_HEIGHT * scale)
    fitting = (width for width in SLIP_WIDTHS if cards.slip_fits(face, (round(width * scale), height), scale))
    return next(fitting, SLIP_WIDTHS[-1])


def _length(row: list[int], widths: list[int]) -> int:
    return sum(widths[index] + GAP for index in row) - GAP


def _packed(widths: list[int], room: float) -> list[list[int]]:
    """The fewest rows that hold them, when each card, from the widest, joins the shortest row."""
    widest_first = sorted(range(len(widths)), key=lambda index: -widths[index])
    for number in count(ROWS):
        rows: list[list[int]] = [[] for _ in range(number)]
        for index in widest_first:
            min(rows, key=lambda row: _length(row, widths)).append(index)
        if all(_length(row, widths) <= room for row in rows):
            break
    return rows
