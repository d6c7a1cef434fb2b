"""An effect is one icon with its modifiers, or a combinator. A column is a list of effects."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, field

from game.engine.data.schema import Record
from game.engine.dice import Die
from game.engine.errors import FieldPath, require
from game.titles.horsemen.language.terms import (
    Amount,
    Condition,
    Id,
    Positive,
    Scale,
    Term,
    Trait,
    Where,
    Which,
    Who,
    adds,
)

FOLLOWER_ICONS = ("wisdom", "zeal", "prestige", "general", "spiritual", "faith", "virtue")
STOCK_ICONS = (*FOLLOWER_ICONS, "divinity", "corruption", "draw")  # A team may share these out.
GIFTS = ("move_demons", "reeducate", "move_hero", "recall", "station", "peek", "reveal")  # Never negative.
ICONS = (*STOCK_ICONS, *GIFTS, "demon", "horseman", "token", "destroy")
LASTING = ("upkeep", "perm", "action", "rule")
VERBS = (*ICONS, *LASTING, "figure", "play_top", "win", "and_", "or_", "roll", "may_pay")
BURDENS = ("corruption", "demon", "horseman", "token", "destroy")  # More of these is worse.

Trigger: TypeAlias = Literal[
    "setup",
    "hour_start",
    "final_event",
    "actions_start",
    "attack",
    "hour_end",
    "free_move",
    "enter_zone",
    "leave_zone",
    "acquire",
    "prevent",
    "resolve_relic",
    "demon_removed",
    "zone_reaches_10",
    "horseman_advances",
]
Switch: TypeAlias = Literal[
    "ban_trait",
    "lift_bans",
    "add_trait",
    "cancel_trait",
    "no_attack",
    "removal_bonus",
    "discount",
    "no_free_move",
    "horsemen_redirect",
    "random_purchase",
    "extra_sacrifice",
    "zone_followers",
    "demons_to_tokens",
    "figure_takes_wounds",
    "no_ritual",
    "full_final_hour",
]

# The keys that a verb or a rule switch must have, and those that it may have, besides who, where and if.
NEEDS: dict[str, tuple[str, ...]] = {
    "token": ("kind",),
    "roll": ("results",),
    "perm": ("when",),
    "if": ("if_", "then"),
    "ban_trait": ("trait",),
    "add_trait": ("trait",),
    "cancel_trait": ("trait",),
    "removal_bonus": ("by",),
    "discount": ("by", "of"),
    "horsemen_redirect": ("which",),
    "demons_to_tokens": ("kind",),
    "figure_takes_wounds": ("kind",),
}
TAKES: dict[str, tuple[str, ...]] = {
    "general": ("one_type",),
    "horseman": ("which",),
    "move_demons": ("way",),
    "if": ("else_",),
    "may_pay": ("then", "else_"),
    "perm": ("trait", "until", "once"),
    "upkeep": ("until",),
    "action": ("until", "once"),
    "rule": ("until",),
    "no_free_move": ("into",),
    "random_purchase": ("unless",),
}
MODIFIERS = tuple(sorted({key for keys in (*NEEDS.values(), *TAKES.values()) for key in keys} - {"if_"}))


class Faces(Record, frozen=True):
    """What one die does when it shows one of these faces."""

    faces: Annotated[tuple[Die, ...], Meta(min_length=1)]
    effects: "Column"


class Effect(Term, frozen=True):
    divinity: Amount | None = None
    corruption: Amount | None = None
    wisdom: Amount | None = None
    zeal: Amount | None = None
    prestige: Amount | None = None
    general: Amount | None = None
    spiritual: Amount | None = None
    faith: Amount | None = None
    virtue: Amount | None = None
    demon: Amount | None = None
    move_demons: Amount | None = None
    horseman: Amount | None = None
    draw: Amount | None = None
    reeducate: Amount | None = None
    move_hero: Literal[1] | None = None
    destroy: Literal[1] | None = None
    token: Amount | None = None
    recall: Amount | None = None
    station: Amount | None = None
    peek: Positive | None = None
    reveal: Positive | None = None
    figure: Id | None = None
    play_top: Literal["boon", "use"] | None = None
    win: bool | None = None

    and_: "Column | None" = field(default=None, name="and")  # Several icons under one keyword.
    or_: "tuple[Column, ...] | None" = field(default=None, name="or")
    if_: Condition | None = field(default=None, name="if")
    then: "Column | None" = None
    else_: "Column | None" = field(default=None, name="else")
    roll: Annotated[int, Meta(ge=1, le=6)] | None = None
    results: tuple[Faces, ...] | None = None
    may_pay: "Column | None" = None
    upkeep: "Column | None" = None
    perm: "Column | None" = None
    action: "Column | None" = None
    rule: Switch | None = None

    who: Who | None = None
    where: Where | None = None
    which: Which | None = None
    one_type: bool | None = None
    way: Literal["push", "pull", "to_self"] | None = None
    kind: Id | None = None
    trait: Trait | None = None
    when: Trigger | None = None
    until: Literal["hour", "next_use", "game"] | None = None
    once: bool | None = None  # An hour.
    by: Positive | None = None
    of: Literal["prevent", "acquire"] | None = None
    into: Condition | None = None
    unless: "Column | None" = None

    def __post_init__(self) -> None:
        verbs = [verb.rstrip("_") for verb in self.given(VERBS)]
        require(len(verbs) <= 1, f"an effect has one verb, and this has {' and '.join(verbs)}")
        require(verbs or self.then is not None, "this effect has no verb")
        self._check_modifiers()
        self._check_values()

    def _check_modifiers(self) -> None:
        name = self.rule or self.verb
        needed = NEEDS.get(name, ())
        for key in needed:
            require(getattr(self, key) is not None, f"{name} needs {key.rstrip('_')}")
        allowed = (*needed, *TAKES.get(name, ()), *TAKES.get(self.verb, ()))
        for key in self.given(MODIFIERS):
            require(key in allowed, f"{name} does not take this key", key.rstrip("_"))

    def _check_values(self) -> None:
        if self.verb in ICONS:
            require(self.amount != 0, "an amount cannot be 0", self.verb)
            require(self.adds or self.verb not in GIFTS, "this icon cannot be negative", self.verb)
        if isinstance(self.amount, Scale) and self.amount.fill_to:
            require(self.verb == "demon", "only demons can fill a zone", self.verb)
        require(self.or_ is None or len(self.or_) > 1, "a choice needs two lists or more", "or")
        require(self.win is not False, "this can only be true", "win")
        require(self.verb == "rule" or self.until != "next_use", "only a rule can be used up", "until")
        if self.rule == "horsemen_redirect":
            require(self.which not in ("most", "least"), "this must name a Horseman", "which")
        faces = [face for result in self.results or () for face in result.faces]
        require(len(set(faces)) == len(faces), "a face appears twice", "results")

    @cached_property
    def verb(self) -> str:
        return next((verb.rstrip("_") for verb in self.given(VERBS)), "if")

    @cached_property
    def amount(self) -> Amount:
        """An icon's amount. Any other verb counts as 1."""
        amount: Amount = getattr(self, self.verb) if self.verb in ICONS else 1
        return amount

    @cached_property
    def adds(self) -> bool:
        return adds(self.amount)

    @cached_property
    def branches(self) -> "tuple[Column, ...]":
        """Every column inside this effect."""
        own = (self.and_, self.may_pay, self.then, self.else_, self.upkeep, self.perm, self.action)
        rolled = (result.effects for result in self.results or ())
        return tuple(column for column in (*own, *(self.or_ or ()), *rolled, self.unless) if column)

    @cached_property
    def body(self) -> "Column":
        """What a lasting effect does each time."""
        return self.upkeep or self.perm or self.action or ()

    @cached_property
    def harmful(self) -> bool:
        """Harmful icons are compulsory and helpful ones optional, whatever their signs."""
        if self.verb in ICONS:
            return self.adds == (self.verb in BURDENS)
        return any(effect.harmful for column in self.branches for effect in column)

    @cached_property
    def uses_x(self) -> bool:
        inside = () if self.verb in LASTING else self.branches
        return self.amount in ("X", "-X") or any(effect.uses_x for column in inside for effect in column)

    @cached_property
    def is_plain(self) -> bool:
        """A fixed number of something that a hero holds, with nothing to aim or test."""
        aimed = self.who or self.where or self.if_
        return self.verb in STOCK_ICONS and isinstance(self.amount, int) and not aimed


Column: TypeAlias = tuple[Effect, ...]


def every_effect(column: Column) -> Iterator[Effect]:
    for effect in column:
        yield effect
        for branch in effect.branches:
            yield from every_effect(branch)


def every_term(value: Any, *path: str | int) -> Iterator[tuple[Term, FieldPath]]:
    """Each effect, amount and condition inside a record, with the way to it in the file."""
    if isinstance(value, tuple):
        for index, item in enumerate(value):
            yield from every_term(item, *path, index)
    elif isinstance(value, Record):
        if isinstance(value, Term):
            yield value, path
        for name, key in zip(value.__struct_fields__, value.__struct_encode_fields__, strict=True):
            if isinstance(inner := getattr(value, name), tuple | Record):
                yield from every_term(inner, *path, key)
