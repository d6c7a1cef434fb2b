"""Gains and payments. A column's payments gather on one bill, which is settled when the column ends."""

from typing import Any

from msgspec.structs import replace

from game.engine.events import Log
from game.engine.players import Seat
from game.titles.horsemen.language.effects import FOLLOWER_ICONS, Effect
from game.titles.horsemen.moves import ACCEPT
from game.titles.horsemen.play import hands, reading, routine, sheets, stocks, trifles, windows
from game.titles.horsemen.play.asking import BASE_RULES, Work
from game.titles.horsemen.play.lines import Line, held_as, is_followers, kinds_for
from game.titles.horsemen.state import Source, State


def take(state: State, effect: Effect, source: Source, amount: int, events: Log) -> None:
    """An icon of followers, divinity, corruption or draws."""
    icon: Any = effect.verb
    seat = routine.LONE_HERO if len(state.heroes) == 1 and icon not in FOLLOWER_ICONS else source.hero
    count = abs(amount)
    if not effect.harmful:
        _gain(state, Line(icon, count, seat, bool(effect.one_type)), source, events)
    elif icon in FOLLOWER_ICONS or seat is None:
        from_zones = source.kind == "stop" and bool(reading.rules(state, "zone_followers"))
        _charge(state, Line(icon, count, seat, bool(effect.one_type), from_zones))
    elif icon == "draw":
        hands.change_draw(state, seat, amount, events)
    else:
        stocks.threaten(state, seat, icon, count, source, events)


def _gain(state: State, line: Line, source: Source, events: Log) -> None:
    seats = range(len(state.heroes)) if line.seat is None else (line.seat,)
    ways = [(seat, kind) for seat in seats for kind in kinds_for(line.icon, state.heroes[seat])]
    if len(ways) == 1:
        give(state, *ways[0], line.count, events)
    elif ways:
        sheet = sheets.Sheet(_payer(state, (line,)), source, (line,), gain=True)
        if trifles.is_trifle(state, sheet):
            sheet.resolve(state, ACCEPT, events)
        else:
            state.steps.append(sheet)


def give(state: State, seat: Seat, stock: Any, count: int, events: Log) -> None:
    if stock == "draw":
        hands.change_draw(state, seat, count, events)
    elif stock in ("divinity", "corruption"):
        stocks.restore(state, seat, stock, count, events)
    else:
        stocks.change(state, seat, stock, count, events)


def _charge(state: State, line: Line) -> None:
    """Add a line to the innermost bill, or open one for it."""
    steps = state.steps
    for index in range(len(steps) - 1, -1, -1):
        if type(bill := steps[index]) is Settle:
            steps[index] = replace(bill, lines=_with_line(bill.lines, line))
            return
    steps.append(Settle(BASE_RULES, (line,)))


def _with_line(lines: tuple[Line, ...], new: Line) -> tuple[Line, ...]:
    for index, line in enumerate(lines):
        if line.icon == new.icon and not new.one_type and replace(line, count=new.count) == new:
            return (*lines[:index], replace(line, count=line.count + new.count), *lines[index + 1 :])
    return (*lines, new)


def open_bill(state: State) -> tuple[Line, ...]:
    """What the column that is being resolved has cost so far."""
    return next((step.lines for step in reversed(state.steps) if type(step) is Settle), ())


def in_overrun(state: State, source: Source) -> bool:
    """Whether this comes of a step past the centre, which cannot itself move a Horseman through a fall."""
    if not state.variants.late_centre:
        return False
    sources = [source, *(step.source for step in state.steps if type(step) is Settle)]
    return any(each.kind == "overrun" for each in sources)


class Settle(Work, frozen=True, tag="settle", omit_defaults=True):
    source: Source
    lines: tuple[Line, ...] = ()
    discount: int = 0
    ask: bool = False  # Show the sheet, however plain the bill is.

    def run(self, state: State, events: Log) -> None:
        lines = _discounted(state, self.lines, self.discount) if self.discount else self.lines
        if not lines:
            return
        sheet = sheets.Sheet(_payer(state, lines), self.source, lines)
        if not self.ask and _goes_without_asking(state, sheet):
            sheet.pay(state, events)
            return
        state.steps.append(sheet)
        if routine.lacking(state, lines):
            state.steps.append(windows.Window("bill"))


def _goes_without_asking(state: State, sheet: "sheets.Sheet") -> bool:
    return routine.is_routine(state, sheet.lines, sheet.source) or trifles.is_trifle(state, sheet)


def _payer(state: State, lines: tuple[Line, ...]) -> Seat:
    seat = lines[0].seat
    return seat if seat is not None and all(line.seat == seat for line in lines) else state.chair


def _discounted(state: State, lines: tuple[Line, ...], discount: int) -> tuple[Line, ...]:
    """Each point waives the follower that the payers can least spare."""

    def scarcity(line: Line) -> int:
        heroes = state.heroes if line.seat is None else [state.heroes[line.seat]]
        return line.count - sum(held_as(line.icon, hero) for hero in heroes)

    left = list(lines)
    for _ in range(discount):
        if followers := [line for line in left if is_followers(line) and line.count]:
            line = max(followers, key=scarcity)
            left[left.index(line)] = replace(line, count=line.count - 1)
    return tuple(line for line in left if line.count)
