"""Leading and following, and the end of a turn."""

from game.engine.events import Log
from game.engine.moves import Move
from game.engine.players import Seat
from game.engine.steps import Automatic
from game.engine.wording import counted
from game.titles.darien import events as happened
from game.titles.darien.actions import NAMES, Continue, could_act
from game.titles.darien.calamities import RevealOmens
from game.titles.darien.content.terms import ACTIONS, Action
from game.titles.darien.exchanges import Question, exchange_tokens
from game.titles.darien.moves import Decline, EndTurn, Follow, Keep, Lead, Pass
from game.titles.darien.release import DrawCard, discard
from game.titles.darien.scoring import next_advance
from game.titles.darien.state import State, Task

LEADS = {action: Lead(action) for action in ACTIONS}
ACTION_OF = {lead: action for action, lead in LEADS.items()}


def box_open(state: State, seat: Seat, action: Action) -> bool:
    return state.companies[seat].boxes.count(action) < state.content.company.box_limit


def take_action(state: State, seat: Seat, action: Action, events: Log) -> None:
    company = state.companies[seat]
    company.tokens -= 1
    company.boxes += (action,)
    state.task = Task(seat, action)
    state.steps.append(Continue())
    events.append(happened.ActionTaken(seat, action, led=seat == state.first))


class NextLead(Automatic[State], frozen=True, tag="next_lead"):
    """The turn ends when the 1st player has no token left."""

    def run(self, state: State, events: Log) -> None:
        state.steps.append(ChooseAction(state.first) if state.companies[state.first].tokens else Reckon())


class ChooseAction(Question, frozen=True, tag="choose_action"):
    rule = "The 1st player must lead one of the seven actions, or end the turn."

    def answers(self, state: State) -> list[Move]:
        leads = [lead for action, lead in LEADS.items() if box_open(state, self.seat, action)]
        return [*leads, EndTurn()]

    def objection(self, state: State, move: Move) -> str:
        if isinstance(move, Lead) and move in ACTION_OF:
            limit = counted(state.content.company.box_limit, "token")
            return f"Your {NAMES[ACTION_OF[move]]} box is full: it takes only {limit} in a turn."
        return self.rule

    def again(self) -> NextLead:
        return NextLead()

    def answer(self, state: State, move: Move, events: Log) -> None:
        if not isinstance(move, Lead):
            state.steps.append(Reckon())
            return
        action = ACTION_OF[move]
        state.steps.append(NextLead())
        if action != "sail":  # Only the 1st player sails.
            state.steps += [InviteToFollow(seat, action) for seat in reversed(state.turn_order()[1:])]
        take_action(state, self.seat, action, events)


class InviteToFollow(Automatic[State], frozen=True, tag="invite_to_follow"):
    seat: Seat
    action: Action

    def run(self, state: State, events: Log) -> None:
        seat, action = self.seat, self.action
        if state.companies[seat].tokens and box_open(state, seat, action) and could_act(state, seat, action):
            state.steps.append(ChooseToFollow(seat, action))
        else:
            events.append(happened.Passed(seat, action, unable=True))


class ChooseToFollow(Question, frozen=True, tag="choose_to_follow"):
    rule = "Follow the 1st player's action for a token, or pass."
    action: Action

    def answers(self, state: State) -> list[Move]:
        return [Follow(), Pass()]

    def again(self) -> InviteToFollow:
        return InviteToFollow(self.seat, self.action)

    def answer(self, state: State, move: Move, events: Log) -> None:
        if isinstance(move, Follow):
            take_action(state, self.seat, self.action, events)
        else:
            events.append(happened.Passed(self.seat, self.action, unable=False))


class Reckon(Automatic[State], frozen=True, tag="reckon"):
    """Leftover tokens become silver, and the Horsemen advance for each Shadow and Calamity."""

    def run(self, state: State, events: Log) -> None:
        advance, track = next_advance(state), state.content.track
        overrun = advance.score == track.end
        keepers = [] if overrun or state.turn == track.turns else _keepers(state)
        for seat in state.turn_order():
            held_back = 1 if seat in keepers else 0
            exchange_tokens(state, seat, state.companies[seat].tokens - held_back, events)
        state.horsemen = advance.score
        events.append(happened.HorsemenAdvanced(advance.shadows, advance.calamities, advance.score))
        if overrun:
            events.append(happened.GameEnded(overrun=True))
        else:
            state.steps += [PassTheLead(), *map(InviteToKeep, reversed(keepers)), RevealOmens()]


def _keepers(state: State) -> list[Seat]:
    return [seat for seat in state.turn_order() if state.ability(seat) == "keep_token"]


class InviteToKeep(Automatic[State], frozen=True, tag="invite_to_keep"):
    seat: Seat

    def run(self, state: State, events: Log) -> None:
        if state.companies[self.seat].tokens:
            state.steps.append(ChooseToKeep(self.seat))


class ChooseToKeep(Question, frozen=True, tag="choose_to_keep"):
    rule = "Keep your unused token for the next turn, or decline and take a silver for it."

    def answers(self, state: State) -> list[Move]:
        return [Keep(), Decline()]

    def again(self) -> InviteToKeep:
        return InviteToKeep(self.seat)

    def answer(self, state: State, move: Move, events: Log) -> None:
        if isinstance(move, Keep):
            events.append(happened.TokenKept(self.seat))
        else:
            exchange_tokens(state, self.seat, state.companies[self.seat].tokens, events)


class PassTheLead(Automatic[State], frozen=True, tag="pass_the_lead"):
    def run(self, state: State, events: Log) -> None:
        for company in state.companies:
            company.boxes = ()
        for world in state.worlds.values():
            world.horseman = None
        discard(state)
        events.append(happened.HorsemenLeft())
        if state.turn == state.content.track.turns:
            events.append(happened.GameEnded(overrun=False))
            return
        state.turn += 1
        state.first = (state.first + 1) % len(state.companies)
        state.steps += [NextLead(), DrawCard()]
