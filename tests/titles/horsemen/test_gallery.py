"""The card gallery, and the pickers of heroes and scenarios."""

import pygame
import pytest

import game
from game.app.scenes.new_game.options import PICK
from tests.titles.horsemen.player import planning
from tests.titles.horsemen.support import scenario

SHELVES = HEROES, RELICS, EVENTS, SCENARIOS, RITUALS = range(5)


@pytest.fixture(scope="module")
def content():
    return game.new_match("horsemen").content


def browse(user, shelf=HEROES):
    user.click(("title", "horsemen"), "How to play", "Card gallery", ("shelf", shelf))
    return user.app.stack.top


def on_show(user):
    return [target.key[1] for target in user.focus.targets if target.choice]


def set_up(user):
    user.click(("title", "horsemen"), "New game")


def test_the_shelves_hold_every_card_once(user, content):
    gallery = browse(user)
    boxed = (content.heroes, content.relics, content.events, content.scenarios, content.rituals)
    for shelf, cards in zip(SHELVES, boxed, strict=True):
        user.click(("shelf", shelf))
        assert sorted(exhibit.key for exhibit in gallery.exhibits) == sorted(card.id for card in cards)
        assert user.text_faults() == []


def test_filters_narrow_a_shelf_together(user, content):
    browse(user, RELICS)
    user.click((("filter", 0), -1), (("filter", 1), 1))
    wanted = {relic.id for relic in content.relics if (relic.stage, relic.pantheon) == (2, "judeo_christian")}
    assert wanted and set(on_show(user)) == wanted


def test_the_wheel_and_the_pad_turn_pages(user):
    gallery = browse(user, RELICS)
    first = on_show(user)
    user.send(pygame.MOUSEWHEEL, y=-1)
    second = on_show(user)
    assert gallery.page == 1 and not set(first) & set(second)
    user.hover(("card", second[0]))
    user.pad("DPAD_LEFT")
    assert (on_show(user), user.focus.key) == (first, ("card", first[-1]))


def test_the_gallery_opens_during_a_game_with_that_games_own_cards(user):
    planning(user)
    user.click("Card gallery", ("shelf", RELICS))
    assert "veil" in [exhibit.key for exhibit in user.app.stack.top.exhibits]
    user.key("escape")
    assert user.asked


def test_a_scenarios_face_gives_its_measured_win_rate(user):
    trial = scenario(tier="hard", win_rate=27)
    planning(user, scenario="trial", scenarios=[trial])
    user.click("Card gallery", ("shelf", SCENARIOS))
    assert "Bots win 27%" in user.words() and user.text_faults() == []


def test_a_hero_and_a_scenario_are_picked_from_their_cards(user):
    set_up(user)
    user.click((("heroes", 1), PICK), ("card", "atalanta"), ("scenario", PICK))
    assert "11 hours" in user.words()
    user.click(("card", "beelzebub"), "Start game")
    options = user.table.match.start.options
    assert (options["heroes"], options["scenario"]) == (["random", "atalanta"], "beelzebub")


def test_another_seats_hero_cannot_be_picked_and_a_seat_can_go_back_to_the_lot(user):
    set_up(user)
    user.click((("heroes", 0), PICK), ("card", "raphael"), (("heroes", 1), PICK), ("card", "raphael"))
    assert user.scene == "Picker" and "Player 1 has this one" in user.words()
    user.key("escape")
    user.click((("heroes", 0), PICK), ("value", "random"))
    assert user.app.stack.top.options.values["heroes"] == ["random", "random"]


def test_a_random_scenario_is_one_that_the_filters_leave(user, content):
    set_up(user)
    user.click(("scenario", PICK), (("filter", 1), -1), "at random")
    picked = content.scenario[user.app.stack.top.options.values["scenario"]]
    assert picked.hours == max(each.hours for each in content.scenarios)


def test_the_pad_alone_changes_shelf_and_picks_a_card(user):
    gallery = browse(user)
    user.hover(("card", on_show(user)[1]))
    user.pad("DPAD_UP", "DPAD_UP", "DPAD_RIGHT", "A")
    assert gallery.shelf.name != "Heroes"
    user.pad("B", "B")
    set_up(user)
    user.hover(("scenario", PICK))
    user.pad("A")
    second = on_show(user)[1]
    user.pad("DPAD_RIGHT", "A")
    assert user.app.stack.top.options.values["scenario"] == second
