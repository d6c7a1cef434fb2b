"""Hints on a table that batches moves, what the tutorial's words claim, and the story of a game."""

import random

import pytest

import game
from game.ai.driver import play_on
from game.app.playing.guide import Course, Guide
from game.engine.data.packs import load_content, load_tutorial
from game.titles import TITLES
from game.titles.horsemen import forecast
from game.titles.horsemen.events import DieRolled
from game.titles.horsemen.moves import DONE, Place, Prevent, Travel
from game.titles.horsemen.table import places
from game.titles.horsemen.table.painters import folio
from game.titles.horsemen.table.parts import floating
from game.titles.horsemen.table.scenery import PRIMARY
from game.titles.horsemen.table.story import STORY
from game.ui.cards import Held
from tests.app.learner import follow_the_light, hinted
from tests.helpers import moves_of
from tests.titles.horsemen.player import planning, press

TITLE = TITLES["horsemen"]


def lead_to(user, move):
    user.table.table.bring_into_view(move)
    user.table.touched()
    user.app.redraw()
    made = follow_the_light(user, move)
    user.wait_until_needed()
    return made


def test_a_hinted_relic_is_fetched_from_the_wrong_slot_and_the_rest_of_the_draft_stays(user):
    match = planning(user)
    press(user, Held("lamp"), ("slot", 3), Held("cup"), ("slot", 2))
    assert lead_to(user, Place("lamp", "boon")) == "place lamp boon"
    assert user.table.table.desk.draft.slots == ["lamp", None, "cup", None]
    assert moves_of(match) == ["place lamp boon"]


def test_a_hinted_boon_may_go_in_either_slot(user):
    match = planning(user)
    press(user, Held("cup"), ("slot", 0))
    user.table.table.bring_into_view(Place("lamp", "boon"))
    press(user, Held("lamp"), ("slot", 1))
    assert user.table.table.desk.draft.slots == ["lamp", "cup", None, None]
    assert moves_of(match) == ["place lamp boon"]


def test_a_hint_to_finish_the_plan_first_takes_back_a_drafted_move(user):
    match = planning(user)
    for card, slot in zip(("lamp", "cup", "horn", "veil"), places.SLOT_KINDS, strict=True):
        lead_to(user, Place(card, slot))
    press(user, ("zone", "africa"))
    assert user.table.table.route(Travel("europe")) == [("zone", "europe")]
    assert lead_to(user, DONE) == "done"
    assert match.view().heroes[0].zone == "asia"


@pytest.mark.parametrize(
    ("by_light", "hours"),
    [(True, 1), *(pytest.param(way, 6, marks=pytest.mark.soak) for way in (True, False))],
)
def test_hints_alone_get_through_whole_hours(user, by_light, hours):
    match = game.new_match("horsemen", seats=["human"], seed=3)
    user.read_only()
    user.sit_down(match)
    user.wait_until_needed()
    while not match.result and match.view().hour <= hours:
        assert len(match.record) < 40 * hours
        move, before = hinted(user), len(moves_of(match))
        if by_light:
            follow_the_light(user, move)
        else:
            user.click("Play it")
        assert moves_of(match)[before] == str(move)
        user.wait_until_needed()


@pytest.mark.soak
@pytest.mark.parametrize("scenario", load_content(TITLE, None).scenario)
def test_the_light_leads_to_every_kind_of_move_in_every_scenario(user, scenario):
    rng, tried = random.Random(scenario), set()
    options = {
        "scenario": scenario,
        "full_control": rng.random() < 0.3,
        "accelerated_start": rng.random() < 0.3,
    }
    match = game.new_match("horsemen", seats=["human"] * rng.randint(1, 4), seed=1, options=options)
    bot = game.new_bot("horsemen", "normal", effort=0.1)
    user.read_only()
    while not match.result:
        view = match.view(match.to_act)
        for move in rng.sample(view.moves, len(view.moves)):
            if len(view.moves) > 1 and (view.topic, move.verb) not in tried:
                tried.add((view.topic, move.verb))
                user.sit_down(match.branch(match.bookmark()))
                user.wait_until_needed()
                if "Suggest a plan" in user.words() and DONE not in view.moves:
                    press(user, PRIMARY)
                assert user.table.table.phrase(move)[0].isupper()
                assert lead_to(user, move) == str(move)
        match.play(bot.choose(view))


def test_an_enlarged_card_steps_out_from_under_a_lesson():
    card = places.RELIQUARY
    x = floating._clear_of(card, places.HAND, card.centerx)
    assert x + folio.WIDTH / 2 <= card.left


def views_at_each_lesson(chapter_id):
    course = Course(TITLE, load_tutorial(TITLE, None), None)
    chapter = next(each for each in course.tutorial.chapters if each.id == chapter_id)
    match, guide, views = course.match_for(chapter), Guide(chapter), {}
    while guide.lesson:
        while guide.script:
            match.play(guide.scripted(match.legal_moves()))
        views[guide.index + 1] = match.view(0)
        while guide.task:
            move = match.view(match.to_act).suggestion if guide.is_open else guide.lead(match.legal_moves())
            match.play(move)
            if guide.is_done_by([move]):
                break
        guide.advance()
    return views | {"closing": match.view(0)}


def test_the_first_chapter_leaves_one_demon_which_takes_one_divinity():
    at = views_at_each_lesson("relics")
    assert (at[2].demons["europe"], at[13].demons["europe"], at[14].demons["europe"]) == (5, 2, 1)
    assert at[14].heroes[0].divinity - at[15].heroes[0].divinity == 1


def test_the_second_chapter_costs_what_it_says():
    at = views_at_each_lesson("events")
    before, after = at[3].heroes[0], at[4].heroes[0]
    assert (before.wisdom - after.wisdom, before.zeal, after.corruption) == (1 + 2, 1, 1)
    assert (at[4].demons["europe"], at[4].horsemen["famine"]) == (3, 1)
    assert (at[7].horsemen["war"], at["closing"].horsemen["war"]) == (4, 3)


def test_the_third_chapter_saves_the_world_and_its_hero_falls_and_rises():
    at = views_at_each_lesson("powers")
    assert "world is lost" in at[2].prompt and "world is safe" in at[3].prompt
    assert (at[5].heroes[0].corruption, at[5].heroes[0].divinity) == (5, 7)
    assert at[6].heroes[0].fallen and not at["closing"].heroes[0].fallen


def test_the_fourth_chapter_is_won():
    at = views_at_each_lesson("team")
    assert at[3].demons["europe"] < at[2].demons["europe"]
    assert "last chance" in at[3].prompt and "is prepared" in at[5].prompt
    assert at[7].heroes[0].spiritual < at[6].heroes[0].spiritual
    assert at["closing"].ending == "victory"


def test_the_first_game_opens_with_an_event_that_the_team_cannot_afford():
    view = views_at_each_lesson("first_game")[5]
    after = forecast.preview(view, [Prevent(0)]).view
    assert sum(hero.corruption for hero in after.heroes) > sum(hero.corruption for hero in view.heroes)


def test_the_story_counts_every_die_once_and_reads_the_three_dangers():
    match = game.new_match("horsemen", seed=2)
    play_on(match, [game.new_bot("horsemen", "easy")] * 2)
    view, log = match.view(), match.log()
    rolls = [event for event in log if isinstance(event, DieRolled)]
    assert sum(sum(row.faces) for row in STORY.luck(view, [log, log])) == len(rolls) > 0
    values = STORY.reading(view).values
    assert values[1] == view.heroes[1].divinity - view.heroes[1].corruption
    assert values["Fullest circle"] == max(view.demons.values())
    assert values["Lead Horseman"] == max(view.horsemen.values())
