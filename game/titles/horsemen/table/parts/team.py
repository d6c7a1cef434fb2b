"""A strip for each hero: who they are, how near they are to falling, their followers and their plan."""

from functools import partial

from pygame import FRect

from game.engine.players import Seat
from game.titles.horsemen.language.terms import FOLLOWERS
from game.titles.horsemen.moves import PickHero, Resolve, UsePower
from game.titles.horsemen.state import Hero, Placed
from game.titles.horsemen.table import folios, palette, places
from game.titles.horsemen.table.draft import arranged
from game.titles.horsemen.table.painters import glass, glyphs, pieces
from game.titles.horsemen.table.parts import powers
from game.titles.horsemen.table.places import MINI
from game.titles.horsemen.table.scenery import Piece, Scenery
from game.ui import paint, theme
from game.ui.canvas import Canvas
from game.ui.layout import Point, box, columns, cut_left, cut_right, cut_top, grid, inset

PORTRAIT = 88
MINI_GAP = 2
PLAN = 2 * MINI + MINI_GAP
MARGIN = 6
MARK = 30
TINT = 0.16  # Of the seat's colour, at the top of its strip.
EMPTY_SLOT = 0.22  # The opacity of its icon.
MARK_INSET = 13
ROBOT = 18
LINE = 30
BAR_HEIGHT = 18
COUNT_WIDTH = 52
COUNT_ICON = 25
NAME = theme.HEADING.sized(22)
PLAYER = theme.FINE_PRINT
COUNT = theme.LABEL.sized(22)


def draw_strip(scenery: Scenery, seat: Seat) -> None:
    hero = scenery.view.heroes[seat]
    canvas, rect = scenery.canvas, places.strip(seat, len(scenery.view.heroes))
    glow = scenery.offer(_target(scenery, seat, rect), ("hero", seat))
    finish = palette.PANEL._replace(top=paint.mix(palette.PANEL.top, scenery.seat_colour(seat), TINT))
    if seat == scenery.open_seat:
        finish = finish.edged(scenery.seat_colour(seat))
    canvas.slab(rect, finish.glowing(glow))
    if seat == scenery.open_seat and len(scenery.view.heroes) > 1:
        canvas.image(pieces.caret(canvas.px(MARK), theme.PARCHMENT), (rect.centerx, rect.bottom + 2))
    room = inset(rect, MARGIN, 4)
    _draw_portrait(scenery, seat, cut_left(room, PORTRAIT))
    _draw_plan(scenery, seat, cut_right(room, PLAN))
    line, soul, followers = lines(rect)
    cut_left(line, canvas.text(scenery.content.hero[hero.id].name, NAME, line), 6)
    _draw_player(scenery, seat, line)
    _draw_soul(scenery, hero, soul)
    for follower, cell in zip(FOLLOWERS, columns(followers, len(FOLLOWERS), 0), strict=True):
        _draw_count(scenery, glyphs.stock_icon(hero, follower), getattr(hero, follower), cell)


def lines(strip: FRect) -> tuple[FRect, FRect, FRect]:
    """Between the portrait and the plan: the names, divinity against corruption, and the followers."""
    room = inset(strip, MARGIN, 4)
    cut_left(room, PORTRAIT, MARGIN)
    cut_right(room, PLAN, MARGIN)
    return cut_top(room, LINE), cut_top(room, LINE), room


def _draw_player(scenery: Scenery, seat: Seat, line: FRect) -> None:
    """A long name gives way to its first word; the hero's page has it whole."""
    name = scenery.name(seat)
    first_word = name.replace("-", " ").split()[:1]  # A name may be nothing but dashes.
    for words in (name, *first_word, f"Seat {seat + 1}"):
        with scenery.canvas.held_to(1):
            width = scenery.canvas.measure(words, PLAYER)[0]
        if width <= line.width:
            scenery.canvas.text(words, PLAYER, line, "right")
            return


def _draw_portrait(scenery: Scenery, seat: Seat, rect: FRect) -> None:
    canvas = scenery.canvas
    scenery.medallion(seat, rect.center, PORTRAIT)
    corners = inset(rect, MARK_INSET)
    if seat == scenery.view.first_player:
        _draw_mark(canvas, "numeric_1", corners.topleft, MARK)
    if not scenery.host.players[seat].is_person:
        _draw_mark(canvas, "robot", corners.topright, ROBOT)
    if scenery.view.heroes[seat].fallen:
        tag = box((rect.centerx, rect.bottom - BAR_HEIGHT / 2), PORTRAIT - 12, BAR_HEIGHT + 6)
        canvas.slab(tag, palette.TAG.edged(palette.BLOOD))
        canvas.text("Fallen", PLAYER.inked(palette.HARM), tag, "centre")


def _draw_mark(canvas: Canvas, icon: str, centre: Point, icon_size: float) -> None:
    canvas.image(paint.coin(canvas.px(MARK), palette.LEAD, theme.GOLD), centre)
    canvas.icon(icon, centre, icon_size, theme.BRIGHT_GOLD)


def _draw_soul(scenery: Scenery, hero: Hero, line: FRect) -> None:
    _draw_count(scenery, "corruption", hero.corruption, cut_left(line, COUNT_WIDTH, 2))
    _draw_count(scenery, "divinity", hero.divinity, cut_right(line, COUNT_WIDTH, 2))
    size = scenery.canvas.px_size(line.width, BAR_HEIGHT)
    scenery.canvas.image(pieces.soul_bar(hero.corruption, hero.divinity, size), line.center)


def _draw_count(scenery: Scenery, icon: str, count: int, cell: FRect) -> None:
    scenery.icon(icon, cut_left(cell, COUNT_ICON, 2).center, COUNT_ICON)
    scenery.canvas.text(str(count), COUNT if count else COUNT.inked(theme.FAINT), cell)


def _draw_plan(scenery: Scenery, seat: Seat, room: FRect) -> None:
    """The four slots in miniature. Any hero's relic can be resolved from here."""
    canvas, content, draft = scenery.canvas, scenery.content, scenery.draft_of(seat)
    slots = draft.slots if draft else arranged(scenery.view.heroes[seat].placed)
    cells = grid(box(room.center, PLAN, PLAN), len(slots), 2, MINI_GAP)
    for index, (card, kind, rect) in enumerate(zip(slots, places.SLOT_KINDS, cells, strict=True)):
        if card is None:
            canvas.slab(rect, palette.HOLLOW._replace(radius=5))
            scenery.icon(kind, rect.center, COUNT_ICON, EMPTY_SLOT)
            continue
        relic = content.relic[card]
        piece = scenery.piece(
            None, rect, partial(folios.relic, content, relic, kind), Resolve(seat, card, kind)
        )
        piece.key = ("placed", seat, index)
        scenery.aura(inset(rect, 1), scenery.offer(piece, ("relic", seat, card, kind)))
        canvas.image(glass.pane(relic.art, canvas.px_size(MINI, MINI), canvas.scale), rect.center)
        if Placed(card, kind, doomed=True) in scenery.view.heroes[seat].placed:
            scenery.icon("sacrifice", inset(rect, places.GUTTER).topright, COUNT_ICON)


def _target(scenery: Scenery, seat: Seat, rect: FRect) -> Piece:
    folio = partial(scenery.hero_page, seat)
    if scenery.desk.aiming is not None:
        return _aimed(scenery, Piece(("hero", seat), rect), UsePower(scenery.desk.aiming, seat))
    piece = scenery.piece(("hero", seat), rect, None if scenery.topic == "hero" else folio, PickHero(seat))
    if not piece.press:
        piece.press, piece.minor = partial(_visit, scenery, seat), False
        piece.seats = scenery.with_asked(seat)
    return piece


def _aimed(scenery: Scenery, piece: Piece, move: UsePower) -> Piece:
    if move in powers.uses(scenery, move.power):
        piece.press, piece.choice = partial(powers.use, scenery, move), True
        piece.seats = (scenery.open_seat,)
    else:
        piece.refusal = "This hero cannot be that power's Other."
    return piece


def _visit(scenery: Scenery, seat: Seat) -> None:
    scenery.desk.drop_all()
    scenery.desk.visiting = None if seat == scenery.shown.watched else seat
