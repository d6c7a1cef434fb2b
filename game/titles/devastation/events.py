"""What can happen in the war. Every event is public: none carries a stake until its cup is lifted."""

from typing import TypeAlias

from game.engine.events import Event
from game.engine.players import Seat
from game.titles.devastation.facts import Claim, Duel, Loss
from game.titles.devastation.map import RegionId


class CitiesDealt(Event, frozen=True, tag="cities_dealt"):
    seat: Seat
    cities: tuple[RegionId, ...]


class RoundBegan(Event, frozen=True, tag="round_began"):
    milestone = True
    round: int


class TurnBegan(Event, frozen=True, tag="turn_began"):
    milestone = True
    seat: Seat


class MissileFired(Event, frozen=True, tag="missile_fired"):
    milestone = True
    seat: Seat
    site: RegionId
    target: RegionId
    units: int


class Exploded(Event, frozen=True, tag="exploded"):
    """One link of a chain. Its region turns radioactive."""

    region: RegionId
    cause: RegionId | None  # The earlier explosion that set this one off; None for the shot itself.
    units: int  # Of the missile that stood here, if any.
    losses: tuple[Loss, ...]  # Here and next door, where no earlier link had reached.


class IncomeClaimed(Event, frozen=True, tag="income_claimed"):
    seat: Seat
    claims: tuple[Claim, ...]


class Placed(Event, frozen=True, tag="placed"):
    seat: Seat
    region: RegionId
    armies: int


class Recalled(Event, frozen=True, tag="recalled"):
    seat: Seat
    region: RegionId
    armies: int


class Forfeited(Event, frozen=True, tag="forfeited"):
    seat: Seat
    armies: int


class Moved(Event, frozen=True, tag="moved"):
    seat: Seat
    source: RegionId
    target: RegionId
    armies: int
    rebuilt: bool  # The target was radioactive, and is no longer.
    missile: int  # The units of a missile that it found there.


class AttackDeclared(Event, frozen=True, tag="attack_declared"):
    seat: Seat
    defender: Seat
    source: RegionId
    target: RegionId


class DieHidden(Event, frozen=True, tag="die_hidden"):
    seat: Seat


class CupLifted(Event, frozen=True, tag="cup_lifted"):
    duel: Duel


class ArmiesLost(Event, frozen=True, tag="armies_lost"):
    seat: Seat
    region: RegionId
    armies: int
    left: int


class MissileBuilt(Event, frozen=True, tag="missile_built"):
    seat: Seat
    region: RegionId
    units: int  # With the new one.


class UnitLost(Event, frozen=True, tag="unit_lost"):
    """The attacking empire has no land to build on."""

    seat: Seat


class Captured(Event, frozen=True, tag="captured"):
    seat: Seat
    source: RegionId
    target: RegionId
    armies: int
    missile: int  # The units of a missile taken with it.


class Eliminated(Event, frozen=True, tag="eliminated"):
    milestone = True
    seat: Seat


AnyEvent: TypeAlias = (
    CitiesDealt
    | RoundBegan
    | TurnBegan
    | MissileFired
    | Exploded
    | IncomeClaimed
    | Placed
    | Recalled
    | Forfeited
    | Moved
    | AttackDeclared
    | DieHidden
    | CupLifted
    | ArmiesLost
    | MissileBuilt
    | UnitLost
    | Captured
    | Eliminated
)
