"""Packs on the setup screen."""

import shutil

import pytest

import game
from game.app.storage import file_manager, packs
from game.engine import files
from game.engine.data.packs import read_pack
from game.titles import find_title
from tests.helpers import play_out
from tests.packs import edited, shipped, write_pack

DUEL = {
    "pack.yaml": "name: Quick duel\ntitle: apocalypse\nplayers: [2]\ndescription: One round, head to head.",
    "deals.yaml": edited("deals.yaml", "rounds: 3", "rounds: 1"),
}
MISSPELT = {"deals.yaml": "# Short.\nruonds: 2"}


@pytest.fixture
def add(home):
    (home / "packs").mkdir(parents=True)
    return lambda name, contents, title="apocalypse": write_pack(home / "packs" / name, contents, title)


def look(user, title_id="apocalypse"):
    user.click(("title", title_id), "New game", "pack")
    user.settle()
    for _ in packs.folders(user.app.home):
        user.wait()


def test_a_chosen_pack_narrows_the_counts_is_played_and_is_remembered(open_app, add):
    add("duel", DUEL)
    user = open_app()
    look(user)
    assert "One round, head to head." in user.words() and user.text_faults() == []
    user.click("Quick duel")
    assert not user.focus.find(("count", 3))
    user.click("Start game")
    assert (len(user.table.players), user.table.match.content.deals.rounds) == (2, 1)

    user = open_app()
    user.click("New game")
    assert "Quick duel" in user.words()
    user.click("pack", "Standard game", ("count", 5), "Start game")
    assert (user.table.match.start.pack, user.table.match.content.deals.rounds) == (None, 3)


def test_a_broken_pack_shows_its_file_line_and_field_while_the_rest_still_play(user, add):
    add("broken", MISSPELT)
    add("duel", DUEL)
    look(user)
    assert "deals.yaml, line 2, ruonds: unknown key; the nearest is 'rounds'" in user.words()
    assert user.text_faults() == []
    user.click(("pack", "own/broken"))
    assert user.scene == "PackChooser"
    user.click("Quick duel", "Start game")
    assert user.table.match.start.pack.name == "Quick duel"


def test_a_pack_that_is_mended_can_be_chosen_after_another_look(user, add):
    add("mine", MISSPELT)
    look(user)
    add("mine", DUEL)
    user.click("Look again")
    user.wait_until(lambda: "Quick duel" in user.words())
    user.click("Quick duel")
    assert user.scene == "Setup" and "Quick duel" in user.words()


def test_a_pack_is_read_again_as_the_game_starts(user, add):
    add("mine", DUEL)
    look(user)
    user.click("Quick duel")
    add("mine", DUEL | {"deals.yaml": edited("deals.yaml", "rounds: 3", "rounds: 5")})
    user.click("Start game")
    assert user.table.match.content.deals.rounds == 5


def test_only_a_pack_with_a_tutorial_of_its_own_offers_one(user, add):
    add("duel", DUEL)
    add("school", {"tutorial.yaml": shipped("tutorial.yaml")})
    look(user)
    user.click("Quick duel")
    assert not user.focus.find("Tutorial")
    user.click("pack")
    user.wait_until(lambda: user.focus.find(("pack", "own/school")))
    user.click(("pack", "own/school"), "Tutorial", "Start the tutorial")
    assert user.table.match.start.pack.name == "Trial"


def test_another_titles_pack_is_left_out_but_nothing_unreadable_is_lost_from_sight(user, add, home):
    add("apophis", {}, "apophis")
    add("chess", {}, "chess")
    (home / "packs" / "empty").mkdir()
    (home / "packs" / "gift.zip").touch()
    look(user)
    words = user.words()
    assert not user.focus.find(("pack", "own/apophis"))
    assert "Unknown title 'chess'" in words and "has no pack.yaml" in words and "Extract this file" in words


@pytest.mark.parametrize("mishap", ["broken", "deleted"])
def test_a_game_outlives_its_pack_and_setup_falls_back_on_the_standard_game(open_app, add, mishap):
    folder = add("duel", DUEL)
    user = open_app()
    look(user)
    user.click("Quick duel", "Start game")
    if mishap == "broken":
        add("duel", DUEL | MISSPELT)
    else:
        shutil.rmtree(folder)

    user = open_app()
    user.click("New game")
    assert "Standard game" in user.words()
    assert ("line 2, ruonds" in user.words()) == (mishap == "broken")
    user.click("Back", "Continue")
    assert user.table.match.content.deals.rounds == 1


def test_each_pack_made_in_the_app_has_a_folder_of_its_own_and_is_turned_to(user, home, monkeypatch):
    monkeypatch.setattr(file_manager, "show", (shown := []).append)
    look(user)
    for number in range(1, 6):
        user.click("Make a pack")
        user.wait_until(lambda number=number: user.focus.key == ("pack", f"own/My Apocalypse {number}"))
    user.click("Open the folder")
    assert shown == [home / "packs"]
    user.click(("pack", "own/My Apocalypse 5"), "Start game")
    assert user.table.match.start.pack.name == "My Apocalypse 5"


@pytest.mark.parametrize("folder", files.listed(files.PACKS, "*"), ids=lambda folder: folder.name)
def test_a_shipped_pack_is_on_offer_and_plays_to_the_end(user, folder):
    title_id = read_pack(folder).title
    look(user, title_id)
    user.click(("pack", f"shipped/{folder.name}"), "Start game")
    assert user.table.match.start.pack.folder == str(folder)
    for count in find_title(title_id).counts(user.table.match.start.pack):
        assert play_out(game.new_match(title_id, count, seed=1, pack=folder), "easy").result
