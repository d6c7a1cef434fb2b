"""A title's entry in the catalog. Listing it loads none of the title's rules, data or art."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple

from game.engine.errors import ChoiceError
from game.engine.options import Option, settle
from game.engine.record import Pack
from game.engine.rules import Rules


class Feats(NamedTuple):
    """What a player's record keeps besides wins: things to beat, each with its best solo score."""

    heading: str = "tables won"
    option: str = ""  # Its values are the things to beat. With none, the player counts are.
    apart: tuple[str, ...] = ()  # Switches that make another feat of each.
    applies: Callable[[Mapping[str, Any], int], bool] = lambda options, players: True
    score: Callable[[int], str] = str  # In the title's words.
    lowest_is_best: bool = False
    losses_score: bool = True


@dataclass(frozen=True, kw_only=True)
class Title:
    id: str
    package: str  # Holds the modules `rules`, `bots` and `table`.
    name: str
    tagline: str
    blurb: str
    credit: str
    length: str
    players: tuple[int, ...]
    usual_players: int
    offers: tuple[Option, ...]
    count_notes: Mapping[int, str] = field(default_factory=dict)  # How the game differs by player count.
    cooperative: Callable[[Mapping[str, Any]], bool] = lambda options: False  # All win or lose together.
    feats: Feats = field(default_factory=Feats)

    @property
    def options(self) -> dict[str, tuple[Any, ...]]:
        from game.engine.data.packs import load_content  # It needs this module.

        content = load_content(self, None) if any(option.from_content for option in self.offers) else None
        return {option.name: option.values(max(self.players)) for option in self.offers_with(content)}

    @property
    def defaults(self) -> dict[str, Any]:
        return {option.name: option.default for option in self.offers}

    @cached_property
    def rules(self) -> Rules[Any, Any]:
        rules: Rules[Any, Any] = self.part("rules").RULES
        return rules

    def part(self, name: str) -> ModuleType:
        return import_module(f"{self.package}.{name}")

    def offers_with(self, content: Any) -> list[Option]:
        """The options, with the values that this content adds to them."""
        return [option.filled(content) for option in self.offers]

    def counts(self, pack: Pack | None) -> tuple[int, ...]:
        """The player counts, which a pack may narrow."""
        return pack.players if pack and pack.players else self.players

    def usual_count(self, pack: Pack | None) -> int:
        return min(self.counts(pack), key=lambda count: abs(count - self.usual_players))

    def check_players(self, count: int, pack: Pack | None = None) -> None:
        if type(count) is not int or count not in self.counts(pack):
            name = pack.name if pack and pack.players else self.name
            valid = ", ".join(map(str, self.counts(pack)))
            raise ChoiceError(f"{name} cannot be played by {count!r}. Player counts: {valid}.")

    def settle_options(self, given: Mapping[str, Any] | None, players: int, content: Any) -> dict[str, Any]:
        return settle(self.offers_with(content), given, players)
