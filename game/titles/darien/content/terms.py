"""The names that the rules themselves fix, and what every record of the data is built from."""

from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta

from game.engine.data.schema import Record, spelling
from game.engine.errors import require

WorldId: TypeAlias = str
HexId: TypeAlias = str
TerrainId: TypeAlias = str
KindId: TypeAlias = str  # A type of building.
LeaderId: TypeAlias = str
CardId: TypeAlias = str

Horseman: TypeAlias = Literal["pestilence", "death", "war", "famine"]  # Also names a Shadow or a Calamity.
Action: TypeAlias = Literal["embark", "sail", "move", "build", "trade", "pray", "business"]
Ability: TypeAlias = Literal["keep_token", "extra_material", "extra_scot", "free_scout"]

HORSEMEN: tuple[Horseman, ...] = get_args(Horseman)
ACTIONS: tuple[Action, ...] = get_args(Action)
PREVENTED_BY: dict[Action, Horseman] = {
    "sail": "pestilence",
    "move": "death",
    "build": "war",
    "trade": "famine",
}
PREVENTS: dict[Horseman, Action] = {shadow: action for action, shadow in PREVENTED_BY.items()}

SHIP = "ship"  # Stands where a hex would, for a Scot on board.
WORLD_COUNT = 4
MOST_PLAYERS = 4

Id = Annotated[str, spelling("[a-z][a-z0-9_]{0,23}", str.lower, "a word such as bonded_warehouse")]
Label = Annotated[str, spelling("[A-Z][0-9]{1,2}", str.upper, "a letter and a number, such as B2")]
Few = Annotated[int, Meta(ge=0, le=9)]
Amount = Annotated[int, Meta(ge=0, le=99)]
Positive = Annotated[int, Meta(ge=1, le=99)]


class Sourced(Record, frozen=True, kw_only=True):
    """Says whether its values are printed in the published rules, or are ours."""

    source: Literal["printed", "ours"] = "ours"
    printed: tuple[Id, ...] = ()  # The fields that are printed, in a record that is otherwise ours.

    def __post_init__(self) -> None:
        for index, field in enumerate(self.printed):
            require(field in self.__struct_fields__, f"this record has no field {field}", "printed", index)
        self.check()

    def check(self) -> None:
        """Raise Flaw if the values do not fit together."""
