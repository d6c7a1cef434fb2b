"""The log: each event in the game's own words."""

from collections.abc import Sequence

from game.engine.events import Event
from game.engine.wording import counted
from game.titles.apophis import events
from game.titles.apophis.content import MS_PER_SECOND, Content
from game.titles.apophis.events import Ending
from game.titles.apophis.words import SIZE_NAMES, card_counts, colour_names, section_name

ENDINGS: dict[Ending, str] = {
    "no_fuel": "The rocket is too heavy, and falls back to Earth.",
    "exploded": "The rocket explodes.",
    "missed": "The rocket misses Apophis.",
    "no_effect": "The rocket hits Apophis, to no effect.",
    "struck": "",  # The damage and the counters have lines of their own.
}


def describe(event: Event, content: Content, names: Sequence[str]) -> str:
    """A line of the log, or nothing for an event that is not worth one."""
    return (
        _of_the_cards(event, content, names)
        or _of_the_pad(event, content, names)
        or _of_a_flight(event, content)
    )


def _of_the_cards(event: Event, content: Content, names: Sequence[str]) -> str:
    match event:
        case events.HandDealt(cards=cards) if cards:
            return f"{names[event.seat]} is dealt {card_counts(content, cards)}."
        case events.TurnBegan():
            name = names[event.seat]
            return f"{name} goes first." if event.turn == 1 else ""
        case events.CardsDrawn():
            drawn = card_counts(content, event.cards) or counted(event.count, "card")
            return f"{names[event.seat]} draws {drawn}."
        case events.ShuffleBegan():
            seconds = counted(event.ms // MS_PER_SECOND, "second")
            return f"{names[event.seat]} finds the deck empty, and shuffling it takes {seconds}."
        case events.ShuffleEnded():
            return "The deck is ready."
        case events.CardDiscarded():
            return f"{names[event.seat]} discards {card_counts(content, [event.card])}."
    return ""


def _of_the_pad(event: Event, content: Content, names: Sequence[str]) -> str:
    match event:
        case events.SectionBuilt():
            section = section_name(content, event.section, advanced=event.advanced)
            return f"{names[event.seat]} builds the {section}."
        case events.SequencePlayed():
            played = colour_names(content, event.cards)
            needs = f" It still needs {colour_names(content, event.missing)}." if event.missing else ""
            return f"{names[event.seat]} plays {played} to the launch sequence.{needs}"
        case events.RocketScrapped():
            return f"{names[event.seat]} scraps the rocket."
        case events.LiftedOff():
            rerolls = f" Its fail-safes give {counted(event.rerolls, 'reroll')}." if event.rerolls else ""
            return f"Lift-off for a rocket of {counted(len(event.rocket), 'section')}!{rerolls}"
        case events.TimeRanOut():
            return "Time runs out. Apophis strikes the Earth."
    return ""


def _of_a_flight(event: Event, content: Content) -> str:
    match event:
        case events.FuelChecked():
            return f"Fuel: {event.fuel} of {counted(event.total, 'point')}, and it needs {event.needed}."
        case events.DieRolled():
            return _die_rolled(event)
        case events.FailSafeUsed():
            return "A fail-safe cuts in, and the die is rolled again."
        case events.AsteroidDamaged(size=size) if size:
            return f"Apophis is damaged, and is now {SIZE_NAMES[size]}."
        case events.CounterAdded():
            counters = counted(content.launch.counters_to_win, "deflection counter")
            return f"The team has {event.deflections} of {counters}."
        case events.LaunchEnded():
            return ENDINGS[event.ending]
        case events.EarthSaved():
            return f"Apophis {'is destroyed' if event.destroyed else 'will miss us'}. The Earth is saved!"
    return ""


def _die_rolled(event: events.DieRolled) -> str:
    total = f"{event.check.capitalize()}: a roll of {event.die}, plus {event.bonus},"
    if event.check == "explosion":
        return f"{total} {'stays safely under' if event.passed else 'reaches the deadly'} {event.target}."
    return f"{total} {'reaches' if event.passed else 'falls short of'} {event.target}."
