"""`endtimes review`: a seat's costliest decisions in a saved game."""

import json
from argparse import Namespace

from game.ai.review import Finding, Progress, costliest, price
from game.api import load_match
from game.cli.progress import ProgressBar
from game.engine.errors import unknown
from game.engine.replay import Replay
from game.engine.title import Title


def run(arguments: Namespace) -> None:
    match = load_match(arguments.save)
    seats = range(len(match.players))
    if arguments.seat not in seats:
        raise unknown("seat", arguments.seat, seats)
    replay = Replay(match)
    with ProgressBar() as bar:
        findings = costliest(replay, arguments.seat, Progress(tell=bar.show))
    if arguments.json:
        print(json.dumps([_as_plain(finding) for finding in findings], indent=2))
        return
    lines = [_as_text(match.title, finding) for finding in findings]
    print("\n".join(lines) or f"No decision of {match.players[arguments.seat].name}'s could be improved on.")


def _as_plain(finding: Finding) -> dict[str, object]:
    better, cost, reason = finding.improvement
    return {
        "index": finding.moves_before,
        "played": str(finding.played),
        "better": str(better),
        "reason": reason,
        "cost": round(cost, 2),
    }


def _as_text(title: Title, finding: Finding) -> str:
    better, cost, reason = finding.improvement
    verdict = f"'{finding.played}' gave up {price(title, cost)}"
    return f"{finding.moves_before}: {verdict}. Better: '{better}'. {reason}"
