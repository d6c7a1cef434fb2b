"""A seat's kind and its gamepad, as the setup screen and the pause menu both offer them."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.app.app import App
from game.app.scene import Legend, Scene
from game.engine.players import HUMAN, Player, Seat
from game.engine.wording import listed
from game.ui import paint, theme, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Pad
from game.ui.focus import Target

KINDS = {HUMAN: "Person", "easy": "Easy", "normal": "Normal", "hard": "Hard"}
KIND_TIPS = {
    HUMAN: "Someone at this screen.",
    "easy": "A bot that plays like a fair beginner.",
    "normal": "A bot with good habits.",
    "hard": "A bot that thinks ahead. It sees only what a person in its seat would.",
}
TAKE_SEAT, LEAVE_SEAT = "pad x", "pad y"
SLOT_WIDTH = 84
SLOT_ICON = 44
SLOT_BADGE = 26
SLOT_SHADE = 0.5
NO_FREE_PAD = "No gamepad is free. Plug one in, and this seat can have it for its own."


def draw_kinds(
    canvas: Canvas, row: FRect, seat: Seat, player: Player, choose: Callable[[Seat, str], None]
) -> None:
    widgets.segments(canvas, ("kind", seat), row, KINDS, player.kind, partial(choose, seat), KIND_TIPS)


class Seating(Scene):
    """A screen on which gamepads take seats."""

    legend: Legend = (
        ("pad a", "Choose"),
        ("pad b", "Back"),
        (TAKE_SEAT, "Take a seat"),
        (LEAVE_SEAT, "Leave it"),
    )

    def __init__(self, app: App) -> None:
        super().__init__(app.stack)
        self.app = app
        self.couch = app.couch

    def make_room(self) -> Seat | None:
        """A seat for a pad that finds every person provided for."""
        return None

    def on_shortcut(self, name: str) -> bool:
        pad = self.couch.find(self.stack.presser.pad)
        if pad and name == TAKE_SEAT:
            self._take_seat(pad)
        elif pad and name == LEAVE_SEAT:
            self.couch.release(self.couch.seat_of(pad.id))
        else:
            return super().on_shortcut(name)
        return True

    def _take_seat(self, pad: Pad) -> None:
        seat = self.couch.next_seat_for(pad)
        if seat is None and self.couch.seat_of(pad.id) is None:
            seat = self.make_room()
        if seat is None:
            self.stack.speaker.play("refuse")
        else:
            self._claim(seat, pad)

    def _claim(self, seat: Seat, pad: Pad) -> None:
        self.couch.claim(seat, pad)
        self.app.controls.rumble(pad)  # So that its holder knows which it is.
        self.stack.speaker.play("piece")

    def _press_slot(self, seat: Seat) -> None:
        """A pad takes the seat for itself. The mouse and keyboard give it any that is free."""
        pad = self.couch.find(self.stack.presser.pad)
        if seat in self.couch.claims and pad in (None, self.couch.claims[seat]):
            self.couch.release(seat)
        elif pad := pad or next(iter(self.couch.free_pads), None):
            self._claim(seat, pad)

    def draw_pad_slot(self, canvas: Canvas, rect: FRect, seat: Seat) -> None:
        """It lights up while its pad is the one in use."""
        couch, player = self.couch, self.couch.players[seat]
        if not player.is_person:
            return
        pad, colour = couch.pad_of(seat), theme.seat_colour(player.colour)
        target = Target(("pad", seat), rect, partial(self._press_slot, seat))
        if pad:
            target.tip = f"This gamepad plays for {player.name} alone. Press to give it up."
            finish = theme.BUTTON._replace(top=colour, bottom=paint.mix(colour, theme.BLACK, SLOT_SHADE))
            finish = finish.lit(theme.WHITE) if pad.id == couch.in_use else finish
            ink, badge = theme.WHITE, "check_circle"
        elif seat in couch.claims:
            target.tip = "The gamepad is unplugged, and the seat is kept for it. Press to play without."
            finish, ink, badge = theme.WELL.edged(theme.EMBER), theme.EMBER, "alert_circle"
        else:
            target.tip = f"Give {player.name} a gamepad of their own."
            target.refusal = "" if couch.free_pads or canvas.device.is_pad else NO_FREE_PAD
            finish, ink, badge = theme.WELL, theme.FAINT, ""
        widgets.button(canvas, target, "", finish=finish)
        canvas.icon("controller" if pad or not badge else "controller_off", rect.center, SLOT_ICON, ink)
        if badge:
            canvas.icon("circle", rect.topright, SLOT_BADGE, theme.NIGHT)
            canvas.icon(badge, rect.topright, SLOT_BADGE, ink)

    def pad_advice(self) -> str:
        couch = self.couch
        take = couch.pad_family.label(TAKE_SEAT)
        if couch.unplugged:
            owners = listed([f"{couch.players[seat].name}'s" for seat in couch.unplugged])
            pads, them = ("gamepad is", "it") if len(couch.unplugged) == 1 else ("gamepads are", "them")
            return f"{owners} {pads} unplugged. Plug {them} in again, or press {take} on another."
        if couch.free_pads:
            return f"Press {take} on a gamepad to take a seat. A pad with no seat is shared, like the mouse."
        if couch.pads:
            return "Each gamepad plays for its own seat. The mouse and keyboard are everybody's."
        return "People share the mouse and keyboard. Plug in gamepads, and each can take a seat."
