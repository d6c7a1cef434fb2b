"""What a bot's turn costs on the game clock, and how many turns the team has left."""

import random

from game.titles.apophis.content import MS_PER_SECOND, Content
from game.titles.apophis.view import TableView

DRAWING_SHARE = 0.7  # Of all turns.
TURNS_TO_JUDGE = 40  # After so many, the team's own pace counts for as much as the bots' usual one.
WIDEST_GAP = 2  # The team is never taken to be more than so many times faster or slower than that.


def turn_cost(view: TableView, rng: random.Random) -> int:
    """One charge covers the action and its discards. A shuffle takes its own time."""
    if view.phase != "turn":
        return 0
    pace = view.content.clock.bot_turn
    return rng.randint(pace.least_seconds * MS_PER_SECOND, pace.most_seconds * MS_PER_SECOND)


def turns_left(view: TableView) -> float:
    """People may play faster or slower than bots, so the pace so far counts too."""
    usual = usual_turn_ms(view.content)
    played = view.turn - 1
    so_far = (view.timer_ms - view.time_left_ms) / max(1, played)
    so_far = min(max(so_far, usual / WIDEST_GAP), usual * WIDEST_GAP)
    pace = (usual * TURNS_TO_JUDGE + so_far * played) / (TURNS_TO_JUDGE + played)
    return view.time_left_ms / pace


def usual_turn_ms(content: Content) -> float:
    """With its share of the shuffling."""
    pace = content.clock.bot_turn
    shuffles = DRAWING_SHARE * content.cards.draw / len(content.deck)
    return (pace.least_seconds + pace.most_seconds) / 2 * MS_PER_SECOND + shuffles * content.clock.shuffle_ms
