"""Build or Enhance: one of the two in each active world."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.engine.events import Log
from game.engine.moves import Move
from game.engine.steps import Decision
from game.titles.darien import words
from game.titles.darien.actions import materials, sites
from game.titles.darien.actions.materials import Supply
from game.titles.darien.benefits import enter, payee, toll, use, why_closed
from game.titles.darien.content.terms import HexId, KindId, WorldId
from game.titles.darien.events import Built, Enhanced, ShipEnlarged
from game.titles.darien.moves import Build, Enhance, Pay
from game.titles.darien.state import Building, State, Task, World, plus
from game.titles.darien.survey import building_at, rebuilt, survey


def moves(state: State, task: Task, purse: int) -> Iterator[Build | Enhance]:
    for world in state.worlds.values():
        if not (world.scots[task.seat] or world.land.buildings):
            continue
        fee = toll(state, task, world)
        if fee is not None and fee <= purse:
            yield from enhancements(state, task, world)
            for move, fees in builds(state, task, world):
                if fee + fees <= purse:
                    yield move


def enhancements(state: State, task: Task, world: World) -> Iterator[Enhance]:
    for building in survey(state.content.atlas, world.land).working:
        if building.seat == task.seat and not sites.enhancement_fault(state, building):
            yield Enhance(world.id, building.hex)


def builds(state: State, task: Task, world: World) -> Iterator[tuple[Build, int]]:
    """Each build that a world's tiles and suppliers allow, with its fees."""
    atlas = state.content.atlas
    found = survey(atlas, world.land)
    plots = world.scots[task.seat] & found.active & ~sites.beside_rivals(atlas, found, task.seat)
    if not plots:
        return
    barred = sites.barred_kinds(state, task.seat, world)
    for region in found.regions:
        fees = materials.fees_in(state, task, world, region)
        for hex in atlas.hexes(plots & region):
            terrain, coast = world.land.terrain[atlas.index[hex]], bool(atlas.coast & atlas.bit[hex])
            for kind in sites.suited_to(atlas, terrain, coast):
                if kind in fees and kind not in barred:
                    yield Build(world.id, hex, kind), fees[kind]


def refusal(state: State, task: Task, move: Move) -> str:
    if not isinstance(move, Build | Enhance):
        return ""
    if closed := why_closed(state, task, move.world):
        return closed
    world = state.worlds[move.world]
    if isinstance(move, Enhance):
        return why_not_enhance(state, task, world, move.hex)
    return why_not_here(state, task, world, move.hex) or why_not_kind(state, task, world, move.hex, move.kind)


def why_not_here(state: State, task: Task, world: World, hex: HexId) -> str:
    """The rule that keeps every building off a hex, or nothing."""
    atlas = state.content.atlas
    found, tile = survey(atlas, world.land), atlas.bit.get(hex, 0)
    if not world.scots[task.seat] & tile:
        return "You can build only on a tile that holds one of your Scots."
    if not found.active & tile:
        return "That tile is cut off from every landing tile, so nothing can be built there."
    if sites.beside_rivals(atlas, found, task.seat) & tile:
        return "You may not build next to another player's building."
    return ""


def why_not_kind(state: State, task: Task, world: World, hex: HexId, kind_id: KindId) -> str:
    """The rule that keeps one building off a sound site, or nothing."""
    atlas, kind = state.content.atlas, state.content.kinds.get(kind_id)
    if kind is None:
        return "There is no such building."
    terrain, coast = world.land.terrain[atlas.index[hex]], bool(atlas.coast & atlas.bit[hex])
    barred = sites.barred_kinds(state, task.seat, world)
    if fault := sites.terrain_fault(kind, terrain, coast) or barred.get(kind.id):
        return words.fault_text(state.content, fault, kind)
    ways = materials.supplies(state, task, world, hex, kind)
    if not ways:
        needs = words.either_text(kind.materials)
        return f"The {kind.name} needs {needs}, by a pathway from your Scots' tiles or from suppliers."
    fees = ways[0].fee + (toll(state, task, world) or 0)
    return f"This build costs {fees} silver in fees." if fees > state.companies[task.seat].silver else ""


def why_not_enhance(state: State, task: Task, world: World, hex: HexId) -> str:
    building = building_at(world.land, hex)
    if building is None or building.seat != task.seat:
        return "You can enhance only a building of your own."
    if building not in survey(state.content.atlas, world.land).working:
        return "That building is cut off from every landing tile, and cannot be enhanced."
    fault = sites.enhancement_fault(state, building)
    return words.fault_text(state.content, fault, state.content.kinds[building.kind])


def resolve(state: State, task: Task, move: Build | Enhance, events: Log) -> None:
    world = state.worlds[move.world]
    enter(state, task, world, events)
    if isinstance(move, Enhance):
        _enhance(state, task, world, move.hex, events)
        return
    ways = by_payees(state, task, move)
    if len(ways) > 1:
        state.steps.append(ChoosePayees(task.seat, move.world, move.hex, move.kind))
    else:
        _build(state, task, move, next(iter(ways.values())), events)


def by_payees(state: State, task: Task, move: Build) -> dict[Pay, Supply]:
    """The cheapest supplies of a build that differ in who is paid."""
    ways: dict[Pay, Supply] = {}
    world, kind = state.worlds[move.world], state.content.kinds[move.kind]
    for way in materials.supplies(state, task, world, move.hex, kind):
        paid = sorted(seat for each in way.suppliers if (seat := payee(state, each)) is not None)
        ways.setdefault(Pay("+".join(map(str, paid))), way)
    return ways


class ChoosePayees(Decision[State, Pay], frozen=True, tag="choose_payees"):
    rule = "Choose which rivals supply this build, and are paid for it."
    world: WorldId
    hex: HexId
    kind: KindId

    @property
    def build(self) -> Build:
        return Build(self.world, self.hex, self.kind)

    def moves(self, state: State) -> list[Pay]:
        return list(by_payees(state, state.doing, self.build))

    def resolve(self, state: State, move: Pay, events: Log) -> None:
        _build(state, state.doing, self.build, by_payees(state, state.doing, self.build)[move], events)


def _build(state: State, task: Task, move: Build, supply: Supply, events: Log) -> None:
    world = state.worlds[move.world]
    for supplier in supply.suppliers:
        use(state, task, supplier, events)
    task.leader_used |= supply.by_leader
    world.scots = plus(world.scots, task.seat, -state.content.atlas.bit[move.hex])
    building = Building(world.id, move.hex, move.kind, task.seat)
    events.append(Built(building, supply.deliveries))
    _put_up(state, task, building, events)


def _enhance(state: State, task: Task, world: World, hex: HexId, events: Log) -> None:
    basic = building_at(world.land, hex)
    assert basic is not None
    building, cost = replace(basic, enhanced=True), state.content.kinds[basic.kind].cost
    state.companies[task.seat].shares -= cost
    events.append(Enhanced(building, cost))
    _put_up(state, task, building, events)


def _put_up(state: State, task: Task, building: Building, events: Log) -> None:
    world = state.worlds[building.world]
    world.land = rebuilt(state.content.atlas, world.land, building.hex, building)
    task.finished += (world.id,)
    if state.content.kinds[building.kind].side(building.enhanced).large_ship and not world.large_ship:
        world.large_ship = True
        events.append(ShipEnlarged(world.id))
