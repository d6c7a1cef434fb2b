"""The table gives the true reason for what cannot be done, and the whole price of what can."""

import pytest

from game.titles.darien.moves import Build, Lead
from game.titles.darien.table.prompts.model import CONFIRM
from game.titles.darien.table.spots import Spot, WholeWorld
from tests.titles.darien.player import press, sit
from tests.titles.darien.support import position, world


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("move", "The Shadow of Death bars Move Scots in South."),
        ("build", "The Shadow of War bars Build or Enhance in South."),
        ("trade", "The Shadow of Famine bars Trade in South."),
    ],
)
def test_an_action_held_back_only_by_a_shadow_names_it(user, action, reason):
    shadows = ["death", "war", "famine"]
    south = world("A3:O:0 A4:G:0:mill", ship="caribbean", shadows=shadows)
    sit(user, position({}, {}, S=south, N=world(shadows=shadows)))
    user.hover(Lead(action))
    assert reason in user.words()


@pytest.mark.parametrize(("tokens", "told"), [(1, True), (0, False)])
def test_a_person_with_a_token_is_told_why_they_were_not_asked_to_follow(user, tokens, told):
    sit(user, position({"scots": 2}, {"scots": 0, "tokens": tokens}))
    press(user, Lead("embark"), CONFIRM)
    assert ("Player 2 cannot follow. You need Scots in Storage" in user.words()) == told


@pytest.mark.parametrize(
    ("tiles", "kind", "fault"),
    [
        ("A3:P:0", "harbour", "Too little wood"),
        ("A3:G:0", "harbour", "Too little stone"),
        ("A3:O:0", "harbour", "Lacks materials"),
    ],
)
def test_the_grid_names_the_material_that_is_lacking(user, tiles, kind, fault):
    sit(user, position({}, {}, S=world(tiles)))
    press(user, Spot("S", "A3"))
    faults = {plan.key: plan.fault for plan in user.table.table.prompt.grid.plans}
    assert faults[Build("S", "A3", kind)] == fault


@pytest.mark.parametrize(("aboard", "warned"), [(2, True), (1, False)])
def test_a_scout_is_warned_of_the_scots_that_he_would_leave_unmoved(user, aboard, warned):
    south = world(ship="caribbean", aboard=[aboard, 0])
    sit(user, position({"silver": 1}, {}, S=south), "lead move", "move S ship A3")
    press(user, Spot("S", "A3"))
    assert "Choose a lit tile to scout in South." in user.words()
    assert ("no other Scot may move in South" in user.words()) == warned


def test_placing_famine_counts_the_tiles_that_it_can_take_and_the_governors_loss(user):
    south = world("A3:G", shadows=["war"])
    space = position({}).content.track.spaces[0]
    sit(user, position({}, {}, S=south, horsemen=space - 1, omens=["famine"]), "end_turn")
    user.hover(WholeWorld("S"))
    assert "Player 1 turns a tile face-down. As Governor, Player 1 loses 2 points." in user.words()
    assert "Player 2 turns" not in user.words()


@pytest.mark.parametrize(
    ("table", "ending"),
    [({"turn": 11}, "turn"), ({"turn": 12}, "game"), ({"turn": 11, "horsemen": 99, "omens": []}, "game")],
)
def test_ending_a_turn_says_if_it_ends_the_game(user, table, ending):
    sit(user, position({}, {}, S=world(shadows=["war"]), **table))
    assert f"End the {ending}" in user.words()


def test_company_business_shows_the_score_that_it_would_leave(user):
    match = sit(user, position({"goods": 6}, {}), "lead business")
    before, promised = match.view().scores[0].total, user.words()
    press(user, CONFIRM)
    assert f"Score: {before} → {match.view().scores[0].total}" in promised


def test_a_solo_trade_says_what_each_fee_buys(user):
    south = world("A3:Y:0:church A4:Y:0:farm B2:G B3:G", ship="caribbean")
    sit(user, position({"silver": 2}, S=south), "lead trade")
    assert "2 shares for a fee of 1 silver" in user.words()
    assert "2 silver for a fee of 1 silver" in user.words()
