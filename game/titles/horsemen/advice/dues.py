"""What the team can see coming: bills to pay, and steps that the Horsemen will take."""

from collections import Counter, defaultdict
from typing import NamedTuple

from game.engine.players import Seat
from game.titles.horsemen.cards import EVENT_SPOTS
from game.titles.horsemen.content import Content, EventId
from game.titles.horsemen.language.effects import FOLLOWER_ICONS, Column, Effect
from game.titles.horsemen.language.points import points, remembered
from game.titles.horsemen.language.terms import DEVOTION, HORSEMEN, Which
from game.titles.horsemen.play import bills, costs, event_phase, reading, riders, sheets
from game.titles.horsemen.state import State

USUAL_FOLLOWER = 1.6  # In points, to a hero who holds a few. A card's printed worth counts one as 1.
LATER_ROWS = 0.85  # For each hour that a row is off: there is time to make ready for it.
SAVING = {1: 1.0, 2: 0.7, 3: 0.45, 4: 0.25, 5: 0.1}  # The part of a ritual's bill to hold, by the hours left.
GAP = "gap"  # Divinity lost and corruption gained, as one.
IN_THE_DECK = -1  # The spot of the next event, which is an hour short of the first.


class Row(NamedTuple):
    """An event's row, sorted by what can be told of it in advance."""

    followers: dict[str, int]  # The team's bill, by kind or as "general".
    rides: Column
    rest: Column
    nominal: float  # The points of all but its followers.


def pool_of(icon: str) -> str:
    if icon in DEVOTION:
        return "spiritual"
    return GAP if icon in ("divinity", "corruption") else icon


@remembered
def row_of(content: Content, card: EventId, row: int, heroes: int) -> Row:
    followers: Counter[str] = Counter()
    rides: list[Effect] = []
    rest: list[Effect] = []
    for effect in content.event[card].rows[row].for_heroes[heroes]:
        fixed = isinstance(effect.amount, int) and effect.harmful and not (effect.if_ or effect.where)
        if fixed and effect.verb in FOLLOWER_ICONS:
            payers = heroes if effect.who == "all" else 1
            followers[pool_of(effect.verb)] -= getattr(effect, effect.verb) * payers
        elif fixed and effect.verb == "horseman":
            rides.append(effect)
        else:
            rest.append(effect)
    return Row(dict(followers), tuple(rides), tuple(rest), points((*rides, *rest), heroes))


def hours_until(state: State, spot: int, row: int) -> int:
    """The final hour resolves every row that is left."""
    return min(row - spot, state.hours_left - 1)


class Dues:
    """The question that stands is left out: whoever answers it prices its own effects."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.now: dict[str, float] = defaultdict(float)  # Before any more followers can be gathered.
        self.soon: dict[str, float] = defaultdict(float)  # Worth holding followers for.
        self.steps: dict[str, float] = dict.fromkeys(HORSEMEN, 0.0)
        self.beyond = 0.0  # Everything else that is owed, in followers.
        self._add_unfinished_work()
        self._add_later_rows()
        self._add_upkeeps()
        if state.ritual is not None and state.ritual_stage != "complete":
            self._add_ritual()

    def _add_unfinished_work(self) -> None:
        state = self.state
        for step in state.steps:
            if isinstance(step, event_phase.ResolveRow):
                self._add_row(state.event_row[step.spot], step.row, 0)
            elif isinstance(step, event_phase.FaceEvents | event_phase.OfferPrevention):
                for spot in getattr(step, "waiting", range(EVENT_SPOTS)):
                    for row in range(spot, EVENT_SPOTS if state.hours_left == 1 else spot + 1):
                        self._add_row(state.event_row[spot], row, 0)
            elif isinstance(step, riders.Ride):
                self._add_steps(step.which, step.steps)
            elif isinstance(step, bills.Settle) or (isinstance(step, sheets.Sheet) and not step.gain):
                for line in step.lines if step is not state.steps[-1] else ():
                    self.now[pool_of(line.icon)] += line.count

    def _add_later_rows(self) -> None:
        state = self.state
        if state.hours_left == 1:
            return
        foreseen = state.event_deck[:1] if state.foreseen else ()
        coming = [(IN_THE_DECK, card) for card in foreseen if card in state.content.event]
        for spot, card in (*enumerate(state.event_row), *coming):
            for row in range(spot + 1, EVENT_SPOTS):
                self._add_row(card, row, hours_until(state, spot, row), owed=spot != IN_THE_DECK)

    def _add_row(self, card: EventId | None, index: int, hours: int, *, owed: bool = True) -> None:
        """A foreseen event is no more owed than an unseen one, but can be made ready for."""
        if card is None:
            return
        row = row_of(self.state.content, card, index, len(self.state.heroes))
        bill = sum(row.followers.values())
        if hours > 1:
            self.beyond += owed * LATER_ROWS**hours * (row.nominal - bill)
            return
        self.beyond += LATER_ROWS**hours * row.nominal if owed else bill
        for kind, count in row.followers.items():
            (self.soon if hours else self.now)[kind] += count
        for ride in row.rides:
            self._add_steps(ride.which, getattr(ride, ride.verb))
            self.beyond -= LATER_ROWS**hours * points((ride,)) / 2  # The track's cost has the other half.

    def _add_upkeeps(self) -> None:
        state = self.state
        for each in state.lasting:
            if each.effect.upkeep and each.effect.harmful and each.source.kind != "relic":
                this_hour = each.used_in != state.hour and state.phase in ("events", "planning")
                for icon, count in team_bill(state, each.effect.body).items():
                    self.now[pool_of(icon)] += count * this_hour
                    self.soon[pool_of(icon)] += count * (state.hours_left > 1)

    def _add_steps(self, which: Which | None, steps: int) -> None:
        named = riders.candidates(self.state, which, steps)
        for rider in named:
            self.steps[rider] += steps / len(named)

    def _add_ritual(self) -> None:
        state, card = self.state, self.state.ritual_card
        assert card is not None
        if any(type(step) is bills.Settle and step.source.kind == "ritual" for step in state.steps):
            return
        if state.ritual_stage == "unprepared":
            self._save_for(card.preparation, state.hours_left - 1)
        self._save_for(card.finale, state.hours_left)

    def _save_for(self, part: Column, hours: int) -> None:
        state, share = self.state, SAVING.get(hours, 0)
        bills = self.now if hours == 1 and state.phase != "events" else self.soon
        for icon, count in team_bill(state, part).items():
            bills[pool_of(icon)] += share * count
            self.beyond -= (1 - share) * count


def team_bill(state: State, column: Column) -> Counter[str]:
    """What All must pay is reckoned hero by hero."""
    due = costs.owed(state, tuple(effect for effect in column if effect.who != "all"), None)
    for seat in range(len(state.heroes)):
        due += costs.owed(state, tuple(effect for effect in column if effect.who == "all"), seat)
    return due


def unpaid(state: State, price: Column, seat: Seat | None, waived: int = 0) -> int:
    """The followers that a hero or the team would lack for a price. Each costs a point of corruption."""
    due = team_bill(state, price) if seat is None else costs.owed(state, price, seat)
    payers = state.heroes if seat is None else [state.heroes[seat]]
    return max(0, costs.shortfall(payers, due) - waived)


def discount(state: State, of: str, seat: Seat | None) -> int:
    return sum(rule.effect.by or 0 for rule in reading.rules(state, "discount", seat) if rule.effect.of == of)
