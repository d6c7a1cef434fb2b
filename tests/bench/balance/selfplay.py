"""Playing the games of a batch, and what is noted of each."""

import multiprocessing
import time
from collections import Counter
from functools import cache

import msgspec
from msgspec.structs import replace

import game
from game.engine.players import seat_players
from game.engine.record import Start
from game.titles import find_title
from game.titles.horsemen import TITLE, events
from game.titles.horsemen.play import circles, reliquary
from tests.bench.balance.ablations import ABLATIONS, UNCHANGED

CLOSE_CIRCLE = 8
CLOSE_STOP = 5


class Trial(msgspec.Struct, frozen=True, omit_defaults=True):
    scenario: str
    seed: int
    heroes: tuple[str, ...]  # Each is an id, or "random".
    level: str = "normal"
    effort: float = 1.0
    change: str = ""  # A variant or an ablation.
    pack: str | None = None


class Game(msgspec.Struct):
    trial: Trial
    heroes: list[str]
    ritual: str | None
    ending: str = ""
    hour: int = 0
    close: bool = False
    seconds: float = 0
    offered: list[str] = []  # A relic, once for each Hunt in which a copy was on display.
    bought: list[str] = []
    placed: list[tuple[str, str]] = []  # A relic and a slot.
    revealed: list[str] = []
    prevented: list[str] = []
    powers: list[tuple[str, int]] = []  # A hero and a power, once for each use.

    @property
    def won(self):
        return self.ending == "victory"


@cache
def content_of(pack, change=""):
    if change in ABLATIONS:
        return ABLATIONS[change].content(content_of(pack))
    return game.new_match(TITLE.id, seed=0, pack=pack).content


def play_all(trials, jobs):
    """The games are the same for any number of jobs."""
    if jobs == 1:
        yield from map(play, trials)
        return
    with multiprocessing.get_context("spawn").Pool(jobs) as pool:
        yield from pool.imap(play, trials)


def play(trial, watch=None):
    """`watch` is called with the state before each move, the move and its events."""
    content, rules = content_of(trial.pack, trial.change), find_title(TITLE.id).rules
    started, opening = time.process_time(), []
    state = rules.set_up(content, _start(trial, content), opening)
    bot = game.new_bot(TITLE.id, trial.level, trial.seed, trial.effort)
    noted = Game(trial, [hero.id for hero in state.heroes], state.ritual)
    offers = {}
    while legal := rules.legal_moves(state):
        question = state.steps[-1]
        if question.topic == "hunt":
            hunt = (state.hour, question.seat if state.variants.random_relics else None)
            offers[hunt] = offers.get(hunt, Counter()) | Counter(reliquary.on_display(state))
        moves = ABLATIONS.get(trial.change, UNCHANGED).moves(state, legal)
        move = moves[0]
        if len(moves) > 1:
            move = bot.choose(replace(rules.view(state, question.seat), moves=tuple(moves)))
        before = watch and state.clone()
        happened = rules.apply(state, move).events
        _note(noted, state, happened)
        if watch:
            watch(before, move, happened)
    noted.offered = list(sum(offers.values(), Counter()).elements())
    noted.ending, noted.hour, noted.seconds = state.ending, state.hour, time.process_time() - started
    return noted


def _start(trial, content):
    options = {"scenario": trial.scenario, "heroes": list(trial.heroes)}
    if trial.change and trial.change not in ABLATIONS:
        options[trial.change] = True
    seats = len(trial.heroes)
    options = TITLE.settle_options(options, seats, content)
    return Start.new(trial.seed, options, seat_players([trial.level] * seats, seats))


def _note(noted, state, happened):
    for event in happened:
        match event:
            case events.RelicAcquired() if state.phase != "setup":
                noted.bought.append(event.card)
            case events.RelicPlaced():
                noted.placed.append((event.card, event.slot))
            case events.EventRevealed():
                noted.revealed.append(event.card)
            case events.EventPrevented():
                noted.prevented.append(event.card)
            case events.PowerUsed():
                noted.powers.append((event.hero, event.power))
            case events.HeroFell():
                noted.close = True
            case events.HorsemanMoved():
                noted.close |= event.stop >= CLOSE_STOP
            case events.DemonsChanged() | events.DemonsMoved():
                noted.close |= circles.height(state, event.zone) >= CLOSE_CIRCLE
