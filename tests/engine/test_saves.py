import codecs
import errno
import json
import os
import shutil

import pytest

import game
from game.engine import files, saves
from game.engine.data.packs import load_manual
from game.engine.errors import DamagedSave
from game.engine.record import Pack
from game.engine.version import VERSION
from tests.helpers import plain_save, play, play_out, snapshot
from tests.packs import edited, write_pack


@pytest.fixture
def match():
    """With a move that can be undone."""
    match = game.new_match("apocalypse", seed=1, seats=["human", "hard", "easy"])
    play(match, "play chaos")
    return match


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def changed(match, **fields):
    return json.dumps(plain_save(match) | fields).encode()


def test_a_save_holds_what_the_design_promises(match):
    save = plain_save(match)
    assert (save["format"], save["version"], save["title"]) == (1, VERSION, "apocalypse")
    assert [seat["kind"] for seat in save["seats"]] == ["human", "hard", "easy"]
    assert (save["start"]["seed"], save["start"]["options"]) == (1, {"first_player": "random"})
    assert save["record"] == ["play chaos"]
    assert save["state"]["steps"][-1] == {"step": "flip", "seat": match.to_act}
    assert save["log"][-1] == {"event": "card_played", "seat": match.to_act, "card": "chaos"}
    assert save["content"]["cards"]["leftover_penalty"] == 20


def test_saving_makes_its_folder_and_leaves_one_file(match, tmp_path):
    path = tmp_path / "new" / "folder" / "game.json"
    match.save(str(path))
    match.save(path)
    assert list(path.parent.iterdir()) == [path]
    assert snapshot(game.load_match(str(path))) == snapshot(match)


def test_a_summary_lists_a_save(match, path):
    match.save(path)
    summary = saves.read_summary(path)
    assert (summary.title, summary.seats, summary.finished) == ("apocalypse", match.players, False)


def test_a_loaded_game_can_still_undo(match, path):
    match.save(path)
    loaded = game.load_match(path)
    loaded.undo()
    match.undo()
    assert loaded.to_bytes() == match.to_bytes()


def test_loading_uses_the_snapshot_so_a_record_that_no_longer_replays_costs_only_undo(match, path):
    path.write_bytes(changed(match, record=["play a card of older rules"]))
    loaded = game.load_match(path)
    assert (loaded.view(0), loaded.can_undo) == (match.view(0), False)


def test_a_save_that_an_editor_has_indented_and_given_a_byte_order_mark_loads(match, path):
    path.write_bytes(codecs.BOM_UTF8 + json.dumps(plain_save(match), indent=2).encode())
    assert snapshot(game.load_match(path)) == snapshot(match)


@pytest.mark.parametrize("seed", [-1, 1 << 64, (1 << 256) - 1])
def test_any_seed_that_starts_a_game_survives_a_save(seed, path):
    game.new_match("apocalypse", seed=seed).save(path)
    assert game.load_match(path).start.seed == seed


BAD_FILES = {
    "empty": (lambda match: b"", "damaged: it is cut short", True),
    "cut short": (lambda match: match.to_bytes()[:-9], "damaged: it is cut short", True),
    "zeroed": (lambda match: bytes(500), "not an End Times save, or is damaged", True),
    "a picture": (lambda match: b"\x89PNG\r\n", "not an End Times save, or is damaged", True),
    "no format": (lambda match: changed(match, format="1"), "damaged: it has no format number", True),
    "no state": (lambda match: changed(match, state={}), "damaged: .*missing", True),
    "no seats": (lambda match: changed(match, seats=[]), "damaged: .*cannot be played by 0", True),
    "unknown event": (lambda match: changed(match, log=[{"event": "eclipse"}]), "damaged: .*eclipse", True),
    "unknown seat": (
        lambda match: changed(match, log=[{"event": "skipped", "seat": 9}]),
        "names a seat",
        True,
    ),
    "too deep": (lambda match: b'{"a":' + b"[" * 100_000, "nested more than 64 levels", True),
    "too large": (lambda match: match.to_bytes() + b" " * 16 * files.MEGABYTE, "limit of 16 MB", False),
    "foreign": (lambda match: b'{"format": 1, "name": "other"}', r"not an End Times save\.", False),
    "a list": (lambda match: b"[1, 2]", r"not an End Times save\.", False),
    "newer": (lambda match: changed(match, format=2, state="anything"), "saved by a newer End Times", False),
    "unknown title": (
        lambda match: changed(match, title="chess"),
        "'chess', which this End Times lacks",
        False,
    ),
}


@pytest.mark.parametrize(("make", "message", "damaged"), BAD_FILES.values(), ids=BAD_FILES)
def test_a_bad_file_gets_its_own_message_and_is_left_untouched(match, path, make, message, damaged):
    data = make(match)
    path.write_bytes(data)
    with pytest.raises(game.SaveError, match=f"^game.json .*{message}") as refusal:
        game.load_match(path)
    assert isinstance(refusal.value, DamagedSave) == damaged
    assert path.read_bytes() == data
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("data", "too_deep"),
    [
        (b"[" * 64 + b"]" * 64, False),
        (b"[" * 65 + b"]" * 65, True),
        (b'["\\"' + b"[" * 99 + b'"]', False),
        (b'["\\\\",' + b"[" * 99, True),
    ],
    ids=["64 levels", "65 levels", "after an escaped quote", "after an escaped backslash"],
)
def test_depth_counts_only_brackets_outside_strings(data, too_deep):
    assert saves.json_too_deep(data) == too_deep


@pytest.mark.parametrize(
    "name", ["missing.json", "", "a\0b", "x" * 300], ids=["missing", "folder", "NUL", "long"]
)
def test_a_path_that_is_no_file_cannot_be_read(tmp_path, name):
    with pytest.raises(game.SaveError, match="could not be read"):
        game.load_match(tmp_path / name)


@pytest.mark.parametrize(
    "name", [".", "folder", "file/game.json", "a\0b"], ids=["here", "folder", "in a file", "NUL"]
)
def test_a_path_that_is_no_file_cannot_be_written(match, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "folder").mkdir()
    (tmp_path / "file").touch()
    with pytest.raises(game.SaveError, match="could not be written"):
        match.save(name)
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["file", "folder"]


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS], ids=["full", "read-only"])
def test_a_disk_that_refuses_keeps_the_old_save_and_play_goes_on(match, path, monkeypatch, code):
    def refuse(descriptor):
        raise OSError(code, os.strerror(code))

    match.save(path)
    old = path.read_bytes()
    play(match, "flip R")
    monkeypatch.setattr(os, "fsync", refuse)
    with pytest.raises(game.SaveError, match=f"could not be written: {os.strerror(code).lower()}"):
        match.save(path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (old, [path])
    assert play_out(match).result


@pytest.mark.parametrize(
    "spoil",
    [
        lambda pack: write_pack(pack, {"deals.yaml": edited("deals.yaml", "rounds: 3", "rounds: 5")}),
        lambda pack: write_pack(pack, {"deals.yaml": "{{{"}),
        shutil.rmtree,
    ],
    ids=["edited", "broken", "removed"],
)
def test_a_save_outlives_its_pack(tmp_path, path, spoil):
    pack = write_pack(tmp_path / "pack", {"deals.yaml": edited("deals.yaml", "rounds: 3", "rounds: 2")})
    match = game.new_match("apocalypse", seed=1, pack=pack)
    match.save(path)
    spoil(pack)
    loaded = play_out(game.load_match(path))
    assert loaded.view(None).round == 2
    assert loaded.result == play_out(match).result
    assert load_manual(loaded.title, loaded.start.pack) == load_manual(loaded.title, None)


def test_a_save_whose_pack_folder_cannot_even_be_looked_up_has_the_shipped_rules_pages(match):
    elsewhere = Pack("Trial", "apocalypse", "x" * 300)
    assert load_manual(match.title, elsewhere) == load_manual(match.title, None)
