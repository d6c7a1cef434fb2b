"""The ground, the top bar, the cover picture and the phrases that several screens share."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Surface

from game.engine.title import Title
from game.engine.wording import listed
from game.ui import caps, paint, theme, widgets
from game.ui.actions import PROMPTS, Action
from game.ui.cache import cached_art
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import GAP, box, cut_left, cut_right, inset

BAR_SIDE = 440  # What the name and the buttons each keep clear of the status.
LARGE_BAR_SIDE = 546
BLEED = 1  # Pixels by which the skyline overhangs the screen, to hide its soft edge.
COVER_SHAPE = 3 / 4
COVER_RADIUS = 14
COVER_FRAME = 2
COVER_NAME_HEIGHT = 0.87  # How far down the cover its name is set.
COVER_NAME_SIZE = 0.125  # Of the cover's width.


class BarButton(NamedTuple):
    icon: str
    name: str
    press: widgets.Press
    action: Action | None = None  # The one that does the same, whose button is named.
    refusal: str = ""
    tip: str = ""  # If not its name.
    primary: bool = False  # The focus starts on it.


@cached_art
def _menu_ground(size: tuple[int, int]) -> Surface:
    ground = _sky(size)
    width, height = size
    skyline = paint.artwork("shared/skyline", (width + 2 * BLEED, height))
    ground.blit(skyline, skyline.get_rect(midbottom=(width // 2, height + BLEED)))
    paint.add_grain(ground)
    return ground


def _sky(size: tuple[int, int]) -> Surface:
    return paint.vignette(size, theme.DUSK, theme.NIGHT)


def draw_ground(canvas: Canvas, *, bare: bool = False) -> None:
    canvas.ground(_sky(canvas.size) if bare else _menu_ground(canvas.size))


def draw_bar(canvas: Canvas, name: str, status: str, buttons: Sequence[BarButton]) -> FRect:
    """Returns the room for the name, which a scene with no name to show may use."""
    bounds = canvas.bounds
    bar = FRect(bounds.left, bounds.top, bounds.width, theme.BAR_HEIGHT)
    canvas.slab(FRect(bar.left - GAP, bar.top - GAP, bar.width + 2 * GAP, bar.height + GAP), theme.BAR)
    room = inset(bar, theme.MARGIN, 0)
    row = cut_right(room.copy(), len(buttons) * (widgets.ICON_BUTTON + GAP) - GAP)
    side = canvas.between(BAR_SIDE, LARGE_BAR_SIDE)
    heading, line = cut_left(room.copy(), side), inset(room, side, 0)
    needed = canvas.measure(status, theme.BODY)[0] if canvas.enlarged else 0
    if needed > line.width:  # A long status in large text moves off centre, and then takes the name's place.
        line.left = room.left + (BAR_SIDE if name else side)
        line.width = row.left - GAP - line.left
    if needed > line.width and name:
        line, name = line.union(heading), ""
    if name:
        with canvas.held_to(1):
            canvas.text(name, theme.TITLE, heading)
    with canvas.vital():
        canvas.text(status, theme.BODY, line, "centre")
    draw_buttons(canvas, row, buttons)
    return heading


def draw_buttons(canvas: Canvas, row: FRect, buttons: Sequence[BarButton]) -> None:
    for button in buttons:
        rect = icon_square(cut_left(row, widgets.ICON_BUTTON, GAP))
        keys = PROMPTS[button.action] if button.action else ()
        tip = canvas.device.captioned(button.tip or button.name, keys)
        target = Target(button.name, rect, button.press, tip, button.refusal, choice=button.primary)
        widgets.icon_button(canvas, target, button.icon)
        if canvas.device.is_pad and (label := canvas.device.label(*keys)):
            caps.draw(canvas, label, rect.move(0, GAP / 3).midbottom, canvas.device)


def icon_square(cell: FRect) -> FRect:
    """An icon button's place in the middle of a cell."""
    return box(cell.center, widgets.ICON_BUTTON, widgets.ICON_BUTTON)


def draw_cover(canvas: Canvas, title: Title, rect: FRect, *, named: bool = True) -> None:
    """A title's box, from art/ID/cover.svg."""
    size = canvas.px_size(*rect.size)
    radius = COVER_RADIUS * canvas.scale
    canvas.slab(rect, theme.PANEL)
    canvas.image(
        paint.framed(f"{title.id}/cover", size, radius, theme.GOLD, canvas.px(COVER_FRAME)), rect.center
    )
    if named:
        line = box((rect.centerx, rect.top + rect.height * COVER_NAME_HEIGHT), rect.width - 4 * GAP, GAP)
        canvas.text(title.name, theme.DISPLAY.sized(rect.width * COVER_NAME_SIZE), line, "centre")


def player_counts(counts: Sequence[int]) -> str:
    fewest, most = counts[0], counts[-1]
    if most == 1:
        return "Solo"
    is_a_run = len(counts) == most - fewest + 1
    if is_a_run and len(counts) > 2:
        return f"{fewest}\N{EN DASH}{most} players"
    return f"{listed([str(count) for count in counts], 'or')} players"


def date_of(moment: float) -> str:
    return time.strftime("%d %B %Y, %H:%M", time.localtime(moment)).lstrip("0")
