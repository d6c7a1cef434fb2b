"""The deck, which is pressed to draw, the discards, and the shuffle's countdown."""

import math

from game.engine.wording import counted
from game.titles.apophis.content import MS_PER_SECOND
from game.titles.apophis.moves import Draw, Wait
from game.titles.apophis.table import fittings, keys, palette, places
from game.titles.apophis.table.painters import digits, pieces
from game.titles.apophis.table.scenery import Scenery
from game.titles.apophis.words import card_counts
from game.ui import theme, widgets
from game.ui.focus import Target
from game.ui.layout import GAP, Point, box, columns, cut_bottom, cut_left, cut_right, inset
from game.ui.motion import Pose

CARD = (places.PILE_CARD * pieces.SHAPE, places.PILE_CARD)
CARDS_A_LAYER = 10
LAYER_OFFSET = 2.5
DISCARDS_SHOWN = 4
SCATTER = ((0, 0), (5, -3), (-4, 2), (3, 4))
TOSS_SECONDS = 0.4
COUNT_SIZE = (48, 32)
CAPTION_DROP = 124
CAPTION_SIZE = (124, 30)
SKIP_HEIGHT = 56
BAR_HEIGHT, BAR_LAMPS = 12, 20
RIFFLE_CARDS = 5
RIFFLE_HEIGHT = 96
RIFFLE_REACH = 34
RIFFLE_MS = 900
DIGITS_WIDTH = 124


def draw(scenery: Scenery) -> None:
    shown = scenery.shown
    if shown.shuffling:
        _draw_shuffle(scenery)
    else:
        scenery.layer(_draw_deck, inputs=(scenery.question, shown.deck_size, len(shown.hand)))
        scenery.layer(_draw_discard_well, inputs=tuple(shown.discard))
        scenery.layer(_draw_discards, inputs=tuple(shown.discard))


def _draw_deck(scenery: Scenery) -> None:
    canvas, shown = scenery.canvas, scenery.shown
    target = scenery.offer(Draw(), box(places.DECK, *CARD), _deck_tip(scenery), keys.DRAW)
    focused, height = canvas.target(target), canvas.px(places.PILE_CARD)
    if target.ready:
        canvas.image(pieces.card_glow(height, theme.BRIGHT_GOLD if focused else palette.SIGNAL), places.DECK)
    canvas.slab(target.rect, palette.WELL)
    if not shown.deck_size:
        canvas.icon("shuffle_variant", places.DECK, CARD[0] / 2, palette.STEEL)
    layers = math.ceil(shown.deck_size / CARDS_A_LAYER)
    for depth in reversed(range(layers)):
        offset = depth * LAYER_OFFSET
        canvas.image(pieces.card_back(height), (places.DECK[0] + offset / 2, places.DECK[1] + offset))
    _draw_count(scenery, places.DECK, shown.deck_size)
    caption = box((places.DECK[0], places.DECK[1] + CAPTION_DROP), *CAPTION_SIZE)
    fittings.key_cap(canvas, keys.DRAW, cut_left(caption, fittings.KEY_SIDE + GAP, GAP / 3).center)
    canvas.text(f"Draw {shown.content.cards.draw}", palette.LABEL if target.ready else palette.NOTE, caption)


def _deck_tip(scenery: Scenery) -> str:
    shown, cards = scenery.shown, scenery.shown.content.cards
    tip = f"Draw {counted(cards.draw, 'card')}"
    if (excess := len(shown.hand) + cards.draw - cards.hand_limit) > 0:
        tip += f", then discard {excess}"
    if shown.deck_size < cards.draw:
        wait = counted(shown.content.clock.shuffle_seconds, "second")
        tip += f". The deck will need a shuffle, which takes {wait}"
    return f"{tip}."


def _draw_discard_well(scenery: Scenery) -> None:
    canvas, shown = scenery.canvas, scenery.shown
    rect = box(places.DISCARDS, *CARD)
    cards = card_counts(shown.content, shown.content.sort(shown.discard))
    canvas.target(Target("discards", rect, tip=f"In the discards: {cards or 'nothing yet'}."))
    canvas.slab(rect, palette.WELL)


def _draw_discards(scenery: Scenery) -> None:
    canvas, shown = scenery.canvas, scenery.shown
    rect = box(places.DISCARDS, *CARD)
    for index, card in list(enumerate(shown.discard))[-DISCARDS_SHOWN:]:
        home = Pose(*rect.move(SCATTER[index % len(SCATTER)]).center)
        pose = scenery.motion.follow(("discard", index), home, scenery.movers_hand, TOSS_SECONDS)
        art = pieces.card_face(scenery.design(card), canvas.px(places.PILE_CARD), named=True)
        canvas.posed(art, pose)
    _draw_count(scenery, places.DISCARDS, len(shown.discard))
    caption = box((rect.centerx, rect.centery + CAPTION_DROP), *CAPTION_SIZE)
    canvas.text("Discards", palette.NOTE, caption, "centre")


def _draw_count(scenery: Scenery, pile: Point, count: int) -> None:
    badge = box((pile[0] + CARD[0] / 2 - GAP, pile[1] - CARD[1] / 2), *COUNT_SIZE)
    scenery.canvas.slab(badge, palette.BUTTON)
    scenery.canvas.text(str(count), palette.LABEL, badge, "centre")


def _draw_shuffle(scenery: Scenery) -> None:
    """It moves with the game clock, and so is drawn afresh each frame."""
    canvas, shown = scenery.canvas, scenery.shown
    room = fittings.instrument(canvas, places.PILES, "Shuffling", finish=palette.PANEL.lit(palette.CAUTION))
    tip = "The rest of the shuffle's time comes off the clock at once."
    skip = Target(Wait(), cut_bottom(room, SKIP_HEIGHT, GAP), lambda: _skip_wait(scenery), tip, choice=True)
    skip.keys = (keys.DRAW,)
    widgets.button(canvas, skip, "Skip the wait", "fast_forward", theme.PRIMARY)
    bar = cut_bottom(room, BAR_HEIGHT, GAP)
    lit = BAR_LAMPS * shown.shuffle_ms / shown.content.clock.shuffle_ms
    for index, lamp in enumerate(columns(bar, BAR_LAMPS, GAP / 4)):
        canvas.slab(lamp, palette.lamp(palette.CAUTION if index < lit else palette.DEEP))
    seconds = math.ceil(shown.shuffle_ms / MS_PER_SECOND)
    digits.draw(canvas, str(seconds), cut_right(room, DIGITS_WIDTH), palette.CAUTION)
    _draw_riffle(scenery, inset(room, GAP).center)


def _draw_riffle(scenery: Scenery, centre: Point) -> None:
    back = pieces.card_back(scenery.canvas.px(RIFFLE_HEIGHT))
    for index in range(RIFFLE_CARDS):
        turn = math.tau * (scenery.shown.shuffle_ms / RIFFLE_MS + index / RIFFLE_CARDS)
        scenery.canvas.image(back, (centre[0] + RIFFLE_REACH * math.sin(turn), centre[1] + 2 * (2 - index)))


def _skip_wait(scenery: Scenery) -> None:
    """The shuffle may have ended by itself in this very frame."""
    if not scenery.host.refusal(Wait()):
        scenery.host.play(Wait())
