"""Hours at the table: input that makes no sense, and one game after another."""

import contextlib
import gc
import multiprocessing
import random
from concurrent.futures import ProcessPoolExecutor

import psutil
import pytest

import game
from game.ai.driver import play_on
from game.app.scenes.play.table import TableScene
from game.app.storage import file_manager
from game.titles import TITLES
from tests.app.pads import needs_sdl
from tests.app.storm import Storm
from tests.app.user import User
from tests.helpers import play_out, support_for
from tests.marks import every_title, quick_and_soak

EVENTS_A_GAME = 500
LONGEST_ABSENCE = 40  # Events in the menus, before the storm is led back to the table.
MOST_GROWTH = 1.1


def somewhere_in_a_game(title, rng):
    """Any number of people and bots, at the start, the middle or the very end."""
    seats = ["human"] + rng.choices(["human", "easy"], k=rng.choice(title.players) - 1)
    seed, options = rng.randrange(10**6), support_for(title.id).QUICK
    match, rehearsal = (game.new_match(title.id, seed=seed, options=options, seats=seats) for _ in range(2))
    length = play_out(rehearsal).view(None).decision
    moves = round(length * rng.choice([0, rng.random(), rng.random(), 0.98]))
    play_on(match, [game.new_bot(title.id, "random")] * len(seats), moves)
    return match


def storm_a_game(storm, match, events):
    """Returns how many of the events met the table itself."""
    user, away, met = storm.user, 0, 0
    user.sit_down(match)
    for _ in range(events):
        storm.blow()
        top = user.app.stack.top
        assert getattr(top, "heading", "") != "That cannot be opened", top.words  # A refusal that got loose.
        at_the_table = isinstance(top, TableScene) and top.match.title is match.title
        met, away = met + at_the_table, 0 if at_the_table else away + 1
        if away == LONGEST_ABSENCE:
            match = match if match.result is None else somewhere_in_a_game(match.title, storm.rng)
            user.sit_down(match)
            away = 0
    return met


@needs_sdl
@every_title
@quick_and_soak("events", 300, 20_000)
def test_random_input_raises_no_error_and_leaves_saves_that_load(
    user, plug, home, title, events, monkeypatch, caplog
):
    monkeypatch.setattr(file_manager, "show", lambda folder: None)
    storm, met = Storm(user, [plug(), plug()], random.Random(events)), 0
    for done in range(0, events, EVENTS_A_GAME):
        met += storm_a_game(storm, somewhere_in_a_game(title, storm.rng), min(EVENTS_A_GAME, events - done))
    for kind in storm.kinds:
        storm.blow(kind)  # So that even a short storm has every kind.
    user.app.home.flush()
    assert met > events / 4, "the storm was mostly in the menus"
    assert caplog.text == ""
    assert [game.load_match(path) for path in (home / "saves").glob("*.json")]


def watch(user, match):
    """Bots play to the results, every move performed on the table."""
    user.sit_down(match)
    while user.scene != "Results":
        played = len(match.record)
        user.wait_until(
            lambda played=played: user.scene == "Results" or len(match.record) > played, stride=10
        )
    user.click("Back to the library")


def megabytes_after(home, marks):
    """The app and its worker, back in the library after so many games, of each title in turn."""
    titles, measured = list(TITLES.values()), []
    with contextlib.closing(User(home, (1280, 720))) as user:
        user.read_only()
        for number in range(max(marks)):
            title = titles[number % len(titles)]
            seats, options = ["normal"] + ["easy"] * (title.usual_players - 1), support_for(title.id).QUICK
            watch(user, game.new_match(title.id, seed=number, options=options, seats=seats))
            if number + 1 in marks:
                gc.collect()
                family = [psutil.Process(), *psutil.Process().children(recursive=True)]
                measured.append(sum(process.memory_info().rss for process in family) / 1e6)
    return measured


@pytest.mark.soak
def test_after_fifty_games_memory_is_within_a_tenth_of_what_it_was_after_five(home):
    """In a process of its own, so that no other test's memory counts."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
        early, late = fresh.submit(megabytes_after, home, (5, 50)).result()
    print(f"{early:.0f} MB after five games, {late:.0f} MB after fifty")
    assert late <= MOST_GROWTH * early
