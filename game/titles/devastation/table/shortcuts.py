"""What a person has left to the table. Every shortcut plays ordinary moves."""

import random
from typing import NamedTuple, TypeAlias

from game.engine.moves import Move
from game.engine.players import Seat
from game.titles.devastation.duel import Terms
from game.titles.devastation.map import RegionId
from game.titles.devastation.moves import Armies, Attack, Build, Place, Stake
from game.titles.devastation.odds import Solution, exchange
from game.titles.devastation.phases.income import claim_for, owed
from game.titles.devastation.view import WarView
from game.ui.table import Host

Silo: TypeAlias = tuple[Seat, RegionId]

SECRET_BITS = 64
NO_FLOOR = 1  # A lone army cannot attack anyway.


class Speed(NamedTuple):
    name: str
    icon: str
    pace: float


BOT_SPEEDS = (Speed("steady", "play", 1), Speed("brisk", "fast_forward", 2.5), Speed("flat out", "flash", 15))
USUAL_SPEED = 1


class Shortcuts:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.siege: Attack | None = None  # The attack that Press on repeats.
        self.floor = NO_FLOOR  # It stops once its stack is no larger than this. Each fight has its own.
        self.silos: list[Silo] = []
        self.by_hand = False  # After an undo, nothing plays itself until the person has moved.
        self.secret = random.getrandbits(SECRET_BITS)  # Not the game's seed, which a save gives away.

    def snapshot(self) -> object:
        switches = [(self.auto_guesses(seat), self.pins(seat)) for seat in range(len(self.host.players))]
        return self.siege, self.floor, tuple(self.silos), switches, self.bot_speed

    # The switches, which are kept between games.

    def auto_guesses(self, seat: Seat) -> bool:
        return self.host.preference(f"auto_guess_{seat}", False)

    def switch_auto_guess(self, seat: Seat) -> None:
        self.host.prefer(f"auto_guess_{seat}", not self.auto_guesses(seat))

    def pins(self, seat: Seat) -> bool:
        return self.host.preference(f"pin_silo_{seat}", True)

    def switch_pins(self, seat: Seat) -> None:
        self.host.prefer(f"pin_silo_{seat}", not self.pins(seat))
        self.silos = [silo for silo in self.silos if silo[0] != seat]

    @property
    def bot_speed(self) -> Speed:
        return BOT_SPEEDS[self.host.preference("bot_speed", USUAL_SPEED) % len(BOT_SPEEDS)]

    def switch_bot_speed(self) -> None:
        self.host.prefer("bot_speed", (BOT_SPEEDS.index(self.bot_speed) + 1) % len(BOT_SPEEDS))

    # The moves.

    def review(self, view: WarView) -> None:
        """A pin goes with its missile, and Press on ends when it can go no further."""
        self.silos = [
            (seat, site) for seat, site in self.silos if view.owner[site] == seat and site in view.missiles
        ]
        if (
            self.siege
            and view.question not in ("stake", "guess", "build")
            and self.obstacle(view, self.siege)
        ):
            self.siege = None

    def obstacle(self, view: WarView, attack: Attack) -> str:
        """Why Press on would not make this attack, or nothing."""
        armies = view.armies[attack.source]
        if view.owner[attack.source] != view.turn or view.owner[attack.target] in (None, view.turn):
            return "That fight is over."
        if armies <= self.floor:
            return "The attacking stack is down to the size at which Press on stops."
        if Terms.of(view.content, attack.source, attack.target).hopeless(armies):
            return "The defender could name every possible stake, so Press on would only lose armies."
        return ""

    def move_for(self, view: WarView) -> Move | None:
        if self.by_hand:
            return None
        match view.question:
            case "place":
                return _lone_claim(view)
            case "armies_to_place" if _fills_itself(view, view.target):
                return Armies(len(view.moves))
            case "move":
                return self.siege if self.siege and self.siege in view.moves else None
            case "stake" if self.siege:
                return self.random_stake(view)
            case "guess" if view.seat is not None and self.auto_guesses(view.seat):
                return self.random_guess(view)
            case "build" if pinned := self._pinned(view):
                return pinned
        return view.moves[0] if len(view.moves) == 1 else None

    def random_stake(self, view: WarView) -> Stake:
        return _equilibrium(view).stake(self._dice(view))

    def random_guess(self, view: WarView) -> Move:
        return _equilibrium(view).guess(self._dice(view))

    def _dice(self, view: WarView) -> random.Random:
        return random.Random(f"{self.secret} {view.decision}")

    def _pinned(self, view: WarView) -> Move | None:
        return next((Build(site) for _, site in reversed(self.silos) if Build(site) in view.moves), None)


def _equilibrium(view: WarView) -> Solution:
    return exchange(view.terms, view.armies[view.border[0]])


def _lone_claim(view: WarView) -> Move | None:
    firsts = (claim.regions[0] for claim in view.claims)
    return next((Place(region) for region in firsts if _fills_itself(view, region)), None)


def _fills_itself(view: WarView, region: RegionId | None) -> bool:
    """An empire of one region does, unless the supply is short and the player must choose who gets it."""
    claim = claim_for(view.claims, region) if region else None
    return claim is not None and len(claim.regions) == 1 and owed(view.claims) <= view.supply[view.turn]
