"""Ways to cripple a game or its players, to see whether a rule or a decision matters."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from game.titles.horsemen.language.effects import every_term
from game.titles.horsemen.language.points import points
from game.titles.horsemen.moves import DONE, Buy, Prevent
from game.titles.horsemen.play import costs, event_phase, floor

FRAMEWORK = ("no_ritual", "full_final_hour")  # These shape a game, and are not its twist.
MADE_BY_THE_RULE = ("wounds", "stationed")  # A goal that counts these goes with the rule.


class Ablation(NamedTuple):
    content: Callable = lambda content: content
    moves: Callable = lambda state, moves: moves


def _without_rules(content):
    return replace(content, scenarios=tuple(map(_without_rule, content.scenarios)))


def _without_rule(scenario):
    counted = (getattr(term, "q", None) for term, _ in every_term(scenario.victory))
    return replace(
        scenario,
        hooks=tuple(hook for hook in scenario.hooks if hook.rule in FRAMEWORK),
        victory=None if any(each in MADE_BY_THE_RULE for each in counted) else scenario.victory,
    )


def _without_powers(content):
    return replace(content, heroes=tuple(replace(hero, powers=()) for hero in content.heroes))


def _never_prevent(state, moves):
    return [move for move in moves if not isinstance(move, Prevent)]


def _always_prevent(state, moves):
    """Whenever the team has the followers, and the newest event first."""
    for move in reversed(moves):
        if isinstance(move, Prevent) and not move.how:
            due = costs.owed(state, event_phase.price(state, move.spot), None)
            if not costs.shortfall(state.heroes, due):
                return [move]
    return moves


def _buy_cheapest(state, moves):
    """One relic an hour, by its printed price."""
    purchases = [move for move in moves if isinstance(move, Buy) and not move.how]
    if not purchases:
        return moves
    cheapest = max(purchases, key=lambda move: points(state.content.relic[state.reliquary[move.place]].cost))
    return [DONE if DONE in moves else cheapest, *(move for move in moves if type(move) in floor.FLOOR_MOVES)]


RULE_OFF = "rule_off"
UNCHANGED = Ablation()
ABLATIONS = {
    RULE_OFF: Ablation(content=_without_rules),
    "never_prevent": Ablation(moves=_never_prevent),
    "always_prevent": Ablation(moves=_always_prevent),
    "no_powers": Ablation(content=_without_powers),
    "cheapest": Ablation(moves=_buy_cheapest),
}
