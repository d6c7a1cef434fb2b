"""A plate for each seat: who it is, how many cards it holds, and what it last said or did."""

from functools import partial

from pygame import FRect

from game.engine.players import Seat
from game.engine.wording import counted
from game.titles.apophis.table import fittings, keys, palette, places
from game.titles.apophis.table.painters import pieces
from game.titles.apophis.table.scenery import Scenery
from game.titles.apophis.table.tableau import Tableau
from game.ui import theme, widgets
from game.ui.easel import Work
from game.ui.focus import Target
from game.ui.layout import GAP, cut_left, cut_right, cut_top, inset
from game.ui.motion import Pose

HEAD = 48
NAME_SHARE = 0.56  # Of the head. The kind of player has the rest.
AVATAR = 44
BACK_HEIGHT = 42
BACKS_WIDTH = 84
BACK_PITCH = 11
COUNT_WIDTH = 24
SPEECH = theme.SMALL.sized(19).inked(theme.BRIGHT_GOLD)
SPEECH_ICON = 22
DRAW_SECONDS = 0.4
DECK_ZOOM = 2


def draw(scenery: Scenery) -> None:
    shown = scenery.shown
    for seat, cards in enumerate(shown.hand_sizes):
        inputs = (seat == shown.to_act, cards, shown.lines.get(seat), shown.deeds.get(seat))
        scenery.layer(_draw_plate, seat, inputs=inputs, patient=True)


def warm_up(scenery: Scenery) -> Work:
    for section in scenery.shown.content.sections:
        _draw_words(scenery, scenery.shown.building(section), palette.NOTE, inset(places.plate(0), GAP))
        yield


def _draw_plate(scenery: Scenery, seat: Seat) -> None:
    canvas, shown, player = scenery.canvas, scenery.shown, scenery.host.players[seat]
    rect = places.plate(seat)
    target = _target(scenery, seat, rect)
    finish = palette.PANEL.lit(scenery.seat_colour(seat)) if seat == shown.to_act else palette.PANEL
    canvas.slab(rect, finish.edged(theme.BRIGHT_GOLD) if canvas.target(target) else finish)
    room = inset(rect, GAP, GAP / 2)
    head = cut_top(room, HEAD, GAP / 4).move(0, GAP / 6)
    widgets.avatar(canvas, player, cut_left(head, AVATAR, GAP).center, AVATAR)
    canvas.text(str(shown.hand_sizes[seat]), palette.LABEL, cut_right(head, COUNT_WIDTH), "right")
    _draw_backs(scenery, seat, cut_right(head, BACKS_WIDTH))
    canvas.text(player.name, palette.LABEL, cut_top(head, HEAD * NAME_SHARE))
    canvas.text(widgets.kind_name(player), palette.FINE_PRINT, head)
    if target.press:
        fittings.key_cap(canvas, keys.PEEK[seat], cut_left(room, AVATAR, GAP).center)
        canvas.text("Hold to see your hand", palette.NOTE, room)
    elif line := shown.lines.get(seat):
        canvas.slab(room.inflate(GAP / 2, 0), palette.WELL)
        canvas.icon("message_text", cut_left(room, SPEECH_ICON + GAP).center, SPEECH_ICON, theme.GOLD)
        cut_right(room, GAP / 3)
        _draw_words(scenery, line.text, SPEECH, room)
    else:
        _draw_words(scenery, shown.deeds.get(seat, "Standing by"), palette.NOTE, inset(room, GAP / 3, 0))


def _draw_words(scenery: Scenery, words: str, style: theme.Style, room: FRect) -> None:
    """One line or two, centred on the room's height."""
    if scenery.canvas.measure(words, style)[0] > room.width:
        style = style.sized(theme.SMALLEST_TEXT)
    spare = max(0, room.height - scenery.canvas.measure(words, style, room.width)[1])
    scenery.canvas.paragraph(words, style, room.move(0, spare / 2))


def _target(scenery: Scenery, seat: Seat, rect: FRect) -> Target:
    shown = scenery.shown
    holds = f"{scenery.name(seat)} holds {counted(shown.hand_sizes[seat], 'card')}."
    target = Target(("seat", seat), rect, tip=holds, minor=True)
    if seat in shown.people and len(shown.people) > 1:
        target.tip = f"{holds} Hold this down to see them, while the others look away."
        target.press, target.release = partial(_peek, shown, seat), partial(_peek, shown, None)
        target.keys, target.seats, target.minor = keys.both(keys.PEEK[seat]), (seat,), False
    return target


def _peek(shown: Tableau, seat: Seat | None) -> None:
    """Whoever looks at their hand also takes the radio."""
    shown.peeking = seat
    if seat is not None:
        shown.speaker = seat


def _draw_backs(scenery: Scenery, seat: Seat, room: FRect) -> None:
    canvas, shown = scenery.canvas, scenery.shown
    count, width = shown.hand_sizes[seat], BACK_HEIGHT * pieces.SHAPE
    pitch = min(BACK_PITCH, (room.width - width) / max(1, count - 1))
    for index in range(count):
        pose = Pose(room.right - width / 2 - (count - 1 - index) * pitch, room.centery)
        if seat not in shown.people:  # A person's cards fly to the hand instead.
            deck = Pose(places.DECK[0] + index, places.DECK[1], DECK_ZOOM)
            pose = scenery.motion.follow(("back", seat, index), pose, deck, DRAW_SECONDS)
        canvas.posed(pieces.card_back(canvas.px(BACK_HEIGHT)), pose)
