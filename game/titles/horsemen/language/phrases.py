"""English for the language's nouns: stocks, pieces, Horsemen and whatever else can be counted."""

from itertools import chain
from typing import TYPE_CHECKING

from game.titles.horsemen.language.effects import every_effect
from game.titles.horsemen.language.terms import DESTROYED, FOLLOWERS, Count, Quantity
from game.titles.horsemen.language.voice import Voice

if TYPE_CHECKING:
    from game.titles.horsemen.content import Content

PANTHEONS = {"judeo_christian": "Judeo-Christian", "greek": "Greek", "universal": "Universal"}

# For one, and for several.
NOUNS = {
    "general": ("general follower", "general followers"),
    "spiritual": ("spiritual follower", "spiritual followers"),
    "faith": ("Faith", "Faith"),
    "virtue": ("Virtue", "Virtue"),
    "demon": ("demon", "demons"),
    "relic": ("relic", "relics"),
    "extra": ("extra relic", "extra relics"),
    "random": ("random relic", "random relics"),
    "stop": ("stop", "stops"),
    "follower": ("follower", "followers"),
    "demons": ("demon", "demons"),
    "zones_with_demons": ("zone with demons", "zones with demons"),
    "heroes": ("hero", "heroes"),
    "heroes_here": ("hero", "heroes"),
    "fallen": ("Fallen hero", "Fallen heroes"),
    "hours_played": ("Event phase completed", "Event phases completed"),
    "relics_owned": ("relic", "relics"),
    "forms_owned": ("Form of relic", "Forms of relic"),
    "stationed": ("follower stationed", "followers stationed"),
    "wounds": ("wound", "wounds"),
}
LOCAL = ("demons", "heroes_here", "stationed")  # Counted in one zone.
# What a hero has, and the verb for having it.
HELD = {
    **dict.fromkeys((*FOLLOWERS, "general", "divinity", "corruption"), "have"),
    **dict.fromkeys(("relics_owned", "forms_owned"), "own"),
}
DEEDS = {
    "wounds": "the team has dealt",
    "acquired": "the team has acquired",
    "sacrificed": "the team has already sacrificed",
}


def noun(word: str, *, several: bool) -> str:
    return NOUNS.get(word, (word, word))[several]


def piece_name(content: "Content", kind: str, *, several: bool = False) -> str:
    if kind in content.piece:
        name = content.piece[kind].name
    else:
        name = "destroyed spot" if kind == DESTROYED else f"stationed {kind} follower"
    return f"{name}s" if several else name


def is_figure(content: "Content", kind: str) -> bool:
    """There is only one of a figure, so it is spoken of by name and never counted."""
    hooks = tuple(chain.from_iterable(scenario.hooks for scenario in content.scenarios if scenario.pieces))
    return any(effect.figure == kind for effect in every_effect(hooks))


def rider(content: "Content", which: str | None) -> str:
    named = {None: "a Horseman", "most": "the leading Horseman", "least": "the hindmost Horseman"}
    return named.get(which) or content.track[which or ""].name


def possessive(who: str) -> str:
    return {"you": "your", "heroes": "heroes'"}.get(who, f"{who}'s")


def is_local(q: Quantity) -> bool:
    return q.tokens is not None if isinstance(q, Count) else q in LOCAL


def thing(q: Quantity, voice: Voice, *, several: bool = True) -> str:
    """A noun phrase that a number can go before. It does not say whose they are, or in which zone."""
    content = voice.content
    if not isinstance(q, Count):
        return noun(q, several=several)
    named = getattr(q, q.key)
    s = "s" if several else ""
    match q.key:
        case "heroes_not":
            return f"non-{PANTHEONS[named]} {noun('heroes', several=several)}"
        case "trait":
            return f"{named.capitalize()} relic{s} on {voice.board}"
        case "acquired" | "sacrificed":
            return f"{'copies' if several else 'copy'} of {content.relic[named].name}"
        case "stop":
            return f"stop{s} that {rider(content, named)} has advanced"
        case "tokens":
            return piece_name(content, named, several=several)
        case "all_tokens":
            return f"{piece_name(content, named, several=several)} on the map"
        case "count_zones":
            return f"zone{s}"
    return noun(named, several=several)


def holder(q: Quantity, voice: Voice) -> str:
    """Who has such things, with the verb for it; or nothing, for things that belong to nobody."""
    if not isinstance(q, Count):
        return voice.holder(HELD[q]) if q in HELD else DEEDS.get(q, "")
    if q.team:
        return Voice(voice.content).holder(HELD.get(q.team, "have"))
    return DEEDS.get(q.key, "")
