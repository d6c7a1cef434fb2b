"""Follow or pass: an action must bring more than its token would if it were saved."""

from collections.abc import Sequence

from game.engine.players import Seat
from game.titles.darien.bots.appraisal import prosperity, worth
from game.titles.darien.bots.imagined import Imagined
from game.titles.darien.bots.outlook import outlook_of
from game.titles.darien.bots.rehearsal import Rehearsed, rehearse
from game.titles.darien.content.terms import Action
from game.titles.darien.turn import box_open

FOLLOWABLE = 0.8  # The share of leads that are not Sail Ships.


def spare_token(state: Imagined, seat: Seat) -> float:
    """What a token brings if it is never spent: a silver, or for one leader an action next turn."""
    company, outlook = state.companies[seat], outlook_of(state, seat)
    if company.tokens == 1 and outlook.stage.turns_left and state.ability(seat) == "keep_token":
        return state.weights.token / 2
    return outlook.silver.last(company.silver + 1)


def token_worth(state: Imagined, seat: Seat) -> float:
    """It falls to a spare token's once the 1st player has too few leads left for all the follower's."""
    leads = state.companies[state.first].tokens * FOLLOWABLE
    spare = spare_token(state, seat)
    if not leads:
        return spare
    unclaimed = max(0, 1 - (state.companies[seat].tokens - 1) / leads)  # By the follower's other tokens.
    choice = unclaimed * leads / (leads + 1)
    return spare + max(0, state.weights.token - spare) * choice


def gain(state: Imagined, seat: Seat, action: Action) -> float:
    return _gain(state, seat, rehearse(state, seat, action))


def _gain(before: Imagined, seat: Seat, done: Rehearsed) -> float:
    if done.idle:
        return 0
    outlook = outlook_of(done.state, seat)
    return worth(done.state, seat, outlook) + done.luck - worth(before, seat, outlook)


def worth_of_waiting(state: Imagined, seat: Seat, leads: Sequence[tuple[Action, Imagined]]) -> float:
    """What a follower's last token would bring, if the best of these leads were followed."""
    gains = [gain(after, seat, action) for action, after in leads if action != "sail"]
    forgone = sorted(gains, reverse=True)[state.companies[seat].tokens - 1 :]
    return max([spare_token(state, seat), *forgone[:1]])


def followed(led: Rehearsed, action: Action) -> Rehearsed:
    """The 1st player's action, and then each other player's who would follow it."""
    state, extra, idle = led
    for seat in state.turn_order()[1:]:
        if state.companies[seat].tokens and box_open(state, seat, action):
            done = rehearse(state, seat, action)
            if _gain(state, seat, done) > token_worth(state, seat):
                extra += state.regard(state.first, seat) * (done.luck - spare_token(state, seat))
                state, idle = done.state, False
    return Rehearsed(state, extra, idle)


def spill(before: Imagined, after: Imagined, action: Action) -> float:
    """What an action of the 1st player's is worth to them through the others, who may follow it."""
    total = 0.0
    for seat in after.turn_order()[1:]:
        regard = after.regard(after.first, seat)
        if action == "sail":
            outlook = outlook_of(after, seat)
            total += regard * (prosperity(after, seat, outlook) - prosperity(before, seat, outlook))
        elif after.companies[seat].tokens and box_open(after, seat, action):
            total += regard * max(0, gain(after, seat, action) - token_worth(after, seat))
    return total
