"""How well the team stands as a Hunt ends. Only differences between positions of one hour mean anything."""

from game.titles.horsemen.advice.decks import Deck
from game.titles.horsemen.advice.dues import USUAL_FOLLOWER
from game.titles.horsemen.advice.market import THRIFT
from game.titles.horsemen.advice.worth import Appraiser
from game.titles.horsemen.state import State

WON = 100.0
LOST = -150.0
SPOILS = 0.1  # What is left on the table matters little once the game is won.


def evaluate(state: State) -> float:
    scales = Appraiser(state)
    heroes = scales.purse.total()
    for seat, hero in enumerate(state.heroes):
        heroes += Deck(state, seat).total() + scales.powers(seat, hero.corruption)
    circles = sum(scales.circle(zone) for zone in state.demons)
    tracks = sum(scales.track(rider, stop) for rider, stop in state.horsemen.items())
    worth = (
        heroes
        + scales.in_force()
        + USUAL_FOLLOWER * scales.dues.beyond
        - circles
        - tracks
        - scales.goals.cost()
    )
    worth -= THRIFT * len(state.acquired)
    if state.ending is None:
        return worth
    return WON + SPOILS * worth if state.ending == "victory" else LOST + SPOILS * worth
