"""The faces of the cards that never lie on the table whole: heroes, scenarios and rituals."""

from pygame import FRect

from game.titles.horsemen import TIERS
from game.titles.horsemen.cards import HeroCard, Ritual, Scenario
from game.titles.horsemen.language.phrases import PANTHEONS
from game.titles.horsemen.language.terms import FOLLOWERS
from game.titles.horsemen.table import palette
from game.titles.horsemen.table.painters import glass, glyphs
from game.titles.horsemen.table.painters.inscription import Glyph, Row
from game.titles.horsemen.table.writing import inscribe
from game.ui import paint, theme
from game.ui.canvas import Canvas
from game.ui.layout import GAP, cut_bottom, cut_left, cut_top, inset

HERO = (434, 256)
SCENARIO = (322, 150)
RITUAL = (434, 190)
PORTRAIT = 150
EMBLEM = 112
RITUAL_PICTURE = 124
NAME_HEIGHT = 36
LINE = 27
SKULL = 22
TINT = 0.25
NAME = theme.HEADING.sized(27).inked(theme.BRIGHT_GOLD)
FACT = theme.NOTE.inked(theme.PARCHMENT)
TIER_INKS = {"easy": palette.HELP, "mid": theme.GOLD, "hard": palette.HARM}


def _plaque(canvas: Canvas, rect: FRect, tint: theme.Colour) -> FRect:
    """Returns the room inside."""
    canvas.slab(rect, palette.PANEL._replace(top=paint.mix(palette.PANEL.top, tint, TINT), halo=None))
    return inset(rect, GAP)


def draw_portrait(hero: HeroCard, canvas: Canvas, rect: FRect) -> None:
    canvas.image(glass.portrait(hero.portrait, canvas.px(rect.width), canvas.scale), rect.center)


def draw_emblem(scenario: Scenario, canvas: Canvas, rect: FRect) -> None:
    canvas.image(glass.drawing("scenarios", scenario.emblem, canvas.px_size(*rect.size)), rect.center)


def draw_hero(hero: HeroCard, canvas: Canvas, rect: FRect) -> None:
    room = _plaque(canvas, rect, hero.colour)
    head = cut_top(room, PORTRAIT, GAP / 2)
    draw_portrait(hero, canvas, cut_left(head, PORTRAIT, GAP))
    canvas.text(hero.name, NAME, cut_top(head, NAME_HEIGHT))
    canvas.text(hero.role, theme.LABEL.sized(22), cut_top(head, LINE))
    canvas.text(PANTHEONS[hero.pantheon], theme.NOTE, cut_top(head, LINE))
    inscribe(canvas, _starting_soul(hero), cut_top(head, head.height / 2), size=FACT.size + 1)
    inscribe(canvas, _starting_followers(hero), head, size=FACT.size + 1)
    canvas.paragraph(hero.intent, FACT, room)


def draw_scenario(scenario: Scenario, canvas: Canvas, rect: FRect) -> None:
    room = _plaque(canvas, rect, palette.RUBRIC if scenario.tier == "hard" else palette.SEA)
    draw_emblem(scenario, canvas, cut_left(room, EMBLEM, GAP))
    canvas.text(scenario.name, NAME, cut_top(room, NAME_HEIGHT + GAP / 3))
    canvas.text(f"{scenario.hours} hours", FACT, cut_top(room, LINE))
    _draw_tier(canvas, scenario.tier, cut_top(room, LINE))
    if scenario.win_rate is not None:
        canvas.text(f"Bots win {scenario.win_rate}%", theme.NOTE, cut_bottom(room, room.height))


def _draw_tier(canvas: Canvas, tier: str, line: FRect) -> None:
    """One, two or three skulls, and the word."""
    for _ in range(list(TIERS).index(tier) + 1):
        canvas.icon("skull", cut_left(line, SKULL).center, SKULL, TIER_INKS[tier])
    cut_left(line, GAP / 2)
    canvas.text(TIERS[tier], FACT.inked(TIER_INKS[tier]), line)


def draw_ritual(ritual: Ritual, canvas: Canvas, rect: FRect) -> None:
    room = _plaque(canvas, rect, palette.GLASS[ritual.art.glass].pane)
    frame = cut_left(room, RITUAL_PICTURE, GAP)
    canvas.image(glass.pane(ritual.art, canvas.px_size(*frame.size), canvas.scale), frame.center)
    canvas.text(ritual.name, NAME, cut_top(room, NAME_HEIGHT, GAP / 3))
    canvas.paragraph(ritual.intent, FACT, room)


def _starting_soul(card: HeroCard) -> Row:
    return Glyph(str(card.divinity), "divinity"), Glyph(f" {card.corruption}", "corruption")


def _starting_followers(card: HeroCard) -> Row:
    return tuple(
        Glyph(str(getattr(card.followers, kind)), glyphs.stock_icon(card, kind)) for kind in FOLLOWERS
    )
