"""Phase 3: moves, attacks and reconstruction, in any order."""

from game.engine.events import Log
from game.engine.moves import Move
from game.engine.players import Seat
from game.engine.steps import Automatic
from game.titles.devastation.board import Board, may_attack, may_rebuild, stacks_of
from game.titles.devastation.events import Moved
from game.titles.devastation.map import RegionId
from game.titles.devastation.moves import Armies, Attack, End, Fire, March, Place
from game.titles.devastation.phases.asking import Ask, off_the_map, one_to
from game.titles.devastation.phases.attacks import declare
from game.titles.devastation.state import State, enter, mark_empire


def orders_from(board: Board, source: RegionId) -> list[March | Attack]:
    """What a stack with an army to spare may do."""
    owner, seat = board.owner, board.owner[source]
    attacks, rebuilds = may_attack(board, source), may_rebuild(board, source)
    orders: list[March | Attack] = []
    for target, march, attack in board.content.exits[source]:
        holder = owner[target]
        if holder is None:
            if rebuilds or target not in board.radioactive:
                orders.append(march)
        elif holder != seat and attacks:
            orders.append(attack)
    return orders


def has_orders(board: Board, seat: Seat) -> bool:
    return any(orders_from(board, source) for source in stacks_of(board, seat))


class OpenMovement(Automatic[State], frozen=True, tag="open_movement"):
    """Skipped only from its start: once begun, the phase waits for `end`, so a last move can be undone."""

    def run(self, state: State, events: Log) -> None:
        if has_orders(state, state.turn):
            state.steps.append(ChooseOrder(state.turn))


class ChooseOrder(Ask[March | Attack | End], frozen=True, tag="move"):
    phase = "movement"
    question = "move"

    def moves(self, state: State) -> list[March | Attack | End]:
        moves: list[March | Attack | End] = []
        for source in stacks_of(state, self.seat):
            moves += orders_from(state, source)
        moves.append(End())
        return moves

    def refusal(self, state: State, move: Move) -> str:
        if isinstance(move, Fire):
            return "Missiles can be fired only at the start of your turn."
        if isinstance(move, Place):
            return "Extra armies are placed only before you move, and none are left."
        if not isinstance(move, March | Attack):
            return "It is time to move, to attack, or to end your turn."
        if unknown := off_the_map(state, move.source, move.target):
            return unknown
        if state.owner[move.source] != self.seat:
            return "You can give orders only to your own armies."
        if move.target not in state.content.map.neighbours[move.source]:
            return "Armies can move or attack only into an adjacent region."
        return _why_not_march(state, move) if isinstance(move, March) else _why_not_attack(state, move)

    def resolve(self, state: State, move: March | Attack | End, events: Log) -> None:
        if isinstance(move, March):
            state.steps += (self, CountMoved(self.seat, move.source, move.target))
        elif isinstance(move, Attack):
            state.steps.append(self)
            declare(state, move, events)


def _why_not_march(state: State, move: March) -> str:
    holder = state.owner[move.target]
    if holder == state.turn:
        return "You cannot move into a region that you already hold."
    if holder is not None:
        return "Armies can move only into an empty region. This one would have to be attacked."
    if state.armies[move.source] == 1:
        return "A move must leave at least one army behind."
    return "This empire has fired or attacked this turn, so it cannot reconstruct a radioactive region."


def _why_not_attack(state: State, move: Attack) -> str:
    if state.owner[move.target] in (None, state.turn):
        return "Only a region held by an enemy can be attacked."
    if state.armies[move.source] == 1:
        return "A region needs at least two armies to attack."
    return "This empire has reconstructed this turn, so it cannot attack."


class CountMoved(Ask[Armies], frozen=True, tag="armies_to_move"):
    phase = "movement"
    question = "armies_to_move"
    source: RegionId
    target: RegionId

    def moves(self, state: State) -> tuple[Armies, ...]:
        return one_to(state.armies[self.source] - 1)

    def refusal(self, state: State, move: Move) -> str:
        return f"Say how many armies move, from 1 to {len(self.moves(state))}: at least one must stay behind."

    def resolve(self, state: State, move: Armies, events: Log) -> None:
        source, target = self.source, self.target
        rebuilt = target in state.radioactive
        if rebuilt:
            state.radioactive = tuple(region for region in state.radioactive if region != target)
            mark_empire(state, source, "rebuilt")
        enter(state, source, target, move.count)
        events.append(Moved(self.seat, source, target, move.count, rebuilt, state.missiles.get(target, 0)))
