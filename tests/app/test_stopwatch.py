import pytest

from game.app.stopwatch import Stopwatch


def lap_after(steady, calendar):
    return Stopwatch(iter([0, steady]).__next__, iter([0, calendar]).__next__).lap()


def test_a_slow_frame_counts_in_full():
    assert lap_after(2.5, 2.5) == 2.5


def test_setting_the_calendar_back_changes_nothing():
    assert lap_after(0.02, -3600) == 0.02


@pytest.mark.parametrize("steady", [0.02, 600], ids=["the steady clock stops", "it runs on"])
def test_sleep_is_noticed(steady):
    assert lap_after(steady, 600) is None
