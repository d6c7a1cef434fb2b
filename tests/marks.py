"""Ways to run a test on many cases, and to leave the long ones to `dev.py soak`."""

import pytest

from game.titles import TITLES

# Text is tightest in the smallest window of each shape: 16:9, 16:10 and 21:9.
SMALL_WINDOWS = [(1280, 720), (1280, 800), (1720, 720)]
LARGE_WINDOWS = [(3840, 2160), (1920, 1200), (2560, 1080), (3440, 1440)]

every_title = pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)


def case(*values, quick, id=None):
    return pytest.param(*values, id=id, marks=() if quick else pytest.mark.soak)


def every_title_but_quick_only(*title_ids):
    cases = [case(title, quick=title.id in title_ids, id=title.id) for title in TITLES.values()]
    return pytest.mark.parametrize("title", cases)


def quick_and_soak(name, quick, soak):
    """Run a test with a small count, and under `-m soak` with a large one."""
    return pytest.mark.parametrize(name, [quick, case(soak, quick=False)])


def every_window(test):
    cases = [case(size, quick=size in SMALL_WINDOWS) for size in SMALL_WINDOWS + LARGE_WINDOWS]
    return pytest.mark.parametrize("size", cases, ids=str)(test)
