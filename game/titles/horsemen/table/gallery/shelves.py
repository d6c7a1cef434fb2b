"""The whole box, shelved for the gallery and for the pickers of heroes and scenarios."""

from collections.abc import Iterable
from functools import partial
from typing import Any, get_args

from pygame import FRect

from game.titles.horsemen import TIERS
from game.titles.horsemen.cards import EventCard, Relic
from game.titles.horsemen.content import Content
from game.titles.horsemen.language.phrases import PANTHEONS
from game.titles.horsemen.language.terms import Trait
from game.titles.horsemen.table import folios, places
from game.titles.horsemen.table.gallery import pages, plaques
from game.titles.horsemen.table.painters import cards, folio
from game.titles.horsemen.table.writing import draw_page
from game.ui.canvas import Canvas
from game.ui.shelves import Drawing, Exhibit, Shelf

SCENARIOS_OWN = "scenario"  # Stands among the pantheons in the events' filter.


def shelves(content: Content) -> list[Shelf]:
    hours = {
        each.hours: f"{each.hours} hours" for each in sorted(content.scenarios, key=lambda each: each.hours)
    }
    homes = {hero.pantheon: PANTHEONS[hero.pantheon] for hero in content.heroes}
    traits = {trait: trait.capitalize() for trait in get_args(Trait)}
    stages = dict(enumerate(folios.STAGES))
    pantheons = _filter("Any pantheon", PANTHEONS)
    teams = {1: "Solo", 2: "2 heroes", 3: "3 heroes", 4: "4 heroes"}
    relic_filters = (_filter("Any stage", stages), pantheons, _filter("Any trait", traits))
    event_filters = (
        _filter("Any stage", {stage: name for stage, name in stages.items() if stage}),
        pantheons | {SCENARIOS_OWN: "A scenario's own"},
        _filter("Any team", teams),
    )
    scenario_filters = (_filter("Any difficulty", TIERS), _filter("Any length", hours))
    return [
        Shelf("Heroes", plaques.HERO, partial(_heroes, content), [_filter("Any pantheon", homes)], "heroes"),
        Shelf("Relics", cards.RELIC_SIZE, partial(_relics, content), relic_filters),
        Shelf("Events", places.EVENT_SPOTS[0].size, partial(_events, content), event_filters),
        Shelf("Scenarios", plaques.SCENARIO, partial(_scenarios, content), scenario_filters, "scenario"),
        Shelf("Rituals", plaques.RITUAL, partial(_rituals, content)),
    ]


def _filter(anything: str, names: dict[Any, str]) -> dict[Any, str]:
    return {None: anything, **names}


def _passes(wanted: object, *facts: object) -> bool:
    return wanted is None or wanted in facts


def _page(write: partial[folio.Folio]) -> Drawing:
    """A page is written only when it is looked at."""
    return lambda canvas, room: draw_page(canvas, write(), room)


def _heroes(content: Content, pantheon: str | None) -> list[Exhibit]:
    return [
        Exhibit(
            hero.id,
            partial(plaques.draw_hero, hero),
            _page(partial(pages.hero, content, hero)),
            partial(plaques.draw_portrait, hero),
        )
        for hero in content.heroes
        if _passes(pantheon, hero.pantheon)
    ]


def _relics(content: Content, stage: int | None, pantheon: str | None, trait: str | None) -> list[Exhibit]:
    return [
        Exhibit(relic.id, partial(_draw_relic, content, relic), _page(partial(pages.relic, content, relic)))
        for relic in _in_order(content.relics)
        if _passes(stage, relic.stage) and _passes(pantheon, relic.pantheon) and _passes(trait, *relic.traits)
    ]


def _events(content: Content, stage: int | None, pantheon: str | None, heroes: int | None) -> list[Exhibit]:
    """With no team named, each is shown for two heroes, unless it is only for one."""
    reserved = {event for scenario in content.scenarios for event in scenario.events}
    exhibits = []
    for event in _in_order(content.events):
        team = heroes or (2 if event.suits(2) else 1)
        home = SCENARIOS_OWN if event.id in reserved else event.pantheon
        if event.suits(team) and _passes(stage, event.stage) and _passes(pantheon, home):
            page = _page(partial(pages.event, content, event, team))
            exhibits.append(Exhibit(event.id, partial(_draw_event, content, event, team), page))
    return exhibits


def _scenarios(content: Content, tier: str | None, hours: int | None) -> list[Exhibit]:
    """From the easiest and shortest."""
    tiers = list(TIERS)
    return [
        Exhibit(
            scenario.id,
            partial(plaques.draw_scenario, scenario),
            _page(partial(pages.scenario, content, scenario)),
            partial(plaques.draw_emblem, scenario),
        )
        for scenario in sorted(content.scenarios, key=lambda each: (tiers.index(each.tier), each.hours))
        if _passes(tier, scenario.tier) and _passes(hours, scenario.hours)
    ]


def _rituals(content: Content) -> list[Exhibit]:
    return [
        Exhibit(
            ritual.id, partial(plaques.draw_ritual, ritual), _page(partial(folios.ritual, content, ritual))
        )
        for ritual in content.rituals
    ]


def _in_order(box: Iterable[Any]) -> list[Any]:
    return sorted(box, key=lambda card: (card.stage, card.name.removeprefix("The ").casefold()))


def _draw_relic(content: Content, relic: Relic, canvas: Canvas, rect: FRect) -> None:
    canvas.image(cards.relic(cards.relic_face(content, relic, priced=True), canvas.scale), rect.center)


def _draw_event(content: Content, event: EventCard, heroes: int, canvas: Canvas, rect: FRect) -> None:
    face = cards.event_face(content, event, heroes, 0)
    canvas.image(cards.event(face, canvas.px_size(*rect.size), canvas.scale), rect.center)
