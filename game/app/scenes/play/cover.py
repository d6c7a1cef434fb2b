"""The hand-over cover: nothing secret is on screen until the next person says that they alone are looking."""

from collections.abc import Callable

from pygame import FRect

from game.app.scene import Scene, SceneStack
from game.app.scenes import chrome
from game.app.scenes.play.log import Line, wrapped
from game.engine.players import Player, Seat
from game.ui import theme, widgets
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.layout import GAP, box, cut_top, inset

CENTRE = (960, 570)
WIDTH = 940
AVATAR = 120
LINE_HEIGHTS = (32, 38)
TALLEST_RECAP = 416
BUTTON_WIDTH = 460
CALL = theme.HEADING.sized(60)
CALL_HEIGHT = 72
PLEA_HEIGHT = 36
HEADER_HEIGHT = 276
FRAME_ACTIONS = (Action.BACK, Action.MENU, Action.LOG, Action.RULES)


class HandOverCover(Scene):
    guarded = True
    legend = (("pad a", "Show my hand"), ("pad start", "Pause"))

    def __init__(
        self,
        stack: SceneStack,
        seat: Seat,
        player: Player,
        recap: list[Line],
        reveal: widgets.Press,
        draw_bar: Callable[[Canvas], None],
        frame_action: Callable[[Action], object],
    ) -> None:
        super().__init__(stack)
        self._seat = seat
        self.player = player
        self._recap = recap
        self._reveal = reveal
        self._draw_bar = draw_bar
        self._frame_action = frame_action

    @property
    def asked_seat(self) -> Seat | None:
        return self._seat

    def on_action(self, action: Action) -> None:
        if action in FRAME_ACTIONS:
            self._frame_action(action)
        else:
            super().on_action(action)

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_ground(canvas)
        width, pitch = canvas.grown(WIDTH), canvas.between(*LINE_HEIGHTS)
        most = int(TALLEST_RECAP // pitch)
        lines = wrapped(canvas, self._recap, width - 2 * widgets.PADDING)
        if len(lines) > most:
            latest = lines[-(most - 1) :]
            lines = [Line("The log has what came before this.", theme.NOTE), *latest]
        recap_height = widgets.HEADING_HEIGHT + len(lines) * pitch + 3 * GAP
        room = box(CENTRE, width, HEADER_HEIGHT + recap_height + 3 * GAP + theme.BUTTON_HEIGHT)
        self._draw_header(canvas, cut_top(room, HEADER_HEIGHT))
        recap = widgets.headed_panel(canvas, cut_top(room, recap_height, 3 * GAP), "Since you last looked")
        for line in lines:
            canvas.text(line.words, line.style, cut_top(recap, pitch))
        rect = inset(room, (width - BUTTON_WIDTH) / 2, 0)
        widgets.action(canvas, rect, "Show my hand", self._lift, "eye", primary=True)
        self._draw_bar(canvas)

    def _draw_header(self, canvas: Canvas, room: FRect) -> None:
        widgets.avatar(canvas, self.player, cut_top(room, AVATAR, GAP).center, AVATAR)
        canvas.text(f"Over to {self.player.name}", CALL, cut_top(room, CALL_HEIGHT), "centre")
        line = cut_top(room, canvas.grown(PLEA_HEIGHT))
        canvas.text("Everyone else, please look away.", theme.BODY.inked(theme.MUTED), line, "centre")

    def _lift(self) -> None:
        self.close()
        self._reveal()
