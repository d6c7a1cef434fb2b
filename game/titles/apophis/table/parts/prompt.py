"""What to do next: the line above the hand, and before the clock starts, the briefing."""

import math

from game.engine.players import Seat
from game.engine.wording import counted, listed
from game.titles.apophis.bots.sense import is_hopeless
from game.titles.apophis.moves import Build, Launch
from game.titles.apophis.rocket import missing_colours
from game.titles.apophis.table import palette, places
from game.titles.apophis.table.parts import briefing
from game.titles.apophis.table.scenery import Scenery
from game.titles.apophis.words import colour_names
from game.ui import widgets
from game.ui.layout import GAP, SPACE, box, cut_left, inset

MARK = 22
PILL = palette.PANEL._replace(radius=22)
LOW_PILL, TALL_PILL = 54, 82  # For one line of the largest text, and for two.
PILL_STEP = 60  # Its width goes in steps, so that a few pictures serve for every prompt.


def draw(scenery: Scenery) -> None:
    scenery.layer(_draw_prompts, patient=True)


def _draw_prompts(scenery: Scenery) -> None:
    shown = scenery.shown
    if not shown.started and not shown.dealing and shown.people:
        briefing.draw(scenery)
    seat = shown.to_act if shown.peeking is None else shown.peeking
    if seat is not None:
        _draw_pill(scenery, seat, _prompt(scenery, scenery.name(seat)))


def _draw_pill(scenery: Scenery, seat: Seat, words: str) -> None:
    canvas, colour = scenery.canvas, scenery.seat_colour(seat)
    needed = canvas.measure(words, palette.LABEL)[0] + MARK + GAP + 2 * SPACE
    width = min(places.PROMPT.width, math.ceil(needed / PILL_STEP) * PILL_STEP)
    pill = box(places.PROMPT.center, width, canvas.between(places.PROMPT.height, LOW_PILL))
    wraps = canvas.enlarged and needed > width
    if wraps:
        pill = box((pill.centerx, pill.centery + GAP / 3), width, canvas.between(LOW_PILL, TALL_PILL))
    canvas.slab(pill, PILL.lit(colour) if scenery.asking else PILL.edged(colour))
    room = inset(pill, SPACE - GAP / 2, 0)
    widgets.seat_mark(canvas, scenery.host.players[seat], cut_left(room, MARK, GAP).center, MARK)
    with canvas.vital():
        if wraps:
            widgets.level_paragraph(canvas, words, palette.LABEL, room, "centre")
        else:
            canvas.text(words, palette.LABEL, room, "centre")


def _prompt(scenery: Scenery, name: str) -> str:
    shown = scenery.shown
    if shown.peeking is not None and not (shown.started and shown.peeking == shown.to_act):
        return f"{name} is peeking"
    if not shown.started:
        return f"{name} goes first"
    if shown.flight:
        return f"The clock is stopped. Any {'button' if scenery.canvas.device.is_pad else 'key'} skips"
    if shown.shuffling:
        return f"{name} waits for the shuffle: time to talk"
    if not scenery.asking:
        return f"{name} is at work" if shown.bot_acts else name
    return f"{'Your turn' if len(shown.people) == 1 else name}: {_task(scenery)}"


def _task(scenery: Scenery) -> str:
    view = scenery.view
    if view.phase == "discard":
        return f"discard {counted(len(view.hand) - view.content.cards.hand_limit, 'card')}"
    if view.rocket and is_hopeless(view):
        return "this rocket can never work, so scrap it"
    can_launch = any(isinstance(move, Launch) for move in view.moves)
    if view.sequence:
        needs = colour_names(view.content, missing_colours(view.content, view.sequence))
        return f"the launch needs {needs}" if can_launch else f"draw for {needs}"
    options = ["draw"]
    options += ["build"] if any(isinstance(move, Build) for move in view.moves) else []
    options += ["start the launch"] if can_launch and not view.odds().must_fail else []
    return listed(options, "or")
