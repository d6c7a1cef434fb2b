"""When a bot uses a Divine Power."""

from collections.abc import Sequence

from game.engine.moves import Move
from game.engine.players import Seat
from game.titles.horsemen.advice.plans import ASKING
from game.titles.horsemen.advice.suggest import suggest
from game.titles.horsemen.advice.worth import Appraiser
from game.titles.horsemen.language.effects import Effect
from game.titles.horsemen.language.points import quality
from game.titles.horsemen.moves import Act, UsePower
from game.titles.horsemen.play import floor, hunt, planning, turns
from game.titles.horsemen.state import Source, State

MARGIN = 0.4  # What a power must gain, beyond its price.
EMPTY_SLOT = 3.0
LOSS_LOOMS = ("demons", "peril", "finale")


class Sceptic(Appraiser):
    """A power can wait, so a mere possibility counts only at a moment when it would be taken."""

    def chance(self, verb: str, seat: Seat | None, amount: int) -> float:
        if seat is None or verb not in ("draw", "recall") or not self._will_plan(seat):
            return super().chance(verb, seat, amount) if amount < 0 else 0
        hero, content = self.state.heroes[seat], self.state.content
        pile = hero.discard if verb == "recall" else hero.deck or hero.discard
        offered = sorted((quality(content, card) for card in pile), reverse=True)
        if verb == "draw" and offered:
            offered = [sum(offered) / len(offered)] * len(offered)
        playable = sorted(
            (quality(content, card) for card in planning.placeable(self.state, seat)), reverse=True
        )
        slots = len(planning.open_slots(self.state, seat))
        return sum(sorted(playable + offered[:amount], reverse=True)[:slots]) - sum(playable[:slots])

    def rule(self, effect: Effect, source: Source) -> float:
        seat = source.hero
        if effect.rule == "lift_bans" and seat is not None and self._will_plan(seat):
            slots = len(planning.open_slots(self.state, seat))
            freed = min(slots, len(self.state.heroes[seat].hand)) - len(planning.placeable(self.state, seat))
            return EMPTY_SLOT * max(0, freed)
        return min(0, super().rule(effect, source))

    def _will_plan(self, seat: Seat) -> bool:
        return not self.state.heroes[seat].placed and planning.Plan(seat) in self.state.steps


def weighed(state: State, moves: Sequence[Move]) -> list[tuple[float, Move]]:
    """Each power and standing action on offer, with its estimate, best first."""
    seat, scales = state.steps[-1].seat, Sceptic(state)
    found: list[tuple[float, Move]] = []
    for move in moves:
        if isinstance(move, UsePower | Act):
            worth = scales.column(floor.effects_of(state, seat, move), floor.source_of(state, seat, move))
            found.append((worth - ASKING * (turns.must_ask(state, move) is not None), move))
    return sorted(found, key=lambda each: -each[0])


def loss_looms(state: State) -> bool:
    return getattr(state.steps[-1], "why", "") in LOSS_LOOMS


def is_a_moment_for_powers(state: State) -> bool:
    """In a window, before planning, or after buying. Mid-way through other business they can wait."""
    question = state.steps[-1]
    if question.topic == "plan":
        return not state.heroes[question.seat].placed and not state.heroes[question.seat].has_moved
    if isinstance(question, floor.Floor):
        return question.why != "prevention"
    return isinstance(question, hunt.Hunt) and question.bought > 0


def worth_using(state: State, moves: Sequence[Move]) -> Move | None:
    if not is_a_moment_for_powers(state):
        return None
    return next((move for worth, move in weighed(state, moves) if worth > MARGIN), None)


def with_powers(state: State, moves: list[Move]) -> Move:
    """The suggestion, unless a power plainly pays."""
    suggestion = suggest(state, moves)
    return suggestion if type(suggestion) in floor.FLOOR_MOVES else worth_using(state, moves) or suggestion
