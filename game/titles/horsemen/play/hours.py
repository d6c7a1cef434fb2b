"""The five phases of an hour, and Advance Time."""

from game.engine.events import Log
from game.titles.horsemen.events import Escalated, HourBegan, PhaseBegan
from game.titles.horsemen.play import (
    actions,
    circles,
    costs,
    event_phase,
    hunt,
    lasting,
    planning,
    reading,
    reliquary,
    ritual,
    windows,
)
from game.titles.horsemen.play.asking import Work
from game.titles.horsemen.state import GameOver, Phase, State


class BeginPhase(Work, frozen=True, tag="begin_phase"):
    """Each phase queues the next one beneath its own work."""

    phase: Phase

    def run(self, state: State, events: Log) -> None:
        ritual.check_victory(state)
        final_hour = state.hours_left == 1
        if self.phase == "hunt" and final_hour and not reading.rules(state, "full_final_hour"):
            state.steps.append(BeginPhase("advance"))
            return
        if self.phase == "events":
            events.append(HourBegan(state.hour, state.hours_left, state.first_player))
        state.phase = self.phase
        events.append(PhaseBegan(self.phase))
        state.steps += reversed(self._work(state))

    def _work(self, state: State) -> list[Work]:
        match self.phase:
            case "events":
                return [lasting.Moment("hour_start"), event_phase.BeginEvents(), BeginPhase("planning")]
            case "planning":
                return [OfferFinale(), planning.BeginPlanning(), BeginPhase("actions")]
            case "actions":
                return [actions.BeginActions(), BeginPhase("hunt")]
            case "hunt":
                return [hunt.BeginHunt(), BeginPhase("advance")]
        return [windows.Window("demons"), CountDemons(), lasting.Moment("hour_end"), LastChance(), PassHour()]


class OfferFinale(Work, frozen=True, tag="offer_finale"):
    """Nobody need plan a final hour that could be won as it stands."""

    def run(self, state: State, events: Log) -> None:
        if state.ritual_stage == "prepared" and ritual.moves(state) and reading.victory_met(state):
            state.steps.append(windows.Window("finale"))


class CountDemons(Work, frozen=True, tag="count_demons"):
    def run(self, state: State, events: Log) -> None:
        if circles.overrun(state):
            raise GameOver("demons")


class LastChance(Work, frozen=True, tag="last_chance"):
    def run(self, state: State, events: Log) -> None:
        ritual.check_victory(state)
        if state.hours_left <= 2:
            state.steps.append(windows.Window("finale" if state.hours_left == 1 else "ritual"))


class PassHour(Work, frozen=True, tag="pass_hour"):
    def run(self, state: State, events: Log) -> None:
        if costs.at_the_centre(state):
            raise GameOver("horseman")
        if state.hours_left == 1:
            survived = state.ritual is None and reading.victory_met(state)
            raise GameOver("victory" if survived else "time")
        lasting.expire(state)
        state.hour += 1
        state.first_player = (state.first_player + 1) % len(state.heroes)
        state.refused = ()
        for hero in state.heroes:
            hero.has_moved = False
        if state.hours_left == 1 and state.ritual is not None and state.ritual_stage == "unprepared":
            raise GameOver("unprepared")
        if state.escalation_is_next:
            state.event_deck = state.event_deck[1:]
            reliquary.escalate(state)
            events.append(Escalated())
        state.steps.append(BeginPhase("events"))
