"""Reduced motion, the volumes and the key reference."""

import math
import sys
from collections import defaultdict

import pygame
import pytest

import game
from game.titles import TITLES
from game.ui.controls import KEYS
from tests.app.games import advanced
from tests.helpers import support_for
from tests.marks import case, every_title

FRAME = 1 / 20
FLIGHT = 60  # Units, covered in frame after frame.
FLIGHT_FRAMES = 4


def flights(user, frames):
    """The lines of code whose pictures were seen to cross the screen."""
    canvas, paths, flown = user.app.canvas, {}, set()
    draw, places = canvas.image, defaultdict(list)

    def image(art, centre, opacity=1):
        caller = sys._getframe(1)
        if opacity > 0:
            places[caller.f_code.co_filename, caller.f_lineno, caller.f_back.f_lineno].append(centre)
        draw(art, centre, opacity)

    canvas.image = image
    for _ in range(frames):
        user.wait_until(lambda: user.table.playback.busy or user.scene == "Results", stride=FRAME)
        if user.table.playback.holding:
            user.table.skip()
        places.clear()
        user.wait(FRAME)
        now = {(line, len(drawn), nth): at for line, drawn in places.items() for nth, at in enumerate(drawn)}
        paths = {
            key: [*paths[key], at] if key in paths and paths[key][-1] != at else [at]
            for key, at in now.items()
        }
        for (line, *_), path in paths.items():
            if len(path) > FLIGHT_FRAMES and math.dist(path[1], path[-1]) > FLIGHT:
                flown.add(line)
    return flown


def watches():
    yield case(TITLES["apocalypse"], 60, quick=True, id="briefly")
    for title in TITLES.values():
        yield case(title, 3000, quick=False, id=title.id)


@pytest.mark.parametrize(("title", "frames"), list(watches()))
def test_with_reduced_motion_nothing_flies_across_a_table(open_app, title, frames):
    def watch(motion):
        user = open_app()
        user.read_only()
        user.click("Settings", motion, "Done")
        user.sit_down(
            game.new_match(title.id, seats=["easy"] * 2, seed=1, options=support_for(title.id).QUICK)
        )
        return flights(user, frames)

    assert watch("Full")
    assert not watch("Reduced")


def test_with_reduced_motion_nothing_shakes_or_flashes(user):
    user.click("Settings", "Reduced")
    canvas = user.app.canvas
    drawn, still = len(canvas.items), canvas.to_pixels((0, 0))
    canvas.shake = (9, 9)
    canvas.flash(pygame.Surface((9, 9)), (0, 0))
    assert (len(canvas.items), canvas.to_pixels((0, 0))) == (drawn, still)


def test_volumes_and_reduced_motion_are_kept(open_app):
    open_app().click("Settings", ("effects", -1), ("effects", -1), ("menus", 1), "Reduced")
    app = open_app().app
    assert app.speaker.volumes == {"effects": 0.8, "menus": 1} and app.canvas.calm


@every_title
def test_the_key_reference_lists_the_open_titles_shortcuts_and_none_hides_a_shared_key(user, title):
    user.read_only()
    user.take_seat(advanced(title, ["human"] * 2, 8))
    uses = user.table.table.key_uses
    listed = {key for use in uses for key in use.keys}
    offered = {key for target in user.focus.targets for key in target.keys if not key.isdigit()}
    assert offered <= listed | {"="}
    assert listed.isdisjoint(pygame.key.name(key) for key in KEYS)
    user.key("p")
    user.click("Controls")
    assert all(use.purpose in user.words() for use in uses) and user.text_faults() == []
