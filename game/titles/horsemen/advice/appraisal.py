"""What an effect would be worth if it were played now: an estimate from its data, for any card at all."""

from game.engine.dice import SIDES
from game.engine.players import Seat
from game.titles.horsemen.advice import blows, lasting
from game.titles.horsemen.advice.changes import Changes
from game.titles.horsemen.content import RelicId, ZoneId
from game.titles.horsemen.language import points
from game.titles.horsemen.language.effects import FOLLOWER_ICONS, LASTING, Column, Effect
from game.titles.horsemen.language.terms import Heroes, Zones
from game.titles.horsemen.play import reading, riders, targets
from game.titles.horsemen.state import Lasting, Source, State

STOCKS = frozenset((*FOLLOWER_ICONS, "divinity", "corruption"))
FORESIGHT = 0.5  # For each hero: knowing the next event.
UNPLANNED = 0.6  # The chance that a hero who has yet to plan makes use of some help.
DISCOUNT = 1.4  # For each follower that it may waive.


class Appraiser(Changes):
    """It reads as the rules do: a `column`, each `effect`, `for_hero`, `once` in a zone, then an `icon`."""

    def __init__(self, state: State, planner: Seat | None = None) -> None:
        super().__init__(state, planner)
        self._rides: dict[tuple[str, int], float] = {}
        self._in_a_perm = False  # What one Perm's effects would set off in turn is not weighed.

    def column(self, column: Column | None, source: Source) -> float:
        worth = 0.0
        for effect in column or ():
            worth += self.effect(effect, source)
        return worth

    def effect(self, effect: Effect, source: Source) -> float:
        who = effect.who
        if who is None:
            return self.for_hero(effect, source, source.hero)
        if who in ("self", "team"):
            return self.for_hero(effect, source, source.seat if who == "self" else None)
        if who == "all" or (isinstance(who, Heroes) and who.having):
            seats = targets.everyone(self.state, effect, source)
            return sum([self.for_hero(effect, source, seat) for seat in seats])
        candidates = targets.candidates(self.state, effect, source)
        return max([self.for_hero(effect, source, seat) for seat in candidates])

    def for_hero(self, effect: Effect, source: Source, seat: Seat | None) -> float:
        if seat != source.hero:
            source = Source(source.kind, source.id, source.seat, seat, None, source.other, source.x)
        where = effect.where
        nowhere = seat is None and source.zone is None and effect.verb in ("demon", "token")
        if where in (None, "here") and not nowhere:
            return self.once(effect, source, source.zone)
        zones = list(self.state.demons)
        if where in ("most", "least"):
            zones = targets.tied(self.state.demons, where == "most")
        elif isinstance(where, Zones):
            zones = [zone for zone in zones if reading.holds(self.state, where.having, seat, zone)]
        worths = sorted([self.once(effect, source, zone) for zone in zones], reverse=True)
        if where == "each" or isinstance(where, Zones):
            return sum(worths[: where.zones if isinstance(where, Zones) else None])
        return worths[0] if where in ("zone", "most", "least") else sum(worths) / len(worths)

    def once(self, effect: Effect, source: Source, zone: ZoneId | None) -> float:
        if effect.verb in LASTING and not effect.rule:
            hours = 1 if effect.until == "hour" else lasting.hours_for(self.state, effect)
            return lasting.worth(self.state, effect, source, hours)
        if effect.if_ and not reading.holds(self.state, effect.if_, source.hero, zone):
            return self.column(effect.else_, source) if effect.verb == "if" else 0
        if effect.rule:
            return self.rule(effect, source)
        if not effect.branches:
            x = points.TYPICAL_X if source.x is None else source.x
            amount = round(reading.likely_size(self.state, effect, source.hero, zone, x))
            return self.icon(effect, source, zone, amount) if amount else 0
        if zone != source.zone:
            source = Source(source.kind, source.id, source.seat, source.hero, zone, source.other, source.x)
        return self._combinator(effect, source)

    def _combinator(self, effect: Effect, source: Source) -> float:
        match effect.verb:
            case "or":
                return max(self.column(option, source) for option in effect.or_ or ())
            case "may_pay":
                taken = self.column(effect.may_pay, source) + self.column(effect.then, source)
                return max(taken, self.column(effect.else_, source))
            case "roll":
                faces = (len(each.faces) * self.column(each.effects, source) for each in effect.results or ())
                return (effect.roll or 0) * sum(faces) / SIDES
        return self.column(effect.and_ or effect.then, source)

    def icon(self, effect: Effect, source: Source, zone: ZoneId | None, amount: int) -> float:
        verb, seat = effect.verb, source.hero
        if verb in STOCKS:
            return self.stock(verb, seat, amount)
        zone = zone or self.state.heroes[seat or 0].zone
        if verb == "demon":
            return self.demons(zone, amount) + self._late_blow(source, amount)
        if verb == "horseman":
            return self._horseman(effect, source, amount)
        if verb == "token" and effect.kind:
            return self.tokens(effect.kind, zone, amount)
        if seat is None:
            return self.possibility(effect, seat, amount)
        return self._errand(effect, source, seat, amount)

    def _late_blow(self, source: Source, amount: int) -> float:
        """Another hero's blow may yet be worth something, if they have still to choose their ground."""
        unplanned = self.state.phase == "planning" and source.hero not in (None, source.seat, *self.exposed)
        return UNPLANNED * -amount * unplanned * self.threat if amount < 0 else 0

    def _errand(self, effect: Effect, source: Source, seat: Seat, amount: int) -> float:
        match effect.verb:
            case "move_hero" if seat in self.striking:
                return 0  # Their blows are counted where they stand.
            case "move_hero" if seat in self.exposed or "place" in self.goals.subjects:
                return max(0, *(self.relocation(seat, zone) for zone in self.state.demons))
            case "move_demons" if self.state.phase != "planning" or seat in self.exposed:
                return self.best_shift(seat, amount, effect.way, source.seat)
            case "reeducate":
                return self.best_retraining(seat, amount)
            case "station":
                return self.best_stationing(seat, amount)
        return self.possibility(effect, seat, amount)

    def possibility(self, effect: Effect, seat: Seat | None, amount: int) -> float:
        """An icon that only opens possibilities, such as a draw."""
        if effect.verb == "peek":
            return self.foresight()
        hands_to_come = self.hours_left > 1 or self.state.phase == "events"
        return amount * points.POINTS.get(effect.verb, 0) * (self.future if hands_to_come else 0)

    def foresight(self) -> float:
        state = self.state
        hidden = self.hours_left > 2 and not state.foreseen and not state.scenario_card.fixed_events
        return FORESIGHT * len(self.seats) * hidden

    def _horseman(self, effect: Effect, source: Source, steps: int) -> float:
        worths = [self.ride(rider, steps) for rider in riders.candidates(self.state, effect.which, 1)]
        by_lot = effect.which is None and source.kind not in targets.PLAYED
        return sum(worths) / len(worths) if by_lot else max(worths)

    def ride(self, rider: str, steps: int) -> float:
        if (rider, steps) not in self._rides:
            self._rides[rider, steps] = 0  # A stop that moves a Horseman is not followed for ever.
            self._rides[rider, steps] = self._weigh_ride(rider, steps)
        return self._rides[rider, steps]

    def _weigh_ride(self, rider: str, steps: int) -> float:
        state = self.state
        origin = state.horsemen[rider]
        stop = max(origin + steps, min(origin, 0))
        reached = state.content.track[rider].stops[max(origin, 0) : max(stop, 0)]
        worth = self.column(sum(reached, ()), Source("stop", rider))
        worth += self.track(rider, origin) - self.track(rider, stop) + self.goals.cost("stop")
        state.horsemen[rider] = stop
        worth -= self.goals.cost("stop")
        state.horsemen[rider] = origin
        return worth

    def rule(self, effect: Effect, source: Source) -> float:
        seat = source.hero
        if effect.until == "game":
            return lasting.worth(self.state, effect, source, lasting.hours_for(self.state, effect))
        if seat is None:
            return lasting.worth(self.state, effect, source, 1)
        if effect.rule == "discount":
            return self.discounting(effect, seat)
        if seat not in self.exposed:
            unplanned = self.state.phase in ("events", "planning")
            return unplanned * self.unplanned_rule(effect, seat)
        if effect.rule == "no_attack":
            return self.attack(seat)
        if effect.rule == "removal_bonus" and seat in self.striking:
            return self.demons(self.state.heroes[seat].zone, -(effect.by or 0))
        return self._with_rule(Lasting(effect, source), seat) if effect.trait else 0

    def unplanned_rule(self, effect: Effect, seat: Seat) -> float:
        """A hindrance binds whatever the plan, but help may go unused."""
        binds = effect.rule in ("ban_trait", "cancel_trait")
        return points.effect_points(effect, 1) * (1 if binds else UNPLANNED)

    def discounting(self, effect: Effect, seat: Seat) -> float:
        """It lapses with the hour, so it must come before the price that it is for."""
        in_time = self.state.phase == "events" if effect.of == "prevent" else self.hours_left > 1
        return (effect.by or 0) * DISCOUNT * in_time

    def _with_rule(self, rule: Lasting, seat: Seat) -> float:
        """What a rule about traits would add to the relics that a hero has placed."""
        state = self.state
        slain, rest = self._board(seat)
        state.lasting += (rule,)
        more_slain, more = self._board(seat)
        state.lasting = state.lasting[:-1]
        return more - rest + self.demons(state.heroes[seat].zone, min(0, slain - more_slain))

    def _board(self, seat: Seat) -> tuple[int, float]:
        """The demons that a hero's placed relics slay, and what the rest of them is worth."""
        state, hero = self.state, self.state.heroes[seat]
        slain, rest = 0, 0.0
        for placed in hero.placed:
            column = state.content.relic[placed.card].columns[placed.slot]
            slain += blows.kills(state, column, seat, hero.zone)
            others = tuple(effect for effect in column if not (blows.is_strike(effect) or effect.rule))
            rest += self.column(others, Source("relic", placed.card, seat, seat))
            rest += self.perms("resolve_relic", seat, card=placed.card)
        return slain, rest

    def perms(self, when: str, seat: Seat | None, zone: ZoneId | None = None, card: RelicId = "") -> float:
        """Of the Perms that a deed would set off."""
        state, worth = self.state, 0.0
        for perm in () if self._in_a_perm else state.lasting:
            effect = perm.effect
            if effect.when != when or (seat is not None and perm.source.hero not in (None, seat)):
                continue
            if effect.trait and not (card and reading.has_trait(state, seat or 0, card, effect.trait)):
                continue
            hero = perm.source.hero if seat is None else seat
            if perm.used_in != state.hour and reading.holds(state, effect.if_, hero, zone):
                self._in_a_perm = True
                worth += self.column(effect.body, Source(perm.source.kind, "", hero, hero, zone))
                self._in_a_perm = False
        return worth

    def relocation(self, seat: Seat, zone: ZoneId) -> float:
        """By a move that is not the free one."""
        hero = self.state.heroes[seat]
        origin = hero.zone
        if zone == origin:
            return 0
        before = self._standing(seat)
        hero.zone = zone
        worth = self._standing(seat) - before + self.journey(seat, origin)
        hero.zone = origin
        return worth

    def _standing(self, seat: Seat) -> float:
        attack = self.perms("attack", None) - self.attack(seat) if seat in self.exposed else 0
        return attack - self.goals.cost("place")

    def journey(self, seat: Seat, origin: ZoneId) -> float:
        """For a hero who has just arrived."""
        here = self.state.heroes[seat].zone
        return self.perms("leave_zone", seat, origin) + self.perms("enter_zone", seat, here)
