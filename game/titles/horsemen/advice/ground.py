"""What a hero's hour comes to in one zone: the demons slain, the attack, and whatever else is there."""

from typing import NamedTuple

from game.engine.players import Seat
from game.titles.horsemen.advice import blows
from game.titles.horsemen.advice.appraisal import Appraiser
from game.titles.horsemen.content import ZoneId
from game.titles.horsemen.language.effects import Column, every_effect
from game.titles.horsemen.play import reading
from game.titles.horsemen.state import Lasting, Source

STAYING = 0.05  # Settles ties.
ACTIONS_TAKEN = 1.5  # Of a standing action that pays, in one visit.


class Stance(NamedTuple):
    """What relics do where their hero stands. Those of several relics add up."""

    worth: float = 0  # Of all but the rest.
    kills: int = 0
    bonus: int = 0  # To the kills, if there are any.
    pushes: int = 0
    pulls: int = 0
    shields: int = 0  # Or moves that take the hero away before the attack.


class Ground:
    def __init__(self, scales: Appraiser, seat: Seat) -> None:
        self.scales = scales
        self.state = scales.state
        self.seat = seat
        self.hero = scales.state.heroes[seat]
        self.home = self.hero.zone
        self.bonus = blows.removal_bonus(self.state, seat)
        self._fights: dict[tuple[ZoneId, int, int, int, bool], float] = {}

    def stance(self, column: Column, source: Source, zone: ZoneId) -> Stance:
        state, seat = self.state, self.seat
        worth, counts = 0.0, dict.fromkeys(Stance._fields[1:], 0)
        self.hero.zone = zone
        for effect, shared in blows.as_it_falls(state, column, seat, zone):
            if not blows.is_own(effect):
                worth += self.scales.effect(effect, source)
                continue
            times = 2 if shared and len(state.heroes) == 1 else 1  # A lone hero is their own ally.
            if blows.is_strike(effect):
                counts["kills"] += times * blows.size(state, effect, seat, zone)
            elif effect.verb == "move_demons":
                counts["pushes"] += blows.size(state, effect, seat, zone) * (effect.way != "pull")
                counts["pulls"] += blows.size(state, effect, seat, zone) * (effect.way in (None, "pull"))
            elif effect.verb == "move_hero" or effect.rule == "no_attack":
                counts["shields"] += 1
            elif effect.rule == "removal_bonus" and effect.until != "game":
                counts["bonus"] += effect.by or 0
            else:
                worth += times * self.scales.for_hero(effect, source, seat)
            if shared:
                others = (each for each in self.scales.seats if each != seat)
                worth += sum(self.scales.for_hero(effect, source, other) for other in others)
        self.hero.zone = self.home
        return Stance(worth, *counts.values())

    def outcome(self, zone: ZoneId, stance: Stance) -> float:
        kills = stance.kills and stance.kills + stance.bonus + self.bonus
        key = (zone, kills, stance.pushes, stance.pulls, stance.shields > 0)
        if key not in self._fights:
            self._fights[key] = self._fight(*key)
        return stance.worth + self._fights[key]

    def _fight(self, zone: ZoneId, kills: int, pushes: int, pulls: int, shielded: bool) -> float:
        scales, state = self.scales, self.state
        present, wounds = state.demons[zone], state.wounds
        self.hero.zone = zone
        worth = scales.danger(zone)
        spare = min(pulls, scales.slay(zone, kills))
        worth -= scales.danger(zone) + scales.goals.cost("demons", "wounds", "place")
        if kills and present:
            worth += scales.perms("demon_removed", self.seat, zone)
        if spare:
            worth += max(scales.demons(other, -spare, moved=True) for other in state.demons)
        if state.demons[zone]:
            worth += self._endure(zone, pushes, shielded)
        self.hero.zone, state.demons[zone], state.wounds = self.home, present, wounds
        return worth

    def _endure(self, zone: ZoneId, pushes: int, shielded: bool) -> float:
        """The attack of the demons that are left, less any that are better pushed away."""
        scales, demons = self.scales, self.state.demons
        endured = 0 if shielded else -scales.attack(self.seat)
        if not pushes:
            return endured
        count = min(pushes, demons[zone])
        emptiest = min((other for other in demons if other != zone), key=demons.__getitem__)
        pushed = scales.shift(zone, emptiest, count)
        demons[zone] -= count
        pushed -= 0 if shielded else scales.attack(self.seat)
        demons[zone] += count
        return max(endured, pushed)

    def site(self, zone: ZoneId) -> float:
        """Whatever the free move there sets off, and what awaits any hero who spends the hour there."""
        scales, seat = self.scales, self.seat
        self.hero.zone = zone
        binding = [each for each in self.state.lasting if each.source.hero in (None, seat)]
        worth = sum([self._awaits(each, zone) for each in binding])
        if zone == self.home:
            worth += STAYING
        else:
            worth += scales.journey(seat, self.home) + scales.perms("free_move", seat)
        self.hero.zone = self.home
        return worth

    def _awaits(self, lasting: Lasting, zone: ZoneId) -> float:
        effect, seat, scales = lasting.effect, self.seat, self.scales
        if lasting.used_in == self.state.hour:
            return 0
        if effect.when in ("actions_start", "attack"):
            holds = reading.holds(self.state, effect.if_, lasting.source.hero, None)
            return scales.column(effect.body, lasting.source) if holds else 0
        if not (effect.action or effect.upkeep) or not reading.holds(self.state, effect.if_, seat, None):
            return 0
        source = Source(lasting.source.kind, lasting.source.id, seat, seat)
        if effect.action:
            return max(0, scales.column(effect.body, source)) * (1 if effect.once else ACTIONS_TAKEN)
        if not comes_after_the_plan(lasting) or (lasting.source.hero is None and self._is_manned(zone)):
            return 0
        return sum(scales.for_hero(each, source, seat) for each in effect.body if blows.is_own(each))

    def _is_manned(self, zone: ZoneId) -> bool:
        return any(self.state.heroes[seat].zone == zone for seat in self.scales.exposed)


def comes_after_the_plan(upkeep: Lasting) -> bool:
    """A gift is best taken once the hero has moved. Draws and harm come first, to be planned around."""
    if any(effect.verb in ("draw", "recall") for effect in every_effect(upkeep.effect.body)):
        return False
    return upkeep.source.kind == "relic" or not upkeep.effect.harmful
