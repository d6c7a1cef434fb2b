"""A card's sentences, made from its effects. No card has rules text of its own."""

from collections import Counter
from itertools import groupby
from typing import TYPE_CHECKING, Literal, TypeAlias

from game.engine.wording import capitalised, listed
from game.titles.horsemen.language import condition_words, icon_words, phrases, rule_words
from game.titles.horsemen.language.effects import FOLLOWER_ICONS, LASTING, STOCK_ICONS, Column, Effect, Faces
from game.titles.horsemen.language.terms import Condition, Count, Heroes, Quantity, Scale, Who, Zones
from game.titles.horsemen.language.voice import RANDOM_ZONE, READER, THAT_HERO, Voice

if TYPE_CHECKING:
    from game.titles.horsemen.cards import Power
    from game.titles.horsemen.content import Content

Speaker: TypeAlias = Literal["hero", "team", "standing"]

KEYWORDS = {"other": "another hero", "one": "one hero", "all": "each hero", "team": "the team"}
PLACES = {
    "each": "each zone",
    "random": RANDOM_ZONE,
    "elsewhere": "another zone at random",
    "most": "the zone with the most demons",
    "least": "the zone with the fewest demons",
}


def sentence(column: Column, content: "Content", voice: Speaker = "hero") -> str:
    """A hero plays a relic or a power, and the team faces the rest. An omen or a scenario's rule stands."""
    speaker = Voice(content, personal=voice == "hero", chosen=voice == "hero", standing=voice == "standing")
    clauses = ["choose a number, X"] if any(effect.uses_x for effect in column) else []
    after_another = False
    for run in _runs(column):
        is_mine = after_another and speaker.personal and run[0].verb in STOCK_ICONS
        clauses.append(_run(run, speaker._replace(subject=READER) if is_mine else speaker))
        after_another = run[0].who is not None
    told = (clause + _times(len(list(repeats))) for clause, repeats in groupby(clauses))
    return " ".join(f"{capitalised(clause)}." for clause in told) or "No effect."


def power(card: "Power", content: "Content") -> str:
    return sentence(card.effects, content)


def condition(test: Condition, content: "Content") -> str:
    """A clause about the whole team."""
    return condition_words.condition(test, Voice(content))


def quantity(q: Quantity, content: "Content", *, several: bool = True) -> str:
    """What a number counts, over the whole team."""
    voice = Voice(content)
    words = phrases.thing if phrases.holder(q, voice) else condition_words.quantity
    return words(q, voice, several=several)


def _times(count: int) -> str:
    return {1: "", 2: ", twice"}.get(count, f", {count} times")


def _runs(column: Column) -> list[Column]:
    """The effects that share a clause. Followers are paid together, so their losses are told together."""
    runs: list[Column] = []
    for effect in column:
        open_runs = range(len(runs)) if _is_a_payment(effect) else range(len(runs))[-1:]
        at = next((index for index in open_runs if _joins(runs[index], effect)), None)
        if at is None:
            runs.append((effect,))
        else:
            runs[at] += (effect,)
    return runs


def _is_a_payment(effect: Effect) -> bool:
    return _is_listed(effect) and effect.harmful and effect.verb in FOLLOWER_ICONS


def _is_listed(effect: Effect) -> bool:
    return effect.is_plain and effect.verb != "draw" and not effect.one_type


def _joins(run: Column, effect: Effect) -> bool:
    first = run[0]
    if _is_listed(effect) and all(map(_is_listed, run)):
        return first.adds == effect.adds
    alike = (first.verb, first.adds) == (effect.verb, effect.adds) and first.verb in (*STOCK_ICONS, "demon")
    aimed = any(each.who or each.where or each.one_type for each in (first, effect))
    lands_anew = effect.verb == "demon" and effect.adds
    is_a_table = isinstance(effect.amount, Scale) and not effect.amount.per
    return len(run) == 1 and alike and not (aimed or lands_anew or first.if_ or is_a_table)


def _run(run: Column, voice: Voice) -> str:
    first, *rest = run
    if all(map(_is_listed, run)):
        return f"{voice.does('gain' if first.adds else 'lose')} {_totals(run)}"
    text = _clause(first, voice)
    for each in rest:
        reckoning = icon_words.reckoning(each, voice).replace(" in all)", " more)")
        text += f", then {icon_words.number(each)} more{reckoning}{_proviso(each, voice)}"
    return text


def _totals(run: Column) -> str:
    totals: Counter[str] = Counter()
    for effect in run:
        totals[effect.verb] += abs(getattr(effect, effect.verb))
    return listed([f"{total} {phrases.noun(verb, several=total != 1)}" for verb, total in totals.items()])


def _joined(column: Column | None, voice: Voice) -> str:
    """Several effects as one clause, which names its subject only once."""
    runs, subject = _runs(column or ()), f"{voice.subject} "
    clauses = [_run(run, voice) for run in runs]
    if voice.is_third_person and (voice.after_may or all(each.startswith(subject) for each in clauses)):
        clauses[1:] = [clause.removeprefix(subject) for clause in clauses[1:]]
    elif voice.is_third_person:
        clauses[1:] = [_run(run, voice._replace(subject=THAT_HERO)) for run in runs[1:]]
    tangled = any(len(run) > 1 or run[0].who or run[0].verb in (*LASTING, "move_hero") for run in runs)
    if tangled and len(clauses) > 1:
        joint = "then" if runs[-2][0].move_hero else "and"
        return f"{', '.join(clauses[:-1])}, {joint} {clauses[-1]}"
    return listed(clauses) or "nothing happens"


def _clause(effect: Effect, voice: Voice) -> str:
    voice = _aimed(effect, voice)
    if effect.verb in LASTING:
        return _rule(effect, voice) if effect.rule else _lasting(effect, voice)
    if effect.verb == "if":
        otherwise = f"; otherwise {_joined(effect.else_, voice)}" if effect.else_ else ""
        return f"{_proviso(effect, voice).lstrip()}, {_joined(effect.then, voice)}{otherwise}"
    text = _combinator(effect, voice) or icon_words.icon(effect, voice)
    if effect.verb == "demon" and voice.personal:
        voice = voice._replace(place=voice.zone)
    shared = ", to share freely" if effect.who == "team" and not effect.harmful else ""
    return text + _proviso(effect, voice) + shared


def _proviso(effect: Effect, voice: Voice) -> str:
    return f" if {condition_words.condition(effect.if_, voice)}" if effect.if_ else ""


def _aimed(effect: Effect, voice: Voice) -> Voice:
    who, where = effect.who, effect.where
    if who is not None:
        voice = voice._replace(
            subject=_subject(who, voice), personal=who != "team", place="", after_may=False
        )
    if where in ("zone", Zones(zones=1)):
        return voice._replace(place=f"a zone of {voice.your} choice")
    if not isinstance(where, Zones):
        return voice._replace(place=PLACES.get(where or "", voice.place))
    if where.having:
        return voice._replace(place=condition_words.each_zone(where.having, voice))
    return voice._replace(place=f"each of {where.zones} different zones")


def _subject(who: Who, voice: Voice) -> str:
    return condition_words.singled_out(who, voice) if isinstance(who, Heroes) else KEYWORDS.get(who, "")


def _combinator(effect: Effect, voice: Voice) -> str:
    match effect.verb:
        case "and":
            return _joined(effect.and_, voice)
        case "or":
            options = (_joined(each, voice._replace(subject="")) for each in effect.or_ or ())
            return f"{voice.does('choose')} one: {'; or '.join(options)}"
        case "may_pay":
            return _offer(effect, voice)
        case "roll":
            return _roll(effect, voice)
    return ""


def _roll(effect: Effect, voice: Voice) -> str:
    results = effect.results or ()
    dice = "roll a die" if effect.roll == 1 else f"roll {effect.roll} dice, and for each"
    if len(results) > 1 and all(map(_is_a_ban, results)):
        traits = (f"{faces(each.faces)} {str(each.effects[0].trait).capitalize()}" for each in results)
        return f"{dice}: relics of that trait cannot be placed this hour ({', '.join(traits)})"
    outcomes = (f"on {faces(each.faces)}, {_joined(each.effects, voice)}" for each in results)
    return f"{dice}: {'; '.join(outcomes)}"


def _is_a_ban(result: Faces) -> bool:
    return [(each.rule, each.who, each.until) for each in result.effects] == [("ban_trait", None, None)]


def faces(numbers: tuple[int, ...]) -> str:
    runs_on = len(numbers) > 1 and list(numbers) == list(range(numbers[0], numbers[-1] + 1))
    return f"{numbers[0]}-{numbers[-1]}" if runs_on else listed([str(number) for number in numbers], "or")


def _price(column: Column, voice: Voice) -> str:
    """What follows "may" or "unless they"."""
    ways = column[0].or_ if len(column) == 1 and column[0].or_ else (column,)
    if all(_is_a_payment(effect) for way in ways for effect in way):
        return f"pay {' or '.join(map(_totals, ways))}"
    return _joined(column, voice._replace(after_may=True))


def _bargain(price: Column, reward: Column, voice: Voice) -> str:
    parts = [_price(price, voice)] if price else []
    parts += [_joined(reward, voice._replace(after_may=True))] if reward else []
    return f"{voice.may} {' to '.join(parts)}"


def _offer(effect: Effect, voice: Voice) -> str:
    price, otherwise = effect.may_pay or (), _joined(effect.else_, voice)
    if effect.else_ and not effect.then:
        return f"{otherwise}, unless {'they' if voice.is_third_person else READER} {_price(price, voice)}"
    return _bargain(price, effect.then or (), voice) + (f"; otherwise {otherwise}" if effect.else_ else "")


def _rule(effect: Effect, voice: Voice) -> str:
    text = rule_words.rule(effect, voice) + _proviso(effect, voice)
    if not effect.unless:
        return text
    payer = READER if voice.personal and not voice.is_third_person else "they"
    return f"{text}, unless {payer} {_price(effect.unless, voice)} to choose"


def _lasting(effect: Effect, voice: Voice) -> str:
    moment = rule_words.moment(effect, voice)
    if moment.by_a_hero and not voice.personal:
        voice = voice._replace(subject="a hero" if effect.action is not None else THAT_HERO, personal=True)
    if moment.in_a_zone:
        voice = voice._replace(place="that zone")
    voice = voice._replace(standing=False)
    proviso = "" if moment.holds_the_condition else _proviso(effect, voice)
    if effect.action is not None:
        price = tuple(each for each in effect.body if each.harmful)
        reward = tuple(each for each in effect.body if not each.harmful)
        needless = any(_needs_a_token(effect.if_, each) for each in reward)
        return f"{moment.words}, {_bargain(price, reward, voice)}{'' if needless else proviso}"
    if proviso and all(each.win for each in effect.body):
        return f"the heroes win as soon as {proviso.removeprefix(' if ')}"
    opening = f"{moment.words},{proviso}" if proviso else moment.words
    return f"{opening}, {_joined(effect.body, voice)}"


def _needs_a_token(test: Condition | None, reward: Effect) -> bool:
    """It goes without saying that a token must be there to be removed."""
    counts = (Count(tokens=reward.kind), Count(all_tokens=reward.kind)) if reward.kind else ()
    return any(test == Condition(q=count, min=1) for count in counts)
