"""The Apocalypse tokens, and the line beneath them that says how near the end is."""

import math
from functools import partial

from game.titles.apocalypse.content import Suit
from game.titles.apocalypse.moves import Flip
from game.titles.apocalypse.table import forecast, pieces
from game.titles.apocalypse.table.director import TURN_TOKEN
from game.titles.apocalypse.table.places import CAPTION, FELT, TOKEN_PITCH, TOKEN_SIDE, TOKENS_Y
from game.titles.apocalypse.table.scenery import Scenery
from game.ui import paint, theme
from game.ui.focus import Target
from game.ui.layout import GAP, Point, box, spread

GLOW_SIDE = 170
OMEN_INK = "#ffb08f"
HOP = 26  # How high a token jumps as it turns over.
FOCUS_RISE = 10


def draw(scenery: Scenery) -> None:
    suits = scenery.shown.deal.suits
    for suit, x in zip(suits, spread(FELT.centerx, len(suits), TOKEN_PITCH, FELT.width), strict=True):
        _draw_token(scenery, scenery.shown.content.suits[suit], (x, TOKENS_Y))
    words, ink = _caption(scenery)
    scenery.canvas.text(
        words, theme.BODY.inked(ink), CAPTION.inflate(0, scenery.canvas.between(0, GAP)), "centre"
    )


def _draw_token(scenery: Scenery, suit: Suit, centre: Point) -> None:
    canvas, coloured = scenery.canvas, scenery.shown.coloured
    black = suit.id not in coloured
    target = _target(scenery, suit, centre, black=black)
    focused = canvas.target(target)
    if glow := _glow(target, focused=focused, last=coloured == [suit.id]):
        canvas.image(paint.light(canvas.px_size(GLOW_SIDE, GLOW_SIDE), glow), centre)
    # Both sides are asked for every frame, so that neither is painted in mid-turn.
    sides = {side: pieces.token(suit, side, canvas.px(TOKEN_SIDE)) for side in (black, not black)}
    turn = scenery.motion.progress(("token", suit.id, black), TURN_TOKEN) * math.pi
    showing = black if turn > math.pi / 2 else not black
    art = canvas.zoomed(sides[showing], abs(math.cos(turn)), 1)
    rise = HOP * math.sin(turn) + (FOCUS_RISE if focused and target.ready else 0)
    canvas.image(art, (centre[0], centre[1] - rise))


def _glow(target: Target, *, focused: bool, last: bool) -> theme.Colour | None:
    if focused:
        return theme.BRIGHT_GOLD
    if target.ready:
        return theme.GOLD
    return theme.EMBER if last else None


def _target(scenery: Scenery, suit: Suit, centre: Point, *, black: bool) -> Target:
    move = Flip(suit.id)
    target = Target(move, box(centre, TOKEN_SIDE, TOKEN_SIDE))
    if scenery.asks("flip"):
        target.refusal, target.choice = scenery.host.refusal(move), True
        target.press = partial(scenery.host.play, move)
    elif black:
        target.tip = f"The {suit.name} token is black, and stays so until the next Apocalypse is over."
    else:
        target.tip = (
            f"The {suit.name} token turns black when a {suit.name} card is played, or Chaos picks it."
        )
    if scenery.host.asking:
        target.tip = f"{target.tip}\n{forecast.unseen_in(scenery.view, suit.id)}".strip()
    return target


def _caption(scenery: Scenery) -> tuple[str, str]:
    shown = scenery.shown
    if shown.apocalypse:
        return "Apocalypse: the lowest card of the leading suit takes every card", theme.BRIGHT_GOLD
    if len(shown.coloured) == 1:
        last = shown.content.suits[shown.coloured[0]].name
        return f"One token left: {last} or Chaos brings the Apocalypse", OMEN_INK
    return f"{len(shown.coloured)} tokens stand between you and the Apocalypse", theme.MUTED
