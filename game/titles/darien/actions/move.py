"""Move Scots: landing, walking the pathways, exploring and scouting."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.events import Log
from game.engine.moves import Move
from game.titles.darien.benefits import Benefit, benefits, enter, toll, use, why_closed
from game.titles.darien.content.atlas import Area, Atlas
from game.titles.darien.content.terms import SHIP, HexId
from game.titles.darien.events import ScotMoved, TileRevealed
from game.titles.darien.moves import MoveScot, Scout
from game.titles.darien.state import Land, State, Task, World, plus
from game.titles.darien.survey import survey


class Fare(NamedTuple):
    """How the next scout in a world is paid for."""

    silver: int = 0
    lookout: Benefit | None = None
    by_leader: bool = False

    @property
    def cost(self) -> int:
        return self.lookout.fee if self.lookout else self.silver


def reach(atlas: Atlas, world: World, source: HexId) -> Area:
    """Where a Scot may end a move: on an empty tile of a pathway, or on a face-down one beside it."""
    found = survey(atlas, world.land)
    paths = found.active if source == SHIP else found.region(atlas.bit[source])
    ends = paths | atlas.around(paths) | (found.landings if source == SHIP else 0)
    return ends & ~found.built & ~sum(world.scots)


def movers(atlas: Atlas, task: Task, world: World) -> tuple[HexId, ...]:
    """Where the player's Scots are that have yet to move. Scouting ends the moving."""
    scots = world.scots[task.seat]
    if task.world == world.id:
        if task.scouts:
            return ()
        scots &= ~atlas.area(task.moved)
    landing = (SHIP,) if world.in_caribbean and world.aboard[task.seat] else ()
    return landing + atlas.hexes(scots)


def scouts(atlas: Atlas, task: Task, world: World) -> tuple[HexId, ...]:
    """Where the Scots are that have moved, and so could move again."""
    return atlas.hexes(world.scots[task.seat] & atlas.area(task.moved)) if task.world == world.id else ()


def fare(state: State, task: Task, world: World) -> Fare | None:
    """The cheapest way to scout once more, if the player may."""
    lookouts = benefits(state, task, world, "free_scouts")
    lookout = next((each for each in lookouts if task.scouts < each.side.free_scouts), None)
    if lookout and not lookout.fee:
        return Fare(lookout=lookout)
    if not task.scouts and not task.leader_used and state.ability(task.seat) == "free_scout":
        return Fare(by_leader=True)
    price = state.content.company.scout_price
    if lookout and (task.scouts or lookout.fee <= price):
        return Fare(lookout=lookout)
    return None if task.scouts else Fare(price)


def moves(state: State, task: Task, purse: int) -> Iterator[MoveScot | Scout]:
    atlas = state.content.atlas
    for world in state.worlds.values():
        if not (world.scots[task.seat] or world.aboard[task.seat]):
            continue
        fee = toll(state, task, world)
        if fee is None or fee > purse:
            continue
        for source in movers(atlas, task, world):
            for target in atlas.hexes(reach(atlas, world, source)):
                yield MoveScot(world.id, source, target)
        if task.world == world.id and (way := fare(state, task, world)) and way.cost <= purse:
            for source in scouts(atlas, task, world):
                for target in atlas.hexes(reach(atlas, world, source)):
                    yield Scout(world.id, source, target)


def refusal(state: State, task: Task, move: Move) -> str:
    if not isinstance(move, MoveScot | Scout):
        return ""
    if closed := why_closed(state, task, move.world):
        return closed
    world, atlas = state.worlds[move.world], state.content.atlas
    if move.target not in atlas.bit:
        return "A Scot moves to one of the world's hexes, and never back on board."
    why_held = _why_not_scout if isinstance(move, Scout) else _why_not_move
    return (
        _why_no_scot(state, task, world, move.source)
        or why_held(state, task, world, move.source)
        or _why_out_of_reach(atlas, world, move.target)
    )


def _why_no_scot(state: State, task: Task, world: World, source: HexId) -> str:
    atlas = state.content.atlas
    if source == SHIP:
        if not world.aboard[task.seat]:
            return "You have no Scot on board this ship."
        return "" if world.in_caribbean else "Scots can land only once their ship is in the Caribbean."
    tile = atlas.bit.get(source, 0)
    if not world.scots[task.seat] & tile:
        return "You have no Scot on that tile."
    if not survey(atlas, world.land).active & tile:
        return "That Scot is cut off from every landing tile, and cannot move."
    return ""


def _why_not_move(state: State, task: Task, world: World, source: HexId) -> str:
    if source in movers(state.content.atlas, task, world):
        return ""
    if task.scouts:
        return "Once you have scouted, moving is over in this world."
    return "Each Scot moves once in an action, unless it scouts."


def _why_not_scout(state: State, task: Task, world: World, source: HexId) -> str:
    if source not in scouts(state.content.atlas, task, world):
        return "Scouting is a second move, for a Scot that has just moved."
    way = fare(state, task, world)
    if way is None:
        return "You have scouted as often as you may in this world."
    return f"Scouting costs {way.cost} silver." if way.cost > state.companies[task.seat].silver else ""


def _why_out_of_reach(atlas: Atlas, world: World, target: HexId) -> str:
    if atlas.bit[target] & (sum(world.scots) | survey(atlas, world.land).built):
        return "A Scot cannot end its move on another Scot or on a building."
    return "No pathway of face-up tiles leads there."


def resolve(state: State, task: Task, move: MoveScot | Scout, events: Log) -> None:
    world, bit = state.worlds[move.world], state.content.atlas.bit
    if task.world != world.id:
        _turn_to(state, task, world, events)
    scouting = isinstance(move, Scout)
    silver = _pay_scout(state, task, world, events) if scouting else 0
    if move.source == SHIP:
        world.aboard = plus(world.aboard, task.seat, -1)
    world.scots = plus(world.scots, task.seat, bit[move.target] - bit.get(move.source, 0))
    task.moved = (*(hex for hex in task.moved if hex not in (move.source, move.target)), move.target)
    if not world.land.face_up & bit[move.target]:
        _explore(state, world, move.target, events)
    events.append(ScotMoved(task.seat, world.id, move.source, move.target, scouting, silver))


def _turn_to(state: State, task: Task, world: World, events: Log) -> None:
    """An action is completed in one world before it is begun in another."""
    if task.world:
        task.finished += (task.world,)
    task.world, task.moved, task.scouts = world.id, (), 0
    enter(state, task, world, events)


def _pay_scout(state: State, task: Task, world: World, events: Log) -> int:
    way = fare(state, task, world)
    assert way is not None
    if way.lookout:
        use(state, task, way.lookout, events)
    task.leader_used |= way.by_leader
    task.scouts += 1
    state.companies[task.seat].silver -= way.silver
    return way.silver


def _explore(state: State, world: World, hex: HexId, events: Log) -> None:
    land, atlas = world.land, state.content.atlas
    index = atlas.index[hex]
    terrain = state.tiles[world.id][index]
    seen = land.terrain[:index] + (terrain,) + land.terrain[index + 1 :]
    world.land = Land(seen, land.face_up | atlas.bit[hex], land.buildings)
    events.append(TileRevealed(world.id, hex, terrain, known=land.terrain[index] is not None))
