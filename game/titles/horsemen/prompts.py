"""The question that stands, in words."""

from typing import Any

from game.engine.wording import counted
from game.titles.horsemen.language.sentences import sentence
from game.titles.horsemen.play import hunt, icons, riders, sheets, targets, turns
from game.titles.horsemen.play.errands import Errand
from game.titles.horsemen.play.floor import Floor
from game.titles.horsemen.play.windows import has_point
from game.titles.horsemen.state import State
from game.titles.horsemen.words import move_label, source_name, voice_of, why_it_ended

OCCASIONS = {
    "call": "{hero} has the floor.",
    "bill": "Followers are short for the coming bill. Use a power first?",
    "prevention": "The events are about to resolve. Use a power first?",
    "attack": "The demons are about to attack. Use a power first?",
    "demons": "The world is lost when this hour ends, unless a power saves it.",
    "peril": "What comes next could end the game. Use a power first?",
    "ritual": "This is the last chance to prepare the Binding Ritual.",
    "finale": "It is the final hour: now is the time to win.",
}
SEEN_TO = {  # The window stays open once its occasion has been dealt with.
    "attack": "The demons can now hurt nobody. Continue when you are ready.",
    "demons": "The world is safe for this hour. Continue when you are ready.",
    "ritual": "The ritual is prepared. Continue when you are ready.",
    "finale": "The victory condition is met. Continue when you are ready.",
}
PLAIN = {
    "start": "Where does {hero} begin?",
    "plan": "{hero}: place two Boons, a Use and a Sacrifice, and move if you wish.",
    "relics": "Resolve the relics, all at once or one by one.",
    "doom": "{hero} must lose a second relic. Which one?",
    "cull": "Remove a relic from the deck of {hero}.",
    "pick": "Add a relic to the deck of {hero}.",
    "order": "{card}: which icon comes next?",
    "either": "{card}: choose one effect.",
    "offer": "{card}: take the offer?",
    "x": "{card}: choose X.",
    "seer": "{card}: discard one of the relics drawn, for its benefit.",
    "travel": "{card}: {hero} may move to any zone.",
}
ERRANDS = {
    "shift": ("move", "demon"),
    "retrain": ("re-educate", "follower"),
    "recall": ("recall", "relic"),
    "station": ("station", "follower"),
}


def prompt(state: State) -> str:
    if not state.steps:
        return why_it_ended(state)
    question: Any = state.steps[-1]
    hero = state.content.hero[state.heroes[question.seat].id].name
    card = source_name(state.content, question.source) if hasattr(question, "source") else ""
    if question.topic in PLAIN:
        return PLAIN[question.topic].format(hero=hero, card=card)
    return _about_an_effect(state, question, hero, card) or _about_the_hour(state, question, hero)


def _about_an_effect(state: State, question: Any, hero: str, card: str) -> str:
    match question:
        case targets.ChooseHero() | targets.ChooseZone() | icons.ChooseAmount():
            effect = sentence((question.effect,), state.content, voice_of(question.source))
            asked = {"hero": "Which hero?", "zone": "Which zone?", "amount": "How much of it?"}
            return f"{card}: {effect} {asked[question.topic]}"
        case riders.ChooseHorseman() if question.source.kind == "rule":
            return f"{hero} is Fallen, so a Horseman rides forward. Which one?"
        case riders.ChooseHorseman():
            way = "forward" if question.steps > 0 else "back"
            return f"{card}: which Horseman goes {way} {counted(abs(question.steps), 'stop')}?"
        case sheets.Sheet():
            shared = question.is_the_teams and len(state.heroes) > 1
            if question.gain:
                return f"{card}: {'share out the gift' if shared else f'choose what {hero} gains'}."
            return f"{card}: {'share out the bill' if shared else f'choose how {hero} pays'}."
        case Errand():
            verb, thing = ERRANDS[question.topic]
            return f"{card}: {hero} may {verb} up to {counted(question.left, thing)}."
    return ""


def _about_the_hour(state: State, question: Any, hero: str) -> str:
    match question:
        case Floor():
            words = OCCASIONS[question.why] if has_point(state, question.why) else SEEN_TO[question.why]
            return words.format(hero=hero)
        case hunt.Hunt():
            return f"{hero} may buy another relic." if question.bought else f"{hero} must acquire a relic."
        case turns.Request():
            before = state.clone()
            before.steps.pop()
            asker = state.content.hero[state.heroes[question.asker].id].name
            wanted = move_label(before, question.wanted)
            return f"{asker} asks, since it would cost {hero} or the team: {wanted}?"
    return "Prevent any events, or let them resolve." if question.open else "Which event resolves next?"
