"""What the history says of a player."""

from itertools import count

import pytest

import game
from game.app.storage import standing
from game.app.storage.history import FinishedGame, Finisher
from game.engine.players import Player
from game.titles import TITLES

ZOE = "zoe"
SEEDS = count()


def noted(title, *seats, won=True, score=0, seed=None, pack="", **options):
    """Zoë has the first seat. A seat that changed hands lists its kinds."""
    kinds = [tuple(seat.split()) for seat in seats]
    finishers = [Finisher(Player(kinds[0][-1], "Zoë", 0, ZOE), kinds[0], score, won)]
    finishers += [Finisher(Player(each[-1], "Other", 1), each, 0, not won) for each in kinds[1:]]
    seed = next(SEEDS) if seed is None else seed
    return FinishedGame(1, title, 0, seed, options, pack, tuple(finishers), "", "")


def zoes(*games):
    return standing.outings(games, ZOE, [ZOE])


def feats(title_id, *games):
    title, content = TITLES[title_id], game.new_match(title_id).content
    played = [feat for feat in standing.feats(title, content, zoes(*games)) if feat.tally.played]
    return {feat.name: (*feat.tally, feat.best) for feat in played}


@pytest.mark.parametrize(
    ("others", "company"),
    [
        (["easy", "hard"], "hard"),
        (["human", "normal"], "normal"),
        (["human"], "human"),
        (["hard easy hard"], "easy"),
        (["human hard"], "human"),
        (["random"], "easy"),
        ([], "alone"),
    ],
)
def test_a_games_level_is_that_of_the_strongest_bot_that_played_all_of_it(others, company):
    assert [outing.company for outing in zoes(noted("darien", "human", *others))] == [company]


def test_a_seat_that_changed_hands_counts_for_nobody():
    assert zoes(noted("apocalypse", "human hard human", "easy")) == []


def test_a_game_played_out_twice_counts_by_its_first_ending():
    first, again = (noted("apocalypse", "human", "easy", won=won, seed=5) for won in (False, True))
    assert standing.tally(zoes(first, again)) == (0, 1)


def test_the_longest_run_of_wins():
    games = [noted("apocalypse", "human", "easy", won=won) for won in (True, False, True, True, False, True)]
    assert standing.longest_run(zoes(*games)) == 2


def test_each_title_says_what_is_beaten_and_which_solo_score_is_best():
    hands = [noted("apocalypse", "human", "easy", score=score) for score in (30, 12)]
    hands += [
        noted("apocalypse", "human", "human", score=3),
        noted("apocalypse", "human", "easy", pack="Mine"),
    ]
    assert feats("apocalypse", *hands) == {"2 players": (3, 3, 12)}
    assert feats(
        "apophis",
        noted("apophis", "human", minutes=8, score=20),
        noted("apophis", "human", "hard", minutes=8, score=200),
        noted("apophis", "human", minutes=8, advanced=True, won=False),
    ) == {"8 minutes": (2, 2, 20), "8 minutes, advanced game": (0, 1, None)}
    rivals, allies = (noted("darien", "human", "easy", coop=coop) for coop in (False, True))
    assert feats("darien", rivals, allies) == {"Normal": (1, 1, None)}
    assert list(feats("horsemen", noted("horsemen", "human", won=False, score=4)).values()) == [(0, 1, 4)]
