"""How the dice or the deal fell, each set on the curve of what fair games give."""

import math
from collections.abc import Sequence

from pygame import FRect, Surface

from game.engine.players import Player
from game.ui import paint, theme, widgets
from game.ui.cache import cached_art
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import GAP, SPACE, Point, box, cut_left, cut_right, cut_top, inset
from game.ui.story import Luck

ROWS = (76, 84)  # A pair of lengths is for the usual text size, and for the largest.
ROW_GAP = 6
AVATAR = 54
NAME_WIDTHS = (250, 350)
FIGURE_WIDTH = 170
VERDICT_WIDTHS = (300, 510)
FACES_WIDTH = 150
CURVE_REACH = 3.2  # Standard deviations either side.
CURVE_POINTS = 48
CURVE_INK = "#4a4158"
MARK = 24
NEEDLE = 3
BAR_SHARE = 0.75  # Of the room for each face.
ORDINARY = 0.2  # A result that this share of fair games would outdo.
UNUSUAL = 0.03
RAREST = 0.001


def draw(canvas: Canvas, room: FRect, rows: Sequence[Luck], players: Sequence[Player]) -> None:
    height = min(canvas.between(*ROWS), room.height / len(rows) - ROW_GAP)
    for index, luck in enumerate(rows):
        row = cut_top(room, height, ROW_GAP)
        canvas.slab(row, theme.WELL)
        row = inset(row, GAP, ROW_GAP)
        _draw_subject(canvas, cut_left(row, AVATAR + GAP + canvas.between(*NAME_WIDTHS)), luck, players)
        figure = theme.HEADING.inked(theme.PARCHMENT)
        expected = f"{luck.expected:.1f} expected"
        widgets.captioned(
            canvas, cut_left(row, canvas.grown(FIGURE_WIDTH)), f"{luck.seen:.1f}", figure, expected, "centre"
        )
        verdict, odds = _verdict(luck)
        widgets.captioned(
            canvas, cut_right(row, canvas.between(*VERDICT_WIDTHS), SPACE), verdict, theme.LABEL, odds
        )
        if luck.faces:
            _draw_faces(canvas, cut_right(row, FACES_WIDTH, SPACE), index, luck.faces)
        _draw_curve(canvas, inset(row, GAP, GAP / 3), luck.surprise)


def _draw_subject(canvas: Canvas, room: FRect, luck: Luck, players: Sequence[Player]) -> None:
    badge = cut_left(room, AVATAR, GAP).center
    if isinstance(luck.subject, str):
        canvas.icon("dice_multiple", badge, AVATAR - GAP, theme.GOLD)
    else:
        widgets.avatar(canvas, players[luck.subject], badge, AVATAR)
    name = luck.subject if isinstance(luck.subject, str) else players[luck.subject].name
    widgets.captioned(canvas, room, name, theme.LABEL, luck.trials)


def _verdict(luck: Luck) -> tuple[str, str]:
    side = "high" if luck.surprise > 0 else "low"
    if luck.rarity > ORDINARY:
        return "Ordinary", f"{luck.rarity:.0%} of games are further off"
    odds = f"About 1 game in {1 / max(luck.rarity, RAREST):,.0f} is so far off"
    return f"Rather {side}" if luck.rarity > UNUSUAL else f"Unusually {side}", odds


def _draw_faces(canvas: Canvas, rect: FRect, key: int, faces: Sequence[int]) -> None:
    """A bar for each face, against the line of an even share."""
    counts = ", ".join(f"{face}: {times}" for face, times in enumerate(faces, 1))
    canvas.target(Target(("faces", key), rect, tip=f"How often each face came up. {counts}."))
    pitch, unit = rect.width / len(faces), (rect.height - GAP) / max(faces)
    floor = rect.bottom - GAP / 2
    for index, times in enumerate(faces):
        height = max(1, times * unit)
        canvas.block(FRect(rect.left + index * pitch, floor - height, pitch * BAR_SHARE, height), theme.GOLD)
    canvas.rule(rect.left, rect.right, floor - unit * sum(faces) / len(faces), theme.PARCHMENT)


def _draw_curve(canvas: Canvas, rect: FRect, surprise: float) -> None:
    canvas.image(_bell(rect.size, canvas.px_size(*rect.size)), rect.center)
    x = rect.centerx + rect.width / 2 * max(-1, min(1, surprise / CURVE_REACH))
    canvas.block(box((x, rect.centery), NEEDLE, rect.height), theme.BRIGHT_GOLD)
    canvas.icon("triangle_down", (x, rect.top + MARK / 6), MARK, theme.BRIGHT_GOLD)


@cached_art
def _bell(view: Point, size: tuple[int, int]) -> Surface:
    width, height = view
    points = [f"0,{height}"]
    for index in range(CURVE_POINTS + 1):
        deviations = CURVE_REACH * (2 * index / CURVE_POINTS - 1)
        top = (height - 1) * (1 - math.exp(-deviations * deviations / 2))
        points.append(f"{width * index / CURVE_POINTS:.1f},{top:.1f}")
    return paint.svg(
        size, f'<polygon points="{" ".join(points)} {width},{height}" fill="{CURVE_INK}"/>', view
    )
