"""What the tests of the engine, the bots' machinery and the titles share."""

import json
import multiprocessing
import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import game
from game.ai.bot import Bot
from game.ai.driver import take_turn
from game.cli import main
from game.engine import files
from game.engine.match import Match
from game.engine.record import Reseated, Ticked
from game.titles import TITLES, find_title

ROOT = Path(__file__).resolve().parent.parent
MOST_DECISIONS = 100_000  # A game that gets this far is going round in circles.
TINY_EFFORT = 0.002
SUBPROCESS_SECONDS = 120


def quick_and_soak(name, quick, soak):
    """Run a test with a small count, and under `-m soak` with a large one."""
    return pytest.mark.parametrize(name, [quick, pytest.param(soak, marks=pytest.mark.soak)])


def support_for(title_id):
    """The title's own part of the shared suites: tests/titles/ID/support.py."""
    return import_module(f"tests.titles.{title_id}.support")


def player_for(title_id):
    """The title's own part of the shared table tests: tests/titles/ID/player.py."""
    return import_module(f"tests.titles.{title_id}.player")


def against_easy_bots(title):
    return ["human"] + ["easy"] * (title.usual_players - 1)


def play(match, *moves):
    """Make the moves, and return their public events as plain data."""
    return game.to_plain([event for move in moves for event in match.play(move)])


def moves_of(match):
    """The record without its ticks and changes of seat."""
    return [entry for entry in match.record if isinstance(entry, str)]


def legal(match):
    return [str(move) for move in match.legal_moves()]


def seen(match, seat=None):
    return game.to_plain(match.view(seat))


def viewers(match):
    return [None, *range(len(match.players))]


def true_state(match):
    return match._state


def snapshot(match):
    """All that the public API tells of a match."""
    views = [match.view(seat) for seat in viewers(match)]
    logs = [match.log(seat) for seat in viewers(match)]
    return views, logs, match.to_act, match.legal_moves(), match.can_undo, match.result


def decisions(match, level="random", seed=0, every=1):
    """Let bots play to the end, pausing before every so many decisions to yield the seat that is to act."""
    bot = Bot(match.title, level, seed, TINY_EFFORT)
    for count in range(MOST_DECISIONS):
        if match.result is not None:
            return
        if count % every == 0:
            yield match.to_act
        take_turn(match, bot)
    raise AssertionError("the game does not end")


def play_out(match, level="random", seed=0):
    for _ in decisions(match, level, seed):
        pass
    return match


def repeat_entry(match, entry):
    if isinstance(entry, Ticked):
        match.advance_clock(entry.ms)
    elif isinstance(entry, Reseated):
        match.set_seat(entry.seat, entry.kind)
    else:
        match.play(entry)


def replayed(match, start=None):
    """A new match that follows this one's record, from the same start unless another is given."""
    again = Match.begin(match.title, match.content, start or match.start)
    for entry in match.record:
        repeat_entry(again, entry)
    return again


def reloaded(match, folder, find_title=find_title):
    """Through a save file, without waiting for the disk as `Match.save` does."""
    path = folder / "reloaded.json"
    path.write_bytes(match.to_bytes())
    return Match.load(path, find_title)


def kept_save(title_id, name):
    return game.load_match(ROOT / "tests" / "saves" / "format-1" / f"{title_id}-{name}.json")


def plain_save(match):
    return json.loads(match.to_bytes())


def shipped(name, title_id="apocalypse"):
    return (files.DATA / title_id / name).read_text(encoding="utf-8")


def edited(name, old, new):
    """A shipped file of Apocalypse with one change."""
    text = shipped(name)
    assert old in text
    return text.replace(old, new, 1)


def write_pack(folder, contents, title_id="apocalypse"):
    """A pack with these files, each given as text or bytes."""
    folder.mkdir(exist_ok=True)
    for name, data in ({"pack.yaml": f"name: Trial\ntitle: {title_id}\n"} | contents).items():
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder


def refusal_of(arguments, capsys):
    """The one line that a mistake on the command line gets."""
    status = main(arguments)
    out, err = capsys.readouterr()
    assert (status, out, err.count("\n")) == (2, "", 1)
    return err


def quick_processes():
    """Each is forked from one that has the game imported, where the system can."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    parts = [f"{title.package}.{part}" for title in TITLES.values() for part in ("rules", "bots")]
    context.set_forkserver_preload(["pytest", "game.ai.worker", "tests.app.autosaver", *parts])
    return context


def run_python(*arguments, **environment):
    return subprocess.run(
        [sys.executable, *arguments],
        cwd=ROOT,
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=SUBPROCESS_SECONDS,
        check=False,
    )


def python_output(code, **environment):
    """What some code prints in a fresh interpreter."""
    finished = run_python("-c", code, **environment)
    assert finished.returncode == 0, finished.stderr
    return finished.stdout
