"""The cards' enlarged pages in the gallery, where there is room for more than play needs."""

from game.engine.wording import listed
from game.titles.horsemen import TIERS
from game.titles.horsemen.cards import EventCard, HeroCard, Power, Relic, Scenario
from game.titles.horsemen.content import Content
from game.titles.horsemen.language import phrases, sentences
from game.titles.horsemen.table import folios
from game.titles.horsemen.table.painters.folio import Folio, Section
from game.titles.horsemen.table.painters.inscription import Glyph, Row


def relic(content: Content, card: Relic) -> Folio:
    copies = "One copy" if card.copies == 1 else f"{card.copies} copies"
    return folios.relic(content, card).followed_by(Section("", prose=f"{card.intent} {copies} in the box."))


def event(content: Content, card: EventCard, heroes: int) -> Folio:
    page = folios.event(content, card, heroes, omens=True)
    owners = [each.name for each in content.scenarios if card.id in each.events]
    home = f"from {listed(owners)}" if owners else phrases.PANTHEONS[card.pantheon]
    page = page._replace(subtitle=folios.facts(page.subtitle, home))
    return page.followed_by(Section("", prose=card.intent))


def scenario(content: Content, card: Scenario) -> Folio:
    facts = f"{TIERS[card.tier]}, and {card.hours} hours long."
    if card.win_rate is not None:
        facts += f" Teams of normal bots win {card.win_rate}% of their games."
    own = [content.event[each].name for each in card.events or card.fixed_events]
    sections = [Section("Its events", prose=f"{listed(own)}.")] if own else []
    return folios.scenario(content, card).followed_by(*sections, Section("Difficulty", prose=facts))


def hero(content: Content, card: HeroCard) -> Folio:
    sections = [
        Section(each.name, "", _threshold(each), sentences.power(each, content)) for each in card.powers
    ]
    sections.append(Section("Starting relics", prose=f"{folios.relic_names(content, card.deck)}."))
    subtitle = folios.facts(card.role, phrases.PANTHEONS[card.pantheon])
    return Folio(card.name, subtitle, tuple(sections), folios.BEHIND_A_HERO, ("heroes", card.portrait))


def _threshold(card: Power) -> Row:
    return (Glyph(f"unlocks at {card.threshold}", "corruption"),) if card.threshold else ()
