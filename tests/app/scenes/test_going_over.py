"""After a game: its course, its luck, the replay, and the review with its retry."""

import random

import pygame
import pytest

import game
from game.ai.driver import play_on
from game.app.scenes.learning.replay import ReplayScene
from game.app.storage.history import History
from game.engine.replay import STALE
from tests.app.games import finished
from tests.app.routines import at_the_results
from tests.helpers import moves_of
from tests.marks import every_title


@every_title
def test_the_results_chart_the_game_and_set_its_luck_against_expectation(user, title):
    match = at_the_results(user, title.id)
    story = user.table.table.story
    user.click(("tab", "course"))
    assert story.course in user.words() and user.text_faults() == []
    user.click(("tab", "luck"))
    assert f"The seed, {match.start.seed}," in user.words() and user.text_faults() == []
    assert "expected" in user.words()


@every_title
def test_any_moment_of_a_replay_looks_the_same_however_it_is_reached(user, title):
    at_the_results(user, title.id)
    user.click("Replay")
    scene, rng = user.app.stack.top, random.Random(1)
    last = len(scene.replay.moves)
    for index in (last, rng.randrange(last), 0):
        scene.seek(rng.randrange(last))
        for _ in range(3):
            user.key("right")
        scene.seek(index)
        scene.focus.reset()
        user.app.redraw()
        user.settle()
        assert user.text_faults() == []
        reached = user.words()
        user.app.stack.push(ReplayScene(user.app, scene.replay, scene.viewer))
        user.app.stack.top.seek(index)
        user.app.redraw()
        user.settle()
        assert user.words() == reached
        user.key("escape")


@every_title
def test_a_replay_runs_by_itself_to_the_end(user, title):
    match = at_the_results(user, title.id)
    user.read_only()
    user.click("Replay")
    scene = user.app.stack.top
    scene.seek(len(scene.replay.moves) - 12)
    user.click("Play or pause")
    user.wait_until(lambda: scene.match.result and not scene.playback.busy, stride=10)
    assert scene.match.result == match.result


def test_a_replay_steps_leaps_and_scrubs(user):
    at_the_results(user, "apocalypse")
    user.click("Replay")
    scene = user.app.stack.top
    last = len(scene.replay.moves)
    user.key("right", "right", "right", "left")
    assert scene.index == 2 and len(scene.match.view().trick) == 2
    user.key("page down")
    assert 2 < scene.index < last / 10
    user.click("track")
    assert abs(scene.index - last / 2) <= 1
    start = user.spot("track")
    user.send(pygame.MOUSEBUTTONDOWN, pos=start, button=pygame.BUTTON_LEFT)
    user.send(pygame.MOUSEMOTION, pos=(1279, start[1]))
    assert scene.index == last
    user.send(pygame.MOUSEBUTTONUP, pos=start, button=pygame.BUTTON_LEFT)
    user.click("To the start", "Next seat")
    assert scene.table.view.hand == scene.replay.view(0, 1).hand
    user.key("escape")
    assert user.scene == "Results"


def three_blunders(user):
    hands = ["R3 R9 G2 G10 P1 P9", "R8 R2 G3 G7 P4 P8", "B8 B2 G1 G6 P3 P7"]
    position = {"hands": hands, "black": "R G P", "leader": 1, "round": 3}
    match = game.match_from_position("apocalypse", position, seed=1, seats=["human", "easy", "easy"])
    for move in ("R8", "B8", "R3"):
        match.play(f"play {move}")
    for leader, *cards in (("1", "G7", "G6", "G10"), ("1", "P8", "P7", "P9")):
        for move in (f"lead {leader}", *(f"play {card}" for card in cards)):
            match.play(move)
    play_on(match, [game.new_bot("apocalypse", "easy")] * 3)
    user.sit_down(match)
    user.wait_until(lambda: user.scene == "Results")
    return match


def test_a_review_shows_each_finding_and_lets_the_player_try_again(user):
    go_over(user, three_blunders(user))
    user.click("Play or pause")
    review = user.app.stack.top
    user.wait_until(lambda: review.index > review.findings[0].moves_before + 2)


@pytest.mark.soak
@every_title
def test_a_random_players_whole_game_is_reviewed_on_the_table(user, title):
    go_over(user, at_the_results(user, title.id, "random"))
    assert len(History(user.app.home, print).read()) == 1


def go_over(user, match):
    user.click("Review")
    assert user.scene == "Reviewing" and "Stop" in user.words()
    user.wait_until(lambda: user.scene != "Reviewing")
    review = user.app.stack.top
    assert len(review.findings) == 3
    for finding in review.findings:
        user.settle()
        assert review.index == finding.moves_before
        assert finding.improvement.reason in user.words() and user.text_faults() == []
        user.click("Next")
    first = review.findings[0]
    user.click("Try again")
    retry = user.table  # Against the clock, it opens paused.
    assert moves_of(retry.match) == moves_of(match)[: first.moves_before]
    assert retry.match.to_act == 0 and retry.match.start.practice and not match.start.practice
    if user.scene == "TableScene":
        user.click("Back to the review")
        assert user.app.stack.top is review


def test_a_review_can_be_stopped_and_the_bots_play_on(user):
    at_the_results(user, "apocalypse", "random")
    user.click("Review", "Stop", "Rematch")
    user.wait_until(lambda: len(user.table.match.record) > 0 or user.asked)
    assert user.scene == "TableScene"


def test_a_record_that_no_longer_replays_says_so_and_keeps_its_result(user):
    match = finished("apocalypse")
    match.record[3] = "play R5"
    user.sit_down(match)
    user.wait_until(lambda: user.scene == "Results")
    for button in ("Replay", "Review"):
        user.click(button)
        assert STALE in user.words()
        user.click("OK")
    assert all(str(score) in user.words() for score in match.result.scores)
    user.click(("tab", "course"))
    assert STALE in user.words()
