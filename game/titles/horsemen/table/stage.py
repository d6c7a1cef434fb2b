"""Draws the parts in order. A part is drawn anew only if what it shows has changed."""

from collections.abc import Callable, Hashable
from typing import TypeAlias

from game.engine.moves import Move
from game.titles.horsemen.moves import Act, Levy, PickZone, Pull, Push, Travel, Upkeep
from game.titles.horsemen.table.parts import (
    board,
    event_row,
    floating,
    ground,
    hand,
    lasting,
    legend,
    powers,
    prompt,
    reliquary,
    scenario,
    slots,
    team,
    tokens,
    tracks,
    tray,
    world,
)
from game.titles.horsemen.table.scenery import Scenery

Part: TypeAlias = Callable[[Scenery], None]

PATIENT = {prompt.draw, scenario.draw, powers.draw, lasting.draw, board.draw, tracks.draw}


class Stage:
    def __init__(self, scenery: Scenery) -> None:
        self._scenery = scenery
        self._topic = scenery.topic
        self._asking = scenery.host.asking

    def draw(self) -> None:
        view = self._scenery.view
        self._layer(ground.draw, ())
        self._layer(prompt.draw)
        self._layer(
            scenario.draw,
            (view.decision, view.hour, view.wounds, view.ritual_stage, self._at_work("scenario")),
            self._asking,
        )
        shown = (view.event_row, view.hours_left, view.phase == "setup", self._at_work("event"))
        self._layer(event_row.draw, shown, self._topic == "events")
        self._layer(lasting.draw, (view.lasting,), self._offers(Upkeep, Act))
        self._draw_boards()
        self._layer(
            reliquary.draw, (view.reliquary, view.stage, reliquary.remark(view)), self._topic == "hunt"
        )
        self._draw_team()
        self._draw_open_board()
        self._layer(floating.draw)
        floating.draw_caret(self._scenery)
        floating.draw_loupe(self._scenery)

    def _draw_boards(self) -> None:
        desk, view = self._scenery.desk, self._scenery.view
        on_the_map = self._topic == "plan" or self._offers(Travel, PickZone, Push, Pull)
        if desk.legend:
            self._layer(legend.draw, ())
        else:
            for face, zone in enumerate(view.content.board.zones, 1):
                shown = (view.demons[zone.id], view.tokens, view.beneath, self._at_work("zone", zone.id))
                self._scenery.layer(
                    world.draw_zone, zone, face, inputs=None if on_the_map else shown, key=face
                )
        self._layer(legend.draw_button, (desk.legend,))
        riding = (view.horsemen, tracks.sole_rider(view))
        self._layer(tracks.draw, (riding, self._at_work("track")), self._topic == "horseman")
        self._layer(tracks.draw_riders, riding)
        if not desk.legend:
            self._layer(tokens.draw, (view.tokens, view.wounds), self._offers(Levy, Act))
            self._layer(world.draw_standees, (view.phase, *(hero.zone for hero in view.heroes)), on_the_map)

    def _draw_team(self) -> None:
        scenery, view = self._scenery, self._scenery.view
        in_play = self._topic in ("hero", "relics") or scenery.desk.aiming is not None
        for seat, hero in enumerate(view.heroes):
            stocks = (hero.divinity, hero.corruption, hero.wisdom, hero.zeal, hero.prestige, hero.spiritual)
            marks = (seat == view.first_player, seat == scenery.open_seat)
            shown = (stocks, hero.placed, marks, self._at_work("hero", seat), self._at_work("relic", seat))
            live = in_play or scenery.draft_of(seat) is not None
            scenery.layer(team.draw_strip, seat, inputs=None if live else shown, patient=True)

    def _draw_open_board(self) -> None:
        scenery, seat = self._scenery, self._scenery.open_seat
        hero, drafted = scenery.view.heroes[seat], scenery.draft_of(seat) is not None
        self._layer(powers.draw, (seat, hero.corruption), self._asking)
        if tray.is_out(scenery):
            self._layer(tray.draw)
            return
        in_play = scenery.view.phase == "planning" and len(hero.placed)
        self._layer(board.draw, (seat, len(hero.deck), len(hero.discard)))
        self._layer(
            slots.draw, (seat, hero.placed, self._at_work("relic", seat)), drafted or self._topic == "relics"
        )
        self._layer(hand.draw, (seat, hero.hand, in_play, len(hero.relics), scenery.desk.leaf), drafted)

    def _layer(self, part: Part, shown: object = None, live: bool = False) -> None:
        """A live part takes part in the question, and so depends on more than what it shows."""
        self._scenery.layer(part, inputs=None if live else shown, patient=part in PATIENT)

    def _offers(self, *kinds: type[Move]) -> bool:
        return self._asking and any(isinstance(move, kinds) for move in self._scenery.view.moves)

    def _at_work(self, *kind: Hashable) -> Hashable:
        """The piece whose icons are being resolved, if its key starts like this."""
        cause = self._scenery.shown.cause
        piece = cause.piece if cause else None
        return piece if (piece if isinstance(piece, tuple) else (piece,))[: len(kind)] == kind else None
