"""The scripts of a launch, die by die, and of the two finales."""

from dataclasses import dataclass

from game.engine.events import Event
from game.engine.wording import counted
from game.titles.apophis import events
from game.titles.apophis.table.parts import finale, flight
from game.titles.apophis.table.tableau import Burst, Fate, Flight, Tableau
from game.titles.apophis.words import SIZE_NAMES
from game.ui import dice
from game.ui.table import Host, Script

LAST_CARD = 0.45
IGNITION = 0.7
READ_FUEL = 0.5
READ_DIE = 1.0
READ_REMARK = 0.9
READ_ENDING = 1.2
WRECK = 0.6
ENDINGS: dict[events.Ending, str] = {
    "no_fuel": "Too heavy to fly",
    "exploded": "The rocket is lost",
    "missed": "A miss",
    "no_effect": "A hit, to no effect",
}


@dataclass
class FlightDirector:
    shown: Tableau
    host: Host

    def perform(self, event: Event) -> Script:
        match event:
            case events.LiftedOff():
                yield from self._ignite(event)
            case events.EarthSaved():
                yield from self._finale("destroyed" if event.destroyed else "deflected")
            case events.TimeRanOut():
                self.shown.time_left_ms = 0
                yield from self._finale("impact")
            case _ if self.shown.flight:
                yield from self._in_flight(self.shown.flight, event)

    def _in_flight(self, launch: Flight, event: Event) -> Script:
        match event:
            case events.FuelChecked():
                yield from self._check_fuel(launch, event)
            case events.DieRolled():
                yield from self._roll(launch, event)
            case events.FailSafeUsed():
                launch.rerolls = event.rerolls_left
                launch.remark = "A fail-safe cuts in: roll again"
                self.host.sound("apophis/arm")
                yield READ_REMARK
            case events.AsteroidDamaged():
                self.shown.asteroid = event.size
                launch.remark = (
                    f"Apophis is now {SIZE_NAMES[event.size]}" if event.size else "Apophis breaks up"
                )
                yield from self._burst(launch, "damage", "apophis/blast")
            case events.CounterAdded():
                yield from self._add_counter(launch, event)
            case events.LaunchEnded():
                yield from self._end(launch, event)

    def _ignite(self, event: events.LiftedOff) -> Script:
        shown = self.shown
        yield LAST_CARD
        shown.flight = Flight(event.rocket, shown.odds(event.rocket), event.rerolls)
        shown.rocket = ()
        shown.lines.clear()
        self.host.sound("apophis/liftoff")
        yield IGNITION

    def _check_fuel(self, launch: Flight, event: events.FuelChecked) -> Script:
        launch.fuel = event
        self.host.sound("apophis/passed" if event.passed else "apophis/sputter")
        launch.stage = "climb" if event.passed else "stall"
        yield flight.CLIMB_SECONDS
        if event.passed:
            launch.stage = "cruise"
            yield READ_FUEL

    def _roll(self, launch: Flight, event: events.DieRolled) -> Script:
        launch.rolling, launch.remark = event, ""
        self.host.sound("dice")
        yield dice.ROLL_SECONDS
        launch.rolling = None
        launch.rolls.append(event)
        self.host.sound("apophis/passed" if event.passed else "apophis/failed")
        if event.check == "accuracy" and event.passed:
            launch.stage = "strike"
            yield flight.STRIKE_SECONDS
            launch.stage = "gone"
            launch.bursts.append("hit")
            yield READ_DIE - flight.STRIKE_SECONDS / 2
        else:
            yield READ_DIE

    def _add_counter(self, launch: Flight, event: events.CounterAdded) -> Script:
        """The last damage earns a counter too, but leaves nothing to veer."""
        self.shown.deflections = event.deflections
        if self.shown.asteroid:
            needed = counted(self.shown.content.launch.counters_to_win, "counter")
            launch.remark = f"Apophis veers: {event.deflections} of {needed}"
            yield from self._burst(launch, "veer", "apophis/veer")

    def _burst(self, launch: Flight, burst: Burst, sound: str) -> Script:
        launch.bursts.append(burst)
        self.host.sound(sound)
        yield READ_REMARK

    def _end(self, launch: Flight, event: events.LaunchEnded) -> Script:
        shown = self.shown
        launch.ending = event.ending
        if event.ending in ("no_fuel", "exploded"):
            launch.stage = "gone"
            launch.bursts.append("crash" if event.ending == "no_fuel" else "explosion")
            self.host.sound("apophis/blast")
            yield WRECK
        elif event.ending == "missed":
            launch.stage = "miss"
        if ending := ENDINGS.get(event.ending):
            launch.remark = ending
            yield READ_ENDING
        shown.discard += shown.sequence
        shown.sequence, shown.mover = (), None
        shown.flight, shown.last_flight = None, launch

    def _finale(self, fate: Fate) -> Script:
        self.shown.fate = fate
        self.host.sound("apophis/veer" if fate == "deflected" else "apophis/liftoff")
        yield finale.APPROACH_SECONDS
        if fate != "deflected":
            self.host.sound("apophis/impact" if fate == "impact" else "apophis/blast")
        if fate != "impact":
            self.host.sound("apophis/dawn")
        yield finale.AFTERMATH_SECONDS
