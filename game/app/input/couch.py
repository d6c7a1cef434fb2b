"""Which gamepad belongs to which seat, and which device the prompts are worded for."""

from collections.abc import Sequence

from game.engine.players import Player, Seat
from game.ui.actions import Device
from game.ui.controls import Pad, family_of
from game.ui.focus import Presser


class Couch:
    """The mouse and keyboard are everybody's. A pad that no seat has claimed plays the seats without one."""

    def __init__(self) -> None:
        self.pads: list[Pad] = []  # Those that are plugged in.
        self.claims: dict[Seat, Pad] = {}  # A seat keeps its claim while its pad is unplugged.
        self.players: Sequence[Player] = ()
        self.in_use: int | None = None  # A pad, or None for the mouse and keyboard.
        self._shared: int | None = None  # Likewise, the last in use of those that no seat has claimed.
        self._turn: Seat | None = None

    # Seats.

    def seat(self, players: Sequence[Player], *, afresh: bool = False) -> None:
        """Only a person keeps a pad, and afresh nobody does."""
        self.players = players
        keeping = [] if afresh else self.people
        self.claims = {seat: pad for seat, pad in self.claims.items() if seat in keeping}

    @property
    def people(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.players) if player.is_person]

    def pad_of(self, seat: Seat) -> Pad | None:
        """A seat's own pad, if it is plugged in."""
        pad = self.claims.get(seat)
        return pad if pad in self.pads else None

    def seat_of(self, pad: int | None) -> Seat | None:
        return next((seat for seat, claimed in self.claims.items() if claimed.id == pad), None)

    def find(self, pad: int | None) -> Pad | None:
        return next((each for each in self.pads if each.id == pad), None)

    @property
    def free_pads(self) -> list[Pad]:
        return [pad for pad in self.pads if pad not in self.claims.values()]

    @property
    def unplugged(self) -> list[Seat]:
        return sorted(seat for seat in self.claims if not self.pad_of(seat))

    def claim(self, seat: Seat, pad: Pad) -> None:
        self.release(self.seat_of(pad.id))
        self.claims[seat] = pad

    def release(self, seat: Seat | None) -> None:
        if seat is not None:
            self.claims.pop(seat, None)

    def next_seat_for(self, pad: Pad) -> Seat | None:
        """The first person without a pad. One whose pad is unplugged comes first, and a pad moves on."""
        own = self.seat_of(pad.id)
        free = [seat for seat in self.people if not self.pad_of(seat)]
        preferred = self.unplugged if own is None else [seat for seat in free if seat > own]
        return next(iter(preferred + free), None)

    def presser(self, pad: int | None) -> Presser:
        if pad is None:
            return Presser()
        return Presser(pad, self.seat_of(pad), frozenset(filter(self.pad_of, self.claims)))

    # Plugs.

    def plug(self, pads: list[Pad]) -> bool:
        """Take these as the pads that are plugged in. True if one that was being played with has gone."""
        gone = [pad for pad in self.pads if pad not in pads]
        added = [pad for pad in pads if pad not in self.pads]
        lost = any(pad in self.claims.values() or pad.id == self.in_use for pad in gone)
        self.pads = pads
        if any(pad.id == self.in_use for pad in gone):
            self.in_use = None
        for pad in added:
            self._give_back(pad)
        return lost

    def _give_back(self, pad: Pad) -> None:
        """Any new pad will do, since one that moves from wireless to a cable may change its name."""
        same_model = [seat for seat in self.unplugged if self.claims[seat].model == pad.model]
        if waiting := same_model or self.unplugged:
            self.claims[waiting[0]] = pad

    # Prompts.

    @property
    def device(self) -> Device:
        return Device.KEYBOARD if self.in_use is None else self.pad_family

    @property
    def pad_family(self) -> Device:
        """For words about gamepads, even while the mouse is in use."""
        pad = self.find(self.in_use) or next(iter(self.pads), None)
        return family_of(pad) if pad else Device.XBOX

    def use(self, pad: int | None) -> None:
        self.in_use = pad
        if self.seat_of(pad) is None:
            self._shared = pad

    def turn_to(self, seat: Seat | None) -> None:
        """The prompts pass to a person's device with the turn, before they have touched it."""
        if seat is None or seat == self._turn:
            return
        self._turn = seat
        if self.claims:
            shared = next((pad for pad in self.free_pads if pad.id == self._shared), None)
            pad = self.pad_of(seat) or shared
            self.in_use = pad.id if pad else None
