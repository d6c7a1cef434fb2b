"""One player's wins in every title, above their feats in the title that is chosen."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.app.scenes import chrome
from game.app.storage import standing
from game.app.storage.standing import ALONE, COMPANIES, Feat, Outing, Tally
from game.engine.data.packs import load_content
from game.engine.players import HUMAN
from game.engine.title import Title
from game.engine.wording import counted
from game.titles import TITLES
from game.ui import paint, theme, widgets
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import (
    GAP,
    SPACE,
    Point,
    box,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    shared,
)

WINS_HEIGHT = 436
HEADER = 44
ROW_GAP = 5
NAME_WIDTH = 320
WIDEST_NAME = 416
TITLE_NAME = theme.HEADING.sized(26)
FORM_WIDTH = 190
FORM_GAMES = 6
FORM_MARK = 26
METER_HEIGHT = 6
METER_WIDTH = 104
METER = theme.PRIMARY._replace(radius=3, edge_width=1, halo=None)
TRACK = theme.Finish("#3a3348", "#3a3348", "#3a3348", radius=3, edge_width=1, halo=None)
BEATEN = theme.CHOSEN._replace(halo=None)
MOST_ACROSS = 5
MOST_DOWN = 4
LARGE_MEDAL = 112
LINE = 32
MEDAL = 64
MEDAL_INK = 0.6
HEADINGS = {
    "easy": "Easy bots",
    "normal": "Normal bots",
    "hard": "Hard bots",
    HUMAN: "People",
    ALONE: "Alone",
}
EXPLANATIONS = {
    **{level: f"Games in which the strongest bot was {level}." for level in COMPANIES},
    HUMAN: "Games with other people, and no seat that was a bot's throughout.",
    ALONE: "Games with one seat.",
}


class RecordSheet:
    def __init__(self, title: Title) -> None:
        self._title = title
        self._games: Sequence[Outing] = ()
        self._feats: list[Feat] = []

    def show(self, games: Sequence[Outing]) -> None:
        self._games = games
        self._choose(self._title)

    def _choose(self, title: Title) -> None:
        needs_content = any(option.from_content for option in title.offers)
        self._feats = standing.feats(title, load_content(title, None) if needs_content else None, self._games)
        self._title = title

    def draw(self, canvas: Canvas, room: FRect) -> None:
        self._draw_wins(canvas, cut_top(room, WINS_HEIGHT, SPACE))
        self._draw_feats(canvas, room)

    def _draw_wins(self, canvas: Canvas, panel: FRect) -> None:
        canvas.slab(panel, theme.PANEL)
        room = inset(panel, GAP)
        name, cells, form = _cells(canvas, cut_top(room, HEADER, ROW_GAP))
        canvas.text("Wins", theme.HEADING, name)
        for company, cell in zip(COMPANIES, cells, strict=True):
            canvas.target(Target(("company", company), cell, tip=EXPLANATIONS[company], minor=True))
            canvas.text(HEADINGS[company], theme.NOTE, cell, "centre")
        canvas.text("Latest games", theme.NOTE, form, "centre")
        height = (room.height + ROW_GAP) / len(TITLES) - ROW_GAP
        for title in TITLES.values():
            self._draw_title(canvas, cut_top(room, height, ROW_GAP), title)

    def _draw_title(self, canvas: Canvas, row: FRect, title: Title) -> None:
        target = Target(("title", title.id), row, partial(self._choose, title))
        widgets.button(canvas, target, "", finish=theme.CHOSEN if title is self._title else theme.WELL)
        name, cells, form = _cells(canvas, row)
        thumbnail = cut_left(name, row.height * chrome.COVER_SHAPE, GAP)
        size = row.height - GAP
        chrome.draw_cover(canvas, title, box(thumbnail.center, size * chrome.COVER_SHAPE, size), named=False)
        canvas.text(title.name, TITLE_NAME, name)
        games = [outing for outing in self._games if outing.game.title == title.id]
        for company, cell in zip(COMPANIES, cells, strict=True):
            if company != ALONE or 1 in title.players:
                _draw_tally(canvas, cell, standing.tally([each for each in games if each.company == company]))
        for outing, cell in zip(games[-FORM_GAMES:], columns(form, FORM_GAMES, 0), strict=False):
            icon, ink = ("crown", theme.BRIGHT_GOLD) if outing.won else ("close", theme.MUTED)
            canvas.icon(icon, cell.center, FORM_MARK, ink)

    def _draw_feats(self, canvas: Canvas, panel: FRect) -> None:
        feats, title = self._feats, self._title
        room = widgets.headed_panel(canvas, panel, f"{title.name}: {title.feats.heading}")
        beaten = f"{sum(feat.tally.won > 0 for feat in feats)} of {len(feats)}"
        heading = cut_top(inset(panel, widgets.PADDING, GAP), widgets.HEADING_HEIGHT)
        canvas.text(beaten, theme.HEADING, heading, "right")
        cut_bottom(room, GAP / 2)
        draw = self._draw_trophy if len(feats) <= MOST_ACROSS else self._draw_feat
        for feat, cell in zip(feats, _grid(room, len(feats)), strict=False):
            canvas.slab(cell, BEATEN if feat.tally.won else theme.WELL)
            draw(canvas, cell, feat)

    def _draw_trophy(self, canvas: Canvas, cell: FRect, feat: Feat) -> None:
        """Where there are few enough for each to stand tall."""
        room = inset(cell, GAP, SPACE)
        _draw_medal(canvas, cut_top(room, LARGE_MEDAL, GAP).center, LARGE_MEDAL, feat)
        canvas.text(feat.name, _name_style(feat), cut_top(room, canvas.grown(LINE)), "centre")
        canvas.text(_attempts(feat), theme.NOTE, cut_top(room, LINE), "centre")
        canvas.text(self._best(feat), theme.NOTE.inked(theme.BRIGHT_GOLD), cut_top(room, LINE), "centre")

    def _draw_feat(self, canvas: Canvas, cell: FRect, feat: Feat) -> None:
        room, side = inset(cell, GAP, 0), min(MEDAL, cell.height - GAP)
        _draw_medal(canvas, cut_left(room, side, GAP).center, side, feat)
        canvas.target(Target(("feat", feat.name), cell, tip=f"{feat.name}: {_attempts(feat)}", minor=True))
        style = _name_style(feat).sized(theme.SMALL.size)
        widgets.captioned(canvas, room, feat.name, style, self._best(feat) or _attempts(feat))

    def _best(self, feat: Feat) -> str:
        return "" if feat.best is None else f"Solo best: {self._title.feats.score(feat.best)}"


def _grid(room: FRect, count: int) -> list[FRect]:
    """At least this many equal cells, row by row."""
    down = min(MOST_DOWN, math.ceil(count / MOST_ACROSS)) or 1
    across = math.ceil(count / down) or 1
    height = (room.height + GAP / 2) / down - GAP / 2
    rows = [cut_top(room, height, GAP / 2) for _ in range(down)]
    return [cell for row in rows for cell in columns(row, across, GAP / 2)]


def _attempts(feat: Feat) -> str:
    return tally_words(feat.tally) or "Not played yet"


def tally_words(tally: Tally) -> str:
    return f"{counted(tally.won, 'win')} in {counted(tally.played, 'game')}" if tally.played else ""


def _name_style(feat: Feat) -> theme.Style:
    return theme.LABEL.inked(theme.PARCHMENT if feat.tally.played else theme.MUTED)


def _draw_medal(canvas: Canvas, centre: Point, side: float, feat: Feat) -> None:
    if feat.tally.won:
        canvas.image(paint.coin(canvas.px(side), theme.GOLD, theme.BRIGHT_GOLD), centre)
        canvas.icon("trophy", centre, side * MEDAL_INK, theme.INK)
    else:
        canvas.icon("trophy_outline", centre, side * MEDAL_INK, theme.FAINT)


def _cells(canvas: Canvas, row: FRect) -> tuple[FRect, list[FRect], FRect]:
    """For a title's name, each kind of company, and the latest games."""
    row = inset(row, GAP, 0)
    name = cut_left(row, min(WIDEST_NAME, canvas.grown(NAME_WIDTH)))
    form = cut_right(row, FORM_WIDTH, SPACE)
    if canvas.enlarged:
        needs = [canvas.measure(words, theme.NOTE)[0] for words in HEADINGS.values()]
        return name, shared(row, needs, 0), form
    return name, columns(row, len(COMPANIES)), form


def _draw_tally(canvas: Canvas, cell: FRect, tally: Tally) -> None:
    if not tally.played:
        canvas.text("\N{EN DASH}", theme.LABEL.inked(theme.FAINT), cell, "centre")
        return
    canvas.text(f"{tally.won} of {tally.played}", theme.LABEL, cell.move(0, -GAP / 2), "centre")
    meter = box((cell.centerx, cell.centery + 1.5 * GAP), METER_WIDTH, METER_HEIGHT)
    canvas.slab(meter, TRACK)
    if tally.won:
        canvas.slab(cut_left(meter, max(GAP, METER_WIDTH * tally.won / tally.played)), METER)
