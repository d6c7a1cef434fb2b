"""The moves of Darien Apocalypse. One that acts in a world names it, so no world is chosen beforehand."""

from game.engine.moves import Move
from game.titles.darien.content.terms import HexId, KindId, WorldId


class DayOfPrayer(Move, frozen=True):
    verb = "day_of_prayer"


class Accept(Move, frozen=True):
    verb = "accept"


class Lead(Move, frozen=True):
    verb = "lead"
    action: str


class EndTurn(Move, frozen=True):
    verb = "end_turn"


class Follow(Move, frozen=True):
    verb = "follow"


class Pass(Move, frozen=True):
    verb = "pass"


class Done(Move, frozen=True):
    verb = "done"


class Embark(Move, frozen=True):
    verb = "embark"
    world: WorldId
    scots: int


class Sail(Move, frozen=True):
    verb = "sail"
    world: WorldId


class Unload(Move, frozen=True):
    """So many of the Scots who have sailed home go back to Storage."""

    verb = "unload"
    world: WorldId
    scots: int


class MoveScot(Move, frozen=True):
    verb = "move"
    world: WorldId
    source: HexId  # Or SHIP.
    target: HexId


class Scout(Move, frozen=True):
    verb = "scout"
    world: WorldId
    source: HexId
    target: HexId


class Build(Move, frozen=True):
    verb = "build"
    world: WorldId
    hex: HexId
    kind: KindId


class Pay(Move, frozen=True):
    verb = "pay"
    rivals: str  # The seat that gets each fee for a build's materials, such as "1" or "1+2".


class Enhance(Move, frozen=True):
    verb = "enhance"
    world: WorldId
    hex: HexId


class Trade(Move, frozen=True):
    verb = "trade"
    world: WorldId


class Forgo(Move, frozen=True):
    """Leave a building that charges a fee out of the coming Trade in a world."""

    verb = "forgo"
    world: WorldId
    kind: KindId


class Offer(Move, frozen=True):
    verb = "offer"
    world: WorldId
    silver: int


class Use(Move, frozen=True):
    """Pay a building's fee, to have its benefit in a world."""

    verb = "use"
    world: WorldId
    kind: KindId
    home: WorldId | None = None  # Where it stands, if that is another world.


class Decline(Move, frozen=True):
    verb = "decline"


class Roll(Move, frozen=True):
    verb = "roll"


class Banish(Move, frozen=True):
    verb = "banish"
    world: WorldId
    shadow: str


class Sell(Move, frozen=True):
    verb = "sell"


class Enlist(Move, frozen=True):
    verb = "enlist"
    scots: int


class Buy(Move, frozen=True):
    verb = "buy"
    shares: int


class Lose(Move, frozen=True):
    verb = "lose"
    world: WorldId
    hex: HexId  # Or SHIP.


class Place(Move, frozen=True):
    verb = "place"
    world: WorldId


class Keep(Move, frozen=True):
    verb = "keep"


class Exchange(Move, frozen=True):
    verb = "exchange"
    item: str  # token, share, scot or goods.
    world: WorldId | None = None  # With a hex: the Scot on that tile.
    hex: HexId | None = None


MOVE_TYPES: tuple[type[Move], ...] = (
    *(DayOfPrayer, Accept, Lead, EndTurn, Follow, Pass, Done),
    *(Embark, Sail, Unload, MoveScot, Scout, Build, Pay, Enhance, Trade, Forgo),
    *(Offer, Use, Decline, Roll, Banish, Sell, Enlist, Buy),
    *(Lose, Place, Keep, Exchange),
)
