"""The values that the setup screen's options have been given."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.app.scenes.new_game.roster import Roster
from game.engine.options import Option, settle
from game.engine.players import Seat


class ChosenOptions:
    """A choice that the number of players forbids is kept, but does not count."""

    def __init__(self, offers: Sequence[Option], last: Mapping[str, Any], roster: Roster) -> None:
        self.offers = offers
        self.roster = roster
        self._chosen = dict(last)

    @property
    def values(self) -> dict[str, Any]:
        count = self.roster.count
        allowed = {}
        for option in self.offers:
            value = self._chosen.get(option.name)
            if option.one_a_seat and isinstance(value, list):
                value = (value + [option.default] * count)[:count]
            if option.name in self._chosen and option.allows(value, count):
                allowed[option.name] = value
        return settle(self.offers, allowed, count)

    def choose(self, option: Option, value: Any) -> None:
        """Any option whose default follows this one goes back to its default."""
        self._chosen[option.name] = value
        for other in self.offers:
            if option.name in other.default_with:
                self._chosen.pop(other.name, None)

    def step(self, option: Option, step: int) -> None:
        self.choose(option, _after(self.values[option.name], option.values(self.roster.count), step))

    # An option with a value for each seat.

    @property
    def seat_option(self) -> Option | None:
        return next((option for option in self.offers if option.one_a_seat), None)

    def by_seat(self, option: Option) -> list[Any]:
        value = self.values[option.name]
        return value if isinstance(value, list) else [value] * self.roster.count

    def taken_from(self, option: Option, seat: Seat) -> dict[Any, str]:
        """The values that other seats hold, with their players' names. All may share the default."""
        values = self.by_seat(option)
        holders = zip(values, self.roster.seated, strict=True)
        return {
            value: player.name for value, player in holders if value not in (option.default, values[seat])
        }

    def choose_for_seat(self, option: Option, seat: Seat, value: Any) -> None:
        values = self.by_seat(option)
        values[seat] = value
        self._chosen[option.name] = values

    def step_for_seat(self, option: Option, seat: Seat, step: int) -> None:
        taken = self.taken_from(option, seat)
        free = [value for value in option.choices if value not in taken]
        self.choose_for_seat(option, seat, _after(self.by_seat(option)[seat], free, step))


def _after(value: Any, values: Sequence[Any], step: int) -> Any:
    return values[(values.index(value) + step) % len(values)]
