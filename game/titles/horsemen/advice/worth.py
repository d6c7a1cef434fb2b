"""What an effect would be worth if it were played now: an estimate from its data, for any card at all."""

from game.engine.players import Seat
from game.titles.horsemen.advice.scales import Scales, gap_worth
from game.titles.horsemen.cards import MOST_DIVINITY
from game.titles.horsemen.content import STOPS, ZoneId
from game.titles.horsemen.language import points
from game.titles.horsemen.language.effects import FOLLOWER_ICONS, LASTING, Column, Effect
from game.titles.horsemen.language.terms import Heroes, Zones
from game.titles.horsemen.play import circles, reading, riders, targets
from game.titles.horsemen.play.lines import kinds_for
from game.titles.horsemen.state import Source, State

D6 = 6
RETRIGGERS = 0.7  # How often in an hour a lasting effect applies.


class Appraiser(Scales):
    """Tries small changes on a copy of the state, and takes them back."""

    def __init__(self, state: State) -> None:
        super().__init__(state.clone())
        self.seats = range(len(state.heroes))
        self.exposed = list(self.seats) if state.phase == "actions" else []  # Too late to walk away.
        self.has_goals = self.goal_weight > 0 and bool(state.ritual or state.scenario_card.victory)

    def column(self, column: Column | None, source: Source) -> float:
        return sum(self.effect(effect, source) for effect in column or ())

    def effect(self, effect: Effect, source: Source) -> float:
        who = effect.who
        if who is None:
            return self.for_hero(effect, source, source.hero)
        if who in ("self", "team"):
            return self.for_hero(effect, source, source.seat if who == "self" else None)
        if who == "all" or (isinstance(who, Heroes) and who.having):
            return sum(
                self.for_hero(effect, source, seat) for seat in targets.everyone(self.state, effect, source)
            )
        return max(
            self.for_hero(effect, source, seat) for seat in targets.candidates(self.state, effect, source)
        )

    def for_hero(self, effect: Effect, source: Source, seat: Seat | None) -> float:
        if seat != source.hero:
            source = Source(source.kind, source.id, source.seat, seat, None, source.other, source.x)
        where = effect.where
        nowhere = effect.verb == "demon" and seat is None and source.zone is None
        if where in (None, "here") and not nowhere:
            return self.once(effect, source, source.zone)
        zones = list(self.state.demons)
        if where in ("most", "least"):
            zones = targets.tied(self.state.demons, where == "most")
        elif isinstance(where, Zones):
            zones = [zone for zone in zones if reading.holds(self.state, where.having, seat, zone)]
        worths = sorted((self.once(effect, source, zone) for zone in zones), reverse=True)
        if where == "each" or isinstance(where, Zones):
            return sum(worths[: where.zones if isinstance(where, Zones) else None])
        return worths[0] if where in ("zone", "most", "least") else sum(worths) / len(worths)

    def once(self, effect: Effect, source: Source, zone: ZoneId | None) -> float:
        if effect.verb in LASTING:
            return self._lasting(effect, source)
        if effect.if_ and not reading.holds(self.state, effect.if_, source.hero, zone):
            return self.column(effect.else_, source) if effect.verb == "if" else 0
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
                faces = sum(
                    len(each.faces) * self.column(each.effects, source) for each in effect.results or ()
                )
                return (effect.roll or 0) * faces / D6
        return self.column(effect.and_ or effect.then, source)

    def _lasting(self, effect: Effect, source: Source) -> float:
        if effect.rule == "no_attack" and source.hero is not None:
            return self.attack(source.hero) if source.hero in self.exposed else 0
        if effect.rule:
            return self.rule(effect, source)
        hours = 1 if effect.until == "hour" else self.hours_left - 1
        return points.points(effect.body, len(self.seats)) * hours * RETRIGGERS

    def icon(self, effect: Effect, source: Source, zone: ZoneId | None, amount: int) -> float:
        verb, seat = effect.verb, source.hero
        if verb in (*FOLLOWER_ICONS, "divinity", "corruption"):
            return self.stock(verb, seat, amount) if seat is not None else self._shared(verb, amount)
        if verb == "demon":
            return self.demons(zone or self.state.heroes[seat or 0].zone, amount)
        if verb == "horseman":
            return self._horseman(effect, source, amount)
        if verb == "token" and effect.kind:
            return self._tokens(effect.kind, zone or self.state.heroes[seat or 0].zone, amount)
        if verb in ("move_hero", "move_demons") and seat in self.exposed:
            return self._escape(seat, amount if verb == "move_demons" else None)
        return self.chance(verb, seat, amount)

    def rule(self, effect: Effect, source: Source) -> float:
        return points.effect_points(effect, 1) * self.future

    def chance(self, verb: str, seat: Seat | None, amount: int) -> float:
        """An icon that only opens possibilities, such as a draw."""
        return amount * points.POINTS.get(verb, 0) * self.future

    def _escape(self, seat: Seat, pushed: int | None) -> float:
        hero = self.state.heroes[seat]
        emptiest = min(
            (zone for zone in self.state.demons if zone != hero.zone), key=self.state.demons.__getitem__
        )
        if pushed is None:
            return max(0, self.relocation(seat, emptiest))
        count = min(pushed, self.state.demons[hero.zone])
        return max(0, self.demons(hero.zone, -count) + self.demons(emptiest, count))

    def relocation(self, seat: Seat, zone: ZoneId) -> float:
        hero = self.state.heroes[seat]
        before = self.attack(seat) * (seat in self.exposed) + self.goals()
        origin, hero.zone = hero.zone, zone
        after = self.attack(seat) * (seat in self.exposed) + self.goals()
        hero.zone = origin
        return before - after

    def stock(self, icon: str, seat: Seat, amount: int) -> float:
        """A follower who is lacking costs a point of corruption."""
        hero = self.state.heroes[seat]
        if icon in ("divinity", "corruption"):
            room = MOST_DIVINITY - hero.divinity if icon == "divinity" else hero.corruption
            change = min(room, amount if icon == "divinity" else -amount)
            gap = hero.gap - (self.state.demons[hero.zone] if seat in self.exposed else 0)
            goal = self._goal_change(seat, icon, change if icon == "divinity" else -change)
            return gap_worth(gap + change) - gap_worth(gap) + goal
        return self._followers(kinds_for(icon, hero), seat, amount)

    def _followers(self, kinds: tuple[str, ...], seat: Seat, amount: int) -> float:
        hero = self.state.heroes[seat]
        held = {kind: getattr(hero, kind) for kind in kinds}
        after = held.copy()
        step, lacking = (1 if amount > 0 else -1), 0
        for _ in range(abs(amount)):
            open_kinds = kinds if amount > 0 else [kind for kind in kinds if after[kind]]
            if open_kinds:
                after[min(open_kinds, key=lambda kind: step * (after[kind] - self.needs.get(kind, 0)))] += (
                    step
                )
            else:
                lacking += amount < 0
        worth = gap_worth(hero.gap - lacking) - gap_worth(hero.gap)
        for kind, count in after.items():
            if count != held[kind]:
                worth += self.future * (self.holding(kind, count) - self.holding(kind, held[kind]))
                worth += self._goal_change(seat, kind, count - held[kind])
        return worth

    def _goal_change(self, seat: Seat, stock: str, amount: int) -> float:
        if not self.has_goals:
            return 0
        hero, before = self.state.heroes[seat], self.goals()
        setattr(hero, stock, getattr(hero, stock) + amount)
        after = self.goals()
        setattr(hero, stock, getattr(hero, stock) - amount)
        return before - after

    def _shared(self, icon: str, amount: int) -> float:
        """Followers go by what each hero holds, and anything else evenly."""
        heroes = self.state.heroes
        shares = [0] * len(heroes)
        sign = 1 if amount > 0 else -1
        paying = icon in FOLLOWER_ICONS and amount < 0
        held = [
            sum(getattr(hero, kind) for kind in kinds_for(icon, hero)) if paying else 0 for hero in heroes
        ]
        for _ in range(abs(amount)):
            shares[max(self.seats, key=lambda seat: held[seat] - shares[seat])] += 1
        return sum(self.stock(icon, seat, sign * share) for seat, share in enumerate(shares) if share)

    def demons(self, zone: ZoneId, change: int) -> float:
        state = self.state
        present = state.demons[zone]
        wounds = 0
        if change < 0 and circles.quarry(state, zone):
            wounds = max(0, -change - (present - state.beneath))
            change += wounds
        elif change < 0 and not present:
            return 0
        spots = circles.penalties_ahead(state, zone, change) if change > 0 else []
        worth = self._danger(zone) + sum(
            points.points(state.content.zone[zone].penalties[spot]) for spot in spots
        )
        state.demons[zone], state.wounds = max(0, present + change), state.wounds + wounds
        worth -= self._danger(zone)
        state.demons[zone], state.wounds = present, state.wounds - wounds
        return worth

    def _danger(self, zone: ZoneId) -> float:
        cost = self.circle(zone) + (self.goals() if self.has_goals or self.state.tokens else 0)
        return cost + sum(self.attack(seat) for seat in self.exposed if self.state.heroes[seat].zone == zone)

    def _tokens(self, kind: str, zone: ZoneId, change: int) -> float:
        state, before = self.state, self._danger(zone)
        kept, present = state.tokens, reading.tokens(state, kind, zone)
        circles.change_tokens(state, kind, zone, change, [])
        worth = before - self._danger(zone) + points.POINTS["token"] * max(change, -present)
        state.tokens = kept
        return worth

    def _horseman(self, effect: Effect, source: Source, steps: int) -> float:
        worths = [self.ride(rider, steps) for rider in riders.candidates(self.state, effect.which, 1)]
        by_lot = effect.which is None and source.kind not in targets.PLAYED
        return sum(worths) / len(worths) if by_lot else max(worths)

    def ride(self, rider: str, steps: int) -> float:
        state = self.state
        origin = state.horsemen[rider]
        stop = max(origin + steps, min(origin, 0))
        stops = state.content.track[rider].stops[max(origin, 0) : max(0, min(stop, STOPS))]
        worth = (
            self.track(origin)
            - self.track(stop)
            + sum(points.points(each, len(self.seats)) for each in stops)
        )
        if self.has_goals:
            worth += self.goals()
            state.horsemen[rider] = stop
            worth -= self.goals()
            state.horsemen[rider] = origin
        return worth
