"""What the Hunt offers one hero."""

from collections import Counter
from math import comb, inf

from game.ai.picking import best_of
from game.engine.players import Seat
from game.titles.horsemen.advice.appraisal import Appraiser
from game.titles.horsemen.advice.decks import Deck
from game.titles.horsemen.advice.dues import discount
from game.titles.horsemen.content import RelicId
from game.titles.horsemen.language.effects import FOLLOWER_ICONS, Column
from game.titles.horsemen.play import costs, hunt, reading, reliquary
from game.titles.horsemen.state import Source

THRIFT = 1.6  # What a second purchase must gain, beyond its price.
SHORTAGE = 0.5  # For each follower that a price would leave unpaid, beyond the corruption itself.


def paying(scales: Appraiser, price: Column, source: Source, waived: int) -> float:
    """A price, less a discount, which goes to the dearest of its followers."""
    state = scales.state
    due = costs.owed(state, price, source.hero)
    lacking = costs.shortfall(state.heroes if source.hero is None else [state.heroes[source.hero]], due)
    worth = scales.column(price, source)
    for _ in range(waived):
        savings = {
            icon: scales.stock(icon, source.hero, 1 - due[icon]) - scales.stock(icon, source.hero, -due[icon])
            for icon in FOLLOWER_ICONS
            if due[icon]
        }
        if savings:
            dearest = best_of(savings)
            worth += savings[dearest]
            due[dearest] -= 1
    return worth - SHORTAGE * max(0, lacking - waived)


class Market:
    def __init__(self, scales: Appraiser, seat: Seat) -> None:
        self.scales = scales
        self.state = scales.state
        self.seat = seat
        self.deck = Deck(scales.state, seat)
        self.waived = discount(scales.state, "acquire", seat)
        self.by_lot = reading.rules(scales.state, "random_purchase", seat)

    def buying(self, card: RelicId, *, chosen: bool = True) -> float:
        scales, seat = self.scales, self.seat
        price = self.state.content.relic[card].cost
        for rule in self.by_lot if chosen else ():
            price += rule.effect.unless or ()
        worth = self.deck.adding(card) + scales.owning(seat, card, gained=True) - THRIFT
        worth += scales.perms("acquire", seat, card=card)
        return worth + paying(scales, price, Source("price", card, seat, seat), self.waived)

    def gambling(self) -> float:
        cards = reliquary.on_display(self.state)
        return sum(self.buying(card, chosen=False) for card in cards) / len(cards)

    def best(self, *, must_buy: bool) -> float:
        cards = reliquary.on_display(self.state)
        worths = [self.gambling()] if self.by_lot and cards else []
        if all(rule.effect.unless for rule in self.by_lot):
            worths += map(self.buying, cards)
        return max([-inf if must_buy else 0, *worths])

    def revealing(self, *, must_buy: bool) -> float:
        """Paying to see more, and then the best purchase. With Random Relics, those on show are lost."""
        price = self.scales.column(hunt.REVEAL_PRICE, Source("price", "", self.seat, self.seat))
        if self.state.variants.random_relics:
            return price + self.best_of_more(len(self.state.reliquary), -inf if must_buy else 0)
        if self.by_lot and reliquary.on_display(self.state):
            return price + self.best(must_buy=must_buy)
        return price + self.best_of_more(1, self.best(must_buy=must_buy))

    def best_of_more(self, count: int, floor: float) -> float:
        """The best purchase to expect among so many unseen relics, or `floor` if that is better."""
        unseen = Counter(self.state.relic_deck or self.state.relic_discard)
        each = {card: max(floor, self.buying(card)) for card in unseen}
        worths = sorted(each[card] for card in unseen.elements())
        count = min(max(1, count), len(worths))
        if not count:
            return max(floor, 0)
        # A relic is the best of those shown when all the others come from the ranks below it.
        over_all_draws = sum(worth * comb(rank, count - 1) for rank, worth in enumerate(worths))
        return over_all_draws / comb(len(worths), count)
