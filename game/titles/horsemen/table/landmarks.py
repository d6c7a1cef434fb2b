"""The parts of the table that a lesson can light, and those that a coach's card should leave clear."""

from pygame import FRect

from game.titles.horsemen.table import places
from game.titles.horsemen.table.parts import legend, scenario, team, tracks, world
from game.titles.horsemen.view import TableView
from game.titles.horsemen.words import NUMERALS
from game.ui.layout import around

FIXED = {
    "scenario": places.SCENARIO,
    "ritual": scenario.RITUAL,
    "events": places.EVENT_BOARD,
    **{f"event {numeral}": spot for numeral, spot in zip(NUMERALS, places.EVENT_SPOTS, strict=True)},
    "lasting": places.LASTING,
    "map": places.MAP,
    "icons": legend.BUTTON,
    "horsemen": places.TRACKS,
    "reliquary": places.RELIQUARY,
    "board": places.BOARD,
    "hand": places.HAND,
    "slots": around(places.SLOTS),
    "powers": places.POWERS,
    "prompt": places.PROMPT,
}


def landmark(view: TableView, name: str) -> list[FRect]:
    board = view.content.board
    parts = FIXED | {zone.id: world.extent(zone) for zone in board.zones}
    parts |= {track.id: tracks.lane_of(index) for index, track in enumerate(board.horsemen)}
    for seat, hero in enumerate(view.heroes):
        parts[hero.id] = strip = places.strip(seat, len(view.heroes))
        if seat == view.seat:
            _, parts["divinity"], parts["followers"] = team.lines(strip)
    return [parts[name]] if name in parts else []


def heart(view: TableView) -> list[FRect]:
    """The Reliquary matters only in the Hunt, so at other times the card can lie there."""
    events = [spot for spot, card in zip(places.EVENT_SPOTS, view.event_row, strict=True) if card]
    strips = [places.strip(seat, len(view.heroes)) for seat in range(len(view.heroes))]
    at_stake = [places.RELIQUARY] if view.phase == "hunt" else [*events, places.MAP, places.TRACKS]
    return [*at_stake, *strips, places.SCENARIO, places.BOARD, places.PROMPT]
