"""How well the team stands as a Hunt ends. Only differences between positions of one hour mean anything."""

from game.titles.horsemen.advice import lasting
from game.titles.horsemen.advice.appraisal import Appraiser
from game.titles.horsemen.advice.decks import Deck
from game.titles.horsemen.advice.dues import USUAL_FOLLOWER
from game.titles.horsemen.advice.market import SHORTAGE, THRIFT
from game.titles.horsemen.advice.prevention import HARM
from game.titles.horsemen.state import State

WON = 100.0
LOST = -150.0
SPOILS = 0.1  # What is left on the table matters little once the game is won.


def evaluate(state: State, wounds_before: int) -> float:
    """Wounds dealt since the positions parted are all priced at the pace of the race before them."""
    paced = state.clone()
    paced.wounds = wounds_before
    scales = Appraiser(paced)
    scales.state.wounds = state.wounds
    worth = _holdings(scales) - _threats(scales)
    if state.ending is None:
        return worth
    return (WON if state.ending == "victory" else LOST) + SPOILS * worth


def _holdings(scales: Appraiser) -> float:
    """With the same thrift and the same dislike of corruption as the estimates that it checks."""
    state = scales.state
    worth = scales.purse.total() + lasting.in_force(state) - THRIFT * len(state.acquired)
    for seat, hero in enumerate(state.heroes):
        worth += Deck(state, seat).total() + scales.powers(seat, hero.corruption)
        worth -= SHORTAGE * scales.future * hero.corruption
    return worth


def _threats(scales: Appraiser) -> float:
    state = scales.state
    circles = sum(scales.circle(zone) for zone in state.demons)
    tracks = sum(scales.track(rider, stop) for rider, stop in state.horsemen.items())
    return circles + tracks + scales.goals.cost() - HARM * USUAL_FOLLOWER * scales.dues.beyond
