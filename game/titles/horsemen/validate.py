"""Checks on a state that came from outside, a save or a position: one that passes can be played out."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from game.engine.errors import IllegalMove, require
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
from game.titles.horsemen.state import ESCALATION, Hero, Source, State

LARGEST_AMOUNT = 99_999


def validate(state: State, players: int, *, at_rest: bool = True) -> None:
    """`at_rest` is false for a position that has yet to run on to its first decision."""
    content = state.content
    require(len(state.heroes) == players, "there must be one hero for each seat")
    require(len({hero.id for hero in state.heroes}) == players, "two seats have the same hero")
    _known([state.scenario], content.scenario, "scenario")
    _known(filter(None, [state.ritual]), content.ritual, "ritual")
    require(state.ritual or state.ritual_stage == "unprepared", "there is no ritual to have been prepared")
    require(state.hour >= 1 and state.hours_left >= 1, "the hour is outside the scenario")
    refusers = [seat for pair in state.refused for seat in pair]
    _known([state.first_player, *state.people, *state.called, *refusers], range(players), "seat")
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


def _known(names: Iterable[Any], valid: Any, what: str) -> None:
    for name in names:
        require(name in valid, f"there is no {what} {name!r}")


def _check_hero(state: State, hero: Hero) -> None:
    _known([hero.id], state.content.hero, "hero")
    _known([hero.zone], state.content.zone, "zone")
    _known(hero.relics, state.content.relic, "relic")
    require(hero.pantheon == state.content.hero[hero.id].pantheon, "a hero is in the wrong pantheon")
    require(
        hero.corruption <= hero.divinity <= MOST_DIVINITY,
        "corruption is at most divinity, and that at most 20",
    )
    filled = Counter(placed.slot for placed in hero.placed)
    require(filled <= Counter(planning.ROOM), "a hero's board holds two Boons, one Use and one Sacrifice")


def _check_board(state: State) -> None:
    content = state.content
    _known(state.demons, content.zone, "zone")
    require(list(state.demons) == list(content.zone), "every zone needs its count of demons")
    _known(state.horsemen, HORSEMEN, "Horseman")
    require(tuple(state.horsemen) == HORSEMEN, "every Horseman needs a stop")
    furthest = CENTRE if state.variants.late_centre or state.ending else CENTRE - 1
    require(all(-1 <= stop <= furthest for stop in state.horsemen.values()), "a Horseman is off its track")
    _known(state.tokens, (*content.piece, *BUILT_IN_TOKENS), "piece")
    _known((zone for placed in state.tokens.values() for zone in placed), content.zone, "zone")
    all_fallen = len(state.heroes) > 1 and all(hero.fallen for hero in state.heroes)
    require(state.ending or not all_fallen, "every hero is Fallen")
    require(state.beneath <= max(state.demons.values()), "too many demons are beneath the figure")


def _check_cards(state: State) -> None:
    coming = [card for card in state.event_deck if card != ESCALATION]
    _known([*filter(None, state.event_row), *coming, *state.past_events], state.content.event, "event")
    require(state.foreseen <= len(coming), "more events have been foreseen than are left")
    market = (*filter(None, state.reliquary), *state.relic_deck, *state.relic_discard, *state.later_relics)
    _known((*market, *state.acquired, *state.sacrificed), state.content.relic, "relic")


def _check_fields(state: State, record: Any) -> None:
    """Steps name seats, zones and cards under the same few field names."""
    seats = (None, *range(len(state.heroes)))
    for name in record.__struct_fields__:
        value = getattr(record, name)
        values = value if isinstance(value, tuple) else (value,)
        if name in ("seat", "seats", "hero", "other", "asker"):
            _known(values, seats, "seat")
        elif name in ("zone", "chosen"):
            _known(values, (None, *state.content.zone), "zone")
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
    content = state.content
    cards: dict[str, Any] = {"relic": content.relic, "price": ("", *content.relic), "power": content.hero}
    cards |= dict.fromkeys(("event", "prevention", "omen"), content.event)
    cards |= dict.fromkeys(("stop", "overrun"), content.track)
    cards |= {"scenario": content.scenario, "ritual": content.ritual, "spot": content.zone, "rule": ("",)}
    _known([source.id], cards[source.kind], "card")


def _check_step(state: State, step: Any) -> None:
    match step:
        case actions.RelicEnds():
            require(step.placed in state.heroes[step.seat].placed, "the relic being resolved is not placed")
        case event_phase.ResolveRow():
            _known((step.spot, step.row), range(EVENT_SPOTS), "event row")
        case event_phase.FaceEvents():
            _known(step.waiting, event_phase.on_the_board(state), "event in spot")
        case hands.ChooseVision():
            _known(step.cards, state.heroes[step.seat].hand, "drawn relic")
        case opening.SkipHours():
            require(state.hour == 1, "only the first hours can be skipped")
        case sheets.Sheet():
            _known((share.line for share in step.fixed), range(len(step.lines)), "line")
            _known((share.stock for share in step.fixed), (*STOCKS, "draw"), "stock")
            require(min(units_left(step.lines, step.fixed), default=-1) >= 0, "a sheet does not add up")
    _known((line.icon for line in getattr(step, "lines", ())), STOCK_ICONS, "icon")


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
    require(
        wanted in question.moves(before) + floor.moves(before, question), "a request is for no legal move"
    )
