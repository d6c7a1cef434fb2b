"""A seat names a stake and rolls a die under a cup. It scores unless the next seat guesses the face.

A person may pass instead. The high stake closes when half the fuse has burnt; at its end, everyone loses.
"""

import copy

import msgspec

from game.engine import dice, steps
from game.engine.errors import require
from game.engine.events import Event, Secret
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import Outcome, Result, Rules, View

FACES = (1, 2, 3)
SECOND = 1000


class Content(msgspec.Struct, frozen=True):
    goal: int
    fuse_ms: int


class Stake(Move, frozen=True):
    verb = "stake"
    points: int


class Pass(Move, frozen=True):
    verb = "pass"


class Roll(Move, frozen=True):
    verb = "roll"


class Guess(Move, frozen=True):
    verb = "guess"
    face: int


class Rolled(Event, frozen=True, tag="rolled"):
    seat: int
    face: int | None = None


class Scored(Event, frozen=True, tag="scored"):
    seat: int
    points: int


class Chimed(Event, frozen=True, tag="chimed"):
    second: int


class Choice(steps.Decision, frozen=True):
    def refusal(self, state, move):
        return "That is not open now."


class NameStake(Choice, frozen=True, tag="stake"):
    def moves(self, state):
        high = [Stake(2)] if state.burnt_ms < state.content.fuse_ms // 2 else []
        return [*high, Stake(1), *([Pass()] if state.people[self.seat] else [])]

    def resolve(self, state, move, events):
        state.steps.append(EndTurn(self.seat))
        if isinstance(move, Stake):
            state.steps.append(RollDie(self.seat, move.points))


class RollDie(Choice, frozen=True, tag="roll"):
    stake: int

    def moves(self, state):
        return [Roll()]

    def resolve(self, state, move, events):
        face = dice.roll(state, len(FACES))
        events.append(Secret(Rolled(self.seat), Rolled(self.seat, face), (self.seat,)))
        state.steps.append(GuessFace(state.after(self.seat), self.seat, self.stake, face))


class GuessFace(Choice, frozen=True, tag="guess"):
    roller: int
    stake: int
    face: int

    def moves(self, state):
        return list(map(Guess, FACES))

    def resolve(self, state, move, events):
        state.steps.append(Score(self.seat if move.face == self.face else self.roller, self.stake))


class Score(steps.Automatic, frozen=True, tag="score"):
    seat: int
    points: int

    def run(self, state, events):
        state.scores[self.seat] += self.points
        events.append(Scored(self.seat, self.points))


class EndTurn(steps.Automatic, frozen=True, tag="end_turn"):
    seat: int

    def run(self, state, events):
        if max(state.scores) < state.content.goal:
            state.steps.append(NameStake(state.after(self.seat)))


class State(msgspec.Struct):
    content: Content
    people: list[bool]
    scores: list[int]
    steps: list
    rng: int
    decision: int = 0
    burnt_ms: int = 0

    def after(self, seat):
        return (seat + 1) % len(self.scores)

    def clone(self):
        return copy.deepcopy(self)


class FuseView(View, frozen=True, kw_only=True):
    burnt_ms: int
    scores: tuple[int, ...]


def set_up(content, start, events):
    people = [player.is_person for player in start.players]
    return State(content, people, [0] * len(people), [NameStake(0)], dice.from_seed(start.seed))


def apply(state, move):
    return Outcome(steps.decide(state, move), final=not isinstance(move, Stake))


def tick(state, ms):
    before = state.burnt_ms
    state.burnt_ms = min(before + ms, state.content.fuse_ms)
    if state.burnt_ms == state.content.fuse_ms:
        state.steps.clear()
    return [Chimed(second + 1) for second in range(before // SECOND, state.burnt_ms // SECOND)]


def reseat(state, seat, is_person):
    state.people[seat] = is_person


def view(state, seat):
    to_act = steps.to_act(state)
    return FuseView(
        content=state.content,
        seat=seat,
        decision=state.decision,
        to_act=to_act,
        moves=tuple(steps.legal_moves(state)) if seat == to_act else (),
        burnt_ms=state.burnt_ms,
        scores=tuple(state.scores),
    )


def result(state):
    if state.steps:
        return None
    winners = tuple(seat for seat, score in enumerate(state.scores) if score >= state.content.goal)
    return Result(winners, tuple(state.scores), "The goal was reached." if winners else "The fuse burnt out.")


RULES = Rules(
    content_type=Content,
    position_type=Position,
    state_type=State,
    step_type=NameStake | RollDie | GuessFace | Score | EndTurn,
    event_type=Rolled | Scored | Chimed,
    move_types=(Stake, Pass, Roll, Guess),
    set_up=set_up,
    apply=apply,
    view=view,
    sample=None,  # Its bots do not search.
    result=result,
    validate=lambda state, players: require(len(state.scores) == players, "a score is missing"),
    describe=lambda event, content, names: repr(event),
    count_components=lambda content: {"dice": 1},
    tick=tick,
    reseat=reseat,
)
