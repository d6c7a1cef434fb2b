"""Reviews of a random player's game, in every title."""

import json
import random

import pytest

import game
from game.ai import review
from game.ai.bot import adviser
from game.ai.driver import play_on
from game.cli import main
from game.engine.replay import STALE, Replay
from tests.helpers import support_for
from tests.marks import every_title

MOST_TURNS = 60
GLANCE = 0.02


def random_players_game(title_id, turns=None):
    match = game.new_match(title_id, seed=4, options=support_for(title_id).QUICK)
    others = [game.new_bot(title_id, "easy", 4)] * (len(match.players) - 1)
    play_on(match, [game.new_bot(title_id, "random", 4), *others], turns)
    return match


@every_title
@pytest.mark.parametrize("turns", [MOST_TURNS, pytest.param(None, marks=pytest.mark.soak)])
def test_a_review_gives_legal_better_moves_with_the_bots_own_reasons(title, turns, monkeypatch):
    if turns:
        monkeypatch.setattr(review, "SHORTLIST", 3)
        monkeypatch.setattr(review, "adviser", lambda title, effort: adviser(title, effort / 5))
    replay, progress = Replay(random_players_game(title.id, turns)), review.Progress()
    findings = review.costliest(replay, 0, progress)
    assert progress.share == 1
    assert len(findings) == 3 or (turns and findings)
    costs = [finding.improvement.cost for finding in findings]
    assert costs == sorted(costs, reverse=True) and costs[-1] > 0
    for index, played, (better, _, reason) in findings:
        then = replay.at(index)
        assert (then.to_act, played) == replay.moves[index] and then.to_act == 0
        assert better != played and better in then.legal_moves()
        assert reason == game.new_bot(title.id, "hard").explain(then.view(0), better)


@every_title
def test_a_decision_is_judged_alike_whatever_was_hidden(title):
    replay, bot = Replay(random_players_game(title.id, MOST_TURNS)), adviser(title, GLANCE)
    choices = [
        index for index, (seat, _) in enumerate(replay.moves) if len(replay.view(index, seat).moves) > 1
    ]
    assert choices
    for index in choices[-2:]:
        seat, played = replay.moves[index]
        view = replay.view(index, seat)
        twin = title.rules.view(title.rules.sample(view, random.Random(index)), seat)
        assert review.improve(bot, view, played) == review.improve(bot, twin, played)


def blunder():
    position = {"hands": ["R3 R9", "R8 G2", "B8 G1"], "black": "R G P", "leader": 1, "round": 3}
    match = game.match_from_position("apocalypse", position, seed=1)
    for move in ("play R8", "play B8", "play R3"):
        match.play(move)
    return match


def test_taking_a_whole_apocalypse_needlessly_is_priced_at_about_its_points():
    (finding,) = review.costliest(Replay(blunder()), 0, review.Progress())
    assert (finding.moves_before, str(finding.improvement.better)) == (2, "play R9")
    assert 19 <= finding.improvement.cost <= 40  # It takes 19, and spares a rival 25.


def test_the_command_lists_index_played_better_and_reason(tmp_path, capsys):
    match = blunder()
    match.save(tmp_path / "game.json")
    assert main(["review", str(tmp_path / "game.json"), "--seat", "0", "--json"]) == 0
    findings = json.loads(capsys.readouterr().out)
    assert findings
    for finding in findings:
        assert match.record[finding["index"]] == finding["played"] != finding["better"]
        assert finding["reason"].endswith(".")


def test_the_command_refuses_a_seat_that_was_not_there_and_a_record_that_no_longer_replays(tmp_path, capsys):
    match, path = random_players_game("apocalypse", 12), tmp_path / "game.json"
    match.save(path)
    assert main(["review", str(path), "--seat", "4"]) == 2
    assert "Unknown seat 4" in capsys.readouterr().err
    match.record[5] = "skip"
    match.save(path)
    assert main(["review", str(path), "--seat", "0"]) == 2
    assert capsys.readouterr().err == f"endtimes: {STALE}\n"
