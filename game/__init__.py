"""End Times: the public API. These names and the command line are all that is public (docs/api.md)."""

from game.api import catalog, load_match, match_from_position, new_bot, new_match
from game.engine.errors import DataError, IllegalMove, SaveError
from game.engine.plain import to_plain

__all__ = [
    "DataError",
    "IllegalMove",
    "SaveError",
    "catalog",
    "load_match",
    "match_from_position",
    "new_bot",
    "new_match",
    "to_plain",
]
