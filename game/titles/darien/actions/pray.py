"""Pray: silver on the compasses, one die for each active world, and a Shadow removed by each success."""

from collections.abc import Iterator

from game.engine import dice
from game.engine.events import Log
from game.engine.moves import Move
from game.engine.steps import Automatic, Decision
from game.titles.darien import events as happened
from game.titles.darien.benefits import Benefit, benefits, guardian, one_of_each, use, why_closed
from game.titles.darien.content.terms import Horseman, WorldId
from game.titles.darien.moves import Banish, Decline, Done, Offer, Roll, Use
from game.titles.darien.state import State, Task, World

SUCCESS = 6
FULL_COMPASS = SUCCESS - 1  # With so much silver every die succeeds, and more would add nothing.


def chapels(state: State, task: Task, world: World) -> list[Benefit]:
    """The buildings that could yet add to the dice in a world."""
    applied = [kind for blessed, kind, _ in task.blessings if blessed == world.id]
    found = benefits(state, task, world, "prayer") if world.shadows else []
    return [benefit for benefit in found if benefit.building.kind not in applied]


def bonus(task: Task, world: World) -> int:
    """What is added to each die in a world."""
    return world.offering + sum([added for blessed, _, added in task.blessings if blessed == world.id])


def bless(state: State, task: Task, benefit: Benefit, events: Log) -> None:
    use(state, task, benefit, events)
    task.blessings += ((benefit.world, benefit.building.kind, benefit.side.prayer),)


def bless_freely(state: State, task: Task, events: Log) -> None:
    """Free benefits apply by themselves. The enhanced go first, as they serve every world."""
    for enhanced in (True, False):
        for world in state.active_worlds():
            free = [each for each in chapels(state, task, world) if not each.fee]
            for benefit in one_of_each([each for each in free if each.building.enhanced == enhanced]):
                bless(state, task, benefit, events)


def moves(state: State, task: Task, purse: int) -> Iterator[Roll | Offer | Use]:
    active = state.active_worlds()
    if not any(world.shadows for world in active):
        return
    yield Roll()
    for world in active:
        for silver in range(1, min(purse, FULL_COMPASS - world.offering) + 1):
            yield Offer(world.id, silver)
        yield from (benefit.move for benefit in paid_chapels(state, task, world) if benefit.fee <= purse)


def paid_chapels(state: State, task: Task, world: World) -> list[Benefit]:
    found = chapels(state, task, world)
    free = [benefit.building.kind for benefit in found if not benefit.fee]
    return [benefit for benefit in found if benefit.building.kind not in free]


def refusal(state: State, task: Task, move: Move) -> str:
    if isinstance(move, Banish):
        return "Roll the dice first."
    if not isinstance(move, Offer | Use):
        return ""
    if closed := why_closed(state, task, move.world):
        return closed
    if isinstance(move, Use):
        return "You can pay only for a building that would help this prayer, and only if you have the fee."
    if not 0 < move.silver <= FULL_COMPASS - state.worlds[move.world].offering:
        return f"A compass takes up to {FULL_COMPASS} silver, which makes every die succeed."
    return "You have too little silver."


def resolve(state: State, task: Task, move: Roll | Offer | Use, events: Log) -> None:
    if isinstance(move, Offer):
        state.companies[task.seat].silver -= move.silver
        state.worlds[move.world].offering += move.silver
        events.append(happened.Offered(task.seat, move.world, move.silver))
    elif isinstance(move, Use):
        found = paid_chapels(state, task, state.worlds[move.world])
        bless(state, task, next(benefit for benefit in found if benefit.move == move), events)
    else:
        bless_freely(state, task, events)
        task.dice = tuple(dice.roll_unless_fixed(state) for _ in state.active_worlds())
        events.append(happened.DiceRolled(task.seat, task.dice))
        state.steps.append(ReadDice())


def lowest_success(task: Task, world: World) -> int | None:
    needed = SUCCESS - bonus(task, world)
    return min((die for die in task.dice if die >= needed), default=None)


def banishments(state: State, task: Task) -> list[Banish]:
    answered = [world for world in state.active_worlds() if world.shadows and lowest_success(task, world)]
    return [Banish(world.id, shadow) for world in answered for shadow in world.shadows]


def end_prayer(state: State, events: Log) -> None:
    """The compass is cleared wherever a Shadow was removed."""
    for world in state.worlds.values():
        if world.offering and world.id in state.doing.finished:
            events.append(happened.CompassCleared(world.id, world.offering))
            world.offering = 0
    state.task = None


class ReadDice(Automatic[State], frozen=True, tag="read_dice"):
    def run(self, state: State, events: Log) -> None:
        if banishments(state, state.doing):
            state.steps.append(ChooseShadow(state.doing.seat))
        else:
            end_prayer(state, events)


class ChooseShadow(Decision[State, Banish | Done], frozen=True, tag="choose_shadow"):
    def moves(self, state: State) -> list[Banish | Done]:
        return [*banishments(state, state.doing), Done()]

    def refusal(self, state: State, move: Move) -> str:
        if not isinstance(move, Banish):
            return "The dice are rolled: remove Shadows with them, or finish the prayer."
        world = state.worlds.get(move.world)
        if world is None or world.horseman or move.shadow not in world.shadows:
            return "Prayer removes only a Shadow that lies in an active world."
        return f"No die that is left reaches {SUCCESS} in {state.content.world_names[world.id]}."

    def resolve(self, state: State, move: Banish | Done, events: Log) -> None:
        if isinstance(move, Done):
            end_prayer(state, events)
            return
        task, world = state.doing, state.worlds[move.world]
        shadow = next(shadow for shadow in world.shadows if shadow == move.shadow)
        spent = task.dice.index(lowest_success(task, world))
        events.append(happened.ShadowBanished(self.seat, world.id, shadow, task.dice[spent]))
        task.dice = task.dice[:spent] + task.dice[spent + 1 :]
        task.finished += (world.id,)
        world.shadows = tuple(other for other in world.shadows if other != shadow)
        state.companies[self.seat].shares += 1
        state.steps.append(ReadDice())
        guard = repeller(state, task, world, shadow)
        if guard and guard.fee:
            state.steps.append(ChooseToRepel(self.seat, world.id, shadow))
        elif guard:
            _repel(state, guard, events)


def repeller(state: State, task: Task, world: World, shadow: Horseman) -> Benefit | None:
    """The guardian that could move the Horsemen back once this Shadow is gone."""
    guard = guardian(state, task, world, shadow)
    if guard is None or not guard.side.repels or not state.horsemen:
        return None
    return guard if guard.fee <= state.companies[task.seat].silver else None


class ChooseToRepel(Decision[State, Use | Decline], frozen=True, tag="choose_to_repel"):
    rule = "Pay your guardian's fee to move the Horsemen back, or decline."
    world: WorldId
    shadow: Horseman

    def guard(self, state: State) -> Benefit | None:
        return repeller(state, state.doing, state.worlds[self.world], self.shadow)

    def moves(self, state: State) -> list[Use | Decline]:
        guard = self.guard(state)
        return [guard.move, Decline()] if guard else [Decline()]

    def resolve(self, state: State, move: Use | Decline, events: Log) -> None:
        if isinstance(move, Use) and (guard := self.guard(state)):
            _repel(state, guard, events)


def _repel(state: State, guard: Benefit, events: Log) -> None:
    task = state.doing
    use(state, task, guard, events)
    spaces = min(guard.side.repels, state.horsemen)
    state.horsemen -= spaces
    state.companies[task.seat].shares += 1
    events.append(happened.HorsemenRepelled(task.seat, spaces, state.horsemen))
