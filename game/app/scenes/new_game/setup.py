"""Seat people and bots, and choose a title's options."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.app.app import App
from game.app.scenes import chrome
from game.app.scenes.learning.chapters import Chapters
from game.app.scenes.naming import NameDialog
from game.app.scenes.new_game.options import OptionsPanel
from game.app.scenes.new_game.packs import PackChooser, draw_pack_button
from game.app.scenes.new_game.seating import KIND_TIPS, KINDS, SLOT_WIDTH, Seating
from game.app.scenes.new_game.who import GUEST, WhoIsPlaying
from game.app.scenes.play.table import start_game
from game.app.storage import packs
from game.app.storage.profiles import Profiles
from game.app.storage.settings import Lineup
from game.engine.players import COLOUR_COUNT, HUMAN, USUAL_LEVEL, Player, Seat, usual_name, with_kind
from game.engine.record import Start
from game.engine.title import Title
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import GAP, box, cut_bottom, cut_left, cut_right, cut_top, inset

ROOM = box((960, 566), 1800, 900)
LARGE_ROOM = FRect(16, 80, 1888, 940)  # For the largest text.
SIDE_WIDTH = 660
ROW = 64
NAME_WIDTH = 300
LARGE_NAME_WIDTH = 400
TUTORIAL_WIDTHS = (210, 230)
SEAT_OPTION_ROW = 52
NOTE_HEIGHT = 36
GUEST_NOTE = "Guest"


class Setup(Seating):
    def __init__(self, app: App, title: Title) -> None:
        super().__init__(app)
        self.title = title
        self._profiles = Profiles(app.home, app.overlays.notify)
        last = app.settings.values.lineups.get(title.id)
        if last is None or len(last.players) not in title.players:
            last = Lineup([Player(HUMAN, usual_name(HUMAN, 0), 0)], {})
            self.count = title.usual_players
        else:
            self.count = len(last.players)
        # Seats beyond `count` are kept, in case it goes up again.
        self.players = [self._up_to_date(player) for player in last.players]
        self._use(self._last_pack(last.pack), last.options)

    @property
    def counts(self) -> tuple[int, ...]:
        return self.title.counts(self._offer.pack)

    def _last_pack(self, key: str) -> packs.Offer:
        offer = packs.recall(self.app.home, self.title, key)
        if offer and offer.problem:
            self.app.overlays.notify(f"{offer.name} cannot be played. {offer.problem}")
        return offer if offer and not offer.problem else packs.standard(self.title)

    def _use(self, offer: packs.Offer, options: dict[str, Any]) -> None:
        """A pack may narrow the player counts, and bring its own values for the options."""
        self._offer = offer
        self.options = OptionsPanel(self.stack, self.title, offer.content, options)
        self._set_count(self.count if self.count in self.counts else self.title.usual_count(offer.pack))
        self.options.seat(self.players[: self.count])

    def _teach(self) -> None:
        self.stack.push(Chapters(self.app, self.title, self._offer.pack))

    def _ask_pack(self) -> None:
        use = partial(self._use, options=self.options.values)
        self.stack.push(PackChooser(self.app, self.title, self._offer.key, use))

    def _up_to_date(self, player: Player) -> Player:
        """A profile may have been renamed or deleted since the last game."""
        name = self._profiles.names.get(player.profile)
        return replace(player, name=name) if name else replace(player, profile=GUEST)

    def draw(self, canvas: Canvas) -> None:
        self.options.seat(self.players[: self.count])
        self.couch.seat(self.players[: self.count])
        chrome.draw_ground(canvas)
        room = FRect(*map(canvas.between, ROOM, LARGE_ROOM))
        footer = cut_bottom(room, theme.BUTTON_HEIGHT + GAP, 2 * GAP)
        side = cut_right(room, SIDE_WIDTH, 2 * GAP)
        self._draw_seats(canvas, widgets.headed_panel(canvas, room, "Players"))
        self._draw_options(canvas, widgets.headed_panel(canvas, side, "Options"))
        widgets.action(canvas, cut_right(footer, SIDE_WIDTH), "Start game", self._start, "play", primary=True)
        widgets.action(canvas, cut_left(footer, NAME_WIDTH), "Back", self.close, "arrow_left")
        self._draw_pack(canvas, inset(footer, 2 * GAP, 0))
        chrome.draw_bar(canvas, self.title.name, "New game", [])

    def _draw_pack(self, canvas: Canvas, row: FRect) -> None:
        if self._offer.teaches:
            widgets.action(
                canvas,
                cut_right(row, canvas.between(*TUTORIAL_WIDTHS), GAP),
                "Tutorial",
                self._teach,
                "school",
            )
        draw_pack_button(canvas, row, self._offer, self._ask_pack)

    def _draw_seats(self, canvas: Canvas, room: FRect) -> None:
        room = inset(room, GAP / 2)
        counts = {count: str(count) for count in self.counts}
        widgets.segments(canvas, "count", cut_top(room, ROW, GAP), counts, self.count, self._set_count)
        note = self.title.count_notes.get(self.count, "")
        _write(canvas, note, theme.MUTED, cut_top(room, _height_of(canvas, note, room), GAP))
        canvas.rule(room.left, room.right, cut_top(room, 0, 2 * GAP).top, theme.PANEL.edge)
        for seat in range(self.count):
            self._draw_seat(canvas, cut_top(room, ROW, GAP / 2), seat)
            if option := self.options.seat_option:
                row = cut_top(room, SEAT_OPTION_ROW)
                cut_left(row, ROW + GAP)
                self.options.draw_for_seat(canvas, row, seat, option)
            cut_top(room, GAP)
        if self.count + 1 in self.counts:
            row = cut_top(room, ROW)
            add = Target("add", row, partial(self._set_count, self.count + 1))
            widgets.button(canvas, add, "Add a player", "plus", theme.WELL)
        if self.couch.pads or self.couch.claims or len(self.couch.people) > 1:
            ink = theme.EMBER if self.couch.unplugged else theme.GOLD if self.couch.free_pads else theme.MUTED
            advice = self.pad_advice()
            _write(canvas, advice, ink, cut_bottom(room, _height_of(canvas, advice, room)))

    def _draw_seat(self, canvas: Canvas, row: FRect, seat: Seat) -> None:
        player = self.players[seat]
        colour = list(theme.SEAT_COLOURS)[player.colour]
        badge = cut_left(row, ROW, GAP)
        tip = f"{colour}. Press for another colour."
        widgets.button(canvas, Target(("colour", seat), badge, partial(self._next_colour, seat), tip), "")
        widgets.avatar(canvas, player, badge.center, ROW - GAP)
        self._draw_name(canvas, cut_left(row, canvas.between(NAME_WIDTH, LARGE_NAME_WIDTH), GAP), seat)
        slot = cut_right(row, SLOT_WIDTH, GAP)
        widgets.segments(
            canvas, ("kind", seat), row, KINDS, player.kind, partial(self._seat, seat), KIND_TIPS
        )
        self.draw_pad_slot(canvas, slot, seat)

    def _draw_name(self, canvas: Canvas, rect: FRect, seat: Seat) -> None:
        player = self.players[seat]
        if player.is_person:
            target = Target(("name", seat), rect, partial(self._ask_who, seat), "Choose who is playing")
        else:
            target = Target(("name", seat), rect, partial(self._rename_bot, seat), "Rename")
        widgets.button(canvas, target, "", finish=theme.WELL)
        inside = inset(rect, 1.5 * GAP, 0)
        icon = "account_edit" if player.is_person else "pencil"
        canvas.icon(icon, cut_right(inside, 2 * GAP, GAP / 2).center, 2 * GAP, theme.MUTED)
        is_guest = player.is_person and not player.profile
        if not canvas.enlarged:
            widgets.captioned(canvas, inside, player.name, theme.LABEL, GUEST_NOTE if is_guest else "")
            return
        cut_left(inside, canvas.text(player.name, theme.LABEL, inside), GAP)
        if is_guest and canvas.measure(GUEST_NOTE, theme.NOTE)[0] <= inside.width:
            canvas.text(GUEST_NOTE, theme.NOTE, inside)

    def _draw_options(self, canvas: Canvas, room: FRect) -> None:
        room = inset(room, GAP / 2)
        self.options.draw(canvas, room)
        if room.height > SIDE_WIDTH / 2:
            cover = inset(room, 0, GAP)
            chrome.draw_cover(
                canvas, self.title, box(cover.center, cover.height * chrome.COVER_SHAPE, cover.height)
            )

    def make_room(self) -> Seat | None:
        """A newcomer takes a bot's place, or else a new one."""
        bots = [seat for seat in range(self.count) if not self.players[seat].is_person]
        if not bots and self.count + 1 not in self.counts:
            return None
        seat = bots[0] if bots else self.count
        self._set_count(max(self.count, seat + 1))
        self._seat(seat, HUMAN)
        return seat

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
        if kind != HUMAN and self.players[seat].profile:
            self._give(seat, GUEST)
        self.players[seat] = with_kind(self.players[seat], kind, seat)

    def _ask_who(self, seat: Seat) -> None:
        players = self.players[: self.count]
        WhoIsPlaying(self.stack, self._profiles, players, seat, partial(self._give, seat)).open()

    def _give(self, seat: Seat, profile: str) -> None:
        """A seat beyond the count may still hold the profile, and loses it."""
        for other, player in enumerate(self.players):
            if other == seat or (profile and player.profile == profile):
                self.players[other] = Player(player.kind, usual_name(player.kind, other), player.colour)
        if profile:
            self.players[seat] = replace(
                self.players[seat], name=self._profiles.names[profile], profile=profile
            )

    def _rename_bot(self, seat: Seat) -> None:
        def accept(name: str) -> None:
            player = self.players[seat]
            self.players[seat] = replace(player, name=name or usual_name(player.kind, seat))

        self.stack.push(NameDialog(self.stack, self.players[seat].name, accept))

    def _start(self) -> None:
        if self._offer.pack:  # Its owner may have edited it since it was chosen.
            self._use(self._last_pack(self._offer.key), self.options.values)
            if self._offer.pack is None:
                return
        players = self.players[: self.count]
        self.app.settings.values.lineups[self.title.id] = Lineup(
            players, self.options.values, self._offer.key
        )
        self.app.settings.save()
        start = Start.new(None, self.options.values, tuple(players), self._offer.pack)
        start_game(self.app, self.title, self._offer.content, start)


def _height_of(canvas: Canvas, note: str, room: FRect) -> float:
    """A note is one line, unless its text is large."""
    return canvas.measure(note, theme.SMALL, room.width)[1] if canvas.enlarged else NOTE_HEIGHT


def _write(canvas: Canvas, note: str, ink: theme.Colour, rect: FRect) -> None:
    (canvas.paragraph if canvas.enlarged else canvas.text)(note, theme.SMALL.inked(ink), rect)
