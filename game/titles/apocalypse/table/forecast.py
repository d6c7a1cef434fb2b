"""What a choice would do, worked out from the view and put into words before it is made."""

from typing import Literal, NamedTuple

from game.engine.players import Seat
from game.engine.wording import counted
from game.titles.apocalypse.bots.outlook import Outlook
from game.titles.apocalypse.bots.prospect import Prospect
from game.titles.apocalypse.content import CHAOS, TRANQUILITY, Card, Content, SuitId
from game.titles.apocalypse.moves import Play
from game.titles.apocalypse.tricks import would_swap
from game.titles.apocalypse.view import TableView, unseen_cards
from game.titles.apocalypse.words import card_name

RUINOUS_POINTS = 15


class Line(NamedTuple):
    tone: Literal["good", "plain", "bad"]
    words: str


SAFE = Line("good", "Cannot take this trick.")
DUCKS = Line("good", "Ducks the trick: no points for you.")
AT_RISK = Line("bad", "An Apocalypse could fall on it.")
GOOD_SWAP = Line("good", "Scores would then swap, in your favour.")
BAD_SWAP = Line("bad", "Scores would then swap, against you.")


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
    return len(view.coloured) == 1 and not _prospect(view, card).tokens_left


def of_card(view: TableView, card: Card) -> list[Line]:
    prospect = _prospect(view, card)
    lines = [_trick_line(prospect), _token_line(prospect), _risk_line(prospect), _swap_line(prospect)]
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
    """Words for a last card that takes a heavy Apocalypse when another would cost far less."""
    prospect = _prospect(view, card)
    cost = _cost(prospect)
    if prospect.outlook.followers or cost < RUINOUS_POINTS or _swap_line(prospect) == GOOD_SWAP:
        return ""
    least = min(_cost(_prospect(view, move.card)) for move in view.moves if isinstance(move, Play))
    if cost - least < RUINOUS_POINTS / 2:
        return ""
    takes = "the trick" if prospect.tokens_left else "the Apocalypse"
    name = card_name(view.content, card)
    return f"{name} takes {takes}, and all {cost} points in it. Another of your cards would cost {least}."


def _prospect(view: TableView, card: Card) -> Prospect:
    return Prospect.of_card(Outlook.of_view(view), card)


def _cost(prospect: Prospect) -> int:
    """The points that the card would take if the trick ended with it."""
    apocalypse = not prospect.tokens_left
    return prospect.points(apocalypse=apocalypse) if prospect.ahead(apocalypse=apocalypse) else 0


def _trick_line(prospect: Prospect) -> Line:
    cost = _cost(prospect)
    if not prospect.outlook.followers:
        return Line("bad", f"Takes the trick: {counted(cost, 'point')}.") if cost else DUCKS
    if not cost:
        return Line("plain", "Too low to take an ordinary trick.") if prospect.may_take else SAFE
    if not prospect.tokens_left:
        return Line("bad", f"Lowest so far: it would take {cost} or more.")
    if prospect.outlook.trick.suit is None and prospect.trick.suit is not None:
        return _lead_line(prospect)
    return Line("bad", f"Highest so far: it would cost {cost}.")


def _lead_line(prospect: Prospect) -> Line:
    content = prospect.outlook.content
    rivals = content.horsemen_of[prospect.trick.suit] & prospect.outlook.unseen()
    higher = sum(content.value_of[other] > content.value_of[prospect.card] for other in rivals)
    return Line("plain", f"Sets the suit. Unseen in it: {higher} higher, {len(rivals) - higher} lower.")


def _token_line(prospect: Prospect) -> Line | None:
    content = prospect.outlook.content
    if prospect.tokens_left == len(prospect.outlook.coloured):
        return None
    if not prospect.tokens_left:
        return Line("bad", "Turns the last token: Apocalypse!")
    suit = content.suit_of[prospect.card]
    return Line("plain", f"Turns {content.suits[suit].name if suit else 'a token'} black.")


def _risk_line(prospect: Prospect) -> Line | None:
    could_yet_come = prospect.tokens_left and prospect.apocalypse_possible
    return AT_RISK if could_yet_come and prospect.ahead(apocalypse=True) else None


def _swap_line(prospect: Prospect) -> Line | None:
    """In the Duel, whether the trick that this card completes would leave the scores set to swap."""
    outlook, points = prospect.outlook, prospect.round_points()
    if outlook.followers or not would_swap(outlook.deal, points):
        return None
    return GOOD_SWAP if points[outlook.seat] == max(points) else BAD_SWAP
