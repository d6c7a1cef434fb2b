"""How a sheet is pre-filled: without corruption if possible, and sparing what heroes mean to spend."""

from game.engine.players import Seat
from game.titles.horsemen.cards import MOST_DIVINITY
from game.titles.horsemen.language.points import bargain, price_in_followers
from game.titles.horsemen.language.terms import FOLLOWERS
from game.titles.horsemen.play.lines import Line, Share, is_followers, kinds_open
from game.titles.horsemen.state import Hero, State

ANY_KIND = ("general", "spiritual")  # These are filled last, from what the stricter lines leave.
RICHES = 0.2  # The weight of a hero's other followers, against those of the kind in question.


class Ledger:
    """What each hero would have left, as a sheet is filled in."""

    def __init__(self, state: State, lines: tuple[Line, ...]) -> None:
        self.state = state
        self.lines = lines
        self.shares: list[Share] = []
        self.left = [line.count for line in lines]
        self.held: list[dict[str, int]] = [
            {kind: getattr(hero, kind) for kind in FOLLOWERS} for hero in state.heroes
        ]
        self.gaps = [hero.gap for hero in state.heroes]

    def enter(self, index: int, seat: Seat, stock: str, count: int, sign: int) -> None:
        self.shares.append(Share(index, seat, stock, count))
        self.left[index] -= count
        if stock in self.held[seat]:
            self.held[seat][stock] += sign * count
        else:
            self.gaps[seat] += sign * count

    def seats(self, index: int) -> tuple[Seat, ...]:
        seat = self.lines[index].seat
        return self.state.turn_order if seat is None else (seat,)

    def ways(self, index: int) -> list[tuple[Seat, str]]:
        heroes, so_far = self.state.heroes, tuple(self.shares)
        return [
            (seat, kind)
            for seat in self.seats(index)
            for kind in kinds_open(self.lines, index, heroes[seat], so_far)
        ]

    def merged(self) -> tuple[Share, ...]:
        counts: dict[tuple[int, Seat, str], int] = {}
        for share in self.shares:
            key = (share.line, share.seat, share.stock)
            counts[key] = counts.get(key, 0) + share.count
        return tuple(Share(*key, count) for key, count in sorted(counts.items()))


def share_bill(state: State, lines: tuple[Line, ...], fixed: tuple[Share, ...]) -> tuple[Share, ...]:
    ledger = Ledger(state, lines)
    for share in fixed:
        if ledger.held[share.seat].get(share.stock, share.count) >= share.count:  # A power may have spent it.
            ledger.enter(share.line, share.seat, share.stock, share.count, -1)
    order = sorted(range(len(lines)), key=lambda index: _latitude(lines[index]))
    saving: list[dict[str, int]] = []
    for index in order:
        if is_followers(lines[index]):
            _pay_followers(ledger, index, saving)
    for index in order:
        stock = "corruption" if is_followers(lines[index]) else lines[index].icon
        while ledger.left[index]:
            ledger.enter(index, max(ledger.seats(index), key=ledger.gaps.__getitem__), stock, 1, -1)
    return ledger.merged()


def _latitude(line: Line) -> tuple[bool, bool]:
    """Whether a line leaves a choice of followers, and a choice of heroes."""
    return line.icon in ANY_KIND, line.seat is None


def _pay_followers(ledger: Ledger, index: int, saving: list[dict[str, int]]) -> None:
    held, one_type = ledger.held, ledger.lines[index].one_type

    def spare(way: tuple[Seat, str]) -> float:
        seat, kind = way
        if one_type:
            return sum(held[each][kind] for each in ledger.seats(index))
        return held[seat][kind] - saving[seat].get(kind, 0) + RICHES * sum(held[seat].values())

    ways = ledger.ways(index)
    while ledger.left[index] and (ways := [way for way in ways if held[way[0]][way[1]]]):
        if len(ways) == 1:
            seat, kind = ways[0]
            ledger.enter(index, seat, kind, min(ledger.left[index], held[seat][kind]), -1)
            return
        if not saving:
            saving += [planned_purchase(ledger.state, hero) for hero in ledger.state.heroes]
        ledger.enter(index, *max(ways, key=spare), 1, -1)
        if one_type:
            ways = ledger.ways(index)


def share_gift(
    state: State, lines: tuple[Line, ...], fixed: tuple[Share, ...], bill: tuple[Line, ...]
) -> tuple[Share, ...]:
    """To whoever has least, once the bill that is still to come is allowed for."""
    ledger = Ledger(state, lines)
    for share in fixed:
        ledger.enter(share.line, share.seat, share.stock, share.count, 1)
    for line in bill:
        if line.seat is not None and line.icon in FOLLOWERS:
            ledger.held[line.seat][line.icon] -= line.count

    def plenty(way: tuple[Seat, str]) -> float:
        seat, stock = way
        if stock in FOLLOWERS:
            return ledger.held[seat][stock] + RICHES * sum(held[stock] for held in ledger.held)
        hero = state.heroes[seat]
        room = {"divinity": MOST_DIVINITY - hero.divinity, "corruption": hero.corruption}.get(stock)
        wasted = room is not None and ledger.gaps[seat] - hero.gap >= room
        return ledger.gaps[seat] + wasted * MOST_DIVINITY

    for index in range(len(lines)):
        while ledger.left[index] and (ways := ledger.ways(index)):
            ledger.enter(index, *min(ways, key=plenty), 1, 1)
    return ledger.merged()


def planned_purchase(state: State, hero: Hero) -> dict[str, int]:
    """The price of the best bargain on display that this hero could pay for now."""
    content = state.content
    for card in sorted(filter(None, state.reliquary), key=lambda card: -bargain(content, card)):
        price = price_in_followers(content, card)
        if all(getattr(hero, kind) >= count for kind, count in price.items()):
            return price
    return {}
