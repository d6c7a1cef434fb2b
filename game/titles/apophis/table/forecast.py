"""Words for what a piece is for, and for the two moves that can throw a rocket away."""

from functools import lru_cache

from game.engine.wording import counted
from game.titles.apophis.bots.sense import is_hopeless
from game.titles.apophis.content import Card, Content
from game.titles.apophis.table.tableau import Tableau
from game.titles.apophis.view import TableView
from game.titles.apophis.words import percent, why_it_must_fail


@lru_cache
def use_of(content: Content, card: Card, *, advanced: bool) -> str:
    launch, role = content.launch, content.colours[card].role
    if role == "deflector" and advanced:
        return f"A launch gets a reroll for every {counted(launch.points_per_reroll, 'point')}."
    if role == "fuel":
        risk = " Too much can explode." if advanced else ""
        return f"Fuel must be {launch.fuel_percent}% of the rocket's points.{risk}"
    roll = {"nuclear": "damage", "deflector": "deflection", "guidance": "accuracy"}[role]
    return f"Its points add to the {roll} roll."


def launch_warning(shown: Tableau) -> str:
    """Only the first card is asked about, since that is the one that stops the building."""
    reason = why_it_must_fail(shown.odds(shown.rocket))
    if shown.sequence or not shown.rocket or not reason:
        return ""
    return f"This rocket is sure to fail: {reason}. Nobody can add to it once the launch sequence begins."


def scrap_warning(view: TableView) -> str:
    """A rocket that nothing could make work is scrapped with no question."""
    odds = view.odds()
    if not odds.must_fail:
        return (
            f"This rocket has a {percent(odds.success)} chance of success. Scrapping it wastes every section."
        )
    if not is_hopeless(view):
        return "More sections could still make this rocket work. Scrapping it wastes those it has."
    return ""
