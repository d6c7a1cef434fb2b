"""A game in progress as plain data, for rule tests and tutorials."""

from typing import Annotated, Literal

from msgspec import Meta, field

from game.engine.errors import require, require_known
from game.engine.players import Seat
from game.engine.position import Position
from game.titles.devastation.board import survivors
from game.titles.devastation.content import MOST_ARMIES, Box, Content
from game.titles.devastation.facts import Mark
from game.titles.devastation.flow import AFTER, Step
from game.titles.devastation.map import RegionId, Sketch
from game.titles.devastation.phases.movement import ChooseOrder
from game.titles.devastation.state import State, add_armies, mark_empire
from game.titles.devastation.validate import check_board

Pieces = Annotated[int, Meta(ge=1, le=MOST_ARMIES)]


class TablePosition(Position, frozen=True):
    """The start of a phase."""

    armies: tuple[dict[RegionId, Pieces], ...]  # For each seat.
    missiles: dict[RegionId, Pieces] = field(default_factory=dict)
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


def content_for(position: TablePosition, content: Content) -> Content:
    """A position may bring its own map, or its own box."""
    if position.map is None and position.box is None:
        return content
    return Content(position.map.as_map() if position.map else content.map, position.box or content.box)


def lay_out(state: State, position: TablePosition) -> None:
    held = [region for armies in position.armies for region in armies]
    named = (*held, *position.missiles, *position.radioactive, *position.fought, *position.rebuilt)
    require_known(named, state.owner, "region")
    _station_armies(state, position)
    state.missiles = dict(position.missiles)
    state.radioactive = state.content.map.sort(set(position.radioactive))
    state.round = position.round
    state.turn = state.first_player if position.turn is None else position.turn
    require(len(survivors(state)) > 1, "at least two players need armies")
    require(state.turn in survivors(state), "the turn must be that of a player with armies")
    _mark_empires(state, position.fought, "fought")
    _mark_empires(state, position.rebuilt, "rebuilt")
    check_board(state, position.players)


def _station_armies(state: State, position: TablePosition) -> None:
    for seat, armies in enumerate(position.armies):
        for region, count in armies.items():
            require(state.owner[region] is None, f"two players hold {region}")
            add_armies(state, seat, region, count)


def _mark_empires(state: State, regions: tuple[RegionId, ...], mark: Mark) -> None:
    for region in regions:
        require(state.owner[region] == state.turn, f"{region} is not held by the player whose turn it is")
        mark_empire(state, region, mark)


def skip_to(state: State, position: TablePosition) -> None:
    """A position in Phase 3 always asks, even if all that its player can do is end the turn."""
    openings: dict[str, tuple[Step, ...]] = {
        "income": AFTER["missiles"],
        "movement": (*AFTER["movement"], ChooseOrder(state.turn)),
    }
    state.steps = list(openings.get(position.phase, state.steps))
