"""The moves of Four Horsemen. Event spots, Reliquary places, powers and list items count from 0."""

from game.engine.moves import Move
from game.engine.players import Seat
from game.titles.horsemen.language.terms import Follower, Slot


class Done(Move, frozen=True):
    """Go on: stop preventing, planning or buying, decline an offer, or give back the floor."""

    verb = "done"


class Prevent(Move, frozen=True):
    verb = "prevent"
    spot: int
    how: str | None = None  # "split" opens a sheet for the price.


class Face(Move, frozen=True):
    """Resolve this event next, out of the usual order."""

    verb = "face"
    spot: int


class Accept(Move, frozen=True):
    verb = "accept"


class Assign(Move, frozen=True):
    """Fix one unit of a sheet's line: who gives or takes it, and as what."""

    verb = "assign"
    seat: Seat
    line: int
    stock: str


class Levy(Move, frozen=True):
    """Pay one unit of a sheet's line with a follower who is stationed in a zone."""

    verb = "levy"
    zone: str
    line: int
    stock: str


class Place(Move, frozen=True):
    verb = "place"
    card: str
    slot: Slot


class Travel(Move, frozen=True):
    verb = "move"
    zone: str


class Upkeep(Move, frozen=True):
    verb = "upkeep"
    lasting: int


class Resolve(Move, frozen=True):
    verb = "resolve"
    seat: Seat
    card: str
    slot: Slot


class ResolveAll(Move, frozen=True):
    verb = "all"


class Buy(Move, frozen=True):
    verb = "buy"
    place: int
    how: str | None = None  # "split" opens a sheet for the price.


class Gamble(Move, frozen=True):
    """Buy whichever relic the shuffle gives."""

    verb = "gamble"


class Reveal(Move, frozen=True):
    """Pay for one more relic on display; with Random Relics, for a fresh draw."""

    verb = "reveal"


class UsePower(Move, frozen=True):
    verb = "power"
    power: int
    other: Seat | None = None


class Act(Move, frozen=True):
    verb = "act"
    lasting: int


class Call(Move, frozen=True):
    verb = "call"
    seat: Seat


class Prepare(Move, frozen=True):
    verb = "prepare"


class Finale(Move, frozen=True):
    verb = "finale"


class PickHero(Move, frozen=True):
    verb = "hero"
    seat: Seat


class PickZone(Move, frozen=True):
    verb = "zone"
    zone: str


class PickHorseman(Move, frozen=True):
    verb = "horseman"
    horseman: str


class PickRelic(Move, frozen=True):
    verb = "relic"
    card: str


class PickOption(Move, frozen=True):
    """One side of an "or", or the icon to resolve next."""

    verb = "option"
    index: int


class Take(Move, frozen=True):
    verb = "take"
    count: int


class Push(Move, frozen=True):
    verb = "push"
    zone: str
    count: int


class Pull(Move, frozen=True):
    verb = "pull"
    zone: str
    count: int


class Retrain(Move, frozen=True):
    verb = "retrain"
    old: Follower
    new: Follower


class Station(Move, frozen=True):
    verb = "station"
    follower: Follower


class Allow(Move, frozen=True):
    verb = "allow"


class Refuse(Move, frozen=True):
    verb = "refuse"


DONE = Done()
ACCEPT = Accept()
SPLIT = "split"

MOVE_TYPES: tuple[type[Move], ...] = (
    *(Done, Prevent, Face, Accept, Assign, Levy, Place, Travel, Upkeep, Resolve, ResolveAll),
    *(Buy, Gamble, Reveal, UsePower, Act, Call, Prepare, Finale, Allow, Refuse),
    *(PickHero, PickZone, PickHorseman, PickRelic, PickOption, Take, Push, Pull, Retrain, Station),
)
