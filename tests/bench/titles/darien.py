"""Darien's bots and balance: levels, solo margins, one-sided play, seats, leaders and what gets used."""

import re
import statistics
import time
from collections import Counter

from msgspec.structs import replace

import game
from game.ai.arena import wilson_interval
from game.ai.driver import play_on
from game.titles.darien import events
from game.titles.darien.moves import Lead
from tests.bench.strength import FIRST_SEED, Pairing

TITLE = "darien"
GAMES = 100
ALLIANCES = 20  # At each player count.
ABSTINENT_GAMES = 30
COOP = (("coop", True),)

PAIRINGS = (
    Pairing(("normal",), GAMES, least=0.30, most=0.55),
    Pairing(("hard",), GAMES, least=0.50, most=0.70),
    Pairing(("easy",), GAMES, most=0.30),
    Pairing(("random",), 3 * GAMES, most=0.01),
    Pairing(("hard", "normal"), GAMES, least=0.60),
    Pairing(("normal", "easy"), GAMES, least=0.70),
    Pairing(("easy", "random"), GAMES, least=0.95),
    Pairing(("normal",), GAMES, options=(("difficulty", "difficult"),)),
    Pairing(("normal",), GAMES, options=(("difficulty", "edge_of_the_world"),)),
)


def more(played):
    """Each table is no longer than the run's shortest pairing, so `--games` shortens them too."""
    most = min(map(len, played.values()))
    solo_margins(played)
    four_players([finished("normal", 4, seed) for seed in seeds(most)])
    abstinence(min(most, ABSTINENT_GAMES))
    alliances(min(most, ALLIANCES))
    thinking_time()


def seeds(games):
    return range(FIRST_SEED, FIRST_SEED + games)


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
        kinds = [match.content.kinds[event.building.kind] for event in log if isinstance(event, events.Built)]
        built.update({"any House" if kind.house else kind.name for kind in kinds})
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


def abstinence(games):
    table("Solo, normal", "Games", "Wins (95% interval)", "Margin")
    for action in ("pray", "trade", "business"):
        results = [without(action, seed) for seed in seeds(games)]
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


def alliances(games, effort=0.5):
    table(f"Hard allies, effort {effort}", "Games", "Wins (95% interval)", "Lowest margin")
    results = {}
    for players in (2, 3, 4):
        results[players] = [finished("hard", players, seed, COOP, effort).result for seed in seeds(games)]
        alliance_row(f"{players} players", results[players])
    alliance_row("3 and 4 pooled; target 40% - 70%", results[3] + results[4])


def alliance_row(name, results):
    margin = statistics.fmean(min(result.scores) - horsemen(result) for result in results)
    row(
        name, len(results), share(sum(bool(each.winners) for each in results), len(results)), f"{margin:+.0f}"
    )


def thinking_time():
    match, bot, times = game.new_match(TITLE, 4, FIRST_SEED), game.new_bot(TITLE, "hard"), []
    while (seat := match.to_act) is not None:
        view, started = match.view(seat), time.process_time()
        match.play(bot.choose(view))
        if view.phase == "lead":
            times.append(time.process_time() - started)
    table("Hard at effort 1", "Leads", "Median CPU time", "Longest")
    row("4 players", len(times), f"{statistics.median(times):.2f} s", f"{max(times):.2f} s")
