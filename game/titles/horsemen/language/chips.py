"""A column as rows of icons, in plain data for the table to draw. Its sentence says the rest."""

from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias, get_args

from game.titles.horsemen.language import phrases
from game.titles.horsemen.language.condition_words import ALONE, CLEAR
from game.titles.horsemen.language.effects import ICONS, Column, Effect
from game.titles.horsemen.language.sentences import faces
from game.titles.horsemen.language.terms import (
    HORSEMEN,
    Condition,
    Count,
    Heroes,
    Quantity,
    Scale,
    Trait,
    Where,
    Who,
    Zones,
)

if TYPE_CHECKING:
    from game.titles.horsemen.content import Content


class Chip(NamedTuple):
    """Text and then an icon. Either may be empty."""

    text: str = ""
    icon: str = ""
    kind: Literal["good", "bad", "keyword", "plain"] = "plain"


Line: TypeAlias = tuple[Chip, ...]
Part: TypeAlias = tuple[Line, Column]  # A column of a combinator, with the chips that head it.

ICON_NAMES = {
    **{name: name.capitalize() for name in (*ICONS, *HORSEMEN, *get_args(Trait))},
    **{name: name.capitalize() for name in ("die", "hero", "zone", "relic", "hour", "shield", "figure")},
    "general": "General follower",
    "spiritual": "Spiritual follower",
    "move_demons": "Move demons",
    "move_hero": "Move hero",
    "reeducate": "Re-educate",
}
MEASURES = {
    "demons": Chip(icon="demon"),
    "zones_with_demons": Chip("infested", "zone"),
    "heroes": Chip(icon="hero"),
    "heroes_here": Chip("local", "hero"),
    "fallen": Chip("Fallen"),
    "hours_played": Chip(icon="hour"),
    "relics_owned": Chip(icon="relic"),
    "forms_owned": Chip("Form"),
    "stationed": Chip(icon="station"),
    "wounds": Chip("wounds"),
}
PLACES = {
    "zone": "Zone",
    "each": "Each Zone",
    "random": "Random",
    "elsewhere": "Away",
    "most": "Most",
    "least": "Least",
}
MOMENTS = {
    "setup": Chip("setup"),
    "hour_start": Chip("start", "hour"),
    "final_event": Chip("last", "hour"),
    "actions_start": Chip("actions"),
    "attack": Chip("attack"),
    "hour_end": Chip("end", "hour"),
    "free_move": Chip("free", "move_hero"),
    "enter_zone": Chip("enter", "zone"),
    "leave_zone": Chip("leave", "zone"),
    "acquire": Chip("buy", "relic"),
    "prevent": Chip("prevent"),
    "resolve_relic": Chip(icon="relic"),
    "demon_removed": Chip("slay", "demon"),
    "zone_reaches_10": Chip("10", "demon"),
    "horseman_advances": Chip(icon="horseman"),
}
RULES = {
    "ban_trait": Chip("Ban", "", "bad"),
    "lift_bans": Chip("Ignore bans", "", "good"),
    "add_trait": Chip("Add", "", "good"),
    "cancel_trait": Chip("Cancel", "", "bad"),
    "no_attack": Chip("", "shield", "good"),
    "removal_bonus": Chip("Aid -{by}", "demon", "good"),
    "discount": Chip("{of} -{by}", "", "good"),
    "no_free_move": Chip("No free", "move_hero", "bad"),
    "horsemen_redirect": Chip("Only", "", "bad"),
    "random_purchase": Chip("Random", "relic", "bad"),
    "extra_sacrifice": Chip("Lose 2", "relic", "bad"),
    "zone_followers": Chip("Garrisons", "station"),
    "demons_to_tokens": Chip("Taint", "token", "bad"),
    "figure_takes_wounds": Chip("Wound", "figure"),
    "no_ritual": Chip("No ritual"),
    "full_final_hour": Chip("Full last", "hour"),
}
WAYS: dict[str | None, str] = {"push": "Push ", "pull": "Pull ", "to_self": "Send "}
VARIABLES = {"X": "X", "d6": "d6", "half_d6": "½d6"}


def lines(column: Column, content: "Content") -> tuple[Line, ...]:
    return tuple(line for effect in column for line in _lines(effect, content))


def _keyword(text: str, icon: str = "") -> Chip:
    return Chip(text, icon, "keyword")


def _only_if(wanted: object, *chips: Chip) -> Line:
    return chips if wanted else ()


def _lines(effect: Effect, content: "Content") -> tuple[Line, ...]:
    proviso = (_keyword("If"), *_test(effect.if_)) if effect.if_ else ()
    if effect.body:  # Its condition is tested each time that it applies.
        return _led((*_aim(effect), *_occasion(effect), *proviso), lines(effect.body, content))
    found: tuple[Line, ...] = ()
    for heading, column in _parts(effect):
        found += _led(heading, lines(column, content))
    return _led(_aim(effect) + proviso, found or (_own_line(effect),))


def _occasion(effect: Effect) -> Line:
    if effect.when is None:
        return (_keyword("Upkeep" if effect.upkeep else "Hourly" if effect.once else "Any time"),)
    when = Chip(icon=effect.trait) if effect.trait else MOMENTS[effect.when]
    return (_keyword("This hour" if effect.until == "hour" else "Perm"), when)


def _led(lead: Line, rows: tuple[Line, ...]) -> tuple[Line, ...]:
    """The lead goes at the start of the first row."""
    if rows:
        return (lead + rows[0], *rows[1:])
    return (lead,) if lead else ()


def _parts(effect: Effect) -> list[Part]:
    otherwise: list[Part] = [((_keyword("Else"),), effect.else_)] if effect.else_ else []
    match effect.verb:
        case "and" | "if":
            return [((), effect.and_ or effect.then or ()), *otherwise]
        case "or":
            first, *others = effect.or_ or ()
            return [((), first), *(((_keyword("or"),), option) for option in others)]
        case "may_pay":
            reward: list[Part] = [((_keyword("for"),), effect.then)] if effect.then else []
            return [((_keyword("May"),), effect.may_pay or ()), *reward, *otherwise]
        case "roll":
            rows: list[Part] = [
                ((Chip(f"{faces(each.faces).replace(' or ', ', ')}:"),), each.effects)
                for each in effect.results or ()
            ]
            return [((_keyword(f"Roll {effect.roll}", "die"),), ()), *rows]
    return []


def _aim(effect: Effect) -> Line:
    rider = _only_if(effect.which in ("most", "least"), _keyword((effect.which or "").capitalize()))
    return _heroes(effect.who) + _zones(effect.where) + rider


def _heroes(who: Who | None) -> Line:
    if not isinstance(who, Heroes):
        return (_keyword(who.capitalize()),) if who else ()
    if who.having:
        return (_keyword("Each"), *_test(who.having))
    return (_keyword("Most" if who.most else "Least"), *_quantity(who.most or who.least or "heroes"))


def _zones(where: Where | None) -> Line:
    if not isinstance(where, Zones):
        return (_keyword(PLACES[where]),) if where in PLACES else ()
    if where.having:
        return (_keyword("Each", "zone"), *_test(where.having))
    return (_keyword(f"{where.zones} zones"),)


def _own_line(effect: Effect) -> Line:
    if effect.rule:
        chip = RULES[effect.rule]
        text = chip.text.format(by=effect.by, of="Prevent" if effect.of == "prevent" else "Price")
        lasts = _only_if(effect.until == "game", _keyword("Perm"))
        return (*lasts, chip._replace(text=text, icon=effect.trait or effect.which or chip.icon))
    if effect.verb in ICONS:
        return _icon(effect)
    if effect.play_top:
        return (Chip("Draw", "relic", "good"), Chip(f"play its {effect.play_top.capitalize()}"))
    if effect.figure:
        return (Chip("Move", "figure", "bad"),)
    return _only_if(effect.win, Chip("Win", "", "good"))


def _icon(effect: Effect) -> Line:
    amount = effect.amount
    sign = "+" if effect.adds else "-"
    icon = effect.which if effect.which in HORSEMEN else effect.verb
    chip = Chip("", icon, "bad" if effect.harmful else "good")
    if isinstance(amount, Scale):
        return _scaled(amount, sign, chip)
    if effect.verb in ("move_hero", "destroy"):
        return (chip,)
    number = str(abs(amount)) if isinstance(amount, int) else VARIABLES[amount.lstrip("-")]
    unsigned = effect.verb in ("move_demons", "reeducate", "recall", "station", "peek")
    text = WAYS.get(effect.way, "") + (number if unsigned else sign + number)
    return (chip._replace(text=text), *_only_if(effect.one_type, _keyword("1 type")))


def _scaled(scale: Scale, sign: str, chip: Chip) -> Line:
    if scale.fill_to:
        return (chip._replace(text=f"to {scale.fill_to}"),)
    if scale.table is not None:
        amounts = "/".join(str(abs(amount)) for _, amount in scale.bands)
        return (chip._replace(text=sign + amounts), Chip("by"), *_quantity(scale.table))
    unit, *rest = _quantity(scale.per or "demons")
    per = unit.text if scale.every == 1 else f"{scale.every} {unit.text}".rstrip()
    limit = _only_if(scale.up_to, Chip(f"max {scale.up_to}"))
    return (chip._replace(text=f"{sign}{abs(scale.each)}"), unit._replace(text=f"/{per}"), *rest, *limit)


def _quantity(q: Quantity) -> Line:
    if not isinstance(q, Count):
        return (MEASURES.get(q, Chip(icon=q)),)
    if q.team:
        return (Chip("team"), *_quantity(q.team))
    chips = {
        "heroes_not": Chip(f"non-{phrases.PANTHEONS[q.heroes_not or 'greek'].split('-')[0]}"),
        "trait": Chip((q.trait or "").capitalize()),
        "acquired": Chip("copy"),
        "sacrificed": Chip("copies gone"),
        "count_zones": Chip("clear" if q.count_zones == CLEAR else "", "zone"),
        "stop": Chip(icon=q.stop if q.stop in HORSEMEN else "horseman"),
    }
    return (chips.get(q.key, Chip(icon="token")),)


def _test(test: Condition) -> Line:
    if test == ALONE:
        return (Chip("alone"),)
    if test.q is not None:
        return (Chip(_span(test)), *_quantity(test.q))
    if parts := test.all_of or test.any_of:
        joint = Chip("&" if test.all_of else "or")
        return tuple(chip for part in parts for chip in (joint, *_test(part)))[1:]
    if test.every_nth_hour:
        return (Chip(f"1 in {test.every_nth_hour}", "hour"),)
    inner = test.not_ or test.every_hero or test.every_zone
    assert inner is not None
    return (Chip("not") if test.not_ else Chip("every", "hero" if test.every_hero else "zone"), *_test(inner))


def _span(test: Condition) -> str:
    least, most = (f"{bound.each}x" if isinstance(bound, Scale) else bound for bound in (test.min, test.max))
    if most is None:
        return f"{least}+"
    return str(most) if most in (0, least) else f"{least or 0}-{most}"
