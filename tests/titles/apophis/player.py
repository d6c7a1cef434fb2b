"""How someone plays Apophis in the table tests: as a normal bot would, by pressing the pieces."""

import time

import pygame

import game
from game.app.launch import guarded_step
from game.app.stopwatch import Stopwatch
from game.titles.apophis.moves import Discard, Launch
from game.titles.apophis.table.parts.sequence import BUTTON, chosen_move
from game.ui.cards import Held
from tests.app.user import PATIENCE

SETUP_CLICKS = ()
MOST_PROMPTS = 400
FULL = 15 * 60_000


def next_target(user, rng):
    if not user.asked:
        return rng.choice(user.choices())  # Go, or the end of a shuffle.
    match, shown = user.table.match, user.table.table.shown
    move = game.new_bot("apophis", "normal").choose(match.view(match.to_act))
    if isinstance(move, Discard):
        return Held(move.colour, 0)
    if not isinstance(move, Launch) or len(move.colours) == 1:
        return move
    if chosen_move(shown) == move:
        return BUTTON
    return next(Held(card, 0) for card in move.colours if card not in shown.picked)


def sit(user, *hands, people=1, go=True, advanced=False, **position):
    """At the table, with the clock untouched: the people come first, and normal bots fill the other seats."""
    seats = ["human"] * people + ["normal"] * (len(hands) - people)
    stated = {"hands": hands, **position}
    match = game.match_from_position("apophis", stated, seed=1, options={"advanced": advanced}, seats=seats)
    user.sit_down(match)
    catch_up(user)
    if go:
        user.table.on_shortcut("g")
        user.app.redraw()
        catch_up(user)
    return match


def catch_up(user):
    """Let the animation and the autosave finish, at no cost in game time."""
    user.app.step(0, 0)
    while user.table.playback.busy and user.scene == "TableScene":
        user.app.step(1, 0)
    user.app.home.flush()
    user.settle()


def left(match):
    return match.view().time_left_ms


def shown_left(user):
    return user.table.table.shown.time_left_ms


class Room:
    """The time that passes around the computer."""

    def __init__(self, user):
        self.user = user
        self.steady = self.calendar = 0.0
        self.stopwatch = Stopwatch(lambda: self.steady, lambda: self.calendar)

    def frame(self, seconds, steady=None):
        self.steady += seconds if steady is None else steady
        self.calendar += seconds
        assert guarded_step(self.user.app, self.stopwatch.lap())

    def wait(self, seconds, frame=0.5):
        for _ in range(round(seconds / frame)):
            self.frame(frame)

    def press(self, key):
        self.send(pygame.KEYDOWN, key=pygame.key.key_code(key), mod=0)

    def send(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))
        self.frame(0)

    def wait_for_the_bot(self, match, frame=0):
        """It may think for as long as it likes: that is never charged."""
        deadline = time.monotonic() + PATIENCE
        while not match.view().decision and not match.result:
            assert time.monotonic() < deadline
            time.sleep(0.002)
            self.frame(frame)
