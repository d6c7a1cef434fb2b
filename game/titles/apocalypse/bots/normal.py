"""The normal bot: it counts the cards and weighs each move, but does not play ahead."""

from collections.abc import Sequence

from game.ai.bot import Thought
from game.engine.moves import Move
from game.titles.apocalypse.bots.appraisal import Appraisal
from game.titles.apocalypse.bots.outlook import Outlook
from game.titles.apocalypse.content import CHAOS
from game.titles.apocalypse.moves import Flip, Play
from game.titles.apocalypse.tricks import winning_card
from game.titles.apocalypse.view import TableView

# What the rules of thumb for tokens and leads are worth, in average cards.
COST_PER_CARD_OF_SUIT = 0.1
COST_PER_FOLLOWER = 0.2


def choose(view: TableView, thought: Thought) -> Move:
    return cheapest(Outlook.of_view(view), view.moves)


def cheapest(outlook: Outlook, moves: Sequence[Move]) -> Move:
    prices = costs(outlook, moves)
    return moves[prices.index(min(prices))]


def costs(outlook: Outlook, moves: Sequence[Move]) -> list[float]:
    """Roughly how many points each legal move costs. Only the differences mean anything."""
    if isinstance(moves[0], Play):
        appraisal = Appraisal(outlook)
        return [appraisal.cost(move.card) for move in moves if isinstance(move, Play)]
    return _flip_costs(outlook) if isinstance(moves[0], Flip) else _lead_costs(outlook)


def _flip_costs(outlook: Outlook) -> list[float]:
    """To bring the Apocalypse on, turn the token that others are least likely to; to put it off, the most."""
    would_take_it = winning_card(outlook.content, outlook.trick, apocalypse=True) == CHAOS
    welcome = would_take_it == outlook.wants_points()
    per_card = outlook.average_card * (COST_PER_CARD_OF_SUIT if welcome else -COST_PER_CARD_OF_SUIT)
    unseen = outlook.unseen()
    return [per_card * len(outlook.content.horsemen_of[suit] & unseen) for suit in outlook.coloured]


def _lead_costs(outlook: Outlook) -> list[float]:
    """Play as late in the trick as possible, unless a Special must get in ahead of its twin."""
    pressed = outlook.specials_held > outlook.later_tricks and outlook.contested_specials()
    per_follower = outlook.average_card * (-COST_PER_FOLLOWER if pressed else COST_PER_FOLLOWER)
    return [per_follower * outlook.followers_if_led_by(leader) for leader in range(outlook.players)]
