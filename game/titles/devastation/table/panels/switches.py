"""The foot of the column, with the button that ends a phase, and the tools that float over the map."""

from functools import partial

from pygame import FRect, Surface

from game.titles.devastation.moves import End, Hold
from game.titles.devastation.table import palette
from game.titles.devastation.table.places import EDGE, GUTTER
from game.titles.devastation.table.scenery import Scenery
from game.ui import paint, theme, widgets
from game.ui.cache import cached_art
from game.ui.focus import Target
from game.ui.layout import box, columns

MAIN = "Main button"
ABOUT_THE_MAP = "About the map"
BLEED = 3
TOOL = 46
CREDIT = 28
AUTO_GUESS = "Defends for {name} at the odds that no attacker can exploit, without stopping the game."
PIN_SILO = (
    "The first site that {name} picks in an empire takes its later missile units. Untick to pull up the pins."
)


def draw_column(scenery: Scenery) -> None:
    canvas, rect = scenery.canvas, scenery.places.sidebar.inflate(BLEED, BLEED)
    canvas.image(_column(canvas.px_size(*rect.size)), rect.center)


@cached_art
def _column(size: tuple[int, int]) -> Surface:
    column = Surface(size).convert()
    column.fill(palette.SIDEBAR)
    column.fill(palette.PANEL.edge, (0, 0, 2, size[1]))
    paint.add_grain(column)
    return column


def draw(scenery: Scenery) -> None:
    _draw_main_button(scenery)
    seat, shortcuts = scenery.view.seat, scenery.orders.shortcuts
    if seat is None:
        return
    switches = (
        ("Auto-guess", AUTO_GUESS, "g", shortcuts.auto_guesses(seat), scenery.orders.switch_auto_guess),
        ("Pin silo", PIN_SILO, "k", shortcuts.pins(seat), shortcuts.switch_pins),
    )
    for (label, tip, key, on, switch), cell in zip(
        switches, columns(scenery.places.switches, 2, GUTTER), strict=True
    ):
        target = Target(label, cell, partial(switch, seat), tip.format(name=scenery.name(seat)), keys=(key,))
        target.seats = (seat,)
        widgets.toggle(scenery.canvas, target, label, on=on)


def _draw_main_button(scenery: Scenery) -> None:
    host, view = scenery.host, scenery.view
    firing = view.question == "fire" and host.asking
    move, label = (Hold(), "Hold fire") if firing else (End(), "End turn")
    press = partial(host.play, move) if firing else scenery.orders.end_turn
    target = Target(MAIN, scenery.places.main_button, press, choice=host.asking)
    target.tip = "Keeps your missiles, and goes on to new armies." if firing else "Passes play on."
    target.keys = ("e", "right stick")
    if not host.asking:
        target.refusal, target.minor = "It is not your move just now.", True
    elif move not in view.moves:
        target.refusal = host.refusal(move)
    aiming = firing and scenery.orders.selected
    widgets.button(scenery.canvas, target, label, finish=palette.BUTTON if aiming else theme.PRIMARY)


def draw_tools(scenery: Scenery) -> None:
    camera, shortcuts, viewport = scenery.camera, scenery.orders.shortcuts, scenery.places.map
    corner = box((viewport.right - EDGE - TOOL / 2, viewport.bottom - EDGE - TOOL / 2), TOOL, TOOL)
    top, middle, bottom = (corner.move(0, -above * (TOOL + GUTTER / 2)) for above in (2, 1, 0))

    def tool(target: Target, icon: str) -> None:
        widgets.button(scenery.canvas, target, "", icon, palette.CARD)

    if not all(player.is_person for player in scenery.host.players):
        tip = f"Bots play {shortcuts.bot_speed.name}. Press to change."
        tool(Target("Bot speed", top, shortcuts.switch_bot_speed, tip, keys=("f",)), shortcuts.bot_speed.icon)
    tip = (
        "Zoom in. The map follows the focus" if scenery.canvas.device.is_pad else "Zoom in, then drag to pan"
    )
    closer = Target("Zoom in", middle, partial(camera.zoom, 1), tip, keys=("+", "="))
    closer.refusal = "" if camera.can_zoom_in else "This is as close as the map goes."
    tool(closer, "magnify_plus_outline")
    farther = Target("Zoom out", bottom, partial(camera.zoom, -1), "Zoom out", keys=("-",))
    farther.refusal = "" if camera.level else "The whole map is in view."
    tool(farther, "magnify_minus_outline")
    _draw_credit(
        scenery, box((viewport.left + EDGE + CREDIT / 2, bottom.bottom - CREDIT / 2), CREDIT, CREDIT)
    )


def _draw_credit(scenery: Scenery, rect: FRect) -> None:
    source = scenery.view.content.map
    if tip := "\n".join(filter(None, (source.name, source.credit))):
        lit = scenery.canvas.target(Target(ABOUT_THE_MAP, rect, tip=tip, minor=True))
        scenery.canvas.icon("information", rect.center, CREDIT, theme.BRIGHT_GOLD if lit else palette.MUTED)
