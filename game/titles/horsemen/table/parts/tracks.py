"""The Horsemen Board: four roads that meet at the centre, two from each side."""

from functools import partial

from pygame import FRect

from game.titles.horsemen.content import CENTRE, STOPS, Track
from game.titles.horsemen.moves import PickHorseman
from game.titles.horsemen.table import folios, palette, places
from game.titles.horsemen.table.painters import glass, glyphs
from game.titles.horsemen.table.scenery import Scenery
from game.titles.horsemen.table.writing import inscribe
from game.titles.horsemen.view import TableView
from game.ui import paint, theme
from game.ui.layout import Point, cut_left, cut_right, cut_top, inset
from game.ui.motion import Pose

HUB = 104
LANE = (424, 60)
LABEL_WIDTH = 168
RIDER = 74
RIDER_RISE = 9
RIDE_SECONDS = 0.6
STOP_SIDE = 22
ROAD_DROP = 15
NEAR = 5  # The stop from which a lane burns.
NAME = theme.HEADING.sized(21)
FACES = theme.FINE_PRINT
IDLE = 0.4  # The opacity of a rider who is not riding.
RIDER_LIGHT = "#9688b8"


def sole_rider(view: TableView) -> str | None:
    """The Horseman who takes every step, if a rule says that one does."""
    return next((each.effect.which for each in view.lasting if each.effect.rule == "horsemen_redirect"), None)


def _stands_still(view: TableView, track: Track) -> bool:
    return sole_rider(view) not in (None, track.id)


def draw(scenery: Scenery) -> None:
    canvas, tracks = scenery.canvas, scenery.content.board.horsemen
    for index, track in enumerate(tracks):
        _draw_lane(scenery, track, lane_of(index))
    centre = places.TRACKS.center
    if max(scenery.view.horsemen.values()) >= NEAR:
        canvas.image(paint.light(canvas.px_size(2 * HUB, 2 * HUB), palette.BLOOD), centre)
    canvas.image(glass.drawing("motifs", "eclipse", canvas.px_size(HUB, HUB)), centre)


def draw_riders(scenery: Scenery) -> None:
    canvas = scenery.canvas
    for index, track in enumerate(scenery.content.board.horsemen):
        lane, stop = lane_of(index), scenery.view.horsemen[track.id]
        x, _ = _stop(lane, max(0, stop))
        idle = stop < 0 or _stands_still(scenery.view, track)
        spot = Pose(x, lane.centery - RIDER_RISE, opacity=IDLE if idle else 1)
        pose = scenery.motion.follow(("rider", track.id), spot, seconds=RIDE_SECONDS)
        art = glass.rider(track.id, canvas.px(RIDER), RIDER_LIGHT, leftward=_from_right(lane))
        canvas.image(art, pose.centre, pose.opacity)


def lane_of(index: int) -> FRect:
    row, side = divmod(index, 2)
    board = places.TRACKS
    return FRect(
        (board.right - LANE[0] if side else board.left, board.bottom - LANE[1] if row else board.top), LANE
    )


def _from_right(lane: FRect) -> bool:
    return lane.centerx > places.TRACKS.centerx


def _stop(lane: FRect, stop: int) -> Point:
    start = places.TRACKS.width / 2 - LABEL_WIDTH - RIDER / 2 - 2 * places.GUTTER
    last = places.TRACKS.width / 2 - lane.width + STOP_SIDE
    reach = 0 if stop >= CENTRE else start + (last - start) * stop / STOPS
    return places.TRACKS.centerx + (reach if _from_right(lane) else -reach), lane.centery + ROAD_DROP


def _draw_lane(scenery: Scenery, track: Track, lane: FRect) -> None:
    canvas, stop, key = scenery.canvas, scenery.view.horsemen[track.id], ("track", track.id)
    piece = scenery.piece(key, lane, partial(folios.track, scenery.view, track), PickHorseman(track.id))
    if not piece.press and scenery.topic == "horseman":
        piece.refusal = scenery.host.refusal(PickHorseman(track.id))
    glow = scenery.offer(piece, key)
    finish = palette.PANEL._replace(top=paint.mix(palette.PANEL.top, track.colour, 0.2))
    if stop >= NEAR:
        finish = finish.edged(palette.BLOOD)
    canvas.slab(lane, finish.glowing(glow))
    room = inset(lane, places.GUTTER, 3)
    _draw_label(scenery, track, (cut_right if _from_right(lane) else cut_left)(room, LABEL_WIDTH))
    (start, y), (end, _) = _stop(lane, 0), _stop(lane, STOPS)
    canvas.rule(min(start, end), max(start, end), y, theme.GOLD)
    for number in range(1, STOPS + 1):
        rim = palette.BLOOD if number >= NEAR else theme.GOLD
        fill = track.colour if number <= stop else palette.LEAD
        canvas.image(paint.coin(canvas.px(STOP_SIDE), fill, rim), _stop(lane, number))


def _draw_label(scenery: Scenery, track: Track, room: FRect) -> None:
    """Its name, its faces of the die, and what its next step would cost."""
    canvas, stop = scenery.canvas, scenery.view.horsemen[track.id]
    line = cut_top(room, room.height / 2)
    scenery.icon(track.id, cut_left(line, line.height, 4).center, line.height - 4)
    cut_left(line, canvas.text(track.name, NAME, line), places.GUTTER)
    canvas.text(folios.faces(track), FACES, line)
    if _stands_still(scenery.view, track):
        canvas.text("Does not ride", FACES, room)
    elif stop >= STOPS:
        canvas.text("Next step loses", FACES.inked(palette.HARM), room)
    elif stop < 0:
        canvas.text("Not yet riding", FACES, room)
    else:
        inscribe(canvas, glyphs.of_column(track.stops[stop], scenery.content), room)
