"""The game's own words for its pieces, made from the same data that the rules read."""

from collections.abc import Iterable, Iterator

from game.engine.wording import counted, listed
from game.titles.darien.content import Content
from game.titles.darien.content.board import Leader
from game.titles.darien.content.grid import Kind, Materials, Side, Takings
from game.titles.darien.content.terms import Ability, CardId

ABILITIES: dict[Ability, str] = {
    "keep_token": "May keep one unused Action token for the next turn.",
    "extra_material": "Once in each Build action, supplies one wood or one stone.",
    "extra_scot": "Once in each Embark action, puts one more Scot on a ship.",
    "free_scout": "Once in each Move action, scouts for free.",
}


def leader_text(leader: Leader) -> str:
    return ABILITIES[leader.ability]


def amounts(*, scots: int = 0, goods: int = 0, silver: int = 0, shares: int = 0) -> str:
    """Such as "2 Scots and 3 goods"."""
    named = {
        counted(scots, "Scot"): scots,
        counted(goods, "goods cube", "goods"): goods,
        f"{silver} silver": silver,
        counted(shares, "share"): shares,
    }
    return listed([words for words, count in named.items() if count]) or "nothing"


def materials_text(materials: Materials) -> str:
    named = {"wood": materials.wood, "stone": materials.stone}
    return listed([f"{count} {name}" for name, count in named.items() if count]) or "nothing"


def either_text(choices: Iterable[Materials]) -> str:
    return listed([materials_text(materials) for materials in choices], "or") or "nothing"


def terrain_text(content: Content, kind: Kind) -> str:
    return listed([content.terrains[terrain].name for terrain in kind.terrain], "or")


def fault_text(content: Content, fault: str, kind: Kind) -> str:
    """A rule of actions/sites.py, with its blanks filled in for one building."""
    return fault.format(name=kind.name, terrain=terrain_text(content, kind), cost=counted(kind.cost, "share"))


def effect_text(content: Content, side: Side) -> str:
    """One or more sentences."""
    return " ".join(effects(content, side))


def effects(content: Content, side: Side) -> list[str]:
    """A short sentence for each, addressed to the owner."""
    return [*_benefits(side), *_features(content, side)] or ["It has no effect but its points."]


def _benefits(side: Side) -> Iterator[str]:
    where = "in every world" if side.trans_world else "here"
    if side.supplies:
        yield f"Supplies {either_text(side.supplies)}."
    if side.trade:
        yield f"Trade {where} also brings {_takings_text(side.trade)}."
    if side.prayer:
        yield f"Adds {side.prayer} to each prayer die {where}."
    if side.free_scouts:
        yield f"Gives {counted(side.free_scouts, 'free scout')} {where}."
    if side.waives_fees:
        yield f"Waives your fees {where}."
    if side.guards:
        yield f"Ignore {side.guards.capitalize()}'s Shadow {where}."
    if side.repels:
        yield f"Lift it: Horsemen \N{MINUS SIGN}{side.repels}, and a 2nd share."
    if side.shelters:
        yield f"Ignore the {side.shelters.capitalize()} Calamity {where}."


def _features(content: Content, side: Side) -> Iterator[str]:
    ship = f"ship holds {content.company.large_ship.capacity}"
    if side.landing:
        yield f"Scots land here; the {ship}." if side.large_ship else "Scots land here."
    elif side.large_ship:
        yield f"The {ship}."


def _takings_text(takings: Takings) -> str:
    fixed = amounts(scots=takings.scots, goods=takings.goods, silver=takings.silver, shares=takings.shares)
    if not takings.silver_a_tile:
        return fixed
    by_tile = f"{takings.silver_a_tile} silver for each face-up tile with no building"
    return by_tile if fixed == "nothing" else f"{by_tile}, plus {fixed}"


def items_text(item: str, count: int) -> str:
    if item == "goods":
        return amounts(goods=count)
    return counted(count, "Scot" if item == "scot" else item)


def card_text(content: Content, card: CardId) -> str:
    """Such as "Death in North and War in East"."""
    horsemen = content.card_of[card].horsemen.items()
    arrivals = [f"{horseman.capitalize()} in {content.world_names[world]}" for horseman, world in horsemen]
    return listed(arrivals)
