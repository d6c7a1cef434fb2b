"""Darien's bots and balance: levels, solo margins, one-sided play, seats, leaders and what gets used."""

import math
import re
import statistics
import time
from collections import Counter

from msgspec.structs import replace

import game
from game.ai.arena import wilson_interval
from game.ai.bot import adviser
from game.ai.driver import play_on
from game.titles.darien import events
from game.titles.darien.moves import Lead
from tests.bench import report
from tests.bench.strength import Pairing

TITLE = "darien"
FIRST_SEED = 2_000_000  # Results on the usual seeds have guided its tuning.
GAMES = 100
SOLOS = 200
DUELS = 200
FULL_TABLES = 1200
ALLIANCES = {2: 20, 3: 60, 4: 60}  # By player count.
ABSTINENT_GAMES = 30
TIMED_EVERY = 4
COOP = (("coop", True),)

PAIRINGS = (
    Pairing(("normal",), SOLOS, least=0.30, most=0.55),
    Pairing(("hard",), SOLOS, least=0.50, most=0.70, effort=0.5),
    Pairing(("easy",), GAMES, most=0.30),
    Pairing(("random",), 3 * GAMES, most=0.01),
    Pairing(("hard", "normal"), DUELS, least=0.60, effort=0.5),
    Pairing(("normal", "easy"), DUELS, least=0.70),
    Pairing(("easy", "random"), GAMES, least=0.95),
    Pairing(("normal",), GAMES, options=(("difficulty", "difficult"),)),
    Pairing(("normal",), GAMES, options=(("difficulty", "edge_of_the_world"),)),
)


def more(played):
    """`--games` shortens these tables in proportion."""
    part = min(1, min(map(len, played.values())) / GAMES)
    solo_margins(played)
    four_players([finished("normal", 4, seed) for seed in seeds(part * FULL_TABLES)])
    abstinence(seeds(part * ABSTINENT_GAMES))
    suppliers([finished("normal", 1, seed) for seed in seeds(part * ABSTINENT_GAMES)])
    alliances(part)
    thinking_time()


def seeds(games):
    return range(FIRST_SEED, FIRST_SEED + math.ceil(games))


def finished(level, players, seed, options=(), effort=1.0):
    match = game.new_match(TITLE, players, seed, dict(options))
    play_on(match, [game.new_bot(TITLE, level, seed, effort)] * players)
    return match


def table(*headings):
    print(f"\n| {' | '.join(headings)} |\n|{'---|' * len(headings)}", flush=True)


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def share(wins, games):
    low, high = wilson_interval(wins / games, games)
    return f"{wins / games:.0%} ({low:.0%} - {high:.0%})"


def horsemen(result):
    return int(re.search(r"\d+", result.reason)[0])


def solo_margins(played):
    table("Solo", "Score", "Horsemen", "Margin", "Its deviation", "Horsemen reach 100")
    for pairing, results in played.items():
        if len(pairing.levels) == 1:
            name = ", ".join([*pairing.levels, *(value for _, value in pairing.options)])
            margins = [result.scores[0] - horsemen(result) for result in results]
            row(
                name,
                f"{statistics.fmean(result.scores[0] for result in results):.0f}",
                f"{statistics.fmean(map(horsemen, results)):.0f}",
                f"{statistics.fmean(margins):+.0f}",
                f"{statistics.pstdev(margins):.0f}",
                f"{statistics.fmean(horsemen(result) == 100 for result in results):.0%}",
            )


def four_players(matches):
    wins, leads, built = Counter(), Counter(), Counter()
    for match in matches:
        log, winners = match.log(), match.result.winners
        first = next(event.first for event in log if isinstance(event, events.TurnBegan))
        for seat in winners:
            wins[f"Player {(seat - first) % 4 + 1} in turn order"] += 1 / len(winners)
            wins[match.content.leader_of[match.view().companies[seat].leader].name] += 1 / len(winners)
        leads.update(event.action for event in log if isinstance(event, events.ActionTaken) and event.led)
        built.update({"any House" if kind.house else kind.name for kind in kinds_built(match)})
    table(f"4 normal, {len(matches)} games", "Wins (95% interval); target 18% - 32%")
    for name in sorted(wins, key=lambda name: ("turn order" not in name, name)):
        row(name, share(wins[name], len(matches)))
    names = dict.fromkeys(
        "any House" if kind.house else kind.name for kind in matches[0].content.kinds.values()
    )
    table("In those games", "Target", "Measured")
    row(
        "Share of leads",
        "5% each",
        ", ".join(f"{name} {count / leads.total():.0%}" for name, count in leads.most_common()),
    )
    row(
        "Games in which it is built",
        "15% each",
        ", ".join(f"{name} {built[name] / len(matches):.0%}" for name in names),
    )


def abstinence(deals):
    games = len(deals)
    table("Solo, normal", "Games", "Wins (95% interval)", "Margin")
    for action in ("pray", "trade", "business"):
        results = [without(action, seed) for seed in deals]
        margin = statistics.fmean(result.scores[0] - horsemen(result) for result in results)
        row(
            f"Never leads {action}",
            games,
            share(sum(bool(each.winners) for each in results), games),
            f"{margin:+.0f}",
        )


def without(action, seed):
    """The bot is shown that action's box as full, so it plans around it."""
    match, bot = game.new_match(TITLE, 1, seed), game.new_bot(TITLE, "normal", seed)
    while match.result is None:
        view = match.view(0)
        company = replace(view.companies[0], boxes=(*view.companies[0].boxes, action, action))
        moves = tuple(move for move in view.moves if move != Lead(action))
        match.play(bot.choose(replace(view, companies=(company,), moves=moves)))
    return match.result


def suppliers(matches):
    table(f"Solo, normal, {len(matches)} games", "Games in which it is built")
    built = Counter(kind for match in matches for kind in {kind.name for kind in kinds_built(match)})
    for kind in matches[0].content.kinds.values():
        if kind.basic.supplies:
            row(kind.name, share(built[kind.name], len(matches)))


def kinds_built(match):
    return [
        match.content.kinds[event.building.kind] for event in match.log() if isinstance(event, events.Built)
    ]


def alliances(part, effort=0.1):
    table(f"Hard allies, effort {effort}", "Games", "Wins (95% interval)", "Lowest margin")
    results = {}
    for players, games in ALLIANCES.items():
        results[players] = [
            finished("hard", players, seed, COOP, effort).result for seed in seeds(part * games)
        ]
        alliance_row(f"{players} players", results[players])
    alliance_row("3 and 4 pooled; target 40% - 70%", results[3] + results[4])


def alliance_row(name, results):
    margin = statistics.fmean(min(result.scores) - horsemen(result) for result in results)
    row(
        name, len(results), share(sum(bool(each.winners) for each in results), len(results)), f"{margin:+.0f}"
    )


def thinking_time():
    """Hard's answer to some of the leads of a game of normal bots, and the judge's price for two moves."""
    match, bot = game.new_match(TITLE, 4, FIRST_SEED), game.new_bot(TITLE, "normal")
    hard, judge, views = adviser(match.title), adviser(match.title, 0.1), []
    while (seat := match.to_act) is not None:
        views.append(match.view(seat))
        match.play(bot.choose(views[-1]))
    leads = [view for view in views if view.phase == "lead"][::TIMED_EVERY]
    table("4 players", "Decisions", "Median CPU time", "Longest")
    time_row("Hard's leads at effort 1", hard.choose, leads)
    time_row("The judge at effort 0.1", lambda view: judge.worths(view, view.moves[:2]), views)


def time_row(name, think, views):
    times = []
    for view in views:
        started = time.process_time()
        think(view)
        times.append(time.process_time() - started)
    row(name, len(times), report.ms(statistics.median(times)), report.ms(max(times)))
