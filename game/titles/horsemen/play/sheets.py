"""The sheet on which a bill or a gift is shared out: pre-filled, and changed one unit at a time."""

from collections import Counter
from typing import Any

from msgspec.structs import replace

from game.engine.events import Log
from game.engine.moves import Move
from game.engine.players import Seat
from game.titles.horsemen.moves import ACCEPT, Assign, Levy
from game.titles.horsemen.play import bills, circles, costs, hands, reading, splits, stocks
from game.titles.horsemen.play.asking import Question
from game.titles.horsemen.play.lines import Line, Share, is_followers, kinds_for, kinds_open, units_left
from game.titles.horsemen.state import Source, State


class Sheet(Question, frozen=True, tag="sheet", omit_defaults=True):
    rule = "Accept the sheet as it stands, or give one unit of a line to a hero."
    source: Source
    lines: tuple[Line, ...]
    gain: bool = False
    fixed: tuple[Share, ...] = ()

    @property
    def is_the_teams(self) -> bool:
        return any(line.seat != self.seat for line in self.lines)

    def split(self, state: State) -> tuple[Share, ...]:
        """The units fixed so far, and a suggestion for the rest."""
        if self.gain:
            return splits.share_gift(state, self.lines, self.fixed, bills.open_bill(state))
        return splits.share_bill(state, self.lines, self.fixed)

    def moves(self, state: State) -> list[Move]:
        moves: list[Move] = [ACCEPT]
        for index, left in enumerate(units_left(self.lines, self.fixed)):
            line = self.lines[index]
            if left:
                for seat in range(len(state.heroes)) if line.seat is None else (line.seat,):
                    moves += [Assign(seat, index, stock) for stock in self._ways(state, index, seat)]
                if line.from_zones:
                    moves += _levies(state, line, index)
        return moves

    def _ways(self, state: State, index: int, seat: Seat) -> list[str]:
        hero = state.heroes[seat]
        kinds = kinds_open(self.lines, index, hero, self.fixed)
        if self.gain or not is_followers(self.lines[index]):
            return list(kinds)
        ways = [kind for kind in kinds if getattr(hero, kind) > self._promised(seat, kind)]
        if ways and costs.at_the_centre(state) and self._would_ride(state, seat):
            return ways
        return [*ways, "corruption"]

    def _promised(self, seat: Seat, stock: str) -> int:
        if not self.fixed:
            return 0
        return sum(share.count for share in self.fixed if share.seat == seat and share.stock == stock)

    def _would_ride(self, state: State, seat: Seat) -> bool:
        return self._promised(seat, "corruption") >= state.heroes[seat].gap

    def refusal(self, state: State, move: Move) -> str:
        if not isinstance(move, Assign) or move.line not in range(len(self.lines)):
            return self.rule
        if self.lines[move.line].seat not in (None, move.seat):
            return "That line falls on one hero, and cannot be shared."
        if not units_left(self.lines, self.fixed)[move.line]:
            return "Every unit of that line is already fixed."
        if self.gain:
            return "That hero cannot take this gift as that kind of follower."
        return "That hero has no such follower left that could pay this line."

    def resolve(self, state: State, move: Move, events: Log) -> None:
        if isinstance(move, Assign):
            state.steps.append(replace(self, fixed=(*self.fixed, Share(move.line, move.seat, move.stock, 1))))
        elif isinstance(move, Levy):
            circles.change_tokens(state, move.stock, move.zone, -1, events)
            lines = list(self.lines)
            lines[move.line] = replace(lines[move.line], count=lines[move.line].count - 1)
            state.steps.append(replace(self, lines=tuple(lines)))
        elif self.gain:
            for (seat, stock), count in _totals(self.split(state)).items():
                bills.give(state, seat, stock, count, events)
        else:
            self.pay(state, events)

    def pay(self, state: State, events: Log) -> None:
        for (seat, stock), count in _totals(self.split(state)).items():
            if stock == "draw":
                hands.change_draw(state, seat, -count, events)
            elif stock in ("divinity", "corruption"):
                stocks.harm(state, seat, stock, count, self.source, events)
            else:
                stocks.change(state, seat, stock, -count, events)

    def burdens(self, state: State, move: Move) -> Seat | None:
        by_choice = isinstance(move, Assign) and move.stock == "corruption" and not self.gain
        return state.chair if by_choice and self._would_ride(state, self.seat) else None


def _totals(shares: tuple[Share, ...]) -> Counter[tuple[Seat, Any]]:
    totals: Counter[tuple[Seat, Any]] = Counter()
    for share in shares:
        totals[share.seat, share.stock] += share.count
    return totals


def _levies(state: State, line: Line, index: int) -> list[Move]:
    kinds = dict.fromkeys(kind for hero in state.heroes for kind in kinds_for(line.icon, hero))
    return [
        Levy(zone, index, kind)
        for zone in state.demons
        for kind in kinds
        if reading.tokens(state, kind, zone)
    ]
