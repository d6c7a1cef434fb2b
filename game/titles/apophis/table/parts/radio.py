"""One-press answers to the bots, and their pace. With nobody to talk, the panel keeps a log."""

from functools import partial

from pygame import FRect

from game.titles.apophis.content import Card
from game.titles.apophis.table import fittings, keys, palette, places
from game.titles.apophis.table.painters import pieces
from game.titles.apophis.table.scenery import REAL_TIME_BOTS, Scenery
from game.titles.apophis.talk import Advice, AdviceKind, advice_text, with_advice
from game.ui import theme, widgets
from game.ui.focus import Target
from game.ui.layout import GAP, columns, cut_bottom, cut_left, cut_top

ROW = 46
ROW_GAP = 8
LEAD_WIDTH = 76
EMBLEM = 26
TICK = 18
KEEP_WIDTH = 196
EFFECTS: dict[AdviceKind, str] = {
    "have": "the bots leave that colour to you.",
    "need": "a bot builds that colour, or plays it to the launch sequence, if it can.",
    "keep_building": "no bot starts the launch sequence while a section could still help.",
    "launch": "the bots start the launch sequence, unless the rocket must fail.",
}
PACE_TIP = "A bot's turn costs the same clock time either way. Tick this to wait it out second by second."


def draw(scenery: Scenery) -> None:
    shown = scenery.shown
    talking = shown.has_bots and bool(shown.people)
    said = (shown.speaker, shown.advice) if talking else len(shown.mission_log)
    scenery.layer(_draw_panel, talking, inputs=(said, scenery.host.preference(REAL_TIME_BOTS, False)))


def _draw_panel(scenery: Scenery, talking: bool) -> None:
    canvas, shown = scenery.canvas, scenery.shown
    if talking:
        speaker = scenery.name(shown.speaker) if len(shown.people) > 1 else "Tell the bots"
        room = fittings.instrument(canvas, places.RADIO, "Radio", speaker)
    else:
        room = fittings.instrument(canvas, places.RADIO, "Mission log")
    pace = cut_bottom(room, ROW, ROW_GAP) if shown.has_bots else None
    if talking:
        _draw_answers(scenery, room)
    else:
        _draw_log(scenery, room)
    if pace:
        _draw_pace(scenery, pace)


def _draw_pace(scenery: Scenery, pace: FRect) -> None:
    canvas = scenery.canvas
    real_time = scenery.host.preference(REAL_TIME_BOTS, False)
    target = Target(
        REAL_TIME_BOTS, pace, partial(scenery.host.prefer, REAL_TIME_BOTS, not real_time), PACE_TIP
    )
    canvas.slab(pace, palette.WELL.lit() if canvas.target(target) else palette.WELL)
    canvas.icon(widgets.TICK_BOXES[real_time], cut_left(pace, ROW).center, widgets.ICON_SIZE, palette.STEEL)
    canvas.text("Bots in real time", palette.TEXT, pace)


def _draw_answers(scenery: Scenery, room: FRect) -> None:
    canvas, colours = scenery.canvas, scenery.shown.content.colours
    about_colours: tuple[AdviceKind, ...] = ("have", "need")
    for kind in about_colours:
        row = cut_top(room, ROW, ROW_GAP)
        canvas.text(f"I {kind}", palette.TEXT, cut_left(row, LEAD_WIDTH))
        for card, cell in zip(colours, columns(row, len(colours), GAP / 2), strict=True):
            _draw_answer(scenery, kind, card, cell)
            canvas.image(pieces.emblem(scenery.design(card), canvas.px(EMBLEM)), cell.center)
    row = cut_top(room, ROW)
    _draw_call(scenery, "keep_building", keys.KEEP_BUILDING, cut_left(row, KEEP_WIDTH, GAP / 2))
    _draw_call(scenery, "launch", keys.CALL_LAUNCH, row)


def _draw_call(scenery: Scenery, kind: AdviceKind, key: str, cell: FRect) -> None:
    _draw_answer(scenery, kind, None, cell, keys.both(key))
    words = cell.copy()
    fittings.key_cap(scenery.canvas, key, cut_left(words, ROW).center)
    scenery.canvas.text(advice_text(scenery.shown.content, Advice(kind)), palette.TEXT, words)


def _draw_answer(
    scenery: Scenery, kind: AdviceKind, card: Card | None, cell: FRect, shortcuts: tuple[str, ...] = ()
) -> None:
    canvas, shown = scenery.canvas, scenery.shown
    advice = Advice(kind, card, shown.speaker)
    standing = _standing(scenery, advice)
    tip = f"{advice_text(shown.content, advice)}: {EFFECTS[kind]}"
    target = Target(("say", kind, card), cell, partial(_answer, scenery, kind, card), tip, keys=shortcuts)
    target.seats = tuple(shown.people)
    finish = palette.CHOSEN if standing else palette.BUTTON
    focused = canvas.target(target)
    canvas.slab(cell, finish.lit() if focused else finish)
    if standing:
        corner = (cell.right - TICK / 3, cell.top + TICK / 3)
        canvas.icon("check_circle", corner, TICK, theme.BRIGHT_GOLD)


def _answer(scenery: Scenery, kind: AdviceKind, card: Card | None) -> None:
    """A seat's own pad speaks for that seat. Saying the same again takes it back."""
    if (seat := scenery.host.presser) is not None:
        scenery.shown.speaker = seat
    advice = Advice(kind, card, scenery.shown.speaker)
    if standing := _standing(scenery, advice):
        _take_back(scenery, standing)
    else:
        _say(scenery, advice)


def _standing(scenery: Scenery, advice: Advice) -> Advice | None:
    return next((old for old in scenery.shown.advice if _says_the_same(old, advice)), None)


def _says_the_same(old: Advice, new: Advice) -> bool:
    """A colour is one person's word. A call to launch or keep building is the whole team's."""
    return (old.kind, old.colour) == (new.kind, new.colour) and (old.colour is None or old.seat == new.seat)


def _say(scenery: Scenery, advice: Advice) -> None:
    said = Advice(advice.kind, advice.colour, advice.seat, scenery.shown.turn)
    scenery.shown.advice = with_advice(scenery.shown.advice, said)
    scenery.host.advise(scenery.shown.advice)
    scenery.host.sound("apophis/radio")


def _take_back(scenery: Scenery, advice: Advice) -> None:
    scenery.shown.advice = tuple(other for other in scenery.shown.advice if other != advice)
    scenery.host.advise(scenery.shown.advice)


def _draw_log(scenery: Scenery, room: FRect) -> None:
    """The newest line first, and as many more as fit."""
    canvas = scenery.canvas
    for age, words in enumerate(reversed(scenery.shown.mission_log)):
        style = palette.NOTE if age else palette.NOTE.inked(palette.ICE)
        height = canvas.measure(words, style, room.width)[1]
        if height > room.height:
            return
        canvas.paragraph(words, style, cut_top(room, height, ROW_GAP))
