"""How strong the bots are. A title's own module in tests/bench/titles/ has PAIRINGS, FIRST_SEED and `more`.

Seats are rotated over the same deals. The bots were tuned on seeds under 100000, and these are not.
"""

import argparse
from importlib import import_module
from typing import NamedTuple

import game
from game.ai.arena import Contest, play_games, standings
from game.titles import find_title

FIRST_SEED = 1_000_000


class Pairing(NamedTuple):
    """The first level's win share. A team lists its level once a seat."""

    levels: tuple[str, ...]
    games: int
    least: float = 0
    most: float = 1
    options: tuple[tuple[str, object], ...] = ()
    effort: float = 1.0


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.strength", description=__doc__)
    parser.add_argument("titles", nargs="*", metavar="TITLE", help="default: all")
    parser.add_argument("--games", type=count, help="for every pairing (default: its own number)")
    parser.add_argument("--jobs", type=count, default=1, help="processes to play them in (default: 1)")
    arguments = parser.parse_args()
    for title_id in arguments.titles or game.catalog():
        bench = import_module(f"tests.bench.titles.{find_title(title_id).id}")
        print(f"\n## {find_title(title_id).name}\n")
        print("| Seats | Options | Games | Effort | Wins | 95% interval | Target | |")
        print("|---|---|---|---|---|---|---|---|", flush=True)
        played = {}
        for pairing in bench.PAIRINGS:
            contest = contest_of(title_id, pairing, bench.FIRST_SEED)
            played[pairing] = list(play_games(contest, arguments.games or pairing.games, arguments.jobs))
            print(row(pairing, contest, played[pairing]), flush=True)
        bench.more(played)


def count(text):
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def contest_of(title_id, pairing, seed):
    match = game.new_match(title_id, len(pairing.levels), seed, dict(pairing.options))
    options = match.start.options
    return Contest(find_title, title_id, match.content, pairing.levels, options, seed, pairing.effort)


def row(pairing, contest, results):
    standing = standings(pairing.levels, results, as_team=contest.cooperative)[0]
    low, high = standing.interval
    met = pairing.least <= standing.share <= pairing.most
    cells = (
        seats_of(pairing.levels),
        ", ".join(f"{name} {value}" for name, value in pairing.options),
        len(results),
        f"{pairing.effort:g}",
        f"{standing.share:.1%}",
        f"{low:.1%} - {high:.1%}",
        target_of(pairing),
        ("met" if met else "missed") if target_of(pairing) else "",
    )
    return f"| {' | '.join(map(str, cells))} |"


def seats_of(levels):
    first, *others = levels
    if len(set(levels)) == 1:
        return f"{len(levels)} {first}"
    return f"{first} v {len(others)} {others[0]}"


def target_of(pairing):
    if pairing.most == 1:
        return f"at least {pairing.least:.0%}" if pairing.least else ""
    return f"{pairing.least:.0%} - {pairing.most:.0%}" if pairing.least else f"at most {pairing.most:.0%}"


if __name__ == "__main__":
    main()
