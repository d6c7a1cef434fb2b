"""What floats above every scene: a tooltip, the prompter's card, and passing notices and remarks."""

from collections import deque
from collections.abc import Hashable

from game.ui import theme, tooltip, widgets
from game.ui.canvas import Canvas
from game.ui.focus import Focus
from game.ui.layout import GAP, box, cut_left, inset
from game.ui.prompter import Prompter

TIP_DELAY = 0.3
NOTICE_SECONDS = 8
NOTICE_WIDTH = 900
REMARK_SECONDS = 2.5


class Overlays:
    def __init__(self) -> None:
        self.notices: deque[str] = deque()  # The disk's thread adds to this too.
        self._shown_notice = ""
        self._notice_age = 0.0
        self._remark = ""
        self._remark_age = 0.0
        self._shown_remark = ""
        self._inspected: Hashable = None
        self._dwell = 0.0
        self._prompter = Prompter()

    def notify(self, words: str) -> None:
        if words not in list(self.notices):
            self.notices.append(words)

    def remark(self, words: str) -> None:
        """Briefer than a notice, and the next takes its place."""
        self._remark, self._remark_age = words, 0

    def update(self, seconds: float, focus: Focus) -> bool:
        """True if something has come or gone."""
        return self._update_notice(seconds) | self._update_remark(seconds) | self._update_tip(seconds, focus)

    def _update_remark(self, seconds: float) -> bool:
        before = self._shown_remark
        self._shown_remark = self._remark if self._remark_age < REMARK_SECONDS else ""
        self._remark_age += seconds
        return before != self._shown_remark

    def _update_notice(self, seconds: float) -> bool:
        before = self._shown_notice
        self._notice_age = self._notice_age + seconds if before else 0
        if self._notice_age > NOTICE_SECONDS:
            self.notices.popleft()
            self._notice_age = 0
        self._shown_notice = self.notices[0] if self.notices else ""
        return before != self._shown_notice

    def _update_tip(self, seconds: float, focus: Focus) -> bool:
        if focus.inspected != self._inspected:
            self._inspected, self._dwell = focus.inspected, 0
            return False
        was_waiting = self._dwell < TIP_DELAY
        self._dwell += seconds
        return was_waiting and self._dwell >= TIP_DELAY and self._inspected is not None

    def draw(self, canvas: Canvas, focus: Focus) -> None:
        """A refusal shows at once; a tip waits until the player lingers."""
        target = focus.find(focus.inspected)
        lingered = focus.inspected == self._inspected and self._dwell >= TIP_DELAY
        if canvas.enlarged:
            self._prompter.draw(canvas, target)
        if target and (target.refusal or lingered):
            tooltip.draw(canvas, target)
        if self._shown_notice:
            _draw_notice(canvas, self._shown_notice, "alert", theme.EMBER)
        elif self._shown_remark:
            _draw_notice(canvas, self._shown_remark, "information", theme.GOLD)


def _draw_notice(canvas: Canvas, words: str, icon: str, colour: theme.Colour) -> None:
    width, height = canvas.measure(words, theme.SMALL, canvas.grown(NOTICE_WIDTH))
    rect = box(canvas.stage.center, width + widgets.ICON_SIZE + GAP + 2 * widgets.PADDING, height + 3 * GAP)
    rect.top = canvas.bounds.top + GAP
    canvas.slab(rect, theme.TIP.lit(colour))
    room = inset(rect, widgets.PADDING, 1.5 * GAP)
    canvas.icon(icon, cut_left(room, widgets.ICON_SIZE, GAP).center, widgets.ICON_SIZE, colour)
    room.width = canvas.grown(NOTICE_WIDTH)
    canvas.paragraph(words, theme.SMALL, room)
