"""Phase 2: claiming extra armies and placing them, with recalls once the supply is empty."""

from collections.abc import Sequence

from game.engine.events import Log
from game.engine.moves import Move
from game.engine.players import Seat
from game.engine.steps import Automatic
from game.titles.devastation.board import Board, empires, income, stacks_of
from game.titles.devastation.events import Forfeited, IncomeClaimed, Placed, Recalled
from game.titles.devastation.facts import Claim
from game.titles.devastation.map import RegionId
from game.titles.devastation.moves import Armies, Forfeit, Place, Recall
from game.titles.devastation.phases.asking import Ask, off_the_map, one_to
from game.titles.devastation.state import State, add_armies, remove_armies


def claims_of(board: Board, seat: Seat) -> tuple[Claim, ...]:
    content = board.content
    earned = [(empire, income(content, empire)) for empire in empires(content, board.owner, seat)]
    return tuple(Claim(content.map.sort(empire), armies) for empire, armies in earned if armies)


def claim_for(claims: Sequence[Claim], region: RegionId) -> Claim | None:
    return next((claim for claim in claims if region in claim.regions), None)


def owed(claims: Sequence[Claim]) -> int:
    return sum(claim.armies for claim in claims)


class ClaimIncome(Automatic[State], frozen=True, tag="claim_income"):
    def run(self, state: State, events: Log) -> None:
        state.claims = claims_of(state, state.turn)
        events.append(IncomeClaimed(state.turn, state.claims))
        _muster(state, events)


def _muster(state: State, events: Log) -> None:
    """Ask for whatever comes next, until no armies are owed."""
    if not state.claims:
        return
    if state.supply[state.turn]:
        state.steps.append(ChoosePlace(state.turn))
    elif stacks_of(state, state.turn):
        state.steps.append(ChooseRecall(state.turn))
    else:
        _forfeit(state, events)


def _forfeit(state: State, events: Log) -> None:
    events.append(Forfeited(state.turn, owed(state.claims)))
    state.claims = ()


class ChoosePlace(Ask[Place], frozen=True, tag="place"):
    phase = "income"
    question = "place"

    def moves(self, state: State) -> list[Place]:
        return [Place(region) for claim in state.claims for region in claim.regions]

    def refusal(self, state: State, move: Move) -> str:
        if isinstance(move, Recall | Forfeit):
            return "You may recall or forfeit armies only when your supply is empty."
        if not isinstance(move, Place):
            return "All your extra armies must be placed before anything else is done."
        if unknown := off_the_map(state, move.region):
            return unknown
        if state.owner[move.region] != self.seat:
            return "Extra armies go on regions that you already hold."
        return "This empire has no armies to place, and each empire's claim must go inside it."

    def resolve(self, state: State, move: Place, events: Log) -> None:
        state.steps.append(CountPlaced(self.seat, move.region))


class CountPlaced(Ask[Armies], frozen=True, tag="armies_to_place"):
    phase = "income"
    question = "armies_to_place"
    target: RegionId

    def moves(self, state: State) -> tuple[Armies, ...]:
        claim = claim_for(state.claims, self.target)
        return one_to(min(claim.armies, state.supply[self.seat]) if claim else 0)

    def refusal(self, state: State, move: Move) -> str:
        most = len(self.moves(state))
        return f"Say how many armies to place: this empire's claim and your supply allow 1 to {most}."

    def resolve(self, state: State, move: Armies, events: Log) -> None:
        add_armies(state, self.seat, self.target, move.count)
        events.append(Placed(self.seat, self.target, move.count))
        left = []
        for claim in state.claims:
            if self.target not in claim.regions:
                left.append(claim)
            elif claim.armies > move.count:
                left.append(Claim(claim.regions, claim.armies - move.count))
        state.claims = tuple(left)
        _muster(state, events)


class ChooseRecall(Ask[Recall | Forfeit], frozen=True, tag="recall"):
    phase = "income"
    question = "recall"

    def moves(self, state: State) -> list[Recall | Forfeit]:
        return [*map(Recall, stacks_of(state, self.seat)), Forfeit()]

    def refusal(self, state: State, move: Move) -> str:
        if not isinstance(move, Recall):
            return "Your supply is empty: recall armies from the board to place, or forfeit the rest."
        if unknown := off_the_map(state, move.region):
            return unknown
        if state.owner[move.region] != self.seat:
            return "You can recall only your own armies."
        return "A region's last army cannot be recalled."

    def resolve(self, state: State, move: Recall | Forfeit, events: Log) -> None:
        if isinstance(move, Forfeit):
            _forfeit(state, events)
        else:
            state.steps.append(CountRecalled(self.seat, move.region))


class CountRecalled(Ask[Armies], frozen=True, tag="armies_to_recall"):
    phase = "income"
    question = "armies_to_recall"
    source: RegionId

    def moves(self, state: State) -> tuple[Armies, ...]:
        return one_to(min(owed(state.claims), state.armies[self.source] - 1))

    def refusal(self, state: State, move: Move) -> str:
        most = len(self.moves(state))
        return f"Recall 1 to {most}: no more than you are owed, and never a region's last army."

    def resolve(self, state: State, move: Armies, events: Log) -> None:
        remove_armies(state, self.source, move.count)
        events.append(Recalled(self.seat, self.source, move.count))
        _muster(state, events)
