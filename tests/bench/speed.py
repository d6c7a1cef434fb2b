"""Random four-player games, in moves a second, against two other engines driven from Python.

A move is a player's decision, and the time includes setting up and dealing. OpenSpiel deals by chance moves,
so the rows without a target show the ratio if each card that it deals counts as a move too.
"""

import random
import statistics
import time
from functools import partial
from itertools import count

import catanatron
import pyspiel

import game
from game.engine.data.packs import load_content
from game.engine.players import seat_players
from game.engine.record import Start
from tests.bench import report
from tests.bench.titles.devastation import larger_map

PLAYERS = 4
ROUNDS = 15
SECONDS_A_ROUND = 0.3

HEAVY_TITLES = ("devastation", "darien", "horsemen")
OH_HELL = pyspiel.load_game("oh_hell", {"players": PLAYERS})


def oh_hell(seed, choose):
    state = OH_HELL.new_initial_state()
    moves = 0
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(choose(state.chance_outcomes())[0])
        else:
            state.apply_action(choose(state.legal_actions()))
            moves += 1
    return moves, state.move_number()


def catan(seed, choose):
    """By its own fastest path, unchecked, for as long as its `play` would go on."""
    board = catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color], seed=seed + 1)
    moves = 0
    while board.winning_color() is None and board.state.num_turns < catanatron.game.TURNS_LIMIT:
        board.execute(choose(board.state.playable_actions), validate_action=False)
        moves += 1
    return moves, moves


def public_api(seed, choose):
    match = game.new_match("apocalypse", players=PLAYERS, seed=seed)
    moves = 0
    while match.to_act is not None:
        match.play(choose(match.legal_moves()))
        moves += 1
    return moves, moves


def search_path(title, seed, choose):
    rules = title.rules
    start = Start(seed, title.defaults, seat_players(None, PLAYERS))
    state = rules.set_up(load_content(title, None), start, []).clone()
    while moves := rules.legal_moves(state):
        rules.apply(state, choose(moves))
    return state.decision, state.decision


def rates(play, seeds):
    """Decisions a second, and all moves a second."""
    choose = random.Random(next(seeds)).choice
    decisions = moves = 0
    start = time.process_time()
    while (elapsed := time.process_time() - start) < SECONDS_A_ROUND:
        made = play(next(seeds), choose)
        decisions += made[0]
        moves += made[1]
    return decisions / elapsed, moves / elapsed


def median_rates(*plays):
    seeds = count()
    samples = {play: [] for play in plays}
    for _ in range(ROUNDS):  # Interleaved, so that a busy moment slows all alike.
        for play, taken in samples.items():
            taken.append(rates(play, seeds))
    return [[*map(statistics.median, zip(*taken, strict=True))] for taken in samples.values()]


def row(name, ours, peer, least=None):
    report.row(name, f"{ours:,.0f}", f"{peer:,.0f}", ours / peer, "x", least=least)


def main():
    titles = game.catalog()
    report.heading()
    peer, api, search = median_rates(oh_hell, public_api, partial(search_path, titles["apocalypse"]))
    for name, ours, least in (("public API", api, 0.4), ("search path", search, 1)):
        row(f"Apocalypse's {name}, against oh_hell", ours[0], peer[0], least)
        row("The same, if oh_hell's dealt cards count as moves", *(rate[1] for rate in (ours, peer)))
    heavy = [titles[title_id] for title_id in HEAVY_TITLES]
    peer, *paths = median_rates(catan, *(partial(search_path, title) for title in heavy))
    for title, ours in zip(heavy, paths, strict=True):
        row(f"{title.name}'s search path, against catanatron", ours[0], peer[0], least=1)
    larger_map()


if __name__ == "__main__":
    main()
