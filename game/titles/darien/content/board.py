"""The map, the tracks, the deck, the leaders and a Company's figures."""

from itertools import pairwise
from typing import Annotated

from msgspec import Meta

from game.engine.data.schema import Figure, Letter, Name, Record, require_distinct
from game.engine.errors import require
from game.titles.darien.content.terms import (
    MOST_PLAYERS,
    WORLD_COUNT,
    Ability,
    Amount,
    Few,
    Horseman,
    Id,
    Label,
    Positive,
    Sourced,
)

MOST_HEXES = 24
SPARE_CALAMITIES = 2  # The hardest level starts with them on the map.
ONE_A_COUNT = Meta(min_length=MOST_PLAYERS, max_length=MOST_PLAYERS)  # An entry for each player count.

Coordinate = Annotated[int, Meta(ge=-9, le=9)]
Tokens = Annotated[int, Meta(ge=1, le=12)]
Turn = Annotated[int, Meta(ge=1, le=20)]
Space = Annotated[int, Meta(ge=1, le=200)]
Pieces = Annotated[int, Meta(ge=1, le=24)]


class WorldName(Sourced, frozen=True):
    id: Letter
    name: Name


class Hex(Record, frozen=True):
    id: Label
    q: Coordinate
    r: Coordinate
    coast: bool = False


class Map(Sourced, frozen=True):
    """map.yaml"""

    worlds: Annotated[tuple[WorldName, ...], Meta(min_length=WORLD_COUNT, max_length=WORLD_COUNT)]
    landing: Label
    hexes: Annotated[tuple[Hex, ...], Meta(min_length=1, max_length=MOST_HEXES)]
    governors: Annotated[tuple[tuple[Letter, ...], ...], ONE_A_COUNT]

    def check(self) -> None:
        worlds = [world.id for world in self.worlds]
        require_distinct(worlds, "worlds", "id")
        require_distinct((hex.id for hex in self.hexes), "hexes", "id")
        require_distinct(((hex.q, hex.r) for hex in self.hexes), "hexes")
        coast = [hex.id for hex in self.hexes if hex.coast]
        require(self.landing in coast, "the landing tile must be a hex on the coast", "landing")
        for index, governed in enumerate(self.governors):
            sound = len(governed) == len(set(governed).intersection(worlds)) == index + 1
            require(sound, f"this line needs {index + 1} of the worlds, no two alike", "governors", index)


class Card(Record, frozen=True):
    id: Id
    horsemen: dict[Horseman, Letter]  # In the order of their arrival.
    high: Tokens
    low: Tokens

    def __post_init__(self) -> None:
        worlds = set(self.horsemen.values())
        require(len(worlds) == len(self.horsemen), "each Horseman needs a world of his own", "horsemen")
        require(0 < len(worlds) < WORLD_COUNT, "a card shows one to three Horsemen", "horsemen")


class Cards(Sourced, frozen=True):
    """cards.yaml"""

    cards: Annotated[tuple[Card, ...], Meta(min_length=2, max_length=99)]

    def check(self) -> None:
        require_distinct((card.id for card in self.cards), "cards", "id")


class Leader(Sourced, frozen=True):
    id: Id
    name: Name
    silver: Amount
    ability: Ability
    art: Figure = ""


class Leaders(Record, frozen=True):
    """leaders.yaml"""

    leaders: Annotated[tuple[Leader, ...], Meta(min_length=MOST_PLAYERS, max_length=12)]

    def __post_init__(self) -> None:
        require_distinct((leader.id for leader in self.leaders), "leaders", "id")


class Track(Sourced, frozen=True):
    """track.yaml"""

    end: Space
    turns: Turn
    short_start: Annotated[tuple[Turn, ...], ONE_A_COUNT]
    calamities: dict[Horseman, Annotated[int, Meta(ge=0, le=WORLD_COUNT)]]
    spaces: tuple[Space, ...]

    def check(self) -> None:
        require(max(self.short_start) <= self.turns, "the short game starts too late", "short_start")
        rising = all(low < high for low, high in pairwise((*self.spaces, self.end)))
        require(rising, "the spaces must rise, and stop short of the end", "spaces")
        needed = len(self.spaces) + SPARE_CALAMITIES
        require(sum(self.calamities.values()) >= needed, f"{needed} tokens are needed", "calamities")


class Stock(Record, frozen=True):
    scots: Pieces
    goods: Pieces
    tokens: Tokens


class Opening(Record, frozen=True):
    scots: Amount
    shares: Amount


class ShipSide(Record, frozen=True):
    capacity: Pieces
    embark: Few


class Scoring(Record, frozen=True):
    scot: Few
    share: Few
    silver_a_point: Positive
    day_of_prayer: Amount
    face_down: Few


class Charter(Sourced, frozen=True):
    """company.yaml"""

    stock: Stock
    box_limit: Annotated[int, Meta(ge=1, le=4)]
    starts: Annotated[tuple[Opening, ...], ONE_A_COUNT]
    small_ship: ShipSide
    large_ship: ShipSide
    prices: Annotated[tuple[Positive, ...], Meta(min_length=1, max_length=12)]
    further_price: Positive
    fee: Few
    scout_price: Few
    scoring: Scoring

    def check(self) -> None:
        require(all(low < high for low, high in pairwise(self.prices)), "the prices must rise", "prices")
        require(self.small_ship.capacity <= self.large_ship.capacity, "it is the smaller", "large_ship")
        for index, start in enumerate(self.starts):
            require(start.scots <= self.stock.scots, "the stock has too few Scots", "starts", index, "scots")

    def price(self, items: int) -> int:
        """Company Business: the value of one lot of goods, Scots or shares."""
        further = items - len(self.prices)
        if further > 0:
            return self.prices[-1] + further * self.further_price
        return self.prices[items - 1] if items else 0


class Judgement(Sourced, frozen=True):
    text: Annotated[str, Meta(min_length=1, max_length=80)]
    least: Annotated[int, Meta(ge=-999, le=999)] | None = None  # The last takes every margin left.


class Judgements(Record, frozen=True):
    """judgements.yaml"""

    judgements: Annotated[tuple[Judgement, ...], Meta(min_length=1, max_length=12)]

    def __post_init__(self) -> None:
        *bands, last = self.judgements
        margins = [band.least for band in bands if band.least is not None]
        sound = len(margins) == len(bands) and last.least is None
        require(sound, "all but the last need a least margin", "judgements")
        require(all(high > low for high, low in pairwise(margins)), "the margins must fall", "judgements")
