"""Real faults: a kill, a disk that is full or read-only, a second copy of the app, a stricken worker."""

import multiprocessing
import os
import random
import sys
import time

import psutil
import pytest

import game
from game.ai.driver import play_on
from game.ai.worker import BotWorker
from game.app import launch
from game.app.storage import save_folder
from game.app.storage.autosave import Autosave
from game.app.storage.home import Home
from game.app.storage.save_folder import resume
from game.engine import files
from game.titles import find_title
from tests.app.games import duel
from tests.app.routines import only_save, play_a_few
from tests.app.storage import autosaver
from tests.desktop import wait_for
from tests.helpers import moves_of
from tests.marks import quick_and_soak
from tests.processes import quick_processes
from tests.sandbox import open_sandbox

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's signals and mounts")

LONGEST_LIFE = 0.05  # Seconds, in which a process makes several saves.
DISK_KILOBYTES = 256


@pytest.fixture
def short_cuts():
    """None: the disk and the worker are as a player has them."""


def moves_in(path):
    return moves_of(game.load_match(path))


def assert_whole(folder):
    """Every save loads, and so does the one before it. No draft is left."""
    paths = list((folder / "saves").iterdir())
    assert paths and not any(path.suffix == ".tmp" for path in paths)
    for path in paths:
        game.load_match(path)


# Killed.


def play_and_kill(home, path, seconds):
    """The moves that the process had made by then, as it told them."""
    context = quick_processes()
    listener, teller = context.Pipe(duplex=False)
    process = context.Process(target=autosaver.play_and_tell, args=(home, path, teller))
    with teller:
        process.start()
    made = [listener.recv()]
    time.sleep(seconds)
    process.kill()
    process.join()
    with listener, pytest.raises(EOFError):
        while True:
            made.append(listener.recv())
    return [move for moves in made for move in moves]


@quick_and_soak("kills", 5, 100)
def test_killed_while_autosaving_the_game_continues_at_most_one_decision_behind(home, kills):
    rng, titles, interrupted = random.Random(kills), list(game.catalog()), 0
    for kill in range(kills):
        folder = home / titles[kill % len(titles)]
        if not any(listing.unfinished for listing in save_folder.listed(Home(folder))):
            game.new_match(folder.name, seed=kill).save(folder / "saves" / f"game-{kill}.json")
        path = save_folder.listed(Home(folder))[0].path
        before = moves_in(path)

        made = before + play_and_kill(folder, path, rng.uniform(0, LONGEST_LIFE))

        assert path in [listing.path for listing in save_folder.listed(Home(folder)) if listing.summary]
        assert not resume(Home(folder), path).notice
        assert moves_in(path) in (made, made[:-1])
        interrupted += moves_in(path) != made
    assert interrupted >= kills // 10, "too few kills came in the middle of a save"


def test_a_draft_that_a_kill_left_behind_is_swept_up_once_it_is_old(user, home):
    (home / "saves").mkdir(parents=True)
    old, fresh = home / "saves" / ".a.json.1.tmp", home / "saves" / ".a.json.2.tmp"
    old.touch()
    fresh.touch()
    os.utime(old, (0, time.time() - 2 * files.DRAFT_SECONDS))
    user.sit_down(duel())
    user.app.home.flush()
    assert (old.exists(), fresh.exists()) == (False, True)


# The disk.


class TestOnASmallDisk:
    @pytest.fixture
    def sandbox(self, tmp_path):
        with open_sandbox() as sandbox:
            sandbox.add_disk(tmp_path, DISK_KILOBYTES)
            yield sandbox

    @pytest.fixture
    def home(self, sandbox, tmp_path):
        return sandbox.reach(tmp_path)

    def play_through(self, user, home, begin_fault, end_fault, words):
        user.sit_down(duel())
        play_a_few(user)
        path = only_save(home)
        kept = path.read_bytes()
        begin_fault()

        user.key("return")
        user.wait_until(lambda: words in user.words(), stride=0.05)
        assert len(play_a_few(user).record) > len(moves_in(path)) + 3
        user.app.settings.save()
        user.app.home.flush()
        assert path.read_bytes() == kept
        assert_whole(home)

        end_fault()
        assert play_a_few(user, 1).record == moves_in(only_save(home))
        assert not user.table.sitting.autosave.failing

    def test_a_full_disk_warns_spoils_no_save_and_is_used_again_once_it_has_room(self, user, home):
        def fill():
            with pytest.raises(OSError, match="No space left"):
                (home / "ballast").write_bytes(bytes(2 * DISK_KILOBYTES * 1024))

        self.play_through(user, home, fill, (home / "ballast").unlink, "no space left")

    def test_so_does_a_folder_that_turns_read_only(self, user, home, sandbox, tmp_path):
        protect, release = (lambda: sandbox.protect(tmp_path)), (lambda: sandbox.release(tmp_path))
        self.play_through(user, home, protect, release, "read-only file system")

    def test_with_a_folder_that_was_always_read_only_a_game_starts_from_the_library(
        self, open_app, home, sandbox, tmp_path
    ):
        (home / "settings.json").write_text("{")
        sandbox.protect(tmp_path)
        user = open_app()
        with launch.logging_to(user.app.home):
            launch.logger.error("Even this has nowhere to go.")
            user.sit_down(duel())
            assert len(play_a_few(user).record) >= 3
        assert [path.name for path in home.iterdir()] == ["settings.json"]


# Two copies.


def test_two_copies_that_play_on_from_one_save_each_keep_their_own_game(home):
    path = home / "saves" / "shared.json"
    duel().save(path)
    warnings, copies = [], []
    for seed in (1, 2):
        own = Home(home)
        copies.append((own, resume(own, path).match, Autosave(own, path, warnings.append), seed))
    for turns in (0, 3, 3, 3):
        for own, match, autosave, seed in copies:
            play_on(match, [game.new_bot("apocalypse", "random", seed)] * 2, turns)
            autosave.write(match)
            own.flush()
    first, second = (match.record for _, match, _, _ in copies)
    assert first != second
    assert sorted(moves_in(listing.path) for listing in save_folder.listed(Home(home))) == sorted(
        [first, second]
    )
    assert len(warnings) == 1 and "Both versions are kept" in warnings[0]


@quick_and_soak("races", 1, 20)
def test_two_processes_that_race_on_one_save_leave_every_file_whole_and_both_games_kept(tmp_path, races):
    for race in range(races):
        folder = tmp_path / str(race)
        path = folder / "saves" / "shared.json"
        game.new_match("apocalypse", seed=race).save(path)
        with quick_processes().Pool(2) as pool:
            records = pool.starmap(autosaver.play_to_the_end, [(folder, path, seed) for seed in (1, 2)])
        assert_whole(folder)
        kept = [moves_in(each) for each in (folder / "saves").iterdir()]
        assert all(record in kept for record in records)


# The bots' process.


@pytest.mark.parametrize("blow", ["kill", "suspend"])
def test_a_game_goes_on_when_its_worker_is_killed_or_frozen(user, home, blow):
    others = set(multiprocessing.active_children())
    user.app.worker = BotWorker(find_title, patience=2)
    user.take_seat(duel())
    (worker,) = wait_for(lambda: set(multiprocessing.active_children()) - others, "the worker")
    getattr(psutil.Process(worker.pid), blow)()
    record = play_a_few(user).record
    assert len(record) > 4 and moves_in(only_save(home)) == record
    assert not worker.is_alive()
    assert_whole(home)
