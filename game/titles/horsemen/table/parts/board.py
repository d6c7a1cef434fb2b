"""The open hero's board, with the piles and the hand."""

from functools import partial

from pygame import FRect

from game.engine.players import Seat
from game.titles.horsemen.moves import Place
from game.titles.horsemen.table import folios, places
from game.titles.horsemen.table.desk import Held
from game.titles.horsemen.table.painters import cards, glass
from game.titles.horsemen.table.parts import slots
from game.titles.horsemen.table.scenery import Piece, Scenery
from game.ui import paint, theme
from game.ui.layout import GAP, SPACE, box, cut_bottom, cut_left, cut_top, inset
from game.ui.motion import Pose

LIFT = 14
LIFT_SECONDS = 0.18
PILE_ICON = 46
NAME_HEIGHT = 40
SMALL = theme.NOTE.sized(theme.SMALLEST_TEXT)


def draw(scenery: Scenery) -> None:
    scenery.underline(places.BOARD, scenery.colour(scenery.open_seat))
    _draw_piles(scenery)


def draw_hand(scenery: Scenery) -> None:
    seat = scenery.open_seat
    hero, draft = scenery.view.heroes[seat], scenery.draft_of(seat)
    hand = draft.hand(hero) if draft else hero.hand
    if not hand:
        _draw_portrait(scenery, seat)
    held = [Held(card, hand[:index].count(card)) for index, card in enumerate(hand)]
    rects = places.hand(len(hand), dealt=len(hero.hand) + len(hero.placed))
    laid = [_card(scenery, each, rect) for each, rect in zip(held, rects, strict=True)]
    glows = {piece.key: scenery.offer(piece) for piece in laid}
    for each, piece in sorted(zip(held, laid, strict=True), key=lambda pair: pair[0] == scenery.focused):
        _draw_card(scenery, each, piece, theme.BRIGHT_GOLD if each == scenery.desk.held else glows[each])


def _draw_portrait(scenery: Scenery, seat: Seat) -> None:
    """With no hand to show, the board says who its hero is and what they own."""
    canvas, content, hero = scenery.canvas, scenery.content, scenery.view.heroes[seat]
    card, room = content.hero[hero.id], inset(places.HAND, GAP, 4)
    frame = cut_left(room, room.height, SPACE)
    canvas.image(glass.portrait(card.portrait, canvas.px(frame.width), canvas.scale), frame.center)
    canvas.text(f"{card.name}, {card.role}", theme.HEADING, cut_top(room, NAME_HEIGHT, 4))
    cut_top(
        room,
        canvas.paragraph(card.intent, theme.SMALL, FRect(room.topleft, (room.width, room.height / 2))),
        GAP,
    )
    owned = f"Owns {folios.relic_names(content, hero.relics)}."
    if canvas.measure(owned, SMALL, room.width)[1] > room.height:
        owned = f"Owns {len(hero.relics)} relics. Point at the deck to list them."
    canvas.paragraph(owned, SMALL, room)


def _draw_piles(scenery: Scenery) -> None:
    room, view, seat = places.PILES.copy(), scenery.view, scenery.open_seat
    hero = view.heroes[seat]
    for name, icon, pile in (("Deck", "reveal", hero.deck), ("Used", "relic", hero.discard)):
        cell = cut_top(room, places.PILES.height / 2)
        glow = scenery.offer(
            Piece(name, cell.copy(), folio=lambda: folios.piles(scenery.view, seat), minor=True)
        )
        scenery.aura(inset(cell, 4), glow)
        cell = inset(cell, 0, places.GUTTER)
        scenery.icon(icon, cut_top(cell, PILE_ICON + 6).center, PILE_ICON, 1 if pile else 0.3)
        scenery.canvas.text(name, SMALL, cut_bottom(cell, cell.height / 2), "centre")
        scenery.canvas.text(str(len(pile)), theme.LABEL, cell, "centre")


# The hand.


def _card(scenery: Scenery, held: Held, rect: FRect) -> Piece:
    piece = Piece(held, rect, folio=partial(folios.relic, scenery.content, scenery.content.relic[held.card]))
    if not scenery.planning:
        piece.minor = True
    elif any(move.card == held.card for move in scenery.moves(Place)):
        piece.press = partial(_pick_up, scenery, held)
        piece.lit = scenery.plan is not None and None in scenery.plan.slots and not scenery.desk.held
        piece.drag, piece.drop = (
            partial(scenery.desk.drag, held),
            partial(slots.drop_card, scenery, held.card),
        )
    else:
        piece.refusal = scenery.host.refusal(Place(held.card, "boon"))
    return piece


def _draw_card(scenery: Scenery, held: Held, piece: Piece, glow: str | None) -> None:
    canvas, content = scenery.canvas, scenery.content
    raised = held == scenery.desk.held or (held == scenery.focused and piece.ready)
    spot = Pose(piece.rect.centerx, piece.rect.centery - LIFT * raised)
    drawn = Pose(*places.PILES.center, opacity=0) if not scenery.host.asking else None
    pose = scenery.motion.follow((scenery.open_seat, held), spot, drawn, LIFT_SECONDS)
    centre = scenery.desk.carried(held, pose.centre)
    scenery.aura(box(centre, *piece.rect.size), glow)
    face = cards.relic_face(content, content.relic[held.card])
    if piece.rect.height < places.HAND.height:
        art = cards.slip(face, canvas.px_size(*piece.rect.size), canvas.scale)
    else:
        art = cards.relic(face, canvas.scale, piece.rect.width)
    canvas.image(paint.dimmed(art) if piece.refusal else art, centre, pose.opacity)


def _pick_up(scenery: Scenery, held: Held) -> None:
    desk = scenery.desk
    desk.held = None if desk.held == held else held
    if desk.held and scenery.plan:
        filled = scenery.plan.slots
        scenery.host.refocus(("slot", filled.index(None) if None in filled else 0))
