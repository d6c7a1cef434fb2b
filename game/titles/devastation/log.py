"""The log: each event in the game's own words."""

from collections.abc import Sequence
from typing import TypeAlias

from game.engine.events import Event
from game.engine.players import Seat
from game.engine.wording import counted, listed
from game.titles.devastation import events
from game.titles.devastation.content import Content
from game.titles.devastation.map import RegionId
from game.titles.devastation.words import armies, missile

Places: TypeAlias = dict[RegionId, str]


def describe(event: Event, content: Content, names: Sequence[str]) -> str:
    """A line of the log, or nothing for an event that is not worth one."""
    places = content.map.names
    for part in (_turns, _missiles, _musters, _duels, _advances):
        if line := part(event, places, names):
            return line
    return ""


def _turns(event: Event, places: Places, names: Sequence[str]) -> str:
    match event:
        case events.CitiesDealt():
            return f"{names[event.seat]} starts in {listed([places[city] for city in event.cities])}."
        case events.RoundBegan():
            return f"Round {event.round} begins."
        case events.TurnBegan():
            return f"It is {names[event.seat]}'s turn."
        case events.Eliminated():
            return f"{names[event.seat]} has no armies left, and is out of the war."
    return ""


def _missiles(event: Event, places: Places, names: Sequence[str]) -> str:
    match event:
        case events.MissileFired():
            flight = f"from {places[event.site]} at {places[event.target]}"
            return f"{names[event.seat]} fires {missile(event.units)} {flight}."
        case events.Exploded():
            return _exploded(event, places, names)
        case events.MissileBuilt(units=1):
            return f"{names[event.seat]} starts a missile on {places[event.region]}."
        case events.MissileBuilt():
            site = places[event.region]
            return f"{names[event.seat]} builds the missile on {site} up to range {event.units}."
        case events.UnitLost():
            return f"{names[event.seat]}'s attacking empire has no land, so its missile unit is lost."
    return ""


def _exploded(event: events.Exploded, places: Places, names: Sequence[str]) -> str:
    place = places[event.region]
    opening = f"The blast leaves {place} radioactive."
    if event.cause is not None:
        opening = f"The blast on {places[event.cause]} sets off the missile on {place}."
    lost: dict[Seat, int] = {}
    for loss in event.losses:
        lost[loss.seat] = lost.get(loss.seat, 0) + loss.armies
    tolls = [f"{names[seat]} loses {armies(count)}" for seat, count in sorted(lost.items())]
    return f"{opening} {listed(tolls)}." if tolls else opening


def _musters(event: Event, places: Places, names: Sequence[str]) -> str:
    match event:
        case events.IncomeClaimed(claims=()):
            return f"{names[event.seat]} has no armies to claim."
        case events.IncomeClaimed():
            total = sum(claim.armies for claim in event.claims)
            return f"{names[event.seat]} claims {armies(total)} for {counted(len(event.claims), 'empire')}."
        case events.Placed():
            return f"{names[event.seat]} places {armies(event.armies)} on {places[event.region]}."
        case events.Recalled():
            return f"{names[event.seat]} recalls {armies(event.armies)} from {places[event.region]}."
        case events.Forfeited():
            return f"{names[event.seat]} has an empty supply, and forfeits {armies(event.armies)}."
    return ""


def _duels(event: Event, places: Places, names: Sequence[str]) -> str:
    match event:
        case events.AttackDeclared():
            defended = f"{names[event.defender]} in {places[event.target]}"
            return f"{names[event.seat]} attacks {defended} from {places[event.source]}."
        case events.CupLifted(duel=duel):
            guessed = f"{names[duel.defender]} guesses {listed([str(guess) for guess in duel.guesses])}"
            verdict = "caught" if duel.caught else "missed"
            return f"{guessed}, and {names[duel.attacker]}'s stake was {duel.stake}: {verdict}."
        case events.ArmiesLost():
            return f"{names[event.seat]} loses {armies(event.armies)} in {places[event.region]}."
    return ""


def _advances(event: Event, places: Places, names: Sequence[str]) -> str:
    match event:
        case events.Moved():
            route = f"{armies(event.armies)} from {places[event.source]} to {places[event.target]}"
            found = f", and finds {missile(event.missile)}" if event.missile else ""
            return f"{names[event.seat]} moves {route}{', and reconstructs it' if event.rebuilt else found}."
        case events.Captured():
            taken = f", and captures {missile(event.missile)}" if event.missile else ""
            return f"{names[event.seat]} takes {places[event.target]} with {armies(event.armies)}{taken}."
    return ""
