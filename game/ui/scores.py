"""A sheet of scores, for the results screen and for a title's own reckonings."""

from dataclasses import dataclass

from pygame import FRect

from game.engine.players import Player, Seat
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.layout import GAP, columns, cut_bottom, cut_left, cut_right, cut_top, inset, shared

ROWS = (76, 84)  # A pair of lengths is for the usual text size, and for the largest.
ROW_GAP = 6
VERDICTS = (32, 40)
HEADER = 40
NAME_WIDTHS = (300, 340)
TOTAL_WIDTH = 130
PLACE_WIDTH = 52
AVATAR = 54
CROWN = 36


@dataclass(frozen=True)
class ScoreColumn:
    """One part of a score. Each seat has an entry, and may have a remark."""

    heading: str
    points: tuple[int, ...]
    remarks: tuple[str, ...] = ()


@dataclass(frozen=True)
class ScoreSheet:
    players: tuple[Player, ...]
    parts: list[ScoreColumn]
    totals: tuple[int, ...]
    lowest_wins: bool
    winners: tuple[Seat, ...] = ()
    ranked: bool = True  # A team's members have no places.
    verdicts: tuple[str, ...] = ()  # A sentence for each seat, or for none.

    def _row_height(self, canvas: Canvas) -> float:
        return canvas.between(*ROWS) + (canvas.between(*VERDICTS) if self.verdicts else 0)

    def height(self, canvas: Canvas) -> float:
        return HEADER + len(self.players) * (self._row_height(canvas) + ROW_GAP)

    def place(self, seat: Seat) -> int:
        return 1 + sum(self._rank(other) < self._rank(seat) for other in range(len(self.totals)))

    def _rank(self, seat: Seat) -> tuple[bool, int]:
        """A winner may have won on a tie-break, or by outliving the rest."""
        return seat not in self.winners, self.totals[seat] * (1 if self.lowest_wins else -1)

    def margin(self, seat: Seat) -> int:
        """How far this seat is from the nearest other."""
        others = [total for other, total in enumerate(self.totals) if other != seat]
        return min((abs(total - self.totals[seat]) for total in others), default=0)

    def draw(self, canvas: Canvas, room: FRect) -> None:
        """Best first, from the top of the room, which is left with the rest."""
        self._draw_header(canvas, inset(cut_top(room, HEADER), GAP, 0))
        for seat in sorted(range(len(self.players)), key=self.place):
            self._draw_row(canvas, cut_top(room, self._row_height(canvas), ROW_GAP), seat)

    def _cells(self, canvas: Canvas, row: FRect) -> list[FRect]:
        """Equal columns, unless large text needs the wordy ones to have more."""
        if not canvas.enlarged:
            return columns(row, len(self.parts))
        texts = [(part.heading, *part.remarks) for part in self.parts]
        needs = [max(canvas.measure(words, theme.NOTE)[0] for words in each) for each in texts]
        return shared(row, needs)

    def _draw_header(self, canvas: Canvas, row: FRect) -> None:
        cut_left(row, PLACE_WIDTH + AVATAR + GAP + canvas.between(*NAME_WIDTHS))
        canvas.text("Total", theme.NOTE, cut_right(row, TOTAL_WIDTH), "centre")
        for part, cell in zip(self.parts, self._cells(canvas, row), strict=True):
            canvas.text(part.heading, theme.NOTE, cell, "centre")

    def _draw_row(self, canvas: Canvas, row: FRect, seat: Seat) -> None:
        player = self.players[seat]
        canvas.slab(row, theme.CHOSEN if seat in self.winners else theme.WELL)
        row = inset(row, GAP, ROW_GAP)
        if self.verdicts:
            line = cut_bottom(row, canvas.between(*VERDICTS))
            cut_left(line, PLACE_WIDTH + AVATAR + GAP)
            canvas.text(self.verdicts[seat], theme.SMALL.inked(theme.BRIGHT_GOLD), line)
        self._draw_place(canvas, cut_left(row, PLACE_WIDTH).move(-GAP / 3, 0), seat)
        widgets.avatar(canvas, player, cut_left(row, AVATAR, GAP).center, AVATAR)
        name = cut_left(row, canvas.between(*NAME_WIDTHS))
        widgets.captioned(canvas, name, player.name, theme.LABEL, widgets.kind_name(player))
        canvas.text(str(self.totals[seat]), theme.NUMERAL, cut_right(row, TOTAL_WIDTH), "centre")
        figure = theme.HEADING.inked(theme.PARCHMENT)
        for part, cell in zip(self.parts, self._cells(canvas, row), strict=True):
            remark = part.remarks[seat] if part.remarks else ""
            widgets.captioned(canvas, cell, str(part.points[seat]), figure, remark, "centre")

    def _draw_place(self, canvas: Canvas, cell: FRect, seat: Seat) -> None:
        if seat in self.winners:
            canvas.icon("crown", cell.center, CROWN, theme.BRIGHT_GOLD)
        elif self.ranked:
            canvas.text(str(self.place(seat)), theme.HEADING.inked(theme.MUTED), cell, "centre")
