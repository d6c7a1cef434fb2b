"""Nothing is lost: autosaves, damaged files, a disk that refuses, and errors of our own."""

import threading

import pytest

import game
from game.app import launch
from game.app.storage.home import Home
from game.app.storage.save_folder import resume
from game.engine import files
from tests.app.games import duel
from tests.app.routines import only_save, play_a_few


def test_each_decision_is_on_disk_before_the_next_is_asked(user, home):
    user.sit_down(duel())
    for _ in range(4):
        match = play_a_few(user, 1)
        assert game.load_match(only_save(home)).record == match.record


def test_frames_go_on_while_a_slow_disk_holds_back_the_next_decision(user):
    disk_free = threading.Event()
    user.app.home.write(disk_free.wait)
    try:
        user.sit_down(duel())
        drawn = [user.wait(0.1) for _ in range(80)]
        assert any(drawn) and not user.asked
    finally:
        disk_free.set()
    user.wait_until(lambda: user.asked)


def test_continue_opens_the_game_where_it_was_left(open_app):
    user = open_app()
    user.sit_down(duel())
    left = play_a_few(user).view(0)
    user = open_app()
    user.key("return")
    assert user.table.match.view(0) == left


def test_a_new_game_never_overwrites_an_unfinished_one_and_the_library_pages_through_them(user, home):
    for _ in range(4):
        user.sit_down(duel())
        user.key("escape")
        user.click("Back to the library")
    assert len(list((home / "saves").glob("*.json"))) == 4
    assert user.words().count("Continue") == 3
    assert user.text_faults() == []
    user.click(("page", 1))
    assert user.words().count("Continue") == 1


def test_deleting_a_game_asks_first_and_enter_keeps_it(user, home):
    user.sit_down(duel())
    play_a_few(user)
    user.key("p")
    user.click("Back to the library")
    path = only_save(home)
    user.click(("discard", path))
    user.key("return")
    assert path.exists()
    user.click(("discard", path), "Delete")
    assert list((home / "saves").iterdir()) == []


def test_a_damaged_autosave_falls_back_to_the_one_before_and_is_left_untouched(open_app, home):
    user = open_app()
    user.sit_down(duel())
    record = play_a_few(user).record
    path = only_save(home)
    path.write_bytes(damaged := path.read_bytes()[:200])

    user = open_app()
    user.click("Continue")
    assert user.table.match.record[: len(record) - 1] == record[:-1]
    assert "autosave was damaged" in user.words()
    play_a_few(user)
    assert path.read_bytes() == damaged


@pytest.mark.parametrize(
    ("data", "words"),
    [(b"{", "damaged"), (b"{}", "not an End Times save"), (b'{"app": "endtimes", "format": 99}', "newer")],
)
def test_a_save_that_cannot_be_opened_says_why(open_app, home, data, words):
    (home / "saves").mkdir(parents=True)
    (home / "saves" / "odd.json").write_bytes(data)
    user = open_app()
    user.click("Why?")
    assert words in user.words()
    assert (home / "saves" / "odd.json").read_bytes() == data


def test_a_save_from_elsewhere_is_continued_in_a_file_of_our_own(tmp_path, home):
    duel().save(tmp_path / "gift.json")
    assert resume(Home(home), tmp_path / "gift.json").path.parent == home / "saves"


def test_a_full_disk_warns_and_play_goes_on(user, monkeypatch):
    def refuse(path, data):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(files, "write_whole", refuse)
    user.sit_down(duel())
    user.wait_until(lambda: "no space left" in user.words(), stride=0.05)
    assert len(play_a_few(user).record) >= 3
    user.key("p")
    user.click("Quit End Times")
    assert user.app.running and "will be lost" in user.words()


def test_an_unexpected_error_keeps_the_game_and_says_where_the_log_is(user, home, monkeypatch):
    user.sit_down(duel())
    record = play_a_few(user).record
    monkeypatch.setattr(user.table, "update", lambda seconds: 1 / 0)
    with launch.logging_to(user.app.home):
        assert not launch.guarded_step(user.app, 0)
    user.wait()
    assert "endtimes.log" in user.words().replace(" ", "")
    assert "ZeroDivisionError" in (home / "endtimes.log").read_text()
    user.click("OK", "Continue")
    assert user.table.match.record == record
