"""How well a player stands: the score that they can hope for, less the harm of the Horsemen."""

import math
import random

from msgspec.structs import asdict, astuple

from game.engine.players import Seat
from game.titles.darien.bots.imagined import Imagined
from game.titles.darien.bots.outlook import Outlook, outlook_of
from game.titles.darien.bots.prospects import Town, town_of, wishlist_of
from game.titles.darien.content.terms import Horseman
from game.titles.darien.state import Company, State, World
from game.titles.darien.view import TableView, known_state, sample

TILES_A_SCOT = 2  # That one Scot can expect to explore.
USEFUL_TILES = 8  # Further face-up tiles add little choice.
BLIGHT = 2.0  # What Famine costs the Governor, or a player with buildings.
CLOSE_RACE = 12  # A gap in points that luck could well close.
EVEN_STAKE = 0.4  # The part of the stakes that is shared evenly, however the race stands.


def imagine(view: TableView, rng: random.Random | None = None) -> Imagined:
    """With no generator, nothing hidden is invented: enough for a choice that turns up no tile or card."""
    known = sample(view, rng) if rng else known_state(view)
    even = (1 / view.players,) * view.players
    state = Imagined(**asdict(known), last_turn=_last_turn(view), stakes=even)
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
    total, berths = storage(company, outlook), 0
    for world in state.worlds.values():
        key = astuple(world)
        if (value := appraised.get(key)) is None:
            value = appraised[key] = _colony(state, seat, world, outlook)
        total += value
        if not world.in_caribbean:
            berths += state.ship(world).embark
    return total + min(company.scots, berths) * outlook.ready_to_embark


def storage(company: Company, outlook: Outlook) -> float:
    return (
        outlook.silver[company.silver]
        + outlook.shares[company.shares]
        + outlook.recruits[company.scots]
        + outlook.stored_goods * company.goods
        + outlook.rates.day_of_prayer * company.day_of_prayer
    )


def _colony(state: State, seat: Seat, world: World, outlook: Outlook) -> float:
    """All that a player has in one world, and all that threatens it."""
    town, governs = town_of(outlook, seat, world.land), world.id == state.governed_by(seat)
    scots = world.scots[seat].bit_count() + world.aboard[seat]
    total = world.cargo[seat] * outlook.cargo
    if governs:
        face_down = (town.atlas.everywhere & ~world.land.face_up).bit_count()
        total += min(scots, face_down / TILES_A_SCOT) * outlook.explorer - face_down * outlook.rates.face_down
    if scots:
        total += _scots(state, seat, world, town, outlook) - outlook.crowding * scots * (scots - 1) / 2
    if town.worth:
        total += town.worth + _trade(state, world, town, outlook)
    if presence := bool(scots) + bool(town.worth) + governs:
        if world.shadows:
            total -= presence * outlook.hindrance * _unguarded(state, seat, world)
        if world.calamities:
            total -= outlook.peril * _at_stake(seat, world, town, outlook, governs)
    return total


def _scots(state: State, seat: Seat, world: World, town: Town, outlook: Outlook) -> float:
    total = world.aboard[seat] * (outlook.offshore if world.in_caribbean else outlook.boarded)
    total += outlook.discovery * min(USEFUL_TILES, town.active.bit_count())
    if scots := world.scots[seat]:
        total += scots.bit_count() * outlook.rates.scot
        if party := town.party(scots):
            total += len(party) * outlook.settler + wishlist_of(state, seat, world, outlook, town).worth(
                party
            )
    return total


def _trade(state: State, world: World, town: Town, outlook: Outlook) -> float:
    if not world.in_caribbean:
        return 0
    goods = min(town.goods, state.ship(world).capacity - sum(world.cargo))
    return outlook.ready_to_trade * (town.a_trade + goods * outlook.cargo)


def _unguarded(state: State, seat: Seat, world: World) -> int:
    kinds, shadows = state.content.kinds, set(world.shadows)
    for home in state.worlds.values():
        for building in home.land.buildings:
            if building.seat == seat:
                side = kinds[building.kind].side(building.enhanced)
                if side.guards and (home is world or side.trans_world):
                    shadows.discard(side.guards)
    return len(shadows)


def _at_stake(seat: Seat, world: World, town: Town, outlook: Outlook, governs: bool) -> float:
    """What the world's Calamities would take, if they struck now."""
    stakes: dict[Horseman, float] = {
        "pestilence": outlook.offshore if town.worth or world.aboard[seat] else 0,
        "death": outlook.rates.scot + outlook.settler if world.scots[seat] else 0,
        "war": town.greatest,
        "famine": BLIGHT * (governs + bool(town.worth)),
    }
    return sum([stakes[calamity] for calamity in world.calamities if calamity not in town.shelters])
