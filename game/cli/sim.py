"""`endtimes sim`: bots play, and their win shares are reported."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable

from game.ai.arena import Contest, Standing, play_games, standings
from game.cli.matches import match_from
from game.engine.errors import ChoiceError
from game.engine.plain import to_plain
from game.engine.players import HUMAN, LEVELS, USUAL_LEVEL
from game.engine.rules import Result
from game.engine.wording import counted
from game.titles import find_title

BAR_WIDTH = 30
STEPS_WHEN_PIPED = 10


def run(arguments: Namespace) -> None:
    if HUMAN in (arguments.seats or ()):
        raise ChoiceError(f"sim is for bots only. Seats may be: {', '.join(LEVELS)}.")
    match = match_from(arguments, first_seat=USUAL_LEVEL)
    levels = tuple(player.kind for player in match.players)
    start = match.start
    contest = Contest(
        find_title, match.title.id, match.content, levels, start.options, start.seed, arguments.effort
    )
    results = _with_progress(play_games(contest, arguments.games, arguments.jobs), arguments.games)
    table = standings(levels, results, as_team=contest.cooperative)
    print(
        _as_json(contest, table, len(results)) if arguments.json else _as_text(contest, table, len(results))
    )


def _with_progress(results: Iterable[Result], games: int) -> list[Result]:
    """The bar goes to stderr. A terminal sees every game; a pipe sees a few steps."""
    every = 1 if sys.stderr and sys.stderr.isatty() else max(1, games // STEPS_WHEN_PIPED)
    done = []
    for result in results:
        done.append(result)
        if len(done) % every == 0 or len(done) == games:
            bar = "#" * (BAR_WIDTH * len(done) // games)
            print(f"\r[{bar:<{BAR_WIDTH}}] {len(done)}/{games}", end="", file=sys.stderr, flush=True)
    print(file=sys.stderr)
    return done


def _as_json(contest: Contest, table: list[Standing], games: int) -> str:
    report = {
        "title": contest.title_id,
        "games": games,
        "seed": contest.seed,
        "effort": contest.effort,
        "options": contest.options,
        "seats": table,
    }
    return json.dumps(to_plain(report), indent=2)


def _as_text(contest: Contest, table: list[Standing], games: int) -> str:
    name = find_title(contest.title_id).name
    lines = [
        f"{name}: {counted(games, 'game')}, seats rotated, seed {contest.seed}, effort {contest.effort:g}",
        f"{'bot':<8}{'wins':>8}{'95% interval':>18}{'mean score':>13}",
    ]
    for row in table:
        interval = f"{row.interval[0]:.1%} - {row.interval[1]:.1%}"
        lines.append(f"{row.level:<8}{row.share:>8.1%}{interval:>18}{row.mean_score:>13.1f}")
    return "\n".join(lines)
