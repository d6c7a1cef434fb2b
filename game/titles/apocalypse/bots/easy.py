"""The easy bot: a beginner who looks no further than the cards on the table, and sometimes not at those."""

from game.ai.bot import Thought
from game.ai.picking import preferring
from game.engine.moves import Move
from game.titles.apocalypse.bots.outlook import Outlook
from game.titles.apocalypse.bots.prospect import Prospect
from game.titles.apocalypse.content import SPECIALS, Card
from game.titles.apocalypse.moves import Play
from game.titles.apocalypse.view import TableView

LAPSE_CHANCE = 0.15
CLOSING_TRICKS = 4  # This near the end of a round it pays attention, as it does in an Apocalypse.


def choose(view: TableView, thought: Thought) -> Move:
    if view.phase != "play":
        return thought.rng.choice(view.moves)  # It has no plan for the tokens, or for who leads.
    outlook = Outlook.of_view(view)
    attentive = outlook.later_tricks < CLOSING_TRICKS or not view.coloured
    if not attentive and thought.rng.random() < LAPSE_CHANCE:
        return thought.rng.choice(view.moves)
    cards = [move.card for move in view.moves if isinstance(move, Play)]
    cards.sort(key=view.content.value_of.__getitem__)
    if _specials_are_due(outlook):
        cards = list(preferring(cards, lambda card: card in SPECIALS))
    return Play(_take(outlook, cards) if outlook.wants_points() else _duck(outlook, cards))


def _specials_are_due(outlook: Outlook) -> bool:
    """Allow a trick for each Special in hand, and one more in case a twin gets in first."""
    return outlook.later_tricks <= outlook.specials_held


def _duck(outlook: Outlook, low_to_high: list[Card]) -> Card:
    """The highest card that stays out of trouble; failing that, the one most easily beaten."""
    safe = [card for card in low_to_high if not _goes_ahead(outlook, card)]
    if safe:
        return safe[-1]
    regular = [card for card in low_to_high if outlook.tokens_left_after(card)]
    return regular[0] if regular else low_to_high[-1]


def _take(outlook: Outlook, low_to_high: list[Card]) -> Card:
    """The card hardest to beat among those that go ahead; failing that, the lowest."""
    ahead = [card for card in low_to_high if _goes_ahead(outlook, card)]
    regular = [card for card in ahead if outlook.tokens_left_after(card)]
    return regular[-1] if regular else (ahead or low_to_high)[0]


def _goes_ahead(outlook: Outlook, card: Card) -> bool:
    """Whether the card would take the trick if nobody played after it."""
    prospect = Prospect.of_card(outlook, card)
    return prospect.ahead(apocalypse=not prospect.tokens_left)
