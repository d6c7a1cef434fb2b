"""Seat people and bots, and choose a title's options."""

from functools import partial
from typing import Any

from pygame import FRect

from game.app.app import App
from game.app.scenes import chrome
from game.app.scenes.learning.chapters import Chapters
from game.app.scenes.naming import NameDialog
from game.app.scenes.new_game.chosen import ChosenOptions
from game.app.scenes.new_game.options import OptionsPanel
from game.app.scenes.new_game.packs import PackChooser, draw_pack_button
from game.app.scenes.new_game.roster import Roster
from game.app.scenes.new_game.seating import SLOT_WIDTH, Seating, draw_kinds
from game.app.scenes.new_game.who import WhoIsPlaying
from game.app.scenes.play.table import start_game
from game.app.storage import packs
from game.app.storage.profiles import Profiles
from game.app.storage.settings import Lineup
from game.engine.players import HUMAN, Player, Seat, usual_name
from game.engine.record import Start
from game.engine.title import Title
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import GAP, SPACE, box, cut_bottom, cut_left, cut_right, cut_top, inset

ROOM = box((960, 566), 1800, 900)
LARGE_ROOM = FRect(16, 80, 1888, 940)  # For the largest text.
SIDE_WIDTH = 660
ROW = 64
BACK_WIDTH = 300
NAME_WIDTHS = (300, 400)
TUTORIAL_WIDTHS = (210, 230)
SEAT_OPTION_ROW = 52
NOTE_HEIGHT = 36
SMALLEST_COVER = 330  # With less height to spare under the options, the cover is left out.
GUEST_NOTE = "Guest"


class Setup(Seating):
    def __init__(self, app: App, title: Title) -> None:
        super().__init__(app)
        self.title = title
        profiles = Profiles(app.home, app.overlays.notify)
        last = app.settings.values.lineups.get(title.id)
        if last is None or len(last.players) not in title.players:
            last = Lineup([Player(HUMAN, usual_name(HUMAN, 0), 0)], {})
            count = title.usual_players
        else:
            count = len(last.players)
        self._roster = Roster(profiles, last.players, count)
        self._use(self._recall_pack(last.pack), last.options)

    # The pack.

    @property
    def _counts(self) -> tuple[int, ...]:
        return self.title.counts(self._offer.pack)

    def _recall_pack(self, key: str) -> packs.Offer:
        """The standard game stands in for a pack that is broken or gone."""
        offer = packs.recall(self.app.home, self.title, key)
        if offer and offer.problem:
            self.app.overlays.notify(f"{offer.name} cannot be played. {offer.problem}")
        return offer if offer and not offer.problem else packs.standard(self.title)

    def _use(self, offer: packs.Offer, options: dict[str, Any]) -> None:
        """A pack may narrow the player counts, and bring its own values for the options."""
        self._offer = offer
        if self._roster.count not in self._counts:
            self._roster.set_count(self.title.usual_count(offer.pack))
        self.options = ChosenOptions(self.title.offers_with(offer.content), options, self._roster)
        self._panel = OptionsPanel(self.stack, self.title, offer.content, self.options)

    # Presses.

    def make_room(self) -> Seat | None:
        """A newcomer takes a bot's place, or else a new one."""
        roster = self._roster
        seat = next((seat for seat, player in enumerate(roster.seated) if not player.is_person), None)
        if seat is None:
            if roster.count + 1 not in self._counts:
                return None
            seat = roster.count
            roster.set_count(seat + 1)
        roster.set_kind(seat, HUMAN)
        return seat

    def _teach(self) -> None:
        self.stack.push(Chapters(self.app, self.title, self._offer.pack))

    def _ask_pack(self) -> None:
        use = partial(self._use, options=self.options.values)
        self.stack.push(PackChooser(self.app, self.title, self._offer.key, use))

    def _ask_who(self, seat: Seat) -> None:
        roster = self._roster
        WhoIsPlaying(self.stack, roster.profiles, roster.seated, seat, partial(roster.give, seat)).open()

    def _ask_bots_name(self, seat: Seat) -> None:
        roster = self._roster
        self.stack.push(NameDialog(self.stack, roster.seated[seat].name, partial(roster.rename, seat)))

    def _start(self) -> None:
        if self._offer.pack:  # Its owner may have edited it since it was chosen.
            self._use(self._recall_pack(self._offer.key), self.options.values)
            if self._offer.pack is None:
                return
        players, offer = self._roster.seated, self._offer
        self.app.settings.values.lineups[self.title.id] = Lineup(players, self.options.values, offer.key)
        self.app.settings.save()
        start = Start.new(None, self.options.values, tuple(players), offer.pack)
        start_game(self.app, self.title, offer.content, start)

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        self.couch.seat(self._roster.seated)
        chrome.draw_ground(canvas)
        room = FRect(*map(canvas.between, ROOM, LARGE_ROOM))
        footer = cut_bottom(room, theme.BUTTON_HEIGHT + GAP, SPACE)
        side = cut_right(room, SIDE_WIDTH, SPACE)
        self._draw_seats(canvas, widgets.headed_panel(canvas, room, "Players"))
        self._draw_options(canvas, widgets.headed_panel(canvas, side, "Options"))
        widgets.action(canvas, cut_right(footer, SIDE_WIDTH), "Start game", self._start, "play", primary=True)
        widgets.action(canvas, cut_left(footer, BACK_WIDTH), "Back", self.close, "arrow_left")
        self._draw_pack(canvas, inset(footer, SPACE, 0))
        chrome.draw_bar(canvas, self.title.name, "New game", [])

    def _draw_pack(self, canvas: Canvas, row: FRect) -> None:
        if self._offer.teaches:
            rect = cut_right(row, canvas.between(*TUTORIAL_WIDTHS), GAP)
            widgets.action(canvas, rect, "Tutorial", self._teach, "school")
        draw_pack_button(canvas, row, self._offer, self._ask_pack)

    def _draw_seats(self, canvas: Canvas, room: FRect) -> None:
        room, roster = inset(room, GAP / 2), self._roster
        self._draw_count(canvas, room)
        for seat in range(roster.count):
            self._draw_seat(canvas, cut_top(room, ROW, GAP / 2), seat)
            if option := self.options.seat_option:
                row = cut_top(room, SEAT_OPTION_ROW)
                cut_left(row, ROW + GAP)
                self._panel.draw_for_seat(canvas, row, seat, option)
            cut_top(room, GAP)
        if roster.count + 1 in self._counts:
            add = Target("add", cut_top(room, ROW), partial(roster.set_count, roster.count + 1))
            widgets.button(canvas, add, "Add a player", "plus", theme.WELL)
        if self.couch.pads or self.couch.claims or len(self.couch.people) > 1:
            self._draw_pad_advice(canvas, room)

    def _draw_count(self, canvas: Canvas, room: FRect) -> None:
        roster, counts = self._roster, {count: str(count) for count in self._counts}
        widgets.segments(canvas, "count", cut_top(room, ROW, GAP), counts, roster.count, roster.set_count)
        note = self.title.count_notes.get(roster.count, "")
        _draw_note(canvas, note, theme.MUTED, cut_top(room, _height_of(canvas, note, room), GAP))
        canvas.rule(room.left, room.right, cut_top(room, 0, SPACE).top, theme.PANEL.edge)

    def _draw_pad_advice(self, canvas: Canvas, room: FRect) -> None:
        ink = theme.GOLD if self.couch.free_pads else theme.MUTED
        if self.couch.unplugged:
            ink = theme.EMBER
        advice = self.pad_advice()
        _draw_note(canvas, advice, ink, cut_bottom(room, _height_of(canvas, advice, room)))

    def _draw_seat(self, canvas: Canvas, row: FRect, seat: Seat) -> None:
        roster = self._roster
        player = roster.seated[seat]
        badge = cut_left(row, ROW, GAP)
        tip = f"{list(theme.SEAT_COLOURS)[player.colour]}. Press for another colour."
        widgets.button(canvas, Target(("colour", seat), badge, partial(roster.next_colour, seat), tip), "")
        widgets.avatar(canvas, player, badge.center, ROW - GAP)
        self._draw_name(canvas, cut_left(row, canvas.between(*NAME_WIDTHS), GAP), seat)
        slot = cut_right(row, SLOT_WIDTH, GAP)
        draw_kinds(canvas, row, seat, player, roster.set_kind)
        self.draw_pad_slot(canvas, slot, seat)

    def _draw_name(self, canvas: Canvas, rect: FRect, seat: Seat) -> None:
        player = self._roster.seated[seat]
        if player.is_person:
            ask, tip, icon = self._ask_who, "Choose who is playing", "account_edit"
        else:
            ask, tip, icon = self._ask_bots_name, "Rename", "pencil"
        widgets.button(canvas, Target(("name", seat), rect, partial(ask, seat), tip), "", finish=theme.WELL)
        inside = inset(rect, 1.5 * GAP, 0)
        canvas.icon(icon, cut_right(inside, SPACE, GAP / 2).center, SPACE, theme.MUTED)
        is_guest = player.is_person and not player.profile
        if not canvas.enlarged:
            widgets.captioned(canvas, inside, player.name, theme.LABEL, GUEST_NOTE if is_guest else "")
            return
        cut_left(inside, canvas.text(player.name, theme.LABEL, inside), GAP)
        if is_guest and canvas.measure(GUEST_NOTE, theme.NOTE)[0] <= inside.width:
            canvas.text(GUEST_NOTE, theme.NOTE, inside)

    def _draw_options(self, canvas: Canvas, room: FRect) -> None:
        room = inset(room, GAP / 2)
        self._panel.draw(canvas, room)
        if room.height > SMALLEST_COVER:
            height = room.height - 2 * GAP
            chrome.draw_cover(canvas, self.title, box(room.center, height * chrome.COVER_SHAPE, height))


def _height_of(canvas: Canvas, note: str, room: FRect) -> float:
    """A note is one line, unless its text is large."""
    return canvas.measure(note, theme.SMALL, room.width)[1] if canvas.enlarged else NOTE_HEIGHT


def _draw_note(canvas: Canvas, note: str, ink: theme.Colour, rect: FRect) -> None:
    draw = canvas.paragraph if canvas.enlarged else canvas.text
    draw(note, theme.SMALL.inked(ink), rect)
