"""A game in progress as plain data, for rule tests and tutorials."""

from typing import Annotated, Literal

from msgspec import Meta

from game.engine.errors import require
from game.engine.players import Seat
from game.engine.position import Position
from game.titles.devastation.board import survivors
from game.titles.devastation.content import MOST_ARMIES, Box
from game.titles.devastation.flow import AFTER, Step
from game.titles.devastation.map import RegionId, Sketch
from game.titles.devastation.phases.movement import ChooseOrder
from game.titles.devastation.state import State, add_armies, mark_empire
from game.titles.devastation.validate import check_board

Pieces = Annotated[int, Meta(ge=1, le=MOST_ARMIES)]


class TablePosition(Position, frozen=True):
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


def lay_out(state: State, position: TablePosition) -> None:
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


def skip_to(state: State, position: TablePosition) -> None:
    """A position in Phase 3 always asks, even if all that its player can do is end the turn."""
    openings: dict[str, tuple[Step, ...]] = {
        "income": AFTER["missiles"],
        "movement": (*AFTER["movement"], ChooseOrder(state.turn)),
    }
    state.steps = list(openings.get(position.phase, state.steps))
