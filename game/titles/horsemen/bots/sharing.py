"""A sheet is pre-filled by what heroes hold. A bot also minds what they will need."""

from collections import Counter
from collections.abc import Sequence

from game.ai.picking import best_above
from game.engine.moves import Move
from game.titles.horsemen.advice.appraisal import Appraiser
from game.titles.horsemen.language.terms import FOLLOWERS, GENERAL
from game.titles.horsemen.moves import Assign, Levy
from game.titles.horsemen.play.lines import Share, units_left
from game.titles.horsemen.play.sheets import Sheet
from game.titles.horsemen.state import State

MARGIN = 0.2  # What a change must gain.


def better_share(state: State, moves: Sequence[Move]) -> Move | None:
    sheet = state.steps[-1]
    if type(sheet) is not Sheet:
        return None
    left = units_left(sheet.lines, sheet.fixed)
    open_lines = [index for index, line in enumerate(sheet.lines) if line.icon == "general" and left[index]]
    levies = [move for move in moves if type(move) is Levy]
    ritual = state.ritual_card
    gated = ritual and ritual.preparation_requires and state.ritual_stage == "unprepared"
    if not (open_lines or levies or gated):
        return None
    scales, split = Appraiser(state), sheet.split(state)
    changes = (_other_kind(scales, sheet, split, index, moves) for index in open_lines)
    return (
        _levy(scales, split, levies)
        or _stain(scales, sheet, split, moves)
        or next(filter(None, changes), None)
    )


def _stain(scales: Appraiser, sheet: Sheet, split: Sequence[Share], moves: Sequence[Move]) -> Move | None:
    """Corruption in place of a follower, if a goal asks for more of it than the bill already brings."""
    if sheet.gain or "corruption" not in scales.goals.subjects:
        return None
    taken = sum(share.count for share in split if share.stock == "corruption")
    paid = {share.line: share.stock for share in split if share.stock in FOLLOWERS}
    worths = {
        move: scales.stock("corruption", move.seat, taken + 1)
        - scales.stock("corruption", move.seat, taken)
        - scales.stock(paid[move.line], None, -1)
        for move in moves
        if type(move) is Assign and move.stock == "corruption" and move.line in paid
    }
    return best_above(MARGIN, worths)


def _other_kind(
    scales: Appraiser, sheet: Sheet, split: Sequence[Share], index: int, moves: Sequence[Move]
) -> Move | None:
    """Fix one unit as a kind that the suggested split has too little of."""
    line, sign = sheet.lines[index], 1 if sheet.gain else -1
    net: Counter[str] = Counter()
    loose: Counter[str] = Counter()
    for share in split:
        net[share.stock] += sign * share.count
        loose[share.stock] += share.count * (share.line == index)
    loose.subtract(share.stock for share in sheet.fixed if share.line == index)
    step = sign * (line.count if line.one_type else 1)

    def gain(kind: str, change: int) -> float:
        return scales.stock(kind, line.seat, net[kind] + change) - scales.stock(kind, line.seat, net[kind])

    swaps = [
        (gain(old, -step) + gain(new, step), new)
        for old in GENERAL
        if loose[old] > 0
        for new in GENERAL
        if new != old
    ]
    worth, kind = max(swaps, default=(0, ""))
    ways = [move for move in moves if type(move) is Assign and (move.line, move.stock) == (index, kind)]
    if worth <= MARGIN or not ways:
        return None
    return min(ways, key=lambda move: sign * getattr(scales.state.heroes[move.seat], kind))


def _levy(scales: Appraiser, split: Sequence[Share], levies: Sequence[Levy]) -> Move | None:
    """A stationed follower pays, where a hero would otherwise take corruption."""
    unpaid = {share.line: share.seat for share in split if share.stock == "corruption"}
    worths = {
        move: scales.tokens(move.stock, move.zone, -1) - scales.stock("corruption", unpaid[move.line], 1)
        for move in levies
        if move.line in unpaid
    }
    return best_above(MARGIN, worths)
