"""What moves produce: the table animates events, and the log words them."""

from collections.abc import Iterable
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

import msgspec

from game.engine.players import Seat


class Event(msgspec.Struct, frozen=True, gc=False, tag_field="event"):
    """Something that happened. Each kind names its own `tag`, which saves store, so it never changes."""

    milestone: ClassVar[bool] = False  # The log makes it stand out.


E = TypeVar("E", bound=Event)


class Secret(Event, Generic[E], frozen=True, tag="secret"):
    """An event in two forms: `detail` for some seats, and `public` for everyone else."""

    public: E
    detail: E
    seats: tuple[Seat, ...]


Log: TypeAlias = list[Event]


def seen_by(events: Iterable[Event], seat: Seat | None) -> Log:
    """The events as one seat knows them; None gives what the whole table saw."""
    return [_form_for(event, seat) if type(event) is Secret else event for event in events]


def _form_for(secret: Secret[Any], seat: Seat | None) -> Event:
    form: Event = secret.detail if seat in secret.seats else secret.public
    return form
