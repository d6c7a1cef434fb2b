"""A game's course as a line chart. Each line is named at its end, so none is told by colour alone."""

import math
from collections.abc import Sequence
from itertools import count, groupby
from typing import NamedTuple

from pygame import FRect, Surface

from game.engine.players import Player
from game.ui import paint, theme, widgets
from game.ui.cache import cached_art
from game.ui.canvas import Canvas
from game.ui.layout import GAP, SPACE, Point, box, cut_bottom, cut_left, cut_right, inset
from game.ui.story import Reading, Subject

AXIS_WIDTH = 56
AXIS_HEIGHT = 32
KEY_WIDTH = 270
KEY_LINES = (34, 42)
MARK = 22
MOST_GRIDLINES = 5
ROUND_STEPS = (1, 2, 5)
STROKE = 4
BLEED = 6  # Room around the plot for the width of its lines.
GRID = "#2e2838"
OTHER_INKS = (theme.PARCHMENT, theme.EMBER, theme.CALM, theme.GOLD)
DASHES = ("none", "14 9", "2 9", "18 8 2 8", "7 7", "26 9")


class Line(NamedTuple):
    ink: theme.Colour
    dashes: str
    points: tuple[Point, ...]  # In units, from the plot's top left.


def draw(canvas: Canvas, rect: FRect, readings: Sequence[Reading], players: Sequence[Player]) -> None:
    canvas.slab(rect, theme.WELL)
    plot = inset(rect, GAP, SPACE)
    key = cut_right(plot, canvas.grown(KEY_WIDTH), GAP)
    axis, key_line = cut_left(plot, canvas.grown(AXIS_WIDTH), GAP), canvas.between(*KEY_LINES)
    cut_bottom(plot, AXIS_HEIGHT - GAP)
    ticks = _ticks([value for reading in readings for value in reading.values.values()])
    for tick in ticks:
        y = plot.top + _drop(tick, ticks, plot)
        canvas.rule(plot.left, plot.right, y, GRID)
        canvas.text(str(tick), theme.NOTE, box((axis.centerx, y), axis.width, AXIS_HEIGHT), "right")
    borders = _draw_stages(canvas, plot, readings)
    subjects = list(readings[-1].values)
    lines = tuple(_line(subject, subjects, readings, players, ticks, plot) for subject in subjects)
    canvas.image(_plot(lines, borders, plot.size, canvas.scale), plot.center)
    heights = _kept_apart([line.points[-1][1] for line in lines], plot.height, key_line)
    for subject, line, y in zip(subjects, lines, heights, strict=True):
        row = box((key.centerx, plot.top + y), key.width, key_line)
        _draw_name(canvas, row, subject, readings[-1].values[subject], line.ink, players)


def _ticks(values: Sequence[float]) -> range:
    """Round numbers that span the values and zero."""
    least, most = min(0, *values), max(1, *values)
    steps = (step * 10**power for power in count() for step in ROUND_STEPS)
    step = next(step for step in steps if (most - least) / step <= MOST_GRIDLINES)
    return range(math.floor(least / step) * step, math.ceil(most / step) * step + 1, step)


def _drop(value: float, ticks: range, plot: FRect) -> float:
    return plot.height * (ticks[-1] - value) / (ticks[-1] - ticks[0])


def _line(
    subject: Subject,
    subjects: list[Subject],
    readings: Sequence[Reading],
    players: Sequence[Player],
    ticks: range,
    plot: FRect,
) -> Line:
    others = [other for other in subjects if isinstance(other, str)]
    if isinstance(subject, str):
        ink = OTHER_INKS[others.index(subject) % len(OTHER_INKS)]
    else:
        ink = theme.seat_colour(players[subject].colour)
    pitch = plot.width / max(1, len(readings) - 1)
    points = tuple(
        (index * pitch, _drop(reading.values[subject], ticks, plot)) for index, reading in enumerate(readings)
    )
    return Line(ink, DASHES[subjects.index(subject) % len(DASHES)], points)


def _draw_stages(canvas: Canvas, plot: FRect, readings: Sequence[Reading]) -> tuple[float, ...]:
    """Name as many stages as there is room for. Returns where those begin."""
    pitch = plot.width / max(1, len(readings) - 1)
    borders, free_from = [], 0.0
    for stage, members in groupby(range(len(readings)), lambda index: readings[index].stage):
        x = next(members) * pitch
        width = canvas.measure(stage, theme.NOTE)[0]
        if x >= free_from and x + width <= plot.width:
            canvas.text(stage, theme.NOTE, FRect(plot.left + x, plot.bottom + GAP / 3, width, AXIS_HEIGHT))
            borders.append(x)
            free_from = x + width + SPACE
    return tuple(borders)


@cached_art
def _plot(lines: tuple[Line, ...], borders: tuple[float, ...], size: Point, scale: float) -> Surface:
    shapes = [f'<path d="M{x:.1f} 0V{size[1]}" stroke="{GRID}" stroke-width="1.5"/>' for x in borders]
    for line in lines:
        points = " ".join(f"{x:.1f},{y:.1f}" for x, y in line.points)
        shapes.append(
            f'<polyline points="{points}" fill="none" stroke="{line.ink}" stroke-width="{STROKE}" '
            f'stroke-dasharray="{line.dashes}" stroke-linejoin="round" stroke-linecap="round"/>'
        )
    view = (size[0] + 2 * BLEED, size[1] + 2 * BLEED)
    body = f'<g transform="translate({BLEED} {BLEED})">{"".join(shapes)}</g>'
    return paint.svg(paint.scaled(view, scale), body, view)


def _kept_apart(heights: list[float], room: float, line: float) -> list[float]:
    """Names of lines that end close together are pushed down, and then back up into the room."""
    order = sorted(range(len(heights)), key=heights.__getitem__)
    placed, limit = heights.copy(), 0.0
    for index in order:
        placed[index] = max(placed[index], limit)
        limit = placed[index] + line
    limit = room
    for index in reversed(order):
        placed[index] = min(placed[index], limit)
        limit = placed[index] - line
    return placed


def _draw_name(
    canvas: Canvas, row: FRect, subject: Subject, value: float, ink: theme.Colour, players: Sequence[Player]
) -> None:
    mark = cut_left(row, MARK, GAP / 2).center
    if isinstance(subject, str):
        canvas.icon("chevron_left", mark, MARK, ink)
    else:
        widgets.seat_mark(canvas, players[subject], mark, MARK)
    canvas.text(f"{value:.0f}", theme.LABEL, cut_right(row, canvas.grown(AXIS_WIDTH)), "right")
    canvas.text(subject if isinstance(subject, str) else players[subject].name, theme.SMALL, row)
