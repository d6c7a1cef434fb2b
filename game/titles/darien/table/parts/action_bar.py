"""The seven Action boxes, with the tokens that the player in question has put in each, and the exchange."""

from pygame import FRect

from game.titles.darien.actions import NAMES
from game.titles.darien.content.terms import ACTIONS, Action
from game.titles.darien.moves import Lead
from game.titles.darien.table import palette, places, tips
from game.titles.darien.table.painters import pieces
from game.titles.darien.table.prompts.model import EXCHANGE
from game.titles.darien.table.scenery import Scenery
from game.ui import paint, theme
from game.ui.focus import Target
from game.ui.layout import GAP, box, columns, cut_left, cut_right, cut_top, inset

EXCHANGE_WIDTH = 170
SPACING = 9
ICON_SIDE = 46
PIP_SIDE = 26
PIP_GAP = 2
EMPTY_PIP = 22
ARROW_SIDE = 30
NAME_LINE = 38
CURRENT = theme.CHOSEN._replace(halo=None)
AT_REST = palette.PANEL._replace(halo=None)


def inputs(scenery: Scenery) -> object:
    return scenery.prompt, scenery.shown.action, _boxes(scenery)


def _boxes(scenery: Scenery) -> tuple[Action, ...]:
    actor = scenery.shown.actor
    return () if actor is None else scenery.board.companies[actor].boxes


def draw(scenery: Scenery) -> None:
    row, touches = places.ACTION_BAR.copy(), scenery.prompt.touches if scenery.prompt else {}
    exchange = cut_right(row, EXCHANGE_WIDTH, 2 * GAP)
    for action, cell in zip(ACTIONS, columns(row, len(ACTIONS), SPACING), strict=True):
        shown = (touches.get(Lead(action)), action == scenery.shown.action, _boxes(scenery).count(action))
        scenery.layer(_draw_box, action, cell, inputs=shown, key=action)
    scenery.layer(_draw_exchange, exchange, inputs=(scenery.prompt,), key=EXCHANGE)


def _draw_slab(scenery: Scenery, target: Target, *, current: bool) -> str:
    """Returns the ink to write on it with."""
    focused = scenery.canvas.target(target)
    finish, ink = (palette.BUTTON, theme.PARCHMENT) if target.ready else (AT_REST, palette.DULL)
    if current:
        finish, ink = CURRENT, theme.BRIGHT_GOLD
    if focused:
        finish = finish.in_focus(ready=target.ready)
    scenery.canvas.slab(target.rect, finish)
    return ink


def _draw_box(scenery: Scenery, action: Action, cell: FRect) -> None:
    canvas, shown = scenery.canvas, scenery.shown
    target = scenery.target(Lead(action), cell, f"{NAMES[action]}: {tips.ACTIONS[action]}", minor=False)
    ink = _draw_slab(scenery, target, current=action == shown.action)
    if target.ready and not target.on_offer:
        ink = palette.DULL  # It may be led, but would do nothing for this player.
    room = inset(cell, GAP, SPACING)
    canvas.icon(pieces.ACTION_ICONS[action], cut_left(room, ICON_SIDE, SPACING).center, ICON_SIDE, ink)
    canvas.text(action.capitalize(), theme.LABEL.inked(ink), cut_top(room, NAME_LINE))
    placed = _boxes(scenery).count(action)
    for pip in range(scenery.content.company.box_limit):
        centre = cut_left(room, PIP_SIDE, PIP_GAP).center
        if pip < placed:
            canvas.artwork(pieces.stock_picture("token"), centre, PIP_SIDE)
        else:
            canvas.image(paint.coin(canvas.px(EMPTY_PIP), palette.DARK_WOOD, palette.FADED_INK), centre)


def _draw_exchange(scenery: Scenery, cell: FRect) -> None:
    canvas, prompt = scenery.canvas, scenery.prompt
    tip = "Swap a token, a share, a Scot or a goods cube for 1 silver."
    target = scenery.target(EXCHANGE, cell, tip, minor=False)
    ink = _draw_slab(scenery, target, current=prompt is not None and prompt.chosen == EXCHANGE)
    room = inset(cell, GAP, SPACING)
    canvas.text("Exchange", theme.LABEL.inked(ink), cut_top(room, NAME_LINE), "centre")
    arrow, coin = columns(box(room.center, 2 * PIP_SIDE + GAP, PIP_SIDE), 2)
    canvas.icon("swap_horizontal", arrow.center, ARROW_SIDE, ink)
    opacity = 1 if target.ready else palette.FADED
    canvas.artwork(pieces.stock_picture("silver"), coin.center, PIP_SIDE, opacity)
