"""Listing and making moves: a question's own, those of the floor, and a bot's requests to people."""

from msgspec.structs import replace

from game.engine.events import Log
from game.engine.moves import Move, parse_move
from game.engine.players import Seat
from game.titles.horsemen.events import GameEnded, RequestAnswered
from game.titles.horsemen.moves import MOVE_TYPES, Allow, Refuse
from game.titles.horsemen.play import burdens, floor, ritual
from game.titles.horsemen.play.asking import Question
from game.titles.horsemen.state import GameOver, State

REFUSED = "A person has refused this bot once this hour, and that answer stands."


def legal_moves(state: State) -> list[Move]:
    if not state.steps:
        return []
    question = state.steps[-1]
    moves: list[Move] = question.moves(state) + floor.moves(state, question)
    if state.refused:
        return [move for move in moves if (question.seat, must_ask(state, move)) not in state.refused]
    return moves


def refusal(state: State, move: Move) -> str:
    question: Question = state.steps[-1]
    if move in question.moves(state) or move in floor.moves(state, question):
        return REFUSED
    if type(move) in floor.FLOOR_MOVES:
        return floor.refusal(state, question, move)
    return question.refusal(state, move)


def must_ask(state: State, move: Move) -> Seat | None:
    """The person whose leave a bot needs for this move. It needs none for a cost that it cannot avoid."""
    question: Question = state.steps[-1]
    if not state.people or question.seat in state.people:
        return None
    if type(move) in floor.FLOOR_MOVES:
        column = floor.effects_of(state, question.seat, move)
        return burdens.person_burdened(state, column, floor.source_of(state, question.seat, move))
    person = question.burdens(state, move)
    if person is None:
        return None
    alternatives = (other for other in question.moves(state) if question.does_instead(other, move))
    return person if any(question.burdens(state, other) is None for other in alternatives) else None


def play(state: State, move: Move) -> Log:
    """Make a move, unchecked, and run on to the next decision."""
    events: Log = []
    state.decision += 1
    try:
        if state.people and (person := must_ask(state, move)) is not None:
            state.steps.append(Request(person, state.steps[-1].seat, str(move)))
        else:
            _make(state, move, events)
        _run_on(state, events)
    except GameOver as over:
        _end(state, over, events)
    return events


def start(state: State, events: Log) -> None:
    try:
        _run_on(state, events)
    except GameOver as over:
        _end(state, over, events)


def _make(state: State, move: Move, events: Log) -> None:
    if type(move) in floor.FLOOR_MOVES:
        floor.make(state, state.steps[-1].seat, move, events)
        return
    question = state.steps.pop()
    if state.called and not (type(question) is floor.Floor and question.why == "call"):
        state.called = ()
    question.resolve(state, move, events)


def _run_on(state: State, events: Log) -> None:
    steps = state.steps
    while steps[-1].automatic:
        steps.pop().run(state, events)
    if state.ritual_stage == "complete" and floor.is_open(state, steps[-1]):
        ritual.check_victory(state)


def _end(state: State, over: GameOver, events: Log) -> None:
    state.steps.clear()
    state.ending = over.ending
    events.append(GameEnded(over.ending))


def reseat(state: State, seat: Seat, is_person: bool) -> None:
    others = {person for person in state.people if person != seat}
    state.people = tuple(sorted(others | {seat} if is_person else others))
    state.refused = tuple(pair for pair in state.refused if seat not in pair)
    if state.steps and state.steps[-1].is_the_teams:
        state.steps[-1] = replace(state.steps[-1], seat=state.chair)


class Request(Question, frozen=True, tag="request"):
    """Bots never spend what is a person's without asking."""

    rule = "Allow the bot's move, or refuse it for this hour."
    asker: Seat
    move: str

    @property
    def inside_icon(self) -> bool:
        return True

    @property
    def wanted(self) -> Move:
        return parse_move(self.move, MOVE_TYPES)

    def moves(self, state: State) -> list[Move]:
        return [Allow(), Refuse()]

    def resolve(self, state: State, move: Move, events: Log) -> None:
        events.append(RequestAnswered(self.seat, self.asker, isinstance(move, Allow)))
        if isinstance(move, Allow):
            _make(state, self.wanted, events)
        else:
            state.refused += ((self.asker, self.seat),)
