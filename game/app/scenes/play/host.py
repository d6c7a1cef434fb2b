"""What every scene that shows a table offers it, whether the game is being played or replayed."""

from collections.abc import Hashable, Sequence
from typing import Any

from game.app.app import App
from game.app.playing.playback import Playback
from game.app.scene import Scene
from game.app.scenes.chrome import BarButton
from game.app.scenes.learning.gallery import Gallery
from game.app.scenes.learning.rules import RulesScene
from game.app.scenes.play.log import LogDialog, worded
from game.engine.events import Log
from game.engine.match import Match
from game.engine.moves import Move
from game.engine.players import Player, Seat
from game.ui.actions import Action
from game.ui.table import P, Table, table_of


class TableHost(Scene):
    """It is the `Host` of `game.ui.table`. A subclass makes the table, and decides what a move does."""

    heavy = True
    table: Table[Any]

    def __init__(self, app: App, match: Match, *, attended: bool) -> None:
        super().__init__(app.stack)
        self.app = app
        self.match = match
        self.playback = Playback(attended=attended)
        self.asking = False
        self._shelves = table_of(match.title).shelves(match.content)

    @property
    def players(self) -> tuple[Player, ...]:
        return self.match.players

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.match.players]

    @property
    def presser(self) -> Seat | None:
        return self.stack.presser.seat

    def play(self, move: Move, warning: str = "") -> None:
        self.play_all([move], warning)

    def play_all(self, moves: Sequence[Move], warning: str = "") -> None:
        raise NotImplementedError

    def refusal(self, move: Move) -> str:
        return self.match.refusal(move) or ""

    def peek(self, seat: Seat) -> Any:
        return self.match.view(seat if self.players[seat].is_person else None)

    def log(self) -> Log:
        return self.match.log()

    def advise(self, advice: Sequence[Any]) -> None:
        """Only a live game has bots to hear it."""

    def sound(self, name: str) -> None:
        if not self.playback.skipping:
            self.app.speaker.play(name)

    def skip(self) -> None:
        self.playback.skip()
        self.table.motion.snap()
        self.table.layers.forget()
        self.stack.note_press()

    def refocus(self, key: Hashable = None) -> None:
        self.focus.reset(key)

    def recentre_pointer(self) -> None:
        self.app.window.recentre_pointer()
        self.focus.pointer = None
        self.focus.reset()

    def preference(self, name: str, default: P) -> P:
        kept = self.app.settings.values.tables.get(self.match.title.id, {}).get(name)
        return kept if isinstance(kept, type(default)) else default

    def prefer(self, name: str, value: bool | int | str) -> None:
        self.app.settings.values.tables.setdefault(self.match.title.id, {})[name] = value
        self.app.settings.save()

    def update(self, seconds: float) -> bool:
        seconds *= self.app.speed * self.table.pace
        moved = self.table.motion.advance(seconds)
        changed = self.playback.advance(seconds) | self._move_on(seconds)
        if changed:
            self.table.layers.forget()
        return moved or changed

    def rest(self) -> None:
        self.table.paint_ahead(self.app.canvas)

    def _move_on(self, seconds: float) -> bool:
        """True if the game or the screen has moved on."""
        raise NotImplementedError

    def touched(self) -> None:
        self.table.layers.forget()

    # What can be looked up at any time.

    @property
    def _reader(self) -> Seat | None:
        """Whose log is shown."""
        raise NotImplementedError

    def _references(self) -> list[BarButton]:
        buttons = [
            BarButton("text_long", "Log", self._open_log, Action.LOG),
            BarButton("book_open_page_variant", "Rules", self._open_rules, Action.RULES),
        ]
        if self._shelves:
            buttons.append(BarButton("cards", "Card gallery", self._open_gallery))
        return buttons

    def _open_log(self) -> None:
        self.stack.push(LogDialog(self.stack, worded(self.match, self.match.log(self._reader))))

    def _open_rules(self) -> None:
        self.stack.push(RulesScene(self.stack, self.match.title, self.match.content, self.match.start.pack))

    def _open_gallery(self) -> None:
        self.stack.push(Gallery(self.stack, self.match.title, self._shelves))
