"""Reading the board: empires and their income. A state and a view are both boards."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol, TypeAlias

from game.engine.players import Seat
from game.titles.devastation.content import Content
from game.titles.devastation.facts import Mark
from game.titles.devastation.map import RegionId, Terrain

Owners: TypeAlias = Mapping[RegionId, Seat | None]
Empire: TypeAlias = list[RegionId]


class Board(Protocol):
    @property
    def content(self) -> Content: ...
    @property
    def owner(self) -> Owners: ...
    @property
    def armies(self) -> Mapping[RegionId, int]: ...
    @property
    def missiles(self) -> Mapping[RegionId, int]: ...
    @property
    def radioactive(self) -> Sequence[RegionId]: ...
    @property
    def marks(self) -> Mapping[RegionId, Mark]: ...
    @property
    def supply(self) -> Sequence[int]: ...


class Earning(NamedTuple):
    """One line of an empire's income sum."""

    terrain: Terrain
    regions: int
    armies: int
    short: int  # Regions still needed for one army more.


class Standing(NamedTuple):
    """Compares as survivors rank when the war is cut short."""

    income: int
    regions: int
    armies: int


def empire_of(content: Content, owner: Owners, region: RegionId) -> Empire:
    """The linked regions that have the same owner as this one, nearest first."""
    neighbours, seat = content.map.neighbours, owner[region]
    empire, found = [region], {region}
    for member in empire:
        for other in neighbours[member]:
            if owner[other] == seat and other not in found:
                found.add(other)
                empire.append(other)
    return empire


def empires(content: Content, owner: Owners, seat: Seat | None = None) -> list[Empire]:
    """One seat's empires, or everyone's."""
    found: set[RegionId] = set()
    listed = []
    for region, holder in owner.items():
        if holder is not None and (seat is None or holder == seat) and region not in found:
            listed.append(empire_of(content, owner, region))
            found.update(listed[-1])
    return listed


def income(content: Content, empire: Iterable[RegionId]) -> int:
    """Phase 2: each terrain is rounded down on its own, and there is no minimum."""
    terrains = list(map(content.map.terrain.__getitem__, empire))
    return sum([terrains.count(terrain) // needed for terrain, needed in content.box.income.items()])


def earnings(content: Content, empire: Iterable[RegionId]) -> list[Earning]:
    """`income`, line by line, for the terrains that the empire holds."""
    terrains = [content.map.terrain[region] for region in empire]
    lines = []
    for terrain, needed in content.box.income.items():
        if held := terrains.count(terrain):
            lines.append(Earning(terrain, held, held // needed, needed - held % needed))
    return lines


def incomes(content: Content, owner: Owners, players: int) -> tuple[int, ...]:
    totals = [0] * players
    for empire in empires(content, owner):
        totals[holder_of(owner, empire[0])] += income(content, empire)
    return tuple(totals)


def holder_of(owner: Owners, region: RegionId) -> Seat:
    """The owner of a region that is known to be occupied."""
    seat = owner[region]
    assert seat is not None
    return seat


def armies_of(board: Board, seat: Seat) -> int:
    return board.content.box.armies - board.supply[seat]


def survivors(board: Board) -> list[Seat]:
    full = board.content.box.armies
    return [seat for seat, left in enumerate(board.supply) if left < full]


def standings(board: Board) -> list[Standing]:
    holders = list(board.owner.values())
    earned = incomes(board.content, board.owner, len(board.supply))
    return [Standing(each, holders.count(seat), armies_of(board, seat)) for seat, each in enumerate(earned)]


def stacks_of(board: Board, seat: Seat) -> list[RegionId]:
    """The regions with an army to spare: only they can move, attack or be recalled from."""
    owner = board.owner
    return [region for region, armies in board.armies.items() if armies > 1 and owner[region] == seat]


def sites_of(board: Board, seat: Seat) -> tuple[RegionId, ...]:
    """A missile belongs to whoever occupies its site."""
    return board.content.map.sort([site for site in board.missiles if board.owner[site] == seat])


def may_attack(board: Board, region: RegionId) -> bool:
    return board.marks.get(region, "fought") == "fought"


def may_rebuild(board: Board, region: RegionId) -> bool:
    return board.marks.get(region, "rebuilt") == "rebuilt"
