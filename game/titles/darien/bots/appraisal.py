"""How well a player stands: the score that they can hope for, less the harm of the Horsemen."""

import math
import random

from msgspec.structs import asdict, astuple

from game.engine.players import Seat
from game.titles.darien.bots.colonies import Colony
from game.titles.darien.bots.imagined import Imagined
from game.titles.darien.bots.outlook import Outlook, outlook_of
from game.titles.darien.bots.weights import Weights
from game.titles.darien.state import Company, State
from game.titles.darien.view import TableView, known_state, sample

CLOSE_RACE = 12  # A gap in points that luck could well close.
EVEN_STAKE = 0.4  # The part of the stakes that is shared evenly, however the race stands.


def imagine(view: TableView, weights: Weights, rng: random.Random | None = None) -> Imagined:
    """With no generator, nothing hidden is invented: enough for a choice that turns up no tile or card."""
    known = sample(view, rng) if rng else known_state(view)
    even = (1 / view.players,) * view.players
    state = Imagined(**asdict(known), last_turn=_last_turn(view), stakes=even, weights=weights)
    if view.players > 1:
        state.stakes = _stakes(state)
    return state


def _last_turn(view: TableView) -> int:
    """Rivals seldom hold the Horsemen back, so they expect the game to end when the present pace says."""
    track, pace = view.content.track, view.advance.shadows + view.advance.calamities
    if view.players == 1 or view.mode.coop or not pace:
        return track.turns
    return min(track.turns, view.turn + max(0, math.ceil((track.end - view.advance.score) / pace)))


def _stakes(state: Imagined) -> tuple[float, ...]:
    """A game turns on the best of rivals, and on the worst of allies."""
    sign = -1 if state.mode.coop else 1
    races = [sign * prosperity(state, seat, outlook_of(state, seat)) for seat in range(len(state.companies))]
    odds = [math.exp((race - max(races)) / CLOSE_RACE) for race in races]
    return tuple(EVEN_STAKE / len(odds) + (1 - EVEN_STAKE) * each / sum(odds) for each in odds)


def standing(state: Imagined, seat: Seat) -> float:
    """`worth`, with rivals counted against the player and allies for them."""
    total = worth(state, seat, outlook_of(state, seat))
    for other in range(len(state.companies)):
        if other != seat:
            total += state.regard(seat, other) * prosperity(state, other, outlook_of(state, other))
    return total


def worth(state: State, seat: Seat, outlook: Outlook) -> float:
    total = prosperity(state, seat, outlook) - state.horsemen * outlook.stage.dread
    for world in state.worlds.values():
        if world.shadows:
            total += world.offering * outlook.offering - len(world.shadows) * outlook.shadow
    return total


def prosperity(state: State, seat: Seat, outlook: Outlook) -> float:
    company = state.companies[seat]
    towns = tuple([world.land.buildings for world in state.worlds.values()])
    appraised = outlook.appraised.setdefault((seat, company.leader, towns), {})
    total = storage(company, outlook)
    for world in state.worlds.values():
        key = astuple(world)
        if (value := appraised.get(key)) is None:
            value = appraised[key] = Colony(state, seat, world, outlook).worth()
        total += value
    return total + ready_to_embark(state, company) * outlook.ready_to_embark


def ready_to_embark(state: State, company: Company) -> int:
    if not company.scots:
        return 0
    berths = sum([state.ship(world).embark for world in state.worlds.values() if not world.in_caribbean])
    return min(company.scots, berths)


def storage(company: Company, outlook: Outlook) -> float:
    return (
        outlook.silver[company.silver]
        + outlook.shares[company.shares]
        + outlook.recruits[company.scots]
        + outlook.stored_goods * company.goods
        + outlook.day_of_prayer * company.day_of_prayer
    )
