"""Large text: what must reach the full size does, nothing is clipped, and the rest can be magnified."""

import json
import random

import pytest

import game
from game.engine.data.packs import load_tutorial
from game.engine.players import Player
from game.titles import TITLES
from game.ui import magnifier, theme
from game.ui.canvas import Canvas
from game.ui.fitting import as_large_as_fits
from game.ui.focus import Target
from game.ui.layout import box
from game.ui.prompter import Prompter
from tests.app import tours
from tests.app.games import crowded
from tests.app.learner import hinted, open_chapter, take_the_chapter
from tests.app.routines import at_the_results
from tests.helpers import player_for, support_for
from tests.marks import case, every_title, every_title_but_quick_only

FULL_HD = (1920, 1080)
SCREENS = [
    pytest.param(FULL_HD, 150, id="1080p at 150%"),
    pytest.param((3840, 2160), 150, marks=pytest.mark.soak, id="2160p at 150%"),
    pytest.param((1280, 720), 150, marks=pytest.mark.soak, id="720p at 150%"),
    pytest.param(FULL_HD, 125, marks=pytest.mark.soak, id="1080p at 125%"),
]
QUICK = "apocalypse"  # The other titles' menus and chapters are left to the soak.
TABLES = ("TableScene", "ReplayScene")
FIGURE = box((1558, 526), 620, 766)  # The picture beside a page of the rules.

every_screen = pytest.mark.parametrize(("size", "percent"), SCREENS)


@pytest.fixture
def on_the_couch(open_app):
    def sit(size=FULL_HD, percent=150):
        user = open_app(size)
        user.read_only()
        tours.set_text_size(user, percent)
        return user

    return sit


def assert_the_prompt_is_large(user):
    """In its panel, or else on the prompter's card."""
    canvas = user.app.canvas
    large = "".join(label.text for label in canvas.labels if not canvas.falls_short(label)).replace(" ", "")
    prompts = {label.vital for label in canvas.labels if label.vital}
    assert prompts and [words for words in prompts if "".join(words.split()) not in large] == []


def pictured(user):
    """Where a menu shows cards or a figure, whose words need only be as large as fits."""
    if user.scene == "RulesScene":
        return [FIGURE.inflate(100, 0)]
    return [target.rect for target in user.focus.targets if target.key[0] == "card"]


def assert_readable(user):
    canvas = user.app.canvas
    assert user.text_faults() == []
    if user.scene in TABLES:
        assert_the_prompt_is_large(user)
        return
    small = [label for label in magnifier.small_text(canvas) if label.style.face != theme.CAPITALS]
    loose = [label for label in small if canvas.to_unit_rect(label.rect).collidelist(pictured(user)) < 0]
    assert [label.text for label in loose] == []


@every_screen
def test_the_menus_are_at_full_size(on_the_couch, size, percent):
    user = on_the_couch(size, percent)
    for stop in tours.menus(user):
        assert user.scene == stop
        assert_readable(user)


@every_screen
@every_title_but_quick_only(QUICK)
@pytest.mark.parametrize("tour", tours.OF_A_TITLE)
def test_a_titles_screens_are_at_full_size(on_the_couch, size, percent, title, tour):
    user = on_the_couch(size, percent)
    for stop in tour(user, title):
        assert user.scene == stop
        assert_readable(user)


@every_title
def test_whatever_stays_small_on_a_table_is_magnified_when_it_is_pointed_at(on_the_couch, title):
    user = on_the_couch()
    user.take_seat(crowded(title))
    assert_readable(user)
    canvas, focus = user.app.canvas, user.focus
    small = magnifier.small_text(canvas)
    assert small
    for label in small:
        target = focus.at(canvas.to_units(label.rect.center))
        assert target, label.text
        if not target.enlarges_itself:
            lens = magnifier.lens_for(canvas, target)
            assert lens and lens.area.contains(label.rect), label.text
            assert round(label.pixels * lens.zoom) >= canvas.full_pixels(label.style), label.text


def test_the_arrows_reach_small_text_that_is_no_button_and_magnify_it(on_the_couch):
    user = on_the_couch()
    user.click("How to play")
    caption = user.small_words()[0]
    user.key("up")
    user.settle()
    canvas = user.app.canvas
    assert caption in [label.text for label in canvas.labels if not canvas.falls_short(label)]


def chapters():
    for title in TITLES.values():
        for index, chapter in enumerate(load_tutorial(title, None).chapters):
            yield case(title, index, quick=(title.id, index) == (QUICK, 0), id=f"{title.id}-{chapter.id}")


@pytest.mark.parametrize(("title", "index"), list(chapters()))
def test_a_chapter_can_be_taken_in_large_text(on_the_couch, title, index):
    user = on_the_couch()
    open_chapter(user, title.id, index)
    take_the_chapter(user, lambda: assert_the_prompt_is_large(user))


@pytest.mark.soak
@every_title
def test_a_hint_and_a_review_are_at_full_size(on_the_couch, title):
    user = on_the_couch()
    user.take_seat(crowded(title))
    move = hinted(user)
    assert user.table.table.phrase(move) in user.words()
    assert_readable(user)
    at_the_results(user, title.id, "random")
    user.click("Review")
    user.wait_until(lambda: user.scene == "ReviewScene", stride=0)
    user.settle()
    assert user.text_faults() == []
    assert_the_prompt_is_large(user)


@pytest.mark.soak
@every_title
def test_a_whole_game_can_be_played_in_large_text(on_the_couch, title):
    user, player, rng = on_the_couch(), player_for(title.id), random.Random(1)
    seats = ["human"] * 2 + ["easy"] * (max(title.players) - 2)
    user.sit_down(game.new_match(title.id, seats=seats, seed=4, options=support_for(title.id).QUICK))
    for _ in range(2 * player.MOST_PROMPTS):
        user.wait_until_needed()
        assert user.text_faults() == []
        if user.asked or not user.at_the_table:
            assert_readable(user)
        if user.scene == "Results":
            return
        user.click(player.next_target(user, rng) if user.at_the_table else rng.choice(user.choices()))
    raise AssertionError("the game never ends")


def test_the_text_size_applies_at_once_and_is_kept(open_app):
    def pixels_of_done(user):
        return next(label.pixels for label in user.app.canvas.labels if label.text == "Done")

    user = open_app(FULL_HD)
    user.click("Settings")
    assert pixels_of_done(user) == 24
    user.click(("text", 125))
    assert pixels_of_done(user) == 30
    user = open_app(FULL_HD)
    user.click("Settings")
    assert pixels_of_done(user) == 30


def test_settings_from_before_there_was_a_text_size_open_at_the_usual_one(open_app, home):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"format": 1, "volume": 3}))
    app = open_app().app
    assert (app.settings.values.volume, app.canvas.text_size) == (3, 1)


def test_a_prompt_that_outgrows_its_panel_is_repeated_at_full_size_clear_of_what_is_pointed_at(user):
    canvas, words = Canvas(FULL_HD, 1.5), "Pick a region for the unit"
    pointed = Target("region", box((1400, 500), 300, 300))
    with canvas.vital():
        canvas.text(words, theme.BODY, box((1750, 500), 320, 26))
    Prompter().draw(canvas, pointed)
    small, large = canvas.labels
    assert (small.text, small.pixels, large.text, large.pixels) == (words, 24, words, 36)
    assert not canvas.to_unit_rect(large.rect).colliderect(pointed.rect)


def test_a_part_whose_large_text_would_collide_is_drawn_smaller(user):
    canvas = Canvas(FULL_HD, 1.5)

    def two_lines():
        canvas.text("Above", theme.BODY, box((500, 500), 400, 60))
        canvas.text("Below", theme.BODY, box((500, 526), 400, 60))

    as_large_as_fits(canvas, two_lines)
    assert [label.pixels for label in canvas.labels] == [30, 30]


@pytest.mark.parametrize("percent", [100, 150])
def test_a_saved_game_of_six_long_names_is_listed_uncut(on_the_couch, percent):
    user, match = on_the_couch((1920, 1080), percent), game.new_match("apocalypse", 6, 1)
    match.players = tuple(Player("human", f"Bartholomew Ruz{seat}", seat) for seat in range(6))
    user.sit_down(match)
    user.walk_out()
    assert "Bartholomew Ruz0 and 5 others" in user.words()
    assert user.text_faults() == []
