"""The cup and the die. Between duels, the last one stays on show."""

from functools import partial

from pygame import FRect, Surface

from game.engine.dice import FACES
from game.engine.players import Seat
from game.engine.wording import listed
from game.titles.devastation.facts import Duel
from game.titles.devastation.map import RegionId
from game.titles.devastation.moves import Stake
from game.titles.devastation.table import palette
from game.titles.devastation.table.keys import UNSEEN_STAKES
from game.titles.devastation.table.orders import Face
from game.titles.devastation.table.panels.controls import unseen_key
from game.titles.devastation.table.scenery import Scenery
from game.titles.devastation.table.tableau import Fight
from game.ui import dice, paint, theme, widgets
from game.ui.canvas import Canvas
from game.ui.easel import Work
from game.ui.focus import Target
from game.ui.layout import GAP, box, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.motion import Pose

FACE = 54
FACE_LIFT = 5
DIMMED = 0.22
STAKE_DIE = 58
CUP = 128
CUP_LIFT = 50
CUP_LIFTED_ZOOM = 0.72
CUP_SECONDS = 0.3
SIDE_WIDTH = 128
SIDE_TOKEN = 1.6
LINE = 26
BADGE = 22
BADGE_DROP = 8  # Clear of the verdict above.
RED_DIE = dice.Die(colour="#c8372d", ink=palette.CHALK)
WHITE_DIE = dice.Die()
LOOK_AWAY = "Look away"


def draw(scenery: Scenery) -> None:
    canvas, shown = scenery.canvas, scenery.shown
    question = scenery.view.question if scenery.host.asking else None
    finish = palette.BAIZE.edged(theme.BRIGHT_GOLD) if question in ("stake", "guess") else palette.BAIZE
    canvas.slab(scenery.places.tray, finish)
    room = inset(scenery.places.tray, GAP)
    faces, line = cut_bottom(room, FACE, GAP / 2), cut_bottom(room, LINE, GAP / 3)
    revealed = shown.last_duel if shown.cup_lifted or not shown.fight else None
    sides = shown.fight or revealed
    left, right = cut_left(room, SIDE_WIDTH), cut_right(room, SIDE_WIDTH)
    if sides:
        _draw_side(scenery, left, "Attacking", sides.attacker, sides.source, sides)
        _draw_side(scenery, right, "Defending", sides.defender, sides.target, sides)
    _draw_cup(scenery, room, revealed)
    _draw_verdict(scenery, line, revealed)
    if question == "stake":
        _offer_stakes(scenery, faces)
    elif question == "guess":
        _offer_guesses(scenery, faces)
    else:
        for number, cell in _cells(faces):
            _draw_face(
                scenery, cell, number, marked=revealed is not None and number in revealed.guesses, lit=False
            )


def warm_up(scenery: Scenery) -> Work:
    canvas = scenery.canvas
    canvas.slab(scenery.places.tray, palette.BAIZE.edged(theme.BRIGHT_GOLD))
    yield _cup(canvas, CUP * CUP_LIFTED_ZOOM)
    for number in (0, *FACES):
        yield dice.picture(RED_DIE, number, canvas.px(STAKE_DIE))
        yield dice.picture(RED_DIE, number, canvas.px(FACE))


def _cup(canvas: Canvas, side: float) -> Surface:
    return paint.artwork("devastation/cup", canvas.px_size(side, side))


def _cells(row: FRect) -> list[tuple[int, FRect]]:
    return list(zip(FACES, columns(row, len(FACES), 0), strict=True))


def _draw_side(
    scenery: Scenery, room: FRect, role: str, seat: Seat, region: RegionId, sides: Fight | Duel
) -> None:
    canvas, shown = scenery.canvas, scenery.shown
    canvas.text(role, palette.FINE_PRINT, cut_top(room, LINE), "centre")
    cut_bottom(room, GAP)
    canvas.text(scenery.place(region), theme.LABEL.sized(20), cut_bottom(room, LINE), "centre")
    armies = shown.armies[region] if sides is shown.fight and shown.owner[region] == seat else 0
    canvas.image(scenery.token(seat, armies, SIDE_TOKEN), room.center)


def _draw_cup(scenery: Scenery, room: FRect, revealed: Duel | None) -> None:
    canvas, shown = scenery.canvas, scenery.shown
    floor = (room.centerx, room.bottom - STAKE_DIE / 2)
    canvas.image(paint.light(canvas.px_size(CUP, STAKE_DIE), theme.BLACK), (floor[0], floor[1] + GAP))
    down = Pose(room.centerx, room.bottom - CUP / 2)
    lifted = Pose(down.x, down.y - CUP_LIFT, CUP_LIFTED_ZOOM)
    raised = not shown.die_hidden and (shown.fight or revealed)
    pose = scenery.motion.follow("cup", lifted if raised else down, seconds=CUP_SECONDS)
    if raised or pose != down:
        dice.draw(canvas, RED_DIE, revealed.stake if revealed else 0, floor, STAKE_DIE)
    cup = _cup(canvas, CUP * CUP_LIFTED_ZOOM if pose == lifted else CUP)
    canvas.image(cup if pose == lifted else canvas.zoomed(cup, pose.zoom), pose.centre)


def _draw_verdict(scenery: Scenery, line: FRect, revealed: Duel | None) -> None:
    duel, style = scenery.shown.last_duel, palette.NOTE
    words = "The first duel" if scenery.shown.fight else "No duel has been fought yet"
    if duel:
        numbers = f"stake {duel.stake}, guess {listed([str(guess) for guess in duel.guesses])}"
        words = f"Last duel: {numbers}"
        if revealed:
            words = f"{'Caught' if duel.caught else 'Missed'}: {numbers}"
            style = theme.LABEL.sized(22).inked(theme.EMBER if duel.caught else theme.BRIGHT_GOLD)
    scenery.canvas.text(words, style, line, "centre")


def _draw_face(
    scenery: Scenery, cell: FRect, number: int, *, lit: bool, marked: bool = False, die: dice.Die = WHITE_DIE
) -> None:
    """A marked face is one that the defender has named."""
    canvas = scenery.canvas
    focused = scenery.focused == Face(number)
    rect = box(cell.center, FACE, FACE).move(0, -FACE_LIFT if focused else 0)
    if focused:
        canvas.slab(rect.inflate(GAP / 2, GAP / 2), palette.CARD.lit())
    dice.draw(canvas, die, number, rect.center, FACE, 1 if lit or marked else DIMMED)
    if marked:
        corner = (rect.right, rect.top + BADGE_DROP)
        canvas.icon("shield", corner, BADGE + GAP / 2, palette.INK)
        canvas.icon("shield_check", corner, BADGE, theme.BRIGHT_GOLD)


def _offer_stakes(scenery: Scenery, row: FRect) -> None:
    canvas, orders = scenery.canvas, scenery.orders
    unseen = orders.watched and not orders.looking_away
    if unseen:
        tip = "For a mouse or a pad: shows the dice, to be picked while the defender is not watching."
        target = Target(LOOK_AWAY, row, orders.look_away, tip, choice=True)
        widgets.button(canvas, target, "Defender, look away", "eye_off", palette.BUTTON)
    for number, cell in _cells(row):
        press, refusal = partial(orders.stake, number), scenery.host.refusal(Stake(number))
        if unseen:
            unseen_key(canvas, row, (str(number), UNSEEN_STAKES[number - 1]), press, refusal)
        else:
            target = Target(Face(number), cell, press, "", refusal, choice=True, keys=(str(number),))
            target.guarded = orders.looking_away
            canvas.target(target)
            _draw_face(scenery, cell, number, lit=not refusal, die=RED_DIE)


def _offer_guesses(scenery: Scenery, row: FRect) -> None:
    """An impossible number is dimmed but can be named, so that an ally can miss on purpose."""
    view, orders = scenery.view, scenery.orders
    possible = view.terms.stakes(view.armies[view.border[0]])
    for number, cell in _cells(row):
        target = Target(Face(number), cell, partial(orders.guess, number), choice=True, keys=(str(number),))
        target.ruinous = number not in possible
        scenery.canvas.target(target)
        _draw_face(scenery, cell, number, lit=number in possible, marked=number == orders.first_guess)
