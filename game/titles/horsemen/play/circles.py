"""The summoning circles: demons, and the tokens and figures that share their spots."""

from game.engine.events import Log
from game.titles.horsemen.content import SPOTS, ZoneId
from game.titles.horsemen.events import (
    DemonsChanged,
    DemonsMoved,
    FigureMoved,
    FigureWounded,
    SpotCovered,
    TokensChanged,
)
from game.titles.horsemen.language.effects import Effect
from game.titles.horsemen.language.terms import DESTROYED, GENERAL
from game.titles.horsemen.play import columns, lasting, reading, stocks
from game.titles.horsemen.play.asking import Work
from game.titles.horsemen.play.lines import kinds_for
from game.titles.horsemen.state import Source, State

ONE_CORRUPTION = Effect(corruption=1)


def apply(state: State, effect: Effect, source: Source, amount: int, events: Log) -> None:
    zone = source.zone
    assert zone is not None
    if effect.figure:
        _place_figure(state, effect.figure, zone, events)
    elif effect.destroy:
        _destroy(state, zone, source, events)
    elif effect.kind:
        change_tokens(state, effect.kind, zone, amount, events)
    elif amount > 0:
        state.demons[zone] += amount
        events.append(DemonsChanged(zone, amount, state.demons[zone]))
        _arrive(state, zone, amount)
    else:
        _remove(state, zone, -amount, source, events)


def quarry(state: State, zone: ZoneId) -> str | None:
    """The figure in this zone that demon removal wounds, if there is one."""
    if not state.tokens:
        return None
    kinds = (rule.effect.kind or "" for rule in reading.rules(state, "figure_takes_wounds"))
    return next((kind for kind in kinds if reading.tokens(state, kind, zone)), None)


def has_quarry(state: State, zone: ZoneId) -> bool:
    return bool(state.demons[zone] or quarry(state, zone))


def spots_filled(state: State, zone: ZoneId, besides: str | None = None) -> int:
    """By tokens, figures and destruction."""
    filled = 0
    for kind, placed in state.tokens.items():
        if kind == DESTROYED:
            filled += placed.get(zone, 0)
        elif kind != besides and (piece := state.content.piece.get(kind)):
            filled += placed.get(zone, 0) * piece.spots
    return filled


def height(state: State, zone: ZoneId) -> int:
    """The spot of the topmost demon, for the test of defeat. A figure that takes wounds is not counted."""
    demons = state.demons[zone]
    if not demons or not state.tokens:
        return demons
    return demons + spots_filled(state, zone, besides=quarry(state, zone))


def overrun(state: State) -> bool:
    return any(height(state, zone) >= SPOTS for zone in state.demons)


def penalties_ahead(state: State, zone: ZoneId, demons: int) -> list[int]:
    """The spots with a penalty that so many more demons would cover."""
    top = state.demons[zone] + spots_filled(state, zone)
    return [spot for spot in state.content.zone[zone].penalties if top < spot <= top + demons]


def _arrive(state: State, zone: ZoneId, count: int) -> None:
    """The demons are all placed first, and the spots that they cover are then paid in turn."""
    now = state.demons[zone]
    if now - count < SPOTS <= now:
        lasting.trigger(state, "zone_reaches_10", zone=zone)
    top = now + spots_filled(state, zone)
    penalties = state.content.zone[zone].penalties
    covered = range(top - count + 1, min(top, SPOTS) + 1)
    state.steps += [Cover(zone, spot) for spot in reversed(covered) if spot in penalties]


class Cover(Work, frozen=True, tag="cover"):
    zone: ZoneId
    spot: int

    def run(self, state: State, events: Log) -> None:
        events.append(SpotCovered(self.zone, self.spot))
        penalty = state.content.zone[self.zone].penalties.get(self.spot, ())
        if reading.rules(state, "zone_followers"):
            penalty = tuple(left for effect in penalty for left in self._slay(state, effect, events))
        state.steps.append(columns.Run(penalty, Source("spot", self.zone)))

    def _slay(self, state: State, effect: Effect, events: Log) -> list[Effect]:
        """Followers die in the zone itself. For each that is not there, a hero takes corruption."""
        if not isinstance(effect.amount, int) or effect.verb not in (*GENERAL, "general", "spiritual"):
            return [effect]
        missing = []
        for _ in range(-effect.amount):
            kinds = kinds_for(effect.verb, state.heroes[0])
            kind = max(kinds, key=lambda kind: reading.tokens(state, kind, self.zone))
            if reading.tokens(state, kind, self.zone):
                change_tokens(state, kind, self.zone, -1, events)
            else:
                missing.append(ONE_CORRUPTION)
        return missing


def _remove(state: State, zone: ZoneId, count: int, source: Source, events: Log) -> None:
    if not has_quarry(state, zone):
        return
    if source.hero is not None:
        count += lasting.use_up(state, "removal_bonus", source.hero)
    figure = quarry(state, zone)
    removed = min(count, state.demons[zone] - (state.beneath if figure else 0))
    if removed:
        state.demons[zone] -= removed
        events.append(DemonsChanged(zone, -removed, state.demons[zone]))
    if figure and count > removed:
        state.wounds += count - removed
        events.append(FigureWounded(figure, count - removed, state.wounds))
    lasting.trigger(state, "demon_removed", source.hero, zone)


def move(state: State, origin: ZoneId, zone: ZoneId, count: int, events: Log) -> None:
    """Moving is not removing, but arrivals cover spots like any other."""
    state.demons[origin] -= count
    state.demons[zone] += count
    _uncover(state, origin)
    events.append(DemonsMoved(origin, zone, count))
    _arrive(state, zone, count)


def _uncover(state: State, zone: ZoneId) -> None:
    if quarry(state, zone):
        state.beneath = min(state.beneath, state.demons[zone])


def change_tokens(state: State, kind: str, zone: ZoneId, amount: int, events: Log) -> None:
    before = reading.tokens(state, kind, zone)
    now = max(0, before + amount)
    if now != before:
        state.tokens = {**state.tokens, kind: {**state.tokens.get(kind, {}), zone: now}}
        events.append(TokensChanged(kind, zone, now - before, now))


def _place_figure(state: State, kind: str, zone: ZoneId, events: Log) -> None:
    """It stands on the lowest empty spots."""
    state.tokens = {**state.tokens, kind: {zone: 1}}
    events.append(FigureMoved(kind, zone))
    demons = state.demons[zone]
    if quarry(state, zone) == kind:
        state.beneath = demons
    spot = demons + spots_filled(state, zone, besides=kind) + 1
    if state.content.piece[kind].covers and spot in state.content.zone[zone].penalties:
        state.steps.append(Cover(zone, spot))
    if demons and (taints := reading.rules(state, "demons_to_tokens")):
        state.demons[zone] = 0
        events.append(DemonsChanged(zone, -demons, 0))
        change_tokens(state, taints[0].effect.kind or "", zone, demons, events)


def _destroy(state: State, zone: ZoneId, source: Source, events: Log) -> None:
    """The lowest intact spot goes, with any demon on it, and each hero in the zone loses 1 divinity."""
    change_tokens(state, DESTROYED, zone, 1, events)
    if state.demons[zone]:
        state.demons[zone] -= 1
        _uncover(state, zone)
        events.append(DemonsChanged(zone, -1, state.demons[zone]))
    caught = [seat for seat in state.turn_order if state.heroes[seat].zone == zone]
    state.steps += [stocks.Harm(seat, "divinity", 1, source) for seat in reversed(caught)]
