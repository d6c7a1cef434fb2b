"""Spoilt settings, saves and packs, as far as the screen: whatever is not refused can be shown and played."""

import contextlib
import json
import shutil

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

import game
from game.app.playing.guide import Course
from game.app.scenes.learning.tutorial import open_chapter
from game.app.scenes.play.table import TableScene
from game.app.storage.settings import FORMAT, Lineup, Settings
from game.engine.data.packs import load_tutorial
from game.engine.errors import UserError
from game.engine.players import seat_players
from game.titles import TITLES
from tests.engine.spoilt import sound_saves, spoilt_packs
from tests.faults import examples, no_hang, spoilt_file
from tests.marks import quick_and_soak
from tests.packs import write_pack

PRESSES = 4


def start_from_the_library(user, title_id):
    user.click(("title", title_id), "New game")
    if user.focus.find("I know the rules"):
        user.click("I know the rules")
    user.click("Start game")
    assert any(isinstance(scene, TableScene) for scene in user.app.stack.scenes), user.words()


def press_on(user):
    for _ in range(PRESSES):
        user.wait(5)
        user.key("return")


def try_the_table(user, match):
    """A few frames and presses, then the log and every page of the rules."""
    user.sit_down(match)
    press_on(user)
    for key, turns in (("l", 1), ("r", 12)):
        user.sit_down(match)
        user.key(key, *["page down"] * turns)
    user.walk_out()


def try_the_tutorial(user, title, pack):
    with contextlib.suppress(UserError):  # The app shows it as a message.
        course = Course(title, load_tutorial(title, pack), pack)
        for index in range(len(course.tutorial.chapters)):
            open_chapter(user.app, course, index)
            press_on(user)
    user.walk_out()


def sound_settings():
    settings = Settings(FORMAT, volumes={"effects": 5}, tutorials_offered=list(TITLES))
    for title in TITLES.values():
        players = seat_players(["human"] + ["easy"] * (title.usual_players - 1), title.usual_players)
        settings.lineups[title.id] = Lineup(list(players), title.defaults)
        settings.tables[title.id] = {"trial": True}
    return msgspec.json.encode(settings)


@quick_and_soak("count", 4, 300)
def test_spoilt_settings_are_used_or_set_aside_and_every_title_starts(open_app, home, count):
    sound = sound_settings()

    @examples(count)
    @given(spoilt_file(sound, json.loads, json.dumps))
    def check(data):
        open_app().app.home.flush()  # Whatever the last example was still writing has now been written.
        shutil.rmtree(home, ignore_errors=True)
        home.mkdir()
        (home / "settings.json").write_bytes(data)
        with no_hang(data):
            user = open_app()
            user.read_only()
            assert data in [path.read_bytes() for path in home.glob("settings*.json")]
            user.click("Settings")
            user.walk_out()
            for title_id in titles_touched(sound, data):
                start_from_the_library(user, title_id)
                user.walk_out()

    check()


def titles_touched(sound, spoilt):
    """Those whose own part of the settings has changed, and the first in any case."""

    def parts(data, title_id):
        try:
            return [json.loads(data)[part].get(title_id) for part in ("lineups", "tables")]
        except (ValueError, LookupError, AttributeError, TypeError):
            return parts(sound, title_id)

    first, *others = TITLES
    return [first, *(title_id for title_id in others if parts(sound, title_id) != parts(spoilt, title_id))]


@pytest.mark.soak
@pytest.mark.parametrize("title_id", TITLES)
class TestAtTheTable:
    EXAMPLES = 150

    def test_a_spoilt_save_that_loads_can_be_shown(self, user, title_id, tmp_path):
        user.read_only()
        path = tmp_path / "game.json"

        @examples(self.EXAMPLES)
        @given(st.one_of([spoilt_file(save, json.loads, json.dumps) for save in sound_saves(title_id)]))
        def check(data):
            path.write_bytes(data)
            with no_hang(path):
                try:
                    match = game.load_match(path)
                except game.SaveError:
                    return
                match.set_seat(match.to_act or 0, "human")
                try_the_table(user, match)

        check()

    def test_a_spoilt_pack_that_loads_can_be_shown(self, user, title_id, tmp_path):
        user.read_only()

        @examples(self.EXAMPLES)
        @given(spoilt_packs(title_id))
        def check(contents):
            shutil.rmtree(tmp_path / "pack", ignore_errors=True)
            pack = write_pack(tmp_path / "pack", contents, title_id)
            with no_hang(pack):
                try:
                    match = game.new_match(title_id, seed=1, pack=pack)
                except game.DataError:
                    return
                for seat in range(len(match.players)):
                    match.set_seat(seat, "human")
                try_the_table(user, match)
                if "tutorial.yaml" in contents:
                    try_the_tutorial(user, match.title, match.start.pack)

        check()
