"""Every title's tutorial, played to its end by input events."""

import pytest

import game
from game.ai.driver import play_on
from game.app.scenes.learning.tutorial import CHAPTERS_WAIT, NEXT, NOT_THAT, PLAY_ON_FIRST, READ_FIRST, SKIP
from game.engine.data.packs import load_tutorial, read_pack
from game.engine.files import DATA
from game.titles import TITLES
from tests.app.learner import open_chapter, press_what_is_lit, take_the_chapter, wait_for_a_card
from tests.helpers import moves_of

CHAPTERS = [
    pytest.param(title, index, id=f"{title.id}-{chapter.id}")
    for title in TITLES.values()
    for index, chapter in enumerate(load_tutorial(title, None).chapters)
]


@pytest.mark.parametrize(("title", "index"), CHAPTERS)
def test_a_chapter_plays_to_its_end_and_on_into_a_game_that_finishes(user, home, title, index):
    user.read_only()
    open_chapter(user, title.id, index)
    take_the_chapter(user)
    scene = user.table
    assert user.app.settings.values.chapters_finished[title.id] == [scene.chapter.id]
    assert list(home.glob("saves/*")) == []
    user.click("Play on")
    user.app.home.flush()
    assert scene.guide is None
    match = game.load_match(scene.sitting.autosave.path)
    assert match.start.practice
    play_on(match, [game.new_bot(title.id, "easy")] * len(match.players))
    assert match.result


def test_the_tutorial_is_offered_only_the_first_time_that_a_title_is_opened(open_app):
    user = open_app(newcomer=True)
    user.click("New game")
    assert "New to Apocalypse?" in user.words()
    user.click("I know the rules")
    assert user.scene == "Setup"
    user = open_app(newcomer=True)
    user.click("New game")
    assert user.scene == "Setup"


def test_enter_alone_goes_from_the_library_through_a_chapter_to_the_next(open_app):
    user = open_app(newcomer=True)
    user.read_only()
    user.key("return", "return")
    first = user.table
    while user.table is first:
        wait_for_a_card(user)
        user.key("return")
    assert user.table.chapter.id == "specials"
    user.key("escape")
    user.click("Back to the library", "Tutorial")
    assert "Go on to chapter 2" in user.words()


def test_a_move_that_a_lesson_does_not_ask_for_is_not_made_and_the_card_says_why(user):
    open_chapter(user, "apocalypse", 0)
    for _ in range(2):
        user.click("Next")
        wait_for_a_card(user)
    user.click(("R6", 0))
    assert READ_FIRST in user.words()
    user.click("Next")
    wait_for_a_card(user)
    user.click(("R3", 0))
    assert NOT_THAT in user.words()
    assert moves_of(user.table.match) == ["play R7", "play R4"]


def go_to_lesson(user, number):
    while user.table.guide.index + 1 < number:
        if user.table.lead:
            press_what_is_lit(user, user.table.lead)
        else:
            user.key("return")
        wait_for_a_card(user)


def test_after_a_move_is_refused_enter_still_turns_the_card(user):
    open_chapter(user, "horsemen", 2)
    user.click("Continue")
    assert READ_FIRST in user.words()
    assert user.focus.key == NEXT


def test_no_shortcut_does_a_task_for_the_learner(user):
    user.read_only()
    open_chapter(user, "devastation", 1)
    user.click("Auto-guess")
    go_to_lesson(user, 4)
    user.click("Press on")
    wait_for_a_card(user)
    assert str(user.table.lead) == "stake 2"
    go_to_lesson(user, 10)
    assert str(user.table.lead) == "guess 2"
    assert user.table.guide.missed == []


def test_a_count_that_a_lesson_refuses_is_put_back_so_that_the_arrow_works(user):
    user.read_only()
    open_chapter(user, "devastation", 0)
    go_to_lesson(user, 3)
    user.click(("amount", -1))
    press_what_is_lit(user, user.table.lead)
    assert NOT_THAT in user.words()
    press_what_is_lit(user, user.table.lead)
    assert moves_of(user.table.match)[-2:] == ["move normandy flanders", "armies 3"]


def test_the_closing_card_says_how_to_play_on_and_where_the_other_chapters_are(user):
    user.read_only()
    open_chapter(user, "apophis", 0)
    take_the_chapter(user)
    user.key("f")
    assert PLAY_ON_FIRST in user.words()
    user.click("Play on")
    assert CHAPTERS_WAIT in user.words()


def test_skipping_every_chapter_leaves_a_game_in_free_play(user):
    open_chapter(user, "apocalypse", 0)
    for _ in load_tutorial(TITLES["apocalypse"], None).chapters:
        wait_for_a_card(user)
        user.click(SKIP)
    user.wait_until_needed()
    assert user.table.guide is None and user.asked
    assert user.app.settings.values.chapters_finished == {}


def test_the_clock_stands_still_for_a_lesson_and_runs_in_free_play(user):
    open_chapter(user, "apophis", 2)
    match = user.table.match
    user.wait(2)
    assert match.view().time_left_ms == match.view().timer_ms
    user.click(SKIP)
    user.wait(2)
    assert match.view().time_left_ms <= match.view().timer_ms - 2000


def test_a_chapter_whose_seats_do_not_match_its_position_is_refused_with_its_line(tmp_path):
    shipped = (DATA / "apocalypse" / "tutorial.yaml").read_text(encoding="utf-8")
    (tmp_path / "pack.yaml").write_text("name: Short of a seat\ntitle: apocalypse\n")
    (tmp_path / "tutorial.yaml").write_text(shipped.replace("[human, easy, easy]", "[human, easy]"))
    with pytest.raises(game.DataError, match=r"line 5.*the position is for 3"):
        load_tutorial(TITLES["apocalypse"], read_pack(tmp_path))
