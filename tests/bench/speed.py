"""Random four-player games, in moves a second, against OpenSpiel's C++ oh_hell driven from Python.

On both sides a move is a player's decision, and the time includes setting up and dealing. OpenSpiel deals by
chance moves, so the rows without a target show the ratio if each card that it deals counts as a move too.
"""

import random
import statistics
import time
from itertools import count

import pyspiel

import game
from game.engine.data.packs import load_content
from game.engine.players import seat_players
from game.engine.record import Start
from tests.bench import report

PLAYERS = 4
ROUNDS = 15
SECONDS_A_ROUND = 0.3

TITLE = game.catalog()["apocalypse"]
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


def public_api(seed, choose):
    match = game.new_match("apocalypse", players=PLAYERS, seed=seed)
    moves = 0
    while match.to_act is not None:
        match.play(choose(match.legal_moves()))
        moves += 1
    return moves, moves


def search_path(seed, choose):
    rules = TITLE.rules
    start = Start(seed, TITLE.defaults, seat_players(None, PLAYERS))
    state = rules.set_up(load_content(TITLE, None), start, []).clone()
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


def main():
    seeds = count()
    samples = {play: [] for play in (oh_hell, public_api, search_path)}
    for _ in range(ROUNDS):  # Interleaved, so that a busy moment slows all alike.
        for play, taken in samples.items():
            taken.append(rates(play, seeds))
    median = {play: [*map(statistics.median, zip(*taken, strict=True))] for play, taken in samples.items()}
    peer, peer_with_deals = median[oh_hell]
    report.heading()
    for name, play, least in (("Public API", public_api, 0.4), ("Search path", search_path, 1)):
        ours = median[play][0]
        report.row(f"{name}, moves a second", f"{ours:,.0f}", f"{peer:,.0f}", ours / peer, "x", least=least)
        name = f"{name}, if oh_hell's dealt cards count as moves"
        report.row(name, f"{ours:,.0f}", f"{peer_with_deals:,.0f}", ours / peer_with_deals, "x")


if __name__ == "__main__":
    main()
