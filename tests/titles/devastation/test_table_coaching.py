"""Hints, and what the results tell of a war."""

import pytest

import game
from game.titles.devastation.table.orders import Spot
from game.titles.devastation.table.results import verdicts
from game.titles.devastation.table.story import luck
from game.ui.coach import CARD
from tests.app.learner import follow_the_light, hinted, open_chapter, take_the_chapter
from tests.helpers import play
from tests.titles.devastation.player import pick, seated
from tests.titles.devastation.support import duel, position, sketch

LINE = sketch("a b c d")
FIRST_WAR = 3
CROWDED_ROUND = 6


def test_there_is_no_hint_for_a_stake_while_the_defender_watches(user):
    seated(user, [{"b": 6}, {"c": 3}], ("human", "human"), map=LINE)
    pick(user, "b", "c")
    assert "show the defender" in user.focus.find("Hint").refusal
    user.key("3")
    user.wait_until_needed()
    assert user.focus.find("Hint").ready


@pytest.mark.parametrize("zoomed", [False, True])
@pytest.mark.parametrize("by_light", [False, True])
def test_hint_after_hint_plays_a_whole_turn(user, by_light, zoomed):
    armies = [{"paris": 2, "berry": 1, "rome": 1}, {"champagne": 1, "madrid": 2, "castile": 1, "berlin": 1}]
    match = seated(user, armies, phase="missiles", missiles={"berry": 6})
    user.read_only()
    user.key(*"=" * zoomed)
    while match.view(0).turn == 0:
        move = hinted(user)
        if by_light:
            assert follow_the_light(user, move) == str(move)
        else:
            user.click("Play it")
        if match.view(0).turn == 0:
            user.wait_until_needed()
    assert {"fire", "place", "move"} <= {entry.split()[0] for entry in match.record if isinstance(entry, str)}


def test_the_cards_of_a_first_war_hide_none_of_the_learner_s_stacks(user):
    covered = []

    def look():
        card, view = user.focus.find(CARD).rect, user.table.match.view(0)
        tokens = {region: user.focus.find(Spot(region)).rect for region in view.owner}
        covered.append(
            [each for each, rect in tokens.items() if view.owner[each] == 0 and card.colliderect(rect)]
        )

    open_chapter(user, "devastation", FIRST_WAR)
    take_the_chapter(user, look)
    assert covered and not any(covered), covered


def test_a_hint_s_card_keeps_off_the_panels_of_a_crowded_table(user):
    match, bot = game.new_match("devastation", 4, seed=3), game.new_bot("devastation", "normal", seed=1)
    while (view := match.view(match.to_act)).round < CROWDED_ROUND:
        match.play(bot.choose(view))
    match.set_seat(match.to_act, "human")
    user.sit_down(match)
    user.wait_until_needed()
    hinted(user)
    assert user.focus.find(CARD).rect.right <= user.table.table.camera.viewport.right


def test_guesses_are_set_against_the_stakes_that_were_possible_at_the_time():
    match = position(sketch("s a b c", city="c"), {"s": 7}, {"b": 1, "c": 2})
    play(match, "move s a", "armies 6")
    duel(match, "a b", 2, 2)  # Six stakes were possible.
    duel(match, "a b", 3, 1)  # Four.
    duel(match, "b c", 2, 3)  # Two: three armies, against a city.
    (row,) = luck(match.view(None), [match.log(0), match.log(1)])
    assert (row.subject, row.trials, row.seen) == (1, "3 duels", 1)
    assert row.expected == pytest.approx(1 / 6 + 1 / 4 + 1 / 2)


def test_the_results_say_when_a_player_fell():
    match = position(LINE, {"a": 3}, {"b": 1}, round=7)
    duel(match, "a b", 1, 2)
    assert verdicts(match.view(None), match.log())[1] == "Wiped out in round 7."
