"""The open hero's six Divine Powers, which can be used at any decision."""

from functools import partial

from pygame import FRect

from game.titles.horsemen.cards import Power
from game.titles.horsemen.forecast import Outlook, preview
from game.titles.horsemen.moves import Call, UsePower
from game.titles.horsemen.play import floor, turns
from game.titles.horsemen.table import folios, palette, places
from game.titles.horsemen.table.painters import glyphs
from game.titles.horsemen.table.painters.inscription import Glyph
from game.titles.horsemen.table.scenery import Piece, Scenery
from game.titles.horsemen.table.writing import inscribe
from game.titles.horsemen.view import view as view_of
from game.titles.horsemen.view import visible_state
from game.ui import theme
from game.ui.layout import cut_right, cut_top, grid, inset
from game.ui.theme import Finish

ACROSS, DOWN = 2, 3
GAP = 5
LINE = 24
ICON_TEXT = 19
LOCK = 20
NAME = theme.HEADING.sized(20).inked(theme.BRIGHT_GOLD)
UNLOCKED = Finish("#3b3160", "#211a3a", "#9a7f4c", radius=10)


def draw(scenery: Scenery) -> None:
    card = scenery.content.hero[scenery.view.heroes[scenery.open_seat].id]
    cells = grid(places.POWERS, ACROSS * DOWN, ACROSS, GAP)
    for index, (power, cell) in enumerate(zip(card.powers, cells, strict=False)):
        _draw_power(scenery, index, power, cell)


def uses(scenery: Scenery, index: int) -> list[UsePower]:
    """The ways in which the open hero could use a power. Another person would be lent the floor for it."""
    seat = scenery.open_seat
    if seat == scenery.view.seat:
        return [move for move in scenery.moves(UsePower) if move.power == index]
    if not scenery.host.players[seat].is_person or not scenery.legal(Call(seat)):
        return []
    moves = floor.own_moves(visible_state(scenery.view), seat)
    return [move for move in moves if isinstance(move, UsePower) and move.power == index]


def in_focus(scenery: Scenery) -> UsePower | None:
    """What a press on the power or the hero in focus would do. With several Others, it is the first."""
    match scenery.focused:
        case ("power", int(index)):
            return next(iter(uses(scenery, index)), None)
        case ("hero", int(seat)) if scenery.desk.aiming is not None:
            return next((way for way in uses(scenery, scenery.desk.aiming) if way.other == seat), None)
    return None


def outlook(scenery: Scenery, move: UsePower) -> Outlook:
    """From where the plan has put its hero; or, for another person, once they have the floor."""
    view, seat = scenery.view, scenery.open_seat
    if seat == view.seat:
        return scenery.outlook((*scenery.journey, move))
    if (Call(seat), move) not in scenery.desk.outlooks:
        state = visible_state(view)
        turns.play(state, Call(seat))
        scenery.desk.outlooks[Call(seat), move] = preview(view_of(state, seat), (move,))
    return scenery.desk.outlooks[Call(seat), move]


def use(scenery: Scenery, move: UsePower) -> None:
    if scenery.open_seat == scenery.view.seat:
        scenery.play(move)
    else:
        scenery.host.play_all([Call(scenery.open_seat), move])


def _press(scenery: Scenery, index: int, ways: list[UsePower]) -> None:
    if len(ways) == 1:
        use(scenery, ways[0])
    else:
        scenery.desk.aiming = index
        scenery.host.refocus(("hero", ways[0].other))


def _target(scenery: Scenery, index: int, power: Power, rect: FRect) -> Piece:
    seat, view = scenery.open_seat, scenery.view
    hero = view.heroes[seat]
    folio = partial(folios.power, scenery.content, scenery.content.hero[hero.id], power)
    piece = Piece(("power", index), rect, folio=folio, minor=True)
    if ways := uses(scenery, index):
        piece.press, piece.minor = partial(_press, scenery, index, ways), False
        piece.seats = (seat,)
    elif hero.corruption < power.threshold:
        piece.refusal = f"This power unlocks at {power.threshold} corruption."
    elif scenery.host.asking and seat == view.seat:
        others = [other for other in range(len(view.heroes)) if other != seat and power.other]
        piece.refusal = scenery.host.refusal(UsePower(index, others[0] if others else None))
    return piece


def _draw_power(scenery: Scenery, index: int, power: Power, rect: FRect) -> None:
    canvas, seat = scenery.canvas, scenery.open_seat
    piece = _target(scenery, index, power, rect)
    glow = scenery.offer(piece)
    if scenery.desk.aiming == index:
        glow = theme.BRIGHT_GOLD
    locked = scenery.view.heroes[seat].corruption < power.threshold
    barred = scenery.host.asking and not piece.ready  # Between questions they stay lit, and do not flicker.
    finish = palette.PANEL if barred else UNLOCKED
    canvas.slab(rect, (palette.HOLLOW if locked else finish).glowing(glow))
    room = inset(rect, places.GUTTER, 3)
    line = cut_top(room, LINE)
    if power.threshold:
        cut_right(line, inscribe(canvas, (Glyph(str(power.threshold), "corruption"),), line, "right"))
    if locked:
        canvas.icon("lock", cut_right(room, LOCK).center, LOCK, theme.MUTED)
    canvas.text(power.name, NAME.inked(theme.MUTED) if locked else NAME, line)
    inscribe(canvas, glyphs.of_column(power.effects, scenery.content), room, size=ICON_TEXT)
