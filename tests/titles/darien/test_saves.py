"""Kept saves resume in the middle of a decision."""

from functools import partial

import pytest

from tests.helpers import kept_save, play
from tests.titles.darien.support import answers, company, land

kept = partial(kept_save, "darien")


@pytest.mark.parametrize(
    ("name", "players", "phase"),
    [
        ("four-following", 4, "follow"),
        ("allies-in-a-calamity", 3, "lose"),
        ("solo-between-dice", 1, "repel"),
        ("choosing-suppliers", 3, "pay"),
        ("scouting", 2, "act"),
        ("finished", 1, "over"),
    ],
)
def test_a_kept_save_resumes_where_it_stopped(name, players, phase):
    table = kept(name).view()
    assert (table.players, table.phase) == (players, phase)


def test_a_kept_prayer_still_has_its_second_die():
    match = kept("solo-between-dice")
    play(match, "use S fort", "banish S death")
    assert (match.view().horsemen, land(match).shadows, company(match).shares) == (8, (), 3)


def test_a_kept_move_can_still_be_scouted_from_or_taken_back():
    match = kept("scouting")
    assert "scout S A2 A1" in answers(match)
    match.undo()
    assert "move S A3 A2" in answers(match)
