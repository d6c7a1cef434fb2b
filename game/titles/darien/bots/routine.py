"""The small decisions within an action or a Calamity, each taken by what it brings at once."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from game.engine import steps
from game.engine.moves import Move
from game.titles.darien.actions import PROCEDURES, CarryOut, build, embark, pray, sail, trade
from game.titles.darien.benefits import toll
from game.titles.darien.bots import dealing, walking, worship
from game.titles.darien.bots.appraisal import standing, worth
from game.titles.darien.bots.imagined import Imagined
from game.titles.darien.bots.outlook import Outlook, outlook_of
from game.titles.darien.calamities import ChooseLoss, ChooseStrickenWorld
from game.titles.darien.content.terms import Action, KindId
from game.titles.darien.exchanges import Question, exchange
from game.titles.darien.moves import Banish, Build, Done, Exchange, Trade
from game.titles.darien.state import World

BUILDS_TRIED = 2  # In each world.


def next_move(state: Imagined) -> Move:
    """For the question on top of the stack."""
    step: Any = state.steps[-1]
    outlook = outlook_of(state, step.seat)
    if isinstance(step, CarryOut):
        return ROUTINES[state.doing.action](state, outlook)
    if isinstance(step, pray.ChooseShadow):
        return _banish(state, outlook)
    moves: Sequence[Move] = step.answers(state) if isinstance(step, Question) else step.moves(state)
    if isinstance(step, ChooseStrickenWorld):
        return max(moves, key=lambda move: standing(settled(state, move), step.seat))
    return max(moves, key=lambda move: standing(_answered(state, move), step.seat))


def settled(state: Imagined, move: Move) -> Imagined:
    """The state after an answer and all the questions that it raises, as when a new Calamity strikes."""
    after = state.clone()
    after.steps = after.steps[-1:]
    steps.decide(after, move)
    while after.steps:
        steps.decide(after, next_move(after))
    return after


def _answered(state: Imagined, move: Move) -> Imagined:
    """The state just after an answer. A player who is left with a loss to choose takes the first."""
    after = state.clone()
    step: Any = after.steps.pop()
    step.resolve(after, move, [])
    if after.steps and isinstance(loss := after.steps[-1], ChooseLoss):
        return _answered(after, loss.answers(after)[0])
    return after


def carry_out(state: Imagined, move: Move) -> None:
    """Make a move of the action in hand, and answer any question that it raises."""
    if isinstance(move, Exchange):
        exchange(state, state.doing.seat, move, [])
        return
    depth = len(state.steps)
    PROCEDURES[state.doing.action].resolve(state, state.doing, move, [])
    while len(state.steps) > depth:
        step: Any = state.steps[-1]
        answer = None if step.automatic else next_move(state)
        state.steps.pop()
        if answer is None:
            step.run(state, [])
        else:
            step.resolve(state, answer, [])


def tried(state: Imagined, move: Move) -> Imagined:
    after = state.clone()
    carry_out(after, move)
    return after


def _best(state: Imagined, moves: Iterable[Move], judge: Callable[[Imagined], float]) -> Move:
    """The move that gains the most, or else `done`."""
    best: Move = Done()
    most = None
    for move in moves:
        most = judge(state) if most is None else most
        if (value := judge(tried(state, move))) > most:
            best, most = move, value
    return best


def _purse(state: Imagined) -> int:
    return state.companies[state.doing.seat].silver


def _embark(state: Imagined, outlook: Outlook) -> Move:
    fullest = {move.world: move for move in reversed(list(embark.moves(state, state.doing, 0)))}
    return _best(state, fullest.values(), lambda after: worth(after, state.doing.seat, outlook))


def _sail(state: Imagined, outlook: Outlook) -> Move:
    crossings = sail.moves(state, state.doing, _purse(state))
    return _best(state, crossings, lambda after: standing(after, state.doing.seat))


def _shortlist(state: Imagined, world: World, outlook: Outlook) -> Iterator[Move]:
    """A world's enhancements, and its most promising builds: any supplier, and the best few of the rest."""
    task = state.doing
    fee = toll(state, task, world)
    if fee is None or fee > _purse(state):
        return
    yield from build.enhancements(state, task, world)
    sites: dict[KindId, Build] = {}
    for move, fees in build.builds(state, task, world):
        rival = sites.get(move.kind)
        if fee + fees <= _purse(state) and (not rival or _yield(state, move) < _yield(state, rival)):
            sites[move.kind] = move
    for place, kind in enumerate(sorted(sites, key=lambda kind: -outlook.gain[kind])):
        if place < BUILDS_TRIED or state.content.kinds[kind].basic.supplies:
            yield sites[kind]


def _yield(state: Imagined, move: Build) -> int:
    """The richer the tile, the more its Scot would be missed."""
    atlas = state.content.atlas
    return len(atlas.terrain[state.worlds[move.world].land.terrain[atlas.index[move.hex]] or ""].yields)


def _build(state: Imagined, outlook: Outlook) -> Move:
    for world in state.worlds.values():
        moves = _shortlist(state, world, outlook)
        best = _best(state, moves, lambda after: worth(after, state.doing.seat, outlook))
        if not isinstance(best, Done):
            return best
    return Done()


def _trade(state: Imagined, outlook: Outlook) -> Move:
    trades = [move for move in trade.moves(state, state.doing, _purse(state)) if isinstance(move, Trade)]
    return trades[0] if trades else Done()


def _banish(state: Imagined, outlook: Outlook) -> Move:
    """A Shadow counts for more if the dice that it leaves can remove another."""
    task = state.doing
    moves: list[Banish] = pray.banishments(state, task)
    if len(moves) <= 1:
        return moves[0] if moves else Done()

    def merit(move: Banish) -> float:
        after = _answered(state, move)
        more = worship.shadow_worth(outlook) * bool(pray.banishments(after, after.doing))
        return worth(after, task.seat, outlook) + more + isinstance(after.steps[-1], pray.ChooseToRepel)

    return max(moves, key=merit)


ROUTINES: dict[Action | None, Callable[[Imagined, Outlook], Move]] = {
    "embark": _embark,
    "sail": _sail,
    "move": walking.next_move,
    "build": _build,
    "trade": _trade,
    "pray": worship.next_move,
    "business": dealing.next_move,
}
