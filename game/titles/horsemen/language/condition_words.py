"""English for what effects read off the table: quantities, conditions, and those who meet them."""

from game.engine.wording import listed
from game.titles.horsemen.language import phrases
from game.titles.horsemen.language.terms import Condition, Count, Heroes, Quantity, Scale
from game.titles.horsemen.language.voice import THAT_HERO, Voice, singular

CLEAR = Condition(q="demons", max=0)
ALONE = Condition(q="heroes_here", max=1)
IN_COMPANY = Condition(q="heroes_here", min=2)
COMPANY = {ALONE: ("stand", "alone"), IN_COMPANY: ("share", "a zone with another hero")}
GATHERED = Condition(q=Count(count_zones=Condition(q="heroes_here", min=1)), max=1)


def quantity(q: Quantity, voice: Voice, *, several: bool = True) -> str:
    """In full, such as "demons in your zone"."""
    things = phrases.thing(q, voice, several=several)
    if phrases.is_local(q):
        return f"{things} {voice.here}"
    if isinstance(q, Count) and q.count_zones:
        return f"{things} {zones_with(q.count_zones, voice)}"
    return f"{things} {phrases.holder(q, voice)}".rstrip()


def per(scale: Scale, voice: Voice) -> str:
    """The words that follow a scaled amount."""
    every = f"for every {scale.every}" if scale.every > 1 else "per" if scale.per == "heroes" else "for each"
    limit = f" (at most {scale.up_to} in all)" if scale.up_to else ""
    return f"{every} {quantity(scale.per or 'demons', voice, several=scale.every > 1)}{limit}"


def _number(bound: int | Scale | None) -> int:
    return abs(bound.each) if isinstance(bound, Scale) else bound or 0


def _how_many(test: Condition, voice: Voice) -> str:
    """Such as "at least 3 demons", without whose or where."""
    assert test.q is not None
    least, most = _number(test.min), _number(test.max)
    if test.max == 0:
        span = "no"
    elif test.min is None or test.max is None:
        span = f"at most {most}" if test.min is None else f"at least {least}"
    else:
        span = f"exactly {least}" if least == most else f"{least} to {most}"
    things = phrases.thing(test.q, voice, several=not _is_one(test))
    scale = next((bound for bound in (test.min, test.max) if isinstance(bound, Scale)), None)
    return f"{span} {things}" + (f" {per(scale, voice)}" if scale else "")


def _is_one(test: Condition) -> bool:
    return _number(test.min if test.max is None else test.max) == 1


def _figure(test: Condition, voice: Voice) -> str:
    """The name of the figure whose presence this tests for, if it does."""
    kind = test.q.tokens if isinstance(test.q, Count) and (test.min, test.max) == (1, None) else None
    return phrases.piece_name(voice.content, kind) if kind and phrases.is_figure(voice.content, kind) else ""


def _plain_parts(test: Condition) -> tuple[Condition, ...]:
    """Its comparisons, if it is nothing but comparisons that must all hold."""
    parts = test.all_of or (test,)
    return parts if all(part.q is not None for part in parts) else ()


def zones_with(test: Condition, voice: Voice) -> str:
    """Words that follow "each zone"."""
    if parts := _plain_parts(test):
        return f"with {listed([_figure(part, voice) or _how_many(part, voice) for part in parts])}"
    return f"where {condition(test, voice._replace(place='there'))}"


def each_zone(test: Condition, voice: Voice) -> str:
    if figure := _figure(test, voice):
        return f"{phrases.possessive(figure)} zone"
    return f"each zone {zones_with(test, voice)}"


def singled_out(who: Heroes, voice: Voice) -> str:
    them = Voice(voice.content, THAT_HERO, personal=True)
    if who.having is None:
        q = who.most or who.least or "heroes"
        things = quantity(q, them) if phrases.is_local(q) else phrases.thing(q, them)
        countable = things != phrases.thing(q, them, several=False)
        return f"the hero with the {'most' if who.most else 'fewest' if countable else 'least'} {things}"
    if figure := _figure(who.having, voice):
        return f"each hero in {phrases.possessive(figure)} zone"
    if predicate := _predicate(who.having, them):
        return f"each hero who {predicate}"
    return f"each hero for whom {condition(who.having, them)}"


def _predicate(test: Condition, voice: Voice) -> str:
    """What is true of one hero, after "who" or "every hero"; or nothing, if it cannot be put so."""
    if test in COMPANY:
        verb, rest = COMPANY[test]
        return f"{singular(verb)} {rest}"
    parts = _plain_parts(test)
    if parts and all(part.q and phrases.is_local(part.q) for part in parts):
        return f"stands in a zone {zones_with(test, voice)}"
    verbs = {phrases.HELD.get(part.q) if isinstance(part.q, str) else None for part in parts}
    shared = verbs.pop() if len(verbs) == 1 else None
    return f"{singular(shared)} {listed([_how_many(part, voice) for part in parts])}" if shared else ""


def condition(test: Condition, voice: Voice) -> str:
    """A clause."""
    if test.q is not None:
        return _idiom(test, voice) or _comparison(test, voice)
    if test.all_of and all(part.every_hero for part in test.all_of):
        return _every_hero(Condition(all_of=tuple(part.every_hero or part for part in test.all_of)), voice)
    if parts := test.all_of or test.any_of:
        return listed([condition(part, voice) for part in parts], "and" if test.all_of else "or")
    if test.every_hero:
        return _every_hero(test.every_hero, voice)
    if test.every_zone:
        return _of_zones("every zone", test.every_zone, voice, several=False)
    if test.every_nth_hour:
        return f"the hour's number is a multiple of {test.every_nth_hour}"
    assert test.not_ is not None
    return f"it is not true that {condition(test.not_, voice)}"


def _every_hero(test: Condition, voice: Voice) -> str:
    them = Voice(voice.content, THAT_HERO, personal=True)
    predicate = _predicate(test, them)
    return f"every hero {predicate}" if predicate else f"for every hero, {condition(test, them)}"


def _of_zones(zones: str, test: Condition, voice: Voice, *, several: bool) -> str:
    words = zones_with(test, voice)
    if words.startswith("with "):
        return f"{zones} {'have' if several else 'has'} {words.removeprefix('with ')}"
    return f"in {zones}, {words.removeprefix('where ')}"


def _idiom(test: Condition, voice: Voice) -> str:
    """Comparisons that English has a shorter way to put."""
    q = test.q
    if test == GATHERED:
        return "all the heroes stand in one zone"
    if test in COMPANY and voice.personal:
        verb, rest = COMPANY[test]
        return f"{voice.holder(verb)} {rest}"
    if figure := _figure(test, voice):
        return f"{figure} is {voice.here}"
    if isinstance(q, Count) and q.stop and {type(test.min), type(test.max)} == {int, type(None)}:
        side = f"{test.max} or less" if test.min is None else f"{test.min} or beyond"
        return f"{phrases.rider(voice.content, q.stop)} is at stop {side}"
    return ""


def _comparison(test: Condition, voice: Voice) -> str:
    assert test.q is not None
    q, amount = test.q, _how_many(test, voice)
    if isinstance(q, Count) and q.count_zones:
        several = test.max != 0 and not _is_one(test)
        return _of_zones("no zone" if test.max == 0 else amount, q.count_zones, voice, several=several)
    if holder := phrases.holder(q, voice):
        return f"{holder} {amount}"
    where = f" {voice.here}" if phrases.is_local(q) else " in the game" if q == "heroes" else ""
    verb = "is" if _is_one(test) else "are"
    return f"{amount} {verb} there" if where == " there" else f"there {verb} {amount}{where}"
