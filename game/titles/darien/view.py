"""What the table may know, which is the same for every seat, and states invented to fit it."""

import random
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from game.engine import dice, steps
from game.engine.hidden import left_in_box
from game.engine.players import Seat
from game.engine.rules import View
from game.titles.darien.calamities import ChooseStrickenWorld
from game.titles.darien.content import Content
from game.titles.darien.content.atlas import Area, Atlas
from game.titles.darien.content.terms import Action, CardId, HexId, Horseman, TerrainId, WorldId
from game.titles.darien.flow import Phase, Step, phase
from game.titles.darien.scoring import Advance, Score, next_advance, score
from game.titles.darien.state import Building, Company, Land, Mode, State, Task, World
from game.titles.darien.survey import survey

RECENT_WORLDS = 64


class Tile(Struct, frozen=True, gc=False):
    hex: HexId
    terrain: TerrainId | None  # None until first seen. A tile that Famine turned down keeps it.
    face_up: bool
    cut_off: bool
    landing: bool
    scot: Seat | None
    building: Building | None


class WorldView(Struct, frozen=True):
    id: WorldId
    governor: Seat | None
    tiles: tuple[Tile, ...]  # In the map's order.
    in_caribbean: bool
    large_ship: bool
    capacity: int
    aboard: tuple[int, ...]  # Scots, by seat.
    cargo: tuple[int, ...]  # Goods, by seat.
    horseman: Horseman | None
    shadows: tuple[Horseman, ...]
    calamities: tuple[Horseman, ...]
    offering: int


class TableView(View, frozen=True, kw_only=True):
    content: Content
    mode: Mode
    phase: Phase
    action: Action | None  # The one in hand, or on offer to a follower.
    turn: int
    first: Seat
    card: CardId | None
    discards: tuple[CardId, ...]
    worlds: dict[WorldId, WorldView]
    companies: tuple[Company, ...]
    scores: tuple[Score, ...]
    horsemen: int
    advance: Advance
    omen_spaces: tuple[int, ...]  # Where Calamities still lie face-down on the track.
    task: Task | None
    agenda: tuple[Step, ...]  # The unfinished work, none of it secret. The last is the question on the table.

    @property
    def players(self) -> int:
        return len(self.companies)

    @property
    def world(self) -> WorldId | None:
        """The world that the question is about, if it is about one."""
        return getattr(self.agenda[-1], "world", None) if self.agenda else None

    @property
    def calamity(self) -> Horseman | None:
        """The one being placed or suffered."""
        return getattr(self.agenda[-1], "calamity", None) if self.agenda else None


def view(state: State, seat: Seat | None) -> TableView:
    to_act = steps.to_act(state)
    seats = range(len(state.companies))
    governors = {state.governed_by(each): each for each in seats}
    asked = state.task or (state.steps[-1] if state.steps else None)
    return TableView(
        content=state.content,
        seat=seat,
        decision=state.decision,
        to_act=to_act,
        moves=tuple(steps.legal_moves(state)) if seat == to_act else (),
        mode=state.mode,
        phase=phase(state),
        action=getattr(asked, "action", None),
        turn=state.turn,
        first=state.first,
        card=state.card,
        discards=state.discards,
        worlds={id: _world_view(state, world, governors.get(id)) for id, world in state.worlds.items()},
        companies=tuple([replace(company) for company in state.companies]),
        scores=tuple([score(state, each) for each in seats]),
        horsemen=state.horsemen,
        advance=next_advance(state),
        omen_spaces=state.omen_spaces(),
        task=state.task and replace(state.task),
        agenda=tuple(state.steps),
    )


def _world_view(state: State, world: World, governor: Seat | None) -> WorldView:
    return WorldView(
        id=world.id,
        governor=governor,
        tiles=_tiles(state.content.atlas, world.land, world.scots),
        in_caribbean=world.in_caribbean,
        large_ship=world.large_ship,
        capacity=state.ship(world).capacity,
        aboard=world.aboard,
        cargo=world.cargo,
        horseman=world.horseman,
        shadows=world.shadows,
        calamities=world.calamities,
        offering=world.offering,
    )


@lru_cache(RECENT_WORLDS)
def _tiles(atlas: Atlas, land: Land, scots: tuple[Area, ...]) -> tuple[Tile, ...]:
    found = survey(atlas, land)
    cut_off = land.face_up & ~found.active
    owners = {hex: seat for seat, area in enumerate(scots) for hex in atlas.hexes(area)}
    buildings = {building.hex: building for building in land.buildings}
    return tuple(
        Tile(
            hex=hex,
            terrain=terrain,
            face_up=bool(land.face_up & bit),
            cut_off=bool(cut_off & bit),
            landing=bool(found.landings & bit),
            scot=owners.get(hex),
            building=buildings.get(hex),
        )
        for (hex, bit), terrain in zip(atlas.bit.items(), land.terrain, strict=True)
    )


def known_state(view: TableView) -> State:
    """All that a view tells, as a state that rule functions can read. It has no tiles or cards to reveal."""
    content = view.content
    return State(
        content=content,
        mode=view.mode,
        worlds={id: _world(content.atlas, world) for id, world in view.worlds.items()},
        companies=[replace(company) for company in view.companies],
        turn=view.turn,
        first=view.first,
        horsemen=view.horsemen,
        card=view.card,
        discards=view.discards,
        task=view.task and replace(view.task),
        steps=list(view.agenda),
        decision=view.decision,
        tiles={},
        deck=(),
        omens=content.calamity_tokens[: len(view.omen_spaces)],
        fixed_dice=(),
        rng=0,
    )


def _world(atlas: Atlas, seen: WorldView) -> World:
    land, scots = _ground(atlas, seen.tiles, len(seen.aboard))
    return World(
        id=seen.id,
        land=land,
        scots=scots,
        aboard=seen.aboard,
        cargo=seen.cargo,
        in_caribbean=seen.in_caribbean,
        large_ship=seen.large_ship,
        horseman=seen.horseman,
        shadows=seen.shadows,
        calamities=seen.calamities,
        offering=seen.offering,
    )


@lru_cache(RECENT_WORLDS)
def _ground(atlas: Atlas, tiles: tuple[Tile, ...], players: int) -> tuple[Land, tuple[Area, ...]]:
    face_up = atlas.area(tile.hex for tile in tiles if tile.face_up)
    buildings = tuple(tile.building for tile in tiles if tile.building)
    scots = tuple(atlas.area(tile.hex for tile in tiles if tile.scot == seat) for seat in range(players))
    return Land(tuple(tile.terrain for tile in tiles), face_up, buildings), scots


def sample(view: TableView, rng: random.Random) -> State:
    state = known_state(view)
    state.rng = rng.getrandbits(dice.BITS)
    tiles = dice.shuffled(state, unseen_tiles(state))
    for world in state.worlds.values():
        state.tiles[world.id] = tuple([terrain or tiles.pop() for terrain in world.land.terrain])
    seen_cards = {view.card, *view.discards}
    cards = [card for card in view.content.card_of if card not in seen_cards]
    state.deck = tuple(dice.shuffled(state, cards))
    state.omens = tuple(dice.shuffled(state, unseen_calamities(state))[: len(view.omen_spaces)])
    return state


def unseen_tiles(state: State) -> list[TerrainId]:
    seen = [terrain for world in state.worlds.values() for terrain in world.land.terrain if terrain]
    return left_in_box(state.content.tiles, seen)


def calamities_in_play(state: State) -> list[Horseman]:
    in_hand = [step.calamity for step in state.steps if isinstance(step, ChooseStrickenWorld)]
    return in_hand + [calamity for world in state.worlds.values() for calamity in world.calamities]


def unseen_calamities(state: State) -> list[Horseman]:
    return left_in_box(state.content.calamity_tokens, calamities_in_play(state))
