"""The Attacking Procedure: the stake, the guess, the missile unit and the move in; and attacks into a sea."""

from itertools import combinations

from game.engine.dice import FACES
from game.engine.events import Log
from game.engine.moves import Move
from game.titles.devastation import events as happened
from game.titles.devastation.board import Board, empire_of, holder_of
from game.titles.devastation.duel import GUESSES_AGAINST_THE_SEA, Terms
from game.titles.devastation.facts import Duel
from game.titles.devastation.map import RegionId
from game.titles.devastation.moves import Armies, Attack, Build, Guess, Stake
from game.titles.devastation.phases.asking import Ask, off_the_map, one_to
from game.titles.devastation.state import State, bury, enter, mark_empire, remove_armies

# An impossible number is a legal guess, so that an ally can miss on purpose.
GUESSES = {
    count: tuple(Guess(*numbers) for numbers in combinations(FACES, count))
    for count in (1, GUESSES_AGAINST_THE_SEA)
}


def declare(state: State, attack: Attack, events: Log) -> None:
    source, target = attack.source, attack.target
    mark_empire(state, source, "fought")
    events.append(happened.AttackDeclared(state.turn, holder_of(state.owner, target), source, target))
    step = CountSentToSea if state.content.map.terrain[target] == "sea" else ChooseStake
    state.steps.append(step(state.turn, source, target))


def building_land(board: Board, source: RegionId) -> list[RegionId]:
    """Where an attack from this region may put its missile unit, nearest first."""
    terrain = board.content.map.terrain
    return [region for region in empire_of(board.content, board.owner, source) if terrain[region] != "sea"]


class CountSentToSea(Ask[Armies], frozen=True, tag="armies_to_sea"):
    """There is no duel at sea: the attacker always wins, and earns no missile unit."""

    phase = "movement"
    question = "armies_to_sea"
    source: RegionId
    target: RegionId

    def moves(self, state: State) -> tuple[Armies, ...]:
        return one_to(state.armies[self.source] - 1)

    def refusal(self, state: State, move: Move) -> str:
        most = len(self.moves(state))
        return f"An attack into a sea needs no die. Send 1 to {most}: at least one army must stay behind."

    def resolve(self, state: State, move: Armies, events: Log) -> None:
        _lose(state, self.target, state.armies[self.target], events, (self.source, move.count))


class ChooseStake(Ask[Stake], frozen=True, tag="stake"):
    phase = "movement"
    question = "stake"
    source: RegionId
    target: RegionId

    def moves(self, state: State) -> list[Stake]:
        terms = Terms.of(state.content, self.source, self.target)
        return list(map(Stake, terms.stakes(state.armies[self.source])))

    def refusal(self, state: State, move: Move) -> str:
        """It never repeats the number, since the defender may be looking."""
        if not isinstance(move, Stake) or move.armies not in FACES:
            return f"The attacker must hide a stake: a face of the die, from {FACES[0]} to {FACES[-1]}."
        faces = Terms.of(state.content, self.source, self.target).faces
        if move.armies not in faces:
            terrain = state.content.map.terrain[self.target]
            return f"Against a {terrain}, the stake must be from {faces[0]} to {faces[-1]}."
        return "You cannot stake more armies than the attacking region holds."

    def resolve(self, state: State, move: Stake, events: Log) -> None:
        defender = holder_of(state.owner, self.target)
        state.steps.append(GuessStake(defender, self.source, self.target, move.armies))
        events.append(happened.DieHidden(self.seat))


class GuessStake(Ask[Guess], frozen=True, tag="guess"):
    phase = "movement"
    question = "guess"
    source: RegionId
    target: RegionId
    stake: int  # The game's only secret.

    def moves(self, state: State) -> tuple[Guess, ...]:
        return GUESSES[Terms.of(state.content, self.source, self.target).guesses]

    def refusal(self, state: State, move: Move) -> str:
        faces = f"from {FACES[0]} to {FACES[-1]}"
        if Terms.of(state.content, self.source, self.target).guesses == 1:
            return f"The defender must guess the stake: one number {faces}."
        return f"Against an attack from the sea, guess two different numbers {faces}, the lower first."

    def resolve(self, state: State, move: Guess, events: Log) -> None:
        duel = Duel(state.turn, self.seat, self.source, self.target, self.stake, move.numbers)
        state.last_duel = duel
        events.append(happened.CupLifted(duel))
        if duel.caught:
            _lose(state, duel.source, duel.stake, events)
        elif building_land(state, duel.source):
            state.steps.append(BuildMissile(duel.attacker, duel.source, duel.target, duel.stake))
        else:
            events.append(happened.UnitLost(duel.attacker))
            _lose(state, duel.target, 1, events, (duel.source, duel.stake))


class BuildMissile(Ask[Build], frozen=True, tag="build"):
    """The unit is placed before the defender's loss, so never on the region being taken."""

    phase = "movement"
    question = "build"
    source: RegionId
    target: RegionId
    stake: int

    def moves(self, state: State) -> list[Build]:
        return list(map(Build, building_land(state, self.source)))

    def refusal(self, state: State, move: Move) -> str:
        if not isinstance(move, Build):
            return "The guess was wrong, so a missile unit must be placed first."
        if unknown := off_the_map(state, move.region):
            return unknown
        if state.content.map.terrain[move.region] == "sea":
            return "A missile cannot be built at sea."
        return "The missile unit must go in the empire that made the attack."

    def resolve(self, state: State, move: Build, events: Log) -> None:
        units = state.missiles[move.region] = state.missiles.get(move.region, 0) + 1
        events.append(happened.MissileBuilt(self.seat, move.region, units))
        _lose(state, self.target, 1, events, (self.source, self.stake))


def _lose(
    state: State, region: RegionId, count: int, events: Log, invaders: tuple[RegionId, int] | None = None
) -> None:
    """Remove armies. If they were the last, the invaders move in, even if that empties their own region."""
    loser = holder_of(state.owner, region)
    remove_armies(state, region, count)
    events.append(happened.ArmiesLost(loser, region, count, state.armies[region]))
    if state.armies[region]:
        return
    if invaders:
        source, armies = invaders
        enter(state, source, region, armies)
        events.append(happened.Captured(state.turn, source, region, armies, state.missiles.get(region, 0)))
    bury(state, [loser], events)
