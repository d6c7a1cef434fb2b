"""Playing and reading a match, for the tests of any title."""

import json
import re
from importlib import import_module
from pathlib import Path

import pytest

import game
from game.ai.bot import Bot
from game.ai.driver import take_turn
from game.engine.match import Match
from game.engine.record import Reseated, Ticked
from game.titles import find_title

ROOT = Path(__file__).resolve().parent.parent
MOST_DECISIONS = 100_000  # A game that gets this far is going round in circles.
TINY_EFFORT = 0.002
SENTENCE = re.compile(r"[A-Z0-9].*\w.*[.!]")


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


def refusal(match, move):
    """The rule that forbids a move."""
    with pytest.raises(game.IllegalMove) as refused:
        match.play(move)
    return str(refused.value)


def kinds(events):
    return [event["event"] for event in game.to_plain(events)]


def log_lines(match, names=None, seat=None):
    """The log as that seat reads it."""
    names = names or [player.name for player in match.players]
    lines = (match.title.rules.describe(event, match.content, names) for event in match.log(seat))
    return [line for line in lines if line]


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


def load_plain(save, folder):
    """Load a save that a test has changed."""
    path = folder / "changed.json"
    path.write_text(json.dumps(save))
    return game.load_match(path)
