"""The World Board: six summoning circles, and the heroes who stand beside them."""

from functools import partial

from pygame import FRect

from game.engine.players import Seat
from game.titles.horsemen import forecast
from game.titles.horsemen.content import SPOTS, Zone, ZoneId
from game.titles.horsemen.moves import PickZone, Pull, Push, Travel
from game.titles.horsemen.table import folios, palette, places
from game.titles.horsemen.table.painters import glyphs, pieces
from game.titles.horsemen.table.scenery import Piece, Scenery
from game.ui import dice, paint, theme
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import Point, box, cut_left, inset, on_circle
from game.ui.motion import Pose

DANGER = 7  # Demons at which a circle starts to burn.
CALM_RIM = "#b8965a"
NAME_HEIGHT = 28
NAME = theme.FINE_PRINT.inked(theme.PARCHMENT)
DIE_SIDE = 20
HALO = 8
STANDEE = 54
STANDEE_ORBIT = 106
STANDEE_TURNS = (0.27, 0.19, 0.35, 0.11)  # Around the circle from its top, in the order of arrival.
TRAVEL_SECONDS = 0.5
WEATHER = "#8fd0ff"  # Over a zone that holds a piece which takes up no spot.
WEATHER_SIDE = 270
FORESIGHT_TAG = (64, 26)


def draw_standees(scenery: Scenery) -> None:
    zones = [scenery.standing(seat) for seat in range(len(scenery.view.heroes))]
    for seat, zone in enumerate(zones):
        circle = places.circle(scenery.content.zone[zone])
        spot = Pose(*on_circle(circle.center, STANDEE_ORBIT, STANDEE_TURNS[zones[:seat].count(zone)]))
        pose = scenery.motion.follow(("standee", seat), spot, seconds=TRAVEL_SECONDS)
        _draw_standee(scenery, seat, pose.centre)


def draw_circle(canvas: Canvas, zone: Zone, occupants: tuple[str, ...], demons: int, rect: FRect) -> None:
    penalties = tuple(_penalty_icon(zone, spot) for spot in range(1, SPOTS + 1))
    rim = theme.EMBER if len(occupants) >= DANGER else CALM_RIM
    canvas.image(pieces.circle(penalties, occupants, demons, rim, canvas.px(rect.width)), rect.center)


def _penalty_icon(zone: Zone, spot: int) -> str:
    column = zone.penalties.get(spot)
    if not column:
        return ""
    return column[0].verb if column[0].is_plain or column[0].verb in ("horseman", "demon") else "token"


def draw_zone(scenery: Scenery, zone: Zone, face: int) -> None:
    canvas, view, rect = scenery.canvas, scenery.view, places.circle(zone)
    occupants = tuple(glyphs.token_icon(scenery.content, kind) for kind in forecast.circle(view, zone.id))
    glow = scenery.offer(_target(scenery, zone, rect), ("zone", zone.id))
    if any(
        not piece.spots and view.tokens.get(piece.id, {}).get(zone.id) for piece in view.scenario_card.pieces
    ):
        canvas.image(paint.light(canvas.px_size(WEATHER_SIDE, WEATHER_SIDE), WEATHER), rect.center)
    if glow := glow or (palette.BLOOD if len(occupants) >= DANGER else None):
        canvas.image(pieces.ring(canvas.px(rect.width + HALO), glow, canvas.px(4), canvas.scale), rect.center)
    draw_circle(canvas, zone, occupants, view.demons[zone.id], rect)
    _draw_name(canvas, zone, face, rect, in_danger=len(occupants) >= DANGER)
    _draw_foresight(scenery, zone, rect)


def extent(zone: Zone) -> FRect:
    """Its circle, with its name beneath."""
    circle = places.circle(zone)
    return circle.union(circle.move(0, NAME_HEIGHT))


def _draw_name(canvas: Canvas, zone: Zone, face: int, circle: FRect, *, in_danger: bool) -> None:
    width = min(canvas.measure(zone.name, NAME)[0], circle.width) + DIE_SIDE + 3 * places.GUTTER
    tag = box((circle.centerx, circle.bottom + NAME_HEIGHT / 2 + 2), width, NAME_HEIGHT)
    canvas.slab(tag, palette.TAG)
    room = inset(tag, places.GUTTER / 2, 0)
    dice.draw(canvas, dice.Die(), face, cut_left(room, DIE_SIDE + places.GUTTER).center, DIE_SIDE)
    canvas.text(zone.name, NAME, room)
    if in_danger:
        canvas.icon("alert", (tag.right + NAME_HEIGHT / 2, tag.centery), NAME_HEIGHT, theme.EMBER)


def _draw_foresight(scenery: Scenery, zone: Zone, circle: FRect) -> None:
    """How many demons the plan would leave here. A question mark warns that dice have a say."""
    plan, view = scenery.plan, scenery.view
    if not plan or not plan.is_complete(view):
        return
    after = scenery.outlook(plan.moves(view))
    if after.view.demons[zone.id] != view.demons[zone.id]:
        fewer = after.view.demons[zone.id] < view.demons[zone.id]
        ink = palette.HELP if fewer else palette.HARM
        tag = box((circle.centerx, circle.centery + FORESIGHT_TAG[1] + 4), *FORESIGHT_TAG)
        scenery.canvas.slab(tag, palette.TAG.edged(ink))
        words = f"\N{RIGHTWARDS ARROW}{after.view.demons[zone.id]}{'' if after.certain else '?'}"
        scenery.canvas.text(words, theme.LABEL.sized(20).inked(ink), tag, "centre")


def _target(scenery: Scenery, zone: Zone, rect: FRect) -> Piece:
    folio, key = partial(folios.zone, scenery.view, zone), ("zone", zone.id)
    if scenery.plan and scenery.moves(Travel):
        here = scenery.view.heroes[scenery.plan.seat].zone == zone.id
        refusal = "" if here else scenery.host.refusal(Travel(zone.id))
        lit = scenery.plan.is_complete(scenery.view) and not scenery.plan.zone and not here
        return Piece(key, rect, partial(_plan_move, scenery, zone.id), refusal=refusal, folio=folio, lit=lit)
    if _shifts(scenery, zone.id):
        return Piece(key, rect, partial(_shift, scenery, zone.id), choice=True, folio=folio)
    piece = scenery.piece(key, rect, folio, PickZone(zone.id), Travel(zone.id))
    if not piece.press and scenery.topic == "zone":
        piece.refusal = scenery.host.refusal(PickZone(zone.id))
    return piece


def _plan_move(scenery: Scenery, zone: ZoneId) -> None:
    if scenery.plan:
        scenery.plan.zone = zone if scenery.legal(Travel(zone)) else None
        scenery.host.sound("piece")
        if scenery.desk.led == Travel(zone):
            scenery.host.play(Travel(zone))


def _shifts(scenery: Scenery, zone: ZoneId) -> list[Push | Pull]:
    ways: list[Push | Pull] = [*scenery.moves(Push), *scenery.moves(Pull)]
    return [move for move in ways if move.zone == zone]


def _shift(scenery: Scenery, zone: ZoneId) -> None:
    ways = _shifts(scenery, zone)
    if len(ways) == 1:
        scenery.play(ways[0])
    else:
        scenery.desk.shifting, scenery.desk.visiting = zone, None
        scenery.host.refocus(ways[-1])


def _draw_standee(scenery: Scenery, seat: Seat, centre: Point) -> None:
    canvas, desk, key = scenery.canvas, scenery.desk, ("standee", seat)
    target = Piece(key, box(centre, STANDEE, STANDEE), minor=True)
    target.folio = partial(scenery.hero_page, seat)
    if seat == scenery.view.seat and scenery.moves(Travel):
        target.drag, target.drop = partial(desk.drag, key), partial(_drop, scenery)
    canvas.target(target)
    centre = desk.carried(key, centre)
    glow = theme.BRIGHT_GOLD if target.drag else theme.BLACK
    canvas.image(pieces.ring(canvas.px(STANDEE), glow, canvas.px(4), canvas.scale), centre)
    scenery.medallion(seat, centre, STANDEE)


def _drop(scenery: Scenery, onto: Target | None) -> None:
    scenery.desk.dragged = None
    circles = [places.circle(zone) for zone in scenery.content.board.zones]
    if onto and onto.press and onto.ready and onto.rect in circles:
        onto.press()
