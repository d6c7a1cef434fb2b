"""The scenario's victory condition in a few words, and how the team stands with it."""

import re

from game.engine.wording import capitalised
from game.titles.horsemen.language import sentences
from game.titles.horsemen.language.terms import Condition, Count
from game.titles.horsemen.play import reading
from game.titles.horsemen.state import State
from game.titles.horsemen.view import TableView, visible_state

AT_LEAST = re.compile(r"at least (\d+)")
TOO_LONG = "Point here to read the victory condition"


def wordings(view: TableView) -> list[str]:
    """The best first, and then briefer ones."""
    test = view.scenario_card.victory
    if test is None:
        return ["To win, survive and finish the ritual" if view.ritual else "To win, survive every hour"]
    forms = [sentences.condition(test, view.content)]
    is_a_stop = isinstance(test.q, Count) and test.q.stop
    if test.q is not None and not is_a_stop and (test.min is None) != (test.max is None):
        bound = reading.size(visible_state(view), test.min or test.max or 0, None, None)
        amount = f"{'at most' if test.min is None else 'at least'} {bound}" if bound else "no"
        forms.insert(0, f"{amount} {sentences.quantity(test.q, view.content, several=bound != 1)}")
    forms += [AT_LEAST.sub(r"\1+", form) for form in forms]
    return [*(f"To win: {form}" for form in forms), *map(capitalised, forms), TOO_LONG]


def tally(view: TableView) -> str:
    """Such as "12 of 50", or nothing if the condition is not one count."""
    test = view.scenario_card.victory
    return _tally(visible_state(view), test) if test else ""


def _tally(state: State, test: Condition, *, negated: bool = False) -> str:
    if test.not_:
        return _tally(state, test.not_, negated=True)
    if test.q is not None:
        now = reading.measure(state, test.q, None, None)
        if test.min is None or test.max is not None or negated:
            return f"now {now}"
        return f"{now} of {reading.size(state, test.min, None, None)}"
    if test.every_zone:
        met = [reading.holds(state, test.every_zone, None, zone) for zone in state.demons]
    elif test.every_hero:
        met = [reading.holds(state, test.every_hero, seat, None) for seat in range(len(state.heroes))]
    else:
        met = [reading.holds(state, part, None, None) for part in test.all_of or ()]
    return f"{sum(met)} of {len(met)}" if met and not negated else ""
