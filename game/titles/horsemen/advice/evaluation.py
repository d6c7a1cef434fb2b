"""How well the team stands, in points. Only differences between positions of one game mean anything."""

from game.titles.horsemen.advice.answers import LATER_ROWS
from game.titles.horsemen.advice.scales import gap_worth
from game.titles.horsemen.advice.worth import Appraiser
from game.titles.horsemen.language.points import points
from game.titles.horsemen.play import event_phase, ritual
from game.titles.horsemen.state import State

WON = 400.0
LOST = -400.0
HOUR_SURVIVED = 5.0  # Of two lost games, the longer is the better.


def evaluate(state: State) -> float:
    if state.ending is not None:
        return WON if state.ending == "victory" else LOST + HOUR_SURVIVED * state.hour
    scales = Appraiser(state)
    heroes = sum(scales.followers(hero) + gap_worth(hero.gap) + scales.deck(hero) for hero in state.heroes)
    circles = sum(scales.circle(zone) for zone in state.demons)
    tracks = sum(scales.track(stop) for stop in state.horsemen.values())
    attack = sum(scales.attack(seat) for seat in scales.exposed)
    return heroes + scales.lasting() + _still_to_pay(state) - circles - tracks - attack - scales.goals()


def _still_to_pay(state: State) -> float:
    """The events' later rows, and the ritual's preparation."""
    heroes = len(state.heroes)
    owed = points(ritual.next_part(state), heroes) if state.ritual_stage == "unprepared" else 0
    if state.hours_left > 1:
        for spot in event_phase.on_the_board(state):
            owed += LATER_ROWS * sum(points(row, heroes) for row in event_phase.rows_to_come(state, spot)[1:])
    return owed
