"""The components: every printed value, the marks of what is ours, and packs."""

import textwrap
from collections import Counter

import pytest

import game
from game.engine.files import DATA
from game.titles.darien.content import board, grid
from game.titles.darien.words import effect_text, leader_text
from tests.helpers import play
from tests.packs import pack_with
from tests.titles.darien.support import company, world

CONTENT = game.new_match("darien", seed=1).content
TERRAINS = {"green", "purple", "orange", "yellow", "teal"}


def pairs(materials):
    return [(each.wood, each.stone) for each in materials]


def test_the_box_holds_nineteen_buildings_and_a_tile_for_every_hex():
    counts = game.catalog()["darien"].rules.count_components(CONTENT)
    assert (counts["buildings"], counts["discs"], counts["tiles"], counts["hexes"]) == (19, 18, 56, 56)
    assert counts["calamities"] == len(CONTENT.track.spaces) + 2
    assert [kind.id for kind in CONTENT.kinds.values() if kind.open] == ["camp", "quarry", "mill", "chapel"]


@pytest.mark.parametrize(
    ("id", "materials", "terrain", "cost", "points"),
    [
        ("camp", [(1, 0), (0, 1)], {"orange"}, 1, 3),
        ("quarry", [(1, 0)], {"purple"}, 1, 3),
        ("mill", [(0, 1)], {"green"}, 1, 3),
        ("harbour", [(1, 1)], TERRAINS - {"teal"}, 2, 4),
        ("infirmary", [(2, 0)], TERRAINS - {"purple"}, 2, 4),
        ("fort", [(0, 2)], TERRAINS - {"green"}, 2, 4),
    ],
)
def test_the_printed_rows_of_the_grid_are_kept(id, materials, terrain, cost, points):
    kind = CONTENT.kinds[id]
    assert (pairs(kind.materials), set(kind.terrain), kind.cost, kind.points) == (
        materials,
        terrain,
        cost,
        points,
    )
    assert kind.source == "printed" or {"materials", "terrain", "cost", "points"} <= set(kind.printed)


def test_the_printed_supplies_are_kept():
    suppliers = [CONTENT.kinds[id] for id in ("camp", "quarry", "mill")]
    assert [pairs(kind.basic.supplies) for kind in suppliers] == [[(1, 1)], [(0, 2)], [(2, 0)]]
    assert [pairs(kind.enhanced.supplies) for kind in suppliers] == [[(2, 0), (0, 2)], [(0, 3)], [(3, 0)]]


def test_every_horseman_visits_every_world_as_often_and_a_token_is_left_for_paterson():
    visits = Counter(visit for card in CONTENT.cards.cards for visit in card.horsemen.items())
    assert (len(visits), set(visits.values())) == (16, {3})
    assert all(card.low < card.high < CONTENT.company.stock.tokens for card in CONTENT.cards.cards)


def test_effects_are_worded_from_the_data():
    assert effect_text(CONTENT, CONTENT.kinds["camp"].enhanced) == "Supplies 2 wood or 2 stone."
    assert (
        effect_text(CONTENT, CONTENT.kinds["fort"].enhanced)
        == "Ignore War's Shadow in every world. Lift it: Horsemen \N{MINUS SIGN}2, and a 2nd share."
    )
    assert "token" in leader_text(CONTENT.leader_of["paterson"])


def test_a_pack_may_give_a_building_other_effects(tmp_path):
    effect = "basic: {trade: {shares: 3}, trans_world: true}"
    pack = pack_with(tmp_path, "darien", "buildings.yaml", "basic: {free_scouts: 2}", effect)
    worlds = {"S": world("A3:Y:0:lookout"), "N": world(ship="caribbean")}
    match = game.match_from_position(
        "darien", {"companies": [{"tokens": 2}, {}], "worlds": worlds}, pack=pack
    )
    play(match, "lead trade", "trade N")
    assert company(match).shares == 3


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("buildings.yaml", "{prayer: 2}", "{prayers: 2}", "the nearest is 'prayer'"),
        ("buildings.yaml", "terrain: [orange]", "terrain: [ochre]", "terrain.yaml has no ochre"),
        ("buildings.yaml", "guards: war, repels: 1", "repels: 1", "only a building that guards"),
        ("buildings.yaml", "printed: [name, open]", "printed: [nome]", "no field nome"),
        ("cards.yaml", "{pestilence: N}", "{pestilence: X}", "no world X"),
        ("cards.yaml", "{death: N, war: E}", "{death: N, war: N}", "a world of his own"),
        ("map.yaml", "landing: A3", "landing: B2", "on the coast"),
        ("terrain.yaml", "tiles: 14", "tiles: 13", "needs 56 tiles"),
        ("track.yaml", "war: 3", "war: 2", "12 tokens are needed"),
    ],
)
def test_a_mistake_in_a_pack_is_named_with_its_file_and_line(tmp_path, name, old, new, message):
    with pytest.raises(game.DataError, match=rf"{name}.*\d+.*{message}"):
        game.new_match("darien", pack=pack_with(tmp_path, "darien", name, old, new))


@pytest.mark.parametrize(
    ("worlds", "message"),
    [
        ({"X": {}}, "no world 'X'"),
        ({"S": {"tiles": {"Z9": "green"}}}, "no hex 'Z9'"),
        ({"S": {"scots": {"A3": 0}}}, "only on face-up tiles"),
        ({"S": world("A3:G:3")}, "no seat"),
        ({"S": world("A3:G:0:castle")}, "no building 'castle'"),
        ({"S": world("A3:Y:0:fort+"), "N": world("A3:Y:0:fort+")}, "one Enhancement disc"),
        ({"S": world(cargo=[9])}, "capacity"),
    ],
)
def test_an_impossible_position_is_refused(worlds, message):
    with pytest.raises(game.DataError, match=message):
        game.match_from_position("darien", {"companies": [{"tokens": 1}], "worlds": worlds})


def test_the_manual_names_every_field_and_its_example_building_can_be_built(tmp_path):
    manual = (DATA.parent / "docs" / "darien.md").read_text(encoding="utf-8")
    records = [
        each for part in (board, grid) for each in vars(part).values() if hasattr(each, "__struct_fields__")
    ]
    assert [
        name for record in records for name in record.__struct_fields__ if f"`{name}`" not in manual
    ] == []
    example = textwrap.indent(manual.split("```yaml\n")[1].split("```")[0], "  ")
    pack = pack_with(tmp_path, "darien", "buildings.yaml", "buildings:\n", f"buildings:\n{example}")
    position = {"companies": [{"tokens": 2}, {}], "worlds": {"S": world("A3:G:0 A4:G:0 A5:P:0")}}
    match = game.match_from_position("darien", position, pack=pack)
    play(match, "lead build", "build S A3 mission")
    assert match.view().scores[0].buildings == 5
