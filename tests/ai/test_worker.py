import multiprocessing
import os
import signal
import time

import pytest

import game
from game.ai.bot import Bot
from game.ai.worker import BotWorker
from game.titles import find_title
from tests.helpers import TINY_EFFORT, decisions
from tests.toy import FAULTY, FUSE, find_toy, new_fuse
from tests.toy.faulty.bots import CHEATS, HANGS, RAISES

WAIT_SECONDS = 60  # Only a failing test waits this long.
VIEW = new_fuse().view(0)
SOUND = Bot(FUSE, "normal", seed=1)
HANGING = Bot(FAULTY, HANGS, seed=1)


@pytest.fixture
def processes():
    """The child processes that have been started since the test began, and are still alive."""
    others = set(multiprocessing.active_children())
    return lambda: set(multiprocessing.active_children()) - others


@pytest.fixture
def hire(processes):
    workers = []

    def hire(find=find_toy, patience=WAIT_SECONDS):
        workers.append(BotWorker(find, patience))
        return workers[-1]

    yield hire
    for worker in workers:
        worker.close()
    assert not processes()


def answer(worker, bot, view=VIEW):
    return worker.ask(bot, view).result(WAIT_SECONDS)


def once_started(processes):
    deadline = time.monotonic() + WAIT_SECONDS
    while not processes():
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return processes().pop()


def test_one_process_gives_the_answers_that_the_bot_would_give_here(hire, processes, caplog):
    worker, match = hire(find_title), game.new_match("apocalypse", seed=1)
    bot = game.new_bot("apocalypse", "hard", seed=3, effort=TINY_EFFORT)
    worker.warm_up()
    process = once_started(processes)
    for seat in decisions(match, every=9):
        assert answer(worker, bot, match.view(seat)) == bot.choose(match.view(seat))
    assert (processes(), caplog.text) == ({process}, "")


def test_another_title_gets_a_new_process(hire, processes, caplog):
    worker, seen = hire(find_title), set()
    for title_id in ("apocalypse", "apophis"):
        match = game.new_match(title_id, seed=1)
        answer(worker, game.new_bot(title_id, "random"), match.view(match.to_act))
        seen |= processes()
    assert (len(seen), len(processes()), caplog.text) == (2, 1, "")


def test_an_answer_that_nobody_waits_for_is_not_given_to_the_next_question(hire):
    worker = hire()
    worker.ask(Bot(FUSE, "easy", seed=1), VIEW)
    assert answer(worker, SOUND) == VIEW.moves[-1]


@pytest.mark.parametrize(("level", "logged"), [(RAISES, "a wire came loose"), (CHEATS, "99")])
def test_a_legal_move_stands_in_for_a_bot_that_fails_and_it_is_logged(hire, caplog, level, logged):
    worker = hire()
    assert answer(worker, Bot(FAULTY, level, seed=1)) in VIEW.moves
    assert logged in caplog.text
    assert answer(worker, SOUND) == VIEW.moves[-1]
    assert len(caplog.records) == 1


@pytest.mark.parametrize(("effort", "seconds"), [(0.5, 0.25), (2, 0.5)])
def test_a_bot_that_hangs_is_stopped_after_a_wait_that_allows_for_its_effort(
    hire, processes, caplog, effort, seconds
):
    assert answer(hire(patience=0.25), Bot(FAULTY, HANGS, 1, effort)) in VIEW.moves
    assert f"no answer in {seconds} seconds" in caplog.text
    assert not processes()


def test_a_worker_killed_in_thought_still_answers_and_is_replaced(hire, processes, caplog):
    worker = hire()
    answer(worker, SOUND)
    future = worker.ask(HANGING, VIEW)
    while not future.running():
        time.sleep(0.01)
    time.sleep(0.1)  # For the question to cross the pipe.
    processes().pop().kill()
    assert future.result(WAIT_SECONDS) in VIEW.moves
    assert answer(worker, SOUND) == VIEW.moves[-1]
    assert len(caplog.records) == 1


def test_a_worker_killed_while_idle_is_replaced_at_no_cost(hire, processes, caplog):
    worker = hire()
    answer(worker, SOUND)
    process = processes().pop()
    process.kill()
    process.join()
    assert (answer(worker, SOUND), caplog.text) == (VIEW.moves[-1], "")


def test_closing_ends_a_thought_drops_the_queue_and_leaves_no_process(hire, processes, caplog):
    worker = hire()
    thinking, queued = worker.ask(HANGING, VIEW), worker.ask(HANGING, VIEW)
    once_started(processes)
    worker.close()
    assert thinking.done()
    assert queued.done()
    assert (processes(), caplog.text) == (set(), "")


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="needs a way to freeze a process")
def test_a_worker_frozen_before_a_long_question_is_stopped_too(hire, processes, caplog):
    worker = hire(patience=0.25)
    worker.warm_up()
    os.kill(once_started(processes).pid, signal.SIGSTOP)
    more_than_a_pipe_holds = ("x" * 5_000_000,)
    assert worker.ask(SOUND, VIEW, more_than_a_pipe_holds).result(5) in VIEW.moves
    assert "no answer in 0.25 seconds" in caplog.text
