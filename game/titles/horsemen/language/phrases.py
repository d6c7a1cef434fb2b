"""English for the language's nouns: quantities, amounts and conditions."""

from itertools import pairwise
from typing import TYPE_CHECKING

from game.engine.wording import listed
from game.titles.horsemen.language.terms import DESTROYED, FOLLOWERS, Condition, Count, Quantity, Scale

if TYPE_CHECKING:
    from game.titles.horsemen.content import Content

PANTHEONS = {"judeo_christian": "Judeo-Christian", "greek": "Greek", "universal": "Universal"}

# For one, and for several. {here} becomes the zone in question.
NOUNS = {
    "general": ("general follower", "general followers"),
    "spiritual": ("spiritual follower", "spiritual followers"),
    "faith": ("Faith", "Faith"),
    "virtue": ("Virtue", "Virtue"),
    "demon": ("demon", "demons"),
    "draw": ("relic", "relics"),
    "stop": ("stop", "stops"),
    "follower": ("follower", "followers"),
    "demons": ("demon {here}", "demons {here}"),
    "zones_with_demons": ("zone with demons", "zones with demons"),
    "heroes": ("hero", "heroes"),
    "heroes_here": ("hero {here}", "heroes {here}"),
    "fallen": ("Fallen hero", "Fallen heroes"),
    "hours_played": ("Event phase completed", "Event phases completed"),
    "relics_owned": ("relic owned", "relics owned"),
    "forms_owned": ("Form owned", "different Forms owned"),
    "stationed": ("follower stationed {here}", "followers stationed {here}"),
    "wounds": ("wound dealt", "wounds dealt"),
}
BOARDS = {"in your zone": "your board", "in their zone": "their board", "there": "the hero's board"}
HELD = (*FOLLOWERS, "general", "divinity", "corruption")


def noun(word: str, *, several: bool) -> str:
    return NOUNS.get(word, (word, word))[several]


def piece_name(content: "Content", kind: str, *, several: bool = False) -> str:
    if kind in content.piece:
        name = content.piece[kind].name
    else:
        name = "destroyed spot" if kind == DESTROYED else f"stationed {kind} follower"
    return f"{name}s" if several else name


def rider(content: "Content", which: str | None) -> str:
    named = {None: "a Horseman", "most": "the leading Horseman", "least": "the hindmost Horseman"}
    return named.get(which) or content.track[which or ""].name


def quantity(q: Quantity, content: "Content", *, several: bool = True, here: str = "there") -> str:
    """A noun phrase that a number can go before."""
    if not isinstance(q, Count):
        return noun(q, several=several).format(here=here)
    named, s = getattr(q, q.key), "s" * several
    match q.key:
        case "heroes_not":
            return f"non-{PANTHEONS[named]} {noun('heroes', several=several)}"
        case "trait":
            return f"{named.capitalize()} relic{s} on {BOARDS.get(here, 'the table')}"
        case "acquired" | "sacrificed":
            when = "acquired" if q.acquired else "sacrificed before"
            return f"{'copies' if several else 'copy'} of {content.relic[named].name} {when}"
        case "stop":
            return f"stop{s} reached by {rider(content, named)}"
        case "tokens" | "all_tokens":
            return f"{piece_name(content, named, several=several)} {here if q.tokens else 'on the map'}"
        case "count_zones":
            return f"zone{s} {having(named, content)}"
    return f"{quantity(named, content, several=several)} in the team"


def scaled(scale: Scale, thing: str) -> str:
    """So much of a thing, by a quantity."""
    if scale.table is not None:
        amounts = listed([str(abs(amount)) for _, amount in scale.bands], "or")
        return f"{amounts} {noun(thing, several=True)}"
    return f"{abs(scale.each)} {noun(thing, several=abs(scale.each) != 1)}"


def scaling(scale: Scale, content: "Content", here: str = "there") -> str:
    """The words that follow a scaled amount."""
    if scale.table is not None:
        return f" for {listed(bands(scale), 'or')} {quantity(scale.table, content, here=here)}"
    every = f"every {scale.every}" if scale.every > 1 else "each"
    limit = f", up to {scale.up_to}" if scale.up_to else ""
    return (
        f" for {every} {quantity(scale.per or 'demons', content, several=scale.every > 1, here=here)}{limit}"
    )


def bands(scale: Scale) -> list[str]:
    starts = [least for least, _ in scale.bands]
    spans = [str(low) if high == low + 1 else f"{low}-{high - 1}" for low, high in pairwise(starts)]
    return [*spans, f"{starts[-1]}+"]


def _bound(bound: int | Scale, content: "Content") -> tuple[str, str]:
    """A number, and any words that follow the thing counted."""
    if isinstance(bound, int):
        return str(bound), ""
    return str(abs(bound.each)), scaling(bound, content)


def _how_many(test: Condition, content: "Content", here: str) -> str:
    assert test.q is not None
    least, most = test.min, test.max
    number, tail = _bound(least if least is not None else most or 0, content)
    counted_noun = quantity(test.q, content, several=number != "1", here=here).strip()
    if most == 0:
        return f"no {counted_noun}"
    if least is not None and most is not None:
        span = f"exactly {number}" if least == most else f"{number} to {_bound(most, content)[0]}"
        return f"{span} {quantity(test.q, content, several=most != 1, here=here).strip()}{tail}"
    return f"{'at most' if least is None else 'at least'} {number} {counted_noun}{tail}"


def having(test: Condition, content: "Content", here: str = "") -> str:
    """Words that follow "each zone" or "each hero"."""
    if test.q is not None:
        return f"with {_how_many(test, content, here)}"
    if test.all_of and all(part.q is not None for part in test.all_of):
        return "with " + listed([_how_many(part, content, here) for part in test.all_of])
    return f"where {condition(test, content)}"


def condition(test: Condition, content: "Content", holder: str = "the team has", here: str = "there") -> str:
    """A clause. `holder` says whose followers are meant, with its verb."""
    if test.q is not None:
        return _comparison(test, content, holder, here)
    if parts := test.all_of or test.any_of:
        return listed(
            [condition(part, content, holder, here) for part in parts], "and" if test.all_of else "or"
        )
    if test.every_hero:
        if test.every_hero.q is not None:
            amount = _how_many(test.every_hero, content, "in their zone")
            return f"every hero has {amount.removesuffix(' owned')}"
        return f"for every hero, {condition(test.every_hero, content, 'they have', 'in their zone')}"
    if test.every_zone:
        return f"every zone {having(test.every_zone, content)}".replace("zone with", "zone has", 1)
    if hours := test.every_nth_hour:
        return f"the hour's number is a multiple of {hours}"
    assert test.not_ is not None
    return f"it is not true that {condition(test.not_, content, holder, here)}"


def _comparison(test: Condition, content: "Content", holder: str, here: str) -> str:
    q = test.q
    if (
        isinstance(q, Count)
        and q.stop
        and isinstance(test.min or test.max or 0, int)
        and None in (test.min, test.max)
    ):
        side = f"{test.max} or less" if test.min is None else f"{test.min} or beyond"
        return f"{rider(content, q.stop)} is at stop {side}"
    amount = _how_many(test, content, here)
    if q in (*HELD, "relics_owned", "forms_owned"):
        return f"{holder} {amount.removesuffix(' owned')}"
    return f"there {'is' if (test.min if test.max is None else test.max) == 1 else 'are'} {amount}"
