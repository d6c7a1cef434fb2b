"""Trade: buildings load goods onto the ship, and some bring silver, shares or Scots."""

from collections.abc import Iterator

from msgspec import Struct

from game.engine.events import Log
from game.engine.moves import Move
from game.titles.darien.benefits import Benefit, benefits, enter, one_of_each, toll, use, why_closed
from game.titles.darien.content.grid import Takings
from game.titles.darien.events import Traded
from game.titles.darien.moves import Forgo, Trade
from game.titles.darien.state import State, Task, World, plus
from game.titles.darien.survey import survey

ENHANCED_GOODS = 2


class Harvest(Struct, gc=False):
    """What a Trade in one world brings."""

    goods: int
    surplus: int  # Goods for which there is no room, or no cube.
    silver: int = 0
    shares: int = 0
    scots: int = 0
    fees: int = 0
    used: tuple[Benefit, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.goods or self.used)


def harvest(state: State, task: Task, world: World, purse: int) -> Harvest:
    """Each benefit is used unless it is forgone, would bring nothing, or cannot be paid for."""
    found = survey(state.content.atlas, world.land)
    made = sum([ENHANCED_GOODS if each.enhanced else 1 for each in found.working if each.seat == task.seat])
    room = min(state.ship(world).capacity - sum(world.cargo), state.spare_goods(task.seat))
    crop = Harvest(min(made, room), max(0, made - room))
    empty_tiles = (world.land.face_up & ~found.built).bit_count()
    for benefit, takings in _takings(state, task, world):
        goods = min(takings.goods, room - crop.goods)
        silver = takings.silver + takings.silver_a_tile * empty_tiles
        scots = takings.scots and min(takings.scots, state.spare_scots(task.seat) - crop.scots)
        affordable = crop.fees + benefit.fee <= purse + crop.silver + silver
        if affordable and (goods or silver or scots or takings.shares):
            crop.goods += goods
            crop.surplus += takings.goods - goods
            crop.silver += silver
            crop.shares += takings.shares
            crop.scots += scots
            crop.fees += benefit.fee
            crop.used += (benefit,)
    return crop


def _takings(state: State, task: Task, world: World) -> list[tuple[Benefit, Takings]]:
    """Those that bring silver come first, since a fee may be paid out of it."""
    found = one_of_each(benefits(state, task, world, "trade"))
    kept = [each for each in found if (world.id, each.building.kind) not in task.forgone]
    takings = [(each, each.side.trade) for each in kept if each.side.trade]
    return sorted(takings, key=lambda pair: not (pair[1].silver or pair[1].silver_a_tile))


def moves(state: State, task: Task, purse: int) -> Iterator[Trade | Forgo]:
    for world in state.worlds.values():
        fee = toll(state, task, world) if world.in_caribbean else None
        if fee is not None and fee <= purse and (crop := harvest(state, task, world, purse - fee)):
            yield Trade(world.id)
            yield from (Forgo(world.id, benefit.building.kind) for benefit in crop.used if benefit.fee)


def refusal(state: State, task: Task, move: Move) -> str:
    if not isinstance(move, Trade | Forgo):
        return ""
    if closed := why_closed(state, task, move.world):
        return closed
    world = state.worlds[move.world]
    if not world.in_caribbean:
        return "To trade in a world, its ship must be in the Caribbean."
    if isinstance(move, Forgo):
        return "You can forgo only a building that this Trade would pay a fee to use."
    if harvest(state, task, world, 0).surplus:
        return "The ship is full, or all your goods cubes are in use."
    return "You have no working building in that world."


def resolve(state: State, task: Task, move: Trade | Forgo, events: Log) -> None:
    world, company = state.worlds[move.world], state.companies[task.seat]
    if isinstance(move, Forgo):
        task.forgone += ((move.world, move.kind),)
        return
    enter(state, task, world, events)
    crop = harvest(state, task, world, company.silver)
    world.cargo = plus(world.cargo, task.seat, crop.goods)
    company.silver += crop.silver
    company.shares += crop.shares
    company.scots += crop.scots
    task.finished += (world.id,)
    events.append(Traded(task.seat, world.id, crop.goods, crop.silver, crop.shares, crop.scots, crop.surplus))
    for benefit in crop.used:
        use(state, task, benefit, events)
