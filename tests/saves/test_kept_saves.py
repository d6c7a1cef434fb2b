"""Saves of every format that has been released. They are never rewritten: each must load for ever."""

import json
from functools import partial
from pathlib import Path

import pytest

import game
from game.engine.saves import FORMAT
from tests.helpers import kept_save, play_out, reloaded, seen

FOLDER = Path(__file__).parent
KEPT = sorted(FOLDER.glob("format-*/*.json"))


kept = partial(kept_save, "apocalypse")


def test_every_format_and_every_title_has_a_kept_save():
    saves = [json.loads(path.read_bytes()) for path in KEPT]
    assert {save["format"] for save in saves} == set(range(1, FORMAT + 1))
    assert {save["title"] for save in saves} == set(game.catalog())


@pytest.mark.parametrize("path", KEPT, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_kept_save_loads_and_plays_to_its_end(path, tmp_path):
    match = play_out(game.load_match(path), "easy")
    assert match.result is not None
    assert reloaded(match, tmp_path).result == match.result


@pytest.mark.parametrize(
    ("name", "players", "round_number", "phase", "to_act"),
    [
        ("duel", 2, 2, "play", 1),
        ("six-players", 6, 1, "play", 3),
        ("flip-with-undo", 4, 1, "flip", 0),
        ("choosing-a-leader", 3, 2, "lead", 2),
        ("position", 3, 2, "play", 2),
        ("after-a-skip", 2, 1, "play", 0),
        ("finished", 3, 3, "over", None),
    ],
)
def test_a_kept_save_resumes_where_it_stopped(name, players, round_number, phase, to_act):
    table = seen(kept(name))
    assert (len(table["hand_sizes"]), table["round"]) == (players, round_number)
    assert (table["phase"], table["to_act"]) == (phase, to_act)


def test_a_kept_chaos_can_still_be_taken_back():
    match = kept("flip-with-undo")
    match.undo()
    assert "chaos" in seen(match, 0)["hand"]


def test_a_kept_result_stands():
    result = kept("finished").result
    assert (result.winners, result.scores) == ((1,), (121, 99, 116))
