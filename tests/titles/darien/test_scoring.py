"""Scores, winners and Judgements."""

import pytest

import game
from game.titles.darien.scoring import alliance_judgement, judgement
from tests.helpers import play
from tests.titles.darien.support import position, world

UNEXPLORED = -28 + 5  # A world of face-down tiles, and an unused Day of Prayer.


def ending(*scores, horsemen, **options):
    match = position(
        *({"shares": score - UNEXPLORED, "tokens": int(not seat)} for seat, score in enumerate(scores)),
        turn=12,
        horsemen=horsemen,
        options=options,
    )
    play(match, "end_turn")
    assert match.result.scores == scores
    return match.result


def test_ruling_28_the_score_counts_the_map_and_storage_and_nothing_on_board():
    south = world("A3:Y:0:fort+ A2:O:0:camp A4:G:0 A5:G", aboard=[3], cargo=[4])
    held = {"silver": 8, "goods": 2, "scots": 3, "shares": 4, "tokens": 1}
    match = position(held, S=south, N=world("A3:G:0"), turn=12)
    play(match, "end_turn")
    assert game.to_plain(match.view().scores[0]) == {
        "buildings": 11,
        "scots": 4,
        "shares": 4,
        "silver": 2,  # 14 silver, rounded down.
        "day_of_prayer": 5,
        "face_down": -20,
        "total": 6,
    }


def test_ruling_28_a_score_may_be_negative():
    assert ending(-20, -21, horsemen=0).winners == (0,)


@pytest.mark.parametrize(
    ("scores", "options", "winners"),
    [
        ((30, 20, 30), {}, (0, 2)),
        ((40, 20), {"must_beat_horsemen": True}, ()),
        ((41, 20), {"must_beat_horsemen": True}, (0,)),
        ((41,), {}, (0,)),
        ((40,), {}, ()),
        ((41, 90), {"coop": True}, (0, 1)),
        ((40, 90), {"coop": True}, ()),
    ],
)
def test_ruling_29_the_highest_score_wins_but_solo_and_allied_players_must_beat_the_horsemen(
    scores, options, winners
):
    assert ending(*scores, horsemen=40, **options).winners == winners


def test_ruling_30_there_are_ten_judgements_and_a_dead_heat_is_the_mildest_defeat():
    content = game.new_match("darien").content
    bands = [
        (41, 99),
        (31, 40),
        (21, 30),
        (11, 20),
        (1, 10),
        (-10, 0),
        (-20, -11),
        (-30, -21),
        (-40, -31),
        (-99, -41),
    ]
    verdicts = [{judgement(content, margin) for margin in range(low, high + 1)} for low, high in bands]
    assert verdicts == [{each.text} for each in content.judgements.judgements]


def test_ruling_30_an_alliance_takes_the_judgement_of_its_lowest_score():
    content = game.new_match("darien").content
    assert alliance_judgement(content, (99, 35, 60), 40) == judgement(content, -5) != judgement(content, 59)
