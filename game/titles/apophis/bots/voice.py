"""What a bot says when its turn is over: one short line, true of its own view, that never lists its hand.

It runs between two frames, so it looks no further than the next section.
"""

from collections.abc import Iterable, Sequence

from game.titles.apophis.bots.sense import is_ready
from game.titles.apophis.content import Card, Role, Section
from game.titles.apophis.rocket import fitting, top_size
from game.titles.apophis.talk import Advice, Line, read_advice
from game.titles.apophis.view import TableView
from game.titles.apophis.words import colour_names, percent, section_name

SPARE_LIFT = 3  # With room for this many more points, more fuel is not worth offering.
NEEDS: dict[Role, str] = {"fuel": "fuel", "nuclear": "a warhead", "guidance": "guidance"}


def talk(view: TableView, advice: Iterable[object]) -> Line | None:
    if view.to_act in (None, view.seat):
        return None
    if view.sequence:
        return _on_the_sequence(view)
    heard = read_advice(view.content, advice)
    return _answer(view, heard) or _ready(view) or _offer(view) or _warning(view) or _need(view)


def _on_the_sequence(view: TableView) -> Line:
    if view.odds().must_fail:
        return Line("warning", "This launch must fail: scrap it.")
    for colour in view.missing:
        if colour in view.hand:
            return Line("launch_help", f"I have {colour_names(view.content, [colour])}.", colour)
    return Line("need", f"We still need {colour_names(view.content, view.missing)}.", view.missing[0])


def _answer(view: TableView, advice: Sequence[Advice]) -> Line | None:
    """Why it has not done as it was asked."""
    for said in reversed(advice):
        if said.kind == "launch" and view.rocket and view.odds().must_fail:
            return Line("answer", "Not yet: this rocket would fail.")
        if said.kind == "need" and said.colour and said.colour not in view.hand:
            return Line("answer", f"I have no {colour_names(view.content, [said.colour])}.", said.colour)
    return None


def _ready(view: TableView) -> Line | None:
    if not is_ready(view):
        return None
    return Line("ready", f"Ready to launch: {percent(view.odds().success)} to succeed.")


def _offer(view: TableView) -> Line | None:
    """The largest section of any use, and a step down only once the rocket has a base."""
    smallest = top_size(view.content, view.rocket) - (len(view.rocket) > 1)
    affordable = [
        section
        for section in fitting(view.content, view.rocket)
        if section.size >= smallest
        and view.hand.count(section.colour) >= section.cost
        and _is_of_use(view, section)
    ]
    if not affordable:
        return None
    section = max(affordable, key=lambda section: section.size)
    name = section_name(view.content, section.id, advanced=view.advanced)
    return Line("offer", f"I can build the {name}.", section.colour)


def _is_of_use(view: TableView, section: Section) -> bool:
    odds, role = view.odds(), view.content.colours[section.colour].role
    if role == "fuel":
        return odds.room is not None and odds.room < SPARE_LIFT
    if odds.points.fuel and not view.odds(section.id).fuelled:
        return False
    if role == "guidance":
        return any(check.name == "accuracy" and check.chance < 1 for check in odds.checks)
    return role == "nuclear" or view.odds(section.id).success > odds.success


def _warning(view: TableView) -> Line | None:
    odds, fuel = view.odds(), view.content.colour_for["fuel"]
    if odds.fuelled:
        return None
    if not _can_take(view, fuel):
        return Line("warning", "Too heavy, and no more fuel will fit.")
    return Line("warning", "Too heavy: more fuel first.", fuel) if odds.points.fuel else None


def _need(view: TableView) -> Line | None:
    """The first thing that the rocket has none of, and could still take."""
    points = view.odds().points._asdict()
    for role, words in NEEDS.items():
        colour = view.content.colour_for[role]
        armed = role == "nuclear" and points["deflector"] and not view.advanced
        if view.rocket and not points[role] and not armed and _can_take(view, colour):
            return Line("need", f"We still need {words}.", colour)
    return None


def _can_take(view: TableView, colour: Card) -> bool:
    return any(section.colour == colour for section in fitting(view.content, view.rocket))
