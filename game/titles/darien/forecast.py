"""What a choice would bring, for tables and bots. Each function reads a state, such as `known_state(view)`.

They work at any time: outside an action, they answer as if the player had just taken it.
"""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from functools import cache
from itertools import product
from typing import NamedTuple

from game.engine.dice import FACES
from game.engine.moves import Move
from game.engine.players import Seat
from game.engine.wording import listed
from game.titles.darien.actions import NAMES, PROCEDURES, build, could_act, materials, pray, trade
from game.titles.darien.benefits import toll, why_closed
from game.titles.darien.content.grid import Kind
from game.titles.darien.content.terms import PREVENTED_BY, Action, HexId, WorldId
from game.titles.darien.exchanges import means
from game.titles.darien.moves import Embark, Sail, Trade
from game.titles.darien.state import State, Task, World, plus
from game.titles.darien.survey import survey

IDLE: dict[Action, str] = {
    "embark": "You need Scots in Storage, and a ship in Scotland in an active world.",
    "sail": "Every ship is held by Chaos or by the Shadow of Pestilence.",
    "move": "You have no Scot who could land or move in an active world.",
    "build": "You have nothing that you could build or enhance in an active world.",
    "trade": "You need a working building in an active world whose ship is in the Caribbean, with room.",
    "pray": "No Shadow lies in an active world.",
    "business": "You have nothing to sell, and no silver to spend.",
}


class Prospect(NamedTuple):
    """One building on one hex."""

    kind: Kind
    why_not: str  # Nothing, if it can be built.
    supply: materials.Supply | None  # Where its materials would come from, if they can be had.


class WorldOdds(NamedTuple):
    bonus: int  # From the compass and from buildings.
    needed: int  # The lowest die that succeeds.
    chance: float  # That at least one die could remove a Shadow here.


class PrayerOdds(NamedTuple):
    dice: int
    worlds: dict[WorldId, WorldOdds]  # The active ones.
    removed: tuple[float, ...]  # The chance of removing no Shadow, one, two and so on, with the best choices.

    @property
    def expected(self) -> float:
        return sum(count * chance for count, chance in enumerate(self.removed))


def task_for(state: State, seat: Seat, action: Action) -> Task:
    task = state.task
    return copy(task) if task and (task.seat, task.action) == (seat, action) else Task(seat, action)


def why_idle(state: State, seat: Seat, action: Action) -> str:
    """Why a token spent on an action would do nothing for a player; nothing if it could do something."""
    if could_act(state, seat, action):
        return ""
    if barred := _barred_only_by_shadows(state, seat, action):
        where = listed([state.content.world_names[world] for world in barred])
        return f"The Shadow of {PREVENTED_BY[action].capitalize()} bars {NAMES[action]} in {where}."
    return IDLE[action]


def _barred_only_by_shadows(state: State, seat: Seat, action: Action) -> list[WorldId]:
    if action not in PREVENTED_BY:
        return []
    cleared = state.clone()
    for world in cleared.worlds.values():
        world.shadows = ()
    moves = PROCEDURES[action].moves(cleared, Task(seat, action), means(state, seat) - 1)
    reached = {getattr(move, "world", None) for move in moves}
    return [world for world in state.worlds if world in reached]


def why_shut(state: State, seat: Seat, action: Action, world: WorldId) -> str:
    """The Horseman, Shadow or fee that keeps an action out of a world, or nothing."""
    return why_closed(state, task_for(state, seat, action), world)


def prospects(state: State, seat: Seat, world_id: WorldId, hex: HexId) -> list[Prospect]:
    """Every row of the grid on a hex, as far as the land decides. See `why_shut` for the rest."""
    task, world = task_for(state, seat, "build"), state.worlds[world_id]
    unfit = build.why_not_here(state, task, world, hex)
    found = []
    for kind in state.content.kinds.values():
        ways = [] if unfit else materials.supplies(state, task, world, hex, kind)
        why_not = unfit or build.why_not_kind(state, task, world, hex, kind.id)
        found.append(Prospect(kind, why_not, ways[0] if ways else None))
    return found


def with_scot(state: State, seat: Seat, world_id: WorldId, hex: HexId) -> State:
    """The state if one more of the player's Scots stood on a hex, supposing that it is face-up and empty."""
    supposed, atlas = state.clone(), state.content.atlas
    world = supposed.worlds[world_id]
    if atlas.bit[hex] & world.land.face_up & ~sum(world.scots) & ~survey(atlas, world.land).built:
        world.scots = plus(world.scots, seat, atlas.bit[hex])
    return supposed


def why_not_enhance(state: State, seat: Seat, world: WorldId, hex: HexId) -> str:
    return build.why_not_enhance(state, task_for(state, seat, "build"), state.worlds[world], hex)


def trade_in(state: State, seat: Seat, world_id: WorldId) -> trade.Harvest:
    """What a Trade would bring, if the ship were in the Caribbean."""
    task, world = task_for(state, seat, "trade"), state.worlds[world_id]
    purse = state.companies[seat].silver - (toll(state, task, world) or 0)
    return trade.harvest(state, task, world, purse)


def prayer_bonuses(state: State, seat: Seat) -> dict[WorldId, int]:
    """What would be added to each die in each active world, free buildings included."""
    task = task_for(state, seat, "pray")
    if not task.dice:
        pray.bless_freely(state, task, [])  # It is free, so only the task changes.
    return {world.id: pray.bonus(task, world) for world in state.active_worlds()}


def prayer_odds(state: State, seat: Seat) -> PrayerOdds:
    bonuses = prayer_bonuses(state, seat)
    dice = len(bonuses)
    worlds, targets = {}, []
    for id, bonus in bonuses.items():
        needed, shadows = max(1, pray.SUCCESS - bonus), len(state.worlds[id].shadows)
        chance = 1 - ((needed - 1) / len(FACES)) ** dice if shadows else 0
        worlds[id] = WorldOdds(bonus, needed, chance)
        targets += [needed] * shadows
    return PrayerOdds(dice, worlds, removal_chances(dice, tuple(sorted(targets)[:dice])))


@cache
def removal_chances(dice: int, targets: tuple[int, ...]) -> tuple[float, ...]:
    """`targets` holds the die that each Shadow needs, lowest first."""
    counts = Counter(_removed(sorted(roll), targets) for roll in product(FACES, repeat=dice))
    return tuple(counts[removed] / counts.total() for removed in range(len(targets) + 1))


def _removed(low_to_high: Sequence[int], targets: Sequence[int]) -> int:
    removed = 0
    for die in low_to_high:
        if removed < len(targets) and die >= targets[removed]:
            removed += 1
    return removed


def lifts_every_shadow(state: State) -> bool:
    """Whether the dice rolled are enough for all the Shadows that any of them reaches."""
    task = state.doing
    worlds = [state.worlds[move.world] for move in pray.banishments(state, task)]
    targets = [pray.SUCCESS - pray.bonus(task, world) for world in worlds]
    return _removed(sorted(task.dice), sorted(targets)) == len(targets)


def prefilled(state: State, seat: Seat, action: Action) -> list[Move]:
    """The likely moves of an Embark, a Sail or a Trade, legal in this order."""
    state = state.clone()
    state.task = task = task_for(state, seat, action)
    procedure = PROCEDURES[action]
    chosen: list[Move] = []
    for world in sorted(state.worlds.values(), key=lambda world: world.id != state.governed_by(seat)):
        for move in procedure.moves(state, task, state.companies[seat].silver):
            if isinstance(move, Embark | Sail | Trade) and move.world == world.id:
                if not isinstance(move, Sail) or _worth_sailing(state, seat, world):
                    procedure.resolve(state, task, move, [])
                    chosen.append(move)
                break
    return chosen


def _worth_sailing(state: State, seat: Seat, world: World) -> bool:
    """Out with Scots or to trade; home with goods, or empty to fetch Scots."""
    settled = bool(survey(state.content.atlas, world.land).owned.get(seat))
    if not world.in_caribbean:
        return bool(world.aboard[seat]) or settled
    fetching = bool(state.companies[seat].scots) and not settled
    return not world.aboard[seat] and (bool(world.cargo[seat]) or fetching)
