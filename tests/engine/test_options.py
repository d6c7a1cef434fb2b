import pytest

from game.engine.options import Choice, Option, first_player, settle, switch

PACE = Option(name="pace", label="", help="", choices={9: "", 5: ""}, default=9, default_with={"hurried": 5})
ROLES = Option(
    name="roles",
    label="",
    help="",
    choices={"random": ""},
    default="random",
    one_a_seat=True,
    from_content=lambda content: {role: Choice(role.title(), "") for role in content},
).filled(["smith", "cook"])
OPTIONS = [PACE, switch("hurried", "", ""), switch("team", "", "", counts=(2, 3)), ROLES, first_player("")]


def test_a_default_may_follow_a_switch_but_a_value_given_stands():
    assert settle(OPTIONS, None, 2)["pace"] == 9
    assert settle(OPTIONS, {"hurried": True}, 2)["pace"] == 5
    assert settle(OPTIONS, {"hurried": True, "pace": 9}, 2)["pace"] == 9


def test_an_option_may_need_a_player_count():
    assert settle(OPTIONS, {"team": True}, 2)["team"] is True
    assert settle(OPTIONS, {"team": False}, 1)["team"] is False
    with pytest.raises(ValueError, match="player count is one of 2, 3"):
        settle(OPTIONS, {"team": True}, 1)


def test_each_seat_may_have_a_value_from_the_content_or_leave_it_open():
    assert settle(OPTIONS, {"roles": ("cook", "random", "random")}, 3)["roles"] == [
        "cook",
        "random",
        "random",
    ]


@pytest.mark.parametrize(
    "roles", ["cook", ["cook"], ["cook", "cook"], ["cook", "king"], ["cook", ["smith"]], 2]
)
def test_values_for_the_seats_must_be_known_distinct_and_one_each(roles):
    with pytest.raises(ValueError, match=r"a list of 2.*smith, cook"):
        settle(OPTIONS, {"roles": roles}, 2)
