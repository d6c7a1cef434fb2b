"""Embark: Scots go from Company Storage onto ships in Scotland."""

from collections.abc import Iterator

from game.engine.events import Log
from game.engine.moves import Move
from game.engine.wording import counted
from game.titles.darien.benefits import toll, why_closed
from game.titles.darien.events import Embarked
from game.titles.darien.moves import Embark
from game.titles.darien.state import State, Task, World, plus


def berths(state: State, task: Task, world: World) -> int:
    """How many Scots this action may put on a ship, with the leader's extra one if it is still to come."""
    extra = not task.leader_used and state.ability(task.seat) == "extra_scot"
    return state.ship(world).embark + extra


def moves(state: State, task: Task, purse: int) -> Iterator[Embark]:
    waiting = state.companies[task.seat].scots
    for world in state.worlds.values():
        if waiting and not world.in_caribbean and toll(state, task, world) is not None:
            for scots in range(min(waiting, berths(state, task, world)), 0, -1):
                yield Embark(world.id, scots)


def refusal(state: State, task: Task, move: Move) -> str:
    if not isinstance(move, Embark):
        return ""
    if closed := why_closed(state, task, move.world):
        return closed
    world = state.worlds[move.world]
    if world.in_caribbean:
        return "Scots can board only a ship that is in Scotland."
    most = berths(state, task, world)
    if not 0 < move.scots <= most:
        return f"One action puts at least one and at most {counted(most, 'Scot')} on this ship."
    return "You have too few Scots in Company Storage."


def resolve(state: State, task: Task, move: Embark, events: Log) -> None:
    world = state.worlds[move.world]
    state.companies[task.seat].scots -= move.scots
    world.aboard = plus(world.aboard, task.seat, move.scots)
    task.finished += (world.id,)
    task.leader_used |= move.scots > state.ship(world).embark
    events.append(Embarked(task.seat, world.id, move.scots))
