"""Each player's plate, with their points and the backs of their cards; and the Duel's swap marker."""

from functools import partial

from pygame import FRect

from game.engine.players import Seat
from game.engine.wording import counted, listed
from game.titles.apocalypse.moves import Lead
from game.titles.apocalypse.table import pieces
from game.titles.apocalypse.table.places import SIDE_PLATE_Y
from game.titles.apocalypse.table.scenery import Scenery
from game.titles.apocalypse.tricks import SWAP_RATIO, would_swap
from game.titles.apocalypse.words import card_name
from game.ui import paint, theme, widgets
from game.ui.focus import Target
from game.ui.layout import GAP, box, cut_left, cut_right, cut_top, inset

AVATAR = 56
POINTS_WIDTH = 78
BACK_HEIGHT = 84
SPECIAL_MARK = 20
POP_SECONDS = 0.6
SWAP_MARKER = box((168, SIDE_PLATE_Y - 30), 288, 190)
SWAP_ICON = 48
SWAP_HEADING = 36


def draw(scenery: Scenery, seat: Seat) -> None:
    canvas, station = scenery.canvas, scenery.places.station(seat)
    if seat != scenery.places.near_seat:
        canvas.image(pieces.fan_of_backs(scenery.shown.hand_sizes[seat], canvas.px(BACK_HEIGHT)), station.fan)
    _draw_plate(scenery, seat, station.plate)


def inputs(scenery: Scenery, seat: Seat) -> object:
    shown = scenery.shown
    held = shown.hand_sizes[seat], shown.specials and tuple(shown.specials[seat])
    lit = shown.to_act == seat, shown.taken and shown.taken.winner == seat, scenery.asks("lead")
    return scenery.places.near_seat, shown.points[seat], shown.totals[seat], held, lit


def _draw_plate(scenery: Scenery, seat: Seat, plate: FRect) -> None:
    canvas, shown, player = scenery.canvas, scenery.shown, scenery.host.players[seat]
    target = _target(scenery, seat, plate)
    focused = canvas.target(target)
    canvas.slab(plate, _finish(scenery, seat, target, focused=focused))
    room = inset(plate, GAP)
    widgets.avatar(canvas, player, cut_left(room, AVATAR, GAP).center, AVATAR)
    points = cut_right(room, POINTS_WIDTH, GAP / 3)
    settled = scenery.motion.progress(("points", seat, shown.points[seat]), POP_SECONDS) == 1
    style = theme.NUMERAL.sized(40).inked(theme.GOLD if settled else theme.WHITE)
    total = f"total {shown.totals[seat] + shown.points[seat]}"
    widgets.captioned(canvas, points, str(shown.points[seat]), style, total, "centre")
    room = inset(room, 0, GAP / 3)
    canvas.text(player.name, theme.LABEL, cut_top(room, room.height / 2))
    cut_left(room, canvas.text(widgets.kind_name(player), theme.NOTE, room), GAP / 2)
    for special in shown.specials[seat] if shown.specials else ():
        mark = paint.emblem(f"apocalypse/emblems/{special}", canvas.px(SPECIAL_MARK), theme.PARCHMENT)
        canvas.image(mark, cut_left(room, SPECIAL_MARK, GAP / 4).center)


def _finish(scenery: Scenery, seat: Seat, target: Target, *, focused: bool) -> theme.Finish:
    shown = scenery.shown
    if target.ready and focused:
        return theme.CHOSEN.lit()
    if shown.taken and shown.taken.winner == seat:
        return theme.PANEL.lit(theme.EMBER)
    if shown.to_act == seat:
        return theme.PANEL.lit(theme.GOLD)
    return theme.PANEL.edged(theme.MUTED) if focused else theme.PANEL


def _target(scenery: Scenery, seat: Seat, plate: FRect) -> Target:
    shown = scenery.shown
    holds = counted(shown.hand_sizes[seat], "card")
    if shown.specials and shown.specials[seat]:
        specials = [card_name(shown.content, special) for special in shown.specials[seat]]
        holds += f", including {listed(specials)}"
    points = (
        f"{counted(shown.points[seat], 'point')} this round, and {shown.totals[seat]} from earlier rounds"
    )
    tip = f"{scenery.name(seat)} has {points}. Fewer is better.\nIn hand: {holds}."
    press = partial(scenery.host.play, Lead(seat)) if scenery.asks("lead") else None
    return Target(("plate", seat), plate, press, tip)


def draw_swap_marker(scenery: Scenery) -> None:
    canvas, points = scenery.canvas, scenery.shown.points
    swapping = would_swap(scenery.shown.deal, points)
    tip = "When a Duel round ends with one score more than twice the other, the players swap those scores."
    focused = canvas.target(Target("swap marker", SWAP_MARKER, tip=tip))
    plain = theme.PANEL.edged(theme.MUTED) if focused else theme.PANEL
    canvas.slab(SWAP_MARKER, theme.PANEL.lit(theme.EMBER) if swapping else plain)
    room = inset(SWAP_MARKER, 1.5 * GAP, GAP)
    ink = theme.EMBER if swapping else theme.MUTED
    icon = "swap_vertical_bold" if swapping else "scale_balance"
    canvas.icon(icon, cut_top(room, SWAP_ICON + GAP / 2).center, SWAP_ICON, ink)
    heading = "Scores would swap" if swapping else "No swap as it stands"
    canvas.text(heading, theme.HEADING.sized(26).inked(ink), cut_top(room, SWAP_HEADING, GAP / 3), "centre")
    canvas.paragraph(
        _swap_detail(scenery, swapping=swapping), theme.NOTE.inked(theme.PARCHMENT), room, "centre"
    )


def _swap_detail(scenery: Scenery, *, swapping: bool) -> str:
    points = scenery.shown.points
    low, high = sorted(range(len(points)), key=points.__getitem__)
    if swapping:
        return f"{scenery.name(low)} would score {points[high]}, and {scenery.name(high)} {points[low]}."
    if points[low] == points[high]:
        return "Scores swap if one ends above twice the other."
    more = SWAP_RATIO * points[low] + 1 - points[high]
    return f"{more} more for {scenery.name(high)} would swap the scores."
