import random
from itertools import pairwise

import pygame
import pytest
from pygame import FRect

from game.engine.players import seat_players
from game.ui import cache, theme, typeset
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Controls
from game.ui.focus import Focus, Target
from game.ui.frame import OPAQUE, Compositor, Pane
from game.ui.motion import Motion, Pose
from game.ui.scores import ScoreSheet
from game.ui.sound import Speaker


def row(*kinds):
    """Targets from left to right: a legal choice, a forbidden one, or a mere tip."""
    targets = []
    for index, kind in enumerate(kinds):
        press = None if kind == "tip" else print
        refusal = "No." if kind == "forbidden" else ""
        targets.append(Target(index, FRect(100 * index, 0, 90, 90), press, "", refusal, choice=kind != "tip"))
    return targets


def test_the_focus_starts_on_the_first_legal_choice():
    focus = Focus()
    focus.settle(row("tip", "forbidden", "legal", "legal"))
    assert focus.key == 2


def test_the_focus_starts_under_a_resting_mouse_if_that_choice_is_legal():
    focus = Focus()
    focus.point((350, 50))
    focus.settle(row("tip", "forbidden", "legal", "legal"))
    assert focus.key == 3


def test_arrows_pass_over_what_cannot_be_chosen_and_tab_visits_it():
    focus = Focus()
    focus.settle(row("legal", "tip", "forbidden", "legal"))
    focus.move((1, 0))
    assert focus.key == 3
    focus.cycle(-1)
    assert focus.key == 2


def test_leaving_a_forbidden_choice_with_the_mouse_returns_to_a_legal_one():
    focus, targets = Focus(), row("legal", "forbidden")
    focus.settle(targets)
    focus.point((150, 50))
    focus.point((150, 500))
    focus.settle(targets)
    assert focus.key == 0


def test_a_stick_moves_the_focus_once_for_each_push():
    controls = Controls()
    events = [
        pygame.Event(
            pygame.CONTROLLERAXISMOTION, instance_id=0, axis=pygame.CONTROLLER_AXIS_LEFTX, value=value
        )
        for value in (25_000, 19_000, 30_000, 0, -25_000)
    ]
    presses = [controls.read(event) for event in events]
    assert [press and press.action for press in presses] == [Action.RIGHT, None, None, None, Action.LEFT]


def test_a_piece_glides_to_its_place_and_then_rests():
    motion = Motion()
    motion.end_frame()
    assert motion.follow("card", Pose(100, 0), enter=Pose(0, 0), seconds=1).x == 0
    motion.end_frame()
    assert motion.advance(0.5)
    assert 50 < motion.follow("card", Pose(100, 0), seconds=1).x < 100
    motion.end_frame()
    motion.advance(0.5)
    assert motion.follow("card", Pose(100, 0)) == Pose(100, 0)
    motion.end_frame()
    assert not motion.advance(1)


def test_swapping_the_order_of_two_pictures_repaints_them():
    screen, red, blue = (pygame.Surface((4, 4)) for _ in range(3))
    red.fill("red")
    blue.fill("blue")
    items = [(red, 0, 0, OPAQUE), (blue, 0, 0, OPAQUE)]
    compositor = Compositor()
    compositor.paint(screen, items)
    assert not compositor.paint(screen, list(items))
    assert compositor.paint(screen, items[::-1])
    assert screen.get_at((0, 0)) == pygame.Color("red")


def test_the_art_cache_drops_what_was_used_longest_ago(monkeypatch):
    monkeypatch.setattr(cache, "LEAST_BUDGET", 2 * 10 * 10 * cache.BYTES_PER_PIXEL)
    store = cache.ArtCache()
    store.put("old", pygame.Surface((10, 10)))
    store.put("idle", pygame.Surface((10, 10)))
    store.get("old")
    store.put("new", pygame.Surface((10, 10)))
    assert [key for key in ("old", "idle", "new") if store.get(key)] == ["old", "new"]


@pytest.mark.parametrize(("width", "pixels", "cut"), [(400, 24, False), (185, None, False), (60, 18, True)])
def test_text_shrinks_to_the_smallest_readable_size_before_it_is_cut(user, width, pixels, cut):
    canvas = Canvas((1920, 1080))
    used = canvas.text("Wilhelmina Ångström", theme.LABEL, FRect(0, 0, width, 40))
    (label,) = canvas.labels
    assert used <= width and label.cut == cut
    assert label.pixels == pixels if pixels else 18 <= label.pixels < 24


def test_a_word_longer_than_its_paragraph_is_broken(user):
    canvas = Canvas((1920, 1080))
    canvas.paragraph("/a" * 80, theme.BODY, FRect(0, 0, 300, 600))
    assert "".join(label.text for label in canvas.labels) == "/a" * 80
    assert all(label.rect.width <= 300 for label in canvas.labels)


def test_with_no_audio_device_sounds_are_silent(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    speaker = Speaker()
    speaker.switch_on()
    speaker.play("card")
    assert pygame.mixer.get_init() is None


def test_with_an_audio_device_a_sound_plays_unless_the_volume_is_off():
    speaker = Speaker()
    speaker.switch_on()
    pygame.mixer.stop()
    speaker.volume = 0
    speaker.play("apocalypse/doom")
    assert not pygame.mixer.get_busy()
    speaker.volume = 0.5
    speaker.play("apocalypse/doom")
    assert pygame.mixer.get_busy()


def test_a_winner_on_a_tie_break_is_placed_alone_at_the_top():
    sheet = ScoreSheet(seat_players(None, 3), [], (4, 4, 0), lowest_wins=False, winners=(1,))
    assert [sheet.place(seat) for seat in range(3)] == [2, 1, 3]


def test_partial_repaints_match_whole_ones_as_pictures_move_swap_and_double():
    rng, size = random.Random(1), (400, 300)
    ground, arts = pygame.Surface(size), [pygame.Surface((90, 70), pygame.SRCALPHA) for _ in range(4)]
    for art in arts:
        art.fill((*rng.randbytes(3), 150))
    pool = [(rng.choice(arts), rng.randrange(-20, 350), rng.randrange(250), OPAQUE) for _ in range(12)]
    compositor, screen, whole, items = Compositor(), pygame.Surface(size), pygame.Surface(size), pool[:8]
    for _ in range(200):
        del items[rng.randrange(len(items))]
        items.insert(rng.randrange(len(items) + 1), rng.choice(pool))
        frame = [(ground, 0, 0, OPAQUE), *items]
        compositor.paint(screen, frame)
        Compositor().paint(whole, frame)
        assert screen.get_buffer().raw == whole.get_buffer().raw


def test_a_pane_that_slides_and_changes_under_floating_pictures_leaves_the_pixels_of_a_whole_repaint():
    rng, size = random.Random(3), (200, 150)
    ground, chart, token = pygame.Surface(size), pygame.Surface((600, 600)), pygame.Surface((20, 20))
    chart.get_buffer().write(rng.randbytes(chart.get_buffer().length))
    token.fill("red")
    compositor, screen, whole = Compositor(), pygame.Surface(size), pygame.Surface(size)
    origin, standing, floating = (-100, -100), (150, 150), (5, 5)
    for _ in range(200):
        reach = rng.choice((0, 3, 30, 300))
        origin = tuple(min(0, max(-400, at + rng.randint(-reach, reach))) for at in origin)
        standing = rng.choice((standing, (60 - origin[0], 40 - origin[1])))
        floating = rng.choice((floating, (rng.randrange(200), rng.randrange(150))))
        pane = Pane((160, 150), origin, ((chart, 0, 0, OPAQUE), (token, *standing, OPAQUE)))
        frame = [(ground, 0, 0, OPAQUE), (pane, 10, 20, OPAQUE), (token, *floating, 128)]
        compositor.paint(screen, frame)
        Compositor().paint(whole, frame)
        assert pygame.image.tobytes(screen, "RGB") == pygame.image.tobytes(whole, "RGB")


def test_a_picture_that_changes_its_depth_repaints_only_its_own_place():
    screen, art, compositor = pygame.Surface((900, 10)), pygame.Surface((10, 10)), Compositor()
    items = [(art, left, 0, OPAQUE) for left in range(0, 900, 10)]
    compositor.paint(screen, items)
    screen.fill(theme.WHITE)
    compositor.paint(screen, [*items[1:], items[0]])
    assert [x for x in range(900) if screen.get_at((x, 0)) != pygame.Color(theme.WHITE)] == list(range(10))


@pytest.mark.parametrize("face", [theme.SANS, theme.SERIF, theme.CAPITALS])
def test_wrapped_lines_are_as_long_as_will_fit(face):
    pygame.font.init()
    text = "A wary AVATAR, Y. T. Way, took off to Vienna; if it is a 7, I fly at 11."
    measure = typeset.font(face, 21).size
    for width in range(150, 700, 7):
        lines = typeset.wrap(text, face, 21, width)
        assert all(measure(line)[0] <= width for line in lines)
        assert all(measure(f"{line} {after.split()[0]}")[0] > width for line, after in pairwise(lines))
