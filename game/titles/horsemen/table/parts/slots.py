"""The four slots of a hero's board, and putting relics into them."""

from functools import partial

from pygame import FRect

from game.titles.horsemen.content import RelicId
from game.titles.horsemen.moves import Place, Resolve
from game.titles.horsemen.table import folios, keys, places
from game.titles.horsemen.table.draft import arranged
from game.titles.horsemen.table.painters import cards
from game.titles.horsemen.table.scenery import LEGAL, PRIMARY, Piece, Scenery
from game.ui import theme
from game.ui.cards import Held
from game.ui.focus import Target
from game.ui.layout import cut_bottom, cut_top, inset
from game.ui.motion import Pose

SETTLE_SECONDS = 0.18
SLOT_ICON = 40
DOOM_MARK = 30
FADED = 0.4
SLOT_NAME = theme.HEADING.sized(24).inked(theme.MUTED)
SLOT_HINT = theme.FINE_PRINT.inked(theme.FAINT)
SLOT_HINTS = {"boon": "Then discarded", "use": "Then discarded", "sacrifice": "Leaves the game"}


def draw(scenery: Scenery) -> None:
    draft = scenery.draft_of(scenery.open_seat)
    slots = draft.slots if draft else arranged(scenery.view.heroes[scenery.open_seat].placed)
    dragged = scenery.desk.dragged and scenery.desk.dragged[0]
    for index in sorted(range(len(slots)), key=lambda index: ("slot", index) == dragged):
        _draw_slot(scenery, index, slots[index])


def drop_card(scenery: Scenery, card: RelicId, onto: Target | None) -> None:
    scenery.desk.dragged = None
    if (index := _slot_under(scenery, onto)) is not None:
        _put(scenery, card, index)


def _is_open(scenery: Scenery, index: int) -> bool:
    return scenery.planning and not arranged(scenery.view.heroes[scenery.open_seat].placed)[index]


def _slot_under(scenery: Scenery, target: Target | None) -> int | None:
    open_slots = (index for index in range(len(places.SLOTS)) if _is_open(scenery, index))
    return next((index for index in open_slots if target and target.key == ("slot", index)), None)


def _put(scenery: Scenery, card: RelicId | None, index: int) -> None:
    """Whatever was in the slot goes back to the hand."""
    assert scenery.plan is not None
    scenery.plan.slots[index], scenery.desk.held = card, None
    scenery.host.sound("card")
    if _places_if_led(scenery, index):
        return
    hand = scenery.plan.hand(scenery.view.heroes[scenery.plan.seat])
    left = [card for card in hand if any(move.card == card for move in scenery.moves(Place))]
    scenery.host.refocus(PRIMARY if scenery.plan.is_complete(scenery.view) else Held(left[0]))


def _places_if_led(scenery: Scenery, index: int) -> bool:
    """The rules know no second Boon without a first, so the relic may have to change slots."""
    plan, led = scenery.plan, scenery.desk.led
    if not plan or not isinstance(led, Place):
        return False
    if (plan.slots[index], places.SLOT_KINDS[index]) != (led.card, led.slot):
        return False
    plan.swap(index, plan.slot_for(scenery.view.heroes[plan.seat], led))
    scenery.host.play(led)
    return True


def _press_slot(scenery: Scenery, index: int) -> None:
    """It takes the card that was picked up, or else the one in focus. With neither, it empties."""
    held = scenery.desk.held or scenery.focused
    usable = isinstance(held, Held) and any(move.card == held.card for move in scenery.moves(Place))
    if isinstance(held, Held) and usable:
        _put(scenery, held.card, index)
    elif not _places_if_led(scenery, index):
        _put(scenery, None, index)


def _drop_slot(scenery: Scenery, index: int, onto: Target | None) -> None:
    scenery.desk.dragged = None
    other = _slot_under(scenery, onto)
    if scenery.plan and other is not None:
        scenery.plan.swap(index, other)
        scenery.host.sound("card")
    elif scenery.plan:
        _put(scenery, None, index)


def _slot(scenery: Scenery, index: int, card: RelicId | None) -> Piece:
    content, kind, key = scenery.content, places.SLOT_KINDS[index], ("slot", index)
    folio = partial(folios.relic, content, content.relic[card], kind) if card else None
    moves = [Resolve(scenery.open_seat, card, kind)] if card else []
    piece = scenery.piece(key, places.SLOTS[index], folio, *moves)
    piece.key = key
    if _is_open(scenery, index):
        piece.press, piece.keys = partial(_press_slot, scenery, index), keys.SLOTS[index]
        piece.lit, piece.minor = bool(scenery.desk.held), False
        if card:
            piece.drag, piece.drop = partial(scenery.desk.drag, key), partial(_drop_slot, scenery, index)
    return piece


def _draw_slot(scenery: Scenery, index: int, card: RelicId | None) -> None:
    canvas, content, seat = scenery.canvas, scenery.content, scenery.open_seat
    piece, kind, rect = _slot(scenery, index, card), places.SLOT_KINDS[index], places.SLOTS[index]
    glow = scenery.offer(piece, ("relic", seat, card, kind))
    if scenery.desk.dragged and _is_open(scenery, index):
        glow = LEGAL
    scenery.aura(rect, glow)
    if card is None:
        _draw_empty(scenery, index)
        return
    face = cards.relic_face(content, content.relic[card], only=kind)
    arrival = Pose(places.HAND.right - rect.width / 2, rect.centery, opacity=0)
    pose = scenery.motion.follow(("slot", seat, index, card), Pose(*rect.center), arrival, SETTLE_SECONDS)
    centre = scenery.desk.carried(piece.key, pose.centre)
    canvas.image(cards.tile(face, canvas.px_size(*rect.size), canvas.scale), centre, pose.opacity)
    if any(
        each.doomed and (each.card, each.slot) == (card, kind) for each in scenery.view.heroes[seat].placed
    ):
        scenery.icon("sacrifice", inset(rect, DOOM_MARK / 2).topright, DOOM_MARK)


def _draw_empty(scenery: Scenery, index: int) -> None:
    canvas, kind, room = scenery.canvas, places.SLOT_KINDS[index], inset(places.SLOTS[index], places.GUTTER)
    is_open = _is_open(scenery, index)
    if is_open:
        corner = FRect(room.topleft, (room.width, SLOT_ICON / 2))
        canvas.text(canvas.device.label(*keys.SLOTS[index]), theme.FINE_PRINT, corner)
    scenery.icon(kind, cut_top(room, SLOT_ICON + 10).center, SLOT_ICON, 1 if is_open else FADED)
    canvas.text(SLOT_HINTS[kind], SLOT_HINT, cut_bottom(room, room.height / 2), "centre")
    canvas.text(kind.capitalize(), SLOT_NAME, room, "centre")
