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


SAFE = Line("good", "Cannot take this trick.")


def card_tip(content: Content, card: Card) -> str:
    name, worth = card_name(content, card), counted(content.value_of[card], "point")
    if card == TRANQUILITY:
        return f"{name}, which never takes a trick and costs nothing."
    if card == CHAOS:
        return f"{name}, a {content.value_of[card]} of the leading suit that turns any one token black."
    return f"{name}, which costs {worth} if taken."


def unseen_in(view: TableView, suit: SuitId) -> str:
    """What a player with a perfect memory would know."""
    content = view.content
    values = [str(content.value_of[card]) for card in unseen_cards(view) if content.suit_of[card] == suit]
    return f"In other hands or set aside: {', '.join(values) or 'none of this suit'}."


def brings_apocalypse(view: TableView, card: Card) -> bool:
    return len(view.coloured) == 1 and _tokens_left(view, card) == 0


def of_card(view: TableView, card: Card) -> list[Line]:
    lines = [_trick_line(view, card), _token_line(view, card), _risk_line(view, card), _swap_line(view, card)]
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
    swap = _swap_line(view, card)
    if cost < RUINOUS_POINTS or (swap and swap.tone == "good"):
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


def _points_after(view: TableView, trick: Trick, *, apocalypse: bool) -> list[int]:
    winner, cards = spoils(view.content, trick, apocalypse=apocalypse)
    points = list(view.round_points)
    if winner is not None:
        points[winner] += points_of(view.content, cards)
    return points


def _swap_line(view: TableView, card: Card) -> Line | None:
    """In the Duel, whether the trick that this card completes would leave the scores set to swap."""
    trick = _with(view, card)
    if trick.waiting(view.players):
        return None
    points = _points_after(view, trick, apocalypse=_tokens_left(view, card) == 0)
    if not would_swap(view.deal, points):
        return None
    if points.index(max(points)) == view.seat:
        return Line("good", "Scores would then swap, in your favour.")
    return Line("bad", "Scores would then swap, against you.")


def _trick_line(view: TableView, card: Card) -> Line:
    trick, left = _with(view, card), _tokens_left(view, card)
    to_come = len(trick.waiting(view.players))
    cost = _cost(view, trick, apocalypse=left == 0)
    if not to_come:
        if cost is None:
            return Line("good", "Ducks the trick: no points for you.")
        return Line("bad", f"Takes the trick: {counted(cost, 'point')}.")
    if left == 0 and cost is not None:
        return Line("bad", f"Lowest so far: it would take {cost} or more.")
    if view.current_trick.suit is None and trick.suit is not None and cost is not None:
        return _lead_line(view, card)
    if cost is not None:
        return Line("bad", f"Highest so far: it would cost {cost}.")
    return Line("plain", "Too low to take an ordinary trick.") if _at_risk(view, card) else SAFE


def _at_risk(view: TableView, card: Card) -> bool:
    """The players to come could yet bring the Apocalypse, and this card would then be the lowest so far."""
    trick = _with(view, card)
    could_come = 0 < _tokens_left(view, card) <= len(trick.waiting(view.players))
    return could_come and _cost(view, trick, apocalypse=True) is not None


def _risk_line(view: TableView, card: Card) -> Line | None:
    return Line("bad", "An Apocalypse could fall on it.") if _at_risk(view, card) else None


def _lead_line(view: TableView, card: Card) -> Line:
    content = view.content
    rivals = [other for other in unseen_cards(view) if content.suit_of[other] == content.suit_of[card]]
    higher = sum(content.value_of[other] > content.value_of[card] for other in rivals)
    return Line("plain", f"Sets the suit. Unseen in it: {higher} higher, {len(rivals) - higher} lower.")


def _token_line(view: TableView, card: Card) -> Line | None:
    left, suit = _tokens_left(view, card), view.content.suit_of[card]
    if left == len(view.coloured):
        return None
    if left == 0:
        return Line("bad", "Turns the last token: Apocalypse!")
    token = "a token" if suit is None else view.content.suits[suit].name
    return Line("plain", f"Turns {token} black.")
