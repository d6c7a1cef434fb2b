"""What a choice would do, worked out from the view and put into words before it is made."""

from typing import Literal, NamedTuple

from game.engine.players import Seat
from game.engine.wording import counted
from game.titles.apocalypse.content import CHAOS, TRANQUILITY, Card, Content, SuitId
from game.titles.apocalypse.facts import Trick
from game.titles.apocalypse.moves import Play
from game.titles.apocalypse.tricks import points_of, spoils, would_swap
from game.titles.apocalypse.view import TableView, unseen_cards
from game.titles.apocalypse.words import card_name

RUINOUS_POINTS = 15


class Line(NamedTuple):
    tone: Literal["good", "plain", "bad"]
    words: str


def card_tip(content: Content, card: Card) -> str:
    name, worth = card_name(content, card), counted(content.value_of[card], "point")
    if card == TRANQUILITY:
        return f"{name}: it never takes a trick, and is worth nothing."
    if card == CHAOS:
        return f"{name}: a {content.value_of[card]} of the leading suit, which turns any one token black."
    return f"{name}: {worth} to whoever takes it."


def unseen_in(view: TableView, suit: SuitId) -> str:
    """What a player with a perfect memory would know."""
    content = view.content
    values = [str(content.value_of[card]) for card in unseen_cards(view) if content.suit_of[card] == suit]
    return f"In other hands or set aside: {', '.join(values) or 'none of this suit'}."


def brings_apocalypse(view: TableView, card: Card) -> bool:
    return len(view.coloured) == 1 and _tokens_left(view, card) == 0


def of_card(view: TableView, card: Card) -> list[Line]:
    lines = [_trick_line(view, card), _token_line(view, card)]
    return [line for line in lines if line]


def of_token(view: TableView, suit: SuitId) -> list[Line]:
    name = view.content.suits[suit].name
    held = sum(view.content.suit_of[card] == suit for card in view.hand)
    left = [view.content.suits[other].name for other in view.coloured if other != suit]
    tokens = (
        Line("bad", f"Leaves only {left[0]}.")
        if len(left) == 1
        else Line("plain", f"Leaves {len(left)} tokens.")
    )
    return [tokens, Line("plain", f"You hold {counted(held, f'{name} card') if held else f'no {name}'}.")]


def of_leader(view: TableView, leader: Seat) -> list[Line]:
    assert view.seat is not None
    before = (view.seat - leader) % view.players
    if before == 0:
        return [Line("plain", "You play first: you set the suit, but see no other card beforehand.")]
    if before == view.players - 1:
        return [Line("good", "You play last, having seen every other card of the trick.")]
    after = view.players - 1 - before
    return [Line("plain", f"You play after {counted(before, 'player')}, with {after} still to come.")]


def warning(view: TableView, card: Card) -> str:
    """Words for a card that is sure to take a heavy Apocalypse when another would cost far less."""
    cost = _certain_cost(view, card)
    if cost < RUINOUS_POINTS or _swaps_away(view, cost):
        return ""
    least = min(_certain_cost(view, move.card) for move in view.moves if isinstance(move, Play))
    if cost - least < RUINOUS_POINTS / 2:
        return ""
    name = card_name(view.content, card)
    return (
        f"{name} takes the Apocalypse, and all {cost} points in it. Another of your cards would cost {least}."
    )


def _with(view: TableView, card: Card) -> Trick:
    assert view.seat is not None
    return view.current_trick.with_card(view.seat, card, view.content.suit_of[card])


def _tokens_left(view: TableView, card: Card) -> int:
    turns_one = view.content.suit_of[card] in view.coloured or (card == CHAOS and bool(view.coloured))
    return len(view.coloured) - turns_one


def _cost(view: TableView, trick: Trick, *, apocalypse: bool) -> int | None:
    """The viewer's points from the trick as it stands, or None if it is not theirs."""
    winner, cards = spoils(view.content, trick, apocalypse=apocalypse)
    return points_of(view.content, cards) if winner == view.seat else None


def _certain_cost(view: TableView, card: Card) -> int:
    trick = _with(view, card)
    if trick.waiting(view.players):
        return 0
    return _cost(view, trick, apocalypse=_tokens_left(view, card) == 0) or 0


def _swaps_away(view: TableView, cost: int) -> bool:
    """In the Duel, these points would go to the rival as things stand."""
    points = [won + cost * (seat == view.seat) for seat, won in enumerate(view.round_points)]
    return would_swap(view.deal, points) and points.index(max(points)) == view.seat


def _trick_line(view: TableView, card: Card) -> Line:
    trick, left = _with(view, card), _tokens_left(view, card)
    to_come = len(trick.waiting(view.players))
    cost = _cost(view, trick, apocalypse=left == 0)
    if not to_come:
        return _last_word(view, cost)
    if view.current_trick.suit is None and trick.suit is not None:
        return _lead_line(view, card)
    if cost is not None:
        beater = "lower" if left == 0 else "higher"
        return Line("bad", f"Takes {cost}{' or more' if left == 0 else ''}, unless a {beater} card follows.")
    if 0 < left <= to_come and _cost(view, trick, apocalypse=True) is not None:
        return Line("plain", "Ducks the trick, but is lowest if an Apocalypse comes.")
    return Line("good", "Cannot take this trick.")


def _last_word(view: TableView, cost: int | None) -> Line:
    if cost is None:
        return Line("good", "Ducks the trick: no points for you.")
    if _swaps_away(view, cost):
        return Line("plain", f"Takes {counted(cost, 'point')}, and scores would then swap.")
    return Line("bad", f"Takes the trick: {counted(cost, 'point')}.")


def _lead_line(view: TableView, card: Card) -> Line:
    content = view.content
    rivals = [other for other in unseen_cards(view) if content.suit_of[other] == content.suit_of[card]]
    higher = sum(content.value_of[other] > content.value_of[card] for other in rivals)
    return Line("plain", f"Sets the suit. Still unseen in it: {higher} higher, {len(rivals) - higher} lower.")


def _token_line(view: TableView, card: Card) -> Line | None:
    left, suit = _tokens_left(view, card), view.content.suit_of[card]
    if left == len(view.coloured):
        return None
    if left == 0:
        return Line("bad", "Turns the last token: Apocalypse!")
    token = "a token of your choice" if suit is None else f"the {view.content.suits[suit].name} token"
    return Line("plain", f"Turns {token} black.")
