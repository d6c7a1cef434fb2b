"""Checks on a state that came from outside, a save or a position: one that passes can be played out."""

from collections import Counter
from typing import Any

from game.engine.errors import IllegalMove, require, require_known
from game.titles.horsemen.cards import EVENT_SPOTS, MOST_DIVINITY
from game.titles.horsemen.content import CENTRE
from game.titles.horsemen.content_checks import BUILT_IN_TOKENS, check_term
from game.titles.horsemen.language.effects import STOCK_ICONS, every_term
from game.titles.horsemen.language.terms import HORSEMEN, STOCKS
from game.titles.horsemen.play import (
    actions,
    event_phase,
    floor,
    hands,
    hours,
    opening,
    planning,
    sheets,
    turns,
)
from game.titles.horsemen.play.lines import units_left
from game.titles.horsemen.state import ESCALATION, OFF_THE_BOARD, Hero, Source, State

LARGEST_AMOUNT = 99_999


def validate(state: State, players: int, *, at_rest: bool = True) -> None:
    """`at_rest` is false for a position that has yet to run on to its first decision."""
    content = state.content
    require(len(state.heroes) == players, "there must be one hero for each seat")
    require(len({hero.id for hero in state.heroes}) == players, "two seats have the same hero")
    require_known([state.scenario], content.scenario, "scenario")
    require_known(filter(None, [state.ritual]), content.ritual, "ritual")
    require(state.ritual or state.ritual_stage == "unprepared", "there is no ritual to have been prepared")
    require(state.hour >= 1 and state.hours_left >= 1, "the hour is outside the scenario")
    refusers = [seat for pair in state.refused for seat in pair]
    require_known([state.first_player, *state.people, *state.called, *refusers], range(players), "seat")
    for hero in state.heroes:
        _check_hero(state, hero)
    _check_board(state)
    _check_cards(state)
    for lasting in state.lasting:
        _check_fields(state, lasting)
    for step in state.steps:
        _check_fields(state, step)
        _check_step(state, step)
    if at_rest:
        _check_turn(state)


def _check_hero(state: State, hero: Hero) -> None:
    require_known([hero.id], state.content.hero, "hero")
    require_known([hero.zone], state.content.zone, "zone")
    require_known(hero.relics, state.content.relic, "relic")
    require(hero.pantheon == state.content.hero[hero.id].pantheon, "a hero is in the wrong pantheon")
    in_range = hero.corruption <= hero.divinity <= MOST_DIVINITY
    require(in_range, f"corruption is at most divinity, and that at most {MOST_DIVINITY}")
    filled = Counter(placed.slot for placed in hero.placed)
    require(filled <= Counter(planning.ROOM), "a hero's board holds two Boons, one Use and one Sacrifice")


def _check_board(state: State) -> None:
    content = state.content
    require_known(state.demons, content.zone, "zone")
    require(list(state.demons) == list(content.zone), "every zone needs its count of demons")
    require_known(state.horsemen, HORSEMEN, "Horseman")
    require(tuple(state.horsemen) == HORSEMEN, "every Horseman needs a stop")
    furthest = CENTRE if state.variants.late_centre or state.ending else CENTRE - 1
    for stop in state.horsemen.values():
        require(OFF_THE_BOARD <= stop <= furthest, "a Horseman is off its track")
    require_known(state.tokens, (*content.piece, *BUILT_IN_TOKENS), "piece")
    require_known((zone for placed in state.tokens.values() for zone in placed), content.zone, "zone")
    all_fallen = len(state.heroes) > 1 and all(hero.fallen for hero in state.heroes)
    require(state.ending or not all_fallen, "every hero is Fallen")
    require(state.beneath <= max(state.demons.values()), "too many demons are beneath the figure")


def _check_cards(state: State) -> None:
    coming = [card for card in state.event_deck if card != ESCALATION]
    require_known([*filter(None, state.event_row), *coming, *state.past_events], state.content.event, "event")
    require(state.foreseen <= len(coming), "more events have been foreseen than are left")
    market = (*filter(None, state.reliquary), *state.relic_deck, *state.relic_discard, *state.later_relics)
    require_known((*market, *state.acquired, *state.sacrificed), state.content.relic, "relic")


def _check_fields(state: State, record: Any) -> None:
    """Steps name seats, zones and cards under the same few field names."""
    seats = (None, *range(len(state.heroes)))
    for name in record.__struct_fields__:
        value = getattr(record, name)
        values = value if isinstance(value, tuple) else (value,)
        if name in ("seat", "seats", "hero", "other", "asker"):
            require_known(values, seats, "seat")
        elif name in ("zone", "chosen"):
            require_known(values, (None, *state.content.zone), "zone")
        elif name in ("source", "lasting", "lines", "fixed"):
            for part in values:
                _check_fields(state, part)
        elif isinstance(value, int):
            require(abs(value) <= LARGEST_AMOUNT, "an amount is too large")
        else:
            for term, _ in every_term(value):
                check_term(state.content, term, ())
    if isinstance(record, Source):
        _check_source(state, record)


def _check_source(state: State, source: Source) -> None:
    """The base rules have no card, and nor has the price of a look at more relics."""
    if source.id or source.kind not in ("rule", "price"):
        require_known([source.id], state.content.origins[source.kind], "card")


def _check_step(state: State, step: Any) -> None:
    match step:
        case actions.RelicEnds():
            require(step.placed in state.heroes[step.seat].placed, "the relic being resolved is not placed")
        case event_phase.ResolveRow():
            require_known((step.spot, step.row), range(EVENT_SPOTS), "event row")
        case event_phase.FaceEvents():
            require_known(step.waiting, event_phase.on_the_board(state), "event in spot")
        case hands.ChooseVision():
            require_known(step.cards, state.heroes[step.seat].hand, "drawn relic")
        case opening.SkipHours():
            require(state.hour == 1, "only the first hours can be skipped")
        case sheets.Sheet():
            require_known((share.line for share in step.fixed), range(len(step.lines)), "line")
            require_known((share.stock for share in step.fixed), (*STOCKS, "draw"), "stock")
            require(min(units_left(step.lines, step.fixed), default=-1) >= 0, "a sheet does not add up")
    require_known((line.icon for line in getattr(step, "lines", ())), STOCK_ICONS, "icon")


def _check_turn(state: State) -> None:
    steps = state.steps
    require(bool(steps) == (state.ending is None), "the game has neither an ending nor a turn")
    if not steps:
        return
    require(isinstance(steps[0], hours.BeginPhase | hours.PassHour), "the hour has no way to go on")
    require(not steps[-1].automatic, "nobody is to act")
    require(steps[-1].moves(state), "the seat to act has no move")
    if isinstance(steps[-1], turns.Request):
        _check_request(state, steps[-1])


def _check_request(state: State, request: turns.Request) -> None:
    before = state.clone()
    before.steps.pop()
    question = before.steps[-1]
    require(not question.automatic and question.seat == request.asker, "a request has no asker")
    try:
        wanted = request.wanted
    except IllegalMove:
        wanted = None
    legal = question.moves(before) + floor.moves(before, question)
    require(wanted in legal, "a request is for no legal move")
