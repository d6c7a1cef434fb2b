"""What each thing is worth with so much of the game left. At the very end, that is just its score."""

import math
from collections.abc import Hashable
from statistics import fmean
from typing import NamedTuple

from game.engine.players import Seat
from game.titles.darien.bots.imagined import Imagined
from game.titles.darien.bots.weights import Weights
from game.titles.darien.content import Content
from game.titles.darien.content.atlas import Atlas
from game.titles.darien.content.grid import Kind, Side, Takings

USUAL_FARMLAND = 5
ACTIONS_TO_CASH = 3  # Trade, Sail and Company Business.
LASTING_HINDRANCE = 3  # Turns.
KEPT_OUTLOOKS = 32


class Stage(NamedTuple):
    turns_left: int  # After this one.
    leads_left: int  # Those of them in which the player is 1st player.
    tokens: int | None  # Counted only in the last turn, and no more than there are leads to come.
    players: int
    dread: float  # What a space on the Horsemen's track costs.
    weights: Weights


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
        self.content, self.stage, self.weights = content, stage, stage.weights
        self.rates = content.company.scoring
        self.solo = stage.players == 1
        high = fmean(card.high for card in content.cards.cards)
        low = fmean(card.low for card in content.cards.cards)
        a_turn = low + (high - low) / max(2, stage.players)
        leading = stage.leads_left * (a_turn if self.solo else high)
        following = (stage.turns_left - stage.leads_left) * low * self.weights.followed
        in_hand = a_turn * self.weights.in_hand if stage.tokens is None else stage.tokens
        self.actions = leading + following + in_hand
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
        self.silver = Store(
            coin, self.weights.silver * math.sqrt(self.ripeness(0, 30)), self.weights.enough_silver
        )
        self.shares = Store(
            self.rates.share, self.weights.share * self.ripeness(0, 8), self.weights.enough_shares
        )
        self.recruits = Store(coin, self.weights.recruit * self.ripeness(2, 14), self.weights.enough_recruits)
        selling = math.sqrt(self.ripeness(0, 20))
        self.stored_goods = max(coin, self.weights.stored_goods * selling)
        self.cargo = self.weights.cargo * selling * self.ripeness(1, 5)
        self.bulk = self.weights.bulk * selling * self.ripeness(1, 5)
        self.day_of_prayer = self.rates.day_of_prayer + self.weights.day_of_prayer * self.stage.leads_left

    def _price_the_map(self) -> None:
        self.working = self.ripeness(0, 6)
        self.building = self.ripeness(0, 2)
        self.boarded = self.weights.boarded * self.ripeness(1, 10)
        self.offshore = self.weights.offshore * math.sqrt(self.ripeness(0, 10))
        self.settler = self.weights.settler * self.ripeness(0, 14)
        self.crowding = self.weights.crowding * self.ripeness(0, 14)
        self.explorer = self.weights.explorer * self.ripeness(0, 10)
        self.guest = self.weights.guest * self.ripeness(0, 10)
        self.shipmate = self.weights.shipmate * self.ripeness(1, 10)
        self.no_room = self.weights.no_room * self.ripeness(0, 6)
        self.face_down = self.rates.face_down - self.weights.explored_later * self.ripeness(2, 20)
        self.discovery = self.weights.discovery * self.ripeness(1, 20)
        self.ready_to_embark = self.weights.ready_to_embark * self.ripeness(2, 14)
        self.ready_to_trade = self.weights.ready_to_trade * self.working

    def _price_the_horsemen(self) -> None:
        turns = self.stage.turns_left
        self.shadow = self.stage.dread * sum(self.weights.lingering**turn for turn in range(turns + 1))
        self.hindrance = self.weights.hindrance * min(turns, LASTING_HINDRANCE) / LASTING_HINDRANCE
        self.delay = min(turns, 1)
        self.exposure = self.weights.exposure * min(turns, 1)
        self.peril = 1 - math.exp(-self.weights.peril * turns)
        self.offering = self.weights.offering * self.silver.use * bool(turns) / self.stage.players

    def takings(self, takings: Takings | None, farmland: int) -> float:
        """What a building's benefit adds to one Trade."""
        if takings is None:
            return 0
        silver = takings.silver + takings.silver_a_tile * farmland - self.solo * self.content.company.fee
        others = takings.shares * self.weights.traded_share + takings.scots * self.weights.traded_scot
        return max(0, silver * self.weights.traded_silver + takings.goods * self.weights.cargo + others)

    def _service(self, side: Side) -> float:
        """What the benefits other than Trade bring in a turn."""
        fee = self.solo * self.content.company.fee
        supplied = max((offer.wood + offer.stone for offer in side.supplies), default=0)
        here = (
            self.weights.blessing * max(0, side.prayer - fee)
            + self.weights.scout * max(0, side.free_scouts - fee)
            + self.weights.waiver * (side.waives_fees and not self.solo)
            + self.weights.guard * bool(side.guards)
            + self.weights.repel * (side.repels * self.stage.dread + bool(side.repels))
            + self.weights.shelter * bool(side.shelters)
        )
        fixed = self.weights.supply * supplied + self.weights.solo_waiver * (side.waives_fees and self.solo)
        return (
            here * (1 + self.weights.other_worlds * side.trans_world)
            + fixed
            + self.weights.port * side.large_ship
        )

    def _lasting(self, kind: Kind, enhanced: bool) -> float:
        """A working building's worth beyond its points and its Trade."""
        service = self._service(kind.side(enhanced)) * self.earning_turns
        if enhanced:
            return service
        better = kind.points + self._lasting(kind, True) - service - kind.cost * self.shares.last(1)
        return service + self.weights.promise * self.working * max(0, better)

    def income(self, a_trade: float) -> float:
        return a_trade * self.weights.trades * self.earning_turns

    def _gain(self, kind: Kind) -> float:
        """What building it would add, less the Scot that it takes."""
        income = self.income(self.weights.cargo + self.takings(kind.basic.trade, USUAL_FARMLAND))
        return kind.points + self.lasting[kind.id, False] + income - self.rates.scot - self.settler


_outlooks: dict[tuple[Atlas, Stage], Outlook] = {}


def outlook_of(state: Imagined, seat: Seat) -> Outlook:
    turns_left = max(0, state.last_turn - state.turn)
    tokens = None if turns_left else min(state.companies[seat].tokens, state.companies[state.first].tokens)
    players = len(state.companies)
    leads_left = (turns_left + (state.first - seat) % players) // players
    key = (
        state.content.atlas,
        Stage(turns_left, leads_left, tokens, players, state.dread(seat), state.weights),
    )
    if (outlook := _outlooks.get(key)) is None:
        if len(_outlooks) >= KEPT_OUTLOOKS:
            _outlooks.clear()
        outlook = _outlooks[key] = Outlook(state.content, key[1])
    return outlook
