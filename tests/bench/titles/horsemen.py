"""Four Horsemen's first game, how often an hour stops for a person, and the bots' CPU time.

The other scenarios and the levels are measured by tests/bench/balance.
"""

import math
import random
import statistics
import time
from collections import Counter

import game
from game.ai.bot import Thought
from game.titles.horsemen.bots import MINDS
from tests.bench.strength import FIRST_SEED, Pairing

TITLE = "horsemen"
HERO_COUNTS = (1, 2, 3, 4)
INTRO = (("scenario", "intro"),)
PROMPT_GAMES = {"intro": 20, "beelzebub": 10}
PANELS = ("events", "plan", "hunt")  # Several moves in a row on one of these are one prompt, as on one sheet.
TRIVIAL_SECONDS = 0.05

PAIRINGS = (
    *(Pairing(("normal",) * heroes, 100, least=0.85, options=INTRO) for heroes in HERO_COUNTS),
    *(Pairing(("random",) * heroes, 100, most=0.15, options=INTRO) for heroes in HERO_COUNTS),
)


def more(played):
    print("\n| One person, three bots | Hours | Median stops | 95th percentile | Most | Target | |")
    print("|---|---|---|---|---|---|---|")
    for scenario, games in PROMPT_GAMES.items():
        stops = sorted(
            count for game_ in range(games) for count in stops_by_hour(scenario, FIRST_SEED + game_)
        )
        median, high = statistics.median(stops), stops[int(0.95 * len(stops))]
        verdict = "met" if median <= 8 and high <= 14 else "missed"
        print(f"| {scenario} | {len(stops)} | {median:g} | {high} | {stops[-1]} | 8 and 14 | {verdict} |")
    print("\n| Two heroes | Decisions | Median CPU time | Longest |\n|---|---|---|---|")
    for work, times in thinking_times().items():
        print(f"| {work} | {len(times)} | {statistics.median(times):.3f} s | {max(times):.3f} s |")


def stops_by_hour(scenario, seed):
    return Counter(hour for hour, _ in stops(scenario, seed)).values()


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
