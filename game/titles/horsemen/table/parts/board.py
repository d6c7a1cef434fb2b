"""The open hero's board, with the piles, and the portrait that stands in for an empty hand."""

from pygame import FRect

from game.engine.players import Seat
from game.titles.horsemen.table import folios, places
from game.titles.horsemen.table.painters import glass
from game.titles.horsemen.table.scenery import Piece, Scenery
from game.ui import theme
from game.ui.layout import GAP, SPACE, cut_bottom, cut_left, cut_top, inset

PILE_ICON = 46
NAME_HEIGHT = 40
FADED = 0.3


def draw(scenery: Scenery) -> None:
    scenery.underline(places.BOARD, scenery.seat_colour(scenery.open_seat))
    _draw_piles(scenery)


def draw_portrait(scenery: Scenery, seat: Seat) -> None:
    """With no hand to show, the board says who its hero is and what they own."""
    canvas, content, hero = scenery.canvas, scenery.content, scenery.view.heroes[seat]
    card, room = content.hero[hero.id], inset(places.HAND, GAP, 4)
    frame = cut_left(room, room.height, SPACE)
    canvas.image(glass.portrait(card.portrait, canvas.px(frame.width), canvas.scale), frame.center)
    canvas.text(f"{card.name}, {card.role}", theme.HEADING, cut_top(room, NAME_HEIGHT, 4))
    upper_half = FRect(room.topleft, (room.width, room.height / 2))
    cut_top(room, canvas.paragraph(card.intent, theme.SMALL, upper_half), GAP)
    owned = f"Owns {folios.relic_names(content, hero.relics)}."
    if canvas.measure(owned, theme.FINE_PRINT, room.width)[1] > room.height:
        owned = f"Owns {len(hero.relics)} relics. Point at the deck to list them."
    canvas.paragraph(owned, theme.FINE_PRINT, room)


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
        scenery.icon(icon, cut_top(cell, PILE_ICON + 6).center, PILE_ICON, 1 if pile else FADED)
        scenery.canvas.text(name, theme.FINE_PRINT, cut_bottom(cell, cell.height / 2), "centre")
        scenery.canvas.text(str(len(pile)), theme.LABEL, cell, "centre")
