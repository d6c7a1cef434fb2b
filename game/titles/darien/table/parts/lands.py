"""A world's tiles, with the Scots and buildings on them."""

from functools import partial

from pygame import Surface

from game.titles.darien.content import Content
from game.titles.darien.content.grid import Terrain
from game.titles.darien.state import Building
from game.titles.darien.table import palette, tips
from game.titles.darien.table.director import BEAT, FLIP
from game.titles.darien.table.painters import pieces, tiles
from game.titles.darien.table.prompts.model import Prompt
from game.titles.darien.table.scenery import Scenery
from game.titles.darien.table.spots import Spot
from game.titles.darien.view import Tile, WorldView
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import Point, box, spread
from game.ui.motion import Pose

# As shares of a hex's radius.
SCOT_HEIGHT = 1.42
SCOT_LIFT = 0.12
BUILDING_SIDE = 1.5
BUILDING_LIFT = 0.14
BADGE_SIDE = 0.5
BADGE_REACH = 0.68
SHOULDER = 0.54
YIELD_SIDE = 0.46
DROP = 0.8

GLOW = 7
PICKED_UP = 6
FLIP_RISE = 0.16


def inputs(scenery: Scenery, world: WorldView) -> object:
    moment = scenery.shown.moment
    stirring = (moment.turning, moment.walking, moment.rising) if moment.world == world.id else None
    return _offers(scenery, world), stirring


def _offers(scenery: Scenery, world: WorldView) -> object:
    prompt = scenery.prompt if scenery.prompt and scenery.prompt.touches_land(world.id) else None
    unexplored = not all(tile.terrain for tile in world.tiles) and scenery.shown.unexplored
    return world.tiles, prompt, prompt and world.horseman, unexplored


def draw(scenery: Scenery, world: WorldView) -> None:
    """A question, or one piece in motion, leaves most of this to be replayed."""
    moment, here = scenery.shown.moment, scenery.shown.moment.world == world.id
    marks = [_mark(scenery, Spot(world.id, tile.hex)) for tile in world.tiles]
    scenery.layer(_draw_grounds, world, inputs=(world.tiles, here and moment.turning), key=world.id)
    scenery.layer(_offer_tiles, world, inputs=_offers(scenery, world), key=world.id)
    moving = here and (moment.walking, moment.rising)
    scenery.layer(_draw_occupants, world, inputs=(world.tiles, moving, marks), key=world.id)
    if scenery.prompt and scenery.prompt.spotlight and not scenery.under_storm(world):
        _shade_the_rest(scenery, scenery.prompt, world)


def _draw_grounds(scenery: Scenery, world: WorldView) -> None:
    for tile in world.tiles:
        _draw_ground(scenery, Spot(world.id, tile.hex), tile)


def _offer_tiles(scenery: Scenery, world: WorldView) -> None:
    for tile in world.tiles:
        _offer(scenery, Spot(world.id, tile.hex), tile)


def _draw_occupants(scenery: Scenery, world: WorldView) -> None:
    for tile in world.tiles:
        _draw_occupant(scenery, Spot(world.id, tile.hex), tile)


def _mark(scenery: Scenery, spot: Spot) -> str:
    touch = scenery.prompt.touches.get(spot) if scenery.prompt else None
    return touch.mark if touch else ""


def _shade_the_rest(scenery: Scenery, prompt: Prompt, world: WorldView) -> None:
    hexes = scenery.insets[world.id].hexes
    shade = tiles.shade(scenery.canvas.px(2 * hexes.radius))
    for hex, centre in hexes.centres.items():
        spot = Spot(world.id, hex)
        if not (prompt.lights(spot) or prompt.chosen == spot):
            scenery.canvas.image(shade, centre)


def _face(content: Content, tile: Tile, height: int) -> Surface:
    picture = pieces.terrain_picture(content.terrains[tile.terrain]) if tile.terrain else ""
    return tiles.face_up(picture, height) if tile.face_up else tiles.face_down(picture, height)


def _draw_ground(scenery: Scenery, spot: Spot, tile: Tile) -> None:
    canvas, hexes = scenery.canvas, scenery.insets[spot.world].hexes
    centre, height = hexes.centres[spot.hex], canvas.px(2 * hexes.radius)
    turning = scenery.shown.moment.turning
    if turning and turning[0] == spot:
        canvas.image(_turning_over(scenery, tile, turning, height), centre)
        return
    canvas.image(_face(scenery.content, tile, height), centre)
    if building := tile.building:
        colour = scenery.seat_colour(building.seat)
        canvas.image(tiles.plot(colour, building.enhanced, height), centre)
    if tile.cut_off:
        canvas.image(tiles.hatching(height), centre)


def _turning_over(scenery: Scenery, tile: Tile, turning: tuple[Spot, bool], height: int) -> Surface:
    spot, known = turning
    share = scenery.motion.progress(("turning", spot), FLIP)
    art = _face(scenery.content, tile, height)
    if share < 1 / 2:
        picture = pieces.terrain_picture(scenery.content.terrains[tile.terrain or ""])
        remembered = picture if known else ""
        art = tiles.face_down(remembered, height) if tile.face_up else tiles.face_up(picture, height)
    flat = abs(1 - 2 * share)
    return scenery.canvas.zoomed(art, flat, 1 + FLIP_RISE * (1 - flat))


def _offer(scenery: Scenery, spot: Spot, tile: Tile) -> None:
    canvas, hexes, prompt = scenery.canvas, scenery.insets[spot.world].hexes, scenery.prompt
    whole = hexes.rect(spot.hex)
    tip = tips.tile(scenery.content, scenery.host.players, tile, scenery.shown.unexplored)
    target = scenery.target(spot, box(whole.center, hexes.radius, hexes.radius), tip)
    if tile.face_up and not (target.press or target.refusal):
        target.press = partial(scenery.inspect, spot)
    target.reach, target.contains = whole, partial(hexes.covers, spot.hex)
    focused = canvas.target(target)
    chosen = prompt is not None and prompt.chosen == spot
    if prompt and (chosen or target.on_offer):
        canvas.image(tiles.light(prompt.light, focused or chosen, canvas.px(whole.height)), whole.center)
    elif focused:
        canvas.image(tiles.light(palette.MUTED, False, canvas.px(whole.height)), whole.center)


def _draw_occupant(scenery: Scenery, spot: Spot, tile: Tile) -> None:
    canvas, hexes = scenery.canvas, scenery.insets[spot.world].hexes
    (x, y), radius = hexes.centres[spot.hex], hexes.radius
    badge = canvas.px(BADGE_SIDE * radius)
    if tile.building:
        _draw_building(scenery, spot, tile.building)
    if tile.landing:
        canvas.image(pieces.badge("anchor", badge), (x - SHOULDER * radius, y - radius / 2))
    if tile.scot is not None:
        _draw_scot(scenery, spot, scenery.colour(tile.scot))
    if tile.face_up and tile.terrain and not tile.building:
        draw_yield(canvas, scenery.content.terrains[tile.terrain], (x, y), radius)
    if icon := _mark(scenery, spot):
        mark = pieces.badge(icon, badge, paper=palette.LIT)
        starred = tile.building is not None and tile.building.enhanced  # Its star has the shoulder.
        canvas.image(mark, (x + SHOULDER * radius, y if starred else y - radius / 2))


def draw_yield(canvas: Canvas, terrain: Terrain, centre: Point, radius: float) -> None:
    materials = [name for name in ("wood", "stone") if any(getattr(each, name) for each in terrain.yields)]
    side = YIELD_SIDE * radius
    for material, x in zip(materials, spread(centre[0], len(materials), side), strict=True):
        art = pieces.material(material, canvas.px(side))
        canvas.image(art, (x, centre[1] + BADGE_REACH * radius))


def _draw_scot(scenery: Scenery, spot: Spot, colour: int) -> None:
    canvas, inset = scenery.canvas, scenery.insets[spot.world]
    centre, walking = inset.stand(spot.hex), scenery.shown.moment.walking
    if walking and walking[0] == spot:
        x, y = inset.stand(walking[1])
        start = Pose(x, y - PICKED_UP)
        centre = scenery.motion.follow(("walking", spot), Pose(*centre), start, BEAT).centre
    draw_scot(canvas, colour, centre, inset.hexes.radius)


def draw_scot(canvas: Canvas, colour: int, centre: Point, radius: float) -> None:
    art = pieces.glowing(
        pieces.scot(colour, canvas.px(SCOT_HEIGHT * radius)), palette.PAPER, canvas.px(2 * GLOW)
    )
    canvas.image(art, (centre[0], centre[1] - SCOT_LIFT * radius))


def _draw_building(scenery: Scenery, spot: Spot, building: Building) -> None:
    canvas, hexes = scenery.canvas, scenery.insets[spot.world].hexes
    (x, y), radius = hexes.centres[spot.hex], hexes.radius
    pose = Pose(x, y - BUILDING_LIFT * radius)
    if scenery.shown.moment.rising == spot:
        pose = scenery.motion.follow(("rising", spot), pose, Pose(x, y - DROP * radius, opacity=0))
    picture = pieces.building_picture(scenery.content.kinds[building.kind])
    canvas.artwork(picture, pose.centre, BUILDING_SIDE * radius, pose.opacity)
    badge = canvas.px(BADGE_SIDE * radius)
    canvas.image(pieces.seal(scenery.colour(building.seat), badge), (x, y + BADGE_REACH * radius))
    if building.enhanced:
        star = pieces.badge("star", badge, paper=theme.BRIGHT_GOLD)
        canvas.image(star, (x + SHOULDER * radius, y - radius / 2))
