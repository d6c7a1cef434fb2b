"""A tray over the hero's board, for choices that have no place of their own on the table."""

import math
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.moves import Move
from game.titles.horsemen.language import sentences
from game.titles.horsemen.language.effects import Column
from game.titles.horsemen.moves import DONE, Done, PickOption, PickRelic, Pull, Push, Retrain, Station, Take
from game.titles.horsemen.table import folios, palette, places
from game.titles.horsemen.table.painters import cards, glyphs
from game.titles.horsemen.table.painters.inscription import Glyph, Row
from game.titles.horsemen.table.parts import request, sheet
from game.titles.horsemen.table.scenery import Scenery
from game.titles.horsemen.table.writing import inscribe, length_of
from game.titles.horsemen.words import voice_of
from game.ui import theme
from game.ui.layout import GAP, box, cut_top, grid, inset

SMALL_TILE = (220, 96)
WORDY_WIDTH = 440
HEADING_HEIGHT = 34
DECLINE = "decline"  # The key of its tile, since its button has that of the move.
ICON_HEIGHT = 72
ICON_TEXT = 26
MOST_ACROSS = 6
MOST_ROWS = 4
TO = Glyph("\N{RIGHTWARDS ARROW}", keyword=True)
LOCKS = Glyph("Locks a power", keyword=True)
PANELS = {"sheet": sheet.draw, "request": request.draw}


class Tile(NamedTuple):
    move: Move
    row: Row
    prose: str = ""
    heading: str = ""


def is_out(scenery: Scenery) -> bool:
    """Opening another hero's board puts it aside."""
    wanted = scenery.topic in PANELS or scenery.moves(PickRelic) or tiles(scenery)
    return bool(wanted) and scenery.desk.visiting is None


def draw(scenery: Scenery) -> None:
    if scenery.topic in PANELS:
        PANELS[scenery.topic](scenery)
        return
    scenery.canvas.slab(places.BOARD, palette.SHEET)
    room = inset(places.BOARD, GAP)
    if picks := scenery.moves(PickRelic):
        _draw_cards(scenery, picks, room)
        return
    laid = tiles(scenery)
    for tile, rect in zip(laid, _cells(room, len(laid), _tile_size(scenery, laid)), strict=False):
        _draw_tile(scenery, tile, rect)


def _draw_cards(scenery: Scenery, picks: list[PickRelic], room: FRect) -> None:
    canvas, content, laid = scenery.canvas, scenery.content, []
    for pick, centre in zip(picks, places.fan(room, len(picks), cards.RELIC_SIZE[0]), strict=True):
        relic, rect = content.relic[pick.card], box(centre, *cards.RELIC_SIZE)
        piece = scenery.piece(pick, rect, partial(folios.relic, content, relic), pick)
        laid.append((pick, rect, scenery.offer(piece)))
    for pick, rect, glow in sorted(laid, key=lambda each: each[0] == scenery.focused):
        scenery.aura(rect, glow)
        canvas.image(
            cards.relic(cards.relic_face(content, content.relic[pick.card]), canvas.scale), rect.center
        )


def tiles(scenery: Scenery) -> list[Tile]:
    found = (_tile(scenery, move) for move in scenery.view.moves) if scenery.host.asking else ()
    return [tile for tile in found if tile]


def _tile(scenery: Scenery, move: Move) -> Tile | None:
    content, question = scenery.content, scenery.view.question
    hero = scenery.view.heroes[question.seat]
    sign = partial(glyphs.stock_icon, hero)
    match move:
        case PickOption(index):
            heading = "If you take it" if scenery.topic == "offer" else str(index + 1)
            return _worded(scenery, move, heading, question.options[index])
        case Done() if scenery.topic == "offer":
            return _worded(scenery, move, "If you decline", question.effect.else_ or ())
        case Take(count):
            return Tile(move, (Glyph(f"X = {count}"),) if scenery.topic == "x" else _amount(scenery, count))
        case Retrain(old, new):
            return Tile(move, (Glyph(icon=sign(old)), TO, Glyph(icon=sign(new))))
        case Station(follower):
            return Tile(move, (Glyph("1", sign(follower)), TO, Glyph(content.zone[hero.zone].name)))
        case Push(zone, count) | Pull(zone, count) if zone == scenery.desk.shifting:
            way = "Push" if isinstance(move, Push) else "Pull"
            return Tile(move, (Glyph(way, keyword=True), Glyph(str(count), "demon")))
    return None


def _worded(scenery: Scenery, move: Move, heading: str, column: Column) -> Tile:
    content, voice = scenery.content, voice_of(scenery.view.question.source)
    prose = sentences.sentence(column, content, voice) if column else "Nothing happens."
    return Tile(move, glyphs.of_column(column, content), prose, heading)


def _amount(scenery: Scenery, count: int) -> Row:
    """Part of a helpful icon. Cleansing says when it would lock a power, which is why it is asked about."""
    effect, seat = scenery.view.question.effect, scenery.view.question.source.hero
    row = glyphs.of_changes({effect.verb: count if effect.adds else -count}) or (Glyph("None"),)
    if effect.verb != "corruption" or seat is None:
        return row
    hero = scenery.view.heroes[seat]
    powers = scenery.content.hero[hero.id].powers
    locks = any(hero.corruption - count < power.threshold <= hero.corruption for power in powers)
    return (*row, LOCKS) if locks else row


def _tile_size(scenery: Scenery, laid: list[Tile]) -> tuple[float, float]:
    if laid[0].prose:
        return WORDY_WIDTH, places.BOARD.height
    longest = max(length_of(scenery.canvas, tile.row, ICON_TEXT) for tile in laid)
    return max(SMALL_TILE[0], longest + 4 * GAP), SMALL_TILE[1]


def _cells(room: FRect, count: int, size: tuple[float, float]) -> list[FRect]:
    rows = min(MOST_ROWS, math.ceil(count / MOST_ACROSS))
    across = math.ceil(count / rows)
    width, height = size
    used = box(room.center, min(room.width, across * width), min(room.height, rows * height))
    return grid(used, count, across, GAP)


def _draw_tile(scenery: Scenery, tile: Tile, rect: FRect) -> None:
    canvas = scenery.canvas
    piece = scenery.piece(tile.move, rect, None, tile.move)
    if tile.move == DONE:
        piece.key = DECLINE
    glow = scenery.offer(piece)
    canvas.slab(rect, theme.BUTTON.glowing(glow))
    if not tile.prose:
        inscribe(canvas, tile.row, rect, "centre", ICON_TEXT)
        return
    room = inset(rect, GAP, 4)
    canvas.text(tile.heading, theme.NOTE, cut_top(room, HEADING_HEIGHT), "centre")
    inscribe(canvas, tile.row, cut_top(room, ICON_HEIGHT), "centre", ICON_TEXT)
    canvas.paragraph(tile.prose, theme.SMALL, room, "centre")
