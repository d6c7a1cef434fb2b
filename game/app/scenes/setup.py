"""Seat people and bots, and choose a title's options."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.app.app import App
from game.app.scene import Scene
from game.app.scenes import chrome
from game.app.scenes.naming import NameDialog
from game.app.scenes.options import OptionsPanel
from game.app.scenes.table import start_game
from game.app.settings import Lineup
from game.engine.data.packs import load_content
from game.engine.players import COLOUR_COUNT, HUMAN, USUAL_LEVEL, Player, Seat, usual_name, with_kind
from game.engine.record import Start
from game.engine.title import Title
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import GAP, box, cut_bottom, cut_left, cut_right, cut_top, inset

ROOM = box((960, 566), 1800, 900)
SIDE_WIDTH = 660
ROW = 64
NAME_WIDTH = 330
SEAT_OPTION_ROW = 52
KINDS = {HUMAN: "Person", "easy": "Easy", "normal": "Normal", "hard": "Hard"}
KIND_TIPS = {
    HUMAN: "Someone at this screen.",
    "easy": "A bot that plays like a fair beginner.",
    "normal": "A bot with good habits.",
    "hard": "A bot that thinks ahead. It sees only what a person in its seat would.",
}


class Setup(Scene):
    def __init__(self, app: App, title: Title) -> None:
        super().__init__(app.stack)
        self.app = app
        self.title = title
        self._content = load_content(title, None)
        last = app.settings.values.lineups.get(title.id)
        if last is None or len(last.players) not in title.players:
            last = Lineup([Player(HUMAN, usual_name(HUMAN, 0), 0)], {})
            self.count = title.usual_players
        else:
            self.count = len(last.players)
        self.players = list(last.players)  # Seats beyond `count` are kept, in case it goes up again.
        self.options = OptionsPanel(self.stack, title, self._content, last.options)
        self._set_count(self.count)

    def draw(self, canvas: Canvas) -> None:
        self.options.seat(self.players[: self.count])
        chrome.draw_ground(canvas)
        room = ROOM.copy()
        footer = cut_bottom(room, theme.BUTTON_HEIGHT + GAP, 2 * GAP)
        side = cut_right(room, SIDE_WIDTH, 2 * GAP)
        self._draw_seats(canvas, widgets.headed_panel(canvas, room, "Players"))
        self._draw_options(canvas, widgets.headed_panel(canvas, side, "Options"))
        widgets.action(canvas, cut_right(footer, SIDE_WIDTH), "Start game", self._start, "play", primary=True)
        widgets.action(canvas, cut_left(footer, NAME_WIDTH), "Back", self.close, "arrow_left")
        chrome.draw_bar(canvas, self.title.name, "New game", [])

    def _draw_seats(self, canvas: Canvas, room: FRect) -> None:
        room = inset(room, GAP / 2)
        counts = {count: str(count) for count in self.title.players}
        widgets.segments(canvas, "count", cut_top(room, ROW, GAP), counts, self.count, self._set_count)
        note = self.title.count_notes.get(self.count, "")
        canvas.text(note, theme.SMALL.inked(theme.MUTED), cut_top(room, 3 * GAP, GAP))
        canvas.rule(room.left, room.right, cut_top(room, 0, 2 * GAP).top, theme.PANEL.edge)
        for seat in range(self.count):
            self._draw_seat(canvas, cut_top(room, ROW, GAP / 2), seat)
            if option := self.options.seat_option:
                row = cut_top(room, SEAT_OPTION_ROW)
                cut_left(row, ROW + GAP)
                self.options.draw_for_seat(canvas, row, seat, option)
            cut_top(room, GAP)
        if self.count + 1 in self.title.players:
            row = cut_top(room, ROW)
            add = Target("add", row, partial(self._set_count, self.count + 1))
            widgets.button(canvas, add, "Add a player", "plus", theme.WELL)
        if sum(player.is_person for player in self.players[: self.count]) > 1:
            words = "People share this screen, and take turns with any mouse, keyboard or gamepad."
            canvas.text(words, theme.SMALL.inked(theme.MUTED), cut_bottom(room, 3 * GAP))

    def _draw_seat(self, canvas: Canvas, row: FRect, seat: Seat) -> None:
        player = self.players[seat]
        colour = list(theme.SEAT_COLOURS)[player.colour]
        badge = cut_left(row, ROW, GAP)
        tip = f"{colour}. Press for another colour."
        widgets.button(canvas, Target(("colour", seat), badge, partial(self._next_colour, seat), tip), "")
        widgets.avatar(canvas, player, badge.center, ROW - GAP)
        name = Target(
            ("name", seat), cut_left(row, NAME_WIDTH, 2 * GAP), partial(self._rename, seat), "Rename"
        )
        widgets.button(canvas, name, "", finish=theme.WELL)
        inside = inset(name.rect, 1.5 * GAP, 0)
        canvas.icon("pencil", cut_right(inside, 2 * GAP, GAP / 2).center, 2 * GAP, theme.MUTED)
        canvas.text(player.name, theme.LABEL, inside)
        widgets.segments(
            canvas, ("kind", seat), row, KINDS, player.kind, partial(self._seat, seat), KIND_TIPS
        )

    def _draw_options(self, canvas: Canvas, room: FRect) -> None:
        room = inset(room, GAP / 2)
        self.options.draw(canvas, room)
        if room.height > SIDE_WIDTH / 2:
            cover = inset(room, 0, GAP)
            chrome.draw_cover(
                canvas, self.title, box(cover.center, cover.height * chrome.COVER_SHAPE, cover.height)
            )

    def _set_count(self, count: int) -> None:
        self.count = count
        while len(self.players) < count:
            seat = len(self.players)
            self.players.append(Player(USUAL_LEVEL, usual_name(USUAL_LEVEL, seat), self._free_colour(0)))

    def _free_colour(self, start: int) -> int:
        taken = {player.colour for player in self.players}
        colours = ((start + step) % COLOUR_COUNT for step in range(COLOUR_COUNT))
        return next(colour for colour in colours if colour not in taken)

    def _next_colour(self, seat: Seat) -> None:
        self.players[seat] = replace(self.players[seat], colour=self._free_colour(self.players[seat].colour))

    def _seat(self, seat: Seat, kind: str) -> None:
        self.players[seat] = with_kind(self.players[seat], kind, seat)

    def _rename(self, seat: Seat) -> None:
        def accept(name: str) -> None:
            player = self.players[seat]
            self.players[seat] = replace(player, name=name or usual_name(player.kind, seat))

        self.stack.push(NameDialog(self.stack, self.players[seat].name, accept))

    def _start(self) -> None:
        players = self.players[: self.count]
        self.app.settings.values.lineups[self.title.id] = Lineup(players, self.options.values)
        self.app.settings.save()
        start_game(self.app, self.title, self._content, Start.new(None, self.options.values, tuple(players)))
