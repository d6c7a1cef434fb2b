"""The flight computer: the fuel margin and the odds of each check, and how the last launch's dice fell."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.dice import FACES
from game.engine.wording import counted, listed
from game.titles.apophis.checks import Check, CheckName
from game.titles.apophis.content import Content, Role
from game.titles.apophis.events import DieRolled, Ending
from game.titles.apophis.odds import Odds
from game.titles.apophis.table import fittings, palette, places
from game.titles.apophis.table.painters import pieces
from game.titles.apophis.table.scenery import Scenery
from game.titles.apophis.words import percent
from game.ui import dice, theme
from game.ui.canvas import Canvas
from game.ui.easel import Work
from game.ui.focus import Target
from game.ui.layout import GAP, box, cut_left, cut_right, cut_top, inset
from game.ui.theme import Colour

ROW, ROW_GAP = 80, 6
HEADS = (34, 43)  # At the usual text size, and at the largest.
EMBLEM, EMBLEM_GAP = 24, 9
FIGURE_WIDTH = 200
DIE, DIE_PITCH = 27, 32
GAUGE_WIDTH, GAUGE_HEIGHT, SEGMENT = 192, 20, 16
SEGMENT_SHARE = 0.8  # The rest of its pitch is a gap.
CHANCE_INKS = ((2 / 3, palette.GOOD), (1 / 3, palette.CAUTION), (0, palette.DANGER))  # From each chance up.
LIT_DIE = dice.Die(colour=palette.ICE, ink=palette.DEEP)
DULL_DIE = dice.Die(colour="#18213f", ink=palette.SHADOW)
SUMMARY = palette.READOUT.sized(40)

ROLES: dict[CheckName, Role] = {
    "explosion": "fuel",
    "accuracy": "guidance",
    "damage": "nuclear",
    "deflection": "deflector",
}
BASIC: tuple[CheckName, ...] = ("accuracy", "damage", "deflection")
ADVANCED: tuple[CheckName, ...] = ("explosion", "accuracy", "damage")
TIPS: dict[CheckName, str] = {
    "explosion": "One die plus the fuel must stay under {0.explosion}, or the rocket blows up.",
    "accuracy": "One die plus guidance and the asteroid's size must reach {0.accuracy} to hit.",
    "damage": "One die plus the warheads must reach {0.damage} to knock a size off Apophis.",
    "deflection": "One die plus the deflectors must reach {0.deflection} to earn a counter.",
}
FAILURES: dict[Ending, str] = {
    "no_fuel": "Too heavy",
    "exploded": "Exploded",
    "missed": "Missed",
    "no_effect": "No effect",
}
EFFECTS: dict[CheckName, str] = {"damage": "damaged", "deflection": "deflected"}


class Readout(NamedTuple):
    """What the instrument shows."""

    content: Content
    advanced: bool
    odds: Odds
    rolls: Sequence[DieRolled] = ()
    ending: Ending | None = None
    before: Odds | None = None  # Without the section being considered.

    def design(self, role: Role) -> pieces.Design:
        return pieces.design_of(self.content, self.content.colour_for[role], advanced=self.advanced)


def draw(scenery: Scenery) -> None:
    shown, preview = scenery.shown, scenery.preview
    readout = Readout(shown.content, shown.advanced, shown.odds(shown.rocket))
    aside = counted(readout.odds.points.total, "point")
    if preview:
        readout = readout._replace(odds=shown.odds((*shown.rocket, preview)), before=readout.odds)
        aside = "With that section"
    elif not shown.rocket and (flight := shown.flight or shown.last_flight):
        readout = readout._replace(odds=flight.odds, rolls=tuple(flight.rolls), ending=flight.ending)
        aside = "In flight" if shown.flight else "The last launch"
    panel = partial(_draw_panel, scenery.canvas, readout, aside)
    scenery.layers.draw(scenery.canvas, "computer", panel, (readout, aside), patient=True)


def warm_up(scenery: Scenery) -> Work:
    """The readout for each section that could be built next."""
    shown = scenery.shown
    for section in filter(shown.fits, shown.content.sections):
        odds = shown.odds((*shown.rocket, section))
        aside = counted(odds.points.total, "point")
        _draw_panel(scenery.canvas, Readout(shown.content, shown.advanced, odds), aside)
        yield


def _draw_panel(canvas: Canvas, readout: Readout, aside: str) -> None:
    finish = palette.PANEL.edged(theme.GOLD) if readout.before else palette.PANEL
    room = fittings.instrument(canvas, places.COMPUTER, "Flight computer", aside, finish)
    draw_readout(canvas, readout, room)


def draw_readout(canvas: Canvas, readout: Readout, room: FRect) -> None:
    _draw_fuel(canvas, readout, cut_top(room, ROW, ROW_GAP))
    for name in ADVANCED if readout.advanced else BASIC:
        _draw_check(canvas, readout, name, cut_top(room, ROW, ROW_GAP))
    if readout.ending:
        _draw_result(canvas, readout.ending, readout.rolls, room)
    else:
        _draw_summary(canvas, readout, room)


def _begin_row(
    canvas: Canvas, rect: FRect, design: pieces.Design, name: str, tip: str
) -> tuple[FRect, FRect]:
    """Returns the room for the row's figure, and that for its lower line."""
    focused = canvas.target(Target(("reading", name), rect, tip=tip))
    canvas.slab(rect, palette.WELL.edged(palette.STEEL) if focused else palette.WELL)
    room = inset(rect, GAP, canvas.between(GAP / 3, GAP / 6))
    head = cut_top(room, canvas.between(*HEADS))
    canvas.image(pieces.emblem(design, canvas.px(EMBLEM)), cut_left(head, EMBLEM, EMBLEM_GAP).center)
    named = canvas.measure(name, palette.LABEL)[0] if canvas.enlarged else head.width - FIGURE_WIDTH
    figure = cut_right(head, head.width - named)
    canvas.text(name, palette.LABEL, head)
    return figure, room


def _draw_fuel(canvas: Canvas, readout: Readout, rect: FRect) -> None:
    odds, design = readout.odds, readout.design("fuel")
    share = readout.content.launch.fuel_percent
    tip = (
        f"Fuel must be {share}% of the rocket's points. The room is how many more points this fuel can lift."
    )
    figure, line = _begin_row(canvas, rect, design, "Fuel", tip)
    if not odds.points.total:
        canvas.text("Nothing on the pad yet", palette.NOTE, line)
        return
    canvas.text(_margin(odds), palette.READOUT.inked(palette.verdict_ink(odds.fuelled)), figure, "right")
    _draw_gauge(canvas, odds, design.paint, cut_left(line, GAUGE_WIDTH))
    canvas.text(f"Has {odds.points.fuel}, needs {odds.fuel_needed}", palette.NOTE, line, "right")


def _margin(odds: Odds) -> str:
    if not odds.fuelled:
        return f"{odds.fuel_needed - odds.points.fuel} short"
    if odds.room is None:
        return "Enough"
    return f"Room for {odds.room}" if odds.room else "Just enough"


def _draw_gauge(canvas: Canvas, odds: Odds, fuel: Colour, room: FRect) -> None:
    """A segment for each point of the rocket: its fuel, any fuel that it lacks, and then the rest."""
    pitch = min(SEGMENT, room.width / odds.points.total)
    for point in range(odds.points.total):
        finish = palette.lamp(fuel if point < odds.points.fuel else palette.SHADOW)
        if odds.points.fuel <= point < odds.fuel_needed:
            finish = palette.lamp(palette.DEEP).edged(palette.DANGER)
        canvas.slab(box(cut_left(room, pitch).center, pitch * SEGMENT_SHARE, GAUGE_HEIGHT), finish)


def _draw_check(canvas: Canvas, readout: Readout, name: CheckName, rect: FRect) -> None:
    design = readout.design(ROLES[name])
    tip = f"{TIPS[name].format(readout.content.launch)} The lit faces pass."
    figure, line = _begin_row(
        canvas, rect, design, "No blast" if name == "explosion" else name.capitalize(), tip
    )
    check = next((check for check in readout.odds.checks if check.name == name), None)
    if check is None:
        canvas.text(f"No {design.name.lower()} aboard", palette.NOTE, line)
        return
    roll = next((roll for roll in reversed(readout.rolls) if roll.check == name), None)
    _draw_faces(canvas, check, roll, line)
    if roll:
        ink, mark = palette.verdict_ink(roll.passed), "check_bold" if roll.passed else "close_thick"
        canvas.icon(mark, cut_right(figure, EMBLEM, GAP / 2).center, EMBLEM, ink)
        canvas.text(f"Rolled {roll.die}", palette.READOUT.inked(ink), figure, "right")
    elif readout.ending:
        canvas.text("Not rolled", palette.NOTE, figure, "right")
    else:
        before = _chance(readout.before, name) if readout.before else None
        _draw_chance(canvas, check.chance, before, palette.READOUT, figure)


def _draw_faces(canvas: Canvas, check: Check, roll: DieRolled | None, line: FRect) -> None:
    """Those that pass are lit, and the one that was rolled has its verdict's colour."""
    for face in FACES:
        die = LIT_DIE if check.passes(face) else DULL_DIE
        if roll and roll.die == face:
            die = dice.Die(colour=palette.verdict_ink(roll.passed), ink=palette.DEEP)
        dice.draw(canvas, die, face, cut_left(line, DIE_PITCH).center, DIE)
    sign = "<" if check.name == "explosion" else "\N{GREATER-THAN OR EQUAL TO}"
    canvas.text(f"Die + {check.bonus} {sign} {check.target}", palette.NOTE, line, "right")


def _draw_result(canvas: Canvas, ending: Ending, rolls: Sequence[DieRolled], room: FRect) -> None:
    effects = [EFFECTS[roll.check] for roll in rolls if roll.passed and roll.check in EFFECTS]
    words = FAILURES.get(ending) or listed(effects).capitalize()
    canvas.text(words, palette.READOUT.inked(palette.verdict_ink(bool(effects))), room, "centre")


def _draw_summary(canvas: Canvas, readout: Readout, room: FRect) -> None:
    odds = readout.odds
    tip = "The chance that this rocket does Apophis some harm, with every check and reroll counted."
    canvas.target(Target(("reading", "success"), room.copy(), tip=tip))
    room = inset(room, GAP / 3, 0)
    if not odds.points.total:
        canvas.text("Point at a section to see what it would add", palette.NOTE, room, "centre")
        return
    before = readout.before.success if readout.before else None
    _draw_chance(canvas, odds.success, before, SUMMARY, cut_right(room, FIGURE_WIDTH))
    notes = [counted(odds.rerolls, "reroll")] if odds.rerolls else []
    notes += [f"{percent(odds.victory)} to win"] if odds.victory else []
    line = fittings.LEGEND_HEIGHT if notes else canvas.grown(fittings.LEGEND_HEIGHT)
    words = box(room.center, room.width, 2 * line if notes else line)
    canvas.text("Success", palette.READOUT, cut_top(words, line))
    if notes:
        canvas.text(", ".join(notes), palette.NOTE, words.inflate(2 * GAP, 0).move(GAP, 0))


def _chance(odds: Odds, name: CheckName) -> float:
    return next((check.chance for check in odds.checks if check.name == name), 0)


def _draw_chance(
    canvas: Canvas, chance: float, before: float | None, style: theme.Style, room: FRect
) -> None:
    ink = next(ink for least, ink in CHANCE_INKS if chance >= least)
    cut_right(room, canvas.text(percent(chance), style.inked(ink), room, "right"), GAP / 2)
    if before is not None and percent(before) != percent(chance):
        canvas.text(f"{percent(before)} \N{RIGHTWARDS ARROW}", palette.NOTE, room, "right")
