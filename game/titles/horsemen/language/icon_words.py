"""English for one icon and its amount."""

from typing import NamedTuple

from game.titles.horsemen.language import phrases
from game.titles.horsemen.language.condition_words import condition, per
from game.titles.horsemen.language.effects import STOCK_ICONS, Effect
from game.titles.horsemen.language.terms import Condition, Scale
from game.titles.horsemen.language.voice import Voice


class Roll(NamedTuple):
    span: str
    method: str


DICE = {"d6": Roll("1-6", "one die roll"), "half_d6": Roll("1-3", "half a die roll, rounded up")}
SHARES = {1: "all", 2: "half", 3: "a third of", 4: "a quarter of"}


def icon(effect: Effect, voice: Voice) -> str:
    if effect.verb in ("demon", "token"):
        return _share_of_a_zone(effect, voice) or _in_a_zone(effect, voice)
    if share := _share_of_a_stock(effect, voice):
        return share
    return (_on_the_board(effect, voice) or _for_a_hero(effect, voice)) + reckoning(effect, voice)


def number(effect: Effect) -> str:
    """An amount's first words. `reckoning` gives the rest."""
    amount = effect.amount
    if isinstance(amount, Scale):
        return str(abs(amount.at(0) if amount.rows else amount.each) or "no")
    if isinstance(amount, str):
        return "X" if effect.uses_x else DICE[amount.lstrip("-")].span
    return str(abs(amount))


def so_much(effect: Effect, thing: str) -> str:
    return f"{number(effect)} {phrases.noun(thing, several=number(effect) != '1')}"


def reckoning(effect: Effect, voice: Voice) -> str:
    """How an amount is found, if it is not a plain number."""
    amount = effect.amount
    if isinstance(amount, Scale):
        return f" ({_later_rows(amount, voice)})" if amount.rows else f" {per(amount, voice)}"
    if isinstance(amount, str) and not effect.uses_x:
        roll = DICE[amount.lstrip("-")].method
        return f" ({roll} for each)" if voice.place.startswith("each") else f" ({roll})"
    return ""


def _later_rows(table: Scale, voice: Voice) -> str:
    rows = [(least, abs(amount)) for least, amount in table.bands if least]
    if not rows:
        return "always"
    (least, amount), *later = rows
    first = f"{amount} if {condition(Condition(q=table.table, min=least), voice)}"
    return ", ".join([first, *(f"{amount} if at least {least}" for least, amount in later)])


def _share(effect: Effect, own_quantity: str) -> Scale | None:
    """An icon that is reckoned by its own kind, one for so many, takes a share of what there is."""
    scale = effect.amount
    if isinstance(scale, Scale) and (scale.per, abs(scale.each)) == (own_quantity, 1):
        return scale if scale.every in SHARES else None
    return None


def _limits(share: Scale) -> str:
    notes = ["rounded down"] if share.every > 1 else []
    if share.up_to:
        notes.append(f"at most {share.up_to}")
    return f" ({', '.join(notes)})" if notes else ""


def _share_of_a_stock(effect: Effect, voice: Voice) -> str:
    share = _share(effect, effect.verb)
    if share is None or effect.adds:
        return ""
    stock = phrases.noun(effect.verb, several=True)
    return f"{voice.does('lose')} {SHARES[share.every]} {voice.your} {stock}{_limits(share)}"


def _share_of_a_zone(effect: Effect, voice: Voice) -> str:
    share = _share(effect, "demons") if effect.verb == "demon" and (voice.place or voice.personal) else None
    if share and not effect.adds:
        return f"{voice.does('remove')} {SHARES[share.every]} the demons from {voice.zone}{_limits(share)}"
    if share and share.every == 1:
        limit = f" (adding at most {share.up_to})" if share.up_to else ""
        return f"double the demons in {_landing(voice)}{limit}"
    return ""


def _landing(voice: Voice) -> str:
    """Heroes do not add demons, so the hero whom a keyword names becomes the owner of the zone."""
    if voice.place or not voice.is_third_person:
        return voice.zone
    if voice.subject.endswith(" hero") and len(voice.subject.split()) == 2:
        return f"{phrases.possessive(voice.subject)} zone"
    return f"the zone of {voice.subject}"


def _pieces(effect: Effect, voice: Voice) -> str:
    if effect.kind is None:
        return so_much(effect, "demon")
    count = number(effect)
    return f"{count} {phrases.piece_name(voice.content, effect.kind, several=count != '1')}"


def _in_a_zone(effect: Effect, voice: Voice) -> str:
    amount = effect.amount
    if isinstance(amount, Scale) and amount.fill_to:
        return f"add demons to {_landing(voice)} until it holds {amount.fill_to}"
    things = _pieces(effect, voice)
    zone = _landing(voice) if effect.adds else voice.zone
    verb, joint = ("add", "to") if effect.adds else (voice.does("remove"), "from")
    if isinstance(amount, Scale) and zone != f"{voice.your} zone":  # Or it would read as a zone for each.
        return f"in {zone}, {verb} {things}{reckoning(effect, voice)}"
    counted_there = voice._replace(place=zone) if isinstance(amount, Scale) else voice
    return f"{verb} {things} {joint} {zone}{reckoning(effect, counted_there)}"


def _on_the_board(effect: Effect, voice: Voice) -> str:
    content, your = voice.content, voice.your
    match effect.verb:
        case "horseman":
            by_lot = not (effect.which or voice.chosen)
            rider = "a random Horseman" if by_lot else phrases.rider(content, effect.which)
            way = "forward" if effect.adds else "back"
            return f"{voice.does('move')} {rider} {way} {so_much(effect, 'stop')}"
        case "move_demons":
            route = {
                None: f"between {your} zone and one other",
                "push": f"from {your} zone to one other",
                "pull": f"from one other zone to {your}s",
                "to_self": f"from {your} zone to yours",
            }[effect.way]
            return f"{voice.does('move')} up to {so_much(effect, 'demon')} {route}"
        case "figure":
            return f"move {phrases.piece_name(content, effect.figure or '')} to {_landing(voice)}"
        case "destroy":
            toll = "any demon on it goes, and each hero there loses 1 divinity"
            return f"destroy the lowest intact spot of {_landing(voice)} ({toll})"
        case "peek":
            return f"look at the next {'event' if effect.peek == 1 else f'{effect.peek} events'}"
        case "reveal":
            return f"deal {so_much(effect, 'extra')} to the Reliquary"
        case "win":
            return "the heroes win"
    return ""


def _for_a_hero(effect: Effect, voice: Voice) -> str:
    does, your = voice.does, voice.your
    if effect.verb == "draw" and not effect.adds:
        return f"{does('lose')} {so_much(effect, 'random')} from this hand or the next"
    if effect.verb in STOCK_ICONS and effect.verb != "draw":
        alike = " of one kind" if effect.one_type else ""
        return f"{does('gain' if effect.adds else 'lose')} {so_much(effect, effect.verb)}{alike}"
    slot = (effect.play_top or "").capitalize()
    may = f"{voice.may} " if voice.subject and not voice.after_may else ""
    return {
        "draw": f"{does('draw')} {so_much(effect, 'extra')}",
        "reeducate": f"{does('re-educate')} up to {so_much(effect, 'follower')}",
        "move_hero": f"{may}move to any zone",
        "recall": f"{does('return')} {so_much(effect, 'relic')} from {your} discard pile to {your} hand",
        "station": f"{does('station')} up to {so_much(effect, 'follower')} in {your} zone",
        "play_top": f"{does('take')} 1 relic and {your} extra draws from {your} deck now, "
        f"{voice.agreeing('discard')} one to play its {slot}, and {voice.agreeing('keep')} the rest",
    }[effect.verb]
