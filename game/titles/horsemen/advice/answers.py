"""What each answer to each kind of question is worth, against 0 for `done`."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from game.engine.moves import Move
from game.engine.players import Seat
from game.titles.horsemen.advice.plans import ASKING, kills
from game.titles.horsemen.advice.scales import followers_worth
from game.titles.horsemen.advice.worth import Appraiser
from game.titles.horsemen.cards import lasts_all_game
from game.titles.horsemen.language.effects import LASTING
from game.titles.horsemen.language.points import quality
from game.titles.horsemen.moves import DONE, Buy, PickOption, Prevent, Pull, Push, Reveal, Travel
from game.titles.horsemen.play import costs, event_phase, hunt, reading, turns
from game.titles.horsemen.state import Source, State

LATER_ROWS = 0.85  # A row to come weighs less: there is time to gather followers for it.
THRIFT = 1.0  # What a second purchase must gain, beyond its price.
SHORTAGE = 1.0  # For each follower that a price would leave unpaid, beyond the corruption itself.
STATIONING = 2.0
BOTHER = 0.01  # Settles ties.
NEVER = -999.0


def answer_worths(state: State, answers: Sequence[Move]) -> list[float]:
    question, scales = state.steps[-1], Appraiser(state)
    weigh = WEIGHERS[question.topic]
    worths = [0.0 if move == DONE else weigh(scales, question, move) for move in answers]
    if state.people and question.seat not in state.people:
        worths = [
            worth - ASKING * (turns.must_ask(state, move) is not None)
            for worth, move in zip(worths, answers, strict=True)
        ]
    return worths


def _prevention(scales: Appraiser, question: Any, move: Move) -> float:
    if not isinstance(move, Prevent) or move.how:
        return NEVER
    state, source = scales.state, Source("event")
    rows = event_phase.rows_to_come(state, move.spot)
    averted = 0.0
    for later, row in enumerate(rows):
        cancelled = tuple(each for each in row if not (each.verb in LASTING and lasts_all_game(each)))
        averted -= scales.column(cancelled, source) * LATER_ROWS**later
    discount = sum(
        rule.effect.by or 0 for rule in reading.rules(state, "discount") if rule.effect.of == "prevent"
    )
    price = event_phase.price(state, move.spot)
    lacking = max(0, costs.shortfall(state.heroes, costs.owed(state, price, None)) - discount)
    return averted + scales.column(price, source) + discount - SHORTAGE * lacking


def _purchase(scales: Appraiser, question: Any, move: Move) -> float:
    state, seat = scales.state, question.seat
    if isinstance(move, Reveal) or (isinstance(move, Buy) and move.how):
        return NEVER
    places = (
        [move.place]
        if isinstance(move, Buy)
        else [place for place, card in enumerate(state.reliquary) if card]
    )
    worths = []
    for place in places:
        card = state.reliquary[place] or ""
        price = hunt.price_of(state, seat, move) or state.content.relic[card].cost
        worths.append(scales.keeping(seat, card) + scales.column(price, Source("price", card, seat, seat)))
    return sum(worths) / len(worths) - THRIFT


def _option(scales: Appraiser, question: Any, move: PickOption) -> float:
    worth = scales.column(question.options[move.index], question.source)
    return (
        worth - scales.column(question.effect.else_, question.source) if question.topic == "offer" else worth
    )


def _order(scales: Appraiser, question: Any, move: PickOption) -> float:
    """As printed, but gains before costs, and demons pulled in before they are slain."""
    effect = question.effects[move.index]
    zone = scales.state.heroes[question.seat].zone
    here, slain = scales.state.demons[zone], kills(scales.state, question.effects, question.seat, zone)
    if effect.verb in ("move_demons", "move_hero"):
        return 1 if here < slain else -0.5
    return -float(effect.harmful)


def _shift(scales: Appraiser, question: Any, move: Push | Pull) -> float:
    origin, zone = question.route(scales.state, move)
    spare_kills = _kills_to_come(scales.state, question.seat) - scales.state.demons[zone]
    stays = move.count - (min(move.count, max(0, spare_kills)) if isinstance(move, Pull) else 0)
    return scales.demons(origin, -move.count) + scales.demons(zone, stays) - BOTHER * move.count


def _kills_to_come(state: State, seat: Seat) -> int:
    """What the rest of the column that is being resolved would slay in its hero's zone."""
    rest = getattr(state.steps[-2], "effects", ())
    return kills(state, rest, seat, state.heroes[seat].zone)


def _travel(scales: Appraiser, question: Any, move: Travel) -> float:
    state = scales.state
    hero, slain = state.heroes[question.seat], _kills_to_come(state, question.seat)
    origin, stay = hero.zone, scales.demons(hero.zone, -slain)
    journey = scales.relocation(question.seat, move.zone)
    hero.zone = move.zone
    there = scales.demons(move.zone, -slain)
    hero.zone = origin
    return journey + there - stay - BOTHER


def _retrain(scales: Appraiser, question: Any, move: Any) -> float:
    return scales.stock(move.old, question.seat, -1) + scales.stock(move.new, question.seat, 1) - BOTHER


def _station(scales: Appraiser, question: Any, move: Any) -> float:
    hero = scales.state.heroes[question.seat]
    held = getattr(hero, move.follower)
    garrison = reading.measure(scales.state, "stationed", question.seat, None)
    return STATIONING / (1 + garrison // 2) - (followers_worth(held) - followers_worth(held - 1))


def _amount(scales: Appraiser, question: Any, move: Any) -> float:
    return float(move.count)


def _start(scales: Appraiser, question: Any, move: Travel) -> float:
    state = scales.state
    return float(move.zone == state.content.hero[state.heroes[question.seat].id].home)


def _best_relic(scales: Appraiser, question: Any, move: Any) -> float:
    return quality(scales.state.content, move.card)


def _vision(scales: Appraiser, question: Any, move: Any) -> float:
    return scales.column(scales.state.content.relic[move.card].columns[question.slot], question.source)


WEIGHERS: dict[str, Callable[[Appraiser, Any, Any], float]] = {
    "start": _start,
    "events": _prevention,
    "hunt": _purchase,
    "either": _option,
    "offer": _option,
    "order": _order,
    "shift": _shift,
    "travel": _travel,
    "retrain": _retrain,
    "station": _station,
    "amount": _amount,
    "seer": _vision,
    "recall": _best_relic,
    "pick": _best_relic,
    "cull": lambda scales, question, move: -_best_relic(scales, question, move),
    "doom": lambda scales, question, move: -_best_relic(scales, question, move),
    "x": lambda scales, question, move: scales.column(
        question.effects, replace(question.source, x=move.count)
    ),
    "hero": lambda scales, question, move: scales.for_hero(question.effect, question.source, move.seat),
    "zone": lambda scales, question, move: scales.once(question.effect, question.source, move.zone) + BOTHER,
    "horseman": lambda scales, question, move: scales.ride(move.horseman, question.steps),
}
