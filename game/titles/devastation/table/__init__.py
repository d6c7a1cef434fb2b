"""Nuclear Devastation on screen.

`Tableau` is what is shown, and `Director` changes it. `Orders` is a person's decision as it takes shape.
The rest draw.
"""

from collections.abc import Hashable
from functools import partial

from pygame import FRect

from game.engine.events import Event
from game.engine.moves import Move
from game.engine.rules import Result
from game.titles.devastation.events import CitiesDealt
from game.titles.devastation.map import RegionId
from game.titles.devastation.table import (
    coaching,
    effects,
    forces,
    lights,
    regions,
    results,
    warm_up,
)
from game.titles.devastation.table.chart.camera import Camera, Lens
from game.titles.devastation.table.chart.ground import Ground, tiles_seen
from game.titles.devastation.table.chart.shapes import chart_of
from game.titles.devastation.table.director import Director
from game.titles.devastation.table.figures import FIGURES
from game.titles.devastation.table.keys import KEY_USES
from game.titles.devastation.table.offers import Offers, offers_of
from game.titles.devastation.table.orders import COUNTS, Orders, Spot
from game.titles.devastation.table.panels import dossier, powers, prompt, switches, tray
from game.titles.devastation.table.places import SIDEBAR, Places
from game.titles.devastation.table.scenery import Scenery
from game.titles.devastation.table.story import STORY
from game.titles.devastation.table.tableau import MOST_DISPATCHES, Tableau
from game.titles.devastation.view import WarView
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.scores import ScoreColumn
from game.ui.table import Host, Script, Table, status_line

PHASES = {
    "missiles": "Phase 1: missiles",
    "income": "Phase 2: new armies",
    "movement": "Phase 3: move and attack",
}
STAKE_IS_SECRET = "A hint would show the defender your stake. Random picks a sound one unseen."
DUELLING = ("stake", "guess")
SHORTCUT_PAUSE = 0.05
SIEGE_PACE = 1.8
STRIKE_SLOWS = 2.5  # A bot's missile is watched this much more slowly than its marches.


class DevastationTable(Table[WarView]):
    key_uses = KEY_USES
    forced_pause = SHORTCUT_PAUSE
    story = STORY
    figures = FIGURES

    def __init__(self, host: Host, view: WarView) -> None:
        super().__init__(host, view)
        self.camera = Camera(chart_of(view.content.map), Places(FRect((0, 0), theme.STAGE), view.players).map)
        self.orders = Orders(host, view)
        self.shown = Tableau.of(view)
        self._ground = Ground(self.camera.chart)
        self._range_shown: RegionId | None = None  # The site whose range the ground is painted with.
        self._lens_at_rest: Lens | None = None  # No region can be pressed while the map is dragged.
        self._asked: object = False
        self._offers: Offers = {}
        self._followed: Hashable = None
        self._recall_dispatches()

    def show(self, view: WarView) -> None:
        super().show(view)
        self.shown = Tableau.of(view, self.shown)
        self.orders.show(view)
        if self.host.asking and (first := _first_focus(self.orders)):
            self.host.refocus(first)

    def jump(self, view: WarView) -> None:
        self.shown = Tableau.of(view)
        self.orders.start_afresh()
        self.show(view)
        self._recall_dispatches()

    def _recall_dispatches(self) -> None:
        self.shown.dispatches.clear()
        for event in self.host.log()[-MOST_DISPATCHES:]:
            Director(self.shown, self.host, self.camera).report(event)

    def clear(self) -> None:
        self.shown.dispatches.clear()
        if any(isinstance(event, CitiesDealt) for event in self.host.log()):
            self.shown.clear()

    def perform(self, event: Event) -> Script:
        # A generator, so that the tableau is looked up only when this event's turn comes.
        self.orders.note(event)
        yield from Director(self.shown, self.host, self.camera).perform(event)

    @property
    def pace(self) -> float:
        """A bot's turn is hurried, except for a duel in which a person guesses."""
        shown, shortcuts, players = self.shown, self.orders.shortcuts, self.host.players
        if players[shown.turn].is_person:
            return SIEGE_PACE if shortcuts.siege else 1
        fight = shown.fight
        if fight and players[fight.defender].is_person and not shortcuts.auto_guesses(fight.defender):
            return 1
        return max(1, shortcuts.bot_speed.pace / STRIKE_SLOWS) if shown.striking else shortcuts.bot_speed.pace

    def forced_move(self, view: WarView, *, watched: bool) -> Move | None:
        """Whether a stake is forced can be read from the board, so playing it tells nobody anything."""
        return self.orders.shortcuts.move_for(view)

    def back(self) -> bool:
        return self.orders.back()

    @property
    def mid_move(self) -> bool:
        return self.view.question in ("stake", *COUNTS)

    def undone(self) -> None:
        self.orders.undone()
        self.shown.arrival = None
        self._recall_dispatches()

    def paint_ahead(self, canvas: Canvas) -> None:
        if lens := self._lens_at_rest:
            self.easel.paint(canvas, lens.scale, lambda spare: warm_up.to_come(self._scenery(spare, lens)))

    def draw(self, canvas: Canvas) -> None:
        lens = self._look(canvas)
        if not self.camera.held:
            self._lens_at_rest = lens
        asked = self.host.asking and (self.view, self.orders.snapshot())
        if asked != self._asked:
            self._asked, self._offers = asked, offers_of(self.orders) if asked else {}
        scenery = self._scenery(canvas, lens)
        board, switched = self.shown.board(), self.orders.shortcuts.snapshot()
        scenery.layer(regions.offer, inputs=(self._lens_at_rest, asked))
        with lens.pane():
            self._draw_map(scenery, board, switched)
        scenery.layer(effects.draw, inputs=tuple(self.shown.effects))
        self._draw_panels(scenery, board, switched)

    def _scenery(self, canvas: Canvas, lens: Lens) -> Scenery:
        return Scenery(
            canvas,
            self.motion,
            self.layers,
            self.host,
            self.view,
            self.shown,
            self.orders,
            Places.on(canvas, self.view.players),
            self.camera,
            lens,
            self._offers,
        )

    def _draw_map(self, scenery: Scenery, board: object, switched: object) -> None:
        """From the bottom up."""
        view, shown, asked, lens, layer = self.view, self.shown, self._asked, scenery.lens, scenery.layer
        land, fight, reach = shown.land(), shown.fight, (lens.scale, lens.blocks)
        ahead = (self.camera.held, not lens.whole and asked)
        marked = (asked, fight, scenery.pointed, switched, shown.missiles.copy())
        layer(self._draw_ground, inputs=tiles_seen(lens), looks=(land, scenery.site, ahead))
        layer(lights.draw_under_pieces, inputs=reach, looks=(asked, land, fight, scenery.region))
        layer(lights.draw_focus, inputs=(lens.scale, scenery.pointed))
        layer(_draw_pieces, inputs=(reach, board, shown.arrival))
        layer(lights.draw_over_pieces, inputs=(self._lens_at_rest, lens.scale, marked))
        layer(lights.draw_names, inputs=reach, looks=view.claims if asked else ())
        layer(effects.draw_glare, inputs=tuple(shown.effects))

    def _draw_panels(self, scenery: Scenery, board: object, switched: object) -> None:
        """A pan leaves them as they are."""
        view, shown, asked, lens, layer = self.view, self.shown, self._asked, scenery.lens, scenery.layer
        everything = (view, asked, board, shown.moment(), switched)
        facts = (lens, everything, scenery.region) if scenery.region else ()
        layer(dossier.draw, inputs=(lens.scale, lens.whole), looks=facts)
        layer(switches.draw_column, inputs=())
        layer(powers.draw, inputs=(), looks=(board, shown.turn, view.supply, scenery.shot))
        layer(
            tray.draw, inputs=view.question in DUELLING and asked, looks=(shown.fight and board, shown.duel())
        )
        layer(prompt.draw, inputs=(asked, switched), looks=(everything, scenery.pointed))
        layer(switches.draw, inputs=(asked, view.seat, switched))
        layer(switches.draw_tools, inputs=(self.camera.level, switched))

    def _draw_ground(self, scenery: Scenery) -> None:
        if scenery.site != self._range_shown:
            self._range_shown = scenery.site
            self._ground.freeze()
        idle = self.host.asking and not self.camera.held
        self._ground.draw(scenery.lens, partial(lights.coats, scenery), lights.colouring(scenery), idle=idle)

    def _look(self, canvas: Canvas) -> Lens:
        """Keys and pads have no drag, so the camera follows their focus."""
        focus = canvas.focus
        if focus and (focus.key, self.camera.level) != self._followed:
            self._followed = focus.key, self.camera.level
            if focus.pointer is None and isinstance(focus.key, Spot):
                self.camera.reveal(focus.key.region)
        places = Places.on(canvas, self.view.players)
        self.camera.overhang = places.sidebar.width - SIDEBAR
        return self.camera.lens(canvas, self.motion, places.map)

    def status(self) -> str:
        shown, limit = self.shown, self.view.rounds
        if shown.phase == "over":
            return "The war is over"
        parts = (f"Round {shown.round}" + (f" of {limit}" if limit else ""), self.host.names[shown.turn])
        return status_line([*parts, PHASES[shown.phase]])

    def phrase(self, move: Move) -> str:
        return coaching.phrase(self.view, move)

    def route(self, move: Move) -> list[Hashable]:
        return coaching.route(self.orders, move)

    def bring_into_view(self, move: Move) -> None:
        coaching.bring_into_view(self.orders, self.camera, move)

    def landmark(self, canvas: Canvas, name: str) -> list[FRect]:
        return coaching.landmark(canvas, Places.on(canvas, self.view.players), name)

    def heart(self, canvas: Canvas) -> list[FRect]:
        return coaching.heart(canvas, Places.on(canvas, self.view.players), self.view)

    @property
    def hint_refusal(self) -> str:
        return STAKE_IS_SECRET if self.view.question == "stake" and self.orders.watched else ""

    def score_columns(self) -> list[ScoreColumn]:
        return results.score_columns(self.view)

    def verdicts(self, result: Result) -> tuple[str, ...]:
        return results.verdicts(self.view, self.host.log())

    def headline(self, result: Result) -> str:
        """The margin in income means nothing when only one player is left."""
        return f"{self.host.players[result.winners[0]].name} wins the war" if len(result.winners) == 1 else ""


def _first_focus(orders: Orders) -> Hashable:
    """Where it is not on the map or a die."""
    match orders.view.question:
        case "fire":
            return switches.MAIN
        case "place" | "recall" | "build":
            return "Suggest"
        case "guess":
            return "Random"  # A press that was meant to hurry a bot then makes a sound guess.
    return "Again" if orders.last_attack in orders.view.moves else None


def _draw_pieces(scenery: Scenery) -> None:
    forces.draw_pieces(scenery.lens, scenery.shown, scenery.host.players, scenery.motion)


TABLE = DevastationTable
