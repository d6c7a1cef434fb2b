"""Draws the parts in order. While events play, a part is drawn anew only if what it shows has changed."""

from collections.abc import Callable, Hashable
from functools import partial

from game.titles.horsemen.table.parts import (
    board,
    event_row,
    floating,
    ground,
    legend,
    powers,
    prompt,
    reliquary,
    scenario,
    slots,
    team,
    tracks,
    tray,
    world,
)
from game.titles.horsemen.table.scenery import Scenery
from game.ui.layers import Layers

Part = Callable[[Scenery], None]


class Stage:
    def __init__(self, scenery: Scenery, layers: Layers) -> None:
        self._scenery = scenery
        self._layers = layers
        self._asking = scenery.host.asking

    def draw(self) -> None:
        scenery, view = self._scenery, self._scenery.view
        self._layer(ground.draw, ())
        self._layer(prompt.draw)
        self._layer(scenario.draw, (view.decision, view.hour, view.ritual_stage, self._at_work("scenario")))
        self._layer(event_row.draw, (view.event_row, view.lasting, view.hours_left, self._at_work("event")))
        self._draw_boards()
        self._layer(reliquary.draw, (view.reliquary, view.stage))
        self._draw_heroes()
        self._layer(floating.draw)
        floating.draw_loupe(scenery)

    def _draw_boards(self) -> None:
        scenery, view = self._scenery, self._scenery.view
        if scenery.desk.legend:
            self._layer(legend.draw, ())
        else:
            for face, zone in enumerate(view.content.board.zones, 1):
                inputs = (view.demons[zone.id], view.tokens, view.beneath, self._at_work("zone", zone.id))
                self._layer(partial(world.draw_zone, zone=zone, face=face), inputs, ("zone", zone.id))
        self._layer(legend.draw_button, (scenery.desk.legend,))
        self._layer(tracks.draw, (view.horsemen, self._at_work("track")))
        self._layer(tracks.draw_riders, (view.horsemen,))
        if not scenery.desk.legend:
            self._layer(world.draw_standees, (view.phase, *(hero.zone for hero in view.heroes)))

    def _draw_heroes(self) -> None:
        scenery, view, opened = self._scenery, self._scenery.view, self._scenery.open_seat
        for seat, hero in enumerate(view.heroes):
            stocks = (hero.divinity, hero.corruption, hero.wisdom, hero.zeal, hero.prestige, hero.spiritual)
            at_work = (self._at_work("hero", seat), self._at_work("relic", seat))
            inputs = (stocks, hero.placed, view.first_player, view.phase, opened, at_work)
            self._layer(partial(team.draw_strip, seat=seat), inputs, ("strip", seat))
        hero = view.heroes[opened]
        self._layer(powers.draw, (opened, hero.corruption))
        if tray.is_out(scenery):
            self._layer(tray.draw)
            return
        self._layer(board.draw, (opened, len(hero.deck), len(hero.discard)))
        self._layer(slots.draw, (opened, hero.placed, view.phase, self._at_work("relic", opened)))
        self._layer(board.draw_hand, (opened, hero.hand, len(hero.relics), view.phase))

    def _layer(self, part: Part, inputs: object = None, key: Hashable = None) -> None:
        """While a person is being asked, a part depends on too much to list."""
        paint = partial(part, self._scenery)
        self._layers.draw(self._scenery.canvas, key or part, paint, None if self._asking else inputs)

    def _at_work(self, *kind: Hashable) -> Hashable:
        """The piece whose icons are being resolved, if its key starts like this."""
        cause = self._scenery.shown.cause
        piece = cause.piece if cause else None
        return piece if (piece if isinstance(piece, tuple) else (piece,))[: len(kind)] == kind else None
