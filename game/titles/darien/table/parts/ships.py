"""A world's ship, with a manifest of who and what is on board."""

import math

from pygame import FRect

from game.titles.darien.content.terms import SHIP
from game.titles.darien.table import palette, tips
from game.titles.darien.table.director import VOYAGE
from game.titles.darien.table.painters import pieces
from game.titles.darien.table.scenery import Scenery
from game.titles.darien.table.spots import Spot
from game.titles.darien.view import WorldView
from game.ui import paint, theme
from game.ui.layout import box, cut_left, cut_top, inset
from game.ui.motion import Pose

SHIP_SIZE = (122, 98)
GLOW = 18
SWELL = 4
SWELL_LENGTH = 14
MANIFEST_HEIGHT = 80
MANIFEST_MARGIN = (5, 3)
MANIFEST_GAP = 2
LEAST_CREWS = 3  # A manifest is never narrower than so many.
CREW_ROW = 38
CREW_WIDTH = 44
FIGURE_WIDTH = 24
CREW_HEIGHT = 32
SHIELD_DROP = 7  # A Scot here is too small to show his own shield, so he gets a larger one.
BERTH_PITCH = 22
HOLD_ROWS = 2
EMPTY_BERTH = palette.SCROLL._replace(top="#dcc898", bottom="#dcc898", edge="#b49c68", radius=3)


def draw(scenery: Scenery, world: WorldView) -> None:
    canvas, prompt, spot = scenery.canvas, scenery.prompt, Spot(world.id, SHIP)
    port = scenery.insets[world.id].ship(world.in_caribbean)
    x, y = scenery.motion.follow(spot, Pose(*port), seconds=VOYAGE).centre
    hull = box((x, y + SWELL * math.sin((x - port[0]) / SWELL_LENGTH)), *SHIP_SIZE)
    width = CREW_WIDTH * max(LEAST_CREWS, sum(map(bool, world.aboard))) + 2 * MANIFEST_MARGIN[0]
    manifest = box((hull.left - MANIFEST_GAP - width / 2, y - SWELL), width, MANIFEST_HEIGHT)
    laden = any(world.aboard) or any(world.cargo)
    target = scenery.target(spot, hull, tips.ship(scenery.host.players, world))
    target.reach = hull.union(manifest) if laden else hull
    focused = canvas.target(target)
    art = paint.artwork(pieces.ship_picture(world.large_ship), canvas.px_size(*SHIP_SIZE))
    if x < port[0]:
        art = pieces.mirrored(art)
    chosen = prompt is not None and prompt.chosen == spot
    if focused or chosen or target.on_offer:
        art = pieces.glowing(art, theme.WHITE if focused or chosen else theme.GOLD, canvas.px(GLOW))
    if laden:
        load = (world.aboard, world.cargo, world.capacity, tuple(manifest), chosen or focused)
        scenery.layer(_draw_manifest, world, manifest, chosen or focused, inputs=load, key=world.id)
    canvas.image(art, hull.center)
    touch = prompt.touches.get(spot) if prompt else None
    if touch and touch.mark:
        mark = pieces.badge(touch.mark, canvas.px(CREW_HEIGHT), paper=palette.LIT)
        canvas.image(mark, (hull.centerx + CREW_WIDTH, hull.top + CREW_HEIGHT / 2))


def _draw_manifest(scenery: Scenery, world: WorldView, rect: FRect, chosen: bool) -> None:
    scenery.canvas.slab(rect, palette.SCROLL.lit() if chosen else palette.SCROLL)
    room = inset(rect, *MANIFEST_MARGIN)
    _draw_crew(scenery, world, cut_top(room, CREW_ROW))
    _draw_hold(scenery, world, room)


def _draw_crew(scenery: Scenery, world: WorldView, row: FRect) -> None:
    canvas = scenery.canvas
    crews = [(seat, scots) for seat, scots in enumerate(world.aboard) if scots]
    if not crews:
        canvas.artwork(pieces.stock_picture("goods"), cut_left(row, CREW_ROW).center, CREW_HEIGHT - 6)
        canvas.text(f"{sum(world.cargo)} of {world.capacity}", palette.CHART_NOTE, row)
        return
    for seat, scots in crews:
        cell = cut_left(row, CREW_WIDTH)
        figure = cut_left(cell, FIGURE_WIDTH)
        canvas.image(
            pieces.scot(scenery.colour(seat), canvas.px(CREW_HEIGHT)), figure.move(0, -SHIELD_DROP / 2).center
        )
        canvas.image(
            pieces.seal(scenery.colour(seat), canvas.px(FIGURE_WIDTH)), figure.move(0, SHIELD_DROP).center
        )
        canvas.text(str(scots), palette.CHART_NOTE, box(cell.center, CREW_WIDTH, cell.height), "centre")


def _draw_hold(scenery: Scenery, world: WorldView, room: FRect) -> None:
    """A berth for each goods cube that the ship can carry."""
    canvas = scenery.canvas
    owners = [seat for seat, goods in enumerate(world.cargo) for _ in range(goods)]
    columns = math.ceil(world.capacity / HOLD_ROWS)
    across, down = min(BERTH_PITCH, room.width / columns), room.height / HOLD_ROWS
    left = room.centerx - across * columns / 2
    for berth in range(world.capacity):
        row, column = divmod(berth, columns)
        centre, side = (left + across * (column + 0.5), room.top + down * (row + 0.5)), min(across, down)
        if berth < len(owners):
            canvas.image(pieces.cube(scenery.colour(owners[berth]), canvas.px(side)), centre)
        else:
            canvas.slab(box(centre, side - 4, side - 4), EMPTY_BERTH)
