"""Four Horsemen's first game, how often an hour stops for a person, and the bots' CPU time.

The other scenarios and the levels are measured by tests/bench/balance.
"""

import math
import random
import statistics
import time
import zlib
from collections import Counter
from functools import cache

import game
from game.ai.bot import Thought
from game.titles.horsemen.bots import MINDS
from tests.bench.strength import FIRST_SEED, Pairing

TITLE = "horsemen"
HERO_COUNTS = (1, 2, 3, 4)
INTRO = (("scenario", "intro"),)
PROMPT_GAMES = {"intro": 20, "beelzebub": 20}
POOLED_GAMES = 6  # Of every scenario.
MOST_STOPS = (8, 14)  # In the median hour, and at the 95th percentile.
PANELS = ("events", "plan", "hunt")  # Several moves in a row on one of these are one prompt, as on one sheet.
TRIVIAL_SECONDS = 0.05

PAIRINGS = (
    *(Pairing(("normal",) * heroes, 100, least=0.85, options=INTRO) for heroes in HERO_COUNTS),
    *(Pairing(("random",) * heroes, 100, most=0.15, options=INTRO) for heroes in HERO_COUNTS),
)


def more(played):
    print_stops()
    print("\n| Two heroes | Decisions | Median CPU time | Longest |\n|---|---|---|---|")
    for work, times in thinking_times().items():
        print(f"| {work} | {len(times)} | {statistics.median(times):.3f} s | {max(times):.3f} s |")


def print_stops():
    scenarios = [scenario.id for scenario in game.new_match(TITLE).content.scenarios]
    each = {scenario: stops_by_hour(scenario, POOLED_GAMES) for scenario in scenarios}
    worst = max(scenarios, key=lambda scenario: spread(each[scenario])[::-1])
    rows = {scenario: stops_by_hour(scenario, games) for scenario, games in PROMPT_GAMES.items()}
    rows["Every scenario, pooled"] = [count for counts in each.values() for count in counts]
    rows[f"The worst of them, {worst}"] = each[worst]
    print("\n| One person, three bots | Hours | Median stops | 95th percentile | Most | Target | |")
    print("|---|---|---|---|---|---|---|")
    for name, counts in rows.items():
        (median, high), (most_median, most_high) = spread(counts), MOST_STOPS
        verdict = "met" if median <= most_median and high <= most_high else "missed"
        figures = f"{len(counts)} | {median:g} | {high} | {max(counts)}"
        print(f"| {name} | {figures} | {most_median} and {most_high} | {verdict} |")


def spread(counts):
    """The median and the 95th percentile."""
    return statistics.median(counts), sorted(counts)[int(0.95 * len(counts))]


def stops_by_hour(scenario, games):
    return [count for number in range(games) for count in stops_in_a_game(scenario, number)]


@cache
def stops_in_a_game(scenario, number):
    """Each scenario has its own seeds, or all would be played by the same few teams."""
    seed = FIRST_SEED + zlib.crc32(scenario.encode()) + number
    return tuple(Counter(hour for hour, _ in stops(scenario, seed)).values())


def stops(scenario, seed):
    """The hour and the topic of each question put to seat 0, whose person plays as the normal bot does."""
    match = game.new_match(TITLE, seed=seed, options={"scenario": scenario}, seats=["human", *["normal"] * 3])
    bot, last = game.new_bot(TITLE, "normal", seed), None
    while (seat := match.to_act) is not None:
        view = match.view(seat)
        if seat == 0:
            asked = (view.hour, view.topic)
            same_sheet = view.topic == "sheet" and view.question.fixed
            if not same_sheet and (asked != last or view.topic not in PANELS):
                yield asked
            last = asked
        match.play(bot.choose(view))


def thinking_times():
    """CPU seconds for each search of one hard bot beside a normal one, and for each judgement."""
    match = game.new_match(TITLE, 2, FIRST_SEED, {"scenario": "beelzebub"})
    hard, normal = (game.new_bot(TITLE, level, FIRST_SEED) for level in ("hard", "normal"))
    searches, judgements = [], []
    while (seat := match.to_act) is not None:
        view = match.view(seat)
        started = time.process_time()
        move = (normal if seat else hard).choose(view)
        chosen = time.process_time()
        MINDS.judge.worths(view, view.moves, Thought(random.Random(0), 1, (), math.inf))
        judgements.append(time.process_time() - chosen)
        if seat == 0 and chosen - started > TRIVIAL_SECONDS:
            searches.append(chosen - started)
        match.play(move)
    return {"Hard's searches at effort 1": searches, "Judging every legal move": judgements}
