"""What is on the table at this moment of the animation. It lags the game, and catches up event by event."""

import math
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from game.engine.players import Seat
from game.titles.apophis.content import MS_PER_SECOND, Card, SectionId
from game.titles.apophis.events import DieRolled, Ending, FuelChecked
from game.titles.apophis.odds import Odds, Threat, odds_of
from game.titles.apophis.rocket import Rocket, fitting, points_of
from game.titles.apophis.talk import Advice, Line
from game.titles.apophis.view import TableView
from game.titles.apophis.words import section_name
from game.ui.table import Host

Stage: TypeAlias = Literal["ignition", "stall", "climb", "cruise", "strike", "miss", "gone"]
Burst: TypeAlias = Literal["crash", "explosion", "hit", "damage", "veer"]
Fate: TypeAlias = Literal["destroyed", "deflected", "impact"]

LAST_MINUTE = 60  # Seconds.


@dataclass
class Flight:
    """A launch, as far as it has been shown."""

    rocket: Rocket
    odds: Odds
    rerolls: int
    stage: Stage = "ignition"
    fuel: FuelChecked | None = None
    rolling: DieRolled | None = None
    rolls: list[DieRolled] = field(default_factory=list)  # Those that have come to rest.
    bursts: list[Burst] = field(default_factory=list)
    remark: str = ""
    ending: Ending | None = None


class Tableau:
    def __init__(self, view: TableView, host: Host) -> None:
        self.content = view.content
        self.advanced = view.advanced
        self.timer_ms = view.timer_ms
        self.people = [seat for seat, player in enumerate(host.players) if player.is_person]
        self.has_bots = len(self.people) < view.players
        self.started = view.decision > 0 or view.time_left_ms < view.timer_ms or view.phase == "over"
        self.dealing = False
        self.mover: Seat | None = None  # Whose hand the last cards left; None for the launch sequence.
        self.speaker: Seat = self.people[0] if self.people else 0  # The person at the radio.
        self.peeking: Seat | None = None
        self.picked: set[Card] = set()  # For the launch sequence.
        self.deeds: dict[Seat, str] = {}
        self.lines: dict[Seat, Line] = {}
        self.advice: tuple[Advice, ...] = ()
        self.mission_log: list[str] = []  # What has been shown, in words.
        self.flight: Flight | None = None
        self.last_flight: Flight | None = None
        self.catch_up(view, host)

    def catch_up(self, view: TableView, host: Host) -> None:
        self.to_act = view.to_act
        self.turn = view.turn
        self.hands: dict[Seat, tuple[Card, ...]] = {seat: host.peek(seat).hand for seat in self.people}
        self.hand_sizes = list(view.hand_sizes)
        self.deck_size = view.deck_size
        self.discard = list(view.discard)
        self.rocket = view.rocket
        self.sequence = view.sequence
        self.asteroid = view.asteroid
        self.deflections = view.deflections
        self.time_left_ms = view.time_left_ms
        self.shuffling = view.phase == "shuffle"
        self.shuffle_ms = view.shuffle_ms
        self.fate = _fate(view)
        self.dealing = False
        if view.to_act is not None and view.to_act in self.people:
            self.speaker = view.to_act

    def clear(self) -> None:
        """Put the dealt cards back on the deck."""
        self.started, self.dealing = False, True
        self.mission_log.clear()
        self.deck_size += sum(self.hand_sizes)
        self.hands = dict.fromkeys(self.people, ())
        self.hand_sizes = [0] * len(self.hand_sizes)

    @property
    def face_up(self) -> Seat | None:
        """A lone person always sees their hand. Of several, only the one who acts or peeks does."""
        if len(self.people) == 1:
            return self.people[0]
        if self.peeking is not None:
            return self.peeking
        return self.to_act if self.started and self.to_act in self.people else None

    @property
    def hand(self) -> tuple[Card, ...]:
        return () if self.face_up is None else self.hands[self.face_up]

    @property
    def bot_acts(self) -> bool:
        return self.to_act is not None and self.to_act not in self.people

    @property
    def seconds_left(self) -> int:
        """Rounded up, so that the clock reads zero only when it is."""
        return math.ceil(self.time_left_ms / MS_PER_SECOND)

    @property
    def last_minute(self) -> bool:
        return self.seconds_left <= LAST_MINUTE

    def fits(self, section_id: SectionId) -> bool:
        """It could be built next, by someone with the cards."""
        closed = self.sequence or self.flight
        return not closed and self.content.sections[section_id] in fitting(self.content, self.rocket)

    def building(self, section_id: SectionId) -> str:
        """The deed, as a seat's plate tells it."""
        return f"Built the {section_name(self.content, section_id, advanced=self.advanced)}"

    def odds(self, rocket: Rocket) -> Odds:
        threat = Threat(self.asteroid, self.deflections, self.advanced)
        return odds_of(self.content, points_of(self.content, rocket), threat)


def _fate(view: TableView) -> Fate | None:
    if view.phase != "over":
        return None
    if not view.saved:
        return "impact"
    return "deflected" if view.asteroid else "destroyed"
