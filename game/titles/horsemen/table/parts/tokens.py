"""What a scenario puts on the map, to the left of each circle: figures, tokens and stationed followers."""

from functools import partial

from pygame import FRect

from game.engine.moves import Move
from game.titles.horsemen.content import Zone
from game.titles.horsemen.language.effects import every_effect
from game.titles.horsemen.language.terms import DESTROYED, FOLLOWERS
from game.titles.horsemen.moves import Act, Levy, PickZone
from game.titles.horsemen.table import folios, palette, places
from game.titles.horsemen.table.painters import glyphs, pieces
from game.titles.horsemen.table.scenario_pieces import is_figure, takes_wounds
from game.titles.horsemen.table.scenery import Piece, Scenery
from game.ui import paint, theme
from game.ui.layout import Point, box, cut_left, cut_top, inset
from game.ui.motion import Pose

COLUMN = 58
FIGURE = 72
FIGURE_ART = 60
FIGURE_FILL = "#5a2a78"
TAG_HEIGHT = 32
TAG_ICON = 28
STRIDE_SECONDS = 0.7
COUNT = theme.LABEL.sized(20)


def draw(scenery: Scenery) -> None:
    if scenery.view.tokens:
        for zone in scenery.content.board.zones:
            _draw_beside(scenery, zone)


def _draw_beside(scenery: Scenery, zone: Zone) -> None:
    view, circle = scenery.view, places.circle(zone)
    here = {kind: counts[zone.id] for kind, counts in view.tokens.items() if counts.get(zone.id)}
    figures = [kind for kind in here if is_figure(view, kind)]
    counted = sorted(here.keys() - figures, key=lambda kind: (kind not in FOLLOWERS, kind))
    height = len(figures) * FIGURE + len(counted) * TAG_HEIGHT
    column = box((circle.left - COLUMN / 2, circle.centery), COLUMN, height)
    for kind in figures:
        _draw_figure(scenery, kind, zone, cut_top(column, FIGURE).move((FIGURE - COLUMN) / 2, 0).center)
    for kind in counted:
        _draw_count(scenery, kind, zone, inset(cut_top(column, TAG_HEIGHT), 0, 1))


def _draw_figure(scenery: Scenery, kind: str, zone: Zone, home: Point) -> None:
    canvas, view = scenery.canvas, scenery.view
    glow = scenery.offer(_piece(scenery, kind, zone, box(home, FIGURE, FIGURE)))
    arrival = Pose(*places.SCENARIO.midleft, opacity=0)
    pose = scenery.motion.follow(("figure", kind), Pose(*home), arrival, STRIDE_SECONDS)
    side = canvas.px(FIGURE)
    canvas.image(
        pieces.ring(side, glow or palette.BLOOD, canvas.px(4), canvas.scale), pose.centre, pose.opacity
    )
    canvas.image(paint.coin(side, FIGURE_FILL, theme.GOLD), pose.centre, pose.opacity)
    scenery.icon(glyphs.token_icon(scenery.content, kind), pose.centre, FIGURE_ART, pose.opacity)
    if takes_wounds(view, kind):
        tag = box((pose.x, pose.y + FIGURE / 2 + TAG_HEIGHT / 4), COLUMN + places.GUTTER, TAG_HEIGHT - 4)
        canvas.slab(tag, palette.TAG.edged(palette.BLOOD))
        canvas.icon("heart_broken", cut_left(tag, TAG_ICON).center, COUNT.size, palette.BLOOD)
        canvas.text(str(view.wounds), COUNT, tag, "centre")


def _draw_count(scenery: Scenery, kind: str, zone: Zone, tag: FRect) -> None:
    glow = scenery.offer(_piece(scenery, kind, zone, tag.copy()))
    finish = palette.TAG if kind in (*FOLLOWERS, DESTROYED) else palette.TOKEN
    scenery.canvas.slab(tag, finish.glowing(glow))
    room = inset(tag, 2, 0)
    scenery.icon(glyphs.token_icon(scenery.content, kind), cut_left(room, TAG_ICON).center, TAG_ICON)
    scenery.canvas.text(str(scenery.view.tokens[kind][zone.id]), COUNT, room, "centre")


def _piece(scenery: Scenery, kind: str, zone: Zone, rect: FRect) -> Piece:
    """A stationed follower can be pressed to pay a bill, and a token to clear it."""
    key, folio = ("token", kind, zone.id), partial(folios.token, scenery.view, kind, zone)
    if levies := [move for move in scenery.moves(Levy) if (move.zone, move.stock) == (zone.id, kind)]:
        return scenery.piece(key, rect, folio, min(levies, key=lambda move: move.line != scenery.desk.line))
    if moves := _clearing(scenery, kind, zone):
        return Piece(key, rect, partial(scenery.play, *moves), folio=folio, lit=True, guarded=True)
    return Piece(key, rect, folio=folio, minor=True)


def _clearing(scenery: Scenery, kind: str, zone: Zone) -> tuple[Move, ...]:
    """The standing action that would take this token away, if one is open."""
    view = scenery.view
    for act in scenery.moves(Act):
        for effect in every_effect(view.lasting[act.lasting].effect.body):
            if effect.kind == kind and effect.where == "zone":
                return act, PickZone(zone.id)
            if effect.kind == kind and view.seat is not None and scenery.standing(view.seat) == zone.id:
                return (act,)
    return ()
