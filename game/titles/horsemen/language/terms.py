"""The language's nouns: followers, traits, and the quantities, amounts and conditions that effects read."""

from functools import cached_property
from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta, field

from game.engine.data.schema import Record, spelling
from game.engine.dice import SIDES
from game.engine.errors import require

Id = Annotated[str, spelling("[a-z][a-z0-9_]{0,39}", str.lower, "an id of letters, digits and underscores")]
Number = Annotated[int, Meta(ge=-99, le=99)]
Positive = Annotated[int, Meta(ge=1, le=99)]

Pantheon: TypeAlias = Literal["judeo_christian", "greek"]
Horseman: TypeAlias = Literal["death", "famine", "war", "disease"]
Form: TypeAlias = Literal["weapon", "armor", "vessel", "scripture", "tool", "rite"]
Element: TypeAlias = Literal["flame", "water", "earth", "air"]
Domain: TypeAlias = Literal["revelation", "wrath", "mercy", "dominion"]
Trait: TypeAlias = Literal[Form, Element, Domain]
Follower: TypeAlias = Literal["wisdom", "zeal", "prestige", "spiritual"]
Stock: TypeAlias = Literal[Follower, "divinity", "corruption"]
Slot: TypeAlias = Literal["boon", "use", "sacrifice"]

HORSEMEN: tuple[Horseman, ...] = get_args(Horseman)
FOLLOWERS: tuple[Follower, ...] = get_args(Follower)
GENERAL: tuple[Follower, ...] = ("wisdom", "zeal", "prestige")
STOCKS: tuple[Stock, ...] = get_args(Stock)
SLOTS: tuple[Slot, ...] = get_args(Slot)
DEVOTION: dict[str, str] = {"faith": "judeo_christian", "virtue": "greek"}  # Whose spiritual followers.
ZONE_COUNT = SIDES  # One for each face of the die.
DESTROYED = "destroyed"  # The token that the Destroy keyword leaves.

Measure: TypeAlias = Literal[
    Stock,
    "general",
    "demons",
    "zones_with_demons",
    "heroes",
    "heroes_here",
    "fallen",
    "hours_played",
    "relics_owned",
    "forms_owned",
    "stationed",
    "wounds",
]


class Term(Record, frozen=True, omit_defaults=True, dict=True):
    """Of a term's many optional keys, one says what kind it is."""

    def given(self, keys: tuple[str, ...]) -> list[str]:
        return [key for key in keys if getattr(self, key) is not None]

    def require_one(self, keys: tuple[str, ...]) -> None:
        names = ", ".join(key.rstrip("_") for key in keys)
        require(len(self.given(keys)) == 1, f"this needs exactly one of: {names}")


class Count(Term, frozen=True):
    """A quantity that names what it counts."""

    heroes_not: Pantheon | None = None
    trait: Trait | None = None  # Relics on the hero's own board.
    acquired: Id | None = None
    sacrificed: Id | None = None
    stop: Horseman | Literal["most", "least"] | None = None
    tokens: Id | None = None  # In one zone.
    all_tokens: Id | None = None
    count_zones: "Condition | None" = None
    team: Measure | None = None  # Summed over the heroes.

    def __post_init__(self) -> None:
        self.require_one(self.__struct_fields__)

    @cached_property
    def key(self) -> str:
        return self.given(self.__struct_fields__)[0]


Quantity: TypeAlias = Measure | Count
Threshold = Annotated[str, spelling("[0-9]{1,2}", str.strip, "a number from 0 to 99")]


class Scale(Term, frozen=True):
    """An amount that is read off the table when its icon resolves."""

    per: Quantity | None = None
    each: Number = 1
    every: Positive = 1
    up_to: Positive | None = None
    table: Quantity | None = None
    rows: dict[Threshold, Number] | None = None  # From each threshold up to the next.
    fill_to: Positive | None = None

    def __post_init__(self) -> None:
        self.require_one(("per", "table", "fill_to"))
        require(bool(self.rows) == (self.table is not None), "a table and its rows go together")
        require(self.each, "this cannot be 0", "each")
        gains = [amount for _, amount in self.bands]
        require(not gains or min(gains) * max(gains) >= 0, "a table cannot both add and take away", "rows")

    @cached_property
    def bands(self) -> tuple[tuple[int, int], ...]:
        return tuple(sorted((int(least), amount) for least, amount in (self.rows or {}).items()))

    def at(self, count: int) -> int:
        """The amount, once its quantity has been counted."""
        if self.fill_to is not None:
            return max(0, self.fill_to - count)
        if self.table is not None:
            return next((amount for least, amount in reversed(self.bands) if count >= least), 0)
        amount = count // self.every * self.each
        return amount if self.up_to is None else max(-self.up_to, min(self.up_to, amount))


Variable: TypeAlias = Literal["X", "-X", "d6", "-d6", "half_d6", "-half_d6"]
Amount: TypeAlias = Number | Variable | Scale

AVERAGE_ROLL = {"d6": 3.5, "half_d6": 2}


def adds(amount: Amount) -> bool:
    """The sign of an amount, which is known before its size."""
    if isinstance(amount, int):
        return amount > 0
    if isinstance(amount, str):
        return not amount.startswith("-")
    return sum(gain for _, gain in amount.bands) > 0 if amount.rows else amount.each > 0


class Condition(Term, frozen=True):
    q: Quantity | None = None
    min: Number | Scale | None = None
    max: Number | Scale | None = None
    all_of: "tuple[Condition, ...] | None" = None
    any_of: "tuple[Condition, ...] | None" = None
    not_: "Condition | None" = field(default=None, name="not")
    every_hero: "Condition | None" = None
    every_zone: "Condition | None" = None
    every_nth_hour: Positive | None = None

    def __post_init__(self) -> None:
        self.require_one(("q", "all_of", "any_of", "not_", "every_hero", "every_zone", "every_nth_hour"))
        bounded = bool(self.given(("min", "max")))
        require(bounded == (self.q is not None), "q goes with min, max or both")
        require(self.all_of != () and self.any_of != (), "this list cannot be empty")


class Heroes(Term, frozen=True):
    """The heroes that an effect singles out."""

    most: Quantity | None = None
    least: Quantity | None = None
    having: Condition | None = None  # Every such hero.

    def __post_init__(self) -> None:
        self.require_one(self.__struct_fields__)


class Zones(Term, frozen=True):
    zones: Annotated[int, Meta(ge=1, le=ZONE_COUNT)] | None = None  # So many different ones, by choice.
    having: Condition | None = None  # Every such zone.

    def __post_init__(self) -> None:
        self.require_one(self.__struct_fields__)


Who: TypeAlias = Literal["self", "other", "one", "all", "team"] | Heroes
Where: TypeAlias = Literal["here", "zone", "each", "random", "elsewhere", "most", "least"] | Zones
Which: TypeAlias = Literal[Horseman, "most", "least"]
