"""What is written on each piece's enlarged page."""

from collections import Counter
from typing import Literal, TypeAlias

from game.engine.players import Player, Seat
from game.engine.wording import capitalised, counted, listed
from game.titles.horsemen import forecast, words
from game.titles.horsemen.cards import PLAIN_ART, Art, EventCard, HeroCard, Power, Relic, Ritual, Scenario
from game.titles.horsemen.content import SPOTS, Content, Track, Zone
from game.titles.horsemen.language import phrases, sentences
from game.titles.horsemen.language.effects import Column
from game.titles.horsemen.language.terms import FOLLOWERS, Condition, Slot
from game.titles.horsemen.play import reading
from game.titles.horsemen.state import Lasting, Pile, RitualStage, Source
from game.titles.horsemen.table import palette
from game.titles.horsemen.table.painters import cards, glyphs
from game.titles.horsemen.table.painters.folio import Folio, Section
from game.titles.horsemen.table.painters.inscription import Glyph
from game.titles.horsemen.table.scenario_pieces import is_figure
from game.titles.horsemen.view import TableView, visible_state

Voice: TypeAlias = Literal["hero", "team", "standing"]

DOT = " \N{MIDDLE DOT} "
STAGES = ("Starting relic", "Stage I", "Stage II")
BEHIND_A_SCENARIO = Art("demon", "flames", "night")
BEHIND_A_HERO = Art("halo", "arches", "sapphire")
BEHIND_A_RIDER = Art("horse", "hills", "amber")


def _section(
    content: Content,
    heading: str,
    column: Column,
    voice: Voice,
    icon: str = "",
    *,
    lit: bool = False,
) -> Section:
    prose = sentences.sentence(column, content, voice) if column else ""
    return Section(heading, icon, glyphs.of_column(column, content), prose, lit)


def facts(*each: str) -> str:
    """A subtitle, of those that are not empty."""
    return DOT.join(filter(None, each))


def _sentence(content: Content, condition: Condition) -> str:
    words = sentences.condition(condition, content)
    return f"{capitalised(words)}."


# Cards, which need no game in play.


def relic(content: Content, card: Relic, slot: Slot | None = None) -> Folio:
    sections = [
        _section(content, kind.capitalize(), column, "hero", kind, lit=kind == slot)
        for kind, column in card.columns.items()
    ]
    if card.stage:
        sections.append(_section(content, "Price", card.cost, "hero"))
    traits = ", ".join(trait.capitalize() for trait in card.traits)
    subtitle = facts(traits, STAGES[card.stage], phrases.PANTHEONS.get(card.pantheon, ""))
    return Folio(card.name, subtitle, tuple(sections), card.art, edge=cards.STAGE_EDGES[card.stage])


def event(content: Content, card: EventCard, heroes: int, spot: int = 0, *, omens: bool = False) -> Folio:
    sections = [
        _section(content, numeral, row.for_heroes[heroes], "team", lit=index == spot)
        for index, (numeral, row) in enumerate(zip(words.NUMERALS, card.rows, strict=True))
    ]
    sections.append(_section(content, "To prevent", card.prevent.for_heroes[heroes], "team", "shield"))
    if omens and card.omen:
        sections.append(_section(content, "Omen", card.omen, "standing"))
    subtitle = facts(f"{STAGES[card.stage]} event", "for one hero" if heroes == 1 else f"for {heroes} heroes")
    return Folio(card.name, subtitle, tuple(sections), card.art, edge=palette.RUBRIC)


def rules_of(content: Content, card: Scenario) -> list[str]:
    return [sentences.sentence((hook,), content, "standing") for hook in card.hooks]


def scenario(content: Content, card: Scenario) -> Folio:
    goal = _sentence(content, card.victory) if card.victory else "Live through the final hour."
    rules = [
        Section("" if index else "Its rules", prose=rule)
        for index, rule in enumerate(rules_of(content, card))
    ]
    sections = (*rules, Section("Victory", prose=goal, lit=True))
    return Folio(card.name, card.intent, sections, BEHIND_A_SCENARIO, ("scenarios", card.emblem))


def ritual(content: Content, card: Ritual, stage: RitualStage | None = None) -> Folio:
    sections = [_section(content, "Preparation", card.preparation, "team", lit=stage == "unprepared")]
    if card.preparation_requires:
        sections.insert(0, Section("To prepare", prose=_sentence(content, card.preparation_requires)))
    if card.final_event:
        sections.append(_section(content, "In the final hour", card.final_event, "team"))
    if card.requires:
        sections.append(Section("To finish", prose=_sentence(content, card.requires)))
    sections.append(_section(content, "Finale", card.finale, "team", lit=stage == "prepared"))
    subtitle = "Binding Ritual. Prepare it before the final hour, and finish it after that hour's events."
    return Folio(card.name, subtitle, tuple(sections), card.art)


def power(content: Content, owner: HeroCard, card: Power) -> Folio:
    row = glyphs.of_column(card.effects, content)
    lock = f"Needs {card.threshold} corruption" if card.threshold else "Always unlocked"
    section = Section("Effect", "", row, sentences.power(card, content))
    return Folio(card.name, facts(f"{owner.name}'s Divine Power", lock), (section,))


# Pieces in play.


def event_in_play(view: TableView, card: EventCard, spot: int) -> Folio:
    return event(view.content, card, len(view.heroes), spot, omens=view.variants.omens)


def scenario_in_play(view: TableView) -> Folio:
    page = scenario(view.content, view.scenario_card)
    known = [view.content.event[card].name for card in view.foreseen]
    deck = f"{counted(view.events_left, 'event')} still to come."
    if known:
        deck += f" Next: {listed(known)}."
    wounds = [Section("Wounds dealt", prose=str(view.wounds))] if view.wounds else []
    return page.followed_by(*wounds, Section("Event deck", prose=deck))


def ritual_in_play(view: TableView, card: Ritual) -> Folio:
    """It says whether the condition of the next part is met."""
    page, stage = ritual(view.content, card, view.ritual_stage), view.ritual_stage
    test = card.preparation_requires if stage == "unprepared" else card.requires
    if test is None or stage == "complete":
        return page
    met = reading.holds(visible_state(view), test, None, None)
    part = "preparation" if stage == "unprepared" else "finale"
    return page.followed_by(
        Section("Just now", prose=f"The condition of its {part} is {'met' if met else 'not met'}.")
    )


def hero(view: TableView, seat: Seat, player: Player) -> Folio:
    own = view.heroes[seat]
    card, place = view.content.hero[own.id], view.content.zone[own.zone].name
    soul = (Glyph(str(own.corruption), "corruption"), Glyph(str(own.divinity), "divinity"))
    fate = (
        f"{own.corruption} corruption and {own.divinity} divinity: {counted(own.gap, 'point')} from falling."
    )
    followers = listed([f"{getattr(own, kind)} {kind}" for kind in FOLLOWERS])
    first = " Holds the first-player token." if seat == view.first_player else ""
    sections = (
        Section(
            "Soul", "", soul, "Fallen: each further point of harm moves a Horseman." if own.fallen else fate
        ),
        Section("Followers", prose=f"{followers}."),
        Section(place, "zone", prose=f"{counted(view.demons[own.zone], 'demon')} here.{first}"),
    )
    subtitle = facts(card.role, phrases.PANTHEONS.get(card.pantheon, ""), player.name)
    return Folio(card.name, subtitle, sections, BEHIND_A_HERO, ("heroes", card.portrait))


def relic_names(content: Content, pile: Pile) -> str:
    counts = Counter(sorted(content.relic[card].name for card in pile))
    return (
        ", ".join(name if count == 1 else f"{name} ({count})" for name, count in counts.items()) or "nothing"
    )


def piles(view: TableView, seat: Seat) -> Folio:
    own = view.heroes[seat]
    sections = [
        Section("Deck", "reveal", prose=relic_names(view.content, own.deck)),
        Section("Discards", "relic", prose=relic_names(view.content, own.discard)),
    ]
    if own.next_draw:
        sections.append(Section("Next hand", "", glyphs.of_changes({"draw": own.next_draw})))
    return Folio(
        f"{view.content.hero[own.id].name}'s relics", "Only the order of a deck is hidden.", tuple(sections)
    )


def zone(view: TableView, place: Zone) -> Folio:
    content, demons = view.content, view.demons[place.id]
    filled = len(forecast.circle(view, place.id))
    coming = min((spot for spot in place.penalties if spot > filled), default=None)
    sections = [
        _section(content, f"Spot {spot}", penalty, "team", lit=spot == coming)
        for spot, penalty in sorted(place.penalties.items())
    ]
    held = [
        f"{content.piece[kind].name if kind in content.piece else kind.capitalize()}: {counts[place.id]}."
        for kind, counts in view.tokens.items()
        if counts.get(place.id)
    ]
    if held:
        sections.append(Section("Also here", prose=" ".join(held)))
    subtitle = f"{counted(demons, 'demon')}. One on spot {SPOTS} when the hour ends loses the game."
    return Folio(place.name, subtitle, tuple(sections))


def token(view: TableView, kind: str, place: Zone) -> Folio:
    """A scenario's piece is explained by the scenario's own rules."""
    content, count, page = view.content, view.tokens[kind][place.id], scenario_in_play(view)
    name = phrases.piece_name(content, kind, several=count != 1)
    title = capitalised(name) if is_figure(view, kind) else f"{count} {name}"
    page = page._replace(title=title, subtitle=f"In {place.name}", sections=page.sections[:-1])
    return page._replace(figure=("motifs", content.piece[kind].art)) if kind in content.piece else page


def faces(track: Track) -> str:
    if len(track.faces) > 1 and list(track.faces) == list(range(track.faces[0], track.faces[-1] + 1)):
        return f"{track.faces[0]}\N{EN DASH}{track.faces[-1]}"
    return ",".join(map(str, track.faces))


def track(view: TableView, road: Track) -> Folio:
    stop, sections = view.horsemen[road.id], []
    for number, penalty in enumerate(road.stops, 1):
        section = _section(view.content, f"Stop {number}", penalty, "team", lit=number == stop + 1)
        sections.append(section if section.lit else section._replace(prose=""))
    steps = counted(len(road.stops) + 1 - stop, "step")
    subtitle = facts(f"{steps} from the centre", f"rides on a roll of {faces(road)}")
    return Folio(road.name, subtitle, tuple(sections), BEHIND_A_RIDER, ("riders", road.id))


def lasting(view: TableView, each: Lasting) -> Folio:
    content, seat = view.content, each.source.seat
    owner = "" if seat is None else content.hero[view.heroes[seat].id].name
    span = "All game" if each.last_hour is None else f"Until the end of hour {each.last_hour}"
    section = _section(content, "In force", (each.effect,), words.voice_in_force(each))
    return Folio(
        words.source_name(content, each.source), facts(owner, span), (section,), art_of(content, each.source)
    )


def art_of(content: Content, source: Source) -> Art:
    if source.kind in ("relic", "price") and source.id in content.relic:
        return content.relic[source.id].art
    if source.kind in ("event", "omen") and source.id in content.event:
        return content.event[source.id].art
    return {"scenario": BEHIND_A_SCENARIO, "power": BEHIND_A_HERO}.get(source.kind, PLAIN_ART)
