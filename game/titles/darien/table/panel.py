"""The panel beside the chart: a person's question, or else who is playing; then the latest of the log."""

from pygame import FRect

from game.titles.darien.actions import NAMES
from game.titles.darien.table import palette, places
from game.titles.darien.table.prompts.model import Answer, Prompt, Push, Row, Stepper, Tick
from game.titles.darien.table.scenery import Scenery, draw_picture
from game.ui import dice, theme, widgets
from game.ui.canvas import Canvas
from game.ui.easel import Work
from game.ui.fitting import as_large_as_fits
from game.ui.focus import Target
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
ROW_PICTURE = 42
CONTROL = 38
VALUE_WIDTH = 30
PUSH_WIDTH = 60
DIE_SIDE = 62
DICE_LINE = 84
PREVIEW_PICTURE = 76
SIDE_LINE = 28
LEAST_LOG = 64
LOG = palette.NOTE.sized(theme.SMALLEST_TEXT)
LATEST = LOG.inked(theme.PARCHMENT)
ROW_TITLE = theme.LABEL.sized(21)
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
        _head(canvas, heading, HEADING, cut_top(room, canvas.between(HEADING_LINE, LARGE_HEADING_LINE)))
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
    canvas, preview = scenery.canvas, scenery.preview
    answers = _place_answers(canvas, prompt.answers, room)
    heading_line = canvas.between(HEADING_LINE, LARGE_HEADING_LINE)
    if canvas.enlarged and canvas.measure(prompt.heading, LARGE_HEADING)[0] > room.width:
        _write(canvas, prompt.heading, LARGE_HEADING, room)
    else:
        style = LARGE_HEADING if canvas.enlarged else HEADING
        _head(canvas, prompt.heading, style, cut_top(room, heading_line, ROW_GAP))
    if not (preview and preview.picture):
        _write(canvas, prompt.text, palette.TEXT, room)
    _draw_dice(scenery, room)
    if preview:
        line = cut_top(room, PREVIEW_PICTURE if preview.picture else heading_line)
        if preview.picture:
            draw_picture(
                canvas, preview.picture, cut_left(line, PREVIEW_PICTURE, GAP).center, PREVIEW_PICTURE
            )
        _head(canvas, preview.heading, theme.LABEL, line)
        _write(canvas, preview.verdict, SUMMARY if preview.good else SUMMARY.inked(theme.EMBER), room)
        _write(canvas, "\n".join(preview.lines), palette.NOTE, room)
    for side in preview.sides if preview else prompt.sides:
        _head(canvas, side.heading, SIDE_HEADING, cut_top(room, canvas.between(SIDE_LINE, HEADING_LINE)))
        _write(canvas, "\n".join(side.effects), palette.NOTE, room)
    if prompt.rows:
        summary = canvas.measure(prompt.summary, SUMMARY, room.width)[1] if prompt.summary else 0
        pitch = min(ROW_HEIGHT + ROW_GAP, (room.height - summary - SPACING) / len(prompt.rows))
        pitch = max(pitch, LEAST_LARGE_PITCH) if canvas.enlarged else pitch
        for row in prompt.rows:
            _draw_row(canvas, row, cut_top(room, pitch - ROW_GAP, ROW_GAP))
        cut_top(room, ROW_GAP)
    _write(canvas, prompt.summary, SUMMARY, room)
    for answer, cell in zip(prompt.answers, answers, strict=True):
        finish = theme.PRIMARY if answer.primary else palette.BUTTON
        widgets.button(canvas, answer.touch.target(answer.key, cell), answer.label, finish=finish)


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


def _draw_row(canvas: Canvas, row: Row, rect: FRect) -> None:
    control = row.control
    finish = palette.WELL
    if isinstance(control, Tick):
        focused = canvas.target(control.touch.target(control.key, rect))
        finish = theme.CHOSEN if control.on else palette.WELL
        finish = finish.lit() if focused else finish
    elif row.tip:
        canvas.target(Target(("row", row.title), rect, tip=row.tip, minor=True))
    canvas.slab(rect, finish)
    room = inset(rect, GAP / 2, 0)
    side = min(ROW_PICTURE, rect.height)
    draw_picture(
        canvas, row.picture, cut_left(room, ROW_PICTURE, GAP / 2).center, side, 0.4 if row.dim else 1
    )
    _draw_control(canvas, row, room)
    title = ROW_TITLE.inked(palette.DULL) if row.dim else ROW_TITLE
    lines = box(room.center, room.width, min(rect.height, canvas.grown(ROW_PICTURE + GAP / 2)))
    if row.caption:
        canvas.text(row.caption, LOG, cut_bottom(lines, lines.height / 2))
    canvas.text(row.title, title, lines)


def _draw_control(canvas: Canvas, row: Row, room: FRect) -> None:
    def cell(width: float) -> FRect:
        return box(cut_right(room, width).center, width, CONTROL)

    match row.control:
        case Tick(on=on):
            mark = "checkbox_marked" if on else "checkbox_blank_outline"
            canvas.icon(
                mark, cell(CONTROL).center, CONTROL - GAP / 2, palette.DULL if row.dim else theme.PARCHMENT
            )
        case Stepper(key=key, value=value, less=less, more=more):
            plus, figure, minus = cell(CONTROL), cell(VALUE_WIDTH), cell(CONTROL)
            widgets.button(canvas, less.target((key, -1), minus), "", "minus", palette.BUTTON)
            canvas.text(str(value), theme.LABEL, figure, "centre")
            widgets.button(canvas, more.target((key, 1), plus), "", "plus", palette.BUTTON)
        case Push(key=key, icon=icon, touch=touch):
            widgets.button(canvas, touch.target(key, cell(PUSH_WIDTH)), "", icon, palette.BUTTON)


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
