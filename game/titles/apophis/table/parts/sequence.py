"""The launch sequence: a slot for each colour, and the button that fills as many as it can."""

from pygame import FRect

from game.titles.apophis.content import Card
from game.titles.apophis.moves import Launch
from game.titles.apophis.rocket import missing_colours
from game.titles.apophis.table import fittings, forecast, keys, palette, places
from game.titles.apophis.table.painters import pieces
from game.titles.apophis.table.scenery import Scenery
from game.titles.apophis.table.tableau import Tableau
from game.titles.apophis.words import colour_names
from game.ui import theme
from game.ui.layout import GAP, box, columns, cut_bottom, cut_left, inset
from game.ui.motion import Pose

BUTTON = "launch"  # Its key in the focus, whatever move it would make.
BUTTON_HEIGHT = 62
CARD_HEIGHT = 130
EMBLEM = 42
FADED = 0.4
KEY_DROP = 42
PLAY_SECONDS = 0.4


def chosen_move(shown: Tableau) -> Launch:
    """The cards picked in the hand; with none picked, every missing colour that it holds."""
    missing = missing_colours(shown.content, shown.sequence)
    hand = shown.hands.get(shown.to_act, ()) if shown.to_act is not None else ()
    held = [card for card in missing if card in hand]
    return Launch("".join([card for card in held if card in shown.picked] or held or missing))


def draw(scenery: Scenery) -> None:
    shown = scenery.shown
    scenery.layer(_draw_panel, inputs=(scenery.question, shown.sequence, frozenset(shown.picked)))


def _draw_panel(scenery: Scenery) -> None:
    canvas, shown = scenery.canvas, scenery.shown
    colours = shown.content.colours
    finish = palette.PANEL.edged(palette.CAUTION) if shown.sequence else palette.PANEL
    filled = f"{len(shown.sequence)} of {len(colours)}"
    room = fittings.instrument(canvas, places.SEQUENCE, "Launch sequence", filled, finish)
    _draw_button(scenery, cut_bottom(room, BUTTON_HEIGHT, GAP))
    for card, key, cell in zip(colours, keys.CARD, columns(room, len(colours), GAP / 2), strict=True):
        _draw_slot(scenery, card, key, box(cell.center, CARD_HEIGHT * pieces.SHAPE, CARD_HEIGHT))


def _draw_slot(scenery: Scenery, card: Card, key: str, slot: FRect) -> None:
    canvas, shown, design = scenery.canvas, scenery.shown, scenery.design(card)
    name, played = shown.content.colours[card].name, card in shown.sequence
    tip = f"The sequence has its {name} card." if played else f"Play just a {name} card to the sequence."
    target = scenery.offer(Launch(card), slot, tip, key, forecast.launch_warning(shown))
    if scenery.asks("discard"):
        target.keys = ()  # They discard, for now.
    finish = palette.READY if target.ready else palette.WELL
    if canvas.target(target):
        finish = finish.in_focus(ready=target.ready, dull=palette.STEEL)
    canvas.slab(slot, finish)
    canvas.image(pieces.emblem(design, canvas.px(EMBLEM)), slot.center, 1 if target.ready else FADED)
    if target.ready:
        fittings.key_cap(canvas, key, (slot.centerx, slot.centery + KEY_DROP))
    if played:
        pose = scenery.motion.follow(
            ("sequence", card), Pose(*slot.center), scenery.movers_hand, PLAY_SECONDS
        )
        art = pieces.card_face(design, canvas.px(CARD_HEIGHT), named=False)
        canvas.posed(art, pose)


def _draw_button(scenery: Scenery, rect: FRect) -> None:
    canvas, shown = scenery.canvas, scenery.shown
    move = chosen_move(shown)
    completes = len(move.colours) + len(shown.sequence) == len(shown.content.colours)
    effect = "The rocket lifts off at once." if completes else "Nobody can build until the rocket is gone."
    tip = f"Play {colour_names(shown.content, move.colours)}. {effect}"
    if not scenery.asking:
        tip = "One card of each colour launches the rocket."
    target = scenery.offer(move, rect, tip, keys.LAUNCH, forecast.launch_warning(shown))
    target.key = BUTTON
    finish, style, words = palette.WELL, palette.LABEL.inked(palette.SHADOW), "Launch"
    if target.ready and completes and not target.ruinous:
        finish, style, words = theme.PRIMARY, palette.READOUT.inked(theme.INK), "Launch!"
    elif target.ready:
        finish, style = palette.BUTTON, palette.LABEL
        words = f"Play {colour_names(shown.content, move.colours)}"
    if canvas.target(target):
        finish = finish.in_focus(ready=target.ready, dull=palette.STEEL)
    canvas.slab(rect, finish)
    room = inset(rect, GAP / 2, 0)
    fittings.key_cap(canvas, keys.LAUNCH, cut_left(room, fittings.KEY_SIDE + GAP).center)
    canvas.text(words, style, room, "centre")
