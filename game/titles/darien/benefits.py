"""Using buildings: which may serve a player in a world, and for what fee."""

from typing import NamedTuple

from game.engine.events import Log
from game.engine.players import Seat
from game.titles.darien.content.grid import Effect, Side
from game.titles.darien.content.terms import PREVENTED_BY, Horseman, KindId, WorldId
from game.titles.darien.events import BuildingUsed
from game.titles.darien.moves import Use
from game.titles.darien.state import Building, State, Task, Usage, World
from game.titles.darien.survey import survey


class Benefit(NamedTuple):
    building: Building
    side: Side
    world: WorldId  # Where it would serve.
    fee: int

    @property
    def move(self) -> Use:
        home = self.building.world
        return Use(self.world, self.building.kind, None if home == self.world else home)


def benefits(state: State, task: Task, world: World, effect: Effect) -> list[Benefit]:
    """The buildings with an effect that the player may use for a world: cheapest first, then enhanced."""
    atlas = state.content.atlas
    found = []
    for home in state.worlds.values():
        if not home.land.buildings or (home.horseman and effect != "shelters"):
            continue
        for building, side, is_open in survey(atlas, home.land).effects[effect]:
            in_reach = (home is world or side.trans_world) and (is_open or building.seat == task.seat)
            if in_reach and not other_side_used(task, building):
                found.append(Benefit(building, side, world.id, _fee(state, task, building, world)))
    if len(found) > 1:
        found.sort(key=lambda benefit: (benefit.fee, not benefit.building.enhanced))
    return found


def one_of_each(found: list[Benefit]) -> list[Benefit]:
    """Two buildings of a type never add up."""
    first: dict[KindId, Benefit] = {}
    for benefit in found:
        first.setdefault(benefit.building.kind, benefit)
    return list(first.values())


def other_side_used(task: Task, building: Building) -> bool:
    """No action uses both a basic and an enhanced building of one type."""
    return bool(task.usages) and any(
        usage.kind == building.kind and usage.enhanced != building.enhanced for usage in task.usages
    )


def _fee(state: State, task: Task, building: Building, world: World) -> int:
    """Due once a world, for another's building, or in the solo game for any."""
    if building.seat == task.seat and not state.solo:
        return 0
    if Usage(building.kind, building.enhanced, world.id) in task.usages:
        return 0
    return 0 if fees_waived(state, task.seat, world) else state.content.company.fee


def fees_waived(state: State, seat: Seat, world: World) -> bool:
    """By the player's own Arsenal. In the solo game it need only be on the map."""
    atlas = state.content.atlas
    for home in state.worlds.values():
        if state.solo:
            if any(atlas.kinds[each.kind].side(each.enhanced).waives_fees for each in home.land.buildings):
                return True
        elif not home.horseman:
            for building, side, _ in survey(atlas, home.land).effects["waives_fees"]:
                if building.seat == seat and (home is world or side.trans_world):
                    return True
    return False


def payee(state: State, benefit: Benefit) -> Seat | None:
    """A rival is paid for the use of a building. Solo and allied players pay the bank."""
    return benefit.building.seat if benefit.fee and state.competitive else None


def use(state: State, task: Task, benefit: Benefit, events: Log) -> None:
    building = benefit.building
    usage = Usage(building.kind, building.enhanced, benefit.world)
    if usage in task.usages:
        return
    task.usages += (usage,)
    owner = payee(state, benefit)
    state.companies[task.seat].silver -= benefit.fee
    if owner is not None:
        state.companies[owner].silver += benefit.fee
    events.append(BuildingUsed(task.seat, benefit.world, building, benefit.fee, owner))


def guardian(state: State, task: Task, world: World, shadow: Horseman) -> Benefit | None:
    for benefit in benefits(state, task, world, "guards"):
        if benefit.side.guards == shadow:
            return benefit
    return None


def shadow_over(task: Task, world: World) -> Horseman | None:
    """The Shadow that prevents this action in a world, if it is there."""
    shadow = PREVENTED_BY.get(task.action) if task.action else None
    return shadow if shadow in world.shadows else None


def toll(state: State, task: Task, world: World) -> int | None:
    """What it costs to act in a world: nothing, or a guardian's fee. None if it cannot be done."""
    if world.horseman or world.id in task.finished:
        return None
    if shadow := shadow_over(task, world):
        guard = guardian(state, task, world, shadow)
        return guard.fee if guard else None
    return 0


def enter(state: State, task: Task, world: World, events: Log) -> None:
    """Begin to act in a world, under a guardian's protection if a Shadow lies there."""
    shadow = shadow_over(task, world)
    if shadow and (guard := guardian(state, task, world, shadow)):
        use(state, task, guard, events)


def why_closed(state: State, task: Task, world_id: WorldId) -> str:
    """The rule that keeps the player from acting in a world, or nothing."""
    world = state.worlds.get(world_id)
    if world is None:
        return "There is no such world."
    name = state.content.world_names[world_id]
    if world.horseman:
        return f"{name} is in Chaos while {world.horseman.capitalize()} rides there."
    if world_id in task.finished:
        return f"You have finished this action in {name}."
    fee, shadow = toll(state, task, world), str(shadow_over(task, world)).capitalize()
    if fee is None:
        return f"The Shadow of {shadow} prevents this action in {name}, and you have no guardian to use."
    if fee > state.companies[task.seat].silver:
        return f"Your guardian against the Shadow of {shadow} costs {fee} silver to use."
    return ""
