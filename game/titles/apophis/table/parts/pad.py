"""The rocket on its pad, with a ghost of the section being considered."""

from pygame import FRect

from game.titles.apophis.content import SectionId
from game.titles.apophis.moves import Scrap
from game.titles.apophis.table import fittings, forecast, keys, palette, places
from game.titles.apophis.table.painters import pyramids
from game.titles.apophis.table.scenery import Scenery
from game.titles.apophis.words import section_name
from game.ui.focus import Target
from game.ui.layout import GAP, Point, cut_left
from game.ui.motion import Pose

HOIST_SECONDS = 0.4
GHOST = 0.45
SCRAP_TIP = "Return every section to the supply, and discard any launch cards."


def draw(scenery: Scenery) -> None:
    shown = scenery.shown
    scenery.layer(_draw_rocket, inputs=(shown.rocket, scenery.preview))
    if shown.rocket:
        scenery.layer(_draw_scrap, inputs=(scenery.question,))


def _draw_rocket(scenery: Scenery) -> None:
    shown = scenery.shown
    preview = (scenery.preview,) if scenery.preview else ()
    x, y = places.PAD
    stack = pyramids.stack(shown.content, shown.rocket + preview, advanced=shown.advanced)
    for piece in stack:
        if piece.section in preview:
            pyramids.draw(scenery.canvas, piece.pyramid, (x, y - piece.rise), opacity=GHOST)
        else:
            place(scenery, piece.section, (x, y - piece.rise))
            _offer_tip(scenery, piece)


def place(scenery: Scenery, section: SectionId, foot: Point, zoom: float = 1, opacity: float = 1) -> None:
    """A section glides between the supply and the pad, and fades back in after a launch."""
    canvas, shown = scenery.canvas, scenery.shown
    pyramid = pyramids.pyramid_of(shown.content, section, advanced=shown.advanced)
    home = Pose(*foot, zoom, opacity)
    pose = scenery.motion.follow(("section", section), home, home._replace(opacity=0), HOIST_SECONDS)
    if pose.zoom == zoom:
        pyramids.draw(canvas, pyramid, pose.centre, zoom, pose.opacity)
    else:
        art = canvas.zoomed(pyramids.picture(pyramid, canvas.scale), pose.zoom)
        canvas.image(art, (pose.x, pose.y - pyramid.height * pose.zoom / 2), pose.opacity)


def _offer_tip(scenery: Scenery, piece: pyramids.Stacked) -> None:
    content, advanced = scenery.shown.content, scenery.shown.advanced
    name = section_name(content, piece.section, advanced=advanced).capitalize()
    use = forecast.use_of(content, content.sections[piece.section].colour, advanced=advanced)
    width, height = piece.pyramid.width, piece.pyramid.height
    rect = FRect(places.PAD[0] - width / 2, places.PAD[1] - piece.top, width, height)
    scenery.canvas.target(Target(("aboard", piece.section), rect, tip=f"{name}. {use}", minor=True))


def _draw_scrap(scenery: Scenery) -> None:
    canvas, rect = scenery.canvas, places.SCRAP.copy()
    warning = forecast.scrap_warning(scenery.view) if scenery.asks("turn") else ""
    target = scenery.offer(Scrap(), places.SCRAP, SCRAP_TIP, keys.SCRAP, warning)
    finish = palette.WELL
    if target.ready:
        finish = palette.BUTTON if warning else palette.BUTTON.edged(palette.DANGER)
    canvas.slab(rect, finish.lit(palette.DANGER) if canvas.target(target) else finish)
    fittings.key_cap(canvas, keys.SCRAP, cut_left(rect, rect.height, GAP / 2).center)
    canvas.text("Scrap", palette.LABEL if target.ready else palette.LABEL.inked(palette.STEEL), rect)
