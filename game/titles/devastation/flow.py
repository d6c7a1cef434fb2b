"""The order of play: a turn's three phases, the round, and the ends that come between turns."""

from typing import TypeAlias

from game.engine.events import Log
from game.engine.players import Seat, turn_order
from game.engine.steps import Automatic
from game.titles.devastation.board import sites_of, stacks_of, survivors
from game.titles.devastation.events import RoundBegan, TurnBegan
from game.titles.devastation.facts import Phase
from game.titles.devastation.phases import attacks, income, missiles, movement
from game.titles.devastation.state import State


class EndTurn(Automatic[State], frozen=True, tag="end_turn"):
    def run(self, state: State, events: Log) -> None:
        state.marks = {}
        order = turn_order(state.first_player, len(state.supply))
        living = [seat for seat in order if seat in survivors(state)]
        to_come = [seat for seat in order[order.index(state.turn) + 1 :] if seat in living]
        if not to_come:
            if state.round == state.rounds or not any(_can_act(state, seat) for seat in living):
                return
            state.round += 1
            events.append(RoundBegan(state.round))
        begin_turn(state, to_come[0] if to_come else living[0], events)


Step: TypeAlias = (
    EndTurn
    | missiles.OfferShot
    | missiles.ChooseShot
    | income.ClaimIncome
    | income.ChoosePlace
    | income.CountPlaced
    | income.ChooseRecall
    | income.CountRecalled
    | movement.OpenMovement
    | movement.ChooseOrder
    | movement.CountMoved
    | attacks.CountSentToSea
    | attacks.ChooseStake
    | attacks.GuessStake
    | attacks.BuildMissile
)

# The rest of the turn, which waits beneath the steps of each phase.
AFTER: dict[Phase, tuple[Step, ...]] = {
    "missiles": (EndTurn(), movement.OpenMovement(), income.ClaimIncome()),
    "income": (EndTurn(), movement.OpenMovement()),
    "movement": (EndTurn(),),
}


def begin_turn(state: State, seat: Seat, events: Log) -> None:
    state.turn = seat
    state.steps += (*AFTER["missiles"], missiles.OfferShot())
    events.append(TurnBegan(seat))


def _can_act(state: State, seat: Seat) -> bool:
    """Whether its next turn would hold a decision. If nobody's would, the board can never change again."""
    if sites_of(state, seat) or movement.has_orders(state, seat):
        return True
    return bool((state.supply[seat] or stacks_of(state, seat)) and income.claims_of(state, seat))
