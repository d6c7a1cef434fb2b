"""One true sentence on any legal move. It is certain only of what the seat's view makes certain."""

from game.engine.moves import Move
from game.engine.players import Seat
from game.engine.wording import counted, listed
from game.titles.apocalypse.bots.outlook import Outlook
from game.titles.apocalypse.bots.prospect import Prospect
from game.titles.apocalypse.content import CHAOS, SPECIALS, TRANQUILITY, SuitId
from game.titles.apocalypse.moves import Flip, Lead, Play
from game.titles.apocalypse.tricks import playable, would_swap
from game.titles.apocalypse.view import TableView
from game.titles.apocalypse.words import card_name

CLOSING_TRICKS = 3  # From here on, the point of playing a Special is to be rid of it.
ORDINALS = ("first", "second", "third", "fourth", "fifth")


def explain(view: TableView, move: Move) -> str:
    outlook = Outlook.of_view(view)
    match move:
        case Play():
            prospect = Prospect.of_card(outlook, move.card)
            return f"{card_name(view.content, move.card)} {_outcome(prospect)}{_point(prospect)}."
        case Flip():
            return _flip(outlook, move.suit)
        case Lead():
            return _lead(outlook, move.seat)
    return "You hold only Specials that are already in the trick, so you must skip."


def _outcome(prospect: Prospect) -> str:
    """What the card does to this trick."""
    if not prospect.tokens_left:
        start = "turns the last token and " if prospect.outlook.coloured else ""
        return start + _in_apocalypse(prospect)
    if not prospect.may_take:
        return "cannot take this trick"
    points = counted(prospect.points(apocalypse=False), "point")
    if not prospect.apocalypse_possible:
        if prospect.sure_to_take(apocalypse=False):
            return f"takes the trick for {points}"
        return f"takes {points} unless a higher card follows"
    if not prospect.ahead(apocalypse=False):
        return "can take this trick only if it becomes an Apocalypse"
    if not prospect.ahead(apocalypse=True):
        return f"risks {points} at most, as it cannot take an Apocalypse"
    return f"may take {points}, or every card if the Apocalypse comes"


def _in_apocalypse(prospect: Prospect) -> str:
    outlook = prospect.outlook
    points = counted(prospect.points(apocalypse=True), "point")
    if not prospect.ahead(apocalypse=True):
        taker = prospect.taker(apocalypse=True)
        if outlook.followers or taker is None:
            return "leaves the Apocalypse to someone else"
        return f"leaves the Apocalypse's {points} to {_player(outlook, taker)}"
    if not outlook.followers:
        return f"takes the Apocalypse for {points}"
    if prospect.sure_to_take(apocalypse=True):
        return f"takes the Apocalypse for at least {points}"
    return "takes the Apocalypse unless a lower card follows"


def _point(prospect: Prospect) -> str:
    """The weightiest thing to add to the outcome, if there is any."""
    reasons = (_swap_changed, _special_shed, _swap_in_sight, _danger_avoided, _hand_improved, _side_effect)
    for reason in reasons:
        if clause := reason(prospect):
            return clause
    return ""


def _swap_changed(prospect: Prospect) -> str:
    """The last card of a Duel trick may tip the scores into a swap, or out of one."""
    outlook = prospect.outlook
    if outlook.followers:
        return ""
    before, after = outlook.round_points, prospect.round_points()
    if would_swap(outlook.deal, before) == would_swap(outlook.deal, after):
        return ""
    if not would_swap(outlook.deal, after):
        return "; as they then stand, the scores would no longer swap"
    side = "in your favour" if after[outlook.seat] == max(after) else "against you"
    return f"; as they then stand, the scores would swap {side}"


def _swap_in_sight(prospect: Prospect) -> str:
    """Why a Duel player might want this trick."""
    outlook = prospect.outlook
    if not prospect.may_take or not outlook.wants_points():
        return ""
    if outlook.round_points[outlook.seat] < max(outlook.round_points):
        return "; you need half your rival's points, or the scores swap against you"
    return "; end with more than twice your rival's points, and the scores swap"


def _special_shed(prospect: Prospect) -> str:
    outlook = prospect.outlook
    penalty = outlook.content.cards.leftover_penalty
    if prospect.card in SPECIALS and outlook.later_tricks < CLOSING_TRICKS and penalty:
        return f"; left in your hand it would cost {counted(penalty, 'point')}"
    return ""


def _danger_avoided(prospect: Prospect) -> str:
    """The costliest other card that is sure to take the trick."""
    outlook = prospect.outlook
    if prospect.may_take or outlook.wants_points():
        return ""
    cards = playable(outlook.content, outlook.hand, outlook.trick)
    worst = max((Prospect.of_card(outlook, card) for card in cards), key=lambda other: other.sure_points)
    if not worst.sure_points:
        return ""
    at_least = "at least " if outlook.followers and worst.apocalypse_possible else ""
    points = counted(worst.sure_points, "point")
    return f"; your {card_name(outlook.content, worst.card)} would take {at_least}{points}"


def _hand_improved(prospect: Prospect) -> str:
    outlook, card = prospect.outlook, prospect.card
    content = outlook.content
    suit = content.suit_of[card]
    if suit is None or not outlook.later_tricks:
        return ""
    name = content.suits[suit].name
    held = [other for other in outlook.hand if content.suit_of[other] == suit]
    if held == [card]:
        return f"; with no {name} left, you need not follow it again"
    if prospect.may_take or outlook.wants_points() or card not in (held[0], held[-1]):
        return ""
    if card == held[0]:
        return f"; it sheds your lowest {name}, the likeliest to take an Apocalypse"
    return f"; it sheds your highest {name}, the likeliest to take a regular trick"


def _side_effect(prospect: Prospect) -> str:
    if prospect.sure_points and prospect.outlook.later_tricks:
        return "; you then name the next leader"
    if prospect.card == CHAOS and prospect.tokens_left:
        return "; you choose which token it turns"
    if prospect.card == TRANQUILITY and prospect.tokens_left:
        return "; it turns no token"
    return ""


def _flip(outlook: Outlook, suit: SuitId) -> str:
    suits = outlook.content.suits
    left = [suits[other].name for other in outlook.coloured if other != suit]
    prospect = Prospect(outlook, CHAOS, outlook.trick, len(left))
    if not left:
        return f"{suits[suit].name} is the last token, and your Chaos {_in_apocalypse(prospect)}."
    start = f"Turning {suits[suit].name} leaves {listed(left)} coloured"
    if not prospect.apocalypse_possible:
        return f"{start}, so this trick cannot become an Apocalypse."
    if prospect.ahead(apocalypse=True):
        return f"{start}; if the Apocalypse comes in this trick, your Chaos may take it."
    return f"{start}; if the Apocalypse comes in this trick, your Chaos cannot take it."


def _lead(outlook: Outlook, leader: Seat) -> str:
    if leader == outlook.seat:
        return _own_lead(outlook)
    start = f"With {_player(outlook, leader)} leading, your turn comes"
    followers = outlook.followers_if_led_by(leader)
    if not followers:
        return f"{start} last, so you see every other card first."
    place = ORDINALS[outlook.players - followers - 1]
    return f"{start} {place}, with {counted(followers, 'player')} still to follow."


def _own_lead(outlook: Outlook) -> str:
    contested = outlook.contested_specials()
    if contested and outlook.later_tricks < CLOSING_TRICKS:
        name = card_name(outlook.content, contested[0])
        return f"By leading you can play your {name} before another one can block it."
    if outlook.specials_held == len(outlook.hand):
        return "By leading you are sure to get rid of a Special."
    return "By leading you can choose the suit that others must follow."


def _player(outlook: Outlook, seat: Seat) -> str:
    """Play goes clockwise, so the next seat is on the left."""
    if outlook.players == 2:
        return "your rival"
    to_left = (seat - outlook.seat) % outlook.players
    to_right = outlook.players - to_left
    if to_left == to_right:
        return "the player across from you"
    side, distance = ("left", to_left) if to_left < to_right else ("right", to_right)
    ordinal = "" if distance == 1 else f"{ORDINALS[distance - 1]} "
    return f"the {ordinal}player on your {side}"
