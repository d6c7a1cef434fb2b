"""Whose turn it is and what to do next, or what the thing pointed at would do."""

from typing import NamedTuple

from pygame import FRect

from game.titles.devastation.map import RegionId
from game.titles.devastation.moves import Attack, Stake
from game.titles.devastation.phases.income import owed
from game.titles.devastation.table import forecast, palette
from game.titles.devastation.table.keys import UNSEEN_STAKES
from game.titles.devastation.table.offers import Offer
from game.titles.devastation.table.orders import Face
from game.titles.devastation.table.panels import controls
from game.titles.devastation.table.scenery import Scenery
from game.titles.devastation.view import WarView
from game.titles.devastation.words import armies
from game.ui import theme, widgets
from game.ui.actions import Action
from game.ui.easel import Work
from game.ui.focus import Target
from game.ui.layout import GAP, cut_bottom, cut_left, cut_top, inset

PADDING = 16
HEADING = theme.HEADING.sized(28)
HEADING_HEIGHTS = (38, 44)  # At the usual text size, and at the largest.
DISPATCH = theme.SMALL.sized(20).inked("#d5dce0")
BULLET = 22
WORDS_HEIGHT = 132
WORDS = theme.BODY.sized(23)


class Prompt(NamedTuple):
    heading: str
    words: str


def draw(scenery: Scenery) -> None:
    canvas, asking = scenery.canvas, scenery.host.asking
    deciding = asking or _between_orders(scenery)
    canvas.slab(scenery.places.prompt, palette.PANEL.edged(theme.GOLD) if deciding else palette.PANEL)
    room = inset(scenery.places.prompt, PADDING, GAP)
    line = cut_top(room, canvas.between(*HEADING_HEIGHTS), GAP / 3)
    if not deciding:
        with canvas.vital():
            canvas.text(_headline(scenery), HEADING, line)
        _draw_dispatches(scenery, room)
        return
    heading, words = _foresee(scenery) or _question(scenery)
    with canvas.vital():
        canvas.text(heading, HEADING, line)
    with canvas.covered(not asking):
        controls.draw(scenery, room)
    needed = canvas.measure(words, WORDS, room.width)[1] if canvas.enlarged else WORDS_HEIGHT
    if room.height > needed + 2 * canvas.grown(BULLET):
        earlier = cut_bottom(room, room.height - needed - GAP, GAP)
        canvas.rule(room.left, room.right, room.bottom, palette.PANEL.edge)
        _draw_dispatches(scenery, earlier)
    with canvas.vital():
        canvas.paragraph(words, WORDS, room)


def warm_up(scenery: Scenery) -> Work:
    """Sentences are pieced together from words, and those that differ most are the regions' names."""
    for shape in scenery.lens.seen:
        place = scenery.place(shape.id)
        yield scenery.canvas.paragraph(f"{place} from {place}.", DISPATCH, scenery.places.prompt)


def _between_orders(scenery: Scenery) -> bool:
    """A person's own move takes a moment to show and to save, and the panel should not blink meanwhile."""
    view, shown = scenery.view, scenery.shown
    fighting = shown.fight or scenery.orders.shortcuts.siege
    return view.question == "move" and view.to_act == view.seat == shown.turn and not fighting


def _headline(scenery: Scenery) -> str:
    shown = scenery.shown
    if shown.phase == "over":
        return "The war is over"
    return "Missile strike" if shown.striking else f"{scenery.name(shown.turn)}'s turn"


def _draw_dispatches(scenery: Scenery, room: FRect) -> None:
    """The latest first, and as many before it as there is room for."""
    canvas = scenery.canvas
    if scenery.orders.shortcuts.siege and not scenery.host.asking:
        tip = f"Ends Press on ({canvas.device.button(Action.BACK)})"
        stop = Target("Stop", cut_bottom(room, controls.ROW, GAP), scenery.orders.back, tip)
        widgets.button(canvas, stop, "Stop", "stop", palette.BUTTON)
    margin = cut_left(room, BULLET)
    for age, words in enumerate(reversed(scenery.shown.dispatches)):
        height = canvas.measure(words, DISPATCH, room.width)[1]
        if height > room.height:
            return
        icon, ink = ("circle_small", palette.MUTED) if age else ("menu_right", theme.BRIGHT_GOLD)
        canvas.icon(icon, (margin.left + GAP / 2, room.top + canvas.grown(BULLET) * 0.6), 1.5 * BULLET, ink)
        canvas.paragraph(words, DISPATCH, cut_top(room, height, GAP / 2))


def _question(scenery: Scenery) -> Prompt:
    view = scenery.view
    match view.question:
        case "fire":
            return _fire_question(scenery)
        case "place":
            words = "Pick a ringed region. Each empire's claim must go inside that empire."
            return Prompt(f"Place {armies(owed(view.claims))}", words)
        case "recall":
            words = f"You are owed {armies(owed(view.claims))}. Pick a ringed stack to recall them from."
            return Prompt("Your supply is empty", words)
        case "move":
            return _move_question(scenery)
        case "stake":
            return _stake_question(scenery)
        case "guess":
            return _guess_question(scenery)
        case "build":
            return _build_question(scenery, "The guess missed. Pick a ringed region for the unit.")
    return Prompt("How many armies?", f"Choose from 1 to {scenery.orders.most}.")


def _fire_question(scenery: Scenery) -> Prompt:
    if site := scenery.orders.selected:
        reach = f"The missile on {scenery.place(site)} has range {scenery.view.missiles[site]}."
        return Prompt("Take aim", f"{reach} Point inside the white line to see the chain, and pick a target.")
    return Prompt("Fire a missile?", "Pick a ringed missile to aim it, or hold fire and let them grow.")


def _move_question(scenery: Scenery) -> Prompt:
    if source := scenery.orders.selected:
        words = "Pick an empty region to march to, or an enemy next door to attack."
        return Prompt(f"From {scenery.place(source)}", words)
    words = "Pick a ringed stack to give it orders, or pick a region beside it to go at once."
    idle = "None of your stacks has anywhere to go. End your turn."
    return Prompt("Move and attack", words if scenery.orders.sources else idle)


def _stakes(view: WarView) -> str:
    return forecast.span(view.terms.stakes(view.armies[view.border[0]]))


def _stake_question(scenery: Scenery) -> Prompt:
    view, orders = scenery.view, scenery.orders
    if orders.looking_away:
        return Prompt("Defender, look away", "Pick a die below. The pointer then jumps, and leaves no trace.")
    words = f"Pick a die below, {_stakes(view)}. If it is guessed, you lose that many."
    if orders.watched and scenery.canvas.device.is_pad:
        five, six = scenery.canvas.device.labels(UNSEEN_STAKES[-2:])
        how = f"Right stick: up 1, right 2, down 3, left 4. {five} is 5, and {six} is 6."
        words = f"Stake {_stakes(view)}, unseen. {how}"
    elif orders.watched:
        words = f"Cover the keys and press {_stakes(view)}: nothing on screen shows which."
    if view.terms.guesses > 1:
        words += " From the sea, you face two guesses."
    return Prompt("Hide your stake", words)


def _guess_question(scenery: Scenery) -> Prompt:
    view, named = scenery.view, scenery.orders.first_guess
    if named:
        return Prompt("Name a second number", f"You have named {named}. Pick it again to take it back.")
    source, target = view.border
    attack = f"{scenery.name(view.turn)} attacks {scenery.place(target)} with {view.armies[source]}."
    verb, ask = ("guess twice", "Name two numbers") if view.terms.guesses > 1 else ("guess", "Name the stake")
    return Prompt(f"{scenery.name(view.to_act or 0)}, {verb}", f"{attack} {ask}: it can be {_stakes(view)}.")


def _build_question(scenery: Scenery, words: str) -> Prompt:
    if scenery.orders.shortcuts.pins(scenery.view.turn):
        words += " It stays pinned, and takes this empire's next units."
    return Prompt("Build a missile unit", words)


def _foresee(scenery: Scenery) -> Prompt | None:
    view, region, pointed = scenery.view, scenery.region, scenery.attention
    if scenery.shot:
        return Prompt(f"Strike {scenery.place(scenery.shot.target)}", forecast.of_shot(view, scenery.shot))
    pointing = scenery.canvas.focus is not None and scenery.canvas.focus.inspected is not None
    if isinstance(pointed, Face) and pointing and view.question == "guess":
        question = _guess_question(scenery)
        named = pointed.number == scenery.orders.first_guess
        return question if named else Prompt(question.heading, forecast.of_guess(view, pointed.number))
    if isinstance(pointed, Face) and pointing and Stake(pointed.number) in view.moves:
        return Prompt(f"Stake {pointed.number}", forecast.of_stake(view, pointed.number))
    return _of_offer(scenery, region, scenery.offers[region]) if region in scenery.offers else None


def _of_offer(scenery: Scenery, region: RegionId, offer: Offer) -> Prompt | None:
    view, orders, place = scenery.view, scenery.orders, scenery.place(region)
    match offer.kind:
        case "march" | "far":
            return Prompt(
                f"March to {place}", forecast.of_march(view, offer.path, orders.sent_from(offer.path[0]))
            )
        case "attack":
            words = forecast.of_attack(view, Attack(*offer.path), orders.sent_from(offer.path[0]))
            return Prompt(f"Attack {place}", words)
        case "muster":
            count = orders.count_for(region)
            after = view.armies[region] + (count if view.question == "place" else -count)
            verb = f"Puts {count} on" if view.question == "place" else f"Takes {count} from"
            heading, words = _question(scenery)
            return Prompt(heading, f"{words} {verb} {place}, making {after}.")
        case "build":
            return _build_question(scenery, forecast.of_build(view, region))
    return None
