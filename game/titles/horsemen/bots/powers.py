"""When a bot uses a Divine Power or a standing action."""

from collections.abc import Sequence
from functools import cached_property
from statistics import fmean

from game.engine.moves import Move
from game.engine.players import Seat
from game.titles.horsemen.advice import prevention, rites
from game.titles.horsemen.advice.answers import will_plan
from game.titles.horsemen.advice.decks import EMPTY_SLOT
from game.titles.horsemen.advice.market import Market
from game.titles.horsemen.advice.plans import ASKING, Plan, Planner
from game.titles.horsemen.advice.worth import Appraiser
from game.titles.horsemen.content import Content, RelicId
from game.titles.horsemen.language.effects import FOLLOWER_ICONS, Effect, every_effect
from game.titles.horsemen.language.points import quality, remembered
from game.titles.horsemen.moves import DONE, Act, Call, UsePower
from game.titles.horsemen.play import event_phase, floor, hunt, planning, turns
from game.titles.horsemen.play.hands import HAND
from game.titles.horsemen.state import State

MARGIN = 0.4  # What a power must gain, beyond its price.
SIXTH_RELIC = 1.3  # What one more to choose from adds to the plan of a full hand.
NEXT_RELIC = 0.6  # What a further relic drawn adds to a plan, against the one before.
LOSS_LOOMS = ("demons", "peril", "finale")

# A power can wait until all is known, unless it gives something that is needed sooner.
BEFORE_PLANNING, BEFORE_RELICS, BEFORE_EVENTS, BEFORE_BUYING = "plan", "relics", "events", "hunt"
BEFORE_PAYING, ANY = "bill", "any"
MOMENTS = {
    **dict.fromkeys(("draw", "recall", "lift_bans", "peek"), BEFORE_PLANNING),
    **dict.fromkeys(("add_trait", "removal_bonus", "move_demons"), BEFORE_RELICS),
    **dict.fromkeys(("reveal", "acquire"), BEFORE_BUYING),
    **dict.fromkeys((*FOLLOWER_ICONS, "reeducate", "divinity", "corruption"), BEFORE_PAYING),
    "prevent": BEFORE_EVENTS,
}


class Sceptic(Appraiser):
    """A mere possibility counts only at a moment when it would be taken, and for what it would then give."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._plans: dict[Seat, tuple[Planner, Plan]] = {}

    def chance(self, effect: Effect, seat: Seat | None, amount: int) -> float:
        if amount < 0:
            return super().chance(effect, seat, amount)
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
        edge = fmean([quality(content, card) for card in pile]) - fmean(
            [quality(content, card) for card in hand] or [0]
        )
        sizes = range(len(hand), len(hand) + min(count, len(hero.deck + hero.discard)))
        sixth = max(0, SIXTH_RELIC + edge / 2)
        return sum(EMPTY_SLOT if size < HAND - 1 else sixth * NEXT_RELIC ** (size - HAND) for size in sizes)

    def _gains(self, seat: Seat, cards: Sequence[RelicId]) -> list[float]:
        if cards and seat not in self._plans:
            planner = Planner(self.table, seat)
            self._plans[seat] = planner, planner.best()
        gains = {card: self._plans[seat][0].gain_from(card, self._plans[seat][1]) for card in set(cards)}
        return [gains[card] for card in sorted(cards)]

    def unplanned_rule(self, effect: Effect, seat: Seat) -> float:
        if effect.rule != "lift_bans" or not will_plan(self.table, seat):
            return min(0, super().unplanned_rule(effect, seat))
        free = planning.placeable(self.table, seat)
        return sum(self._gains(seat, [card for card in self.state.heroes[seat].hand if card not in free]))

    def discounting(self, effect: Effect, seat: Seat) -> float:
        table, by = self.table, effect.by or 0
        if effect.of == "prevent":
            spots = event_phase.on_the_board(table) if moment(table) == BEFORE_EVENTS else ()
            best = [
                max([0, *(prevention.bargain(table, spot, more).worth for spot in spots)]) for more in (0, by)
            ]
            return best[1] - best[0]
        if hunt.Hunt(seat) not in table.steps and hunt.HuntTurn(seat) not in table.steps:
            return 0
        market = Market(self, seat)
        before = market.best(must_buy=any(table.reliquary))
        market.waived += by
        return market.best(must_buy=any(table.reliquary)) - before

    @cached_property
    def _shopper(self) -> Market | None:
        return Market(self, self.table.steps[-1].seat) if moment(self.table) == BEFORE_BUYING else None


def moment(state: State) -> str | None:
    """The powers worth a thought now: none, mid-way through other business."""
    question = state.steps[-1]
    if type(question) is floor.Floor:
        return {"prevention": BEFORE_EVENTS, "bill": BEFORE_PAYING}.get(question.why, ANY)
    if type(question) is hunt.Hunt:
        return ANY if question.bought else BEFORE_BUYING
    if type(question) is not planning.Plan:
        return None
    hero = state.heroes[question.seat]
    if not hero.placed and not hero.has_moved:
        return BEFORE_PLANNING
    return None if planning.open_slots(state, question.seat) and hero.hand else BEFORE_RELICS


@remembered
def _moments(content: Content, hero: str, power: int) -> set[str]:
    helpful = (each for each in every_effect(content.hero[hero].powers[power].effects) if not each.harmful)
    return {MOMENTS.get(each.of or each.rule or each.verb, ANY) for each in helpful} | {ANY}


def weighed(state: State, moves: Sequence[Move]) -> list[tuple[float, Move]]:
    """Each power and standing action among these moves, with its estimate, best first."""
    offered = [move for move in moves if isinstance(move, UsePower | Act)]
    if not offered:
        return []
    seat, scales = state.steps[-1].seat, Sceptic(state)
    found: list[tuple[float, Move]] = []
    for move in offered:
        worth = scales.column(floor.effects_of(state, seat, move), floor.source_of(state, seat, move))
        found.append((worth - ASKING * (turns.must_ask(state, move) is not None), move))
    return sorted(found, key=lambda each: -each[0])


def timely(state: State, moves: Sequence[Move]) -> Sequence[Move]:
    now, hero = moment(state), state.heroes[state.steps[-1].seat].id
    if now is None or now == ANY:
        return moves if now else ()
    return [
        move for move in moves if type(move) is UsePower and now in _moments(state.content, hero, move.power)
    ]


def worth_using(state: State, moves: Sequence[Move]) -> Move | None:
    return next((move for worth, move in weighed(state, timely(state, moves)) if worth > MARGIN), None)


def last_call(state: State, moves: Sequence[Move]) -> Move | None:
    """The chair has the floor first and only once, so lends it to the others before the ritual is settled."""
    if state.steps[-1].seat != state.chair or DONE not in moves or not rites.is_last_chance(state):
        return None
    if state.chair in state.people:
        return None  # A person has the floor last, so every bot has just had it.
    return next((move for move in moves if type(move) is Call), None)


def loss_looms(state: State) -> bool:
    return getattr(state.steps[-1], "why", "") in LOSS_LOOMS
