"""Nuclear Devastation: its bots, how its games end, hard's CPU time, and the cost of a larger map."""

import random
import statistics
import tempfile
import time
from collections import Counter
from pathlib import Path

import yaml

import game
from game.ai.driver import play_on
from game.engine import files
from game.engine.data.packs import load_content, open_pack
from game.titles.devastation.map import corners
from tests.bench import report
from tests.bench.strength import FIRST_SEED, Pairing
from tests.helpers import true_state
from tests.packs import write_pack
from tests.titles.devastation.grid import grid_map

TITLE = "devastation"
SELF_PLAY_GAMES = 100
ISLES_GAMES = 400
TIMED_GAMES = {2: 4, 4: 2}  # By player count.

SCALE = 10
MOST_COST = 15
GRID_ROWS = 33
SCALING_ROUNDS = 30  # Of random play: long enough to fill the map, and to fire missiles.
SCALING_TRIALS = 5

PAIRINGS = (
    Pairing(("easy", "random"), 200, least=0.85),
    Pairing(("normal", "random"), 100, least=0.95),
    Pairing(("normal", "easy"), 200, least=0.70),
    Pairing(("hard", "normal"), 200, least=0.60),
)


def more(played):
    print("\n| Normal bots | Games | Eliminations | Target | | Median rounds | Most | Seat 0 wins |")
    print("|---|---|---|---|---|---|---|---|", flush=True)
    for players in game.catalog()[TITLE].players:
        print(self_play_row(f"{players} players", players), flush=True)
    print(self_play_row("The British Isles", 2, files.PACKS / "british_isles", ISLES_GAMES), flush=True)
    print("\n| Hard at effort 1 | Turns | Median CPU time a turn | Longest |\n|---|---|---|---|")
    for players, games in TIMED_GAMES.items():
        times = [spent for seed in range(games) for spent in turn_times(players, FIRST_SEED + seed)]
        print(f"| {players} players | {len(times)} | {statistics.median(times):.2f} s | {max(times):.2f} s |")


def self_play_row(name, players, pack=None, games=SELF_PLAY_GAMES):
    rounds, eliminations, first_seat_wins = [], 0, 0
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        match = game.new_match(TITLE, players, seed, pack=pack)
        play_on(match, [game.new_bot(TITLE, "normal", seed)] * players)
        end = match.view(None)
        rounds.append(end.round)
        eliminations += len(set(end.owner.values()) - {None}) <= 1
        first_seat_wins += match.result.winners == (0,)
    share = eliminations / games
    cells = (
        name,
        games,
        f"{share:.0%}",
        "at least 95%",
        "met" if share >= 0.95 else "missed",
        f"{statistics.median(rounds):g}",
        max(rounds),
        f"{first_seat_wins / games:.0%}",
    )
    return f"| {' | '.join(map(str, cells))} |"


def turn_times(players, seed):
    """CPU seconds for all the decisions of each turn, in a game of hard bots."""
    match, bot = game.new_match(TITLE, players, seed), game.new_bot(TITLE, "hard", seed)
    spent = Counter()
    while (seat := match.to_act) is not None:
        view = match.view(seat)
        started = time.process_time()
        move = bot.choose(view)
        if seat == view.turn:
            spent[view.round, seat] += time.process_time() - started
        match.play(move)
    return spent.values()


def larger_map():
    """Two rows of the speed table: the shipped map against one with ten times the regions and corners."""
    with tempfile.TemporaryDirectory() as folder:
        shipped = {"map.yaml": (files.DATA / TITLE / "map.yaml").read_bytes()}
        packs = [write_pack(Path(folder, "shipped"), shipped, TITLE), _large_pack(Path(folder, "large"))]
        measures = (("loading", loading_time, 1e3, "ms"), ("a random move", move_time, 1e6, "µs"))
        for name, measure, factor, unit in measures:
            trials = [[measure(pack, trial) for pack in packs] for trial in range(SCALING_TRIALS)]
            usual, large = map(statistics.median, zip(*trials, strict=True))
            ours, yardstick = (f"{figure * factor:,.0f} {unit}" for figure in (large, usual))
            report.row(
                f"A map {SCALE} times the size: {name}", ours, yardstick, large / usual, "x", most=MOST_COST
            )


def _large_pack(folder):
    """The box grows too, or the armies could not cover the map."""
    content = game.new_match(TITLE).content
    regions = content.map.regions
    polygons = [*content.map.out_of_play, *(polygon for region in regions for polygon in region.polygons)]
    corners_a_side = sum(len(corners(polygon)) for polygon in polygons) / len(regions) / 6
    large = grid_map(-(-SCALE * len(regions) // GRID_ROWS), GRID_ROWS, round(corners_a_side))
    box = {"armies": SCALE * content.box.armies, "income": content.box.income}
    texts = {
        name: yaml.safe_dump(data, default_flow_style=None)
        for name, data in (("map.yaml", large), ("box.yaml", box))
    }
    return write_pack(folder, texts, TITLE)


def loading_time(pack, trial):
    title = game.catalog()[TITLE]
    started = time.process_time()
    load_content(title, open_pack(pack, title))
    return time.process_time() - started


def move_time(pack, seed):
    """On the search path: listing the legal moves, and applying one."""
    match = game.new_match(TITLE, 4, seed, pack=pack)
    rules, state, choose = match.title.rules, true_state(match).clone(), random.Random(seed).choice
    started = time.process_time()
    while state.round <= SCALING_ROUNDS and (moves := rules.legal_moves(state)):
        rules.apply(state, choose(moves))
    return (time.process_time() - started) / state.decision


if __name__ == "__main__":
    report.heading()
    larger_map()
