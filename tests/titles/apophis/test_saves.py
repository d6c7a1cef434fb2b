"""The kept saves of Apophis resume exactly where they stopped."""

from functools import partial

import pytest

from tests.helpers import kept_save, kinds, seen

kept = partial(kept_save, "apophis")


@pytest.mark.parametrize(
    ("name", "phase", "to_act", "time_left_ms", "asteroid"),
    [
        ("discarding", "discard", 0, 534_677, 1),
        ("shuffling", "shuffle", 0, 444_658, 3),
        ("advanced-sequence", "turn", 3, 13_852, 2),
        ("position", "turn", 2, 200_000, 2),
        ("won", "over", None, 438_320, 0),
        ("lost", "over", None, 0, 3),
    ],
)
def test_a_kept_save_resumes_where_it_stopped(name, phase, to_act, time_left_ms, asteroid):
    table = seen(kept(name))
    assert (table["phase"], table["to_act"]) == (phase, to_act)
    assert (table["time_left_ms"], table["asteroid"]) == (time_left_ms, asteroid)


def test_a_kept_shuffle_owes_only_the_time_that_it_had_left():
    match = kept("shuffling")
    assert match.advance_clock(6499) == []
    assert kinds(match.advance_clock(1))[0] == "shuffle_ended"


def test_kept_results_stand():
    assert (kept("won").result.winners, kept("won").result.scores) == ((0, 1), (438, 438))
    assert kept("lost").result.winners == ()
