"""Sail Ships: the 1st player sends ships across, with everyone's cargo."""

from collections.abc import Iterator, Sequence

from game.engine.events import Log
from game.engine.moves import Move
from game.engine.players import Seat
from game.engine.steps import Automatic
from game.titles.darien.benefits import enter, toll, why_closed
from game.titles.darien.content.terms import WorldId
from game.titles.darien.events import ShipSailed, Unloaded
from game.titles.darien.exchanges import Question
from game.titles.darien.moves import Sail, Unload
from game.titles.darien.state import State, Task, World, plus


def moves(state: State, task: Task, purse: int) -> Iterator[Sail]:
    for world in state.worlds.values():
        fee = toll(state, task, world)
        if fee is not None and fee <= purse:
            yield Sail(world.id)


def refusal(state: State, task: Task, move: Move) -> str:
    return why_closed(state, task, move.world) if isinstance(move, Sail) else ""


def resolve(state: State, task: Task, move: Sail, events: Log) -> None:
    world = state.worlds[move.world]
    enter(state, task, world, events)
    task.finished += (world.id,)
    world.in_caribbean = not world.in_caribbean
    events.append(ShipSailed(world.id, world.in_caribbean, task.seat))
    if not world.in_caribbean:
        dock(state, world, state.turn_order(), events)


def dock(state: State, world: World, seats: Sequence[Seat], events: Log) -> None:
    """These players' goods go to Storage, and each chooses what becomes of any Scots on board."""
    for seat in seats:
        if goods := world.cargo[seat]:
            state.companies[seat].goods += goods
            world.cargo = plus(world.cargo, seat, -goods)
            events.append(Unloaded(seat, world.id, 0, goods))
    state.steps += [OfferShoreLeave(seat, world.id) for seat in reversed(seats) if world.aboard[seat]]


class OfferShoreLeave(Automatic[State], frozen=True, tag="offer_shore_leave"):
    seat: Seat
    world: WorldId

    def run(self, state: State, events: Log) -> None:
        state.steps.append(ChooseUnloading(self.seat, self.world, stricken=state.task is None))


class ChooseUnloading(Question, frozen=True, tag="choose_unloading"):
    rule = "Say how many of your Scots on the returned ship go back to Company Storage."
    world: WorldId
    stricken: bool  # Pestilence sent the ship home.

    @property
    def in_calamity(self) -> bool:
        return self.stricken

    def answers(self, state: State) -> list[Unload]:
        return [Unload(self.world, scots) for scots in range(state.worlds[self.world].aboard[self.seat] + 1)]

    def answer(self, state: State, move: Move, events: Log) -> None:
        assert isinstance(move, Unload)
        if move.scots:
            world = state.worlds[self.world]
            world.aboard = plus(world.aboard, self.seat, -move.scots)
            state.companies[self.seat].scots += move.scots
            events.append(Unloaded(self.seat, self.world, move.scots, 0))
