import pytest

from game.ai import arena
from game.ai.arena import Contest, play_games, standings, wilson_interval
from game.engine.rules import Result
from tests.toy import find_toy, new_fuse

LEVELS = ("easy", "normal", "random")
CONTEST = Contest(find_toy, "fuse", new_fuse().content, LEVELS, {}, seed=10, effort=1.0)


@pytest.fixture
def played(monkeypatch):
    """Each match that the arena plays, with its bots' levels by seat."""
    games, play_on = [], arena.play_on

    def spy(match, bots):
        games.append((match, [bot.level for bot in bots]))
        play_on(match, bots)

    monkeypatch.setattr(arena, "play_on", spy)
    return games


def test_every_entrant_plays_each_deal_from_every_seat(played):
    list(play_games(CONTEST, games=6, jobs=1))
    sittings = {(match.start.seed, *sitting) for match, levels in played for sitting in enumerate(levels)}
    assert sittings == {(seed, seat, level) for seed in (10, 11) for seat in range(3) for level in LEVELS}


def test_results_are_restated_by_entrant(played):
    for result, (match, levels) in zip(list(play_games(CONTEST, games=9, jobs=1)), played, strict=True):
        assert [LEVELS[entrant] for entrant in result.winners] == [
            levels[seat] for seat in match.result.winners
        ]
        assert result.scores == tuple(match.result.scores[levels.index(level)] for level in LEVELS)


def test_results_are_the_same_for_any_number_of_jobs():
    assert list(play_games(CONTEST, games=7, jobs=2)) == list(play_games(CONTEST, games=7, jobs=1))


def test_a_tied_win_is_split_and_a_game_that_all_lose_counts_for_nobody():
    results = [
        Result((0, 1), (4, 4), ""),
        Result((0,), (2, 8), ""),
        Result((), (0, 0), ""),
        Result((), (2, 0), ""),
    ]
    table = standings(["hard", "easy"], results)
    assert [(row.wins, row.share, row.mean_score) for row in table] == [(1.5, 0.375, 2), (0.5, 0.125, 3)]


@pytest.mark.parametrize(
    ("share", "games", "interval"), [(0.5, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (1, 10, (0.7225, 1))]
)
def test_the_interval_is_wilsons_at_95_percent(share, games, interval):
    assert wilson_interval(share, games) == pytest.approx(interval, abs=1e-4)


def test_a_teams_win_counts_in_full_for_each_member():
    results = [Result((0, 1), (5, 5), "Won."), Result((), (0, 0), "Lost.")]
    assert [row.share for row in standings(["hard", "easy"], results, as_team=True)] == [0.5, 0.5]
