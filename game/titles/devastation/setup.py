"""The first state of a game: the cities dealt, or a position."""

from typing import Annotated, Literal

from msgspec import Meta

from game.engine import dice, steps
from game.engine.errors import require
from game.engine.events import Log
from game.engine.players import Seat
from game.engine.record import Position, Start
from game.titles.devastation.board import survivors
from game.titles.devastation.content import MOST_ARMIES, Box, Content
from game.titles.devastation.events import CitiesDealt, RoundBegan
from game.titles.devastation.flow import AFTER, State, Step, begin_turn
from game.titles.devastation.map import RegionId, Sketch
from game.titles.devastation.phases.movement import ChooseOrder
from game.titles.devastation.validate import check_board
from game.titles.devastation.war import add_armies, mark_empire

Pieces = Annotated[int, Meta(ge=1, le=MOST_ARMIES)]


class WarPosition(Position, frozen=True):
    """The start of a phase."""

    armies: tuple[dict[RegionId, Pieces], ...]  # For each seat.
    missiles: dict[RegionId, Pieces] = {}  # noqa: RUF012  (msgspec makes a new one each time)
    radioactive: tuple[RegionId, ...] = ()
    fought: tuple[RegionId, ...] = ()  # Any one region marks its whole empire.
    rebuilt: tuple[RegionId, ...] = ()
    turn: Seat | None = None  # By default the first player's.
    phase: Literal["missiles", "income", "movement"] = "missiles"
    round: Pieces = 1
    map: Sketch | None = None
    box: Box | None = None

    @property
    def players(self) -> int:
        return len(self.armies)


def set_up(content: Content, start: Start, events: Log) -> State:
    position: WarPosition | None = start.position
    if position is None:
        state = _empty_board(content, start)
        _deal_cities(state, events)
    else:
        own_map = position.map.as_map() if position.map else content.map
        changed = position.map or position.box
        state = _empty_board(Content(own_map, position.box or content.box) if changed else content, start)
        _lay_out(state, position)
    events.append(RoundBegan(state.round))
    begin_turn(state, state.turn, events)
    if position is not None:
        _skip_to(state, position)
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
    cities = list(state.content.map.cities)
    dice.shuffle(state, cities)
    players = len(state.supply)
    share = len(cities) // players
    require(share, "there must be a city for each player")
    for seat in range(players):
        dealt = state.content.map.sort(cities[seat * share : (seat + 1) * share])
        for city in dealt:
            add_armies(state, seat, city, 1)
        events.append(CitiesDealt(seat, dealt))


def _lay_out(state: State, position: WarPosition) -> None:
    held = [region for armies in position.armies for region in armies]
    for region in (*held, *position.missiles, *position.radioactive, *position.fought, *position.rebuilt):
        require(region in state.owner, f"there is no region {region!r}")
    for seat, armies in enumerate(position.armies):
        for region, count in armies.items():
            require(state.owner[region] is None, f"two players hold {region}")
            add_armies(state, seat, region, count)
    state.missiles = dict(position.missiles)
    state.radioactive = state.content.map.sort(set(position.radioactive))
    state.round = position.round
    state.turn = state.first_player if position.turn is None else position.turn
    require(len(survivors(state)) > 1, "at least two players need armies")
    require(state.turn in survivors(state), "the turn must be that of a player with armies")
    for region in (*position.fought, *position.rebuilt):
        require(state.owner[region] == state.turn, f"{region} is not held by the player whose turn it is")
    for region in position.fought:
        mark_empire(state, region, "fought")
    for region in position.rebuilt:
        mark_empire(state, region, "rebuilt")
    check_board(state, position.players)


def _skip_to(state: State, position: WarPosition) -> None:
    """A position in Phase 3 always asks, even if all that its player can do is end the turn."""
    openings: dict[str, tuple[Step, ...]] = {
        "income": AFTER["missiles"],
        "movement": (*AFTER["movement"], ChooseOrder(state.turn)),
    }
    state.steps = list(openings.get(position.phase, state.steps))
