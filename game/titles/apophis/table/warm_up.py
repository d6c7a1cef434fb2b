"""Painting the pieces before the move that needs them, so that no animation starts with a hitch."""

from game.titles.apophis.table import finale, ground, pieces, places, pyramids, sequence
from game.titles.apophis.table.scenery import Scenery

CARDS = (  # Each size of card, and whether it shows its name.
    (places.HAND_CARD, True),
    (places.HAND_CARD, False),
    (places.PILE_CARD, True),
    (sequence.CARD_HEIGHT, False),
)


def draw(scenery: Scenery) -> None:
    """It draws nothing. Asking again after each launch keeps the pictures in the cache."""
    scenery.layer(_paint_pieces, inputs=(scenery.shown.flight is None,))
    if not scenery.shown.dealing:  # The briefing is still, so the wait goes unseen.
        scenery.layer(_paint_endgame, inputs=(scenery.shown.flight is None,))


def _paint_endgame(scenery: Scenery) -> None:
    ground.launch_site(scenery.canvas, ground.ALARMED)
    finale.warm_up(scenery.canvas)


def _paint_pieces(scenery: Scenery) -> None:
    canvas, shown = scenery.canvas, scenery.shown
    for card in shown.content.colours:
        for height, named in CARDS:
            pieces.card_face(scenery.design(card), canvas.px(height), named=named)
    for section in shown.content.sections:
        pyramids.picture(pyramids.pyramid_of(shown.content, section, advanced=shown.advanced), canvas.scale)
