"""The panel beside the chart: a person's question, or else who is playing; then the latest of the log."""

from pygame import FRect

from game.titles.darien.actions import NAMES
from game.titles.darien.table import palette, places
from game.titles.darien.table.parts import rows
from game.titles.darien.table.prompts.model import Answer, Preview, Prompt
from game.titles.darien.table.scenery import Scenery
from game.ui import dice, theme, widgets
from game.ui.canvas import Canvas
from game.ui.easel import Work
from game.ui.fitting import as_large_as_fits
from game.ui.layout import GAP, box, cut_bottom, cut_left, cut_right, cut_top, inset

PADDING = 14
SPACING = 8
HEADING_LINE = 36
LARGE_HEADING_LINE = 44
HEADING = theme.HEADING.sized(28)
LARGE_HEADING = theme.HEADING.sized(25)  # Before it grows. It wraps if it must.
ANSWER_HEIGHT = 58
SIDE_BY_SIDE = 2  # More answers than this are stacked.
ROW_HEIGHT = 58
ROW_GAP = 4
LEAST_LARGE_PITCH = 52  # Large text may squeeze the rows no further.
DIE_SIDE = 62
DICE_LINE = 84
PREVIEW_PICTURE = 76
SIDE_LINE = 28
LEAST_LOG = 64
LOG = palette.FINE_PRINT
LATEST = LOG.inked(theme.PARCHMENT)
SIDE_HEADING = theme.LABEL.sized(20)
SUMMARY = palette.TEXT.inked(theme.BRIGHT_GOLD)


def inputs(scenery: Scenery) -> object:
    shown = scenery.shown
    return scenery.prompt, scenery.preview, _doings(scenery), shown.dice, shown.moment.rolling, *shown.recent


def draw(scenery: Scenery) -> None:
    as_large_as_fits(scenery.canvas, lambda: _draw_panel(scenery))


def _draw_panel(scenery: Scenery) -> bool:
    """False if large text has run out of room."""
    canvas, prompt = scenery.canvas, scenery.prompt
    rect = places.panel(scenery.board.players)
    canvas.slab(rect, palette.PANEL.edged(theme.GOLD) if prompt else palette.PANEL)
    room = inset(rect, PADDING)
    if prompt:
        _draw_prompt(scenery, prompt, room)
    else:
        heading, text = _doings(scenery)
        _head(canvas, heading, HEADING, cut_top(room, _heading_line(canvas)))
        _write(canvas, text, palette.TEXT, room)
        _draw_dice(scenery, room)
    scenery.layer(_draw_log, room, inputs=(tuple(room), *scenery.shown.recent), key="log")
    return room.height >= -SPACING


def warm_up(scenery: Scenery, line: str) -> Work:
    """A line of the log, as it arrives and once it is old."""
    room = inset(places.panel(scenery.board.players), PADDING + GAP)
    for style in (LATEST, LOG):
        yield scenery.canvas.paragraph(line, style, room)


def _doings(scenery: Scenery) -> tuple[str, str]:
    shown = scenery.shown
    if shown.actor is None:
        return ("The Horsemen ride" if shown.board.agenda else "The game is over"), ""
    if shown.action is None:
        return scenery.name(shown.actor), "Deciding what to do"
    return scenery.name(shown.actor), NAMES[shown.action]


def _draw_prompt(scenery: Scenery, prompt: Prompt, room: FRect) -> None:
    """Each piece of it is cut from the room."""
    canvas, preview = scenery.canvas, scenery.preview
    answers = _place_answers(canvas, prompt.answers, room)
    _draw_heading(canvas, prompt.heading, room)
    if not (preview and preview.picture):
        _write(canvas, prompt.text, palette.TEXT, room)
    _draw_dice(scenery, room)
    if preview:
        _draw_preview(canvas, preview, room)
    for side in preview.sides if preview else prompt.sides:
        _head(canvas, side.heading, SIDE_HEADING, cut_top(room, canvas.between(SIDE_LINE, HEADING_LINE)))
        _write(canvas, "\n".join(side.effects), palette.NOTE, room)
    if prompt.rows:
        _draw_rows(canvas, prompt, room)
    _write(canvas, prompt.summary, SUMMARY, room)
    for answer, cell in zip(prompt.answers, answers, strict=True):
        finish = theme.PRIMARY if answer.primary else palette.BUTTON
        widgets.button(canvas, answer.touch.target(answer.key, cell), answer.label, finish=finish)


def _draw_heading(canvas: Canvas, heading: str, room: FRect) -> None:
    if canvas.enlarged and canvas.measure(heading, LARGE_HEADING)[0] > room.width:
        _write(canvas, heading, LARGE_HEADING, room)
    else:
        style = LARGE_HEADING if canvas.enlarged else HEADING
        _head(canvas, heading, style, cut_top(room, _heading_line(canvas), ROW_GAP))


def _heading_line(canvas: Canvas) -> float:
    return canvas.between(HEADING_LINE, LARGE_HEADING_LINE)


def _draw_preview(canvas: Canvas, preview: Preview, room: FRect) -> None:
    line = cut_top(room, PREVIEW_PICTURE if preview.picture else _heading_line(canvas))
    if preview.picture:
        canvas.artwork(preview.picture, cut_left(line, PREVIEW_PICTURE, GAP).center, PREVIEW_PICTURE)
    _head(canvas, preview.heading, theme.LABEL, line)
    _write(canvas, preview.verdict, SUMMARY if preview.good else SUMMARY.inked(theme.EMBER), room)
    _write(canvas, "\n".join(preview.lines), palette.NOTE, room)


def _draw_rows(canvas: Canvas, prompt: Prompt, room: FRect) -> None:
    """They close up to leave room for the summary."""
    summary = canvas.measure(prompt.summary, SUMMARY, room.width)[1] if prompt.summary else 0
    pitch = min(ROW_HEIGHT + ROW_GAP, (room.height - summary - SPACING) / len(prompt.rows))
    if canvas.enlarged:
        pitch = max(pitch, LEAST_LARGE_PITCH)
    for row in prompt.rows:
        rows.draw(canvas, row, cut_top(room, pitch - ROW_GAP, ROW_GAP))
    cut_top(room, ROW_GAP)


def _write(canvas: Canvas, words: str, style: theme.Style, room: FRect) -> None:
    """Large text takes all the height that it needs, so that the panel finds out if it is too much."""
    if words and (canvas.enlarged or room.height > style.size):
        height = canvas.measure(words, style, room.width)[1] if canvas.enlarged else room.height
        with canvas.vital():
            cut_top(room, canvas.paragraph(words, style, FRect(room.topleft, (room.width, height))), SPACING)


def _head(canvas: Canvas, words: str, style: theme.Style, line: FRect) -> None:
    with canvas.vital():
        canvas.text(words, style, line)


def _place_answers(canvas: Canvas, answers: list[Answer], room: FRect) -> list[FRect]:
    """Their places, cut from the bottom of the room. Two share a line by the lengths of their labels."""
    if len(answers) != SIDE_BY_SIDE:
        return [cut_bottom(room, ANSWER_HEIGHT, SPACING) for _ in answers]
    line = cut_bottom(room, ANSWER_HEIGHT, SPACING)
    first, second = (canvas.measure(answer.label, theme.LABEL)[0] + 3 * GAP for answer in answers)
    return [cut_right(line, (line.width - SPACING) * first / (first + second), SPACING), line]


def _draw_dice(scenery: Scenery, room: FRect) -> None:
    canvas, faces = scenery.canvas, scenery.shown.dice
    if not faces:
        return
    line = box(cut_top(room, DICE_LINE).center, len(faces) * DICE_LINE, DICE_LINE)
    for index, face in enumerate(faces):
        centre = cut_left(line, DICE_LINE).center
        if scenery.shown.moment.rolling:
            dice.roll(canvas, scenery.motion, ("die", index), dice.Die(), face, centre, DIE_SIDE)
        else:
            dice.draw(canvas, dice.Die(), face, centre, DIE_SIDE)


def _draw_log(scenery: Scenery, room: FRect) -> None:
    """As many of the latest lines as there is room for, the newest at the foot."""
    canvas = scenery.canvas
    if room.height < LEAST_LOG:
        return
    canvas.slab(room, palette.WELL)
    room = inset(room, GAP, GAP / 2)
    for age, line in enumerate(reversed(scenery.shown.recent)):
        height = canvas.measure(line, LOG, room.width)[1]
        if height > room.height:
            return
        canvas.paragraph(line, LOG if age else LATEST, cut_bottom(room, height, ROW_GAP))
