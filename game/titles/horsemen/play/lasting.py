"""Perms, Upkeeps, standing actions and rules: starting them, applying them and ending them."""

from msgspec.structs import replace

from game.engine.events import Log
from game.engine.players import Seat
from game.titles.horsemen.cards import lasts_all_game
from game.titles.horsemen.content import RelicId, ZoneId
from game.titles.horsemen.events import LastingApplied, LastingBegan
from game.titles.horsemen.language.effects import Effect, Trigger
from game.titles.horsemen.play import columns, reading
from game.titles.horsemen.play.asking import Work
from game.titles.horsemen.state import Lasting, Source, State


def start(state: State, effect: Effect, source: Source, events: Log) -> None:
    """A rule's condition is tested now, and that of any other lasting effect each time that it applies."""
    if effect.rule and not reading.holds(state, effect.if_, source.hero, source.zone):
        return
    last_hour = None if lasts_all_game(effect) else state.hour
    state.lasting += (Lasting(effect, replace(source, zone=None), last_hour),)
    events.append(LastingBegan(source, effect))


def expire(state: State) -> None:
    kept = [each for each in state.lasting if each.last_hour is None or each.last_hour > state.hour]
    state.lasting = tuple(kept)


def use_up(state: State, switch: str, seat: Seat | None, of: str | None = None) -> int:
    """The sum of the bonuses of one kind. Those that were for the next use only are now gone."""
    bonuses = [rule for rule in reading.rules(state, switch, seat) if rule.effect.of == of]
    if spent := [rule for rule in bonuses if rule.effect.until == "next_use"]:
        state.lasting = tuple(each for each in state.lasting if each not in spent)
    return sum(rule.effect.by or 0 for rule in bonuses)


def trigger(
    state: State,
    when: Trigger,
    seat: Seat | None = None,
    zone: ZoneId | None = None,
    card: RelicId | None = None,
) -> None:
    """Queue each Perm that waits for this. One that belongs to a hero answers only to that hero's deeds."""
    for perm in reversed(state.lasting):
        if perm.effect.when != when or (seat is not None and perm.source.hero not in (None, seat)):
            continue
        wanted = perm.effect.trait
        if wanted and not (card and seat is not None and reading.has_trait(state, seat, card, wanted)):
            continue
        if Applying(perm.source.id, perm.effect) not in state.steps:
            source = perm.source if seat is None else replace(perm.source, seat=seat, hero=seat)
            state.steps.append(Apply(perm, replace(source, zone=zone)))


class Applying(Work, frozen=True, tag="applying"):
    """Marks a Perm as under way, so that it cannot set itself off."""

    card: str
    effect: Effect

    def run(self, state: State, events: Log) -> None:
        return


class Apply(Work, frozen=True, tag="apply"):
    lasting: Lasting
    source: Source

    def run(self, state: State, events: Log) -> None:
        effect, source = self.lasting.effect, self.source
        if not reading.holds(state, effect.if_, source.hero, source.zone):
            return
        if effect.once or effect.upkeep is not None:
            if self.lasting.used_in == state.hour or self.lasting not in state.lasting:
                return
            _mark_used(state, state.lasting.index(self.lasting))
        events.append(LastingApplied(source, effect.verb))
        state.steps.append(Applying(source.id, effect))
        columns.begin(state, effect.body, source)


def _mark_used(state: State, index: int) -> None:
    used = replace(state.lasting[index], used_in=state.hour)
    state.lasting = (*state.lasting[:index], used, *state.lasting[index + 1 :])


class Moment(Work, frozen=True, tag="moment"):
    """A moment of the hour that Perms may wait for."""

    when: Trigger

    def run(self, state: State, events: Log) -> None:
        trigger(state, self.when)


def upkeeps_due(state: State) -> list[int]:
    return [
        index
        for index, each in enumerate(state.lasting)
        if each.effect.upkeep is not None
        and each.used_in != state.hour
        and reading.holds(state, each.effect.if_, each.source.hero, None)
    ]
