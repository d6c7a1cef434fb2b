"""Checks on a state that came from outside, a save or a position: one that passes can be played out."""

from typing import Any

from game.engine import dice
from game.engine.dice import FACES
from game.engine.errors import require, require_known
from game.titles.devastation.board import empires, sites_of, stacks_of, survivors
from game.titles.devastation.duel import Terms
from game.titles.devastation.moves import Attack, March
from game.titles.devastation.phases import attacks, income, missiles, movement
from game.titles.devastation.state import State
from game.titles.devastation.view import stack_under

MISFIT = "the decision in hand does not fit the board"


def validate(state: State, players: int) -> None:
    check_board(state, players)
    _check_last_duel(state, players)
    _check_claims(state)
    if state.steps:
        _check_steps(state)


def check_board(state: State, players: int) -> None:
    _check_armies(state, players)
    _check_ground(state)
    _check_marks(state)
    require(state.turn in range(players), "the turn must be one of the seats'")
    require(state.first_player in range(players), "the first player must be one of the seats")
    require(state.round >= 1, "rounds count from 1")
    require(state.rounds is None or state.round <= state.rounds, "the round is past the game's last")
    require(0 <= state.rng <= dice.MASK, "the generator is out of range")


def _check_armies(state: State, players: int) -> None:
    regions = list(state.content.map.region)
    require(list(state.owner) == regions == list(state.armies), "the board does not match the map")
    require(len(state.supply) == players, "there must be one supply for each seat")
    on_board = [0] * players
    for region, seat in state.owner.items():
        require((seat is None) == (state.armies[region] == 0), f"{region} has armies or an owner, not both")
        if seat is not None:
            require(seat in range(players), f"{region} is held by no seat at this table")
            on_board[seat] += state.armies[region]
    limit = state.content.box.armies
    for armies, supply in zip(on_board, state.supply, strict=True):
        require(armies <= limit, f"a player has at most {limit} armies")
        require(armies + supply == limit, "a supply does not match the armies on the board")


def _check_ground(state: State) -> None:
    terrain = state.content.map.terrain
    require_known((*state.missiles, *state.radioactive), terrain, "region")
    for site, units in state.missiles.items():
        require(units > 0, f"the missile on {site} has no units")
        require(terrain[site] != "sea", f"{site} is a sea, where no missile can stand")
    require(state.radioactive == state.content.map.sort(set(state.radioactive)), "the markers are muddled")
    for region in state.radioactive:
        empty = state.owner[region] is None and region not in state.missiles
        require(empty, f"{region} is radioactive, so nothing can stand there")


def _check_marks(state: State) -> None:
    for region in state.marks:
        require(state.owner.get(region) == state.turn, "only the empires whose turn it is can be marked")
    for empire in empires(state.content, state.owner, state.turn):
        require(len(set(map(state.marks.get, empire))) == 1, "an empire is marked only in part")


def _check_last_duel(state: State, players: int) -> None:
    if duel := state.last_duel:
        seats = duel.attacker in range(players) and duel.defender in range(players)
        border = duel.target in state.content.map.neighbours.get(duel.source, ())
        numbers = duel.guesses and all(number in FACES for number in (duel.stake, *duel.guesses))
        require(seats and border and numbers, "the last duel could not have been fought")


def _check_claims(state: State) -> None:
    earned = {claim.regions: claim.armies for claim in income.claims_of(state, state.turn)}
    for claim in state.claims:
        require(0 < claim.armies <= earned.pop(claim.regions, 0), "a claim does not match its empire")


def _check_steps(state: State) -> None:
    step: Any = state.steps[-1]
    require(not step.automatic and state.steps == stack_under(step, state.turn), "the turn is out of order")
    require(len(survivors(state)) > 1 and state.turn in survivors(state), "the game should have moved on")
    require(bool(state.claims) == (step.phase == "income"), "armies are owed only in Phase 2")
    for field in ("source", "target"):
        require(getattr(step, field, None) in (None, *state.owner), "there is no such region")
    guessing = isinstance(step, attacks.GuessStake)
    require(step.seat == (state.owner[step.target] if guessing else state.turn), "the wrong seat is asked")
    require(_order_fits(state, step) if step.phase == "movement" else _fits(state, step), MISFIT)
    require(step.moves(state), MISFIT)


def _fits(state: State, step: Any) -> bool:
    """For a decision of Phase 1 or 2."""
    match step:
        case missiles.ChooseShot():
            return bool(sites_of(state, state.turn))
        case income.ChooseRecall():
            return not state.supply[state.turn]
        case income.CountRecalled():
            return not state.supply[state.turn] and step.source in stacks_of(state, state.turn)
    return state.supply[state.turn] > 0


def _order_fits(state: State, step: Any) -> bool:
    if isinstance(step, movement.ChooseOrder):
        return True
    orders = movement.ChooseOrder(state.turn).moves(state)
    if isinstance(step, movement.CountMoved):
        return March(step.source, step.target) in orders
    at_sea = state.content.map.terrain[step.target] == "sea"
    stakes = Terms.of(state.content, step.source, step.target).stakes(state.armies[step.source])
    return (
        Attack(step.source, step.target) in orders
        and at_sea == isinstance(step, attacks.CountSentToSea)
        and getattr(step, "stake", None) in (None, *stakes)
    )
