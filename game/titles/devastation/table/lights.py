"""What is lit on the map: the regions that can be pressed, and what a press would do."""

from itertools import pairwise

from game.titles.devastation.blast import devastated
from game.titles.devastation.board import empire_of
from game.titles.devastation.map import RegionId
from game.titles.devastation.moves import Fire
from game.titles.devastation.table import forces, palette
from game.titles.devastation.table.chart import marks, names, washes
from game.titles.devastation.table.chart.ground import Colouring
from game.titles.devastation.table.chart.shapes import Shape
from game.titles.devastation.table.chart.stint import AWAITED_SECONDS, Stint
from game.titles.devastation.table.chart.washes import Coat
from game.titles.devastation.table.offers import Kind, Offer
from game.titles.devastation.table.orders import Spot
from game.titles.devastation.table.scenery import Scenery

RINGS: dict[Kind, marks.Ring] = {
    "source": marks.READY,
    "muster": marks.READY,
    "build": marks.READY,
    "selected": marks.SELECTED,
    "attack": marks.ENEMY,
}


def colouring(scenery: Scenery) -> Colouring:
    held = scenery.shown.owner | dict.fromkeys(scenery.shown.radioactive, "fallout")
    return {region: (held[region], region in scenery.offers) for region in held} if scenery.site else held


def coats(scenery: Scenery, shape: Shape) -> tuple[Coat, ...]:
    """While a missile is aimed, a white line runs round its range, and what lies beyond is dark."""
    held = forces.coats(scenery.shown, scenery.host.players, shape)
    if not scenery.site:
        return held
    if shape.id not in scenery.offers:
        return (*held, Coat(shape, washes.OUT_OF_RANGE))
    neighbours = scenery.view.content.map.neighbours[shape.id]
    reached = frozenset(other for other in neighbours if other in scenery.offers)
    return (
        held if len(reached) == len(neighbours) else (*held, Coat(shape, washes.IN_RANGE, reached | {None}))
    )


def draw_under_pieces(scenery: Scenery) -> None:
    lens, offers = scenery.lens, scenery.offers
    forces.clear_plazas(lens, scenery.shown)
    if site := scenery.site:
        _draw_blast_zone(scenery)
        marks.ring(lens, site, marks.SELECTED)
    for region, offer in offers.items():
        if offer.kind == "march" and not offer.quiet:
            washes.lay(lens, scenery.stint, region, washes.OPEN)
    if scenery.region and not (scenery.shot and scenery.shot.target == scenery.region):
        _draw_hover(scenery, scenery.region)
    for region, offer in offers.items():
        _draw_mark(scenery, region, offer)
    if fight := scenery.shown.fight:
        marks.ring(lens, fight.source, marks.SELECTED)
        marks.ring(lens, fight.target, marks.ENEMY)


def draw_over_pieces(scenery: Scenery) -> None:
    lens, fight = scenery.lens, scenery.shown.fight
    for _, site in scenery.orders.shortcuts.silos:
        if site in scenery.shown.missiles:
            forces.draw_pin(lens, site)
    if fight:
        marks.arrow(lens, fight.source, fight.target, palette.DANGER)
    if scenery.shot:
        _draw_aim(scenery, scenery.shot)
    elif scenery.region and scenery.region in scenery.offers:
        _draw_order(scenery, scenery.offers[scenery.region])


def draw_focus(scenery: Scenery) -> None:
    """For keys and pads. It lies under the pieces, so as not to hide a missile's range."""
    focus = scenery.canvas.focus
    if focus and focus.pointer is None and isinstance(focus.key, Spot):
        marks.ring(scenery.lens, focus.key.region, marks.SIGHTS)


def draw_names(scenery: Scenery) -> None:
    """Over the rings and arrows, which would otherwise cut through them."""
    names.draw(scenery.lens)
    for claim in scenery.view.claims if scenery.host.asking else ():
        marks.claim(scenery.lens, claim.regions, claim.armies)


def _draw_mark(scenery: Scenery, region: RegionId, offer: Offer) -> None:
    if offer.kind == "far":
        marks.dot(scenery.lens, region, marks.DOT)
    elif offer.kind == "march" and not offer.quiet:
        marks.dot(scenery.lens, region, marks.LARGE_DOT)
    elif offer.kind in RINGS and not offer.quiet:
        marks.ring(scenery.lens, region, RINGS[offer.kind])


def _draw_hover(scenery: Scenery, region: RegionId) -> None:
    shown = scenery.shown
    if shown.owner[region] is not None and not scenery.shot:
        members = empire_of(shown.content, shown.owner, region)
        empire = set(members)
        for member in shown.content.map.sort(members):
            if not empire.issuperset(shown.content.map.neighbours[member]):
                washes.lay(scenery.lens, scenery.stint, member, washes.EMPIRE, empire)
    washes.lay(scenery.lens, scenery.stint, region, washes.HOVER)


def _draw_blast_zone(scenery: Scenery) -> None:
    exploding = [link.region for link in scenery.chain]
    doomed = devastated(scenery.view, exploding)
    stint = scenery.stint if scenery.camera.held else Stint(AWAITED_SECONDS)  # Half a zone would mislead.
    for region in scenery.view.content.map.sort(doomed):
        if region in exploding:
            washes.lay(scenery.lens, stint, region, washes.GROUND_ZERO)
        else:
            washes.lay(scenery.lens, stint, region, washes.DOOMED, doomed)


def _draw_aim(scenery: Scenery, shot: Fire) -> None:
    if shot.site != shot.target:
        marks.trajectory(scenery.lens, shot.site, shot.target)
    for link in scenery.chain:
        for loss in link.losses:
            marks.skull(scenery.lens, loss.region)
        if link.cause:
            marks.arrow(scenery.lens, link.cause, link.region, palette.DANGER)
    marks.ring(scenery.lens, shot.target, marks.ENEMY)


def _draw_order(scenery: Scenery, offer: Offer) -> None:
    for source, target in pairwise(offer.path):
        marks.arrow(scenery.lens, source, target, palette.DANGER if offer.kind == "attack" else palette.CHALK)
