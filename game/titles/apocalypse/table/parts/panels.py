"""The two panels beside the hand: what to do now, and what the choice in focus would do."""

from game.engine.wording import listed
from game.titles.apocalypse.content import SPECIALS, TRANQUILITY
from game.titles.apocalypse.moves import Flip, Lead, Play
from game.titles.apocalypse.table import forecast
from game.titles.apocalypse.table.forecast import Line
from game.titles.apocalypse.table.parts.hand import must_skip
from game.titles.apocalypse.table.scenery import Scenery
from game.titles.apocalypse.view import TableView
from game.titles.apocalypse.words import card_name
from game.ui import theme, widgets
from game.ui.cards import Held
from game.ui.fitting import as_large_as_fits
from game.ui.layout import GAP, cut_left, cut_top

TONES = {
    "good": ("shield_check", theme.CALM),
    "plain": ("rhombus_medium", theme.GOLD),
    "bad": ("alert", theme.EMBER),
}
WORDS = theme.BODY.sized(23)
MARK = 24
LINE_GAP = 4
LAST_CHANCE = 1  # With no more Horsemen than this in hand, Specials need playing.


def draw(scenery: Scenery) -> None:
    canvas = scenery.canvas
    heading, words = _question(scenery) if scenery.host.asking else _commentary(scenery)
    finish = theme.PANEL.edged(theme.GOLD) if scenery.host.asking else theme.PANEL
    with canvas.vital():
        canvas.paragraph(words, WORDS, widgets.headed_panel(canvas, scenery.places.prompt, heading, finish))
        if scenery.host.asking and (foreseen := _foresee(scenery)):
            as_large_as_fits(canvas, lambda: _draw_forecast(scenery, *foreseen))


def _question(scenery: Scenery) -> tuple[str, str]:
    view = scenery.view
    if view.phase == "flip":
        return "Choose a token", "Your Chaos turns one coloured token black. Pick it on the table, or undo."
    if view.phase == "lead":
        return "Choose who leads", f"{_why_you_choose(view)} Pick any player to lead next, yourself included."
    return "Your turn", f"{_how_to_play(view)} {_reminder(view)}"


def _why_you_choose(view: TableView) -> str:
    if view.earlier_tricks:
        return "Nobody took it." if view.earlier_tricks[-1].cards == (TRANQUILITY,) else "You took the trick."
    tied = view.totals.count(max(view.totals)) > 1
    return "The most points are tied, so the choice is yours." if tied else "You have the most points."


def _how_to_play(view: TableView) -> str:
    trick = view.current_trick
    if trick.suit is None:
        return "No suit leads yet, so any lit card will do." if trick.cards else "You lead. Play any card."
    suit = view.content.suits[trick.suit].name
    if _is_void(view):
        return f"You have no {suit}, so play any lit card."
    specials = [card_name(view.content, special) for special in SPECIALS if Play(special) in view.moves]
    return f"{suit} leads. Play {listed([suit, *specials], 'or')}."


def _is_void(view: TableView) -> bool:
    return view.content.horsemen_of[view.current_trick.suit].isdisjoint(view.hand)


def _reminder(view: TableView) -> str:
    held = [card for card in view.hand if card in SPECIALS]
    if held and len(view.hand) - len(held) <= LAST_CHANCE:
        return f"Each Special left in hand will cost you {view.content.cards.leftover_penalty}."
    suit = view.current_trick.suit
    if suit is None and view.deal.score_swap:
        return "Fewer points are better, unless the scores swap."
    if suit is None:
        return "Points are bad, so try not to take the trick."
    if _is_void(view):
        return "Another suit cannot take the trick."
    name = view.content.suits[suit].name
    return (
        f"The highest {name} takes the points." if view.coloured else f"The lowest {name} takes every card."
    )


def _commentary(scenery: Scenery) -> tuple[str, str]:
    shown, view = scenery.shown, scenery.view
    if shown.taken:
        return "Apocalypse!" if shown.taken.apocalypse else "Trick over", shown.narration
    if shown.to_act is None:
        return f"Round {shown.round}", shown.narration
    if shown.trick and shown.to_act in shown.trick.seats + shown.trick.skips:
        return f"Trick {shown.trick_number}", shown.narration
    if shown.to_act != shown.viewer:
        return f"{scenery.name(shown.to_act)}'s turn", shown.narration or "Waiting for their move."
    if shown.trick == view.current_trick and len(view.moves) == 1:
        forced = "None of your cards can be played, so you skip."
        return "Your turn", forced if must_skip(view) else "You have only one move, so it plays itself."
    return "Your turn", shown.narration


def _foresee(scenery: Scenery) -> tuple[str, list[Line]] | None:
    view = scenery.view
    match scenery.focused:
        case Held(card) if Play(card) in view.moves:
            return card_name(view.content, card), forecast.of_card(view, card)
        case Flip(suit) as move if move in view.moves:
            return f"Turn {view.content.suits[suit].name}", forecast.of_token(view, suit)
        case Lead(seat):
            heading = "You lead" if seat == view.seat else f"{scenery.name(seat)} leads"
            return heading, forecast.of_leader(view, seat)
    return None


def _draw_forecast(scenery: Scenery, heading: str, lines: list[Line]) -> bool:
    canvas = scenery.canvas
    room = widgets.headed_panel(canvas, scenery.places.forecast, heading, ink=theme.PARCHMENT)
    margin = cut_left(room, MARK, GAP)
    height = sum(canvas.measure(line.words, theme.SMALL, room.width)[1] + LINE_GAP for line in lines)
    if canvas.enlarged and height > room.height:
        return False
    style = theme.SMALL if height <= room.height else theme.SMALL.sized(theme.SMALLEST_TEXT)
    for tone, words in lines:
        icon, ink = TONES[tone]
        canvas.icon(icon, (margin.centerx, room.top + canvas.grown(MARK) / 2 + 1), MARK, ink)
        cut_top(room, canvas.paragraph(words, style, room), LINE_GAP)
    return True
