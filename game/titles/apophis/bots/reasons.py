"""A short, true sentence on any legal move, from the odds and the hand."""

from game.engine.moves import Move
from game.engine.wording import counted, listed
from game.titles.apophis.bots.normal import sections_to_build
from game.titles.apophis.bots.sense import is_hopeless
from game.titles.apophis.checks import CheckName
from game.titles.apophis.content import Card, Role, SectionId
from game.titles.apophis.moves import Build, Discard, Draw, Launch, Scrap
from game.titles.apophis.odds import Odds
from game.titles.apophis.view import TableView
from game.titles.apophis.words import colour_names, percent, section_name, why_it_must_fail

CHECK_OF: dict[Role, CheckName] = {"guidance": "accuracy", "nuclear": "damage", "deflector": "deflection"}


def explain(view: TableView, move: Move) -> str:
    match move:
        case Draw():
            return _draw(view)
        case Build():
            return _build(view, move.section)
        case Launch():
            return _launch(view, move.colours)
        case Scrap():
            return _scrap(view)
        case Discard():
            return _discard(view, move.colour)
    return "Nobody can act until the deck has been shuffled."


def _draw(view: TableView) -> str:
    content = view.content
    wanted = [content.sections[section] for section in sections_to_build(view)]
    for section in sorted(wanted, key=lambda section: -section.size):
        if (short := section.cost - view.hand.count(section.colour)) > 0:
            cards = counted(short, f"more {colour_names(content, [section.colour])} card")
            return f"Drawing looks for {cards}, to build the {_name(view, section.id)}."
    lacking = [content.colours[colour].name for colour in view.missing if colour not in view.hand]
    if view.rocket and lacking:
        return f"Drawing looks for {listed(lacking)}, which the launch sequence needs."
    return f"Drawing brings {counted(content.cards.draw, 'card')}, and leaves the pad as it is."


def _build(view: TableView, section: SectionId) -> str:
    subject, after = f"The {_name(view, section)}", view.odds(section)
    if is_hopeless(view, section):
        return f"{subject} leaves a rocket that nothing could make work."
    caveat = "" if after.fuelled else ", but the rocket needs more fuel"
    return f"{subject} {_effect(view, section)}{caveat}."


def _effect(view: TableView, section: SectionId) -> str:
    before, after = view.odds(), view.odds(section)
    role = view.content.colours[view.content.sections[section].colour].role
    if role == "fuel":
        lift = "any rocket" if after.room is None else counted(after.points.total + after.room, "point")
        blast = 1 - _chance(after, "explosion")
        risk = f", with an explosion on {percent(blast)} of rolls" if view.advanced and blast else ""
        return f"makes enough fuel to lift {lift}{risk}"
    if role == "deflector" and view.advanced:
        return f"leaves the launch with {counted(after.rerolls, 'reroll')}"
    check = CHECK_OF[role]
    was, now = _chance(before, check), _chance(after, check)
    if now == was:
        return f"leaves the {check} roll at {percent(now)}"
    return f"raises the {check} roll from {percent(was)} to {percent(now)}"


def _chance(odds: Odds, name: CheckName) -> float:
    return next((check.chance for check in odds.checks if check.name == name), 0.0)


def _launch(view: TableView, colours: str) -> str:
    odds = view.odds()
    if odds.must_fail:
        return f"This launch must fail: {why_it_must_fail(odds)}."
    if missing := [colour for colour in view.missing if colour not in colours]:
        return f"This leaves {colour_names(view.content, missing)} to launch a rocket with {_prospect(view)}."
    return f"This launches the rocket, with {_prospect(view)}."


def _prospect(view: TableView) -> str:
    odds = view.odds()
    if odds.victory:
        return f"odds of {percent(odds.victory)} to win the game"
    return f"odds of {percent(odds.success)} to {'damage' if view.advanced else 'damage or deflect'} Apophis"


def _scrap(view: TableView) -> str:
    odds = view.odds()
    if is_hopeless(view):
        return f"This rocket is past saving: {why_it_must_fail(odds)}."
    if odds.must_fail:
        return "Scrapping starts afresh, though more sections could have made this rocket work."
    return f"Scrapping gives up a rocket with {_prospect(view)}."


def _discard(view: TableView, colour: Card) -> str:
    name = colour_names(view.content, [colour])
    wanted = [
        section for section in sections_to_build(view) if view.content.sections[section].colour == colour
    ]
    spare = view.hand.count(colour) - 1
    if colour in view.sequence:
        return f"The launch sequence already has its {name} card."
    if spare:
        return f"The hand is over the limit, and this still leaves {counted(spare, f'{name} card')}."
    if wanted:
        return f"The hand is over the limit, so its only {name} card goes, though the rocket could use more."
    return f"The hand is over the limit, and this rocket can do without another {name} section."


def _name(view: TableView, section: SectionId) -> str:
    return section_name(view.content, section, advanced=view.advanced)
