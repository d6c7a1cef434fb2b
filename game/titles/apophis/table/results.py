"""The columns of the results: what each seat gave, and where the time went."""

from collections import Counter

from game.engine.events import Log
from game.engine.players import Seat
from game.titles.apophis import events
from game.titles.apophis.content import MS_PER_SECOND
from game.titles.apophis.view import TableView
from game.ui.scores import ScoreColumn


def score_columns(view: TableView, log: Log) -> list[ScoreColumn]:
    built: Counter[Seat] = Counter()
    played: Counter[Seat] = Counter()
    for event in log:
        if isinstance(event, events.SectionBuilt):
            built[event.seat] += 1
        elif isinstance(event, events.SequencePlayed):
            played[event.seat] += len(event.cards)
    seats = range(view.players)
    allowed = view.timer_ms // MS_PER_SECOND
    used = allowed - view.time_left_ms // MS_PER_SECOND
    return [
        ScoreColumn("Sections built", tuple(built[seat] for seat in seats)),
        ScoreColumn("Launch cards", tuple(played[seat] for seat in seats)),
        ScoreColumn("Seconds given", (allowed,) * view.players),
        ScoreColumn("Seconds used", (used,) * view.players),
    ]
