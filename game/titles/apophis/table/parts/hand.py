"""The hand at the bottom of the screen: face up for whoever may look, or else the active seat's backs."""

from collections import Counter
from functools import partial

from pygame import FRect

from game.engine.players import Seat
from game.titles.apophis.content import Card
from game.titles.apophis.moves import Build, Discard, Launch
from game.titles.apophis.table import fittings, forecast, keys, palette, places
from game.titles.apophis.table.painters import pieces
from game.titles.apophis.table.parts import sequence
from game.titles.apophis.table.scenery import Scenery
from game.ui import theme
from game.ui.cards import Held, numbered
from game.ui.focus import Target
from game.ui.layout import GAP
from game.ui.motion import Pose

CARD_WIDTH = places.HAND_CARD * pieces.SHAPE
PITCH = CARD_WIDTH + GAP / 2
MOST_NAMED = 5  # More cards than this overlap, which would cut their names short.
LIFT = 18
LIFT_SECONDS = 0.12
DEAL_SECONDS = 0.35
MARK_OFFSET = (CARD_WIDTH / 2 - 22, -places.HAND_CARD / 2 + 24)
KEY_OFFSET = (-CARD_WIDTH / 2 + 27, -places.HAND_CARD / 2 + 68)
MARK = 34
FROM_DECK = Pose(*places.DECK, zoom=places.PILE_CARD / places.HAND_CARD)


def draw(scenery: Scenery) -> None:
    shown = scenery.shown
    held = shown.hand if shown.face_up is not None else (shown.to_act, *shown.hand_sizes)
    pointed = scenery.inspected if scenery.asking else None
    scenery.layer(
        _draw_hand, inputs=(scenery.question, shown.face_up, held, frozenset(shown.picked), pointed)
    )


def _draw_hand(scenery: Scenery) -> None:
    shown = scenery.shown
    seat = shown.to_act if shown.face_up is None else shown.face_up
    if seat is None:
        return
    # Cards fly in only to a hand that was already on show: another seat's just appears.
    on_show = ("hand", seat, shown.face_up)
    enter = FROM_DECK if scenery.motion.last_pose(on_show) else None
    scenery.motion.follow(on_show, FROM_DECK)
    if shown.face_up is None:
        _draw_backs(scenery, seat, enter)
        return
    spending = _spending(scenery)
    for index, (held, strip) in enumerate(zip(numbered(shown.hand), _strips(len(shown.hand)), strict=True)):
        pose = scenery.motion.follow((seat, held), _pose(strip), _fanned(enter, index), DEAL_SECONDS)
        _draw_card(scenery, held, strip, pose, spent=held.copy < spending[held.card])


def _strips(count: int) -> list[FRect]:
    """The part of each card that the next leaves showing."""
    pitch = min(PITCH, (places.HAND_WIDTH - CARD_WIDTH) / max(1, count - 1))
    left = places.HAND[0] - (CARD_WIDTH + pitch * (count - 1)) / 2
    top = places.HAND[1] - places.HAND_CARD / 2
    widths = [min(pitch, CARD_WIDTH) if index < count - 1 else CARD_WIDTH for index in range(count)]
    return [FRect(left + index * pitch, top, width, places.HAND_CARD) for index, width in enumerate(widths)]


def _pose(strip: FRect) -> Pose:
    return Pose(strip.left + CARD_WIDTH / 2, strip.centery)


def _fanned(deck: Pose | None, index: int) -> Pose | None:
    """Cards that are drawn together leave the deck a little apart."""
    return deck and deck._replace(x=deck.x + index * GAP / 3)


def _draw_backs(scenery: Scenery, seat: Seat, enter: Pose | None) -> None:
    canvas = scenery.canvas
    for index, strip in enumerate(_strips(scenery.shown.hand_sizes[seat])):
        pose = scenery.motion.follow(("held", seat, index), _pose(strip), _fanned(enter, index), DEAL_SECONDS)
        canvas.image(pieces.card_back(canvas.px(places.HAND_CARD)), pose.centre)


def _spending(scenery: Scenery) -> Counter[Card]:
    """The cards that the action being pointed at would use."""
    move = scenery.inspected
    if move == sequence.BUTTON:
        move = sequence.chosen_move(scenery.shown)
    if not _in_play(scenery) or not isinstance(move, Build | Launch) or move not in scenery.view.moves:
        return Counter()
    if isinstance(move, Launch):
        return Counter(move.colours)
    section = scenery.shown.content.sections[move.section]
    return Counter({section.colour: section.cost})


def _in_play(scenery: Scenery) -> bool:
    """The hand on show is that of the person being asked, and not of someone peeking."""
    return scenery.asking and scenery.shown.face_up == scenery.shown.to_act


def _draw_card(scenery: Scenery, held: Held, strip: FRect, pose: Pose, *, spent: bool) -> None:
    canvas, shown = scenery.canvas, scenery.shown
    target = _target(scenery, held, strip)
    focused = canvas.target(target) and target.ready
    picked = _in_play(scenery) and held.copy == 0 and held.card in shown.picked
    rise = LIFT if focused or picked or spent else 0
    y = pose.y - scenery.motion.ease((held, "lift"), rise, LIFT_SECONDS)
    height = canvas.px(places.HAND_CARD)
    if rise:
        canvas.image(pieces.card_glow(height, theme.BRIGHT_GOLD if focused else palette.SIGNAL), (pose.x, y))
    face = pieces.card_face(scenery.design(held.card), height, named=len(shown.hand) <= MOST_NAMED)
    canvas.image(canvas.zoomed(face, pose.zoom), (pose.x, y))
    if picked:
        canvas.icon("check_circle", (pose.x + MARK_OFFSET[0], y + MARK_OFFSET[1]), MARK, theme.WHITE)
    if target.keys and held.copy == 0 and pose == _pose(strip):
        fittings.key_cap(canvas, target.keys[0], (pose.x + KEY_OFFSET[0], y + KEY_OFFSET[1]))


def _target(scenery: Scenery, held: Held, strip: FRect) -> Target:
    shown, card = scenery.shown, held.card
    colour = shown.content.colours[card].name
    if _in_play(scenery) and scenery.asks("discard"):
        key = keys.CARD[list(shown.content.colours).index(card)]
        target = scenery.offer(Discard(card), strip, f"Discard a {colour} card.", key)
        target.key = held
        return target
    use = forecast.use_of(shown.content, card, advanced=shown.advanced)
    tip = f"{colour.capitalize()} pays for a {scenery.design(card).name.lower()} from the supply. {use}"
    if _in_play(scenery) and Launch(card) in scenery.view.moves:
        tip += " Press to pick it for the launch sequence."
        return Target(held, strip, partial(shown.picked.symmetric_difference_update, {card}), tip)
    return Target(held, strip, tip=tip, minor=True)
