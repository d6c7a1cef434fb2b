"""Both of our maps are drawn as they are played. Lengths are pixels of a 1280x720 window."""

import math
from collections import Counter, defaultdict
from itertools import combinations, product

import pytest

import game
from game.ai.driver import play_on
from game.engine import files
from game.titles.devastation.map import corners

ISLES = files.PACKS / "british_isles"
WIDTH = 980
SHORTEST_BORDER = 7
NARROWEST_GAP = 3
TOKEN_RADIUS = 11.5
CELL = 8  # Of the grid that finds corners near an edge.


@pytest.fixture(scope="module")
def europe():
    return game.new_match("devastation").content.map


@pytest.fixture(scope="module")
def isles():
    return game.new_match("devastation", 2, pack=ISLES).content.map


@pytest.fixture(scope="module", params=["europe", "isles"])
def land(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="module")
def edges(land):
    """Each region's straight edges."""
    found = defaultdict(list)
    for region in land.regions:
        for polygon in region.polygons:
            ring = [in_pixels(land, corner) for corner in corners(polygon)]
            found[region.id] += zip(ring, ring[1:] + ring[:1], strict=True)
    return found


@pytest.fixture(scope="module")
def borders(edges):
    """The length of the edges that each two regions share."""
    sides = defaultdict(set)
    for region, own in edges.items():
        for edge in own:
            sides[frozenset(edge)].add(region)
    lengths = Counter()
    for edge, regions in sides.items():
        if len(regions) > 1:
            lengths[frozenset(regions)] += math.dist(*edge)
    return lengths


def in_pixels(land, point):
    return tuple(at * WIDTH / land.frame[0] for at in point)


def distance(point, edge):
    (x, y), ((x1, y1), (x2, y2)) = point, edge
    along = ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / math.dist(*edge) ** 2
    along = min(1, max(0, along))
    return math.dist(point, (x1 + along * (x2 - x1), y1 + along * (y2 - y1)))


def encloses(edges, point):
    x, y = point
    crossings = [
        x1 + (y - y1) / (y2 - y1) * (x2 - x1) for (x1, y1), (x2, y2) in edges if (y1 > y) != (y2 > y)
    ]
    return sum(crossing > x for crossing in crossings) % 2 == 1


def cells_near(edge):
    spans = ((min(ends) - NARROWEST_GAP, max(ends) + NARROWEST_GAP) for ends in zip(*edge, strict=True))
    return product(*(range(int(low // CELL), int(high // CELL) + 1) for low, high in spans))


def test_it_has_28_cities_every_terrain_and_fewer_regions_than_a_colour_has_armies(europe):
    counts = {"city": 28, "urban": 20, "rural": 36, "mountain": 16, "wasteland": 6, "sea": 24}
    assert Counter(europe.terrain.values()) == counts
    assert len(europe.regions) < 140


def test_the_regions_that_the_rulebook_names_are_there(europe):
    assert (europe.terrain["wales"], europe.terrain["thames"]) == ("mountain", "sea")


def test_borders_run_both_ways_and_join_the_whole_map(land):
    assert all(one in land.neighbours[other] for one, near in land.neighbours.items() for other in near)
    assert len(land.distances(["london"])) == len(land.regions)


def test_neighbours_are_exactly_the_regions_that_share_a_drawn_border(land, borders):
    listed = {frozenset((one, other)) for one, near in land.neighbours.items() for other in near}
    assert listed == set(borders)


def test_every_border_is_long_enough_to_see(borders):
    assert [pair for pair, length in borders.items() if length < SHORTEST_BORDER] == []


def test_regions_that_are_not_neighbours_are_plainly_apart(land, edges):
    cells = defaultdict(list)
    for region, own in edges.items():
        for (x, y), _ in own:
            cells[x // CELL, y // CELL].append((region, (x, y)))
    close = {
        (region, other)
        for region, own in edges.items()
        for edge in own
        for cell in cells_near(edge)
        for other, corner in cells.get(cell, ())
        if other != region and distance(corner, edge) < NARROWEST_GAP
    }
    assert close == {(one, other) for one, near in land.neighbours.items() for other in near}


def test_every_region_holds_a_token_about_its_anchor(land, edges):
    """A token may stand a little off the roomiest spot, to leave a city's name clear."""
    for region in land.regions:
        own, (x, y) = edges[region.id], in_pixels(land, region.anchor)
        assert encloses(own, (x, y)), region.id
        steps = sorted(product(range(-40, 41), repeat=2), key=lambda step: math.hypot(*step))
        spots = ((x + across / 2, y + down / 2) for across, down in steps)
        roomy = (spot for spot in spots if all(distance(spot, edge) >= TOKEN_RADIUS for edge in own))
        assert any(encloses(own, spot) for spot in roomy), region.id


def test_no_two_tokens_touch(land):
    anchors = [in_pixels(land, region.anchor) for region in land.regions]
    assert min(math.dist(*pair) for pair in combinations(anchors, 2)) >= 2 * TOKEN_RADIUS


def test_every_city_has_three_neighbours_or_more_and_none_is_a_city(land):
    for city in land.cities:
        assert len(land.neighbours[city]) >= 3, city
        assert set(land.neighbours[city]).isdisjoint(land.cities), city


@pytest.mark.parametrize(
    ("region", "touches", "misses"),
    [
        ("anjou", "nantes", "channel"),
        ("normandy", "channel", "biscay"),
        ("wales", "irish_sea", "channel"),
        ("thames", "east_anglia", "cornwall"),
        ("sicily", "calabria", "apulia"),
        ("cadiz", "alboran", "biscay"),
        ("venice", "adriatic", "ligurian_sea"),
        ("kattegat", "baltic", "dogger"),
    ],
)
def test_places_lie_where_they_do_in_europe(europe, region, touches, misses):
    assert touches in europe.neighbours[region]
    assert misses not in europe.neighbours[region]


def test_the_british_isles_have_every_terrain_and_an_even_deal(isles):
    counts = {"city": 10, "urban": 6, "rural": 8, "mountain": 4, "wasteland": 2, "sea": 8}
    assert Counter(isles.terrain.values()) == counts


@pytest.mark.parametrize(
    ("region", "touches", "misses"),
    [
        ("liverpool", "irish_sea", "dogger"),
        ("kerry", "cork", "dublin"),
        ("devon", "channel", "glamorgan"),
        ("aberdeen", "forties", "hebrides"),
    ],
)
def test_places_lie_where_they_do_in_the_british_isles(isles, region, touches, misses):
    assert touches in isles.neighbours[region]
    assert misses not in isles.neighbours[region]


def test_a_war_for_the_british_isles_is_fought_to_the_last_army():
    match = game.new_match("devastation", 2, seed=1, pack=ISLES)
    play_on(match, [game.new_bot("devastation", "normal", 1)] * 2)
    assert set(match.view(None).owner.values()) - {None} == set(match.result.winners)
