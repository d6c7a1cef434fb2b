"""The pictures beside the rules, made from the game's own map and pieces so that they suit any pack."""

from functools import partial
from typing import get_args

from pygame import FRect

from game.engine.dice import FACES
from game.titles.devastation.content import Content
from game.titles.devastation.duel import FACES_AGAINST
from game.titles.devastation.map import Terrain
from game.titles.devastation.table import examples, palette
from game.titles.devastation.table.panels import dossier, tray
from game.ui import dice, paint, theme
from game.ui.canvas import Canvas
from game.ui.figures import Figures
from game.ui.layout import GAP, SPACE, box, columns, cut_bottom, cut_left, cut_right, grid, inset

CAPTION_HEIGHT = 100
SWATCH = 64
DIE = 58
LARGE_DIE = 120
STAKE, GUESS = 4, 2
KEYS = (
    ("1 to 6", "Stake or guess"),
    ("A", "Again"),
    ("O", "Press on"),
    ("S", "Suggest, or Random"),
    ("Z and X", "Fewer or more armies"),
    ("E", "Hold fire, or end the turn"),
    ("G and K", "Auto-guess, and Pin silo"),
    ("F", "The bots' speed"),
    ("+ and -", "Zoom"),
)


def _income(canvas: Canvas, content: Content, room: FRect) -> str:
    terrains = get_args(Terrain)
    for terrain, row in zip(terrains, grid(room, len(terrains), 1, 0), strict=True):
        needed = content.box.income.get(terrain)
        canvas.text(terrain.title(), theme.LABEL, cut_left(row, 2 * SWATCH + GAP))
        earned = theme.NUMERAL if needed else theme.NUMERAL.inked(theme.FAINT)
        canvas.text("+1" if needed else "0", earned, cut_right(row, SWATCH), "centre")
        pitch = min(SWATCH + GAP, (row.width - SWATCH) / (needed or 1))
        for index in range(needed or 1):
            centre = (row.left + SWATCH / 2 + index * pitch, row.centery)
            dossier.draw_swatch(canvas, terrain, box(centre, SWATCH, SWATCH))
    return "Each full set within one empire earns an army. What is left over earns nothing."


def _duel(canvas: Canvas, content: Content, room: FRect) -> str:
    canvas.slab(room, palette.BAIZE)
    room = inset(room, SPACE)
    for number, cell in zip(FACES, columns(cut_bottom(room, 2 * DIE), len(FACES)), strict=True):
        dice.draw(canvas, tray.WHITE_DIE, number, cell.center, DIE, 1 if number == GUESS else tray.DIMMED)
    dice.draw(canvas, tray.RED_DIE, STAKE, cut_bottom(room, LARGE_DIE, GAP).center, LARGE_DIE)
    canvas.image(paint.artwork("devastation/cup", canvas.px_size(*room.size)), room.center)
    return f"A stake of {STAKE} and a guess of {GUESS}: a missile unit is built, and a defender falls."


def _stakes(canvas: Canvas, content: Content, room: FRect) -> str:
    cases: tuple[tuple[Terrain, str], ...] = (
        ("rural", "Against open land"),
        ("city", "Against a city"),
        ("mountain", "Against a mountain"),
        ("sea", "Against a sea: no die, and no missile unit"),
    )
    for (terrain, words), row in zip(cases, grid(room, len(cases), 1, 0), strict=True):
        row = inset(row, 0, GAP)
        dossier.draw_swatch(canvas, terrain, box(cut_left(row, SWATCH, SPACE).center, SWATCH, SWATCH))
        faces = (
            ()
            if terrain == "sea"
            else zip(FACES, columns(cut_bottom(row, DIE + GAP), len(FACES)), strict=True)
        )
        canvas.text(words, theme.LABEL, row)
        for number, cell in faces:
            allowed = number in FACES_AGAINST.get(terrain, FACES)
            dice.draw(canvas, tray.RED_DIE, number, cell.center, DIE, 1 if allowed else tray.DIMMED)
    return "Only the target limits the stake. An attack from the sea faces two guesses as well."


def _cloud(canvas: Canvas, content: Content, room: FRect) -> str:
    canvas.image(paint.light(canvas.px_size(*room.size), "#7a2a18"), room.center)
    canvas.image(paint.artwork("devastation/cloud", canvas.px_size(*room.size)), room.center)
    return "A blast spares nobody, not even the player who fired."


def _keys(canvas: Canvas, content: Content, room: FRect) -> str:
    for (key, use), row in zip(KEYS, grid(room, len(KEYS), 1, 0), strict=True):
        cap = inset(cut_left(row, 2 * SWATCH, SPACE), 0, GAP)
        canvas.slab(cap, palette.BUTTON)
        canvas.text(key, theme.LABEL, cap, "centre")
        canvas.text(use, theme.BODY, row)
    return "On a pad, the triggers zoom. Click the left stick for fewer armies, the right to end a phase."


FIGURES = Figures[Content](
    {
        **{name: partial(examples.draw, name) for name in examples.EXAMPLES},
        "income": _income,
        "duel": _duel,
        "stakes": _stakes,
        "cloud": _cloud,
        "keys": _keys,
    },
    caption_height=CAPTION_HEIGHT,
)
