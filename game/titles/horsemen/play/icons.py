"""One icon: how much of it there is, how much of that is taken, and what it does."""

from msgspec.structs import replace

from game.engine.events import Log
from game.engine.moves import Move
from game.titles.horsemen.language.effects import GIFTS, STOCK_ICONS, Effect
from game.titles.horsemen.moves import Take
from game.titles.horsemen.play import (
    bills,
    circles,
    errands,
    event_phase,
    hands,
    reading,
    reliquary,
    riders,
    rolls,
    targets,
)
from game.titles.horsemen.play.asking import Question, decider
from game.titles.horsemen.state import GameOver, Source, State

IN_A_ZONE = frozenset(("demon", "token", "figure", "destroy"))
NEEDS_A_HERO = frozenset(("move_demons", "reeducate", "move_hero", "recall", "station", "play_top"))
IN_PART = frozenset((*STOCK_ICONS, "demon", "horseman", "token", "reveal"))


def resolve(state: State, effect: Effect, source: Source, events: Log) -> None:
    verb = effect.verb
    if verb in NEEDS_A_HERO and source.hero is None:
        targets.choose_hero(state, effect, source, list(range(len(state.heroes))), events)
        return
    if verb in IN_A_ZONE and source.zone is None:
        source = replace(source, zone=targets.here(state, source) or rolls.random_zone(state, events))
    amount = _amount(state, effect, source, events)
    if amount and _is_asked(state, effect, source, amount):
        state.steps.append(ChooseAmount(decider(state, source), source, effect, abs(amount)))
    elif amount:
        apply(state, effect, source, amount, events)


def _amount(state: State, effect: Effect, source: Source, events: Log) -> int:
    amount = effect.amount
    if not isinstance(amount, str):
        return reading.size(state, amount, source.hero, source.zone)
    if effect.uses_x:
        magnitude = source.x or 0
    else:
        face = rolls.roll(state, "amount", events)
        magnitude = (face + 1) // 2 if amount.endswith("half_d6") else face
    return magnitude if effect.adds else -magnitude


def _is_asked(state: State, effect: Effect, source: Source, amount: int) -> bool:
    """A helpful icon is optional. It is taken whole unless that would lock a Divine Power."""
    if effect.harmful:
        return False
    if effect.verb == "corruption" and source.hero is not None:
        hero = state.heroes[source.hero]
        cleansed = max(0, hero.corruption + amount)
        if any(cleansed < power.threshold <= hero.corruption for power in state.content.hero[hero.id].powers):
            return True
    return state.variants.full_control and effect.verb in IN_PART


class ChooseAmount(Question, frozen=True, tag="amount"):
    rule = "A helpful icon may be taken whole, in part or not at all."
    source: Source
    effect: Effect
    most: int

    def moves(self, state: State) -> list[Move]:
        most = self.most
        if self.effect.verb == "corruption" and self.source.hero is not None:
            most = min(most, state.heroes[self.source.hero].corruption)
        return [Take(count) for count in range(most, -1, -1)]

    def resolve(self, state: State, move: Move, events: Log) -> None:
        assert isinstance(move, Take)
        if move.count:
            apply(state, self.effect, self.source, move.count if self.effect.adds else -move.count, events)


def apply(state: State, effect: Effect, source: Source, amount: int, events: Log) -> None:
    verb = effect.verb
    if verb in STOCK_ICONS:
        bills.take(state, effect, source, amount, events)
    elif verb in IN_A_ZONE:
        circles.apply(state, effect, source, amount, events)
    elif verb == "horseman":
        riders.ride(state, effect.which, source, amount, events)
    elif verb == "peek":
        event_phase.foresee(state, amount, events)
    elif verb == "reveal":
        reliquary.reveal(state, amount, events)
    elif verb == "play_top":
        hands.play_top(state, effect, source, events)
    elif verb in GIFTS:
        errands.begin(state, effect, source, amount)
    else:
        raise GameOver("victory")
