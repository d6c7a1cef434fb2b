"""What each thing is worth with so much of the game left. At the very end, that is just its score."""

import math
from collections.abc import Hashable
from statistics import fmean
from typing import NamedTuple

from game.engine.players import Seat
from game.titles.darien.bots.imagined import Imagined
from game.titles.darien.bots.weights import WEIGHTS
from game.titles.darien.content import Content
from game.titles.darien.content.atlas import Atlas
from game.titles.darien.content.grid import Kind, Side, Takings

USUAL_FARMLAND = 5
ACTIONS_TO_CASH = 3  # Trade, Sail and Company Business.
LASTING_HINDRANCE = 3  # Turns.
KEPT_OUTLOOKS = 16


class Stage(NamedTuple):
    turns_left: int  # After this one.
    tokens: int | None  # Counted only in the last turn.
    players: int
    dread: float  # What a space on the Horsemen's track costs.


class Store(dict[int, float]):
    """What each count of something in Storage is worth: all score a little, and the first few have uses."""

    def __init__(self, points: float, use: float, enough: float) -> None:
        self.points, self.use, self.enough = points, use, enough

    def __missing__(self, count: int) -> float:
        self[count] = self.points * count + self.use * self.enough * (1 - math.exp(-count / self.enough))
        return self[count]

    def last(self, count: int) -> float:
        return self[count] - self[count - 1]


class Outlook:
    def __init__(self, content: Content, stage: Stage) -> None:
        self.content, self.stage = content, stage
        self.rates = content.company.scoring
        self.solo = stage.players == 1
        high = fmean(card.high for card in content.cards.cards)
        low = fmean(card.low for card in content.cards.cards)
        a_turn = low + (high - low) / max(2, stage.players)
        self.actions = stage.turns_left * a_turn + (a_turn / 2 if stage.tokens is None else stage.tokens)
        self.earning_turns = max(0, self.actions - ACTIONS_TO_CASH) / a_turn
        self._price_storage()
        self._price_the_map()
        self._price_the_horsemen()
        self.lasting = {
            (kind.id, enhanced): self._lasting(kind, enhanced)
            for kind in content.kinds.values()
            for enhanced in (False, True)
        }
        self.gain = {kind.id: self._gain(kind) for kind in content.kinds.values()}
        self.ranked = sorted(self.gain, key=lambda kind: -self.gain[kind])
        self.appraised: dict[Hashable, dict[Hashable, float]] = {}  # Worlds, as a search meets them again.

    def ripeness(self, least: int, plenty: int) -> float:
        """From nothing with only `least` actions left, up to 1 with `plenty`."""
        return min(1, max(0, (self.actions - least) / (plenty - least)))

    def _price_storage(self) -> None:
        coin = 1 / self.rates.silver_a_point
        self.silver = Store(coin, WEIGHTS.silver * math.sqrt(self.ripeness(0, 30)), WEIGHTS.enough_silver)
        self.shares = Store(self.rates.share, WEIGHTS.share * self.ripeness(0, 8), WEIGHTS.enough_shares)
        self.recruits = Store(coin, WEIGHTS.recruit * self.ripeness(2, 14), WEIGHTS.enough_recruits)
        selling = math.sqrt(self.ripeness(0, 20))
        self.stored_goods = max(coin, WEIGHTS.stored_goods * selling)
        self.cargo = WEIGHTS.cargo * selling * self.ripeness(1, 5)

    def _price_the_map(self) -> None:
        self.working = self.ripeness(0, 6)
        self.building = self.ripeness(0, 2)
        self.boarded = WEIGHTS.boarded * self.ripeness(1, 10)
        self.offshore = WEIGHTS.offshore * math.sqrt(self.ripeness(0, 10))
        self.settler = WEIGHTS.settler * self.ripeness(0, 14)
        self.crowding = WEIGHTS.crowding * self.ripeness(0, 14)
        self.explorer = WEIGHTS.explorer * self.ripeness(0, 10)
        self.discovery = WEIGHTS.discovery * self.ripeness(1, 20)
        self.ready_to_embark = WEIGHTS.ready_to_embark * self.ripeness(2, 14)
        self.ready_to_trade = WEIGHTS.ready_to_trade * self.working

    def _price_the_horsemen(self) -> None:
        turns = self.stage.turns_left
        self.shadow = self.stage.dread * sum(WEIGHTS.lingering**turn for turn in range(turns + 1))
        self.hindrance = WEIGHTS.hindrance * min(turns, LASTING_HINDRANCE) / LASTING_HINDRANCE
        self.peril = WEIGHTS.peril * turns
        self.offering = WEIGHTS.offering * self.silver.use * bool(turns) / self.stage.players

    def takings(self, takings: Takings | None, farmland: int) -> float:
        """What a building's benefit adds to one Trade."""
        if takings is None:
            return 0
        silver = takings.silver + takings.silver_a_tile * farmland - self.solo * self.content.company.fee
        others = takings.shares * WEIGHTS.traded_share + takings.scots * WEIGHTS.traded_scot
        return max(0, silver * WEIGHTS.traded_silver + takings.goods * WEIGHTS.cargo + others)

    def _service(self, side: Side) -> float:
        """What the benefits other than Trade bring in a turn."""
        fee = self.solo * self.content.company.fee
        supplied = max((offer.wood + offer.stone for offer in side.supplies), default=0)
        here = (
            WEIGHTS.blessing * max(0, side.prayer - fee)
            + WEIGHTS.scout * max(0, side.free_scouts - fee)
            + WEIGHTS.waiver * (side.waives_fees and not self.solo)
            + WEIGHTS.guard * bool(side.guards)
            + WEIGHTS.repel * (side.repels * self.stage.dread + bool(side.repels))
            + WEIGHTS.shelter * bool(side.shelters)
        )
        fixed = WEIGHTS.supply * supplied + WEIGHTS.solo_waiver * (side.waives_fees and self.solo)
        return here * (1 + WEIGHTS.other_worlds * side.trans_world) + fixed + WEIGHTS.port * side.large_ship

    def _lasting(self, kind: Kind, enhanced: bool) -> float:
        """A working building's worth beyond its points and its Trade."""
        service = self._service(kind.side(enhanced)) * self.earning_turns
        if enhanced:
            return service
        better = kind.points + self._lasting(kind, True) - service - kind.cost * self.shares.last(1)
        return service + WEIGHTS.promise * self.working * max(0, better)

    def income(self, a_trade: float) -> float:
        return a_trade * WEIGHTS.trades * self.earning_turns

    def _gain(self, kind: Kind) -> float:
        """What building it would add, less the Scot that it takes."""
        income = self.income(WEIGHTS.cargo + self.takings(kind.basic.trade, USUAL_FARMLAND))
        return kind.points + self.lasting[kind.id, False] + income - self.rates.scot - self.settler


_outlooks: dict[tuple[Atlas, Stage], Outlook] = {}


def outlook_of(state: Imagined, seat: Seat) -> Outlook:
    turns_left = max(0, state.last_turn - state.turn)
    tokens = None if turns_left else state.companies[seat].tokens
    key = state.content.atlas, Stage(turns_left, tokens, len(state.companies), state.dread(seat))
    if (outlook := _outlooks.get(key)) is None:
        if len(_outlooks) >= KEPT_OUTLOOKS:
            _outlooks.clear()
        outlook = _outlooks[key] = Outlook(state.content, key[1])
    return outlook
