"""A chapter of a tutorial, on the real table. It ends in free play."""

from collections.abc import Hashable, Sequence
from typing import Any

from pygame import FRect

from game.app.app import App
from game.app.playing.guide import Course, Guide
from game.app.scenes.play.table import TableScene
from game.app.storage import save_folder
from game.engine.data.tutorial import Chapter
from game.engine.moves import Move
from game.engine.players import Seat
from game.ui.canvas import Canvas
from game.ui.coach import Card, CardButton, Coach, rects_of

NEXT, SKIP, PLAY_ON, NEXT_CHAPTER = "Next", "Skip the chapter", "Play on", "Next chapter"
READ_FIRST = "Not yet: press Next when you have read this."
PLAY_ON_FIRST = "To go on with this game, press Play on first."
PLAY_ON_TIP = "Finish this game unguided."
NOT_THAT = "Not that one: this lesson needs the move that the arrow shows."
CHAPTERS_WAIT = "The other chapters are under Tutorial, in the library."
LESSON_LEADS = "The lesson is showing the way."
NO_UNDO = "There is nothing to take back in a lesson."


def open_chapter(app: App, course: Course, index: int) -> None:
    TutorialScene(app, course, index).open()


class TutorialScene(TableScene):
    """While a lesson waits for its learner, so do the bots and the clock. Only free play is saved."""

    def __init__(self, app: App, course: Course, index: int) -> None:
        self.chapter: Chapter[Any] = course.tutorial.chapters[index]
        super().__init__(app, save_folder.admit(app.home, course.match_for(self.chapter)))
        self.guide: Guide | None = Guide(self.chapter)  # None in free play.
        self.presented = False  # The lesson's card is up.
        self._course = course
        self._index = index
        self._coach = Coach(self.table)
        self._warning = ""
        self._pointed: Hashable = None  # The target that the focus was last led to.
        self.sitting.kept = False

    def _begin(self) -> None:
        self.table.jump(self.sitting.view())

    @property
    def lead(self) -> Move | None:
        """The move that the arrow leads to. A task that takes any move has none."""
        if self.guide is None or not (self.presented and self.asking) or self.guide.is_open:
            return None
        return self.guide.lead(self.match.legal_moves())

    # What happens next.

    def pass_real_time(self, seconds: float) -> bool:
        held = self.guide is not None and not self.table.halted
        if held and not self._bots_play_on:
            return False
        return super().pass_real_time(seconds)

    @property
    def _bots_play_on(self) -> bool:
        guide = self.guide
        return bool(guide and guide.awaits_turn and not guide.script and self.sitting.bot_to_act)

    def _next_decision(self, seconds: float) -> bool:
        guide = self.guide
        if guide is None or self._bots_play_on:
            return super()._next_decision(seconds)
        if guide.script:
            if move := guide.scripted(self.match.legal_moves()):
                self._play([move], chosen=False)
            return True
        if guide.task:
            return self._set_task(guide, seconds)
        return not self.presented and self._present()

    def _set_task(self, guide: Guide, seconds: float) -> bool:
        """A task that cannot be done is passed over, so that nobody is ever stuck."""
        if guide.lead(self.match.legal_moves()) is None:
            self._advance()
            return True
        return super()._next_decision(seconds) if self.presented else self._present()

    def _forced_move(self, seat: Seat) -> Move | None:
        move = super()._forced_move(seat)
        if move is None or self.guide is None or self.guide.leaves_to_the_table(move):
            return move
        self.table.undone()
        return None

    def _present(self) -> bool:
        self.presented, self._warning = True, ""
        guide, seat = self.guide, self.sitting.person_to_act
        assert guide is not None
        if guide.lesson is None:
            self._note_finished()
        if not guide.task:
            if seat is not None:
                self._ask(seat)
            self._focus_on_the_card(guide)
        return True

    def _focus_on_the_card(self, guide: Guide) -> None:
        if guide.lesson:
            self.focus.reset(NEXT)
        else:
            self.focus.reset(NEXT_CHAPTER if self._has_next else PLAY_ON)

    def _ask(self, seat: Seat) -> None:
        super()._ask(seat)
        self._pointed = None
        if move := self.lead:
            self.table.bring_into_view(move)

    def _advance(self) -> None:
        assert self.guide is not None
        self.guide.advance()
        self.presented = self.asking = False

    def play_all(self, moves: Sequence[Move], warning: str = "") -> None:
        guide = self.guide
        if guide is None or guide.allows(moves):
            super().play_all(moves, warning)
            return
        self._warning = _objection(guide)
        self.app.speaker.play("refuse")
        self.table.undone()
        self._show_latest()
        self._pointed = None
        if not guide.task:
            self._focus_on_the_card(guide)

    def _play(self, moves: Sequence[Move], *, chosen: bool) -> None:
        super()._play(moves, chosen=chosen)
        self._warning = ""
        if self.guide and self.presented and self.guide.is_done_by(moves):
            self._advance()

    @property
    def _undo_refusal(self) -> str:
        return NO_UNDO if self.guide else super()._undo_refusal

    @property
    def _hint_refusal(self) -> str:
        return LESSON_LEADS if self.guide and not self.guide.is_open else super()._hint_refusal

    # Leaving the chapter.

    @property
    def _has_next(self) -> bool:
        return self._index + 1 < len(self._course.tutorial.chapters)

    def _note_finished(self) -> None:
        finished = self.app.settings.values.chapters_finished.setdefault(self.match.title.id, [])
        if self.chapter.id not in finished:
            finished.append(self.chapter.id)
            self.app.settings.save()

    def _go_on(self) -> None:
        if self._has_next:
            open_chapter(self.app, self._course, self._index + 1)
        else:
            self._play_freely()

    def _play_freely(self) -> None:
        self.guide, self.asking = None, False
        self.sitting.kept = True
        self.sitting.save()
        self.focus.reset()
        if self._has_next:
            self.app.overlays.notify(CHAPTERS_WAIT)

    # Drawing.

    def _draw_coach(self, canvas: Canvas) -> None:
        guide = self.guide
        if guide is None or self.hint or not self.presented or self.playback.holding:
            super()._draw_coach(canvas)
            return
        names = guide.lesson.light if guide.lesson else ()
        lit = [rect for name in names for rect in self.locate(canvas, name)]
        route = self.table.route(move) if (move := self.lead) else []
        self._coach.draw(canvas, self._card(guide), lit, rects_of(canvas, route))
        if route and route[0] != self._pointed and canvas.focus:
            self._pointed = route[0]
            self.focus.reset(route[0])
            canvas.unfinished = True

    def locate(self, canvas: Canvas, name: str) -> list[FRect]:
        """A landmark of the table, or a button of the top bar."""
        return self.table.landmark(canvas, name) or rects_of(canvas, [name])

    def _card(self, guide: Guide) -> Card:
        if guide.lesson is None:
            return self._closing_card()
        buttons = [CardButton(SKIP, self._go_on, quiet=True)]
        if not guide.task:
            buttons.append(CardButton(NEXT, self._advance, primary=True))
        return Card(
            icon="gesture_tap" if guide.task else "school",
            heading=self.chapter.title,
            corner=f"{guide.index + 1} of {len(self.chapter.lessons)}",
            words=guide.lesson.say,
            warning=self._warning,
            buttons=buttons,
        )

    def _closing_card(self) -> Card:
        buttons = [CardButton(PLAY_ON, self._play_freely, primary=not self._has_next, tip=PLAY_ON_TIP)]
        if self._has_next:
            buttons.append(CardButton(NEXT_CHAPTER, self._go_on, primary=True))
        return Card(
            icon="check_decagram",
            heading=self.chapter.title,
            words=self.chapter.closing,
            warning=self._warning,
            buttons=buttons,
        )


def _objection(guide: Guide) -> str:
    """To a move that the lesson does not allow."""
    if guide.task:
        return NOT_THAT
    return READ_FIRST if guide.lesson else PLAY_ON_FIRST
