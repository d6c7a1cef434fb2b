"""What is on the map: each empire's land, the fallout, the armies and the missiles."""

from collections.abc import Sequence

from game.engine.players import Player
from game.titles.devastation.map import RegionId
from game.titles.devastation.table import palette, pieces
from game.titles.devastation.table.chart import ornaments, washes
from game.titles.devastation.table.chart.camera import Lens
from game.titles.devastation.table.chart.shapes import Shape
from game.titles.devastation.table.chart.washes import Coat
from game.titles.devastation.table.tableau import Tableau
from game.ui import typeset
from game.ui.layout import Point
from game.ui.motion import Motion, ease_out

MARCH_SECONDS = 0.3
PIN = 15
PIN_DISC = 20
PIN_OFFSET = (32, -24)


def coats(shown: Tableau, players: Sequence[Player], shape: Shape) -> tuple[Coat, ...]:
    seat, at_sea = shown.owner[shape.id], shape.terrain == "sea"
    if shape.id in shown.radioactive:
        return (Coat(shape, washes.FALLOUT_AT_SEA if at_sea else washes.FALLOUT),)
    if seat is None or shape.terrain == "city":  # A city's ring stays yellow, whoever holds it.
        return ()
    wash = washes.territory(palette.colour_of(players[seat]), at_sea=at_sea)
    return (Coat(shape, wash, frozenset(_home(shown, shape))),)


def _home(shown: Tableau, shape: Shape) -> list[RegionId]:
    """The neighbours with which it has no frontier. A coast always has one, so that land shows its owner."""
    terrain, seat = shown.content.map.terrain, shown.owner[shape.id]
    own = [other for other in shown.content.map.neighbours[shape.id] if shown.owner[other] == seat]
    return own if shape.terrain == "sea" else [other for other in own if terrain[other] != "sea"]


def draw_pieces(lens: Lens, shown: Tableau, players: Sequence[Player], motion: Motion) -> None:
    scale, numbered = lens.scale.piece, lens.scale.legible
    looks = [(player.colour, palette.colour_of(player)) for player in players]
    for shape in lens.near:
        seat = shown.owner[shape.id]
        if seat is not None:
            token = pieces.token(*looks[seat], shown.armies[shape.id], scale, numbered)
            lens.stand(token, _standing(lens, shown, motion, shape))
        elif shape.id in shown.radioactive:
            lens.stand(pieces.marker(scale), shape.anchor)
    for site, units in shown.missiles.items():
        offset = (0, 0) if shown.owner[site] is None else pieces.missile_offset(units)
        lens.stand(pieces.missile(units, scale, numbered), lens.chart.shapes[site].anchor, offset)


def clear_plazas(lens: Lens, shown: Tableau) -> None:
    """Close up, a city's emblem is larger than a token, and would show round its edges."""
    for shape in lens.near if lens.size > 1 else ():
        if shape.terrain == "city" and shown.owner[shape.id] is not None:
            across = ornaments.side(shape, lens.chart.spacing) * lens.scale.map
            lens.stand(pieces.plaza(max(2, round(across))), shape.anchor)


def draw_pin(lens: Lens, site: RegionId) -> None:
    anchor, scale = lens.chart.shapes[site].anchor, lens.scale.piece
    lens.stand(pieces.dot(palette.CHALK, max(2, round(PIN_DISC * scale))), anchor, PIN_OFFSET)
    lens.stand(typeset.icon("pin", max(2, round(PIN * scale)), palette.INK), anchor, PIN_OFFSET)


def _standing(lens: Lens, shown: Tableau, motion: Motion, shape: Shape) -> Point:
    arrival = shown.arrival
    if arrival is None or arrival.target != shape.id:
        return shape.anchor
    to_go = 1 - lens.canvas.travelled(ease_out(motion.progress(arrival, MARCH_SECONDS)))
    (x, y), (from_x, from_y) = shape.anchor, lens.chart.shapes[arrival.source].anchor
    return x + (from_x - x) * to_go, y + (from_y - y) * to_go
