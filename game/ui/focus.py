"""One focus for mouse, keyboard and gamepad. Buttons, cards and seats are all just targets."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect

from game.engine.players import Seat
from game.ui.layout import Point

SIDEWAYS_COST = 3  # A target off to one side counts as this many times farther than one straight ahead.


@dataclass(slots=True)
class Target:
    key: Hashable  # The same from frame to frame.
    rect: FRect
    press: Callable[[], object] | None = None  # None for a thing that only has a tip.
    tip: str = ""
    refusal: str = ""  # If it is dimmed, the rule that forbids it.
    choice: bool = False  # An answer to the question on screen: focus starts on one, and favours them.
    ruinous: bool = False  # The focus never starts here.
    guarded: bool = False  # It appears under the last press, so a double press must not take it.
    minor: bool = False  # One of a crowd, such as a map's regions: Tab passes it by unless it is a choice.
    keys: tuple[str, ...] = ()  # Shortcuts that press it and leave the focus be: "d", "1", "left stick".
    seats: tuple[Seat, ...] = ()  # If given, only these seats' pads may work it, and they need no turn.
    contains: Callable[[Point], bool] | None = None  # Its true shape, inside `rect` unless it has `reach`.
    reach: FRect | None = None  # Where the mouse can find it, if `rect` is only its middle.
    release: Callable[[], object] | None = None  # The key or button that pressed it has come up.
    scroll: Callable[[int], object] | None = None  # The wheel, Page Up and Down, or the triggers: 1 is up.
    drag: Callable[[Point], object] | None = None  # The mouse has pulled it this much farther.
    drop: Callable[["Target | None"], object] | None = None  # A drag has ended, over this.

    @property
    def ready(self) -> bool:
        return self.press is not None and not self.refusal

    @property
    def on_offer(self) -> bool:
        """It answers the question on screen, and no rule forbids it."""
        return self.choice and self.ready

    @property
    def enlarges_itself(self) -> bool:
        """Its table shows it large when it is pointed at, so its text needs no magnifying."""
        return False

    def lies_under(self, point: Point) -> bool:
        return (self.reach or self.rect).collidepoint(point) and (not self.contains or self.contains(point))


class Presser(NamedTuple):
    """The device behind a press. The mouse and the keyboard act for every seat."""

    pad: int | None = None
    seat: Seat | None = None  # The seat that has claimed this pad.
    taken: frozenset[Seat] = frozenset()  # Every seat that has a pad of its own.

    def acts_for(self, seat: Seat) -> bool:
        return seat not in self.taken if self.seat is None else seat == self.seat

    def may_work(self, target: Target) -> bool:
        return not target.seats or any(map(self.acts_for, target.seats))


class Focus:
    def __init__(self) -> None:
        self.targets: list[Target] = []
        self.key: Hashable = None
        self.inspected: Hashable = None  # What the player has pointed at or moved to, whose tip is shown.
        self.pointer: Point | None = None

    @property
    def current(self) -> Target | None:
        return self.find(self.key)

    def find(self, key: Hashable) -> Target | None:
        return next((target for target in self.targets if target.key == key), None)

    def at(self, point: Point) -> Target | None:
        """The topmost target under a point."""
        return next((target for target in reversed(self.targets) if target.lies_under(point)), None)

    def with_shortcut(self, name: str, presser: Presser) -> Target | None:
        """Where each seat has its own, a pad that plays for several gets only the one in focus."""
        targets = [target for target in self.targets if name in target.keys and presser.may_work(target)]
        if len({target.seats for target in targets}) > 1:
            targets = [target for target in targets if target.key == self.key]
        return targets[-1] if targets else None

    def scrollable(self) -> Target | None:
        """What the wheel turns: the thing pointed at, or else the one in focus, or else the lowest."""
        near = [self.find(self.inspected), self.current, *self.targets]
        return next((target for target in near if target and target.scroll), None)

    def reset(self, key: Hashable = None) -> None:
        """A new question is up: the next frame puts the focus on this target, or else on an answer."""
        self.key, self.inspected = key, None

    def settle(self, targets: list[Target]) -> bool:
        """Take in a frame's targets. True if the focus had to move, so the frame is out of date."""
        self.targets = targets
        if self.current:
            return False
        choices = [target for target in targets if target.on_offer and not target.ruinous]
        pointed = self.at(self.pointer) if self.pointer else None
        if pointed in choices:
            choices = [pointed]
        self.key = choices[0].key if choices else None
        return bool(choices)

    def point(self, point: Point) -> bool:
        """Follow the mouse. True if anything on screen should change."""
        self.pointer = point
        before = (self.key, self.inspected)
        target = self.at(point)
        self.inspected = target.key if target else None
        if target and (target.press or target.refusal):
            self.key = target.key
        elif (left := self.current) and not left.ready:
            self.key = None  # The next frame puts it back on a legal choice.
        return before != (self.key, self.inspected)

    def cycle(self, step: int) -> None:
        current = self.current
        stops = [target for target in self.targets if target.choice or not target.minor or target is current]
        if stops:
            index = stops.index(current) + step if current else min(step, 0)
            self._go(stops[index % len(stops)])

    def move(self, direction: tuple[int, int]) -> None:
        current = self.current
        if current is None:
            self.cycle(1)
            return
        ahead = [target for target in self.targets if _is_ahead(current.rect, target.rect, direction)]
        if current.choice:
            ahead = [target for target in ahead if target.on_offer] or ahead
        if ahead:
            self._go(min(ahead, key=lambda target: _distance(current.rect, target.rect, direction)))

    def _go(self, target: Target) -> None:
        self.key = self.inspected = target.key
        self.pointer = None


def _is_ahead(start: FRect, end: FRect, direction: tuple[int, int]) -> bool:
    """Its middle lies beyond the edge that we leave by, and ours short of the edge that we arrive at."""
    across, down = direction
    if across:
        return (end.centerx - start.centerx) * across >= max(start.width, end.width) / 2
    return (end.centery - start.centery) * down >= max(start.height, end.height) / 2


def _distance(start: FRect, end: FRect, direction: tuple[int, int]) -> tuple[float, float]:
    gap_x = max(0, end.left - start.right, start.left - end.right)
    gap_y = max(0, end.top - start.bottom, start.top - end.bottom)
    ahead, aside = (gap_x, gap_y) if direction[0] else (gap_y, gap_x)
    offset = abs(end.centerx - start.centerx) + abs(end.centery - start.centery)
    return round(ahead + SIDEWAYS_COST * aside), offset
