"""The first state of a game: the cities dealt, or a position."""

from game.engine import dice, steps
from game.engine.errors import require
from game.engine.events import Log
from game.engine.record import Start
from game.titles.devastation.content import Content
from game.titles.devastation.events import CitiesDealt, RoundBegan
from game.titles.devastation.flow import begin_turn
from game.titles.devastation.position import TablePosition, content_for, lay_out, skip_to
from game.titles.devastation.state import State, add_armies


def set_up(content: Content, start: Start, events: Log) -> State:
    position: TablePosition | None = start.position
    if position is None:
        state = _empty_board(content, start)
        _deal_cities(state, events)
    else:
        state = _empty_board(content_for(position, content), start)
        lay_out(state, position)
    events.append(RoundBegan(state.round))
    begin_turn(state, state.turn, events)
    if position is not None:
        skip_to(state, position)
    steps.run_on(state, events)
    return state


def _empty_board(content: Content, start: Start) -> State:
    players = len(start.players)
    state = State(
        content=content,
        owner=dict.fromkeys(content.map.region),
        armies=dict.fromkeys(content.map.region, 0),
        missiles={},
        radioactive=(),
        marks={},
        supply=[content.box.armies] * players,
        claims=(),
        last_duel=None,
        turn=0,
        first_player=0,
        round=1,
        rounds=start.options["rounds"],
        steps=[],
        rng=dice.from_seed(start.seed),
        decision=0,
    )
    state.turn = state.first_player = start.draw_first_player(state)
    return state


def _deal_cities(state: State, events: Log) -> None:
    """How to Start: equal shares, one army on each, and any left over stay vacant."""
    cities = dice.shuffled(state, state.content.map.cities)
    players = len(state.supply)
    share = len(cities) // players
    require(share, "there must be a city for each player")
    for seat in range(players):
        dealt = state.content.map.sort(cities[seat * share : (seat + 1) * share])
        for city in dealt:
            add_armies(state, seat, city, 1)
        events.append(CitiesDealt(seat, dealt))
