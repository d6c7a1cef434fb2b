"""Positions and saves that could not be played are refused."""

import pytest

import game
from tests.helpers import kept_save, load_plain, plain_save
from tests.titles.horsemen.support import facing, position


@pytest.mark.parametrize(
    ("first", "rest", "message"),
    [
        ({"id": "zeus"}, {}, "no hero 'zeus'"),
        ({"id": "achilleus"}, {}, "same hero"),
        ({"zone": "atlantis"}, {}, "no zone 'atlantis'"),
        ({"hand": "grail"}, {}, "no relic 'grail'"),
        ({"corruption": 13}, {}, "at most divinity"),
        ({"use": "smite smite"}, {}, "one Use"),
        ({}, {"hour": 7}, "outside the scenario"),
        ({}, {"horsemen": {"war": 7}}, "off its track"),
        ({}, {"horsemen": {"peace": 1}}, "no Horseman 'peace'"),
        ({}, {"event_deck": "rain"}, "no event 'rain'"),
        ({}, {"tokens": {"frog": {"asia": 1}}}, "no piece 'frog'"),
        ({}, {"first_player": 2}, "no seat 2"),
        ({}, {"ritual": "dance"}, "no ritual 'dance'"),
    ],
)
def test_a_wrong_position_says_what_is_wrong(first, rest, message):
    with pytest.raises(game.DataError, match=message):
        position(first, {}, **rest)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda steps: steps.clear(),
        lambda steps: steps.pop(0),
        lambda steps: steps.pop(),
        lambda steps: steps[-1].update(seat=5),
        lambda steps: steps[-1]["source"].update(id="rain"),
        lambda steps: steps[-1]["lines"][0].update(icon="gold"),
        lambda steps: steps[-1].update(fixed=[{"line": 0, "seat": 0, "stock": "zeal", "count": 3}]),
    ],
)
def test_a_save_whose_unfinished_work_is_spoilt_is_refused(tmp_path, spoil):
    save = plain_save(facing([{"zeal": -2}], {"zeal": 2}, {}))
    save["undo_from"] = None
    spoil(save["state"]["steps"])
    with pytest.raises(game.SaveError, match="damaged"):
        load_plain(save, tmp_path)


@pytest.mark.parametrize(
    ("name", "topic", "hour"),
    [("splitting-a-bill", "sheet", 7), ("request", "request", 4), ("finished", "over", 6)],
)
def test_a_kept_save_resumes_where_it_stopped(name, topic, hour):
    view = kept_save("horsemen", name).view()
    assert (view.topic, view.hour) == (topic, hour)
