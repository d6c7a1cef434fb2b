"""The normal bot: it counts the cards and weighs each move, but does not look past the trick."""

from collections.abc import Sequence
from typing import cast

from game.ai.bot import Thought
from game.engine.moves import Move
from game.titles.apocalypse.bots.appraisal import Appraisal
from game.titles.apocalypse.bots.outlook import Outlook
from game.titles.apocalypse.content import CHAOS, SPECIALS
from game.titles.apocalypse.moves import Flip, Play
from game.titles.apocalypse.tricks import winning_card
from game.titles.apocalypse.view import TableView


def choose(view: TableView, thought: Thought) -> Move:
    return ranked(Outlook.of_view(view), view.moves)[0]


def ranked(outlook: Outlook, moves: Sequence[Move]) -> Sequence[Move]:
    """The legal moves of a real choice, the most promising first."""
    if type(moves[0]) is Play:
        return _ranked_plays(outlook, cast("Sequence[Play]", moves))
    if type(moves[0]) is Flip:
        return _ranked_flips(outlook, cast("Sequence[Flip]", moves))
    return _ranked_leads(outlook, moves)


def _ranked_plays(outlook: Outlook, plays: Sequence[Play]) -> Sequence[Play]:
    appraisal = Appraisal(outlook)
    return sorted(plays, key=lambda play: appraisal.cost(play.card))


def _ranked_flips(outlook: Outlook, flips: Sequence[Flip]) -> Sequence[Flip]:
    """To bring the Apocalypse on, turn the token that others are least likely to; to put it off, the most."""
    content = outlook.content
    unseen = set(outlook.unplayed).difference(outlook.hand)
    would_take_it = winning_card(content, outlook.trick, apocalypse=True) == CHAOS
    put_off = would_take_it != outlook.wants_points()
    return sorted(flips, key=lambda flip: len(content.horsemen_of[flip.suit] & unseen), reverse=put_off)


def _ranked_leads(outlook: Outlook, leads: Sequence[Move]) -> Sequence[Move]:
    """Play as late in the trick as possible, unless a Special must get in ahead of its twin."""
    left = outlook.seat + 1
    latest_first = [*leads[left:], *leads[:left]]
    specials = [card for card in outlook.hand if card in SPECIALS]
    if len(specials) > outlook.later_tricks and any(map(outlook.copies_out, specials)):
        latest_first.reverse()
    return latest_first
