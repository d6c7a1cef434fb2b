"""What concerns the whole team: a bot's requests, the Binding Ritual and the results."""

import pytest

import game
from game.titles.horsemen.moves import DONE, Allow, Finale, Prepare, Refuse
from game.titles.horsemen.table.scenery import PRIMARY
from tests.titles.horsemen.player import HAND, answer, hero, press, relic, sit

VOW = {
    "id": "vow",
    "name": "Vow",
    "preparation": [{"zeal": -4}],
    "requires": {"every_hero": {"q": "demons", "max": 0}},
    "finale": [{"wisdom": -2}],
}


def asked_by_a_bot(user):
    idol = relic("idol", cost=[{"horseman": 1, "which": "famine"}])
    position = {
        "phase": "hunt",
        "heroes": [hero("achilleus"), hero()],
        "relics": [idol, relic("lamp")],
        "reliquary": "idol lamp",
    }
    match = game.match_from_position("horsemen", position, seed=1, seats=["easy", "human"])
    match.play("buy 0")
    user.sit_down(match)
    user.wait_until_needed()
    return match


def test_a_request_says_what_it_would_cost_and_can_be_allowed(user):
    match = asked_by_a_bot(user)
    assert "Its price to the buyer: Move Famine forward 1 stop." in user.words()
    assert user.text_faults() == []
    answer(user, Allow())
    assert match.view().horsemen["famine"] == 1


def test_a_refused_bot_does_something_else(user):
    match = asked_by_a_bot(user)
    answer(user, Refuse())
    assert (match.view().acquired, match.view().horsemen["famine"]) == (("lamp",), 0)


def with_a_ritual(user, phase, hour, **position):
    heroes = [hero(hand=HAND), hero("achilleus", hand=HAND)]
    return sit(user, phase, heroes, scenario="malaise", hour=hour, rituals=[VOW], ritual="vow", **position)


def test_the_ritual_is_prepared_by_pressing_it(user):
    match = with_a_ritual(user, "planning", 2)
    press(user, Prepare(), PRIMARY)
    assert sum(each.zeal for each in match.view().heroes) == 4
    assert "Ritual: prepared" in user.words()


def test_passing_up_the_last_chance_to_prepare_asks_first(user):
    match = with_a_ritual(user, "advance", 5)
    user.click(DONE)
    assert "the game is lost now" in user.words() and match.result is None


def test_a_finale_that_is_barred_says_why(user):
    match = with_a_ritual(user, "planning", 6, ritual_stage="prepared", demons={"asia": 1})
    user.click("ritual")
    assert "do not yet meet the ritual's condition" in user.words() and match.record == []


@pytest.mark.parametrize("button", [Finale(), PRIMARY], ids=str)
def test_the_finale_leads_to_results_whose_columns_add_up(user, button):
    match = with_a_ritual(user, "planning", 6, ritual_stage="prepared")
    press(user, button, PRIMARY)
    assert user.scene == "Results" and "Raphael ended standing" in user.words()
    columns = [column.points for column in user.app.stack.top.sheet.parts]
    assert tuple(map(sum, zip(*columns, strict=True))) == match.result.scores == (6, 6)
