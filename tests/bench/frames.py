"""Frame times at 1080p and at 4K: a game of each title, and the moments that ask the most of a table."""

import argparse
import contextlib
import math
import random
import statistics
import time

import pygame

import game
from game.ai.driver import play_on
from game.titles.devastation.table.orders import LAUNCH, Spot
from tests.app.user import FRAME, User
from tests.bench import report
from tests.bench.screen import SIZE, on_a_screen, timed
from tests.helpers import player_for
from tests.titles.darien.crowded import full_board

SIZES = {"1080p": SIZE, "4K": (3840, 2160)}
BLIT_EVERY = 25
MOST_FRAMES = 6_000
MOVES_TO_CROWD_THE_MAP = 520
DRAGS, FRAMES_A_DRAG = 8, 400
PAN_CENTRE, PAN_REACH = (730, 570), (700, 480)
CHAIN = ("swabia", "tyrol", "veneto", "emilia", "franconia", "saxony")
SILO, GROUND_ZERO = "berry", "swiss_alps"


class Reel:
    """A frame is a whole turn of the main loop that drew, less the flip, which the yardstick does not do."""

    def __init__(self, user, label):
        self.user = user
        self._label = label
        self._flips, self._blits, self._count = [], [], 0
        window = user.app.window
        window.flip = timed(window.flip, self._flips)
        veil = pygame.Surface(window.surface.size, pygame.SRCALPHA)
        veil.fill((20, 10, 30, 120))
        self._screen = window.surface
        self._blit = timed(lambda: self._screen.blit(veil), self._blits)

    def frame(self):
        """Its seconds, or None if nothing was drawn."""
        start = time.perf_counter()
        if not self.user.wait(FRAME):
            return None
        seconds = time.perf_counter() - start - self._flips[-1]
        if self._count % BLIT_EVERY == 0:
            picture = self._screen.copy()
            self._blit()
            self._screen.blit(picture)
        self._count += 1
        return seconds

    def report(self, name, frames):
        frames = [seconds for seconds in frames if seconds]
        blit, slow = statistics.median(self._blits), statistics.quantiles(frames, n=100)[-1]
        median = report.ms(statistics.median(frames))
        name = f"{name}, at {self._label}: 99th percentile of {len(frames):,} (median {median})"
        report.row(name, report.ms(slow), report.ms(blit), slow / blit, "x", most=5)


def a_full_table(title):
    return ["human"] + ["normal"] * (max(title.players) - 1)


def a_game(reel, match, name):
    """A full table at normal speed, unskipped, to the results or else to MOST_FRAMES."""
    user, title = reel.user, match.title
    player, rng = player_for(title.id), random.Random(1)
    user.sit_down(match)
    frames, launches = [], []
    while user.scene != "Results" and len(frames) < MOST_FRAMES:
        if seconds := reel.frame():
            frames.append(seconds)
            if title.id == "apophis" and user.table.table.shown.flight:
                launches.append(seconds)
        elif user.needed:
            user.focus.key = player.next_target(user, rng) if user.at_the_table else "Go ahead"
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0))
        else:
            time.sleep(0.001)
    reel.report(name, frames)
    if launches:
        reel.report(f"{title.name}, launches", launches)


def crowded_europe():
    """Four people in mid-war, with a row of missiles waiting to go off."""
    match = game.new_match("devastation", 4, seed=5)
    play_on(match, [game.new_bot("devastation", "easy", 5)] * 4, MOVES_TO_CROWD_THE_MAP)
    view = match.view(None)
    armies = [{}, {}, {}, {}]
    for region, seat in (view.owner | {SILO: 0}).items():
        if seat is not None:
            armies[seat][region] = view.armies[region] or 1
    position = {"armies": armies, "missiles": dict.fromkeys(CHAIN, 1) | {SILO: 5}, "phase": "missiles"}
    return game.match_from_position("devastation", position, seed=1, seats=["human"] * 4)


def panning(reel):
    """Zoomed in, and dragged in wide loops."""
    user = reel.user
    user.send(pygame.MOUSEMOTION, pos=user.app.canvas.to_pixels(PAN_CENTRE))
    user.send(pygame.MOUSEWHEEL, y=1)
    for _ in range(DRAGS):
        user.settle()
        for kind, point in a_drag():
            pos = user.app.canvas.to_pixels(point)
            pygame.event.post(pygame.Event(kind, pos=pos, button=pygame.BUTTON_LEFT))
            yield reel.frame()


def a_drag():
    yield pygame.MOUSEBUTTONDOWN, PAN_CENTRE
    for step in range(FRAMES_A_DRAG):
        angle = 2 * math.tau * step / FRAMES_A_DRAG
        x = PAN_CENTRE[0] + PAN_REACH[0] * math.sin(angle)
        y = PAN_CENTRE[1] + PAN_REACH[1] * math.sin(1.5 * angle)
        yield pygame.MOUSEMOTION, (x, y)
    yield pygame.MOUSEBUTTONUP, PAN_CENTRE


def chain_reaction(reel):
    user = reel.user
    user.click(Spot(SILO), Spot(GROUND_ZERO), LAUNCH)
    if user.scene == "Question":
        user.click("Go ahead")
    while user.table.playback.busy:
        yield reel.frame()


def measure(reel, title):
    a_game(reel, game.new_match(title.id, seats=a_full_table(title), seed=1), title.name)
    if title.id == "darien":
        a_game(reel, full_board(a_full_table(title)), f"{title.name}, a full board")
    if title.id == "devastation":
        for name, moment in (("panning", panning), ("a chain reaction", chain_reaction)):
            reel.user.sit_down(crowded_europe())
            reel.user.wait_until_needed()
            reel.report(f"{title.name}, {name}", moment(reel))


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench.frames", description=__doc__)
    parser.add_argument("titles", nargs="*", metavar="TITLE", help="default: all")
    parser.add_argument("--size", choices=SIZES, help="default: both")
    arguments = parser.parse_args()
    report.heading()
    for label in [arguments.size] if arguments.size else SIZES:
        with on_a_screen(SIZES[label]) as home:
            for title_id in arguments.titles or game.catalog():
                with contextlib.closing(User(home, SIZES[label])) as user:
                    measure(Reel(user, label), game.catalog()[title_id])


if __name__ == "__main__":
    main()
