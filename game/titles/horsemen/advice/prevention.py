"""What it is worth to prevent an event: the harm that it would do, against its price."""

from typing import NamedTuple

from game.titles.horsemen.advice import dues, lasting
from game.titles.horsemen.advice.appraisal import Appraiser
from game.titles.horsemen.advice.market import paying
from game.titles.horsemen.cards import EVENT_SPOTS, lasts_all_game
from game.titles.horsemen.language.effects import LASTING, Column
from game.titles.horsemen.play import event_phase
from game.titles.horsemen.state import Source, State

EVENT = Source("event")
SURVIVORS = 0.5  # Of the demons in a zone, by the time that a later row resolves.
HARM = 1.25  # Self-play finds an event so much worse than the sum of its rows: harms compound.
CAUTION = 4.0  # For a person: each point of corruption that preventing adds, beyond one a hero.


class Bargain(NamedTuple):
    harm: float
    price: float

    @property
    def worth(self) -> float:
        return self.harm - self.price


def gain(state: State, spot: int) -> float:
    return bargain(state, spot).worth - _caution(state, spot)


def is_rash(state: State, spot: int) -> bool:
    """The price is heavy in corruption, and the harm too slight for a person to be urged to pay it."""
    return _caution(state, spot) > 0 and gain(state, spot) <= 0


def _caution(state: State, spot: int) -> float:
    """A bargain flatters a price that is paid in corruption.

    Only a person is warned off, since the scenarios are balanced on the bots' play as it is.
    """
    if state.chair not in state.people:
        return 0
    taken = _gap_lost(state, event_phase.price(state, spot), dues.discount(state, "prevent", None))
    spared = _gap_lost(state, event_phase.rows_to_come(state, spot)[0])
    return CAUTION * max(0, taken - spared - len(state.heroes))


def _gap_lost(state: State, column: Column, waived: int = 0) -> int:
    """Divinity lost and corruption taken, outright or for lack of followers."""
    due = dues.team_bill(state, column)
    return dues.unpaid(state, column, None, waived) + due["corruption"] + due["divinity"]


def bargain(state: State, spot: int, more_discount: int = 0) -> Bargain:
    """Both are weighed on a table without this event, where the others' bills must still be met."""
    card = state.event_row[spot] or ""
    without = state.clone()
    first, second, last = (None if index == spot else each for index, each in enumerate(state.event_row))
    without.event_row = (first, second, last)
    scales = Appraiser(without)
    later = Appraiser(without)
    later.state.demons.update({zone: int(count * SURVIVORS) for zone, count in state.demons.items()})
    rows = ((row, dues.hours_until(state, spot, row)) for row in range(spot, EVENT_SPOTS))
    harm = -sum(_row(later if hours else scales, card, row, hours) for row, hours in rows)
    if state.variants.omens and not state.variants.lingering_omens:
        hours = min(EVENT_SPOTS - spot, state.hours_left)
        harm -= sum(lasting.worth(state, omen, EVENT, hours) for omen in state.content.event[card].omen)
    waived = dues.discount(state, "prevent", None) + more_discount
    price = paying(scales, event_phase.price(state, spot), EVENT, waived) + scales.perms("prevent", None)
    return Bargain(HARM * harm, -price)


def _row(scales: Appraiser, card: str, index: int, hours: int) -> float:
    state = scales.state
    row = dues.row_of(state.content, card, index, len(state.heroes))
    worth = scales.column(row.rides + _preventable(row.rest), EVENT)
    for kind, count in row.followers.items():
        worth += scales.purse.owing(kind, count) if hours else scales.stock(kind, None, -count)
    return worth * dues.LATER_ROWS**hours


def _preventable(column: Column) -> Column:
    return tuple(effect for effect in column if not (effect.verb in LASTING and lasts_all_game(effect)))
