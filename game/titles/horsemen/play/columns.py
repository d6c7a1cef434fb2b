"""Resolving a column of effects: its order, its X, and the combinators."""

from msgspec.structs import replace

from game.engine.events import Log
from game.engine.moves import Move
from game.engine.players import Seat
from game.titles.horsemen.language.effects import LASTING, Column, Effect
from game.titles.horsemen.moves import DONE, PickOption, Take
from game.titles.horsemen.play import bills, burdens, costs, icons, lasting, reading, rolls, targets
from game.titles.horsemen.play.asking import Question, Work, decider
from game.titles.horsemen.state import Source, State

SPATIAL = frozenset(("demon", "move_demons", "move_hero"))


def begin(state: State, column: Column, source: Source, *, discount: int = 0, ask: bool = False) -> None:
    """Start a column that has a bill of its own. What it costs in followers is paid last, in one go."""
    state.steps.append(bills.Settle(source, discount=discount, ask=ask))
    state.steps.append(_in_order(state, column, source))


def _in_order(state: State, column: Column, source: Source) -> "ChooseOrder | Run":
    """The heroes choose the order of icons. They are asked when it decides where demons end up."""
    if len(column) > 1 and source.kind not in ("price", "prevention", "ritual"):
        matters = source.seat is not None and len(SPATIAL.intersection(each.verb for each in column)) > 1
        x_is_known = source.x is not None or not any(effect.uses_x for effect in column)
        if (matters or state.variants.full_control) and x_is_known:
            return ChooseOrder(decider(state, source), source, column)
    return Run(column, source)


class Run(Work, frozen=True, tag="run"):
    """Effects in the order printed."""

    effects: Column
    source: Source

    def run(self, state: State, events: Log) -> None:
        steps, source = state.steps, self.source
        depth = len(steps)
        for index, effect in enumerate(self.effects):
            if effect.uses_x and source.x is None:
                steps.append(ChooseX(decider(state, source), source, self.effects[index:]))
                return
            if effect.who or effect.where:
                targets.aim_at_heroes(state, effect, source, events)
            else:
                perform(state, effect, source, events)
            if len(steps) > depth:  # What it has set off comes before the rest of the column.
                if rest := self.effects[index + 1 :]:
                    steps.insert(depth, Run(rest, source))
                return


def perform(state: State, effect: Effect, source: Source, events: Log) -> None:
    """One effect, once its keywords have singled out a hero and a zone."""
    verb = effect.verb
    if verb in LASTING:
        lasting.start(state, effect, source, events)
    elif effect.if_ and not reading.holds(state, effect.if_, source.hero, source.zone):
        if verb == "if":
            state.steps.append(Run(effect.else_ or (), source))
    elif verb in ("and", "if"):
        state.steps.append(Run(effect.and_ or effect.then or (), source))
    elif verb == "or":
        state.steps.append(ChooseEither(decider(state, source), source, effect.or_ or ()))
    elif verb == "may_pay":
        state.steps.append(Offer(decider(state, source), source, effect))
    elif verb == "roll":
        _roll(state, effect, source, events)
    else:
        icons.resolve(state, effect, source, events)


def _roll(state: State, effect: Effect, source: Source, events: Log) -> None:
    """Each die is looked up on its own."""
    outcome: list[Effect] = []
    for _ in range(effect.roll or 0):
        face = rolls.roll(state, "effect", events)
        outcome += next((result.effects for result in effect.results or () if face in result.faces), ())
    state.steps.append(Run(tuple(outcome), source))


class ChooseOrder(Question, frozen=True, tag="order"):
    rule = "Choose the icon to resolve next."
    source: Source
    effects: Column

    @property
    def options(self) -> tuple[Column, ...]:
        return tuple((effect,) for effect in self.effects)

    def moves(self, state: State) -> list[Move]:
        return [PickOption(index) for index in range(len(self.effects))]

    def resolve(self, state: State, move: Move, events: Log) -> None:
        assert isinstance(move, PickOption)
        rest = self.effects[: move.index] + self.effects[move.index + 1 :]
        state.steps.append(_in_order(state, rest, self.source))
        if state.variants.full_control:
            state.steps.append(bills.Settle(self.source))
        state.steps.append(Run(self.options[move.index], self.source))


class ChooseEither(Question, frozen=True, tag="either"):
    rule = "Choose one of the card's effects."
    source: Source
    options: tuple[Column, ...]

    def moves(self, state: State) -> list[Move]:
        return [PickOption(index) for index in range(len(self.options))]

    def resolve(self, state: State, move: Move, events: Log) -> None:
        assert isinstance(move, PickOption)
        state.steps.append(Run(self.options[move.index], self.source))

    def burdens(self, state: State, move: Move) -> Seat | None:
        assert isinstance(move, PickOption)
        return burdens.person_burdened(state, self.options[move.index], self.source)


class Offer(Question, frozen=True, tag="offer"):
    rule = "Pay the price, or decline."
    source: Source
    effect: Effect

    @property
    def options(self) -> tuple[Column, ...]:
        return ((self.effect.may_pay or ()) + (self.effect.then or ()),)

    def moves(self, state: State) -> list[Move]:
        barred = costs.overruns(state, self.options[0], self.source.hero)
        return [DONE] if barred else [PickOption(0), DONE]

    def resolve(self, state: State, move: Move, events: Log) -> None:
        if move == DONE:
            state.steps.append(Run(self.effect.else_ or (), self.source))
        else:
            state.steps.append(Run(self.effect.then or (), self.source))
            begin(state, self.effect.may_pay or (), self.source)

    def burdens(self, state: State, move: Move) -> Seat | None:
        return burdens.person_burdened(state, () if move == DONE else self.options[0], self.source)


class ChooseX(Question, frozen=True, tag="x"):
    """One number stands for every X in a column."""

    rule = "X is from 0 up to what can be paid without moving a Horseman."
    source: Source
    effects: Column

    def moves(self, state: State) -> list[Move]:
        return [Take(x) for x in range(costs.largest_x(state, self.effects, self.source.hero) + 1)]

    def resolve(self, state: State, move: Move, events: Log) -> None:
        assert isinstance(move, Take)
        state.steps.append(_in_order(state, self.effects, replace(self.source, x=move.count)))
