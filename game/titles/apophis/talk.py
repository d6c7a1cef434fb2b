"""Table talk: what a bot may say, the advice that people give in answer, and how long advice stands."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

import msgspec

from game.engine.errors import unknown
from game.engine.events import Event
from game.engine.players import Seat
from game.titles.apophis import events
from game.titles.apophis.content import Card, Content

AdviceKind: TypeAlias = Literal["have", "need", "keep_building", "launch"]
LineKind: TypeAlias = Literal["offer", "need", "warning", "launch_help", "ready", "answer"]

TURNS_TO_DELIVER = 5  # "I have" stands this long: the speaker gets at least one more turn, even among four.


class Line(msgspec.Struct, frozen=True):
    """What a bot says after its turn."""

    kind: LineKind
    text: str
    colour: Card | None = None  # What it is about.


class Advice(msgspec.Struct, frozen=True):
    """A person's one-click answer."""

    kind: AdviceKind
    colour: Card | None = None  # For "have" and "need".
    seat: Seat | None = None  # Who said it, and on which turn.
    turn: int = 0


def all_advice(content: Content) -> list[Advice]:
    haves = [Advice("have", colour) for colour in content.colours]
    needs = [Advice("need", colour) for colour in content.colours]
    return [*haves, *needs, Advice("keep_building"), Advice("launch")]


def advice_text(content: Content, advice: Advice) -> str:
    if advice.colour is not None:
        return f"I {advice.kind} {content.colours[advice.colour].name}"
    return "Launch" if advice.kind == "launch" else "Keep building"


def read_advice(content: Content, given: Iterable[object]) -> tuple[Advice, ...]:
    """Records or their words, oldest first. Later advice replaces any that it contradicts."""
    standing: tuple[Advice, ...] = ()
    for item in given:
        standing = with_advice(standing, item if isinstance(item, Advice) else _parse(content, item))
    return standing


def _parse(content: Content, text: object) -> Advice:
    known = {advice_text(content, advice): advice for advice in all_advice(content)}
    for words, advice in known.items():
        if words.casefold().split() == str(text).casefold().split():
            return advice
    raise unknown("advice", text, known)


def with_advice(standing: Iterable[Advice], new: Advice) -> tuple[Advice, ...]:
    """The team has one last word on launching, and each seat has one on each colour."""
    return (*(old for old in standing if not _replaces(new, old)), new)


def _replaces(new: Advice, old: Advice) -> bool:
    return new.colour == old.colour and (not new.colour or new.seat == old.seat)


def still_standing(standing: Iterable[Advice], event: Event) -> tuple[Advice, ...]:
    return tuple(advice for advice in standing if not _lapses(advice, event))


def _lapses(advice: Advice, event: Event) -> bool:
    match event:
        case events.LiftedOff() | events.RocketScrapped():
            return advice.kind != "have"
        case events.SectionBuilt() | events.SequencePlayed() if advice.colour in event.cards:
            return advice.kind == "need" or advice.seat == event.seat
        case events.SequencePlayed():
            return advice.kind == "keep_building"
        case events.CardDiscarded():
            return advice.kind == "have" and (advice.seat, advice.colour) == (event.seat, event.card)
        case events.TurnBegan():
            return advice.kind == "have" and event.turn > advice.turn + TURNS_TO_DELIVER
    return False
