"""The log: each event in the game's own words."""

from collections.abc import Sequence
from typing import Any

from game.engine.events import Event
from game.engine.wording import capitalised, counted, listed
from game.titles.horsemen import events
from game.titles.horsemen.content import CENTRE, Content
from game.titles.horsemen.language import phrases
from game.titles.horsemen.state import Lasting
from game.titles.horsemen.view import TableView
from game.titles.horsemen.words import ENDINGS, NUMERALS, lasting, source_name, stock_name

RELIC_VERBS: dict[type, str] = {
    events.RelicsDrawn: "draws",
    events.RelicsDiscarded: "discards",
    events.RelicRecalled: "recalls",
    events.RelicAcquired: "acquires",
}


def hero_names(view: TableView) -> list[str]:
    return [view.content.hero[hero.id].name for hero in view.heroes]


def describe(event: Event, content: Content, names: Sequence[str]) -> str:
    """A line of the log, or nothing for an event that is not worth one."""
    line = (
        _of_the_hour(event, content, names)
        or _of_event_cards(event, content)
        or _of_the_board(event, content)
    )
    if not line and hasattr(event, "seat"):
        line = _of_a_hero(event, content, names) or _of_relics(event, content, names[event.seat])
    return capitalised(line)


def _of_the_hour(event: Event, content: Content, names: Sequence[str]) -> str:
    match event:
        case events.HourBegan():
            left = "It is the final hour" if event.hours_left == 1 else f"{event.hours_left} hours remain"
            return f"Hour {event.hour} begins. {left}, and {names[event.first_player]} is first."
        case events.DieRolled():
            die = "Horseman die" if event.decides == "horseman" else "die"
            return f"The {die} shows {event.face}."
        case events.Escalated():
            return "Escalation! Stage II events and relics come into play."
        case events.RitualAdvanced():
            return f"{content.ritual[event.ritual].name} is {event.stage}."
        case events.GameEnded():
            return ENDINGS[event.ending]
    return ""


def _of_event_cards(event: Event, content: Content) -> str:
    match event:
        case events.EventsAdvanced(discarded=str() as card):
            return f"{content.event[card].name} has run its course."
        case events.EventRevealed():
            return f"A new event: {content.event[event.card].name}."
        case events.EventsForeseen():
            return f"The heroes foresee {listed([content.event[card].name for card in event.cards])}."
        case events.EventPrevented():
            return f"The heroes prevent {content.event[event.card].name}."
        case events.RowBegan():
            return f"{content.event[event.card].name}, part {NUMERALS[event.row]}."
    return ""


def _of_the_board(event: Event, content: Content) -> str:
    place = content.zone[event.zone].name if hasattr(event, "zone") else ""
    match event:
        case events.DemonsChanged():
            demons = counted(abs(event.change), "demon")
            return f"{place} {_gains(event.change)} {demons}, and has {event.now}."
        case events.DemonsMoved():
            return f"{content.zone[event.origin].name} sends {counted(event.count, 'demon')} to {place}."
        case events.SpotCovered():
            return f"Spot {event.spot} of {place} is covered, and its penalty is due."
        case events.HorsemanMoved():
            where = {CENTRE: "the centre", 0: "the start"}.get(event.stop, f"stop {event.stop}")
            verb = "falls back" if event.stop < event.origin else "rides"
            return f"{content.track[event.horseman].name} {verb} to {where}."
        case events.TokensChanged():
            pieces = phrases.piece_name(content, event.kind, several=abs(event.change) != 1)
            return f"{place} {_gains(event.change)} {abs(event.change)} {pieces}."
        case events.FigureMoved():
            return f"{content.piece[event.kind].name} comes to {place}."
        case events.FigureWounded():
            wounds = counted(event.change, "wound")
            return f"{content.piece[event.kind].name} takes {wounds}, and has {event.now}."
        case events.LastingBegan():
            effect = lasting(content, Lasting(event.effect, event.source))
            return f"{source_name(content, event.source)}: {effect}"
        case events.LastingApplied():
            what = "Upkeep" if event.verb == "upkeep" else "rule"
            return f"The {what} of {source_name(content, event.source)} takes effect."
    return ""


def _gains(change: int) -> str:
    return "gains" if change > 0 else "loses"


def _of_a_hero(event: Any, content: Content, names: Sequence[str]) -> str:
    name = names[event.seat]
    match event:
        case events.StockChanged():
            count = abs(event.change)
            return f"{name} {_gains(event.change)} {count} {stock_name(event.stock, count)}."
        case events.HeroFell():
            return f"{name} has fallen!"
        case events.HeroRepented():
            return f"{name} repents, and is no longer Fallen."
        case events.HeroMoved():
            verb = "stands in" if event.origin == event.zone else "goes to"
            return f"{name} {verb} {content.zone[event.zone].name}."
        case events.DemonsAttacked():
            verb = "is shielded from" if event.shielded else "is attacked by"
            return f"{name} {verb} {counted(event.demons, 'demon')}."
        case events.PowerUsed():
            target = "" if event.other is None else f" with {names[event.other]}"
            return f"{name} uses {content.hero[event.hero].powers[event.power].name}{target}."
        case events.RequestAnswered():
            return f"{name} {'allows' if event.allowed else 'refuses'} what {names[event.asker]} asks."
        case events.HuntLapsed():
            return f"No relic is left for {name} to acquire."
        case events.NextDrawChanged():
            more = "more" if event.change > 0 else "fewer"
            return f"{name} will draw {abs(event.change)} {more} for the next hand."
    return ""


def _of_relics(event: Any, content: Content, name: str) -> str:
    ids = event.cards if hasattr(event, "cards") else [event.card]
    cards = listed([content.relic[card].name for card in ids])
    match event:
        case events.RelicPlaced():
            return f"{name} places {cards} as a {event.slot.capitalize()}."
        case events.RelicBegan():
            outcome = ", to no effect" if event.cancelled else ""
            return f"{name} resolves the {event.slot.capitalize()} of {cards}{outcome}."
        case events.RelicLeft():
            return f"{cards} leaves the game." if event.sacrificed else ""
        case events.RelicLost():
            return f"{name} discards {cards} at random."
    return f"{name} {RELIC_VERBS[type(event)]} {cards}."
