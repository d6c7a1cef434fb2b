"""The first state of a game: a fresh setup, or a position."""

from game.engine import dice
from game.engine.errors import require_known
from game.engine.events import Log
from game.engine.record import Start
from game.titles.horsemen import BY_LOT
from game.titles.horsemen.cards import DEALT_EVENTS, Scenario
from game.titles.horsemen.content import Content, EventId
from game.titles.horsemen.language.terms import DEVOTION, HORSEMEN
from game.titles.horsemen.play import hours, lasting, opening, rolls, turns
from game.titles.horsemen.play.asking import Question, Work
from game.titles.horsemen.position import TablePosition, lay_out, with_fixtures
from game.titles.horsemen.state import ESCALATION, OFF_THE_BOARD, Lasting, Source, State, Variants, new_hero


def set_up(content: Content, start: Start, events: Log) -> State:
    position: TablePosition | None = start.position
    if position is None:
        state = _empty_table(content, start, start.options["scenario"])
        state.first_player = start.draw_first_player(state)
        _deal(state, start)
    else:
        scenario = position.scenario or start.options["scenario"]
        state = _empty_table(with_fixtures(content, position), start, scenario)
        state.first_player = start.first_player(position.first_player)
        lay_out(state, position)
    turns.start(state, events)
    return state


def _empty_table(content: Content, start: Start, scenario: str) -> State:
    require_known([scenario], content.scenario, "scenario")
    options = start.options
    variants = {name: options[name] for name in Variants.__struct_fields__}
    variants["omens"] |= variants["lingering_omens"]
    hooks = content.scenario[scenario].hooks
    return State(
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


def _deal(state: State, start: Start) -> None:
    content, scenario = state.content, state.scenario_card
    state.heroes = [new_hero(content.hero[name]) for name in _choose_heroes(state, start)]
    if scenario.has_ritual:
        state.ritual = content.rituals[dice.below(state, len(content.rituals))].id
    state.relic_deck = rolls.shuffled(state, content.relics_for(1, _relic_pantheons(state)))
    if scenario.stages > 1:
        state.later_relics = rolls.shuffled(state, content.relics_for(2, _relic_pantheons(state)))
    state.event_deck = scenario.fixed_events or _event_deck(state, scenario)
    state.steps += reversed(_opening(state, start))


def _choose_heroes(state: State, start: Start) -> list[str]:
    named = start.options["heroes"]
    if named == BY_LOT:
        named = [BY_LOT] * len(start.players)
    lots = (name for name in rolls.shuffled(state, list(state.content.hero)) if name not in named)
    return [next(lots) if name == BY_LOT else name for name in named]


def _relic_pantheons(state: State) -> set[str]:
    """The introductory game uses the relics of every pantheon."""
    return set(DEVOTION.values()) if state.scenario_card.fixed_events else state.pantheons


def _event_deck(state: State, scenario: Scenario) -> tuple[EventId, ...]:
    deck: tuple[EventId, ...] = ()
    for stage, dealt in enumerate(DEALT_EVENTS[scenario.hours], 1):
        pool = rolls.shuffled(state, state.content.events_for(stage, state.pantheons, len(state.heroes)))
        deck += (ESCALATION,) if deck else ()
        deck += rolls.shuffled(state, (*pool[:dealt], scenario.events[stage - 1]))
    return deck


def _opening(state: State, start: Start) -> list[Work | Question]:
    accelerated = start.options["accelerated_start"]
    steps = opening.trade_relics(state) if accelerated else []
    steps.append(opening.Deal())
    steps += [opening.ChooseStart(seat) for seat in state.turn_order]
    if start.options["starting_bonus"]:
        steps.append(opening.EachHero(opening.STARTING_BONUS))
    steps.append(lasting.Moment("setup"))
    if accelerated:
        steps += [opening.EachHero(opening.LOST_HOURS), opening.SkipHours()]
    return [*steps, hours.BeginPhase("planning" if accelerated else "events")]
