"""What the things on the table are worth just now, in points. A follower is worth from 1 to 2."""

from collections import defaultdict
from functools import cached_property
from math import exp

from game.engine.players import Seat
from game.titles.horsemen.advice import blows
from game.titles.horsemen.advice.dues import USUAL_FOLLOWER, Dues
from game.titles.horsemen.advice.goals import Goals
from game.titles.horsemen.advice.purse import Purse
from game.titles.horsemen.content import CENTRE, SPOTS, STOPS, Content, ZoneId
from game.titles.horsemen.language.effects import Effect
from game.titles.horsemen.language.points import points, remembered
from game.titles.horsemen.language.terms import FOLLOWERS, Zones
from game.titles.horsemen.play import actions, circles, columns, hours, reading
from game.titles.horsemen.state import State

LAST_HOUR = 0.4  # What is left of the final hour, once its events are over.
STOCKS_FADE = 2.0  # The hours over which followers and divinity lose their worth, as the end nears.
THREATS_FADE = 3.0  # The same for a demon or a step that does not yet threaten a loss.
PERIL_PAST = 0.15  # What is left of any threat once the last events are over.

# A circle costs the same for each demon, and a further sum that steepens as it fills.
ANY_DEMON = 0.8
TOP_DEMON = 16.0  # That sum, when it is full.
DEMONS_STEEPEN = 2.8  # With so many fewer demons, it is e times less.
FULL_CIRCLE, DEMON_BEYOND = 70.0, 8.0  # On top of that, for a circle that would lose the game,
FULL_TOO_SOON = 0.15  # of which only so much counts if there is a plan to come,
FULL_AT_THE_COUNT = 3.0  # and so much when only a power can help.
UNMANNED = 2.0  # A spot is so much dearer where it takes a stationed follower, or else corruption.
BREEDS_AGAIN = 0.4  # The weight of the hour after next, where demons multiply.

# A Horseman's track is priced in the same way.
ANY_STEP = 2.6
LAST_STOP, STEPS_STEEPEN = 26.0, 1.3
ONE_TRACK = 1.5  # When one Horseman takes every step, it is as if he were so much further on.
AT_THE_CENTRE = 200.0

BETWEEN_HOURS = ("hour_end", "hour_start", None)  # The last is an Upkeep.


class Scales:
    """Weighs a copy of one state, in which the placed relics have already done what they surely will.

    Its user may change that copy between weighings. `planner` is a hero whose relics are to be left alone.
    """

    def __init__(self, state: State, planner: Seat | None = None) -> None:
        self.table = state
        self.state = state.clone()
        self.seats = range(len(state.heroes))
        self.hours_left = state.hours_left
        ahead = self.hours_left - 1 + (1 if state.phase == "events" else LAST_HOUR)
        self.future = min(1.0, ahead / STOCKS_FADE)
        self.threat = min(1.0, ahead / THREATS_FADE)
        self.peril = 1.0 if ahead >= 1 else PERIL_PAST
        self.goals = Goals(self.state)
        self.exposed: list[Seat] = []  # Heroes for whom it is too late to walk away.
        self.striking: list[Seat] = []  # Those with a blow still to strike.
        self.overkill: dict[ZoneId, int] = defaultdict(int)
        self._incoming: dict[str, int] = defaultdict(int)
        self._circles: dict[tuple[ZoneId, int, int], float] = {}
        if state.phase in ("planning", "actions"):
            for seat, hero in enumerate(state.heroes):
                if seat != planner and (hero.placed or state.phase == "actions"):
                    self._count_on(seat)

    def _count_on(self, seat: Seat) -> None:
        hero = self.state.heroes[seat]
        self.exposed.append(seat)
        if slain := self.kills_to_come(seat, hero.zone):
            self.striking.append(seat)
            self.overkill[hero.zone] += self.slay(hero.zone, slain)
        for parts in self._unresolved(seat):
            for kind, count in zip(FOLLOWERS, parts.followers, strict=True):
                self._incoming[kind] += count

    def _unresolved(self, seat: Seat) -> list[blows.Parts]:
        table, hero = self.table, self.table.heroes[seat]
        waiting = list(hero.placed)
        for step in table.steps:
            if type(step) is actions.RelicEnds and step.seat == seat:
                waiting.remove(step.placed)
        return [blows.parts_of(table.content, each.card, each.slot, hero.pantheon) for each in waiting]

    def kills_to_come(self, seat: Seat, zone: ZoneId) -> int:
        """By this hero's placed relics, and by the rest of any column of theirs that is under way."""
        table = self.table
        under_way = (step for step in table.steps[:-1] if type(step) in (columns.Run, columns.ChooseOrder))
        pending = [step.effects for step in under_way if step.source.hero == seat]
        pending += [parts.local for parts in self._unresolved(seat) if parts.local]
        slain = sum([blows.kills(table, column, seat, zone) for column in pending])
        return slain and slain + blows.removal_bonus(table, seat)

    def slay(self, zone: ZoneId, count: int) -> int:
        """Remove demons, or wound the figure among them. Returns the blows that find no mark."""
        state = self.state
        if state.tokens and circles.quarry(state, zone):
            slain = max(0, min(count, state.demons[zone] - state.beneath))
            state.wounds += count - slain
            state.demons[zone] -= slain
            return 0
        slain = min(count, state.demons[zone])
        state.demons[zone] -= slain
        return count - slain

    @cached_property
    def dues(self) -> Dues:
        return Dues(self.table)

    @cached_property
    def purse(self) -> Purse:
        return Purse(self.state, self.dues, self._incoming, self.future)

    def circle(self, zone: ZoneId) -> float:
        """A cost."""
        state = self.state
        demons = state.demons[zone]
        key = (zone, demons, circles.height(state, zone))
        if key not in self._circles:
            self._circles[key] = self._circle(zone, demons, key[-1])
        return self._circles[key]

    def _circle(self, zone: ZoneId, demons: int, height: int) -> float:
        state = self.state
        cost = self._overrun() * (FULL_CIRCLE + DEMON_BEYOND * (height - SPOTS)) if height >= SPOTS else 0
        if self.hours_left == 1 or not _spawnings(state.content, state.scenario):
            return cost + self._crowd(demons, height)
        bred = self._bred(zone)
        cost += self.penalties(zone, bred - demons)
        state.demons[zone] = bred
        next_hour = self._crowd(bred, circles.height(state, zone))
        state.demons[zone] = again = self._bred(zone) if self.hours_left > 2 else bred
        later = self._crowd(again, circles.height(state, zone))
        state.demons[zone] = demons
        return cost + next_hour + BREEDS_AGAIN * (later - next_hour)

    def _overrun(self) -> float:
        phase = self.state.phase
        if phase == "advance" and (self.hours_left == 1 or hours.CountDemons() in self.table.steps):
            return FULL_AT_THE_COUNT
        return FULL_TOO_SOON if phase in ("events", "advance") else 1

    def _crowd(self, demons: int, height: int) -> float:
        steep = exp((min(height, SPOTS) - SPOTS) / DEMONS_STEEPEN) + max(0, height - SPOTS) / DEMONS_STEEPEN
        return self.threat * ANY_DEMON * demons + self.peril * TOP_DEMON * steep

    def _bred(self, zone: ZoneId) -> int:
        """The demons there once the scenario has added those that it surely will."""
        state = self.state
        demons = state.demons[zone]
        for hook, effect in _spawnings(state.content, state.scenario):
            if isinstance(effect.where, Zones):
                lands = reading.holds(state, effect.where.having, None, zone)
            else:
                lands = effect.where == "each" or zone == max(state.demons, key=self.table.demons.__getitem__)
            if lands and all(reading.holds(state, each.if_, None, zone) for each in (hook, effect)):
                demons += round(reading.likely_size(state, effect, None, zone))
        return demons

    def penalties(self, zone: ZoneId, demons: int) -> float:
        """A cost: the spots that so many more demons would cover."""
        spots = circles.penalties_ahead(self.state, zone, demons)
        cost = sum([_penalty(self.state.content, zone, spot) for spot in spots])
        return cost * (UNMANNED if cost and reading.rules(self.state, "zone_followers") else 1)

    def track(self, rider: str, stop: int) -> float:
        """A cost. Steps that an event will surely bring count as all but taken."""
        if stop >= CENTRE:
            return AT_THE_CENTRE
        onward = min(CENTRE + 1, stop + self.dues.steps[rider] + self._headlong)
        return self.threat * ANY_STEP * stop + self.peril * LAST_STOP * exp((onward - STOPS) / STEPS_STEEPEN)

    @cached_property
    def _headlong(self) -> float:
        return ONE_TRACK * self.threat if reading.rules(self.state, "horsemen_redirect") else 0

    def attack(self, seat: Seat) -> float:
        """A cost: the demons' attack on this hero, as things stand."""
        demons = self.state.demons[self.state.heroes[seat].zone]
        if not demons or reading.rules(self.state, "no_attack", seat):
            return 0
        return -self.purse.hurt(seat, demons)

    def danger(self, zone: ZoneId) -> float:
        """A cost: the circle, and its demons' attack on the heroes who will stand there."""
        cost = self.circle(zone)
        for seat in self.exposed:
            if self.state.heroes[seat].zone == zone:
                cost += self.attack(seat)
        return cost


@remembered
def _penalty(content: Content, zone: ZoneId, spot: int) -> float:
    return -USUAL_FOLLOWER * points(content.zone[zone].penalties[spot])


@remembered
def _spawnings(content: Content, scenario: str) -> list[tuple[Effect, Effect]]:
    """Each hook that adds demons every hour where it can be foretold, with the effect that does so."""
    hooks = content.scenario[scenario].hooks
    hourly = [hook for hook in hooks if hook.when in BETWEEN_HOURS and not hook.action]
    return [(hook, effect) for hook in hourly for effect in hook.body if _spawns_foreseeably(effect)]


def _spawns_foreseeably(effect: Effect) -> bool:
    by_rule = effect.where in ("each", "most") or bool(getattr(effect.where, "having", None))
    return effect.verb == "demon" and effect.adds and by_rule
