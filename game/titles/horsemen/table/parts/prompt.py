"""The bar along the foot: the question and its buttons, or else what is happening."""

from pygame import FRect

from game.engine.moves import Move
from game.titles.horsemen.moves import Call, Gamble, Prevent, Reveal
from game.titles.horsemen.table import palette, places
from game.titles.horsemen.table.painters.inscription import Row
from game.titles.horsemen.table.parts import buttons, foresight
from game.titles.horsemen.table.scenery import PRIMARY, Scenery
from game.titles.horsemen.table.writing import inscribe, length_of
from game.titles.horsemen.words import move_label
from game.ui import theme, widgets
from game.ui.actions import Action
from game.ui.focus import Target
from game.ui.layout import GAP, SPACE, cut_left, cut_right, cut_top, inset
from game.ui.theme import Style

FACE = 56
LARGE_BAR = FRect(12, 1001, 1896, 78)  # Two lines of the largest text take all the room that there is.
LEAST_WORDS = 900  # Large buttons leave the question this much of the bar.
BUTTON_HEIGHT = 52
NARROWEST_PRIMARY = 220
WIDEST_BUTTON = 480
QUESTION = theme.LABEL.sized(23)
HINT = theme.NOTE.sized(20)
OUTCOME_TEXT = 20
OVERHANG = 3  # Of the blank above and below two lines of the largest text.
HOW_TO_ANSWER = {
    **dict.fromkeys(("start", "travel", "zone", "shift"), "Press a lit zone to choose it."),
    **dict.fromkeys(("recall", "seer", "doom", "cull", "pick"), "Press a relic to choose it."),
    "events": "Press an event to prevent it.",
    "hunt": "Press a relic to buy it.",
    "amount": "What helps may be taken in part.",
    "floor": "Press a power to use it, or a hero to see theirs.",
    "station": "Press a follower to leave it here.",
    "hero": "Press a lit hero to choose them.",
    "horseman": "Press a lit road to choose it.",
}
BUTTON_HINTS: dict[object, str] = {
    buttons.PAY: "Paying by choice lets corruption stand in for followers.",
    Gamble(): "The relics are shuffled, and you take the first at its price.",
    Reveal(): "It costs 1 general follower.",
}


def draw(scenery: Scenery) -> None:
    canvas = scenery.canvas
    bar, room = places.PROMPT, inset(places.PROMPT, places.GUTTER, (places.PROMPT.height - FACE) / 2)
    if canvas.enlarged:
        bar, room = LARGE_BAR, inset(LARGE_BAR, places.GUTTER, 0).move(0, -1)
        canvas.slab(bar, palette.PANEL._replace(halo=None))
    if scenery.host.asking:
        scenery.underline(bar, theme.GOLD)
        _ask(scenery, room)
    else:
        _narrate(scenery, room)


def _narrate(scenery: Scenery, room: FRect) -> None:
    canvas, shown = scenery.canvas, scenery.shown
    scenery.medallion(shown.watched, cut_left(room, FACE, GAP).center, FACE)
    line = cut_top(room, room.height / 2)
    if shown.settled and scenery.view.to_act is not None:
        waiting = f"{scenery.hero_name(scenery.view.to_act)} is deciding"
        if not shown.cause and not shown.narration:
            canvas.text(waiting, QUESTION, line.union(room))
            return
        cut_right(line, canvas.text(waiting, HINT, line, "right"), GAP)
    if shown.cause:
        cut_left(line, canvas.text(shown.cause.words, QUESTION, line), GAP)
        inscribe(canvas, shown.cause.row, line, size=OUTCOME_TEXT)
    canvas.text(shown.narration, HINT if shown.cause else QUESTION, room if shown.cause else line)


def _ask(scenery: Scenery, room: FRect) -> None:
    assert scenery.view.seat is not None
    scenery.medallion(scenery.view.seat, cut_left(room, FACE, GAP).center, FACE)
    _draw_buttons(scenery, room)
    with scenery.canvas.vital():
        _draw_words(scenery, room)


def _draw_buttons(scenery: Scenery, room: FRect) -> None:
    """They are cut from the right of the room."""
    canvas, offered = scenery.canvas, buttons.offered(scenery)
    crowded = (
        canvas.enlarged and room.width - sum(_width(scenery, each) + GAP for each in offered) < LEAST_WORDS
    )
    with canvas.held_to(1 if crowded else canvas.growth):
        for button in offered:
            _draw_button(scenery, button, cut_right(room, _width(scenery, button), GAP))


def _draw_words(scenery: Scenery, room: FRect) -> None:
    canvas, question = scenery.canvas, _question(scenery)
    outcome = foresight.row(scenery)
    least = canvas.grown(OUTCOME_TEXT) if canvas.enlarged else theme.SMALLEST_TEXT
    if outcome and length_of(canvas, outcome, least) > room.width:
        inscribe(canvas, outcome, _overhung(scenery, room))  # A long one takes the question's line too.
    elif not _fits(scenery, question, QUESTION, room) and not (outcome and canvas.enlarged):
        canvas.paragraph(question, QUESTION, _overhung(scenery, room))
    else:
        canvas.text(question, QUESTION, cut_top(room, room.height / 2))
        if outcome:
            _draw_outcome(scenery, outcome, room)
        else:
            _draw_hint(scenery, _hint(scenery), room)


def _draw_outcome(scenery: Scenery, row: Row, line: FRect) -> None:
    fits = length_of(scenery.canvas, row, OUTCOME_TEXT) <= line.width
    inscribe(
        scenery.canvas, row, _overhung(scenery, line), size=OUTCOME_TEXT if fits else theme.SMALLEST_TEXT
    )


def _overhung(scenery: Scenery, room: FRect) -> FRect:
    return room.inflate(0, 2 * scenery.canvas.between(0, OVERHANG))


def _fits(scenery: Scenery, line: str, style: Style, room: FRect) -> bool:
    """At the usual text size it may shrink to fit; at a larger one, not."""
    canvas = scenery.canvas
    return (
        canvas.measure(line, style if canvas.enlarged else style.sized(theme.SMALLEST_TEXT))[0] <= room.width
    )


def _draw_hint(scenery: Scenery, hint: str, room: FRect) -> None:
    """With how to answer otherwise, if there is room. A long one gives its first sentence, and a tip."""
    how, gist = _how_to_answer(scenery), f"{hint.split('. ')[0].removesuffix('.')}."
    forms = (f"{hint} {how}".strip(), f"{gist} {how}".strip(), gist)
    said = next((form for form in forms if _fits(scenery, form, HINT, room)), "Point here for the reason.")
    if said != forms[0]:
        scenery.canvas.target(Target("hint", room, tip=forms[0], minor=True))
    scenery.canvas.text(said, HINT, room)


def _width(scenery: Scenery, button: buttons.Button) -> float:
    canvas = scenery.canvas
    width = min(canvas.grown(WIDEST_BUTTON), canvas.measure(button.label, theme.LABEL)[0] + 2 * SPACE)
    return max(width, NARROWEST_PRIMARY) if button.key == PRIMARY else width


def _draw_button(scenery: Scenery, button: buttons.Button, rect: FRect) -> None:
    is_primary = button.key == PRIMARY
    target = Target(button.key, inset(rect, 0, (rect.height - BUTTON_HEIGHT) / 2), button.press, choice=True)
    if isinstance(button.key, Call):
        target.seats = scenery.with_asked(button.key.seat)
    widgets.button(scenery.canvas, target, button.label, finish=theme.PRIMARY if is_primary else theme.BUTTON)


# What is said.


def _question(scenery: Scenery) -> str:
    desk, content = scenery.desk, scenery.content
    if desk.aiming is not None:
        power = content.hero[scenery.view.heroes[scenery.open_seat].id].powers[desk.aiming]
        return f"Choose the other hero for {power.name}."
    if desk.held:
        return f"Choose a slot for {content.relic[desk.held.card].name}."
    if desk.shifting:
        return f"Push demons to {content.zone[desk.shifting].name}, or pull them from there."
    return scenery.view.prompt


def _hint(scenery: Scenery) -> str:
    back = scenery.canvas.device.button(Action.BACK)
    if scenery.desk.visiting is not None:
        return f"You are looking at another hero's board. {back} goes back to yours."
    if scenery.desk.aiming is not None:
        return f"Press a lit hero, or {back} to put the power down."
    if scenery.plan and scenery.canvas.device.is_pad:
        return "Press a relic and then a slot, or flick the right stick. Press a zone to move there."
    if scenery.plan and scenery.focused == buttons.UPKEEP:
        return "Resolve this Upkeep now, before the plan is made."
    if scenery.plan:
        return "Drag relics to the slots, or point at one and press 1 to 4. Press a zone to move there."
    focused = scenery.focused
    if focused in BUTTON_HINTS:
        return BUTTON_HINTS[focused]
    if isinstance(focused, Move) and scenery.legal(focused) and focused != scenery.view.suggestion:
        return f"{buttons.label(scenery, focused)}."
    view = scenery.view
    repeats_the_button = view.suggestion and view.reason == f"{move_label(view, view.suggestion)}."
    return "" if repeats_the_button else view.reason


def _how_to_answer(scenery: Scenery) -> str:
    desk = scenery.desk
    busy = desk.visiting is not None or desk.aiming is not None or desk.shifting
    if scenery.topic == "floor" and len(scenery.view.heroes) == 1 and not busy:
        return "Press a power to use it."
    too_late = scenery.topic == "events" and not scenery.moves(Prevent)
    return "" if busy or too_late else HOW_TO_ANSWER.get(scenery.topic, "")
