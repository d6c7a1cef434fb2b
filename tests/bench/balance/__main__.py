"""The balance of Four Horsemen, by self-play. Every level, variant and ablation plays the same deals."""

import argparse
import sys
from pathlib import Path

import msgspec

from game.engine.errors import UserError, unknown
from game.engine.players import LEVELS, USUAL_LEVEL
from game.titles.horsemen import BY_LOT, TITLE
from tests.bench.balance import printing
from tests.bench.balance.ablations import ABLATIONS
from tests.bench.balance.measures import VARIANTS, Batch
from tests.bench.balance.selfplay import Game, Trial, content_of, play_all
from tests.bench.strength import FIRST_SEED, count

GAMES = 40
SEEDS_A_SCENARIO = 1_000


def parser():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.balance", description=__doc__)
    add = parser.add_argument
    add("--pack", metavar="DIR", help="measure this pack, and not the shipped cards")
    add("--scenarios", nargs="+", metavar="ID", help="ids or tiers (default: all but the first game)")
    add("--games", type=count, default=GAMES, help=f"a scenario (default: {GAMES})")
    add("--seed", type=int, default=FIRST_SEED, help=f"the first (default: {FIRST_SEED})")
    add(
        "--counts",
        nargs="+",
        type=int,
        choices=TITLE.players,
        default=TITLE.players,
        help="of heroes, in turn",
    )
    add("--hero", metavar="ID", help="seat this hero in every game")
    add("--levels", nargs="+", choices=LEVELS, default=[USUAL_LEVEL])
    add("--effort", type=float, default=1.0)
    add("--variants", nargs="*", choices=VARIANTS, help="also play these (with no names, all)")
    add("--ablations", nargs="*", choices=ABLATIONS, help="also play these (with no names, all)")
    add("--tables", nargs="*", choices=[*printing.TABLES, "all"], help="default: all but those of cards")
    add("--keep", type=Path, metavar="FILE", help="add each game to this file")
    add("--read", type=Path, nargs="+", metavar="FILE", help="report on kept games, and play none")
    add("--jobs", type=count, default=1, help="processes to play in (default: 1)")
    return parser


def scenarios(content, names):
    tiers = {each.id: None if each.fixed_events else each.tier for each in content.scenarios}
    known = [*tiers, *dict.fromkeys(filter(None, tiers.values()))]
    for name in names or ():
        if name not in known:
            raise unknown("scenario or tier", name, known)
    return [name for name, tier in tiers.items() if (name in names or tier in names if names else tier)]


def trials(arguments, content):
    """Deal by deal, so that a batch that is cut short is still even."""
    if arguments.hero not in (None, *content.hero):
        raise unknown("hero", arguments.hero, content.hero)
    changes = [*_asked(arguments.variants, VARIANTS), *_asked(arguments.ablations, ABLATIONS)]
    changed = USUAL_LEVEL if USUAL_LEVEL in arguments.levels else arguments.levels[0]
    cells = [(level, "") for level in arguments.levels] + [(changed, change) for change in changes]
    for deal in range(arguments.games):
        others = arguments.counts[deal % len(arguments.counts)] - 1
        heroes = (arguments.hero or BY_LOT, *[BY_LOT] * others)
        for name in scenarios(content, arguments.scenarios):
            seed = arguments.seed + SEEDS_A_SCENARIO * list(content.scenario).index(name) + deal
            for level, change in cells:
                yield Trial(name, seed, heroes, level, arguments.effort, change, arguments.pack)


def _asked(names, every):
    return [] if names is None else names or list(every)


def games(arguments, content):
    if arguments.read:
        kept = b"".join(path.read_bytes() for path in arguments.read)
        wanted = scenarios(content, arguments.scenarios) if arguments.scenarios else content.scenario
        yield from (
            each for each in msgspec.json.Decoder(Game).decode_lines(kept) if each.trial.scenario in wanted
        )
        return
    for played in play_all(list(trials(arguments, content)), arguments.jobs):
        if arguments.keep:
            with arguments.keep.open("ab") as file:
                file.write(msgspec.json.encode(played) + b"\n")
        yield played


def tables(names):
    if names is None:
        return [table for table in printing.TABLES if table not in printing.CARD_TABLES]
    return list(printing.TABLES) if "all" in names else names


def main(words):
    arguments = parser().parse_args(words)
    try:
        content = content_of(arguments.pack)
        batch = Batch(content, list(games(arguments, content)))
    except (UserError, OSError, msgspec.DecodeError) as error:
        parser().exit(2, f"{error}\n")
    print(printing.report(batch, tables(arguments.tables)))


if __name__ == "__main__":
    main(sys.argv[1:])
