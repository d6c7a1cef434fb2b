"""`endtimes sim`: bots play, and their win shares are reported."""

import json
from argparse import Namespace
from collections.abc import Iterable

from game.ai.arena import Contest, Standing, play_games, standings
from game.cli.matches import match_from
from game.cli.progress import ProgressBar
from game.engine.errors import ChoiceError
from game.engine.plain import to_plain
from game.engine.players import HUMAN, LEVELS, USUAL_LEVEL
from game.engine.rules import Result
from game.engine.wording import counted
from game.titles import find_title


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
    report = _as_json if arguments.json else _as_text
    print(report(contest, table, len(results)))


def _with_progress(results: Iterable[Result], games: int) -> list[Result]:
    done = []
    with ProgressBar() as bar:
        for result in results:
            done.append(result)
            bar.show(len(done) / games, f"{len(done)}/{games}")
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
        low, high = row.interval
        interval = f"{low:.1%} - {high:.1%}"
        lines.append(f"{row.level:<8}{row.share:>8.1%}{interval:>18}{row.mean_score:>13.1f}")
    return "\n".join(lines)
