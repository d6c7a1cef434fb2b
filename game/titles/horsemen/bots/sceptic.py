"""The appraisal of powers, which are paid for at once and so must be sure to be of use."""

from collections.abc import Sequence
from functools import cached_property
from statistics import fmean

from game.engine.players import Seat
from game.titles.horsemen.advice import prevention
from game.titles.horsemen.advice.answers import will_plan
from game.titles.horsemen.advice.appraisal import Appraiser
from game.titles.horsemen.advice.decks import EMPTY_SLOT
from game.titles.horsemen.advice.market import Market
from game.titles.horsemen.advice.plans import Plan, Planner
from game.titles.horsemen.bots.moments import BEFORE_BUYING, BEFORE_EVENTS, moment
from game.titles.horsemen.content import RelicId
from game.titles.horsemen.language.effects import Effect
from game.titles.horsemen.language.points import quality
from game.titles.horsemen.play import event_phase, hunt, planning
from game.titles.horsemen.play.hands import HAND
from game.titles.horsemen.state import State

SIXTH_RELIC = 1.3  # What one more to choose from adds to the plan of a full hand.
NEXT_RELIC = 0.6  # What a further relic drawn adds to a plan, against the one before.


class Sceptic(Appraiser):
    """A mere possibility counts only at a moment when it would be taken, and for what it would then give."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._plans: dict[Seat, tuple[Planner, Plan]] = {}

    def possibility(self, effect: Effect, seat: Seat | None, amount: int) -> float:
        if amount < 0:
            return super().possibility(effect, seat, amount)
        if effect.verb == "peek":
            return self.foresight() * (self.state.phase == "planning")
        if effect.verb == "reveal" and self._shopper:
            best = self._shopper.best(must_buy=any(self.table.reliquary))
            return self._shopper.best_of_more(amount, best) - best
        if seat is None or effect.verb not in ("draw", "recall") or not will_plan(self.table, seat):
            return 0
        if effect.verb == "draw":
            return self._drawing(seat, amount)
        gains = sorted(self._gains(seat, self.state.heroes[seat].discard), reverse=True)[:amount]
        return sum(gain * NEXT_RELIC**rank for rank, gain in enumerate(gains))

    def _drawing(self, seat: Seat, count: int) -> float:
        content, hero = self.state.content, self.state.heroes[seat]
        hand, pile = planning.placeable(self.table, seat), hero.deck or hero.discard
        if not pile:
            return 0
        in_hand = fmean([quality(content, card) for card in hand] or [0])
        edge = fmean([quality(content, card) for card in pile]) - in_hand
        sizes = range(len(hand), len(hand) + min(count, len(hero.deck + hero.discard)))
        sixth = max(0, SIXTH_RELIC + edge / 2)
        return sum(EMPTY_SLOT if size < HAND - 1 else sixth * NEXT_RELIC ** (size - HAND) for size in sizes)

    def _gains(self, seat: Seat, cards: Sequence[RelicId]) -> list[float]:
        """What each of these relics would add to a hero's best plan."""
        if not cards:
            return []
        if seat not in self._plans:
            planner = Planner(self.table, seat)
            self._plans[seat] = planner, planner.best()
        planner, plan = self._plans[seat]
        gains = {card: planner.gain_from(card, plan) for card in set(cards)}
        return [gains[card] for card in sorted(cards)]

    def unplanned_rule(self, effect: Effect, seat: Seat) -> float:
        if effect.rule != "lift_bans" or not will_plan(self.table, seat):
            return min(0, super().unplanned_rule(effect, seat))
        free = planning.placeable(self.table, seat)
        return sum(self._gains(seat, [card for card in self.state.heroes[seat].hand if card not in free]))

    def discounting(self, effect: Effect, seat: Seat) -> float:
        table, by = self.table, effect.by or 0
        if effect.of == "prevent":
            return self._best_prevention(by) - self._best_prevention(0)
        if hunt.Hunt(seat) not in table.steps and hunt.HuntTurn(seat) not in table.steps:
            return 0
        market = Market(self, seat)
        before = market.best(must_buy=any(table.reliquary))
        market.waived += by
        return market.best(must_buy=any(table.reliquary)) - before

    def _best_prevention(self, discount: int) -> float:
        spots = event_phase.on_the_board(self.table) if moment(self.table) == BEFORE_EVENTS else ()
        return max([0, *(prevention.bargain(self.table, spot, discount).worth for spot in spots)])

    @cached_property
    def _shopper(self) -> Market | None:
        return Market(self, self.table.steps[-1].seat) if moment(self.table) == BEFORE_BUYING else None
