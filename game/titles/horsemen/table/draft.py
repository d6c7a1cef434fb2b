"""A person's plan for the hour. It stays on the table, free to change, until they are ready."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from game.engine.moves import Move
from game.engine.players import Seat
from game.titles.horsemen.content import RelicId, ZoneId
from game.titles.horsemen.moves import Place, Travel
from game.titles.horsemen.state import Hero, Pile, Placed
from game.titles.horsemen.table.places import SLOT_KINDS
from game.titles.horsemen.view import TableView


def without(pile: Pile, cards: Iterable[RelicId | None]) -> Pile:
    """One copy goes for each card named, if it is there."""
    left = list(pile)
    for card in cards:
        if card in left:
            left.remove(card)
    return tuple(left)


def arranged(placed: Iterable[Placed | Place]) -> list[RelicId | None]:
    """The card in each of the four slots."""
    slots: list[RelicId | None] = [None] * len(SLOT_KINDS)
    for each in placed:
        free = (index for index, kind in enumerate(SLOT_KINDS) if kind == each.slot and not slots[index])
        if (index := next(free, None)) is not None:
            slots[index] = each.card
    return slots


@dataclass
class Draft:
    seat: Seat
    hour: int
    slots: list[RelicId | None] = field(default_factory=lambda: arranged(()))
    zone: ZoneId | None = None  # Where the free move will go.

    def fit_to(self, view: TableView) -> None:
        """A power or an Upkeep may have taken a drafted card, and a loaded game may have some placed."""
        hero = view.heroes[self.seat]
        self.slots = [fixed or card for fixed, card in zip(arranged(hero.placed), self.slots, strict=True)]
        if self.zone and Travel(self.zone) not in view.moves:
            self.zone = None
        left = list(_placeable(view, hero))
        for index, card in self.loose(hero).items():
            if card in left:
                left.remove(card)
            else:
                self.slots[index] = None

    def loose(self, hero: Hero) -> dict[int, RelicId]:
        """The drafted cards that the rules have not been told of, by slot."""
        fixed = arranged(hero.placed)
        return {index: card for index, card in enumerate(self.slots) if card and not fixed[index]}

    def slot_for(self, hero: Hero, place: Place) -> int:
        """Where the rules would show a relic that was placed now."""
        fixed = arranged(hero.placed)
        return next(index for index, kind in enumerate(SLOT_KINDS) if kind == place.slot and not fixed[index])

    def swap(self, one: int, other: int) -> None:
        self.slots[one], self.slots[other] = self.slots[other], self.slots[one]

    def hand(self, hero: Hero) -> Pile:
        return without(hero.hand, self.loose(hero).values())

    def is_complete(self, view: TableView) -> bool:
        hero = view.heroes[self.seat]
        return all(self.slots) or not without(_placeable(view, hero), self.loose(hero).values())

    def adopt(self, view: TableView, moves: Sequence[Move]) -> None:
        places = [move for move in moves if isinstance(move, Place)]
        self.slots = arranged([*view.heroes[self.seat].placed, *places])
        self.zone = next((move.zone for move in moves if isinstance(move, Travel)), None)

    def moves(self, view: TableView, zone: ZoneId | None = None) -> tuple[Move, ...]:
        """With a zone, as if the free move went there instead."""
        loose = self.loose(view.heroes[self.seat])
        places = tuple(Place(card, SLOT_KINDS[index]) for index, card in loose.items())
        return places + self.journey(view, zone)

    def journey(self, view: TableView, zone: ZoneId | None = None) -> tuple[Move, ...]:
        zone = zone or self.zone
        return (Travel(zone),) if zone and Travel(zone) in view.moves else ()


def _placeable(view: TableView, hero: Hero) -> Pile:
    allowed = {move.card for move in view.moves if isinstance(move, Place)}
    return tuple(card for card in hero.hand if card in allowed)
