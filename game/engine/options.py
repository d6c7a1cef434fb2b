"""A title's options, which the API, the command line and the setup screen all read."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from game.engine.errors import ChoiceError, unknown

SWITCH = {False: "Off", True: "On"}


class Choice(NamedTuple):
    name: str
    note: str


@dataclass(frozen=True, kw_only=True)
class Option:
    name: str
    label: str
    help: str
    choices: Mapping[Any, str]  # Each value, with its name on screen.
    default: Any
    notes: Mapping[Any, str] = field(default_factory=dict)  # What a value means, where `help` cannot say.
    takes_seat: bool = False  # Any seat's number is a value too.
    from_content: Callable[[Any], Mapping[str, Choice]] | None = None  # Further values, as a pack may add.
    one_a_seat: bool = False  # It also takes a list: for each seat, a value of its own or the default.
    counts: tuple[int, ...] = ()  # If given, only these player counts may depart from the default.
    default_with: Mapping[str, Any] = field(default_factory=dict)  # The default while that switch is on.
    implied: Callable[[Mapping[str, Any], int], str] | None = None  # Why a switch holds anyway, in this game.

    @property
    def is_switch(self) -> bool:
        return self.choices is SWITCH

    def filled(self, content: Any) -> Self:
        if self.from_content is None:
            return self
        added = self.from_content(content)
        choices = {**self.choices, **{value: choice.name for value, choice in added.items()}}
        notes = {**self.notes, **{value: choice.note for value, choice in added.items()}}
        return replace(self, choices=choices, notes=notes, from_content=None)

    def values(self, players: int) -> tuple[Any, ...]:
        if self.counts and players not in self.counts:
            return (self.default,)
        seats = range(players if self.takes_seat else 0)
        return (*self.choices, *seats)

    def usual(self, others: Mapping[str, Any]) -> Any:
        """The default, given the other options."""
        return next((value for switch, value in self.default_with.items() if others[switch]), self.default)

    def allows(self, value: object, players: int) -> bool:
        if not self.one_a_seat or value == self.default:
            return self._offers(value, players)
        if not isinstance(value, list | tuple) or len(value) != players:
            return False
        named = [each for each in value if each != self.default]
        return all(self._offers(each, players) for each in named) and len(set(named)) == len(named)

    def _offers(self, value: object, players: int) -> bool:
        """Types must match too, since True == 1."""
        return any(type(value) is type(offer) and value == offer for offer in self.values(players))


def first_player(help: str, default: int | str = "random") -> Option:
    choices = {"random": "Drawn by lot"}
    return Option(
        name="first_player",
        label="First player",
        help=help,
        choices=choices,
        default=default,
        takes_seat=True,
    )


def switch(name: str, label: str, help: str, counts: tuple[int, ...] = ()) -> Option:
    return Option(name=name, label=label, help=help, choices=SWITCH, default=False, counts=counts)


def settle(options: Sequence[Option], given: Mapping[str, Any] | None, players: int) -> dict[str, Any]:
    """Every option's value: the one given, checked, or else its default."""
    if given is not None and not isinstance(given, Mapping):
        raise ChoiceError(f"Options are a mapping of names to values, not {given!r}.")
    offers = {option.name: option for option in options}
    chosen = {}
    for name, value in (given or {}).items():
        if name not in offers:
            raise unknown("option", name, offers)
        if not offers[name].allows(value, players):
            raise _refusal(offers[name], value, players)
        chosen[name] = list(value) if isinstance(value, list | tuple) else value
    plain = {option.name: option.default for option in options} | chosen
    return {option.name: option.usual(plain) for option in options} | chosen


def _refusal(option: Option, value: object, players: int) -> ChoiceError:
    if option.one_a_seat:
        valid = ", ".join(option.values(players))
        return ChoiceError(
            f"{option.name} takes a list of {players}, one a seat and no two alike, from: {valid}."
        )
    if option.counts and players not in option.counts:
        counts = ", ".join(map(str, option.counts))
        return ChoiceError(
            f"{option.name} must be {option.default!r} unless the player count is one of {counts}."
        )
    return unknown(f"{option.name} value", value, option.values(players))
