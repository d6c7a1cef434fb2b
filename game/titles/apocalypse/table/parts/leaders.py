"""Naming the next leader: the trick's empty places become the choices, and show the order of play."""

from functools import partial

from game.engine.players import Seat
from game.titles.apocalypse.moves import Lead
from game.titles.apocalypse.table.places import CARD_HEIGHT, CARD_WIDTH
from game.titles.apocalypse.table.scenery import Scenery
from game.ui import theme, widgets
from game.ui.focus import Target
from game.ui.layout import GAP, Point, box, cut_bottom, inset

AVATAR = 88
LINE = 36
ORDER = ("Leads", "Second", "Third", "Fourth", "Fifth", "Sixth")


def draw(scenery: Scenery) -> None:
    if scenery.asks("lead"):
        for place, seat in enumerate(scenery.places.clockwise()):
            _draw_choice(scenery, seat, scenery.places.trick_slot(place))


def _draw_choice(scenery: Scenery, seat: Seat, centre: Point) -> None:
    canvas, move = scenery.canvas, Lead(seat)
    rect = box(centre, CARD_WIDTH, CARD_HEIGHT)
    focused = canvas.target(Target(move, rect, partial(scenery.host.play, move), choice=True))
    canvas.slab(rect, theme.CHOSEN.lit() if focused else theme.PANEL.edged(theme.GOLD))
    room = inset(rect, GAP / 3, 2 * GAP)
    order_line = cut_bottom(room, LINE)
    if isinstance(leader := scenery.focused, Lead):
        order = ORDER[(seat - leader.seat) % scenery.places.players]
        canvas.text(order, theme.HEADING if focused else theme.NOTE, order_line, "centre")
    canvas.text(scenery.name(seat), theme.LABEL, cut_bottom(room, LINE), "centre")
    widgets.avatar(canvas, scenery.host.players[seat], room.center, AVATAR)
