"""One player's wins in every title, above their feats in the title that is chosen."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.app import standing
from game.app.scenes import chrome
from game.app.standing import ALONE, COMPANIES, Feat, Outing, Tally
from game.engine.data.packs import load_content
from game.engine.players import HUMAN
from game.engine.title import Title
from game.engine.wording import counted
from game.titles import TITLES
from game.ui import paint, theme, widgets
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import GAP, SPACE, box, columns, cut_bottom, cut_left, cut_right, cut_top, inset

WINS_HEIGHT = 436
HEADER = 44
ROW_GAP = 5
NAME_WIDTH = 320
FORM_WIDTH = 190
FORM_GAMES = 6
FORM_MARK = 26
METER_HEIGHT = 6
METER_WIDTH = 104
METER = theme.PRIMARY._replace(radius=3, edge_width=1, halo=None)
TRACK = theme.Finish("#3a3348", "#3a3348", "#3a3348", radius=3, edge_width=1, halo=None)
BEATEN = theme.CHOSEN._replace(halo=None)
FEWEST_ACROSS = 4
MOST_DOWN = 4
TALLEST_FEAT = 104
MEDAL = 64
MEDAL_INK = 0.6
HEADINGS = dict(zip(COMPANIES, ("Easy bots", "Normal bots", "Hard bots", "People", "Alone"), strict=True))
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
        name, cells, form = _cells(cut_top(room, HEADER, ROW_GAP))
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
        name, cells, form = _cells(row)
        thumbnail = cut_left(name, row.height * chrome.COVER_SHAPE, GAP)
        size = row.height - GAP
        chrome.draw_cover(canvas, title, box(thumbnail.center, size * chrome.COVER_SHAPE, size), named=False)
        canvas.text(title.name, theme.HEADING.sized(26), name)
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
        canvas.text(
            beaten,
            theme.HEADING,
            cut_top(inset(panel, widgets.PADDING, GAP), widgets.HEADING_HEIGHT),
            "right",
        )
        cut_bottom(room, GAP / 2)
        across = max(FEWEST_ACROSS, math.ceil(len(feats) / MOST_DOWN))
        down = math.ceil(len(feats) / across)
        height = min(TALLEST_FEAT, (room.height + GAP / 2) / max(1, down) - GAP / 2)
        cells = [
            cell for _ in range(down) for cell in columns(cut_top(room, height, GAP / 2), across, GAP / 2)
        ]
        for feat, cell in zip(feats, cells, strict=False):
            self._draw_feat(canvas, cell, feat)

    def _draw_feat(self, canvas: Canvas, cell: FRect, feat: Feat) -> None:
        won, played = feat.tally
        canvas.slab(cell, BEATEN if won else theme.WELL)
        room = inset(cell, GAP, 0)
        side = min(MEDAL, cell.height - GAP)
        medal = cut_left(room, side, GAP).center
        if won:
            canvas.image(paint.coin(canvas.px(side), theme.GOLD, theme.BRIGHT_GOLD), medal)
        canvas.icon(
            "trophy" if won else "trophy_outline", medal, side * MEDAL_INK, theme.INK if won else theme.FAINT
        )
        caption = f"{counted(won, 'win')} in {counted(played, 'game')}" if played else "Not played yet"
        if played:
            canvas.target(Target(("feat", feat.name), cell, tip=f"{feat.name}: {caption}.", minor=True))
        if feat.best is not None:
            caption = f"Solo best: {self._title.feats.score(feat.best)}"
        style = theme.LABEL.sized(theme.SMALL.size).inked(theme.PARCHMENT if played else theme.MUTED)
        widgets.captioned(canvas, room, feat.name, style, caption)


def _cells(row: FRect) -> tuple[FRect, list[FRect], FRect]:
    """For a title's name, each kind of company, and the latest games."""
    row = inset(row, GAP, 0)
    name, form = cut_left(row, NAME_WIDTH), cut_right(row, FORM_WIDTH, SPACE)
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
