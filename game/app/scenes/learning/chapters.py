"""A title's tutorial: its chapters, and which of them are done."""

from functools import partial

from pygame import FRect

from game.app.app import App
from game.app.playing.guide import Course
from game.app.scenes.dialogs import Dialog
from game.app.scenes.learning.tutorial import open_chapter
from game.engine.data.packs import load_tutorial, teaches
from game.engine.record import Pack
from game.engine.title import Title
from game.ui import paint, theme, widgets
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import GAP, SPACE, columns, cut_bottom, cut_left, cut_top, inset

WIDTH = 1060
ROWS = (96, 108)
BADGE = 60
NOTE_HEIGHT = 40
NOTE = "Learn by playing, on the real table. A chapter takes about five minutes, and can be skipped."


class Chapters(Dialog):
    """With `instead`, it is an offer to a newcomer who was on the way to something else."""

    def __init__(
        self, app: App, title: Title, pack: Pack | None = None, instead: widgets.Press | None = None
    ) -> None:
        super().__init__(app.stack)
        self.app = app
        pack = pack if pack and teaches(pack) else None
        self._course = Course(title, load_tutorial(title, pack), pack)
        self._instead = instead

    def draw(self, canvas: Canvas) -> None:
        title, chapters = self._course.title, self._course.tutorial.chapters
        finished = self.app.settings.values.chapters_finished.get(title.id, [])
        due = next((index for index, chapter in enumerate(chapters) if chapter.id not in finished), 0)
        heading = f"New to {title.name}?" if self._instead else f"Learn {title.name}"
        row = canvas.between(*ROWS)
        height = NOTE_HEIGHT + len(chapters) * (row + GAP) + SPACE + theme.BUTTON_HEIGHT
        room = widgets.dialog(canvas, heading, WIDTH, height)
        canvas.text(NOTE, theme.SMALL, cut_top(room, NOTE_HEIGHT, GAP).move(0, -GAP / 2), "centre")
        left, right = columns(cut_bottom(room, theme.BUTTON_HEIGHT), 2, SPACE)
        for index, chapter in enumerate(chapters):
            self._draw_chapter(canvas, cut_top(room, row, GAP), index, done=chapter.id in finished)
        if self._instead:
            widgets.action(canvas, left, "I know the rules", self._decline)
        else:
            widgets.action(canvas, left, "Back", self.close)
        label = f"Go on to chapter {due + 1}" if due else "Start the tutorial"
        widgets.action(canvas, right, label, partial(self._open, due), "school", primary=True)

    def _draw_chapter(self, canvas: Canvas, row: FRect, index: int, *, done: bool) -> None:
        chapter = self._course.tutorial.chapters[index]
        target = Target(("chapter", index), row, partial(self._open, index))
        widgets.button(canvas, target, "", finish=theme.PANEL)
        inside = inset(row, SPACE, GAP)
        badge = cut_left(inside, BADGE, SPACE)
        rim = theme.CALM if done else theme.GOLD
        canvas.image(paint.coin(canvas.px(BADGE), theme.DUSK, rim), badge.center)
        if done:
            canvas.icon("check_bold", badge.center, BADGE / 2, theme.CALM)
        else:
            canvas.text(str(index + 1), theme.HEADING, badge, "centre")
        canvas.text(chapter.title, theme.HEADING, cut_top(inside, inside.height / 2))
        canvas.text(chapter.summary, theme.SMALL, inside)

    def _open(self, index: int) -> None:
        open_chapter(self.app, self._course, index)

    def _decline(self) -> None:
        self.close()
        if self._instead:
            self._instead()
