"""The hand at the bottom of the screen: the viewer's cards, or backs when nobody may see them."""

from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from pygame import FRect, Surface

from game.titles.apocalypse.moves import Play, Skip
from game.titles.apocalypse.table import forecast, pieces
from game.titles.apocalypse.table.places import CARD_HEIGHT, CARD_WIDTH, FELT, HAND_PITCH
from game.titles.apocalypse.table.scenery import Scenery
from game.titles.apocalypse.view import TableView
from game.ui import paint, theme
from game.ui.cards import Held, numbered
from game.ui.focus import Target
from game.ui.layout import spread
from game.ui.motion import Pose

FAN_DEGREES = 8  # At the ends of a full hand.
FAN_STEP = 2  # Angles go in steps, so that a hand closing up has fewer cards to turn.
FAN_DROOP = 20
LIFT = 46
SINK = 12  # A card that cannot be played sits lower, as well as darker.
LIFT_SECONDS = 0.14
DEALT_FROM = Pose(*FELT.center, zoom=0.5, opacity=0)
WARNING_SIDE = 40
WARNING_ICON = 28
WARNING_OFFSET = (-CARD_WIDTH / 2 + 36, -CARD_HEIGHT / 2 - 14)


class Slot(NamedTuple):
    pose: Pose
    degrees: int
    strip: FRect  # The part that the next card leaves showing.


def must_skip(view: TableView) -> bool:
    return view.moves == (Skip(),)


def draw(scenery: Scenery) -> None:
    shown, near_seat = scenery.shown, scenery.places.near_seat
    slots = _slots(scenery, shown.hand_sizes[near_seat])
    if shown.viewer != near_seat:
        back = pieces.card_back(scenery.canvas.px(CARD_HEIGHT))
        for index, slot in enumerate(slots):
            _place(scenery, ("back", index), scenery.canvas.turned(index, back, slot.degrees), slot.pose)
        return
    for held, slot in zip(numbered(shown.hand), slots, strict=False):  # Fewer, while dealing.
        _draw_card(scenery, held, slot)


def inputs(scenery: Scenery) -> object:
    shown, near_seat = scenery.shown, scenery.places.near_seat
    return near_seat, shown.viewer, shown.hand_sizes[near_seat], tuple(shown.hand)


def _slots(scenery: Scenery, count: int) -> list[Slot]:
    centre_x, centre_y = scenery.places.hand
    span = scenery.places.hand_span
    xs = spread(centre_x, count, HAND_PITCH, span)
    slots = []
    for index, x in enumerate(xs):
        reach = (x - centre_x) / (span / 2)
        y = centre_y + FAN_DROOP * reach**2
        showing = xs[index + 1] - x if index + 1 < count else CARD_WIDTH
        strip = FRect(x - CARD_WIDTH / 2, centre_y - CARD_HEIGHT / 2 - LIFT, showing, CARD_HEIGHT + 2 * LIFT)
        slots.append(Slot(Pose(x, y), FAN_STEP * round(FAN_DEGREES * reach / FAN_STEP), strip))
    return slots


def _draw_card(scenery: Scenery, held: Held, slot: Slot) -> None:
    canvas, content = scenery.canvas, scenery.shown.content
    target = _target(scenery, held, slot)
    focused = canvas.target(target)
    rise = LIFT if focused and target.ready else 0
    height = canvas.px(CARD_HEIGHT)
    art = canvas.turned(held, pieces.card_face(content, held.card, height, fanned=True), slot.degrees)
    if target.refusal and scenery.asks("play"):
        art, rise = paint.dimmed(art), -SINK
    resting = _glide(scenery, held, slot.pose)
    pose = resting._replace(y=resting.y - scenery.motion.ease((held, "lift"), rise, LIFT_SECONDS))
    if focused:
        glow = theme.BRIGHT_GOLD if target.ready else theme.MUTED
        canvas.image(pieces.card_glow(height, glow, slot.degrees), pose.centre)
    canvas.posed(art, pose)
    if target.ready and forecast.brings_apocalypse(scenery.view, held.card):
        _draw_warning(scenery, pose)


def _target(scenery: Scenery, held: Held, slot: Slot) -> Target:
    host, move = scenery.host, Play(held.card)
    if not host.asking:
        return Target(held, slot.strip, tip=forecast.card_tip(scenery.shown.content, held.card))
    target = Target(held, slot.strip, refusal=host.refusal(move), choice=scenery.asks("play"))
    if not target.refusal:
        warning = forecast.warning(scenery.view, held.card)
        target.press, target.ruinous = partial(host.play, move, warning), bool(warning)
    return target


def _glide(scenery: Scenery, key: Hashable, pose: Pose) -> Pose:
    return scenery.motion.follow(key, pose, DEALT_FROM if scenery.shown.dealing else None)


def _place(scenery: Scenery, key: Hashable, art: Surface, pose: Pose) -> None:
    pose = _glide(scenery, key, pose)
    scenery.canvas.posed(art, pose)


def _draw_warning(scenery: Scenery, pose: Pose) -> None:
    """A flame on each card that would turn the last token."""
    canvas = scenery.canvas
    centre = (pose.x + WARNING_OFFSET[0], pose.y + WARNING_OFFSET[1])
    canvas.image(paint.coin(canvas.px(WARNING_SIDE), theme.NIGHT, theme.EMBER), centre)
    canvas.icon("fire", centre, WARNING_ICON, theme.EMBER)
