"""The game's own words for cards, moves and endings."""

from typing import Any

from game.engine.moves import Move
from game.engine.wording import counted
from game.titles.horsemen import moves
from game.titles.horsemen.cards import HeroCard
from game.titles.horsemen.content import SPOTS, Content
from game.titles.horsemen.language import phrases
from game.titles.horsemen.language.sentences import Speaker, sentence
from game.titles.horsemen.play import circles
from game.titles.horsemen.state import Lasting, Source, State

NUMERALS = ("I", "II", "III")
PHASE_NAMES = {
    "setup": "Setup",
    "events": "Events",
    "planning": "Planning",
    "actions": "Heroic Actions",
    "hunt": "Hunt for Relics",
    "advance": "Advance Time",
}
ENDINGS = {
    "victory": "The apocalypse is averted.",
    "horseman": "A Horseman has reached the centre.",
    "fallen": "Every hero has fallen.",
    "demons": "The demons have completed a summoning circle.",
    "unprepared": "The final hour came with the ritual unprepared.",
    "time": "The last hour ran out.",
}
LABELS: dict[type, str] = {
    moves.Done: "Continue",
    moves.Accept: "Accept",
    moves.ResolveAll: "Resolve all",
    moves.Gamble: "Buy at random",
    moves.Prepare: "Prepare the ritual",
    moves.Finale: "Complete the ritual",
    moves.Allow: "Allow",
    moves.Refuse: "Refuse",
}


def source_name(content: Content, source: Source) -> str:
    """The card, hero, zone or Horseman that an effect comes from."""
    if not source.id:
        return "The Reliquary" if source.kind == "price" else "The apocalypse"
    name: str = content.origins[source.kind][source.id].name
    return f"{name}'s power" if source.kind == "power" else name


def voice_of(source: Source) -> Speaker:
    return "team" if source.hero is None else "hero"


def voice_in_force(in_force: Lasting) -> Speaker:
    return "standing" if in_force.source.kind in ("scenario", "omen") else voice_of(in_force.source)


def lasting(content: Content, in_force: Lasting) -> str:
    return sentence((in_force.effect,), content, voice_in_force(in_force))


def stock_name(stock: str, count: int = 1) -> str:
    return phrases.noun(stock, several=count != 1)


def move_label(table: Any, move: Move) -> str:
    """A few words for a button. `table` is a view or a state."""
    question = table.steps[-1] if isinstance(table, State) else table.question
    return LABELS.get(type(move)) or _board_label(table, move) or _choice_label(table, question, move)


def _board_label(table: Any, move: Move) -> str:
    content: Content = table.content
    match move:
        case moves.Prevent() | moves.Face():
            verb = "Prevent" if isinstance(move, moves.Prevent) else "Resolve"
            return f"{verb} {content.event[table.event_row[move.spot]].name}{_how(move)}"
        case moves.Place() | moves.Resolve():
            verb = "Place" if isinstance(move, moves.Place) else "Resolve"
            return f"{verb} {content.relic[move.card].name} as a {move.slot.capitalize()}"
        case moves.Travel():
            return f"Go to {content.zone[move.zone].name}"
        case moves.Buy():
            return f"Buy {content.relic[table.reliquary[move.place]].name}{_how(move)}"
        case moves.Reveal():
            return "Draw new relics" if table.variants.random_relics else "Reveal another relic"
        case moves.Upkeep() | moves.Act():
            name = source_name(content, table.lasting[move.lasting].source)
            if table.lasting[move.lasting].source.kind != "relic" and isinstance(move, moves.Upkeep):
                return f"Resolve the Upkeep of {name}"
            return f"Use the {'Upkeep' if isinstance(move, moves.Upkeep) else 'action'} of {name}"
        case moves.Push() | moves.Pull():
            verb, way = ("Push", "to") if isinstance(move, moves.Push) else ("Pull", "from")
            return f"{verb} {counted(move.count, 'demon')} {way} {content.zone[move.zone].name}"
        case moves.Levy():
            return f"Pay 1 {stock_name(move.stock)} from {content.zone[move.zone].name}"
    return ""


def _how(move: Move) -> str:
    return ", choosing how to pay" if getattr(move, "how", None) else ""


def _choice_label(table: Any, question: Any, move: Any) -> str:
    content: Content = table.content
    heroes = [content.hero[hero.id] for hero in table.heroes]
    match move:
        case moves.UsePower():
            target = "" if move.other is None else f" with {heroes[move.other].name}"
            return f"Use {heroes[question.seat].powers[move.power].name}{target}"
        case moves.Call():
            return f"Let {heroes[move.seat].name} act"
        case moves.Assign():
            verb = "takes" if question.gain != (move.stock == "corruption") else "gives up"
            return f"{heroes[move.seat].name} {verb} 1 {stock_name(move.stock)}"
        case moves.PickOption():
            option = sentence(question.options[move.index], content, voice_of(question.source))
            return option.removesuffix(".")
        case moves.Take():
            return f"X is {move.count}" if question.topic == "x" else f"Take {move.count}"
        case moves.Retrain():
            return f"Turn 1 {stock_name(move.old)} into 1 {stock_name(move.new)}"
        case moves.Station():
            return f"Station 1 {stock_name(move.follower)}"
    return _picked(content, heroes, move)


def _picked(content: Content, heroes: list[HeroCard], move: Any) -> str:
    match move:
        case moves.PickHero():
            return heroes[move.seat].name
        case moves.PickZone():
            return content.zone[move.zone].name
        case moves.PickHorseman():
            return content.track[move.horseman].name
    return content.relic[move.card].name


def why_it_ended(state: State) -> str:
    content = state.content
    if state.ending == "victory":
        ritual = state.ritual_card
        return f"{ritual.name} binds the apocalypse." if ritual else ENDINGS["victory"]
    if state.ending == "horseman":
        rider = max(state.horsemen, key=state.horsemen.__getitem__)
        return f"{content.track[rider].name} reached the centre in hour {state.hour}."
    if state.ending == "fallen":
        return f"The last hero who was standing fell in hour {state.hour}."
    if state.ending == "demons":
        zone = max(state.demons, key=lambda zone: circles.height(state, zone))
        return f"Demons filled all {SPOTS} spots of {content.zone[zone].name} in hour {state.hour}."
    if state.ending == "time":
        unfinished = state.ritual and state.ritual_stage != "complete"
        lack = "the ritual unfinished" if unfinished else "the victory condition unmet"
        return f"The last hour ran out with {lack}."
    return ENDINGS[state.ending or "time"]
