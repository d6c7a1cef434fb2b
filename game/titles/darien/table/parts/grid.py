"""The Buildings Grid as it applies to one tile: what can go there, and what keeps the rest away."""

import math

from pygame import Vector2

from game.titles.darien.content.grid import Kind
from game.titles.darien.table import palette
from game.titles.darien.table.painters import pieces, tiles
from game.titles.darien.table.prompts.model import Grid, Plan
from game.titles.darien.table.scenery import Scenery
from game.ui import layout, paint, theme, widgets
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import GAP, Point, box, columns, cut_bottom, cut_left, cut_top, inset

ROWS = 2
TOP_MARGIN = 9
HEADING_LINE = 38
CARD_GAP = 7
WIDEST_CARD = 200
PICTURE = 90
NAME_HEIGHT = 48
FOOT = 28
MATERIAL = 26
WIDEST_NEEDS = 117
POINTS = 32
DOT_SIDE = 13
DOT_PITCH = 17
DELIVERY_SIDE = 40
DELIVERY_PITCH = 30
NAME = palette.CHART_NOTE
REASON = palette.FINE_PRINT.inked("#e89a7c")


def draw(scenery: Scenery) -> None:
    grid = scenery.prompt.grid if scenery.prompt else None
    if grid is None:
        return
    canvas, rect = scenery.canvas, scenery.insets[grid.site.world].other_row
    _draw_supply(scenery, grid)
    canvas.slab(rect, palette.PANEL.edged(theme.GOLD))
    room = inset(rect, GAP, TOP_MARGIN)
    canvas.text(grid.heading, theme.HEADING.sized(26), cut_top(room, HEADING_LINE, 2), "centre")
    across = math.ceil(len(grid.plans) / ROWS)
    room = box(room.center, min(room.width, across * WIDEST_CARD), room.height)
    cells = layout.grid(room, ROWS * across, across, CARD_GAP)
    for plan, cell in zip(grid.plans, cells, strict=False):
        _draw_plan(canvas, plan, scenery.target(plan.key, cell, minor=False))


def _draw_plan(canvas: Canvas, plan: Plan, target: Target) -> None:
    focused, kind = canvas.target(target), plan.kind
    finish = palette.DULL_CARD if plan.fault else palette.CARD
    canvas.slab(target.rect, finish.lit(theme.MUTED if plan.fault else theme.WHITE) if focused else finish)
    room = inset(target.rect, GAP / 3)
    foot, name = cut_bottom(room, FOOT), cut_bottom(room, NAME_HEIGHT)
    canvas.artwork(pieces.building_picture(kind), room.center, PICTURE, palette.FADED if plan.fault else 1)
    style = NAME.inked(palette.MUTED) if plan.fault else NAME
    widgets.level_paragraph(canvas, kind.name, style, name, "centre")
    points = box((room.right - POINTS / 2, room.top + POINTS / 2), POINTS, POINTS)
    canvas.image(
        paint.coin(canvas.px(POINTS), palette.WOOD if plan.fault else palette.RED_INK, theme.GOLD),
        points.center,
    )
    canvas.text(str(kind.points), NAME.inked(theme.PARCHMENT), points, "centre")
    if plan.fault:
        canvas.text(plan.fault, REASON, foot, "centre")
    else:
        _draw_materials(canvas, kind, foot.center, palette.INK)


def _draw_materials(canvas: Canvas, kind: Kind, centre: Point, ink: str) -> None:
    """A picture for each unit needed, with a stroke between alternatives."""
    marks: list[str] = []
    for need in kind.materials:
        marks += ["", *["wood"] * need.wood, *["stone"] * need.stone]
    pitch = min(MATERIAL, WIDEST_NEEDS / len(marks))
    line = box(centre, pitch * (len(marks) - 1), MATERIAL)
    for mark in marks[1:]:
        spot = cut_left(line, pitch).center
        if mark:
            canvas.artwork(pieces.stock_picture(mark), spot, MATERIAL)
        else:
            canvas.icon("slash_forward", spot, MATERIAL, ink)


def _draw_supply(scenery: Scenery, grid: Grid) -> None:
    """A dotted line from each source of the building in focus, with what it gives."""
    canvas, preview, stand = scenery.canvas, scenery.preview, scenery.insets[grid.site.world].stand
    sources = [(Vector2(stand(each.hex)), each) for each in preview.deliveries if each.hex] if preview else []
    site, dot = Vector2(stand(grid.site.hex)), paint.coin(canvas.px(DOT_SIDE), theme.WHITE, palette.INK)
    light = tiles.light(palette.LIT, False, canvas.px(2 * scenery.insets[grid.site.world].hexes.radius))
    for start, _ in sources:
        if start != site:
            canvas.image(light, (start.x, start.y))
    for start, _ in sources:
        dots = round(start.distance_to(site) / DOT_PITCH)
        for step in range(1, dots):
            x, y = start.lerp(site, step / dots)
            canvas.image(dot, (x, y))
    for start, delivery in sources:
        loads = ["wood"] * delivery.wood + ["stone"] * delivery.stone
        line = box((start.x, start.y), len(loads) * DELIVERY_PITCH, DELIVERY_SIDE)
        for load, cell in zip(loads, columns(line, len(loads), 0), strict=True):
            canvas.image(pieces.material(load, canvas.px(DELIVERY_SIDE)), cell.center)
