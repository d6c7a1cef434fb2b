"""Four Horsemen's bots as teams, how often an hour stops for a person, and hard's CPU time."""

import statistics
import time
from collections import Counter

import game
from tests.bench.strength import FIRST_SEED, Pairing

TITLE = "horsemen"
HERO_COUNTS = (1, 2, 3, 4)
INTRO = (("scenario", "intro"),)
BEELZEBUB = (("scenario", "beelzebub"),)
PROMPT_GAMES = {"intro": 20, "beelzebub": 10}
PANELS = ("events", "plan", "hunt")  # Several moves in a row on one of these are one prompt.
REAL_DECISIONS = ("plan", "events", "hunt")
TRIVIAL_SECONDS = 0.05

PAIRINGS = (
    *(Pairing(("normal",) * heroes, 100, least=0.85, options=INTRO) for heroes in HERO_COUNTS),
    *(Pairing(("random",) * heroes, 100, most=0.15, options=INTRO) for heroes in HERO_COUNTS),
    Pairing(("easy",) * 2, 100, options=BEELZEBUB),
    Pairing(("normal",) * 2, 100, least=0.60, most=0.80, options=BEELZEBUB),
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
    times = list(thinking_times())
    print("\n| Hard at effort 1 | Searches | Median CPU time | Longest |\n|---|---|---|---|")
    print(f"| 2 heroes | {len(times)} | {statistics.median(times):.2f} s | {max(times):.2f} s |")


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
            if asked != last or view.topic not in PANELS:
                yield asked
            last = asked
        match.play(bot.choose(view))


def thinking_times():
    """CPU seconds for each decision that one hard bot searches, beside a normal one."""
    match = game.new_match(TITLE, 2, FIRST_SEED)
    hard, normal = (game.new_bot(TITLE, level, FIRST_SEED) for level in ("hard", "normal"))
    while (seat := match.to_act) is not None:
        view = match.view(seat)
        started = time.process_time()
        move = (normal if seat else hard).choose(view)
        spent = time.process_time() - started
        if seat == 0 and view.topic in REAL_DECISIONS and spent > TRIVIAL_SECONDS:
            yield spent
        match.play(move)
