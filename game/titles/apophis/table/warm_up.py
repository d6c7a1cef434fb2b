"""Painting the pieces before the move that needs them, so that no animation starts with a hitch."""

from itertools import product

from game.engine.dice import FACES
from game.titles.apophis.table import palette, places
from game.titles.apophis.table.painters import pieces, pyramids
from game.titles.apophis.table.parts import (
    clock,
    computer,
    crew,
    finale,
    flight,
    ground,
    piles,
    prompt,
    sequence,
    telemetry,
)
from game.titles.apophis.table.scenery import Scenery
from game.ui import dice, theme
from game.ui.easel import Work

CARDS = (  # Each size of card, and whether it shows its name.
    (places.HAND_CARD, True),
    (places.HAND_CARD, False),
    (places.PILE_CARD, True),
    (sequence.CARD_HEIGHT, False),
)
VERDICT_INKS = (palette.GOOD, palette.DANGER)


def draw(scenery: Scenery) -> None:
    """It draws nothing. The cards and sections are wanted before there is any still frame."""
    scenery.layer(_paint_pieces, inputs=(scenery.shown.flight is None,))


def _paint_pieces(scenery: Scenery) -> None:
    canvas, shown = scenery.canvas, scenery.shown
    for card in shown.content.colours:
        for height, named in CARDS:
            pieces.card_face(scenery.design(card), canvas.px(height), named=named)
    for section in shown.content.sections:
        pyramids.picture(pyramids.pyramid_of(shown.content, section, advanced=shown.advanced), canvas.scale)


def to_come(scenery: Scenery) -> Work:
    """The soonest needed come first."""
    yield from _turns(scenery)
    yield from _readout_dice(scenery)
    yield from computer.warm_up(scenery)
    yield from crew.warm_up(scenery)
    yield from flight.warm_up(scenery)
    yield from telemetry.warm_up(scenery)
    yield from clock.warm_up(scenery)
    yield ground.launch_site(scenery.canvas, ground.ALARMED)
    yield from finale.warm_up(scenery)


def _turns(scenery: Scenery) -> Work:
    canvas = scenery.canvas
    for seat in range(scenery.view.players):
        colour = scenery.seat_colour(seat)
        canvas.slab(places.plate(seat), palette.PANEL.lit(colour))
        yield
        canvas.slab(places.PROMPT, prompt.PILL.edged(colour))
        if seat in scenery.shown.people:
            canvas.slab(places.PROMPT, prompt.PILL.lit(colour))
        yield
    for height, glow in product((places.PILE_CARD, places.HAND_CARD), (theme.BRIGHT_GOLD, palette.SIGNAL)):
        yield pieces.card_glow(canvas.px(height), glow)
    canvas.slab(places.SEQUENCE, palette.PANEL.edged(palette.CAUTION))
    yield
    canvas.slab(places.PILES, palette.PANEL.lit(palette.CAUTION))
    yield pieces.card_back(canvas.px(piles.RIFFLE_HEIGHT))


def _readout_dice(scenery: Scenery) -> Work:
    rolled = [computer.LIT_DIE._replace(colour=ink) for ink in VERDICT_INKS]
    for die, face in product((computer.LIT_DIE, computer.DULL_DIE, *rolled), FACES):
        yield dice.picture(die, face, scenery.canvas.px(computer.DIE))
