"""A game in progress as plain data, for rule tests and tutorials."""

from typing import Annotated, Literal

from msgspec import Meta, field
from msgspec.structs import asdict, replace

from game.engine import dice
from game.engine.data.schema import Record
from game.engine.dice import Die
from game.engine.errors import require, require_known
from game.engine.hidden import left_in_box
from game.engine.players import Seat
from game.engine.position import Position
from game.titles.darien.content import Content
from game.titles.darien.content.atlas import Atlas
from game.titles.darien.content.terms import (
    HORSEMEN,
    Action,
    CardId,
    HexId,
    Horseman,
    KindId,
    LeaderId,
    TerrainId,
    WorldId,
)
from game.titles.darien.state import Building, Company, Land, State, World
from game.titles.darien.validate import check_pieces
from game.titles.darien.view import calamities_in_play

Held = Annotated[int, Meta(ge=0, le=999)]


class CompanyPosition(Record, frozen=True):
    leader: LeaderId | None = None  # By default the first that no other seat names.
    silver: Held = 0
    shares: Held = 0
    scots: Held = 0
    goods: Held = 0
    tokens: Held = 0
    boxes: tuple[Action, ...] = ()
    day_of_prayer: bool = True


class BuildingPosition(Record, frozen=True):
    kind: KindId
    seat: Seat = 0
    enhanced: bool = False


class WorldPosition(Record, frozen=True):
    tiles: dict[HexId, TerrainId] = field(default_factory=dict)  # Face-up.
    blighted: dict[HexId, TerrainId] = field(default_factory=dict)  # Face-down after a Famine.
    hidden: dict[HexId, TerrainId] = field(default_factory=dict)  # The rest are dealt at random.
    scots: dict[HexId, Seat] = field(default_factory=dict)
    buildings: dict[HexId, BuildingPosition] = field(default_factory=dict)
    ship: Literal["scotland", "caribbean"] = "scotland"
    large_ship: bool = False
    aboard: tuple[Held, ...] = ()
    cargo: tuple[Held, ...] = ()
    horseman: Horseman | None = None
    shadows: tuple[Horseman, ...] = ()
    calamities: tuple[Horseman, ...] = ()
    offering: Held = 0

    @property
    def stated_tiles(self) -> dict[HexId, TerrainId]:
        return self.hidden | self.blighted | self.tiles


class TablePosition(Position, frozen=True):
    companies: tuple[CompanyPosition, ...]
    worlds: dict[WorldId, WorldPosition] = field(default_factory=dict)
    phase: Literal["lead", "release"] = "lead"  # The 1st player is to lead, or to draw the turn's card.
    turn: int = 1
    first: Seat | None = None  # By default the `first_player` option if that is a seat, or else seat 0.
    horsemen: Held = 0
    card: CardId | None = None  # On show. It places nothing: `worlds` says where the Horsemen are.
    discards: tuple[CardId, ...] = ()
    deck: tuple[CardId, ...] = ()  # The next cards; the rest are shuffled beneath.
    omens: tuple[Horseman, ...] = ()  # The next Calamities on the track.
    dice: tuple[Die, ...] = ()  # The next rolls.
    content: Content | None = None

    @property
    def players(self) -> int:
        return len(self.companies)


def lay_out(state: State, position: TablePosition) -> None:
    content = state.content
    state.turn, state.horsemen = position.turn, position.horsemen
    unclaimed = left_in_box(content.leader_of, [company.leader or "" for company in position.companies])
    for company in position.companies:
        led = replace(company, leader=company.leader or unclaimed.pop(0))
        state.companies.append(Company(**asdict(led)))
    require_known(position.worlds, state.worlds, "world")
    for id, stated in position.worlds.items():
        state.worlds[id] = _world(content.atlas, id, stated, position.players)
    state.card, state.discards, state.fixed_dice = position.card, position.discards, position.dice
    _hide_the_rest(state, position)
    check_pieces(state, position.players)
    require(state.horsemen < content.track.end, "the Horsemen have already ended the game")


def _hide_the_rest(state: State, position: TablePosition) -> None:
    """What a position does not state is dealt at random. The Calamities that the Horsemen passed are gone."""
    content = state.content
    stated = {id: position.worlds.get(id, WorldPosition()).stated_tiles for id in state.worlds}
    named = [terrain for tiles in stated.values() for terrain in tiles.values()]
    spare = dice.shuffled(state, left_in_box(content.tiles, named))
    for id, tiles in stated.items():
        state.tiles[id] = tuple(tiles[hex] if hex in tiles else spare.pop() for hex in content.atlas.bit)
    cards = left_in_box(content.card_of, (position.card or "", *position.discards, *position.deck))
    state.deck = (*position.deck, *dice.shuffled(state, cards))
    tokens = left_in_box(content.calamity_tokens, (*calamities_in_play(state), *position.omens))
    ahead = sum(space > state.horsemen for space in content.track.spaces)
    state.omens = (*position.omens, *dice.shuffled(state, tokens))[:ahead]


def _world(atlas: Atlas, id: WorldId, stated: WorldPosition, players: int) -> World:
    require_known((*stated.stated_tiles, *stated.scots, *stated.buildings), atlas.bit, "hex")
    require(set(stated.scots.values()) <= set(range(players)), "a Scot belongs to no seat")
    seen = stated.blighted | stated.tiles
    placed = [(hex, stated.buildings[hex]) for hex in atlas.bit if hex in stated.buildings]
    buildings = tuple(Building(id, hex, each.kind, each.seat, each.enhanced) for hex, each in placed)
    owned = [[hex for hex, owner in stated.scots.items() if owner == seat] for seat in range(players)]
    return World(
        id=id,
        land=Land(tuple(map(seen.get, atlas.bit)), atlas.area(stated.tiles), buildings),
        scots=tuple(map(atlas.area, owned)),
        aboard=stated.aboard or (0,) * players,
        cargo=stated.cargo or (0,) * players,
        in_caribbean=stated.ship == "caribbean",
        large_ship=stated.large_ship,
        horseman=stated.horseman,
        shadows=tuple(sorted(stated.shadows, key=HORSEMEN.index)),
        calamities=stated.calamities,
        offering=stated.offering,
    )
