"""The card in the map's corner: all about the region pointed at, or else the key to the terrains."""

from collections.abc import Iterator
from typing import get_args

from pygame import FRect

from game.engine.wording import counted, listed
from game.titles.devastation.board import Earning, earnings, empire_of, may_attack, may_rebuild
from game.titles.devastation.content import Content
from game.titles.devastation.map import RegionId, Terrain
from game.titles.devastation.table import palette
from game.titles.devastation.table.offers import why_not
from game.titles.devastation.table.places import EDGE, Places
from game.titles.devastation.table.scenery import Scenery
from game.titles.devastation.words import armies
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import GAP, box, cut_left, cut_top, inset
from game.ui.theme import Finish, Style

WIDTH = 330
KEY_WIDTH = 250
KEY_ROW = 34
KEY_HEIGHT = len(get_args(Terrain)) * KEY_ROW + 2 * GAP
SWATCH = 28
SWATCH_EMBLEM = 0.8  # Of its side.
HEADING_HEIGHT = 36
LINE_GAP = 3
CLEARANCE = 150  # The card changes sides before it can hide what lies around the region.
TOKEN_ROOM = 30  # A token this near to the card is partly under it.
MOST_NEIGHBOURS = 14
PLURALS = {"city": "cities", "mountain": "mountains", "wasteland": "wastelands", "sea": "seas"}
PLAIN = theme.SMALL.sized(19)
REASON = palette.FINE_PRINT.inked("#f5a88f")


def draw(scenery: Scenery) -> None:
    if scenery.region:
        _draw_card(scenery, scenery.region)
    elif scenery.lens.whole:
        _draw_key(scenery)


def _corner(places: Places, width: float, height: float) -> FRect:
    return FRect(places.map.right - EDGE - width, places.map.top + EDGE, width, height)


def usual_place(canvas: Canvas, places: Places) -> FRect:
    return _corner(places, canvas.grown(WIDTH), KEY_HEIGHT)


def _clearer_corner(scenery: Scenery, region: RegionId, width: float, height: float) -> FRect:
    """The right, unless the left keeps further from the region, or hides less of what is in play."""
    right = _corner(scenery.places, width, height)
    left = right.move_to(left=scenery.places.map.left + EDGE)
    pointed, spots = scenery.lens.spot(region), list(map(scenery.lens.spot, _in_play(scenery)))

    def in_the_way(card: FRect) -> tuple[bool, int]:
        crowds = card.inflate(2 * CLEARANCE, 2 * CLEARANCE).collidepoint(pointed)
        return crowds, sum(map(card.inflate(2 * TOKEN_ROOM, 2 * TOKEN_ROOM).collidepoint, spots))

    return min(right, left, key=in_the_way)


def _in_play(scenery: Scenery) -> list[RegionId]:
    if fight := scenery.shown.fight:
        return [fight.source, fight.target]
    if scenery.site:
        return [scenery.site, *(loss.region for link in scenery.chain for loss in link.losses)]
    return [region for region, offer in scenery.offers.items() if not offer.quiet]


def _draw_key(scenery: Scenery) -> None:
    """Only where it hides nothing."""
    canvas, lens = scenery.canvas, scenery.lens
    rect = _corner(scenery.places, canvas.grown(KEY_WIDTH), KEY_HEIGHT)
    hidden = FRect(lens.to_map(rect.topleft), [side * canvas.scale / lens.scale.map for side in rect.size])
    hidden.inflate_ip(lens.chart.spacing, lens.chart.spacing)
    if any(hidden.collidepoint(shape.anchor) for shape in lens.chart.within(hidden)):
        return
    canvas.slab(rect, palette.CARD)
    room = inset(rect, GAP)
    for terrain in get_args(Terrain):
        row = cut_top(room, KEY_ROW)
        draw_swatch(canvas, terrain, box(cut_left(row, SWATCH, GAP).center, SWATCH, SWATCH))
        canvas.text(terrain.title(), PLAIN, row)
        canvas.text(_rate(scenery.view.content, terrain), palette.FINE_PRINT, row, "right")


def _rate(content: Content, terrain: Terrain) -> str:
    needed = content.box.income.get(terrain)
    if needed is None:
        return ""
    return "+1 each" if needed == 1 else f"+1 for {needed}"


def draw_swatch(canvas: Canvas, terrain: Terrain, rect: FRect) -> None:
    colour = palette.TERRAIN[terrain]
    canvas.slab(rect, Finish(colour, colour, palette.CARD.edge, radius=6, edge_width=1, halo=None))
    canvas.artwork(f"devastation/terrain/{terrain}", rect.center, SWATCH_EMBLEM * rect.width)


def _draw_card(scenery: Scenery, region: RegionId) -> None:
    canvas, width = scenery.canvas, scenery.canvas.grown(WIDTH) - 2 * GAP
    lines = [
        (words, style, canvas.measure(words, style, width)[1]) for words, style in _facts(scenery, region)
    ]
    heading_height = canvas.grown(HEADING_HEIGHT)
    card_height = heading_height + sum(height + LINE_GAP for *_, height in lines) + 2 * GAP
    rect = _clearer_corner(scenery, region, canvas.grown(WIDTH), card_height)
    canvas.slab(rect, palette.CARD)
    room = inset(rect, GAP)
    heading = cut_top(room, heading_height)
    terrain = scenery.view.content.map.terrain[region]
    draw_swatch(canvas, terrain, box(cut_left(heading, SWATCH, GAP).center, SWATCH, SWATCH))
    canvas.text(scenery.place(region), theme.HEADING.sized(27), heading)
    for words, style, height in lines:
        canvas.paragraph(words, style, cut_top(room, height, LINE_GAP))


def _facts(scenery: Scenery, region: RegionId) -> Iterator[tuple[str, Style]]:
    shown = scenery.shown
    seat = shown.owner[region]
    state = "radioactive" if region in shown.radioactive else "empty"
    held = state if seat is None else f"{scenery.name(seat)}, {armies(shown.armies[region])}"
    yield f"{shown.content.map.terrain[region].title()} \N{BULLET} {held}", PLAIN
    if units := shown.missiles.get(region):
        yield f"{'An unowned' if seat is None else 'A'} missile of range {units}", PLAIN
    yield _neighbours(scenery, region), palette.FINE_PRINT
    if seat is not None:
        empire = empire_of(shown.content, shown.owner, region)
        sums = earnings(shown.content, empire)
        total = sum(line.armies for line in sums)
        yield (
            f"Empire of {counted(len(empire), 'region')}: income {total}",
            PLAIN.inked(palette.pale(scenery.colours[seat])),
        )
        yield from ((_sum(line), palette.FINE_PRINT) for line in sums)
        if seat == scenery.view.turn == scenery.view.owner[region]:
            yield _freedom(scenery, region), palette.FINE_PRINT.inked(theme.GOLD)
    if scenery.host.asking and region not in scenery.offers and (reason := why_not(scenery.orders, region)):
        yield reason, REASON


def _neighbours(scenery: Scenery, region: RegionId) -> str:
    names = [scenery.place(other) for other in scenery.view.content.map.neighbours[region]]
    if len(names) > MOST_NEIGHBOURS:
        names[MOST_NEIGHBOURS - 1 :] = [f"{len(names) - MOST_NEIGHBOURS + 1} more"]
    return f"Next to {listed(names)}" if names else "It has no neighbours"


def _sum(line: Earning) -> str:
    held = f"1 {line.terrain} earns"
    if line.regions > 1:
        held = f"{line.regions} {PLURALS.get(line.terrain, line.terrain)} earn"
    if line.regions == line.armies:
        return f"{held} {line.armies}"
    return f"{held} {line.armies}; {line.regions + line.short} would earn {line.armies + 1}"


def _freedom(scenery: Scenery, region: RegionId) -> str:
    return {
        (True, True): "It may attack or reconstruct",
        (True, False): "It has fought, so may not reconstruct",
        (False, True): "It has reconstructed, so may not attack",
        (False, False): "It may neither attack nor reconstruct",
    }[may_attack(scenery.view, region), may_rebuild(scenery.view, region)]
