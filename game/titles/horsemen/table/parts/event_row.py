"""The Event Board: three spots that the events slide down."""

from functools import partial

from pygame import FRect

from game.titles.horsemen.moves import SPLIT, Face, Prevent
from game.titles.horsemen.table import folios, palette, places
from game.titles.horsemen.table.painters import cards
from game.titles.horsemen.table.scenery import Scenery
from game.titles.horsemen.words import NUMERALS
from game.ui import theme
from game.ui.fitting import as_large_as_fits
from game.ui.layout import GAP, box, cut_bottom, cut_top, inset
from game.ui.motion import Pose

EMPTY = theme.HEADING.sized(44).inked("#3d3752")
SLIDE_SECONDS = 0.45
FIRST_BUTTON = (32, 32)  # It and the seal keep to the narrowest picture.
SEAL = 34
FOOT_HEIGHT = 24
SMALLEST = theme.SMALL.sized(theme.SMALLEST_TEXT)
INTENT = theme.SMALL.inked(theme.BRIGHT_GOLD)


def draw(scenery: Scenery) -> None:
    canvas = scenery.canvas
    if scenery.view.phase == "setup" and not any(scenery.view.event_row):
        as_large_as_fits(scenery.canvas, lambda: _draw_briefing(scenery))
        return
    for spot, rect in enumerate(places.EVENT_SPOTS):
        if not scenery.view.event_row[spot]:
            canvas.text(NUMERALS[spot], EMPTY, rect, "centre")
    for spot, card in enumerate(scenery.view.event_row):
        if card:
            _draw_event(scenery, card, spot)


def _draw_event(scenery: Scenery, card: str, spot: int) -> None:
    canvas, view, home, key = scenery.canvas, scenery.view, places.EVENT_SPOTS[spot], ("event", card)
    event = scenery.content.event[card]
    ways = (Prevent(spot, SPLIT), Prevent(spot)) if scenery.desk.haggling else (Prevent(spot),)
    piece = scenery.piece(key, home, partial(folios.event_in_play, view, event, spot), *ways)
    arrival = Pose(*places.MAP.center, opacity=0)
    pose = scenery.motion.follow(key, Pose(*home.center), arrival, SLIDE_SECONDS)
    rect = box(pose.centre, *home.size)
    scenery.aura(rect, scenery.offer(piece, key))
    face = cards.event_face(scenery.content, event, len(view.heroes), spot, final=view.hours_left == 1)
    canvas.image(cards.event(face, canvas.px_size(*rect.size), canvas.scale), rect.center, pose.opacity)
    if piece.ready:
        scenery.icon("shield", (rect.left + SEAL / 2, rect.top + SEAL / 2), SEAL)
    if scenery.legal(Face(spot)):
        _draw_first(scenery, spot, FRect((rect.left, rect.bottom - FIRST_BUTTON[1]), FIRST_BUTTON))


def _draw_first(scenery: Scenery, spot: int, rect: FRect) -> None:
    """Lets this event strike out of its usual order."""
    piece = scenery.piece(None, rect, None, Face(spot))
    piece.choice = False
    piece.tip = "Let this event strike next, out of its turn. Nothing can be prevented after that."
    glow = scenery.offer(piece)
    scenery.canvas.slab(rect, palette.TAG.glowing(glow))
    scenery.canvas.icon("skip_next", rect.center, rect.height, theme.PARCHMENT)


def _draw_briefing(scenery: Scenery) -> bool:
    """Before the first event there is room to say what this apocalypse does, as far as that fits.

    False if large text would have to leave something out.
    """
    canvas, card = scenery.canvas, scenery.view.scenario_card
    canvas.slab(places.EVENT_BOARD, palette.PANEL)
    room, rules = inset(places.EVENT_BOARD, GAP + 4, GAP), folios.rules_of(scenery.content, card)
    cut_top(room, canvas.paragraph(card.intent, INTENT, room), GAP)
    if sum(canvas.measure(rule, theme.SMALL, room.width)[1] + GAP for rule in rules) <= room.height + GAP:
        for rule in rules:
            cut_top(room, canvas.paragraph(rule, theme.SMALL, room), GAP)
        return True
    if canvas.enlarged:
        return False
    foot = cut_bottom(room, FOOT_HEIGHT)
    for rule in rules:
        if canvas.measure(rule, SMALLEST, room.width)[1] > room.height:
            canvas.text("Point at its name for the rest.", SMALLEST.inked(theme.GOLD), foot)
            break
        cut_top(room, canvas.paragraph(rule, SMALLEST, room), GAP / 2)
    return True
