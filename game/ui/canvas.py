"""What scenes draw on. They work in units, and the canvas turns those into sharp pixels at any size."""

import math
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple, TypeAlias

import pygame
from pygame import FRect, Rect, Surface, transform

from game.ui import paint, typeset
from game.ui.actions import Device
from game.ui.cache import ART_CACHE
from game.ui.focus import Focus, Target
from game.ui.frame import OPAQUE, Item, Wash
from game.ui.layout import Point, box
from game.ui.motion import Pose
from game.ui.theme import BLACK, BODY, MOST_GROWTH, STAGE, WHITE, Colour, Finish, Style

Align: TypeAlias = Literal["left", "centre", "right"]

LEAD = {"left": 0.0, "centre": 0.5, "right": 1.0}
QUAKE_CYCLES = (5, 7)  # Across and down.
TURNS_PER_FRAME = 1  # Rotating a card takes a quarter of a frame's budget.


class Label(NamedTuple):
    """A line of text as it was drawn, so that it can be magnified, and tests can read the screen."""

    text: str  # Nothing, if it was painted into a picture.
    rect: Rect
    pixels: int
    cut: bool
    style: Style
    vital: str  # The whole passage, if nobody can play without reading it.

    @property
    def ink(self) -> Rect:
        return self.rect.inflate(-2, -self.pixels // 2)


class Canvas:
    """A 1920x1080 stage sits in the middle of the window. `bounds` is the window, and may be larger."""

    def __init__(self, size: tuple[int, int], text_size: float = 1) -> None:
        self.size = size
        self.text_size = text_size  # The player's setting: 1.5 is 150%.
        self.growth = text_size  # How far the text now being drawn may grow, if it has the room.
        self._vital = False
        self.scale = min(size[0] / STAGE[0], size[1] / STAGE[1])
        self.stage = FRect((0, 0), STAGE)
        self.bounds = box(self.stage.center, size[0] / self.scale, size[1] / self.scale)
        self.device = Device.KEYBOARD  # Prompts name its buttons.
        self.may_lag = False  # The frame is only to be looked at, and no input will meet its targets.
        self.calm = False  # Reduced motion: nothing shakes, flashes or flies.
        self._last_turned: dict[Hashable, tuple[Surface, Surface]] = {}
        self._turned: dict[Hashable, tuple[Surface, Surface]] = {}
        self._last_zoomed: dict[Hashable, Surface] = {}
        self._zoomed: dict[Hashable, Surface] = {}
        self._turns_left = TURNS_PER_FRAME
        self.begin()

    def begin(self) -> None:
        self.items: list[Item] = []
        self.labels: list[Label] = []
        self.targets: list[Target] = []
        self.focus: Focus | None = None  # None while a covered scene draws: its targets do not count.
        self._shake: Point = (0, 0)
        self.lagging = 0  # Layers that are shown as they were, to spare this frame.
        self.unfinished = False  # Something wants another frame.
        self._last_turned, self._turned = self._turned, {}
        self._last_zoomed, self._zoomed = self._zoomed, {}
        self._turns_left = TURNS_PER_FRAME

    @property
    def shake(self) -> Point:
        """How far all that is drawn is displaced."""
        return self._shake

    @shake.setter
    def shake(self, offset: Point) -> None:
        self._shake = (0, 0) if self.calm else offset

    @contextmanager
    def quaking(self, reach: float, age: float) -> Iterator[None]:
        """What is drawn inside trembles by up to `reach`, through a quake whose age runs from 0 to 1."""
        across, down = (reach * math.sin(math.tau * cycles * age) for cycles in QUAKE_CYCLES)
        self.shake = (across, down)
        yield
        self.shake = (0, 0)

    def travelled(self, share: float) -> float:
        """How much of its way a thing in flight is shown to have come. With reduced motion, all of it."""
        return 1 if self.calm else share

    def px(self, length: float) -> int:
        return round(length * self.scale) or 1

    def px_size(self, width: float, height: float) -> tuple[int, int]:
        return round(width * self.scale) or 1, round(height * self.scale) or 1

    def to_pixels(self, point: Point) -> Point:
        left, top = self.bounds.topleft
        return (point[0] - left + self._shake[0]) * self.scale, (point[1] - top + self._shake[1]) * self.scale

    def to_units(self, pixel: Point) -> Point:
        return pixel[0] / self.scale + self.bounds.left, pixel[1] / self.scale + self.bounds.top

    def to_pixel_rect(self, rect: FRect) -> Rect:
        return Rect(self.to_pixels(rect.topleft), self.px_size(*rect.size))

    def to_unit_rect(self, rect: Rect) -> FRect:
        return FRect(self.to_units(rect.topleft), (rect.width / self.scale, rect.height / self.scale))

    def target(self, target: Target) -> bool:
        """Offer something to the focus. True if it has it."""
        if self.focus is None:
            return False
        self.targets.append(target)
        return target.key == self.focus.key

    @contextmanager
    def covered(self, covered: bool = True) -> Iterator[None]:
        """What is drawn inside lies under something else, so its targets do not count."""
        focus = self.focus
        if covered:
            self.focus = None
        yield
        self.focus = focus

    def ground(self, art: Surface) -> None:
        """An opaque picture of the window's size."""
        self.items.append((art, 0, 0, OPAQUE))

    def image(self, art: Surface, centre: Point, opacity: float = 1) -> None:
        if opacity > 0:
            x, y = self.to_pixels(centre)
            left, top = round(x - art.width / 2), round(y - art.height / 2)
            self.items.append((art, left, top, OPAQUE if opacity >= 1 else round(OPAQUE * opacity)))

    def posed(self, art: Surface, pose: Pose) -> None:
        """A piece, wherever its motion has brought it."""
        self.image(self.zoomed(art, pose.zoom), pose.centre, pose.opacity)

    def artwork(self, name: str, centre: Point, side: float, opacity: float = 1) -> None:
        """A file of art/, as large as fits a square."""
        self.image(paint.artwork(name, self.px_size(side, side)), centre, opacity)

    def flash(self, art: Surface, centre: Point, opacity: float = 1) -> None:
        """A sudden light, which reduced motion leaves out."""
        if not self.calm:
            self.image(art, centre, opacity)

    def turned(self, key: Hashable, art: Surface, degrees: float) -> Surface:
        """The art rotated clockwise. If many turn at once, some keep their old angle a frame more."""
        wanted = ("turned", art, round(degrees))
        result = ART_CACHE.get(wanted) if round(degrees) else art
        if result is None:
            last_art, last_result = self._last_turned.get(key, (None, art))
            if self._turns_left <= 0 and last_art is art:
                self.unfinished = True
                result = last_result
            else:
                self._turns_left -= 1
                result = ART_CACHE.put(wanted, transform.rotozoom(art, -round(degrees), 1))
        self._turned[key] = (art, result)
        return result

    def put_off_turning(self) -> None:
        """This frame has enough to do already."""
        self._turns_left = 0

    def zoomed(self, art: Surface, across: float, down: float | None = None) -> Surface:
        """The art scaled, for a piece in motion. At rest, paint it at its own size."""
        size = max(1, round(art.width * across)), max(1, round(art.height * (down or across)))
        if size == art.size:
            return art
        key = (art, size)
        self._zoomed[key] = self._last_zoomed.get(key) or transform.smoothscale(art, size)
        return self._zoomed[key]

    def slab(self, rect: FRect, finish: Finish, opacity: float = 1) -> None:
        self.image(paint.slab(self.px_size(*rect.size), finish, self.scale), rect.center, opacity)

    def icon(self, name: str, centre: Point, size: float, colour: Colour, opacity: float = 1) -> None:
        self.image(typeset.icon(name, self.px(size), colour), centre, opacity)

    def rule(self, left: float, right: float, y: float, colour: Colour) -> None:
        self.block(FRect(left, y, right - left, 1), colour)

    def block(self, rect: FRect, colour: Colour) -> None:
        left, top = self.to_pixels(rect.topleft)
        self.items.append((Wash(self.px_size(*rect.size), colour, 0), round(left), round(top), OPAQUE))

    def hide_labels(self, rect: FRect) -> None:
        """Text under something that floats here no longer counts as text to read."""
        hidden = self.to_pixel_rect(rect)
        self.labels = [label for label in self.labels if not hidden.colliderect(label.rect)]

    def darken(self, share: float) -> None:
        """Dim all that has been drawn, which then no longer counts as text to read."""
        wash = Wash(self.size, paint.mix(WHITE, BLACK, share), pygame.BLEND_RGB_MULT)
        self.items.append((wash, 0, 0, OPAQUE))
        self.labels = []

    # The text size.

    @property
    def enlarged(self) -> bool:
        return self.growth > 1

    def grown(self, length: float) -> float:
        """A length that holds text, and grows with it."""
        return length * self.growth

    def between(self, usual: float, largest: float) -> float:
        """A length that is one thing at the usual text size, and another at the largest."""
        return usual + (largest - usual) * (self.growth - 1) / (MOST_GROWTH - 1)

    def full_pixels(self, style: Style) -> int:
        """The size that the player asked for. A heading need only be as large as grown body text."""
        return self.px(min(style.size, BODY.size) * self.text_size)

    def falls_short(self, label: Label) -> bool:
        return self.text_size > 1 and label.pixels < self.full_pixels(label.style)

    @contextmanager
    def held_to(self, growth: float) -> Iterator[None]:
        """Text that is drawn or measured inside grows no further than this."""
        before, self.growth = self.growth, min(self.growth, growth)
        yield
        self.growth = before

    @contextmanager
    def vital(self, vital: bool = True) -> Iterator[None]:
        """Text that is drawn inside is a prompt or a forecast: if it falls short, the prompter repeats it."""
        before, self._vital = self._vital, vital
        yield
        self._vital = before

    # Text.

    def text(self, words: str, style: Style, rect: FRect, align: Align = "left", opacity: float = 1) -> float:
        """One line, centred on the rect's height and fitted to its width. Returns the width used."""
        style = typeset.able_style(words, style)
        fitted = self._fit(words, style, rect, wraps=False)
        return self._line(fitted.text, fitted, style, rect, align, opacity)

    def paragraph(self, words: str, style: Style, rect: FRect, align: Align = "left") -> float:
        """Wrapped text from the rect's top, fitted to the rect. Returns the height used."""
        fitted = self._fit(words, style, rect, wraps=True)
        lines = typeset.wrap(fitted.text, style.face, fitted.pixels, self.px(rect.width))
        pitch = round(fitted.pixels * fitted.leading) / self.scale
        for index, line in enumerate(lines):
            self._line(
                line, fitted, style, FRect(rect.x, rect.y + index * pitch, rect.width, pitch), align, 1
            )
        return len(lines) * pitch

    def measure(self, words: str, style: Style, width: float = typeset.UNBOUNDED) -> tuple[float, float]:
        """The room that text needs at its full size, wrapped to a width."""
        pixels, lines = self.px(typeset.grown(style.size, self.growth)), self.wrap(words, style, width)
        leading = typeset.GROWN_LINE_HEIGHT if self.enlarged else typeset.LINE_HEIGHT
        widest = max(typeset.lettering(line, style.face, pixels, style.colour).width for line in lines)
        widest += typeset.clearance(pixels) if self.enlarged else 0
        return (widest + 1) / self.scale, (len(lines) * round(pixels * leading) + 1) / self.scale

    def wrap(self, words: str, style: Style, width: float) -> tuple[str, ...]:
        pixels = self.px(typeset.grown(style.size, self.growth))
        return typeset.wrap(words.replace("\0", ""), style.face, pixels, self.px(width))

    def painted_text(self, art: Surface, centre: Point, style: Style, pixels: int) -> None:
        """A picture with type in it, so many pixels high, which the magnifier may need to know of."""
        self.image(art, centre)
        if self.text_size > 1:
            _, left, top, _ = self.items[-1]
            self.labels.append(Label("", Rect((left, top), art.size), pixels, False, style, ""))

    def set_again(self, label: Label, pixels: int, centre: Point) -> None:
        """Set a line again, at another size."""
        self._line(
            label.text,
            typeset.Fitted(label.text, pixels, label.cut),
            label.style,
            box(centre, 0, 0),
            "centre",
            1,
        )

    def _fit(self, words: str, style: Style, rect: FRect, *, wraps: bool) -> typeset.Fitted:
        room = self.px_size(*rect.size)
        grown = self.growth > 1 and typeset.grow(words, style, self.scale, self.growth, room, wraps=wraps)
        return grown or typeset.fit(words, style, self.scale, room[0], room[1] if wraps else None)

    def _line(
        self, line: str, fitted: typeset.Fitted, style: Style, rect: FRect, align: Align, opacity: float
    ) -> float:
        art = typeset.lettering(line, style.face, fitted.pixels, style.colour)
        width = art.width / self.scale
        if opacity > 0:
            self.image(art, (rect.x + (rect.width - width) * LEAD[align] + width / 2, rect.centery), opacity)
            _, left, top, _ = self.items[-1]
            vital = fitted.text if self._vital else ""
            self.labels.append(
                Label(line, Rect((left, top), art.size), fitted.pixels, fitted.cut, style, vital)
            )
        return width
