"""What must hold between the files of data/horsemen/, so that any game can be set up and must end."""

from typing import TYPE_CHECKING

from game.engine.data.schema import require_distinct
from game.engine.errors import FieldPath, Flaw, require
from game.titles.horsemen import BY_LOT, INTRODUCTION, TITLE
from game.titles.horsemen.cards import DEALT_EVENTS, HeroCard, Scenario
from game.titles.horsemen.language.effects import Effect, every_term
from game.titles.horsemen.language.loops import best_gain
from game.titles.horsemen.language.terms import DESTROYED, FOLLOWERS, Count, Term

if TYPE_CHECKING:
    from game.titles.horsemen.content import Content

CARD_FILES = ("heroes", "relics", "events", "scenarios", "rituals")
BUILT_IN_TOKENS = (DESTROYED, *FOLLOWERS)
REPEATABLE = ("enter_zone", "leave_zone", "demon_removed", "zone_reaches_10", "horseman_advances")
LOOPS = "could loop for ever: even at its best it must cost more followers, divinity and time than it gives"


def check_content(content: "Content") -> None:
    for file in CARD_FILES:
        require_distinct((card.id for card in getattr(content, file)), file, "id")
    most = max(TITLE.players)
    require(len(content.heroes) >= most, f"there must be at least {most} heroes", "heroes")
    require(INTRODUCTION in content.scenario, f"one scenario must have the id {INTRODUCTION}", "scenarios")
    for index, hero in enumerate(content.heroes):
        _check_hero(content, hero, "heroes", index)
    for index, scenario in enumerate(content.scenarios):
        _check_scenario(content, scenario, "scenarios", index)
    for term, path in every_term(content.board, "board"):
        check_term(content, term, path)
    for file in CARD_FILES:
        for index, card in enumerate(getattr(content, file)):
            for term, path in card.references:
                check_term(content, term, (file, index, *path))


def _check_hero(content: "Content", hero: HeroCard, *path: str | int) -> None:
    require(hero.id != BY_LOT, "this word is kept for a hero drawn by lot", *path, "id")
    require(hero.home in content.zone, f"board.yaml has no zone {hero.home}", *path, "home")
    for index, relic in enumerate(hero.deck):
        require(relic in content.relic, f"relics.yaml has no relic {relic}", *path, "deck", index)
    for index, power in enumerate(() if hero.fixture else hero.powers):
        require(power.best_gain < 0, f"{power.name} {LOOPS}", *path, "powers", index)


def _check_scenario(content: "Content", scenario: Scenario, *path: str | int) -> None:
    for key in ("events", "fixed_events"):
        for index, event in enumerate(getattr(scenario, key)):
            require(event in content.event, f"events.yaml has no event {event}", *path, key, index)
            suits_all = content.event[event].suits(1) and content.event[event].suits(2)
            require(suits_all, f"{event} needs solo and group columns", *path, key, index)
    for index, piece in enumerate(scenario.pieces):
        unique = content.piece[piece.id] == piece and piece.id not in BUILT_IN_TOKENS
        require(unique, f"another piece has the id {piece.id}", *path, "pieces", index)
    require(content.rituals or not scenario.has_ritual, "this scenario needs a ritual to be drawn", *path)
    if not scenario.fixed_events:
        _check_event_decks(content, scenario, *path)


def _check_event_decks(content: "Content", scenario: Scenario, *path: str | int) -> None:
    stages = [content.event[event].stage for event in scenario.events]
    require(stages == [1, 2][: scenario.stages], "this needs one event for each stage", *path, "events")
    teams = [({hero.pantheon}, heroes) for hero in content.heroes for heroes in (1, 2)]
    for stage, dealt in enumerate(DEALT_EVENTS[scenario.hours], 1):
        fewest = min(len(content.events_for(stage, set(pantheons), heroes)) for pantheons, heroes in teams)
        require(fewest >= dealt, f"every team needs {dealt} events of stage {stage} to deal", *path, "hours")


def check_term(content: "Content", term: Term, path: FieldPath) -> None:
    if isinstance(term, Count):
        _check_names(content, term.acquired or term.sacrificed, term.tokens or term.all_tokens, path)
    elif isinstance(term, Effect):
        _check_names(content, None, term.kind or term.figure, path)
        require(not term.figure or term.figure in content.piece, "a figure is a scenario's piece", *path)
        _check_repeats(term, path)


def _check_names(content: "Content", relic: str | None, piece: str | None, path: FieldPath) -> None:
    if relic and relic not in content.relic:
        raise Flaw(f"relics.yaml has no relic {relic}", *path)
    if piece and piece not in content.piece and piece not in BUILT_IN_TOKENS:
        raise Flaw(f"no scenario has a piece {piece}", *path)


def _check_repeats(effect: Effect, path: FieldPath) -> None:
    """An action is as free as a power, and a Perm that a power can set off must not pay for that power."""
    if effect.once:
        return
    if effect.action is not None:
        require(best_gain(effect.action) < 0, f"this action {LOOPS}", *path)
    if effect.when in REPEATABLE:
        message = "with a Divine Power this could loop for ever: limit it with `once: true`"
        require(best_gain(effect.body) <= 0, message, *path)
