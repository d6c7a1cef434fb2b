"""What a relic is worth in a hero's deck, over the hours that are left."""

from math import fsum
from statistics import fmean
from typing import TypeAlias

from game.engine.players import Seat
from game.titles.horsemen.content import Content, RelicId
from game.titles.horsemen.language.effects import Column, Effect, every_effect
from game.titles.horsemen.language.points import POINTS, effect_points, points, remembered
from game.titles.horsemen.language.terms import DEVOTION, SLOTS, Scale
from game.titles.horsemen.play import reading
from game.titles.horsemen.play.hands import HAND
from game.titles.horsemen.state import State

KEEPING = 0.6  # What a point in a later hour is worth now.
BETTER_SLOT = 0.75  # How often a relic goes to the better of its Boon and its Use.
BURNT_LATER = 0.7  # The chance that a relic is sacrificed in the end.
FULL_GROWTH = 12  # The hours after which a deck is as good as the market.
SLAYING = -0.33  # Added to a column for each point of it that slays demons.
SLAYING_WHEN_PRESSED = 0.6  # Where demons breed, or removing them wounds a figure.
BIASES = {"corruption": 0.3, "divinity": -0.25}  # Likewise.
EMPTY_SLOT = 4.5
NO_CHOICE = 1.2  # For a hand with no relic to spare.
THIN_HOURS = 3  # That it takes to fatten a deck.
SAFE_DECK = 7  # The size to end with, where two relics are lost an hour.
STARVING = 6.5  # For each relic short of that.

Yields: TypeAlias = tuple[float, float, float]  # As a Boon, a Use and a Sacrifice.


@remembered
def _slaying(content: Content, scenario: str) -> float:
    hooks = every_effect(content.scenario[scenario].hooks)
    pressed = any(hook.rule == "figure_takes_wounds" or _breeds(hook) for hook in hooks)
    return SLAYING + SLAYING_WHEN_PRESSED * pressed


def _breeds(effect: Effect) -> bool:
    return effect.verb == "demon" and isinstance(effect.amount, Scale) and effect.amount.per == "demons"


def _column_yield(column: Column, pantheon: str, heroes: int, slaying: float) -> float:
    worth = points(column, max(2, heroes))  # A lone hero is their own ally.
    for effect in every_effect(column):
        if effect.verb in DEVOTION and DEVOTION[effect.verb] != pantheon and not effect.who:
            worth -= max(0, effect_points(effect))
        elif effect.verb == "demon" and not effect.adds:
            worth += slaying * effect_points(effect)
        elif effect.verb in BIASES:
            worth += BIASES[effect.verb] * effect_points(effect)
    return worth


@remembered
def _yields(content: Content, scenario: str, pantheon: str, heroes: int, card: RelicId) -> Yields:
    columns, slaying = content.relic[card].columns, _slaying(content, scenario)
    boon, use, sacrifice = (_column_yield(columns[slot], pantheon, heroes, slaying) for slot in SLOTS)
    return boon, use, sacrifice


@remembered
def _mean_yields(content: Content, scenario: str, pantheon: str, heroes: int, for_sale: bool) -> Yields:
    stages = range(1, content.scenario[scenario].stages + 1) if for_sale else (0,)
    cards = [card for stage in stages for card in content.relics_for(stage, {pantheon})]
    yields = [_yields(content, scenario, pantheon, heroes, card) for card in cards or content.relic]
    boon, use, sacrifice = map(fmean, zip(*yields, strict=True))
    return boon, use, sacrifice


@remembered
def _edge(
    content: Content, scenario: str, pantheon: str, heroes: int, hour: int, card: RelicId
) -> tuple[float, float]:
    """Over a usual relic of this hour: each time that it is drawn, and more for the time it is burnt."""
    team, growth = (content, scenario, pantheon, heroes), min(1, hour / FULL_GROWTH)
    yields = zip(_yields(*team, card), _mean_yields(*team, False), _mean_yields(*team, True), strict=True)
    boon, use, sacrifice = (own - first - growth * (last - first) for own, first, last in yields)
    drawn = BETTER_SLOT * max(boon, use) + (1 - BETTER_SLOT) * min(boon, use)
    return drawn, max(0, sacrifice - drawn)


class Deck:
    def __init__(self, state: State, seat: Seat) -> None:
        self.hero = hero = state.heroes[seat]
        self._table = (state.content, state.scenario, hero.pantheon, len(state.heroes), state.hour)
        self.size = len(hero.relics)
        self.hands = state.hours_left - (state.phase != "setup")
        self.drained = self.hands > 0 and any(
            each.last_hour is None for each in reading.rules(state, "extra_sacrifice", seat)
        )
        seen = HAND * self.hands
        self.first_draw = min(1, seen / max(1, len(hero.deck)))  # Of a relic that is in the deck now.
        self.draws = min(self.hands, max(0, seen - len(hero.deck)) / max(HAND, self.size))  # Of a discard.

    def keeping(self, card: RelicId, more_draws: float = 0) -> float:
        drawn, burnt = _edge(*self._table, card)
        draws = self.draws + more_draws
        return KEEPING * (draws * drawn + min(draws, BURNT_LATER) * burnt)

    def adding(self, card: RelicId) -> float:
        return self.keeping(card) + self._thinness(self.size) - self._thinness(self.size + 1)

    def _thinness(self, size: int) -> float:
        """A cost."""
        an_hour = NO_CHOICE + EMPTY_SLOT * (HAND - 1 - size) if size < HAND else 0
        at_the_end = size - self.drained * (self.hands - 1)
        starving = STARVING * max(0, SAFE_DECK - at_the_end) if self.drained else 0
        return an_hour * min(self.hands, THIN_HOURS) + starving

    def total(self) -> float:
        """Summed exactly, so that not even rounding depends on the order of a deck."""
        hero = self.hero
        in_deck = fsum(self.keeping(card, self.first_draw) for card in hero.deck)
        in_hand = fsum(self.keeping(card) + POINTS["recall"] for card in hero.hand)
        extra = hero.next_draw * POINTS["draw"] * bool(self.hands)
        return in_deck + in_hand + fsum(map(self.keeping, hero.discard)) + extra - self._thinness(self.size)
