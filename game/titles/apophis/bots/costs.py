"""What a move costs the team, in turns, by the plan that suits the clock."""

import math
from collections import Counter
from collections.abc import Iterable

from game.ai.bot import Thought
from game.engine.moves import Move
from game.titles.apophis.bots.hands import draws_from
from game.titles.apophis.bots.outlook import turns_from_empty_pad
from game.titles.apophis.bots.plan import Plan, plan_for
from game.titles.apophis.bots.stage import Stage
from game.titles.apophis.content import Card
from game.titles.apophis.moves import Build, Discard, Launch
from game.titles.apophis.view import TableView, unseen_cards

SLACK = 3  # Turns, at effort 1: rockets that look so much worse than the best are still worked out.
MOST_SLACK = 6  # More finds nothing better.
TURNS_A_PLAN = 5  # One plan serves for a span of the clock, and assumes its hopeful end.


def plan_of(view: TableView, thought: Thought) -> Plan | None:
    turns = math.ceil(turns_from_empty_pad(view) / TURNS_A_PLAN) * TURNS_A_PLAN
    slack = min(SLACK * thought.effort, MOST_SLACK)
    return plan_for(view.content, view.threat, turns, view.players, slack)


def cost(plan: Plan, view: TableView, move: Move) -> float:
    """The turns that the team still pays after a sensible move, less some that all such moves share."""
    design, played = frozenset(view.rocket), frozenset(view.sequence)
    if isinstance(move, Build):
        hand = without(view.hand, view.content.sections[move.section].cards)
        return keeping(plan, plan.building(design | {move.section}), hand)
    if isinstance(move, Launch):
        stage = plan.launching(played.union(move.colours))
        return keeping(plan, stage, without(view.hand, move.colours)) + (0 if played else plan.risk(design))
    stage = plan.launching(played) if played else plan.building(design)
    if isinstance(move, Discard):
        return keeping(plan, stage, without(view.hand, [move.colour]))
    draws = draws_from(_pile(view), view.content.cards.draw)
    return sum(chance * keeping(plan, stage, view.hand + drawn) for drawn, chance in draws.items())


def keeping(plan: Plan, stage: Stage, hand: Iterable[Card]) -> float:
    """The cost of ending the turn with this hand, once it has made the best discards."""
    number = plan.hands.number(hand)
    return min(stage.after_my_turn[kept] for kept in plan.hands.after_discarding.get(number, [number]))


def _pile(view: TableView) -> Counter[Card]:
    """The cards that a draw may bring. If it empties the deck, the discards are among them."""
    reshuffled = view.discard if view.deck_size < view.content.cards.draw else ()
    return unseen_cards(view) + Counter(reshuffled)


def without(hand: Iterable[Card], spent: Iterable[Card]) -> Iterable[Card]:
    return (Counter(hand) - Counter(spent)).elements()
