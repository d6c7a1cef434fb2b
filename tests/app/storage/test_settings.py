"""Settings survive damage, a newer release and a second copy of the app."""

import contextlib
import json
import shutil

import pytest

from game.app.storage.home import Home
from game.app.storage.settings import SettingsFile
from tests.helpers import ROOT

KEPT_SETTINGS = ROOT / "tests" / "settings"


@pytest.mark.parametrize("data", [b"", b"[1]", b'{"format": 1, "volume": 99}', b"\xff\xfe", b"[" * 5000])
def test_damaged_settings_are_set_aside(open_app, home, data):
    home.mkdir()
    (home / "settings.json").write_bytes(data)
    user = open_app()
    assert "settings were damaged" in user.words()
    assert (home / "settings.damaged-1.json").read_bytes() == data


def test_settings_edited_by_hand_may_have_a_byte_order_mark_and_a_slip_is_named(open_app, home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1,\r\n"speed": "fast"}', encoding="utf-8-sig")
    assert open_app().app.settings.values.speed == "fast"
    (home / "settings.json").write_text('{"format": 1, "speed": "quick"}')
    assert "'quick'" in open_app().words()


def test_newer_settings_are_never_written_over(open_app, home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 2}')
    user = open_app()
    user.click("Settings", "Fast")
    user.app.home.flush()
    assert json.loads((home / "settings.json").read_text()) == {"format": 2}


def test_nor_are_those_that_a_newer_copy_saves_while_this_one_is_open(user, home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 2}')
    user.click("Settings", "Fast")
    user.app.home.flush()
    assert json.loads((home / "settings.json").read_text()) == {"format": 2}


def test_two_copies_keep_each_others_changes_of_settings_and_the_later_of_two_that_clash(home):
    with contextlib.closing(Home(home)) as folder:
        first, second = (SettingsFile(folder, pytest.fail) for _ in range(2))
        first.values.speed, first.values.volume = "fast", 3
        first.values.chapters_finished["darien"] = ["ships"]
        first.values.tables["apophis"] = {"haste": True}
        first.save()
        second.values.volume = 5
        second.values.chapters_finished["darien"] = ["prayer"]
        second.values.tables["apophis"] = {"talk": False}
        second.save()
        first.values.reduced_motion = True
        first.save()
        folder.flush()
        kept = SettingsFile(folder, pytest.fail).values
    assert (kept.speed, kept.volume, kept.reduced_motion) == ("fast", 5, True)
    assert kept.chapters_finished == {"darien": ["ships", "prayer"]}
    assert kept.tables == {"apophis": {"haste": True, "talk": False}}


@pytest.mark.parametrize("kept", sorted(KEPT_SETTINGS.glob("*.json")), ids=lambda path: path.name)
def test_settings_of_every_format_open_whole(open_app, home, kept):
    home.mkdir()
    shutil.copy(kept, home / "settings.json")
    user = open_app()
    assert (user.app.speed, user.app.speaker.volume) == (1.7, 0.3)
    user.click("New game", "Start game")
    assert [(player.name, player.kind) for player in user.table.players] == [
        ("Zoë", "human"),
        ("Merlin", "hard"),
    ]
    assert user.table.match.start.options == {"first_player": 1}
