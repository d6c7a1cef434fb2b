"""The effects in force, beneath the events: a seal for each, with a few words while there is room."""

from functools import partial

from pygame import FRect

from game.titles.horsemen.moves import Act, Upkeep
from game.titles.horsemen.state import Lasting
from game.titles.horsemen.table import folios, palette, places
from game.titles.horsemen.table.painters import glass, glyphs
from game.titles.horsemen.table.painters.inscription import Glyph, Row
from game.titles.horsemen.table.scenery import Piece, Scenery
from game.titles.horsemen.table.writing import inscribe, length_of
from game.ui import paint, theme
from game.ui.layout import box, cut_left, inset

SEAL = places.LASTING.height
BADGE = 20
NOT_HOURLY = ("no_ritual", "full_final_hour")
CAPTIONS = {"action": "Any time", "upkeep": "Upkeep", "perm": "Perm"}


def draw(scenery: Scenery) -> None:
    view, room = scenery.view, places.LASTING.copy()
    shown = [index for index, each in enumerate(view.lasting) if _has_a_seal(scenery, index, each)]
    shown.sort(key=lambda index: view.lasting[index].source.kind != "scenario")
    spare = room.width - len(shown) * (SEAL + places.GUTTER)
    if spare < 0:
        for index, centre in zip(shown, places.fan(room, len(shown), SEAL), strict=True):
            _draw_seal(scenery, index, box(centre, SEAL, SEAL), ())
        return
    for index in shown:
        caption = _caption(scenery, view.lasting[index])
        width = length_of(scenery.canvas, caption) + 2 * places.GUTTER
        if width > spare:
            caption, width = (), 0
        spare -= width
        _draw_seal(scenery, index, cut_left(room, SEAL + width, places.GUTTER), caption)
    _draw_standing_rules(scenery, room)


def _has_a_seal(scenery: Scenery, index: int, lasting: Lasting) -> bool:
    """A scenario's standing rules are on its own card, unless they can be used."""
    standing = lasting.source.kind == "scenario" and lasting.last_hour is None
    return not standing or lasting.effect.verb == "action" or scenery.legal(Upkeep(index))


def _caption(scenery: Scenery, lasting: Lasting) -> Row:
    """Its icons, if they would fit the row; or else just its kind."""
    effect = lasting.effect
    row = glyphs.of_column(effect.body if effect.action else (effect,), scenery.content)
    if effect.action:
        row = (Glyph(CAPTIONS["action"], keyword=True), *row)
    if length_of(scenery.canvas, row) <= places.LASTING.width - SEAL - 3 * places.GUTTER:
        return row
    return (Glyph(CAPTIONS.get(effect.verb, "Rule"), keyword=True),)


def _draw_standing_rules(scenery: Scenery, room: FRect) -> None:
    """What the scenario does every hour, or else where to read it, in whatever room is left."""
    canvas, card = scenery.canvas, scenery.view.scenario_card
    hourly = tuple(hook for hook in card.hooks if hook.rule not in NOT_HOURLY and not hook.action)
    forms = (glyphs.of_column(hourly, scenery.content), (Glyph(f"Point here for the rules of {card.name}"),))
    row = next((row for row in forms if length_of(canvas, row) <= room.width - places.GUTTER), None)
    if hourly and row:
        scenery.offer(Piece("rules", room, folio=lambda: folios.scenario_in_play(scenery.view), minor=True))
        inscribe(canvas, row, room, "centre")


def _draw_seal(scenery: Scenery, index: int, rect: FRect, caption: Row) -> None:
    canvas, lasting = scenery.canvas, scenery.view.lasting[index]
    folio = partial(folios.lasting, scenery.view, lasting)
    glow = scenery.offer(scenery.piece(("lasting", index), rect.copy(), folio, Upkeep(index), Act(index)))
    canvas.slab(rect, palette.TAG.glowing(glow))
    seal = cut_left(rect, SEAL)
    if lasting.source.kind == "scenario":
        emblem = scenery.view.scenario_card.emblem
        canvas.image(glass.drawing("scenarios", emblem, canvas.px_size(*seal.size)), seal.center)
    else:
        art = folios.art_of(scenery.content, lasting.source)
        canvas.image(glass.pane(art, canvas.px_size(*seal.size), canvas.scale), seal.center)
    if caption:
        inscribe(canvas, caption, inset(rect, places.GUTTER / 2, 0), "right")
    _draw_badge(scenery, lasting, seal)


def _draw_badge(scenery: Scenery, lasting: Lasting, seal: FRect) -> None:
    """Whose it is; or, if it is the team's, whether it does harm."""
    canvas, corner = scenery.canvas, (seal.right - BADGE / 4, seal.bottom - BADGE / 3)
    if lasting.source.seat is not None:
        scenery.medallion(lasting.source.seat, corner, BADGE)
    elif lasting.effect.harmful:
        canvas.image(paint.coin(canvas.px(BADGE), palette.RUBRIC, theme.GOLD), corner)
        canvas.icon("exclamation_thick", corner, BADGE * 0.8, theme.PARCHMENT)
