"""The game's own words for its pieces, its clock and its odds."""

from collections import Counter
from collections.abc import Iterable

from game.engine.wording import counted, listed, minutes_and_seconds
from game.titles.apophis.content import MS_PER_SECOND, Card, Content, SectionId
from game.titles.apophis.odds import Odds

SIZE_NAMES = {1: "small", 2: "medium", 3: "large"}
EXACT_PLACES = 9  # Beyond these, a sum of chances holds only rounding errors.
ONE_PER_CENT = 0.01


def colour_names(content: Content, cards: Iterable[Card]) -> str:
    return listed([content.colours[card].name for card in cards])


def card_counts(content: Content, cards: Iterable[Card]) -> str:
    """As in "2 red and 1 blue"."""
    return listed([f"{count} {content.colours[card].name}" for card, count in Counter(cards).items()])


def part_name(content: Content, card: Card, *, advanced: bool) -> str:
    colour = content.colours[card]
    return colour.advanced_part if advanced and colour.advanced_part else colour.part


def section_name(content: Content, section_id: SectionId, *, advanced: bool) -> str:
    section = content.sections[section_id]
    return f"{SIZE_NAMES[section.size]} {part_name(content, section.colour, advanced=advanced)}"


def clock_time(ms: int) -> str:
    """Whole seconds, rounded down."""
    return minutes_and_seconds(ms // MS_PER_SECOND)


def percent(chance: float) -> str:
    """Never rounded to a certainty that it is not."""
    if round(chance, EXACT_PLACES) in (0, 1):
        return f"{chance:.0%}"
    return f"{min(max(chance, ONE_PER_CENT), 1 - ONE_PER_CENT):.0%}"


def why_it_must_fail(odds: Odds) -> str:
    """A clause, or nothing for a rocket that has a chance."""
    if not odds.must_fail:
        return ""
    if not odds.fuelled:
        return f"it needs {counted(odds.fuel_needed, 'point')} of fuel and has {odds.points.fuel or 'none'}"
    if all(check.vital for check in odds.checks):
        return "it carries no warhead"
    return f"no roll can pass its {next(check.name for check in odds.checks if not check.faces)} check"
