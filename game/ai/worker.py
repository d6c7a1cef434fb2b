"""Bots think in one spawned process, so that the window never waits for them."""

import contextlib
import logging
import multiprocessing
import signal
import threading
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from game.ai.bot import DEADLINE_SECONDS, Bot
from game.ai.review import Finding, Progress, costliest, improve
from game.engine.moves import Move
from game.engine.players import Seat
from game.engine.replay import Replay
from game.engine.rules import View
from game.engine.title import Title

T = TypeVar("T")

PATIENCE_SECONDS = DEADLINE_SECONDS + 7  # Past a bot's own deadline, with time for the process to start.

logger = logging.getLogger(__name__)


class BotFailure(Exception):
    """The worker gave no answer, or a move that is not legal."""


class Request(NamedTuple):
    """What crosses the pipe. A bot does not, so the process makes its own."""

    job: Callable[[Bot, View, Any], Any]
    title_id: str
    level: str
    seed: int
    effort: float
    view: View  # Without its content, once the process has that.
    detail: Any


class Raised(NamedTuple):
    traceback: str


class BotWorker:
    """A thread talks to the process, so that even starting it costs no frame.

    To drop a stale answer, drop its future.
    """

    def __init__(self, find_title: Callable[[str], Title], patience: float = PATIENCE_SECONDS) -> None:
        self._find_title = find_title
        self._patience = patience
        self._courier = ThreadPoolExecutor(1, "bots")
        self._lock = threading.Lock()
        self._closed = False
        self._process: BaseProcess | None = None
        self._pipe: Any = None
        self._content_sent: Any = None  # The process keeps it, with all that it has worked out from it.

    def warm_up(self) -> None:
        self._courier.submit(self._start)

    def ask(self, bot: Bot, view: View, advice: tuple[Any, ...] = ()) -> Future[Move]:
        """The future always yields a legal move: if the bot hangs or raises, another stands in."""
        return self._courier.submit(self._answer, bot, view, advice)

    def hint(self, bot: Bot, view: View, advice: tuple[Any, ...] = ()) -> Future[tuple[Move, str]]:
        """A move and its reason. Nothing stands in for these: the future raises BotFailure."""
        return self._courier.submit(self._consult, _choose_and_explain, bot, view, advice)

    def review(self, replay: Replay, seat: Seat, progress: Progress) -> Future[list[Finding]]:
        """The process is sent one view at a time, so it cannot know what the seat did not."""
        return self._courier.submit(costliest, replay, seat, progress, partial(self._consult, improve))

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._process:
                self._process.kill()
        self._courier.shutdown(cancel_futures=True)
        self._stop()

    def _answer(self, bot: Bot, view: View, advice: tuple[Any, ...]) -> Move:
        try:
            return self._consult(_choose, bot, view, advice)
        except BotFailure:
            return Bot(bot.title, "random", bot.seed).choose(view)

    def _consult(self, job: Callable[[Bot, View, Any], T], bot: Bot, view: View, detail: Any) -> T:
        """Run a job in the process. After a failure, the next job gets a new one."""
        try:
            answer: T = self._exchange(job, bot, view, detail)
        except (BotFailure, EOFError, OSError) as failure:
            if not self._closed:
                logger.error("The %s bot failed at decision %d: %r", bot.level, view.decision, failure)
            self._stop()
            raise BotFailure from failure
        return answer

    def _exchange(self, job: Callable[[Bot, View, Any], Any], bot: Bot, view: View, detail: Any) -> Any:
        if self._content_sent not in (None, view.content):
            self._stop()  # All that the process has worked out is for another game, and only takes up memory.
        self._start()
        question = replace(view, content=None) if view.content is self._content_sent else view
        patience = self._patience * max(1, bot.effort)  # A bot's own deadline grows in the same way.
        with self._killed_after(patience):
            self._pipe.send(Request(job, bot.title.id, bot.level, bot.seed, bot.effort, question, detail))
            self._content_sent = view.content
            answer = self._pipe.recv()
        if isinstance(answer, Raised):
            raise BotFailure(answer.traceback)
        return answer

    @contextlib.contextmanager
    def _killed_after(self, seconds: float) -> Iterator[None]:
        """Even sending waits for a frozen process. Killing it breaks the pipe, which ends any wait."""
        process, late = self._process, threading.Event()

        def give_up() -> None:
            late.set()
            if process:
                process.kill()

        watchdog = threading.Timer(seconds, give_up)
        watchdog.start()
        try:
            yield
        finally:
            watchdog.cancel()
            if late.is_set():
                raise BotFailure(f"no answer in {seconds} seconds")

    def _start(self) -> None:
        with self._lock:
            if self._closed:
                raise BotFailure("the worker is closed")
            if self._process and self._process.is_alive():
                return
            context = multiprocessing.get_context("spawn")
            self._pipe, far_end = context.Pipe()
            process = context.Process(target=_serve, args=(far_end, self._find_title), daemon=True)
            with far_end:
                process.start()
            self._process, self._content_sent = process, None

    def _stop(self) -> None:
        with self._lock:
            if self._process:
                self._process.kill()
                self._process.join()
                self._pipe.close()
                self._process = None


def _choose(bot: Bot, view: View, advice: tuple[Any, ...]) -> Move:
    move = bot.choose(view, advice)
    if move not in view.moves:
        raise BotFailure(f"'{move}' is not legal")
    return move


def _choose_and_explain(bot: Bot, view: View, advice: tuple[Any, ...]) -> tuple[Move, str]:
    move = _choose(bot, view, advice)
    return move, bot.explain(view, move)


def _serve(pipe: Any, find_title: Callable[[str], Title]) -> None:
    """The worker's whole life. The pipe closes however the app ends, and then so does this."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    content = None
    with contextlib.suppress(EOFError, OSError):
        while True:
            request: Request = pipe.recv()
            if request.view.content is not None:
                content = request.view.content
            try:
                bot = Bot(find_title(request.title_id), request.level, request.seed, request.effort)
                answer = request.job(bot, replace(request.view, content=content), request.detail)
            except Exception:
                answer = Raised(traceback.format_exc())
            pipe.send(answer)
