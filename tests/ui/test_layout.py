import pytest
from pygame import FRect

from game.ui.layout import grid, on_circle, spread


def test_a_grid_fills_its_room_row_by_row():
    cells = grid(FRect(0, 0, 110, 50), 3, across=2, gap=10)
    assert cells == [FRect(0, 0, 50, 20), FRect(60, 0, 50, 20), FRect(0, 30, 50, 20)]


def test_a_spread_closes_up_only_if_it_must():
    assert spread(100, 3, pitch=20, span=60) == [80, 100, 120]
    assert spread(100, 3, pitch=20, span=10) == [95, 100, 105]
    assert spread(100, 1, pitch=20, span=0) == [100]


def test_a_circle_is_gone_round_clockwise_from_the_top():
    assert on_circle((50, 50), 10, 0) == pytest.approx((50, 40))
    assert on_circle((50, 50), 10, 1 / 4) == pytest.approx((60, 50))
