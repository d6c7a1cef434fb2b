"""Who won, why, and how each score was made up."""

from game.app.scene import SceneStack
from game.app.scenes.dialogs import Dialog
from game.engine.wording import listed
from game.ui import paint, theme, widgets
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.layout import GAP, SPACE, box, columns, cut_bottom, cut_left, cut_top
from game.ui.scores import ScoreSheet

WIDTH = 1360
CREST = 116
CREST_RISE = 152  # From the top of the dialog's room.
CREST_LIGHT = (520, 190)
MOST_NAMED_WINNERS = 2


class Results(Dialog):
    guarded = True

    def __init__(
        self,
        stack: SceneStack,
        sheet: ScoreSheet,
        headline: str,
        reason: str,
        rematch: widgets.Press,
        open_log: widgets.Press,
    ) -> None:
        super().__init__(stack)
        self.sheet = sheet
        self._headline = headline or self._name_winners()
        self._reason = reason
        self._rematch = rematch
        self._open_log = open_log

    def back(self) -> None:
        self.stack.unwind()

    def on_action(self, action: Action) -> None:
        if action is Action.LOG:
            self._open_log()
        else:
            super().on_action(action)

    def draw(self, canvas: Canvas) -> None:
        reason_height = canvas.measure(self._reason, theme.BODY, WIDTH - 2 * widgets.DIALOG_PADDING)[1]
        height = reason_height + GAP + self.sheet.height + SPACE + theme.BUTTON_HEIGHT
        finish = theme.DIALOG.lit(theme.GOLD) if self.sheet.winners else theme.DIALOG
        room = widgets.dialog(canvas, self._headline, WIDTH, height, finish)
        self._draw_crest(canvas, room.top - CREST_RISE)
        canvas.paragraph(self._reason, theme.BODY, cut_top(room, reason_height, GAP), "centre")
        self.sheet.draw(canvas, room)
        library, log, rematch = columns(cut_bottom(room, theme.BUTTON_HEIGHT), 3, SPACE)
        widgets.action(canvas, library, "Back to the library", self.back, "bookshelf")
        widgets.action(canvas, log, "Read the log", self._open_log, "text_long")
        widgets.action(canvas, rematch, "Rematch", self._rematch, "replay", primary=True)

    def _draw_crest(self, canvas: Canvas, y: float) -> None:
        """The winners' badges, in a pool of light on the dialog's top edge."""
        winners = self.sheet.winners
        if winners:
            canvas.image(
                paint.light(canvas.px_size(*CREST_LIGHT), theme.GOLD), (canvas.stage.centerx, y), 0.6
            )
        row = box((canvas.stage.centerx, y), len(winners) * CREST, CREST)
        for seat in winners:
            widgets.avatar(canvas, self.sheet.players[seat], cut_left(row, CREST).center, CREST - GAP)

    def _name_winners(self) -> str:
        names = [self.sheet.players[seat].name for seat in self.sheet.winners]
        if len(names) > MOST_NAMED_WINNERS:
            return f"{len(names)} players share the win"
        if not names:
            return "Nobody wins"
        if len(names) > 1:
            return f"{listed(names)} share the win"
        margin = self.sheet.margin(self.sheet.winners[0])
        return f"{names[0]} wins by {margin}" if margin else f"{names[0]} wins"
