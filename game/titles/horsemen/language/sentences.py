"""A card's sentences, made from its effects. No card has rules text of its own."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from game.engine.wording import counted, listed
from game.titles.horsemen.language import phrases
from game.titles.horsemen.language.effects import FOLLOWER_ICONS, LASTING, Column, Effect
from game.titles.horsemen.language.phrases import condition, noun, quantity
from game.titles.horsemen.language.rule_words import moment, rule_text
from game.titles.horsemen.language.terms import Heroes, Scale, Zones

if TYPE_CHECKING:
    from game.titles.horsemen.cards import Power
    from game.titles.horsemen.content import Content

__all__ = ["condition", "power", "quantity", "sentence"]

VARIABLES = {"X": "X", "d6": "a die roll of", "half_d6": "half a die roll of"}
KEYWORDS = {"other": "another hero", "one": "one hero", "all": "each hero"}
PLACES = {
    "zone": "a zone of your choice",
    "each": "each zone",
    "random": "a random zone",
    "elsewhere": "another zone at random",
    "most": "the zone with the most demons",
    "least": "the zone with the fewest demons",
}


class Voice(NamedTuple):
    """Who a clause is about. With no subject, it is an order to the reader."""

    content: "Content"
    subject: str = ""
    personal: bool = True  # It falls on one hero, and not on the team.
    place: str = ""  # A zone that a keyword has named.
    chosen: bool = True  # A hero picks the Horseman, and not the die.

    def does(self, verb: str) -> str:
        if not self.subject:
            return verb
        return f"{self.subject} {verb if verb == 'may' else verb + ('es' if verb.endswith('sh') else 's')}"

    @property
    def your(self) -> str:
        return "their" if self.subject else "your"

    @property
    def zone(self) -> str:
        return self.place or (f"{self.your} zone" if self.personal else PLACES["random"])

    @property
    def here(self) -> str:
        return "there" if self.place else f"in {self.your} zone" if self.personal else "on the map"

    @property
    def holder(self) -> str:
        return "they have" if self.subject else "you have" if self.personal else "the team has"


def sentence(column: Column, content: "Content", voice: Literal["hero", "team"] = "hero") -> str:
    speaker = Voice(content, personal=voice == "hero", chosen=voice == "hero")
    clauses = _clauses(column, speaker)
    return " ".join(f"{clause[0].upper()}{clause[1:]}." for clause in clauses) or "No effect."


def power(card: "Power", content: "Content") -> str:
    return sentence(card.effects, content)


def _clauses(column: Column, voice: Voice) -> list[str]:
    """Plain gains that stand together share a clause, and so do plain losses."""
    clauses: list[str] = []
    group: list[Effect] = []
    for effect in (*column, None):
        if group and not (effect and _groups(effect) and effect.adds == group[0].adds):
            things = listed([_so_much(each, each.verb, voice) for each in group])
            clauses.append(f"{voice.does('gain' if group[0].adds else 'lose')} {things}")
            group = []
        if effect and _groups(effect):
            group.append(effect)
        elif effect:
            clauses.append(_clause(effect, voice))
    return clauses


def _groups(effect: Effect) -> bool:
    return effect.is_plain and effect.verb != "draw" and not effect.one_type


def _joined(column: Column | None, voice: Voice) -> str:
    """Several effects as one clause, which names its subject only once."""
    clauses = _clauses(column or (), voice)
    if voice.subject:
        clauses[1:] = [clause.removeprefix(f"{voice.subject} ") for clause in clauses[1:]]
    return listed(clauses) or "nothing happens"


def _clause(effect: Effect, voice: Voice) -> str:
    voice = _aimed(effect, voice)
    if effect.verb in LASTING:
        return _lasting(effect, voice)
    text = _combinator(effect, voice) or _icon(effect, voice)
    if effect.if_ is None:
        return text
    here = "there" if text.endswith(voice.zone) and effect.if_.q == "demons" else voice.here
    test = condition(effect.if_, voice.content, voice.holder, here)
    if effect.verb != "if":
        return f"{text} if {test}"
    return f"if {test}, {text}" + (f"; otherwise {_joined(effect.else_, voice)}" if effect.else_ else "")


def _aimed(effect: Effect, voice: Voice) -> Voice:
    who, where, content = effect.who, effect.where, voice.content
    if isinstance(who, Heroes):
        voice = voice._replace(subject=_singled_out(who, content), personal=True, place="")
    elif who is not None:
        voice = voice._replace(subject=KEYWORDS.get(who, ""), personal=who != "team", place="")
    if isinstance(where, Zones):
        chosen = f"each of {where.zones} different zones" if where.zones != 1 else PLACES["zone"]
        return voice._replace(
            place=f"each zone {phrases.having(where.having, content)}" if where.having else chosen
        )
    return voice._replace(place=PLACES.get(where or "", voice.place))


def _singled_out(who: Heroes, content: "Content") -> str:
    if who.having:
        having = phrases.having(who.having, content, "in their zone")
        return f"each hero {having.replace('where', 'for whom', 1)}"
    thing = quantity(who.most or who.least or "heroes", content, here="in their zone")
    countable = any(word.endswith("s") for word in thing.split())
    extreme = "most" if who.most else "fewest" if countable else "least"
    return f"the hero with the {extreme} {thing}"


def _combinator(effect: Effect, voice: Voice) -> str:
    match effect.verb:
        case "and" | "if":
            return _joined(effect.and_ or effect.then, voice)
        case "or":
            lead = f"{voice.subject} chooses" if voice.subject else "choose"
            return f"{lead}: " + "; or ".join(
                _joined(each, voice._replace(subject="")) for each in effect.or_ or ()
            )
        case "may_pay":
            return _offer(effect, voice)
        case "roll":
            dice = "a die" if effect.roll == 1 else f"{effect.roll} dice, each on its own"
            results = (
                f"on {faces(each.faces)}, {_joined(each.effects, voice)}" for each in effect.results or ()
            )
            return f"roll {dice}: {'; '.join(results)}"
    return ""


def _offer(effect: Effect, voice: Voice) -> str:
    reader = voice._replace(subject="")
    text = (
        f"{voice.subject or ('you' if voice.personal else 'the team')} may {_joined(effect.may_pay, reader)}"
    )
    if effect.then:
        text += f" to {_joined(effect.then, reader)}"
    return text + (f"; otherwise {_joined(effect.else_, reader)}" if effect.else_ else "")


def faces(numbers: tuple[int, ...]) -> str:
    runs_on = len(numbers) > 2 and list(numbers) == list(range(numbers[0], numbers[-1] + 1))
    return f"{numbers[0]}-{numbers[-1]}" if runs_on else listed([str(number) for number in numbers], "or")


def _lasting(effect: Effect, voice: Voice) -> str:
    if effect.rule:
        text = rule_text(effect, voice.content, voice.subject or ("you" if voice.personal else "heroes"))
        return text + (f", unless they {_joined(effect.unless, voice)}" if effect.unless else "")
    lead, by_a_hero, in_a_zone = moment(effect, voice.subject or ("you" if voice.personal else "a hero"))
    if by_a_hero and not voice.personal:
        voice = voice._replace(subject="that hero", personal=True)
    if in_a_zone:
        voice = voice._replace(place="that zone")
    test = f" if {condition(effect.if_, voice.content, voice.holder, voice.here)}," if effect.if_ else ""
    if effect.action is not None:
        return (
            f"{lead},{test} {voice.subject or 'you'} may {_joined(effect.body, voice._replace(subject=''))}"
        )
    return f"{lead},{test} {_joined(effect.body, voice)}"


def _so_much(effect: Effect, thing: str, voice: Voice) -> str:
    amount = effect.amount
    if isinstance(amount, Scale):
        return phrases.scaled(amount, thing)
    if isinstance(amount, str):
        return f"{VARIABLES[amount.lstrip('-')]} {noun(thing, several=True)}"
    return f"{abs(amount)} {noun(thing, several=abs(amount) != 1)}"


def _icon(effect: Effect, voice: Voice) -> str:
    amount = effect.amount
    if isinstance(amount, Scale) and amount.fill_to:
        return f"fill {voice.zone} to {amount.fill_to} demons"
    text = _board_icon(effect, voice) or _hero_icon(effect, voice)
    return text + (phrases.scaling(amount, voice.content, voice.here) if isinstance(amount, Scale) else "")


def _board_icon(effect: Effect, voice: Voice) -> str:
    content, does = voice.content, voice.does
    match effect.verb:
        case "demon" if effect.adds and effect.who and voice.subject and not voice.place:
            return f"add {_so_much(effect, 'demon', voice)} to the zone of {voice.subject}"
        case "demon" | "token":
            things = _so_much(effect, "demon", voice)
            if effect.kind:
                things = things.replace("demon", phrases.piece_name(content, effect.kind))
            return (
                f"{does('add')} {things} to {voice.zone}"
                if effect.adds
                else f"{does('remove')} {things} from {voice.zone}"
            )
        case "horseman":
            who = (
                phrases.rider(content, effect.which) if effect.which or voice.chosen else "a random Horseman"
            )
            way = "forward" if effect.adds else "back"
            return f"{does('move')} {who} {way} {_so_much(effect, 'stop', voice)}"
        case "move_demons":
            route = {
                None: f"between {voice.your} zone and one other",
                "push": f"from {voice.your} zone to one other",
                "pull": f"from one other zone to {voice.your}s",
                "to_self": f"from {voice.your} zone to yours",
            }[effect.way]
            return f"{does('may')} move up to {_so_much(effect, 'demon', voice)} {route}".removeprefix("may ")
        case "figure":
            return f"move {phrases.piece_name(content, effect.figure or '')} to {voice.zone}"
        case "destroy":
            spot = f"the lowest intact spot of {voice.zone} and any demon on it"
            return f"destroy {spot}: each hero there loses 1 divinity"
        case "win":
            return "the heroes win"
    return ""


def _hero_icon(effect: Effect, voice: Voice) -> str:
    does, verb = voice.does, effect.verb
    if verb in (*FOLLOWER_ICONS, "divinity", "corruption"):
        alike = " of one kind" if effect.one_type else ""
        return f"{does('gain' if effect.adds else 'lose')} {_so_much(effect, verb, voice)}{alike}"
    relics, followers = _so_much(effect, "draw", voice), _so_much(effect, "follower", voice)
    texts = {
        "draw": f"{does('draw')} {relics.replace('relic', 'more relic' if effect.adds else 'fewer relic')}",
        "reeducate": f"{does('may')} re-educate {followers}",
        "move_hero": f"{does('may')} move to any zone",
        "recall": f"{does('may')} take {relics} from {voice.your} discard pile into {voice.your} hand",
        "station": f"{does('may')} station up to {followers} in {voice.your} zone",
        "peek": f"look at the next {counted(effect.peek or 1, 'event').removeprefix('1 ')}",
        "reveal": f"add {relics} to the Reliquary",
        "play_top": f"{does('draw')} 1 relic and any bonus draws now, "
        f"and discard{'s' * bool(voice.subject)} one of them for its {(effect.play_top or '').capitalize()}",
    }
    return texts[verb].removeprefix("may ")
