"""A question for a person, as plain data: its words, its rows and buttons, and what is lit on the chart."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import cached_property, partial

from pygame import FRect

from game.engine.moves import Move
from game.engine.players import Seat
from game.titles.darien.content import Content
from game.titles.darien.content.grid import Kind
from game.titles.darien.content.terms import SHIP, WorldId
from game.titles.darien.events import Delivery
from game.titles.darien.moves import Done
from game.titles.darien.state import State, Task
from game.titles.darien.table import palette
from game.titles.darien.table.keys import END
from game.titles.darien.table.spots import Compass, Shadow, Spot, WholeWorld
from game.titles.darien.table.tips import SideText
from game.titles.darien.view import TableView, known_state
from game.ui.focus import Target
from game.ui.table import Host
from game.ui.theme import Colour

EXCHANGE = "exchange"
CONFIRM = "confirm"
CLOSE = "close"
SHORT_OF_SILVER = "To go on you would need silver. Exchange something, or finish."
NOTHING_DONE = "You have done nothing with this action, and its token is spent."


def nothing_done(view: TableView) -> bool:
    task = view.task
    return task is not None and task == Task(task.seat, task.action)


@dataclass(frozen=True)
class Touch:
    """What pressing something would do, or the rule against it."""

    press: Callable[[], object] | None = None
    tip: str = ""
    refusal: str = ""
    choice: bool = True  # It answers the question, so it is lit.
    keys: tuple[str, ...] = ()
    mark: str = ""  # An icon for the piece to wear.

    def target(self, key: Hashable, rect: FRect) -> Target:
        return Target(key, rect, self.press, self.tip, self.refusal, self.choice, keys=self.keys)


@dataclass(frozen=True)
class Answer:
    key: Hashable
    label: str
    touch: Touch
    primary: bool = False


@dataclass(frozen=True)
class Tick:
    key: Hashable
    on: bool
    touch: Touch


@dataclass(frozen=True)
class Stepper:
    key: Hashable
    value: int
    less: Touch
    more: Touch


@dataclass(frozen=True)
class Push:
    key: Hashable
    icon: str
    touch: Touch


@dataclass(frozen=True)
class Row:
    picture: str
    title: str
    caption: str = ""
    control: Tick | Stepper | Push | None = None
    tip: str = ""
    dim: bool = False


@dataclass(frozen=True)
class Preview:
    """What the panel says while a target has the focus."""

    heading: str
    verdict: str = ""
    good: bool = True
    lines: tuple[str, ...] = ()
    picture: str = ""
    deliveries: tuple[Delivery, ...] = ()
    sides: tuple[SideText, ...] = ()


@dataclass(frozen=True)
class Plan:
    """A type of building, as it stands with one tile."""

    key: Hashable
    kind: Kind
    fault: str  # In a word or two.


@dataclass(frozen=True)
class Grid:
    site: Spot
    heading: str
    plans: list[Plan]


@dataclass(eq=False)
class Prompt:
    heading: str
    text: str = ""
    rows: list[Row] = field(default_factory=list)
    summary: str = ""
    answers: list[Answer] = field(default_factory=list)
    touches: dict[Hashable, Touch] = field(default_factory=dict)
    previews: dict[Hashable, Preview] = field(default_factory=dict)
    focus: Hashable = None  # Where the focus starts, if not on the first choice.
    chosen: Hashable = None  # The piece in hand.
    spotlight: bool = False  # A tile is to be chosen, so the others are shaded.
    light: Colour = palette.LIT
    pledges: dict[WorldId, int] = field(default_factory=dict)  # Silver about to go on the compasses.
    grid: Grid | None = None
    to_step: Hashable = None  # In an order, what to press next on the way to the draft's step.
    sides: tuple[SideText, ...] = ()  # Of a building under inspection.

    @property
    def awaits_tick(self) -> bool:
        """An empty order, whose focus starts on something to tick."""
        return any(isinstance(row.control, Tick) and row.control.key == self.focus for row in self.rows)

    def touches_land(self, world: WorldId) -> bool:
        tiles = (key for key in (*self.touches, self.chosen) if isinstance(key, Spot) and key.hex != SHIP)
        return self.spotlight or any(tile.world == world for tile in tiles)

    def picks_tile_in(self, world: WorldId) -> bool:
        lit = (key for key in self.touches if isinstance(key, Spot) and self.lights(key))
        return self.spotlight and any(
            isinstance(key, Spot) and key.world == world for key in (*lit, self.chosen)
        )

    def touches_margins(self, world: WorldId) -> bool:
        """A world's ship, compass or Shadows, or the world as a whole."""
        margins = (Spot(world, SHIP), Compass(world), WholeWorld(world))
        return any(key in self.touches for key in margins) or self.touches_shadows(world)

    def touches_shadows(self, world: WorldId) -> bool:
        return any(isinstance(key, Shadow) and key.world == world for key in self.touches)

    def lights(self, key: Hashable) -> bool:
        touch = self.touches.get(key)
        return touch is not None and touch.choice and not touch.refusal


@dataclass
class Draft:
    """What a person has picked and not yet played."""

    mover: Spot | None = None
    site: Spot | None = None  # The tile under inspection.
    exchanging: bool = False
    amounts: dict[Hashable, int] | None = None  # An order's figures, once they differ from the suggestion.
    step: Move | None = None  # A hint's or a lesson's. An order of just this leaves the action open.


@dataclass
class Asking:
    """All that a prompt is made from."""

    host: Host
    view: TableView
    seat: Seat
    draft: Draft
    redraft: Callable[..., None]  # Change fields of the draft, and put the question again.
    carry_out: Callable[[list[Move]], None]  # Play a whole order.

    @property
    def content(self) -> Content:
        return self.view.content

    @cached_property
    def state(self) -> State:
        return known_state(self.view)

    def name(self, seat: Seat) -> str:
        return self.host.players[seat].name

    def place(self, world: WorldId) -> str:
        return self.content.world_names[world]

    def playing(self, move: Move, tip: str = "", *, warning: str = "", keys: tuple[str, ...] = ()) -> Touch:
        refusal = "" if move in self.view.moves else self.host.refusal(move)
        return Touch(partial(self.host.play, move, warning), tip, refusal, keys=keys)

    def answer(self, move: Move, label: str, *, primary: bool = False) -> Answer:
        return Answer(move, label, self.playing(move), primary)

    def finishing(self, label: str, *, could_act: bool, primary: bool = False) -> Answer:
        """End a Move or a Build. It asks first if that would throw the token away."""
        warning = NOTHING_DONE if could_act and nothing_done(self.view) else ""
        touch = self.playing(Done(), "End this action.", warning=warning, keys=END)
        return Answer(Done(), label, touch, primary)
