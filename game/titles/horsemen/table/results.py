"""How the game ended, how long the team lasted, and how each hero came out of it."""

from game.engine.wording import counted
from game.titles.horsemen.state import Hero
from game.titles.horsemen.view import TableView
from game.ui.scores import ScoreColumn

HEADLINES = {
    "victory": "The world is saved",
    "horseman": "A Horseman has reached the centre",
    "fallen": "Every hero has fallen",
    "demons": "The demons have broken through",
    "unprepared": "The ritual was never prepared",
    "time": "The last hour has run out",
}


def headline(view: TableView) -> str:
    return HEADLINES[view.ending or "time"]


def score_columns(view: TableView) -> list[ScoreColumn]:
    seats = len(view.heroes)
    survived = view.hour if view.ending == "victory" else view.hour - 1
    return [ScoreColumn("Hours survived", (survived,) * seats, (f"of {view.scenario_card.hours}",) * seats)]


def verdicts(view: TableView) -> tuple[str, ...]:
    return tuple(_fate(view.content.hero[hero.id].name, hero) for hero in view.heroes)


def _fate(name: str, hero: Hero) -> str:
    stood = "Fallen" if hero.fallen else "standing"
    soul = f"{hero.divinity} divinity, {hero.corruption} corruption"
    return f"{name} ended {stood}, with {soul} and {counted(hero.general + hero.spiritual, 'follower')}."
