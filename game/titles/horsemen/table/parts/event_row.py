"""The Event Board: three spots that the events slide down, and the lasting effects beneath."""

from functools import partial

from pygame import FRect

from game.titles.horsemen.moves import SPLIT, Act, Face, Prevent, Upkeep
from game.titles.horsemen.state import Lasting
from game.titles.horsemen.table import folios, places
from game.titles.horsemen.table.painters import cards, glass, glyphs, palette
from game.titles.horsemen.table.scenery import Piece, Scenery, inscribe
from game.titles.horsemen.words import NUMERALS
from game.ui import paint, theme
from game.ui.layout import box, inset
from game.ui.motion import Pose

EMPTY = theme.HEADING.sized(44).inked("#3d3752")
SLIDE_SECONDS = 0.45
FIRST_BUTTON = (76, 30)
SEAL = 40
BADGE = 20


def draw(scenery: Scenery) -> None:
    canvas = scenery.canvas
    for spot, rect in enumerate(places.EVENT_SPOTS):
        if not scenery.view.event_row[spot]:
            canvas.text(NUMERALS[spot], EMPTY, rect, "centre")
    for spot, card in enumerate(scenery.view.event_row):
        if card:
            _draw_event(scenery, card, spot)
    _draw_lasting(scenery)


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
        _draw_first(scenery, spot, FRect((rect.left + 4, rect.bottom - FIRST_BUTTON[1] - 4), FIRST_BUTTON))


def _draw_first(scenery: Scenery, spot: int, rect: FRect) -> None:
    """Lets this event strike out of its usual order."""
    piece = scenery.piece(None, rect, None, Face(spot))
    piece.choice, piece.tip = (
        False,
        "Let this event strike next, out of its turn. Nothing can be prevented after that.",
    )
    glow = scenery.offer(piece)
    scenery.canvas.slab(rect, palette.TAG.lit(glow) if glow else palette.TAG)
    scenery.canvas.text("First", theme.NOTE.inked(theme.PARCHMENT), rect, "centre")


def _draw_lasting(scenery: Scenery) -> None:
    room, view = places.LASTING, scenery.view
    shown = [(index, each) for index, each in enumerate(view.lasting) if _has_a_chip(scenery, index, each)]
    if not shown:
        _draw_standing_rules(scenery, room)
    for (index, lasting), centre in zip(shown, places.fan(room, len(shown), room.height), strict=True):
        _draw_chip(scenery, index, lasting, box(centre, room.height, room.height))


def _draw_standing_rules(scenery: Scenery, room: FRect) -> None:
    """While nothing else lasts, there is room for what the scenario does every hour."""
    view = scenery.view
    hourly = tuple(hook for hook in view.scenario_card.hooks if hook.verb in ("perm", "upkeep"))
    if not hourly:
        scenery.canvas.text("No lasting effects", theme.NOTE.inked(theme.FAINT), room, "centre")
        return
    scenery.offer(
        Piece("standing rules", room, folio=lambda: folios.scenario_in_play(scenery.view), minor=True)
    )
    inscribe(
        scenery.canvas, glyphs.of_column(hourly, scenery.content), inset(room, places.GUTTER, 0), "centre"
    )


def _has_a_chip(scenery: Scenery, index: int, lasting: Lasting) -> bool:
    """A scenario's standing rules are on its own card, unless they can be used."""
    standing = lasting.source.kind == "scenario" and lasting.last_hour is None
    return not standing or lasting.effect.verb == "action" or scenery.legal(Upkeep(index))


def _draw_chip(scenery: Scenery, index: int, lasting: Lasting, rect: FRect) -> None:
    canvas, owner = scenery.canvas, lasting.source.seat
    folio = partial(folios.lasting, scenery.view, lasting)
    piece = scenery.piece(("lasting", index), rect, folio, Upkeep(index), Act(index))
    scenery.aura(inset(rect, 2), scenery.offer(piece))
    art = folios.art_of(scenery.content, lasting.source)
    canvas.image(glass.pane(art, canvas.px_size(*rect.size), canvas.scale), rect.center)
    corner = (rect.right - BADGE / 4, rect.bottom - BADGE / 3)
    if owner is not None:
        scenery.medallion(owner, corner, BADGE)
    elif lasting.effect.harmful:
        canvas.image(paint.coin(canvas.px(BADGE), palette.RUBRIC, theme.GOLD), corner)
        canvas.icon("exclamation_thick", corner, BADGE * 0.8, theme.PARCHMENT)
