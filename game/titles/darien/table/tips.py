"""What the things on the table mean, in words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.players import Player
from game.engine.wording import counted, listed
from game.titles.darien.actions import NAMES
from game.titles.darien.content import Content
from game.titles.darien.content.grid import Kind
from game.titles.darien.content.terms import PREVENTS, Action, Horseman
from game.titles.darien.scoring import Score, judgement, points_of
from game.titles.darien.state import Building, State
from game.titles.darien.view import Tile, WorldView, unseen_tiles
from game.titles.darien.words import amounts, effect_text, effects, either_text, terrain_text

ACTIONS: dict[Action, str] = {
    "embark": "Put Scots from Storage on ships in Scotland.",
    "sail": "Send ships across, with everyone's cargo. Only the 1st player sails.",
    "move": "Land Scots, walk them along pathways, and explore.",
    "build": "In each world, turn a Scot into a building, or enhance one.",
    "trade": "Load goods from your buildings onto ships in the Caribbean.",
    "pray": "Roll dice to lift Shadows, for a share each.",
    "business": "Sell goods, enlist Scots and buy shares.",
}
CALAMITIES: dict[Horseman, str] = {
    "pestilence": "A ship in the Caribbean flees home, and all on board is lost.",
    "death": "Each player loses a Scot.",
    "war": "Each player loses a building, or an enhancement.",
    "famine": "Each player turns an empty tile face-down.",
}


def tile(content: Content, players: Sequence[Player], seen: Tile, unexplored: str) -> str:
    lines = [_terrain(content, seen) if seen.terrain else unexplored]
    if seen.building:
        lines = [building(content, players, seen.building)]
    if seen.scot is not None:
        lines.append(f"{players[seen.scot].name} has a Scot here.")
    if seen.landing:
        lines.append("Scots come ashore here.")
    if seen.cut_off:
        lines.append("Cut off: no pathway joins it to a landing, so nothing here can act.")
    return "\n".join(lines)


def _terrain(content: Content, seen: Tile) -> str:
    terrain = content.terrains[seen.terrain or ""]
    if not seen.face_up:
        return f"{terrain.name}, turned face-down by Famine. A Scot can explore it again."
    return f"{terrain.name}. It yields {either_text(terrain.yields)}."


def unexplored(state: State) -> str:
    left = Counter(unseen_tiles(state))
    terrains = [terrain for terrain in state.content.terrains.values() if left[terrain.id]]
    return "Unexplored. " + ", ".join(f"{each.name} {left[each.id] / left.total():.0%}" for each in terrains)


def building(content: Content, players: Sequence[Player], built: Building) -> str:
    kind = content.kinds[built.kind]
    name = f"enhanced {kind.name}" if built.enhanced else kind.name
    heading = f"{players[built.seat].name}'s {name}: {counted(points_of(content, built), 'point')}."
    effect = effect_text(content, kind.side(built.enhanced))
    return f"{heading}\n{effect} Open to all." if kind.open else f"{heading}\n{effect}"


def grid_row(content: Content, kind: Kind) -> Iterator[str]:
    """What a type of building needs and does."""
    site = terrain_text(content, kind)
    if kind.coast:
        site += ", by the sea"
    yield f"Needs {either_text(kind.materials)}, on {site}."
    yield from (f"{side.heading}. {' '.join(side.effects)}" for side in sides(content, kind))


class SideText(NamedTuple):
    heading: str
    effects: list[str]


def sides(content: Content, kind: Kind) -> tuple[SideText, SideText]:
    basic, enhanced = kind.basic, kind.enhanced
    if (basic.landing, basic.large_ship) == (enhanced.landing, enhanced.large_ship):
        enhanced = replace(enhanced, landing=False, large_ship=False)  # These need no second telling.
    plain = f"Basic: {counted(kind.points, 'point')}{', open to all' if kind.open else ''}"
    better = f"Enhanced: {counted(2 * kind.points, 'point')}, for {counted(kind.cost, 'share')}"
    return SideText(plain, effects(content, basic)), SideText(better, effects(content, enhanced))


def ship(players: Sequence[Player], world: WorldView) -> str:
    port = "the Caribbean" if world.in_caribbean else "Scotland"
    lines = [f"The ship is in {port}, with {sum(world.cargo)} of {world.capacity} goods."]
    for player, scots, goods in zip(players, world.aboard, world.cargo, strict=True):
        if scots or goods:
            lines.append(f"{player.name}: {amounts(scots=scots, goods=goods)}")
    return "\n".join(lines)


def shadow(horseman: Horseman, present: bool) -> str:
    name, action = horseman.capitalize(), NAMES[PREVENTS[horseman]]
    if present:
        return f"The Shadow of {name} bars {action} here, and scores 1 a turn for the Horsemen."
    return f"If {name} leaves his Shadow here, it bars {action}."


def calamity(horseman: Horseman) -> str:
    name = horseman.capitalize()
    return (
        f"The {name} Calamity strikes whenever {name} rides here, and scores 1 a turn. {CALAMITIES[horseman]}"
    )


def score(content: Content, points: Score, horsemen: int) -> str:
    parts = {
        "buildings": points.buildings,
        "Scots ashore": points.scots,
        "shares": points.shares,
        "silver": points.silver,
        "the Day of Prayer": points.day_of_prayer,
        "face-down tiles": points.face_down,
    }
    sums = listed([f"{value} for {name}" for name, value in parts.items() if value]) or "nothing"
    return f"If the game ended now: {sums}.\n{verdict(content, points.total - horsemen)}"


def verdict(content: Content, margin: int) -> str:
    standing = f"{abs(margin)} {'ahead of' if margin > 0 else 'behind'}" if margin else "Level with"
    return f"{standing} the Horsemen. Judgement: {judgement(content, margin)}"
