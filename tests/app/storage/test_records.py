"""Profiles, the history, the players' screen, finished games and named saves."""

import json
import shutil

import pytest
from msgspec.structs import replace

import game
from game.ai.driver import play_on
from game.app.storage.autosave import Autosave
from game.app.storage.history import History
from game.app.storage.home import Home
from game.app.storage.profiles import Profiles
from game.app.storage.save_folder import new_path
from game.engine import files
from tests.app.games import duel
from tests.helpers import ROOT

KEPT = ROOT / "tests" / "records"


def finished(seed=1, match=None):
    match = match or game.new_match("apocalypse", seats=["human", "easy"], seed=seed)
    play_on(match, [game.new_bot("apocalypse", "random", seed)] * 2, 1000)
    return match


def see_results(user, match):
    user.sit_down(match)
    user.wait_until(lambda: user.scene == "Results")
    user.click("Back to the library")


def history(user):
    return History(user.app.home, user.app.overlays.notify).read()


def test_a_profile_chosen_at_setup_gets_the_game_once_however_often_it_is_reopened(open_app):
    user = open_app()
    user.click("New game", ("count", 2), ("name", 0))
    user.type("Zoë")
    user.key("return")
    user.click("Start game")
    match = finished(match=user.table.match)
    user.app.stack.unwind()
    see_results(user, match)
    user = open_app()
    user.click("Results")
    user.wait_until(lambda: user.scene == "Results")
    user.click("Back to the library", "Finished games", ("game", 0))
    user.wait_until(lambda: user.scene == "Results")
    assert user.table.match.result == match.result
    user.click("Back to the library", "Players and records")
    assert len(history(user)) == 1
    assert "Zoë" in user.words() and f"{int(0 in match.result.winners)} of 1" in user.words()
    assert user.text_faults() == []


def test_a_profile_has_one_seat_and_follows_its_renaming_and_deletion(user):
    zoe = Profiles(user.app.home, print).add("Zoë")
    user.click("New game", (("kind", 1), "human"), ("name", 0), "Zoë", ("name", 1), ("profile", zoe))
    assert "Zoë has another seat" in user.words()
    user.click("A guest", "Start game")
    assert [player.profile for player in user.table.players[:2]] == [zoe, ""]
    user.app.stack.unwind()
    user.key("x")
    user.click("Players and records", ("profile", zoe), "Rename")
    user.type("Zed")
    user.key("return", "escape")
    user.click("New game")
    assert "Zed" in user.words()
    user.click("Back", "Players and records", ("profile", zoe), "Delete this player")
    user.key("return")
    assert "Zed" in user.words()
    user.click("Delete this player", "Delete")
    assert Profiles(user.app.home, print).names == {}


def test_a_practice_game_is_left_out_even_after_a_reload(user, tmp_path):
    match = finished()
    match.start = replace(match.start, practice=True)
    match.save(tmp_path / "practice.json")
    see_results(user, game.load_match(tmp_path / "practice.json"))
    assert history(user) == []


def test_a_result_outlives_its_save(user, home):
    see_results(user, finished())
    (path,) = (home / "saves").glob("*.json")
    user.click(("discard", path), "Delete", "Finished games", ("game", 0))
    assert user.scene == "FinishedGames" and "save has been deleted" in user.words()


def test_two_copies_of_the_app_lose_nothing(home):
    copies = [Home(home), Home(home)]
    profiles = [Profiles(copy, pytest.fail) for copy in copies]
    for seed, copy in enumerate(copies):
        profiles[seed].add(f"Person {seed}")
        for match in (finished(seed), finished(9)):
            History(copy, pytest.fail).note(match, Autosave(copy, new_path(copy, match), pytest.fail))
    copies[1].close()
    assert sorted(game.seed for game in History(copies[0], pytest.fail).read()) == [0, 1, 9]
    assert list(Profiles(copies[0], pytest.fail).names.values()) == ["Person 0", "Person 1"]
    copies[0].close()


@pytest.mark.parametrize("kept", sorted(KEPT.iterdir()), ids=lambda path: path.name)
def test_records_of_every_format_open_whole(open_app, home, kept):
    shutil.copytree(kept, home)
    user = open_app()
    user.wait()
    user.click("Players and records", ("title", "apophis"))
    assert "2 wins in 2 games Zoë" in user.words() and "Solo best: 1:35 to spare" in user.words()
    assert not user.app.overlays.notices


@pytest.mark.parametrize("folder", ["profiles", "history"])
@pytest.mark.parametrize(
    "damage", [b"", b'{"format": 1}', b"\xff\xfe", b"[" * 5000], ids=lambda data: data[:4]
)
@pytest.mark.parametrize("spared", [True, False])
def test_a_damaged_record_is_set_aside_and_its_spare_copy_stands_in(home, folder, damage, spared):
    shutil.copytree(KEPT / "format-1", home)
    path = min((home / folder).glob("*.json"))
    if spared:
        shutil.copy(path, f"{path}.spare")
    path.write_bytes(damage)
    told, ours = [], Home(home)
    for _ in range(2):
        read = len(Profiles(ours, told.append).names) + len(History(ours, told.append).read())
    ours.close()
    assert read == (3 if spared else 2)
    assert path.with_suffix(".damaged-1").read_bytes() == damage
    assert len(told) == 1 and "was damaged" in told[0] and ("restored" in told[0]) == spared


@pytest.mark.parametrize("folder", ["profiles", "history"])
def test_a_newer_record_is_left_untouched(open_app, home, folder):
    (home / folder).mkdir(parents=True)
    (home / folder / "later.json").write_text('{"format": 2}')
    user = open_app()
    user.wait()
    user.click("Players and records")
    assert "from a newer End Times" in user.words()
    assert [(path.name, path.read_text()) for path in (home / folder).iterdir()] == [
        ("later.json", '{"format": 2}')
    ]


def test_a_full_disk_says_what_was_not_kept(user, monkeypatch):
    def refuse(path, data):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(files, "write_whole", refuse)
    see_results(user, finished())
    assert any("finished game could not be saved" in notice for notice in user.app.overlays.notices)


def test_a_named_save_stays_as_it_was_made_until_it_is_deleted(open_app, home):
    user = open_app()
    match = duel()
    user.take_seat(match)
    user.key("p")
    user.click("Save with a name")
    user.type('Before "it" went / wrong')
    user.key("return")

    user = open_app()
    (path,) = (home / "named").iterdir()
    made = path.read_bytes()
    user.wait()
    user.click("Named saves")
    assert 'Before "it" went / wrong' in user.words() and user.text_faults() == []
    user.click("Open")
    assert user.table.match.view(0) == match.view(0)
    user.wait_until_needed()
    user.key("return", "p")
    user.click("Back to the library", "Named saves", ("discard", path))
    user.key("return")
    assert path.read_bytes() == made and json.loads(made)["app"] == "endtimes"
    user.click(("discard", path), "Delete")
    assert not path.exists()


def test_a_damaged_named_save_says_why(open_app, home):
    (home / "named").mkdir(parents=True)
    (home / "named" / "odd.json").write_text("{")
    user = open_app()
    user.wait()
    user.click("Why?")
    assert "damaged" in user.words()
