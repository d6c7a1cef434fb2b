"""A title's entry in the catalog. Reading it loads none of the title's rules, data or art."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from types import ModuleType
from typing import Any

from game.engine.errors import ChoiceError, unknown
from game.engine.rules import Rules


@dataclass(frozen=True, kw_only=True)
class Option:
    name: str
    label: str
    help: str
    choices: Mapping[Any, str]  # Each value, with its name on screen.
    default: Any
    takes_seat: bool = False  # Any seat's number is a value too.

    def values(self, players: int) -> tuple[Any, ...]:
        seats = range(players if self.takes_seat else 0)
        return (*self.choices, *seats)

    def allows(self, value: object, players: int) -> bool:
        """Types must match too, since True == 1."""
        return any(type(value) is type(offer) and value == offer for offer in self.values(players))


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

    @property
    def options(self) -> dict[str, tuple[Any, ...]]:
        return {option.name: option.values(max(self.players)) for option in self.offers}

    @property
    def defaults(self) -> dict[str, Any]:
        return {option.name: option.default for option in self.offers}

    @cached_property
    def rules(self) -> Rules[Any, Any]:
        rules: Rules[Any, Any] = self.part("rules").RULES
        return rules

    def part(self, name: str) -> ModuleType:
        return import_module(f"{self.package}.{name}")

    def check_players(self, count: int) -> None:
        if type(count) is not int or count not in self.players:
            valid = ", ".join(map(str, self.players))
            raise ChoiceError(f"{self.name} cannot be played by {count!r}. Player counts: {valid}.")

    def settle_options(self, given: Mapping[str, Any] | None, players: int) -> dict[str, Any]:
        """Every option's value: the one given, checked, or else its default."""
        if given is not None and not isinstance(given, Mapping):
            raise ChoiceError(f"Options are a mapping of names to values, not {given!r}.")
        settled = self.defaults
        offers = {option.name: option for option in self.offers}
        for name, value in (given or {}).items():
            if name not in offers:
                raise unknown("option", name, offers)
            if not offers[name].allows(value, players):
                raise unknown(f"{name} value", value, offers[name].values(players))
            settled[name] = value
        return settled
