"""Someone in front of the app, who acts through input events and reads what is drawn."""

import time
from itertools import combinations

import pygame

from game.app.launch import open_app
from game.app.scene import DOUBLE_PRESS
from game.app.scenes.play.table import TableScene
from game.app.storage import save_folder
from game.app.storage.home import Home
from game.app.window import Window
from game.titles import TITLES

FRAME = 1 / 60
PATIENCE = 60
HASTE = 10
SMALLEST_PIXELS_AT_720P = 12


class User:
    def __init__(self, folder, size, newcomer=False):
        self.app = open_app(Window(size), Home(folder))
        if not newcomer:
            self.app.settings.values.tutorials_offered = list(TITLES)
        self.hasty = False  # A hasty user presses again within a frame.
        self.heard = []
        play = self.app.speaker.play
        self.app.speaker.play = lambda name: (self.heard.append(name), play(name))
        self.app.speaker.switch_on()
        pygame.event.clear()
        self.wait()
        self.wait()  # The first frame has no icons.

    def close(self):
        self.app.close()

    @property
    def scene(self):
        return type(self.app.stack.top).__name__

    @property
    def table(self):
        return next(scene for scene in reversed(self.app.stack.scenes) if isinstance(scene, TableScene))

    @property
    def focus(self):
        return self.app.stack.top.focus

    @property
    def asked(self):
        return self.at_the_table and self.table.asking

    @property
    def at_the_table(self):
        return isinstance(self.app.stack.top, TableScene)

    @property
    def needed(self):
        """The app can go no further without input."""
        return not self.at_the_table or self.asked or any(target.choice for target in self.focus.targets)

    def sit_down(self, match):
        """A real-time game in progress opens paused."""
        TableScene(self.app, save_folder.admit(self.app.home, match)).open()
        if self.scene == "Pause":
            self.app.stack.top.close()
        self.app.redraw()
        self.wait()
        self.catch_up()

    def take_seat(self, match):
        """Sit down, and wait for the first thing to do."""
        self.sit_down(match)
        self.wait_until_needed()
        return match

    def walk_out(self):
        """To the library, from wherever."""
        self.app.stack.unwind()
        self.app.redraw()
        self.settle()

    def wait(self, seconds=FRAME):
        return self.app.step(seconds)

    def wait_until(self, condition, stride=1.0, haste=1):
        """Haste hurries the animation, and not a game clock."""
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"stuck in {self.scene}: {self.words()}"
            self.app.home.flush()  # Or a game clock would race on, stride by stride, while the disk works.
            if not self.app.step(stride * haste, stride):
                time.sleep(0.001)

    def wait_until_needed(self):
        self.wait_until(lambda: self.needed, haste=HASTE)
        self.settle()

    def settle(self):
        """Let the animation end, while a real-time clock stands still."""
        self.app.step(0.5, 0)
        while self.app.step(0.5, 0) or self.app.canvas.unfinished:
            pass

    def send(self, kind, **fields):
        if not self.hasty:
            self.app.stack.pass_time(DOUBLE_PRESS)
        pygame.event.post(pygame.Event(kind, fields))
        self.wait()
        self.catch_up()

    def catch_up(self):
        """Panels may be a few frames behind a move. No time passes."""
        while self.app.canvas.lagging:
            self.app.present()

    def key(self, *names, mod=0):
        for name in names:
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=mod))
            self.send(pygame.KEYUP, key=pygame.key.key_code(name), mod=mod)

    def type(self, letters):
        self.send(pygame.TEXTINPUT, text=letters)

    def pad(self, *names):
        for name in names:
            button = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
            pygame.event.post(pygame.Event(pygame.CONTROLLERBUTTONDOWN, button=button, instance_id=0))
            self.send(pygame.CONTROLLERBUTTONUP, button=button, instance_id=0)

    def spot(self, thing):
        """The pixel in the middle of some words on screen, or of the target with this key."""
        if target := self.focus.find(thing):
            return self.app.canvas.to_pixels(target.rect.center)
        labels = [label for label in self.app.canvas.labels if label.text == thing]
        assert labels, f"{thing!r} is not on screen: {self.words()}"
        return labels[-1].rect.center

    def hover(self, thing):
        self.send(pygame.MOUSEMOTION, pos=self.spot(thing))

    def click(self, *things):
        for thing in things:
            spot = self.spot(thing)
            self.send(pygame.MOUSEMOTION, pos=spot)
            pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=spot, button=pygame.BUTTON_LEFT))
            self.send(pygame.MOUSEBUTTONUP, pos=spot, button=pygame.BUTTON_LEFT)

    def drag(self, thing, onto):
        start, end = self.spot(thing), self.spot(onto)
        self.send(pygame.MOUSEBUTTONDOWN, pos=start, button=pygame.BUTTON_LEFT)
        self.send(pygame.MOUSEMOTION, pos=end)
        self.send(pygame.MOUSEBUTTONUP, pos=end, button=pygame.BUTTON_LEFT)

    def choices(self):
        return [target.key for target in self.focus.targets if target.choice and target.ready]

    def words(self):
        return " ".join(label.text for label in self.app.canvas.labels)

    def read_only(self):
        """Frames are still laid out and read, but not painted, which shortens a long game."""
        shown = []

        def note(screen, items):
            changed, shown[:] = items != shown, items
            return changed

        self.app._compositor.paint = note

    def pixels(self):
        return pygame.image.tobytes(self.app.window.surface, "RGB")

    def small_words(self):
        """Text that has not reached the size chosen in the settings."""
        return [label.text for label in self.app.canvas.labels if self.app.canvas.falls_short(label)]

    def text_faults(self):
        """Text that is too small, cut short, off the screen, or on top of other text."""
        canvas = self.app.canvas
        screen = pygame.Rect((0, 0), canvas.size)
        smallest = round(SMALLEST_PIXELS_AT_720P * canvas.scale * 1080 / 720)
        faults = [f"small: {label.text}" for label in canvas.labels if label.pixels < smallest]
        faults += [f"cut: {label.text}" for label in canvas.labels if label.cut]
        faults += [f"outside: {label.text}" for label in canvas.labels if not screen.contains(label.rect)]
        inks = [(label.text, label.ink) for label in canvas.labels]
        faults += [
            f"overlap: {a} / {b}" for (a, one), (b, other) in combinations(inks, 2) if one.colliderect(other)
        ]
        return faults
