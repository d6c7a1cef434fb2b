"""What one small change to the table is worth. Each is tried on the scales, and taken back."""

from game.engine.players import Seat
from game.titles.horsemen.advice.purse import spread
from game.titles.horsemen.advice.scales import Scales
from game.titles.horsemen.cards import MOST_DIVINITY
from game.titles.horsemen.content import RelicId, ZoneId
from game.titles.horsemen.language.terms import DEVOTION, FOLLOWERS
from game.titles.horsemen.play import circles, hands, reading
from game.titles.horsemen.state import State

UNLOCKED_POWER = 0.5
ANY_TOKEN = 0.5  # Besides the spot that it takes up and any goal that counts it.
GARRISON = 0.5  # What a stationed follower keeps of their worth, where penalties are paid from the zone.
FALLING_OFF = 0.7  # Each further follower retrained or stationed, against the one before.


class Changes(Scales):
    def __init__(self, state: State, planner: Seat | None = None) -> None:
        super().__init__(state, planner)
        self._followers: dict[tuple[str, Seat | None, int], float] = {}

    def stock(self, icon: str, seat: Seat | None, amount: int) -> float:
        if icon in ("divinity", "corruption"):
            return self._divinity(seat, amount) if icon == "divinity" else self._corruption(seat, amount)
        key = (icon, seat, amount)
        if key not in self._followers:
            self._followers[key] = self._weigh_followers(icon, seat, amount) if amount else 0
        return self._followers[key]

    def _weigh_followers(self, icon: str, seat: Seat | None, amount: int) -> float:
        if icon == "general":
            kinds = self.purse.as_kinds(amount, seat)
            return sum([self.stock(kind, seat, count) for kind, count in kinds.items()])
        if icon not in DEVOTION:
            worth = self.purse.change(icon, seat, amount) + self._towards_goals(icon, seat, amount)
            held = self.purse.stock[icon] if seat is None else getattr(self.state.heroes[seat], icon)
            if (unpaid := -amount - held) > 0:
                worth += self._towards_goals("corruption", seat, unpaid)
            return worth
        heroes = self.state.heroes if seat is None else [self.state.heroes[seat]]
        devout = [hero.spiritual for hero in heroes if hero.pantheon == DEVOTION[icon]]
        taken = max(amount, -sum(devout)) if devout else 0
        return self.stock("spiritual", seat, taken) + self.purse.lacking(seat, max(0, taken - amount))

    def _divinity(self, seat: Seat | None, amount: int) -> float:
        heroes = self.state.heroes if seat is None else [self.state.heroes[seat]]
        amount = min(amount, sum([MOST_DIVINITY - hero.divinity for hero in heroes]))
        return self._widening(seat, amount) + self._towards_goals("divinity", seat, amount)

    def _corruption(self, seat: Seat | None, amount: int) -> float:
        held = reading.measure(self.state, "corruption", seat, None)
        amount = max(amount, -held)
        worth = self._widening(seat, -amount) + self._towards_goals("corruption", seat, amount)
        unlocked = 0 if seat is None else self.powers(seat, held + amount) - self.powers(seat, held)
        return worth + unlocked - self.purse.stain * amount

    def _widening(self, seat: Seat | None, points: int) -> float:
        """Of a hero's gap, as it will be once the demons have attacked."""
        if seat is None:
            return self.purse.shared_harm(-points)
        hero = self.state.heroes[seat]
        gap = hero.gap - (self.state.demons[hero.zone] if seat in self.exposed else 0)
        return self.purse.gap(seat, gap + points) - self.purse.gap(seat, gap)

    def powers(self, seat: Seat, corruption: int) -> float:
        card = self.state.content.hero[self.state.heroes[seat].id]
        return UNLOCKED_POWER * self.future * sum([power.threshold <= corruption for power in card.powers])

    def _towards_goals(self, stock: str, seat: Seat | None, amount: int) -> float:
        """The team's gain or loss goes to whoever can best use or bear it."""
        if stock not in self.goals.subjects:
            return 0
        heroes, before = self.state.heroes, self.goals.cost(stock)
        held = [getattr(hero, stock) for hero in heroes]
        if seat is None:
            after = spread(amount, held)
        else:
            after = held.copy()
            after[seat] += amount
        for hero, count in zip(heroes, after, strict=True):
            setattr(hero, stock, max(0, count))
        worth = before - self.goals.cost(stock)
        for hero, count in zip(heroes, held, strict=True):
            setattr(hero, stock, count)
        return worth

    def demons(self, zone: ZoneId, change: int, *, moved: bool = False) -> float:
        """Moving demons away wounds nothing."""
        state = self.state
        present, wounds = state.demons[zone], state.wounds
        if not change or (change < 0 and not present and not state.tokens):
            return 0
        worth = self.danger(zone) + self.goals.cost("demons", "wounds")
        if change > 0:
            worth -= self.penalties(zone, change)
            state.demons[zone] += max(0, change - self.overkill.get(zone, 0))
        elif moved:
            state.demons[zone] = max(0, present + change)
        else:
            self.slay(zone, -change)
        worth -= self.danger(zone) + self.goals.cost("demons", "wounds")
        state.demons[zone], state.wounds = present, wounds
        return worth

    def shift(self, origin: ZoneId, zone: ZoneId, count: int) -> float:
        return self.demons(origin, -count, moved=True) + self.demons(zone, count)

    def best_shift(self, seat: Seat, most: int, way: str | None, player: Seat | None) -> float:
        """Of moving as many demons as can be, or as few as would find a blow waiting."""
        state, here = self.state, self.state.heroes[seat].zone
        others = [zone for zone in state.demons if zone != here]
        if way == "to_self" and player is not None and player != seat:
            others = [zone for zone in others if zone == state.heroes[player].zone]
        routes = [(here, zone, most) for zone in others if way != "pull"]
        if way in (None, "pull"):
            counts = {most, min(most, self.overkill[here])}
            routes += [(zone, here, count) for zone in others for count in counts]
        counted = ((origin, zone, min(count, state.demons[origin])) for origin, zone, count in routes)
        return max([0, *(self.shift(origin, zone, count) for origin, zone, count in counted if count)])

    def tokens(self, kind: str, zone: ZoneId, change: int) -> float:
        state = self.state
        kept, change = state.tokens, max(change, -reading.tokens(state, kind, zone))
        if not change:
            return 0
        worth = self.circle(zone) + self.goals.cost("tokens")
        circles.change_tokens(state, kind, zone, change, [])
        worth -= self.circle(zone) + self.goals.cost("tokens")
        state.tokens = kept
        return worth + change * self.future * (GARRISON if kind in FOLLOWERS else -ANY_TOKEN)

    def retraining(self, seat: Seat, old: str, new: str) -> float:
        return self.stock(old, seat, -1) + self.stock(new, seat, 1)

    def best_retraining(self, seat: Seat, most: int) -> float:
        hero = self.state.heroes[seat]
        old = max(FOLLOWERS, key=lambda kind: self.stock(kind, seat, -1))
        gain = max(self.retraining(seat, old, new) for new in FOLLOWERS if new != old)
        return max(0, gain) * sum(FALLING_OFF**each for each in range(min(most, getattr(hero, old))))

    def stationing(self, seat: Seat, kind: str, count: int = 1) -> float:
        return self.stock(kind, seat, -count) + self.tokens(kind, self.state.heroes[seat].zone, count)

    def best_stationing(self, seat: Seat, most: int) -> float:
        hero = self.state.heroes[seat]
        kind = max(FOLLOWERS, key=lambda kind: self.stock(kind, seat, -1))
        counts = range(1, min(most, hero.general + hero.spiritual) + 1)
        price = self.stock(kind, seat, -1)
        return max([0, *(count * price + self.tokens(kind, hero.zone, count) for count in counts)])

    def owning(self, seat: Seat, card: RelicId, *, gained: bool) -> float:
        """What a goal makes of buying this relic, or of losing it from the hand."""
        if "relics" not in self.goals.subjects:
            return 0
        hero, before = self.state.heroes[seat], self.goals.cost("relics")
        hand = hero.hand
        if gained:
            hero.hand = (*hand, card)
        elif card in hand:
            hero.hand = hands.without(hand, card)
        worth = before - self.goals.cost("relics")
        hero.hand = hand
        return worth
