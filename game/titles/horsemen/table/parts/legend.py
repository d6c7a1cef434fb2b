"""The key to the icons and keywords, which opens over the map."""

from functools import partial

from pygame import FRect

from game.titles.horsemen.table import keys, palette, places
from game.titles.horsemen.table.painters import glass
from game.titles.horsemen.table.scenery import Scenery
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.focus import Target
from game.ui.layout import GAP, cut_bottom, cut_left, grid, inset

KEY = "legend"
BUTTON = FRect(places.MAP.left, places.MAP.bottom - 40, 128, 38)
ICON = 32
ACROSS = 4
KEYWORDS_HEIGHT = 116
ICON_NAMES = {
    "wisdom": "Wisdom",
    "zeal": "Zeal",
    "prestige": "Prestige",
    "general": "Any of those three",
    "faith": "Faith",
    "virtue": "Virtue",
    "spiritual": "Faith or Virtue",
    "reeducate": "Change a follower",
    "divinity": "Divinity",
    "corruption": "Corruption",
    "demon": "Demon",
    "move_demons": "Move demons",
    "horseman": "Horseman's step",
    "move_hero": "Move a hero",
    "draw": "Draw relics",
    "recall": "Take back a discard",
    "reveal": "Reveal a relic",
    "peek": "Foresee events",
    "die": "Roll a die",
    "shield": "Prevent, or protect",
    "boon": "Boon",
    "use": "Use",
    "sacrifice": "Sacrifice",
    "hero": "Hero",
    "zone": "Zone",
    "relic": "Relic",
    "hour": "Hour",
    "token": "Scenario's token",
    "figure": "Scenario's figure",
    "station": "Station a follower",
    "destroy": "Destroy a spot",
}
KEYWORDS = (
    "Other: one other hero. All: each hero. One: any one hero. Zone: a zone of your choice. Most, Least: "
    "whichever has the most or least. Upkeep: every Planning phase. Perm: whenever it occurs. A slash means "
    "'for each'. A keyword reaches to the next keyword or semicolon."
)


def draw_button(scenery: Scenery) -> None:
    canvas = scenery.canvas
    glow = scenery.offer(Target(KEY, BUTTON, partial(_toggle, scenery), keys=keys.LEGEND))
    canvas.slab(BUTTON, palette.TAG.glowing(glow))
    room = inset(BUTTON, places.GUTTER, 0)
    canvas.icon(
        "close" if scenery.desk.legend else "help_circle", cut_left(room, ICON).center, ICON - GAP, theme.GOLD
    )
    canvas.text(canvas.device.captioned("Icons", keys.LEGEND), theme.NOTE.inked(theme.PARCHMENT), room)


def draw(scenery: Scenery) -> None:
    rect = FRect(
        places.MAP.left, places.SCENARIO.top, places.MAP.width, places.MAP.bottom - places.SCENARIO.top
    )
    scenery.canvas.slab(rect, palette.SHEET)
    room = inset(rect, widgets.PADDING, GAP)
    words = cut_bottom(room, KEYWORDS_HEIGHT, GAP)
    cut_left(words, BUTTON.width)
    draw_icons(scenery.canvas, room, ACROSS)
    scenery.canvas.paragraph(KEYWORDS, theme.SMALL.inked(theme.BRIGHT_GOLD), words)


def draw_icons(canvas: Canvas, room: FRect, across: int) -> None:
    for (icon, name), cell in zip(ICON_NAMES.items(), grid(room, len(ICON_NAMES), across, 0), strict=True):
        canvas.image(glass.icon(icon, canvas.px(ICON)), cut_left(cell, ICON, places.GUTTER).center)
        canvas.text(name, theme.SMALL, cell)


def _toggle(scenery: Scenery) -> None:
    scenery.desk.legend = not scenery.desk.legend
