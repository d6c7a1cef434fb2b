"""The Binding Ritual, and winning by it."""

from game.engine.events import Log
from game.engine.moves import Move
from game.engine.players import Seat
from game.titles.horsemen.events import RitualAdvanced
from game.titles.horsemen.language.effects import Column
from game.titles.horsemen.moves import Finale, Prepare
from game.titles.horsemen.play import circles, columns, costs, reading
from game.titles.horsemen.play.asking import Work
from game.titles.horsemen.state import GameOver, Source, State


def next_part(state: State) -> Column:
    ritual = state.ritual_card
    if ritual is None or state.ritual_stage == "complete":
        return ()
    return ritual.preparation if state.ritual_stage == "unprepared" else ritual.finale


def moves(state: State) -> list[Move]:
    if state.ritual is None or _obstacle(state):
        return []
    return [Prepare() if state.ritual_stage == "unprepared" else Finale()]


def _obstacle(state: State) -> str:
    ritual = state.ritual_card
    if ritual is None:
        return "This game has no Binding Ritual."
    if state.ritual_stage == "complete":
        return "The ritual is already complete."
    preparing = state.ritual_stage == "unprepared"
    if preparing and state.hours_left == 1:
        return "The ritual had to be prepared before the final hour."
    if not preparing and (state.hours_left > 1 or state.phase == "events"):
        return "The ritual is prepared, and its finale opens after the final hour's Event phase."
    if PartPaid() in state.steps:
        return "The heroes are already paying for this part of the ritual."
    if not reading.holds(state, ritual.preparation_requires if preparing else ritual.requires, None, None):
        return "The heroes do not yet meet the ritual's condition."
    return costs.OVERRUN if costs.overruns(state, next_part(state), None) else ""


def refusal(state: State, seat: Seat, move: Move) -> str:
    if obstacle := _obstacle(state):
        return obstacle
    if seat != state.chair:
        return "The ritual is the team's choice, which the chair makes."
    if isinstance(move, Finale):
        return "The ritual must be prepared first."
    return "The ritual is already prepared."


def perform(state: State) -> None:
    """Each part is a team cost, paid in one go."""
    state.steps.append(PartPaid())
    columns.begin(state, next_part(state), Source("ritual", state.ritual or ""))


class PartPaid(Work, frozen=True, tag="part_paid"):
    def run(self, state: State, events: Log) -> None:
        state.ritual_stage = "prepared" if state.ritual_stage == "unprepared" else "complete"
        events.append(RitualAdvanced(state.ritual or "", state.ritual_stage))
        if state.ritual_stage == "complete":
            check_defeat(state)
            check_victory(state)


def check_defeat(state: State) -> None:
    if circles.overrun(state):
        raise GameOver("demons")
    if costs.at_the_centre(state):
        raise GameOver("horseman")


def check_victory(state: State) -> None:
    """Once the finale is paid, the heroes win when the scenario's condition holds. Losses come first."""
    if state.ritual_stage == "complete" and reading.victory_met(state):
        check_defeat(state)
        raise GameOver("victory")
