"""The check being made, written large: the die, the sum and the verdict."""

from pygame import FRect

from game.engine.dice import FACES
from game.engine.wording import counted
from game.titles.apophis.checks import CheckName
from game.titles.apophis.events import DieRolled, FuelChecked
from game.titles.apophis.table import fittings, palette, places
from game.titles.apophis.table.painters import pieces
from game.titles.apophis.table.parts import computer
from game.titles.apophis.table.scenery import Scenery
from game.titles.apophis.table.tableau import Flight
from game.ui import dice, theme
from game.ui.easel import Work
from game.ui.layout import GAP, SPACE, cut_left, cut_top

DIE = 112
SUM_HEIGHT = 44
DETAIL_HEIGHT = 30
VERDICT = theme.HEADING.sized(38)
SUM = palette.READOUT.sized(34)
VERDICTS: dict[CheckName, tuple[str, str]] = {  # On failing, and on passing.
    "explosion": ("The fuel is igniting!", "The tanks hold"),
    "accuracy": ("Off target", "Direct hit!"),
    "damage": ("Not a dent", "It cracks!"),
    "deflection": ("It holds its course", "It is turning!"),
}


def draw(scenery: Scenery) -> None:
    scenery.layer(_draw_check)


def warm_up(scenery: Scenery) -> Work:
    canvas = scenery.canvas
    for ink in (palette.SIGNAL, palette.GOOD, palette.DANGER):
        canvas.slab(places.TELEMETRY, palette.PANEL.lit(ink))
        yield
    for face in FACES:
        yield dice.picture(computer.LIT_DIE, face, canvas.px(DIE))
    for verdicts in VERDICTS.values():
        for passed in (False, True):
            _draw_verdict(scenery, verdicts[passed], passed, places.TELEMETRY)
            yield


def _draw_check(scenery: Scenery) -> None:
    """It waits until the rocket is out of the way."""
    launch = scenery.shown.flight
    if launch is None or launch.fuel is None:
        return
    stalling = not (launch.fuel.passed or launch.remark)
    if launch.stage == "climb" or stalling:
        return
    roll = launch.rolling or (launch.rolls[-1] if launch.rolls else None)
    legend = f"{roll.check} check" if roll else "Fuel check"
    aside = f"{counted(launch.rerolls, 'reroll')} left" if launch.odds.rerolls else ""
    passed = roll.passed if roll else launch.fuel.passed
    finish = palette.PANEL.lit(palette.SIGNAL if launch.rolling else palette.verdict_ink(passed))
    room = fittings.instrument(scenery.canvas, places.TELEMETRY, legend, aside, finish)
    if roll:
        _draw_roll(scenery, launch, roll, room)
    else:
        _draw_fuel(scenery, launch, launch.fuel, room)


def _draw_fuel(scenery: Scenery, launch: Flight, fuel: FuelChecked, room: FRect) -> None:
    canvas, content = scenery.canvas, scenery.shown.content
    emblem = pieces.emblem(scenery.design(content.colour_for["fuel"]), canvas.px(DIE))
    canvas.image(emblem, cut_left(room, DIE + SPACE, GAP).center)
    canvas.text(f"Fuel {fuel.fuel}, needs {fuel.needed}", SUM, cut_top(room, SUM_HEIGHT))
    detail = f"{content.launch.fuel_percent}% of {counted(fuel.total, 'point')}"
    canvas.text(detail, palette.NOTE, cut_top(room, DETAIL_HEIGHT))
    _draw_verdict(scenery, launch.remark or "We have lift-off!", fuel.passed, room)


def _draw_roll(scenery: Scenery, launch: Flight, roll: DieRolled, room: FRect) -> None:
    canvas, centre = scenery.canvas, cut_left(room, DIE + SPACE, GAP).center
    goal = f"must stay under {roll.target}" if roll.check == "explosion" else f"needs {roll.target}"
    total = f"? + {roll.bonus}" if launch.rolling else f"{roll.die} + {roll.bonus} = {roll.die + roll.bonus}"
    canvas.text(f"{total}, {goal}", SUM, cut_top(room, SUM_HEIGHT))
    canvas.text(_bonus(launch, roll), palette.NOTE, cut_top(room, DETAIL_HEIGHT))
    if launch.rolling:
        dice.roll(
            canvas, scenery.motion, ("roll", len(launch.rolls)), computer.LIT_DIE, roll.die, centre, DIE
        )
    else:
        dice.draw(canvas, computer.LIT_DIE, roll.die, centre, DIE)
        _draw_verdict(scenery, launch.remark or VERDICTS[roll.check][roll.passed], roll.passed, room)


def _bonus(launch: Flight, roll: DieRolled) -> str:
    if roll.check == "accuracy":
        guidance = launch.odds.points.guidance
        return f"The die, {roll.bonus - guidance} for Apophis and {guidance} for guidance"
    source = {"explosion": "fuel", "damage": "warheads", "deflection": "deflectors"}[roll.check]
    return f"The die, and {roll.bonus} for {source}"


def _draw_verdict(scenery: Scenery, words: str, passed: bool, room: FRect) -> None:
    scenery.canvas.text(words, VERDICT.inked(palette.verdict_ink(passed)), room)
