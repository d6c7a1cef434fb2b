"""The first state of a game."""

from typing import Any

from game.engine import dice
from game.engine.events import Log
from game.engine.record import Start
from game.titles.horsemen import BY_LOT
from game.titles.horsemen.cards import DEALT_EVENTS, HeroCard, Scenario
from game.titles.horsemen.content import Content, EventId
from game.titles.horsemen.language.terms import DEVOTION, HORSEMEN
from game.titles.horsemen.play import hours, lasting, opening, rolls, turns
from game.titles.horsemen.play.asking import Question, Work
from game.titles.horsemen.play.stored import StoredState
from game.titles.horsemen.state import ESCALATION, Hero, Lasting, Source, State, Variants

OFF_THE_BOARD = -1


def new_game(content: Content, start: Start, events: Log) -> StoredState:
    options = start.options
    state = empty_table(content, start, options["scenario"])
    state.first_player = start.draw_first_player(state)
    state.heroes = [new_hero(content.hero[name]) for name in _choose_heroes(state, start)]
    if state.scenario_card.has_ritual:
        state.ritual = content.rituals[dice.below(state, len(content.rituals))].id
    state.relic_deck = rolls.shuffled(state, content.relics_for(1, relic_pantheons(state)))
    if state.scenario_card.stages > 1:
        state.later_relics = rolls.shuffled(state, content.relics_for(2, relic_pantheons(state)))
    state.event_deck = state.scenario_card.fixed_events or _event_deck(state, state.scenario_card)
    state.steps += reversed(_opening(state, start))
    turns.start(state, events)
    return state


def empty_table(content: Content, start: Start, scenario: str) -> StoredState:
    options = start.options
    variants = {name: options[name] for name in Variants.__struct_fields__}
    variants["omens"] |= variants["lingering_omens"]
    hooks = content.scenario[scenario].hooks
    return StoredState(
        content=content,
        scenario=scenario,
        ritual=None,
        variants=Variants(**variants),
        people=tuple(seat for seat, player in enumerate(start.players) if player.is_person),
        first_player=0,
        heroes=[],
        demons=dict.fromkeys(content.zone, 0),
        horsemen=dict.fromkeys(HORSEMEN, OFF_THE_BOARD if options["horsemen_off_board"] else 0),
        lasting=tuple(Lasting(hook, Source("scenario", scenario)) for hook in hooks),
        steps=[],
        rng=dice.from_seed(start.seed),
    )


def new_hero(card: HeroCard) -> Hero:
    followers = card.followers
    return Hero(
        id=card.id,
        pantheon=card.pantheon,
        zone=card.home,
        divinity=card.divinity,
        corruption=card.corruption,
        wisdom=followers.wisdom,
        zeal=followers.zeal,
        prestige=followers.prestige,
        spiritual=followers.spiritual,
        deck=card.deck,
    )


def _choose_heroes(state: State, start: Start) -> list[str]:
    named = start.options["heroes"]
    if named == BY_LOT:
        named = [BY_LOT] * len(start.players)
    lots = (name for name in rolls.shuffled(state, list(state.content.hero)) if name not in named)
    return [next(lots) if name == BY_LOT else name for name in named]


def pantheons(state: State) -> set[str]:
    return {hero.pantheon for hero in state.heroes}


def relic_pantheons(state: State) -> set[str]:
    """The introductory game uses the relics of every pantheon."""
    return set(DEVOTION.values()) if state.scenario_card.fixed_events else pantheons(state)


def _event_deck(state: State, scenario: Scenario) -> tuple[EventId, ...]:
    deck: tuple[EventId, ...] = ()
    for stage, dealt in enumerate(DEALT_EVENTS[scenario.hours], 1):
        pool = rolls.shuffled(state, state.content.events_for(stage, pantheons(state), len(state.heroes)))
        deck += (ESCALATION,) if deck else ()
        deck += rolls.shuffled(state, (*pool[:dealt], scenario.events[stage - 1]))
    return deck


def _opening(state: State, start: Start) -> list[Any]:
    accelerated = start.options["accelerated_start"]
    steps: list[Work | Question] = [*(opening.trade_relics(state) if accelerated else ()), opening.Deal()]
    steps += [opening.ChooseStart(seat) for seat in state.turn_order]
    if start.options["starting_bonus"]:
        steps.append(opening.EachHero(opening.STARTING_BONUS))
    steps.append(lasting.Moment("setup"))
    if accelerated:
        return [
            *steps,
            opening.EachHero(opening.LOST_HOURS),
            opening.SkipHours(),
            hours.BeginPhase("planning"),
        ]
    return [*steps, hours.BeginPhase("events")]
