"""What is in the box, as data/darien/ describes it."""

from functools import cached_property

from game.engine.data.schema import Record
from game.engine.errors import require
from game.titles.darien.content.atlas import Atlas
from game.titles.darien.content.board import Card, Cards, Charter, Judgements, Leader, Leaders, Map, Track
from game.titles.darien.content.grid import Buildings, Kind, Terrain, Tiles
from game.titles.darien.content.terms import HORSEMEN, CardId, Horseman, KindId, LeaderId, TerrainId, WorldId


class Content(Record, frozen=True, dict=True):
    map: Map
    terrain: Tiles
    buildings: Buildings
    leaders: Leaders
    cards: Cards
    track: Track
    company: Charter
    judgements: Judgements

    def __post_init__(self) -> None:
        needed = len(self.map.worlds) * len(self.map.hexes)
        require(len(self.tiles) >= needed, f"the map needs {needed} tiles", "terrain", "terrain")
        for index, kind in enumerate(self.buildings.buildings):
            for terrain in kind.terrain:
                known = terrain in self.terrains
                require(known, f"terrain.yaml has no {terrain}", "buildings", "buildings", index, "terrain")
        self._check_cards()

    def _check_cards(self) -> None:
        cards = self.cards.cards
        for index, card in enumerate(cards):
            for world in card.horsemen.values():
                known = world in self.world_names
                require(known, f"map.yaml has no world {world}", "cards", "cards", index, "horsemen")
        for world in self.world_names:
            spared = any(world not in card.horsemen.values() for card in cards)
            require(spared, f"a Day of Prayer needs a card that spares {world}", "cards", "cards")

    @cached_property
    def world_names(self) -> dict[WorldId, str]:
        return {world.id: world.name for world in self.map.worlds}

    @cached_property
    def terrains(self) -> dict[TerrainId, Terrain]:
        return {terrain.id: terrain for terrain in self.terrain.terrain}

    @cached_property
    def kinds(self) -> dict[KindId, Kind]:
        return {kind.id: kind for kind in self.buildings.buildings}

    @cached_property
    def leader_of(self) -> dict[LeaderId, Leader]:
        return {leader.id: leader for leader in self.leaders.leaders}

    @cached_property
    def card_of(self) -> dict[CardId, Card]:
        return {card.id: card for card in self.cards.cards}

    @cached_property
    def tiles(self) -> tuple[TerrainId, ...]:
        return tuple(terrain.id for terrain in self.terrain.terrain for _ in range(terrain.tiles))

    @cached_property
    def calamity_tokens(self) -> tuple[Horseman, ...]:
        return tuple(kind for kind in HORSEMEN for _ in range(self.track.calamities.get(kind, 0)))

    @cached_property
    def atlas(self) -> Atlas:
        return Atlas(self.map, self.terrains, self.kinds)


def count_components(content: Content) -> dict[str, int]:
    return {
        "worlds": len(content.map.worlds),
        "hexes": len(content.map.worlds) * len(content.map.hexes),
        "tiles": len(content.tiles),
        "buildings": sum(kind.copies for kind in content.kinds.values()),
        "discs": len(content.kinds),
        "leaders": len(content.leader_of),
        "cards": len(content.card_of),
        "calamities": len(content.calamity_tokens),
        "judgements": len(content.judgements.judgements),
    }
