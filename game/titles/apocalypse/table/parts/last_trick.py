"""The trick just taken, in small, for whoever skipped it or looked away."""

from pygame import FRect

from game.titles.apocalypse.content import TRANQUILITY, Card
from game.titles.apocalypse.table import pieces
from game.titles.apocalypse.table.scenery import Scenery
from game.titles.apocalypse.words import card_name
from game.ui import paint, theme
from game.ui.focus import Target
from game.ui.layout import cut_left, cut_top, inset

PADDING = (15.6, 9.6)
PALLOR = 0.3  # A suit's colour is lightened this much, to read on a dark chip.
CHIP_WIDTH = 53
CHIP_GAP = 4
EMBLEM = 19
HEADING_HEIGHT = 30
FIGURE = theme.LABEL.sized(19)


def draw(scenery: Scenery) -> None:
    canvas, shown = scenery.canvas, scenery.shown
    if shown.last_trick is None:
        return
    trick, taken = shown.last_trick
    plays = zip(trick.seats, trick.cards, strict=True)
    tip = "\n".join(f"{scenery.name(seat)}: {card_name(shown.content, card)}" for seat, card in plays)
    rect = scenery.places.last_trick
    focused = canvas.target(Target("last trick", rect, tip=tip))
    canvas.slab(rect, theme.PANEL.edged(theme.MUTED) if focused else theme.PANEL)
    room = inset(rect, *PADDING)
    outcome = "nobody took it" if taken.winner is None else f"{taken.points} to {scenery.name(taken.winner)}"
    words = f"{'Apocalypse' if taken.apocalypse else 'Last trick'}: {outcome}"
    canvas.text(words, theme.NOTE, cut_top(room, HEADING_HEIGHT, CHIP_GAP))
    for card in trick.cards:
        _draw_chip(scenery, card, cut_left(room, CHIP_WIDTH, CHIP_GAP), kept=card in taken.cards)


def _draw_chip(scenery: Scenery, card: Card, rect: FRect, *, kept: bool) -> None:
    canvas, content = scenery.canvas, scenery.shown.content
    canvas.slab(rect, theme.WELL.edged(theme.GOLD) if kept else theme.WELL)
    suit = content.suit_of[card]
    ink = paint.mix(content.suits[suit].colour, theme.WHITE, PALLOR) if suit else theme.PARCHMENT
    room = inset(rect, CHIP_GAP, 0)
    if card != TRANQUILITY:
        canvas.text(str(content.value_of[card]), FIGURE, cut_left(room, room.width - EMBLEM - 1), "centre")
    art = pieces.design_of(content, card).art
    canvas.image(paint.emblem(f"apocalypse/emblems/{art}", canvas.px(EMBLEM), ink), room.center)
