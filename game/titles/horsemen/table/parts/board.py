"""The open hero's board: the piles, the hand and the four slots."""

from collections.abc import Hashable
from functools import partial

from pygame import FRect

from game.titles.horsemen.content import RelicId
from game.titles.horsemen.moves import Place, Resolve
from game.titles.horsemen.table import folios, places
from game.titles.horsemen.table.desk import Held
from game.titles.horsemen.table.draft import arranged
from game.titles.horsemen.table.painters import cards, palette
from game.titles.horsemen.table.scenery import LEGAL, PRIMARY, Piece, Scenery
from game.ui import paint, theme
from game.ui.focus import Target
from game.ui.layout import Point, box, cut_bottom, cut_top, inset
from game.ui.motion import Pose

NARROWEST_CARD = 119
LIFT = 14
LIFT_SECONDS = 0.18
PILE_ICON = 46
SLOT_ICON = 40
DOOM_MARK = 30
SLOT_NAME = theme.HEADING.sized(24).inked(theme.MUTED)
SMALL = theme.NOTE.sized(theme.SMALLEST_TEXT)
SLOT_HINTS = {"boon": "Then discarded", "use": "Then discarded", "sacrifice": "Leaves the game"}


def draw(scenery: Scenery) -> None:
    scenery.canvas.slab(places.BOARD, palette.PANEL.edged(scenery.colour(scenery.open_seat)))
    _draw_piles(scenery)
    seat = scenery.open_seat
    hero, draft = scenery.view.heroes[seat], scenery.draft_of(seat)
    slots = draft.slots if draft else arranged(hero.placed)
    dragged = scenery.desk.dragged and scenery.desk.dragged[0]
    for index in sorted(range(len(slots)), key=lambda index: ("slot", index) == dragged):
        _draw_slot(scenery, index, slots[index])


def draw_hand(scenery: Scenery) -> None:
    seat = scenery.open_seat
    hero, draft = scenery.view.heroes[seat], scenery.draft_of(seat)
    hand = draft.hand(hero) if draft else hero.hand
    if not hand:
        words = "A new hand is drawn after the Hunt." if scenery.view.hours_left > 1 else "No cards in hand."
        scenery.canvas.text(words, theme.SMALL.inked(theme.FAINT), places.HAND, "centre")
    width = _card_width(len(hero.hand) + len(hero.placed))
    held = [Held(card, hand[:index].count(card)) for index, card in enumerate(hand)]
    centres = places.fan(places.HAND, len(hand), width)
    laid = [
        _card(scenery, each, box(at, width, places.HAND.height))
        for each, at in zip(held, centres, strict=True)
    ]
    glows = {piece.key: scenery.offer(piece) for piece in laid}
    for each, piece in sorted(zip(held, laid, strict=True), key=lambda pair: pair[0] == scenery.focused):
        _draw_card(scenery, each, piece, theme.BRIGHT_GOLD if each == scenery.desk.held else glows[each])


def _card_width(count: int) -> float:
    """A large hand is printed narrower, and overlaps only when that is not enough."""
    return max(NARROWEST_CARD, min(cards.RELIC_SIZE[0], places.HAND.width // max(1, count) - 4))


def _planning(scenery: Scenery) -> bool:
    return scenery.plan is not None and scenery.plan.seat == scenery.open_seat


def _draw_piles(scenery: Scenery) -> None:
    room, view, seat = places.PILES.copy(), scenery.view, scenery.open_seat
    hero = view.heroes[seat]
    for name, icon, pile in (("Deck", "reveal", hero.deck), ("Used", "relic", hero.discard)):
        cell = cut_top(room, places.PILES.height / 2)
        glow = scenery.offer(Piece(name, cell.copy(), folio=partial(folios.piles, view, seat), minor=True))
        scenery.aura(inset(cell, 4), glow)
        cell = inset(cell, 0, places.GUTTER)
        scenery.icon(icon, cut_top(cell, PILE_ICON + 6).center, PILE_ICON, 1 if pile else 0.3)
        scenery.canvas.text(name, SMALL, cut_bottom(cell, cell.height / 2), "centre")
        scenery.canvas.text(str(len(pile)), theme.LABEL, cell, "centre")


# The hand.


def _card(scenery: Scenery, held: Held, rect: FRect) -> Piece:
    piece = Piece(held, rect, folio=partial(folios.relic, scenery.content, scenery.content.relic[held.card]))
    if not _planning(scenery):
        piece.minor = True
    elif any(move.card == held.card for move in scenery.moves(Place)):
        piece.press = partial(_pick_up, scenery, held)
        piece.lit = scenery.plan is not None and None in scenery.plan.slots and not scenery.desk.held
        piece.drag, piece.drop = partial(scenery.desk.drag, held), partial(_drop_card, scenery, held.card)
    else:
        piece.refusal = scenery.host.refusal(Place(held.card, "boon"))
    return piece


def _draw_card(scenery: Scenery, held: Held, piece: Piece, glow: str | None) -> None:
    canvas, content = scenery.canvas, scenery.content
    raised = held == scenery.desk.held or (held == scenery.focused and piece.ready)
    spot = Pose(piece.rect.centerx, piece.rect.centery - LIFT * raised)
    drawn = Pose(*places.PILES.center, opacity=0) if not scenery.host.asking else None
    pose = scenery.motion.follow((scenery.open_seat, held), spot, drawn, LIFT_SECONDS)
    centre = _pulled(scenery, held, pose.centre)
    scenery.aura(box(centre, *piece.rect.size), glow)
    art = cards.relic(cards.relic_face(content, content.relic[held.card]), canvas.scale, piece.rect.width)
    canvas.image(paint.dimmed(art) if piece.refusal else art, centre, pose.opacity)


def _pulled(scenery: Scenery, key: Hashable, centre: Point) -> Point:
    x, y = scenery.desk.pulled(key)
    return centre[0] + x, centre[1] + y


def _pick_up(scenery: Scenery, held: Held) -> None:
    desk = scenery.desk
    desk.held = None if desk.held == held else held
    if desk.held and scenery.plan:
        slots = scenery.plan.slots
        scenery.host.refocus(("slot", slots.index(None) if None in slots else 0))


def _drop_card(scenery: Scenery, card: RelicId, onto: Target | None) -> None:
    scenery.desk.dragged = None
    if (index := _slot_under(scenery, onto)) is not None:
        _put(scenery, card, index)


# The slots.


def _is_open(scenery: Scenery, index: int) -> bool:
    return _planning(scenery) and not arranged(scenery.view.heroes[scenery.open_seat].placed)[index]


def _slot_under(scenery: Scenery, target: Target | None) -> int | None:
    open_slots = (index for index in range(len(places.SLOTS)) if _is_open(scenery, index))
    return next((index for index in open_slots if target and target.key == ("slot", index)), None)


def _put(scenery: Scenery, card: RelicId | None, index: int) -> None:
    """Whatever was in the slot goes back to the hand."""
    assert scenery.plan is not None
    scenery.plan.slots[index], scenery.desk.held = card, None
    scenery.host.sound("card")
    hand = scenery.plan.hand(scenery.view.heroes[scenery.plan.seat])
    left = [card for card in hand if any(move.card == card for move in scenery.moves(Place))]
    scenery.host.refocus(PRIMARY if scenery.plan.is_complete(scenery.view) else Held(left[0]))


def _press_slot(scenery: Scenery, index: int) -> None:
    """It takes the card that was picked up, or else the one in focus. With neither, it empties."""
    held = scenery.desk.held or scenery.focused
    usable = isinstance(held, Held) and any(move.card == held.card for move in scenery.moves(Place))
    _put(scenery, held.card if isinstance(held, Held) and usable else None, index)


def _drop_slot(scenery: Scenery, index: int, onto: Target | None) -> None:
    scenery.desk.dragged = None
    other = _slot_under(scenery, onto)
    if scenery.plan and other is not None:
        slots = scenery.plan.slots
        slots[index], slots[other] = slots[other], slots[index]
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
        piece.press, piece.keys = partial(_press_slot, scenery, index), (str(index + 1),)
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
    canvas.slab(rect, palette.HOLLOW)
    scenery.aura(rect, glow)
    if card is None:
        _draw_empty(scenery, index)
        return
    face = cards.relic_face(content, content.relic[card], only=kind)
    arrival = Pose(places.HAND.right - rect.width / 2, rect.centery, opacity=0)
    pose = scenery.motion.follow(("slot", seat, index, card), Pose(*rect.center), arrival, LIFT_SECONDS)
    centre = _pulled(scenery, piece.key, pose.centre)
    canvas.image(cards.tile(face, canvas.px_size(*rect.size), canvas.scale), centre, pose.opacity)
    if any(
        each.doomed and (each.card, each.slot) == (card, kind) for each in scenery.view.heroes[seat].placed
    ):
        scenery.icon("sacrifice", inset(rect, DOOM_MARK / 2).topright, DOOM_MARK)


def _draw_empty(scenery: Scenery, index: int) -> None:
    canvas, kind, room = scenery.canvas, places.SLOT_KINDS[index], inset(places.SLOTS[index], places.GUTTER)
    is_open = _is_open(scenery, index)
    if is_open:
        canvas.text(str(index + 1), SMALL, FRect(room.topleft, (SLOT_ICON, SLOT_ICON / 2)))
    scenery.icon(kind, cut_top(room, SLOT_ICON + 10).center, SLOT_ICON, 1 if is_open else 0.4)
    canvas.text(SLOT_HINTS[kind], SMALL.inked(theme.FAINT), cut_bottom(room, room.height / 2), "centre")
    canvas.text(kind.capitalize(), SLOT_NAME, room, "centre")
