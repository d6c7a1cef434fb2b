"""Zooming, panning, and maps other than ours."""

import math
from functools import partial
from itertools import count
from types import SimpleNamespace

import pygame
import pytest

from game.titles.devastation.table.chart import names, stint, terrain
from game.titles.devastation.table.chart.camera import LEGIBLE
from game.titles.devastation.table.chart.ground import Ground
from game.titles.devastation.table.orders import Spot
from game.titles.devastation.table.pieces import TOKEN
from game.ui.frame import Compositor
from game.ui.layers import Layers
from tests.titles.devastation.grid import grid_map
from tests.titles.devastation.player import pick, seated
from tests.titles.devastation.support import board, sketch

FAR_APART = [{"paris": 3, "lisbon": 3, "sicily": 3}, {"berlin": 1}]


def lens_of(user):
    table = user.table.table
    return table.camera.lens(user.app.canvas, table.motion, table.camera.viewport)


def in_view(user, region):
    return user.table.table.camera.viewport.collidepoint(user.focus.find(Spot(region)).rect.center)


def test_the_wheel_zooms_about_the_pointer_and_a_drag_pans_without_pressing(user):
    match = seated(user, FAR_APART)
    paris, berry = user.spot(Spot("paris")), user.spot(Spot("berry"))
    user.hover(Spot("paris"))
    user.send(pygame.MOUSEWHEEL, y=1)
    assert math.dist(user.spot(Spot("paris")), paris) < 2
    assert math.dist(user.spot(Spot("berry")), paris) > 1.5 * math.dist(berry, paris)
    berry = user.spot(Spot("berry"))
    user.drag(Spot("paris"), Spot("berry"))
    assert math.dist(user.spot(Spot("paris")), berry) < 2
    assert user.table.table.orders.selected is None
    pick(user, "paris", "berry")
    assert board(match)[0]["berry"] == 2


def test_the_map_follows_the_keyboards_focus(user):
    seated(user, FAR_APART)
    assert user.focus.key == Spot("paris")
    for keys, region in ((("tab", "=", "="), "lisbon"), (("tab",), "sicily")):
        user.key(*keys)
        user.settle()
        assert not in_view(user, "paris")
        assert user.focus.key == Spot(region) and in_view(user, region)
        lens = lens_of(user)
        assert lens.chart.frame.inflate(2, 2).contains(lens.area), "it stops at the map's edge"


def test_a_region_is_found_by_its_shape_and_not_under_the_panels(user):
    seated(user, FAR_APART)
    lens = lens_of(user)
    for region in lens.chart.shapes:
        assert user.focus.at(lens.spot(region)).key == Spot(region)
    user.key("=", "=")
    beside = (lens.viewport.right + 5, lens.viewport.centery)
    assert user.focus.at(beside) is None


def test_every_city_is_named_clear_of_every_token(user):
    seated(user, FAR_APART)
    lens = lens_of(user)
    lettered = names.lettered(lens.chart, lens.scale)
    assert {name.shape.id for name in lettered} == set(lens.chart.map.cities)
    for name in lettered:
        ink = name.art.get_bounding_rect(min_alpha=200).move(name.rect.topleft)
        for shape in lens.chart.shapes.values():
            x, y = (at * lens.scale.map for at in shape.anchor)
            nearest = (min(max(x, ink.left), ink.right), min(max(y, ink.top), ink.bottom))
            assert math.dist(nearest, (x, y)) > 0.8 * TOKEN / 2 * lens.scale.piece, (name.shape.id, shape.id)


@pytest.mark.parametrize("size", [(4, 3), (44, 30)], ids=["tiny", "ten times ours"])
def test_any_map_opens_with_legible_tokens_and_can_be_played(user, size):
    match = seated(user, [{"r0_0": 3}, {"r2_2": 1}], map=grid_map(*size))
    assert lens_of(user).size >= LEGIBLE and in_view(user, "r0_0")
    pick(user, "r0_0", "r0_1")
    assert board(match)[0] == {"r0_0": 1, "r0_1": 2}
    user.key("-", "-", "-")
    user.settle()
    assert lens_of(user).whole


def test_a_drag_finds_the_map_painted_ahead_and_scrolls_it_to_the_pixels_of_a_whole_repaint(
    user, monkeypatch
):
    seated(user, FAR_APART)
    user.hover(Spot("paris"))
    user.send(pygame.MOUSEWHEEL, y=1)
    user.settle()
    monkeypatch.delattr(terrain, "tile")
    x, y = user.spot(Spot("paris"))
    user.send(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=pygame.BUTTON_LEFT)
    for across, down in ((30, 0), (47, 21), (-15, 90), (-200, -140), (-200, -139)):
        user.send(pygame.MOUSEMOTION, pos=(x + across, y + down))
        scrolled = user.pixels()
        Compositor().paint(user.app.window.surface, user.app.canvas.items)
        assert user.pixels() == scrolled


def test_all_that_stands_on_the_map_is_there_in_the_middle_of_a_long_drag(user):
    seated(user, [dict.fromkeys(("glasgow", "lisbon", "naples", "madrid"), 3), {"berlin": 1, "vienna": 2}])
    user.key("=", "=")
    table, (x, y) = user.table.table, user.app.canvas.to_pixels(lens_of(user).viewport.center)
    user.send(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=pygame.BUTTON_LEFT)
    for across, down in ((-2000, -2000), (2000, -2000), (-2000, 0)):
        user.send(pygame.MOUSEMOTION, pos=(x + across, y + down))
        user.settle()
        dragged, table.layers = user.pixels(), Layers(table.motion)
        user.app.redraw()
        user.settle()
        assert user.pixels() == dragged


def test_the_ground_is_recoloured_as_if_it_were_painted_afresh(user):
    match = seated(user, [{"paris": 9}, {"berlin": 1}])
    pick(user, "paris", "normandy", "channel", "wessex")
    played = user.pixels()
    user.table.table._ground = Ground(user.table.table.camera.chart)
    user.table.table.layers = Layers(user.table.table.motion)
    user.app.redraw()
    user.settle()
    assert "wessex" in board(match)[0] and user.pixels() == played


def changes_all_at_once(user, regions, act):
    """Whether every region changes colour, and all in the same frame."""
    lens = lens_of(user)
    points = [tuple(map(round, user.app.canvas.to_pixels(lens.spot(region)))) for region in regions]

    def colours():
        return [user.app.window.surface.get_at(point) for point in points]

    frames = [colours()]
    act()
    user.app.redraw()
    while user.wait() or user.app.canvas.unfinished:
        frames.append(colours())
    before, after = frames[0], frames[-1]
    changed = all(was != now for was, now in zip(before, after, strict=True))
    return changed and all(frame in (before, after) for frame in frames)


def test_a_missile_s_range_darkens_the_map_and_lifts_from_it_all_at_once(user):
    seated(user, FAR_APART, phase="missiles", missiles={"paris": 1})
    far_flung = ("connacht", "alentejo", "burgundy", "apulia", "jutland", "ionian_sea")
    for site in ("paris", None):
        assert changes_all_at_once(user, far_flung, partial(user.table.table.orders.select, site))


def test_a_small_blast_zone_is_never_previewed_in_part(user, monkeypatch):
    seated(user, FAR_APART, phase="missiles", missiles={"paris": 5})
    pick(user, "paris")
    a_millisecond_a_wash = SimpleNamespace(perf_counter=partial(next, count(step=0.001)))
    monkeypatch.setattr(stint, "time", a_millisecond_a_wash)
    zone = user.table.table.view.content.map.neighbours["gascony"]
    assert changes_all_at_once(user, zone, partial(user.table.table.orders.take_aim, "gascony"))


def test_a_map_typed_with_anchors_and_no_polygons_keeps_its_layout(user):
    typed = sketch("a b c")
    for region, anchor in zip(typed["regions"], ((30, 10), (10, 10), (10, 50)), strict=True):
        region["anchor"] = anchor
    seated(user, [{"a": 2}, {"c": 1}], map=typed)
    a, b, c = (user.spot(Spot(region)) for region in "abc")
    assert (a[1], c[0]) == (b[1], b[0])
    assert c[1] - b[1] == pytest.approx(2 * (a[0] - b[0])) and a[0] > b[0]


def test_the_mark_in_the_corner_names_the_map_and_credits_its_source(user):
    seated(user, FAR_APART)
    user.hover("About the map")
    user.wait(1)
    assert "Western Europe" in user.words() and "Natural Earth" in user.words()
