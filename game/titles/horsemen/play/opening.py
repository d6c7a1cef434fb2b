"""The choices of setup: where each hero starts, and the Accelerated Start."""

from game.engine.events import Log
from game.engine.moves import Move
from game.engine.players import Seat
from game.titles.horsemen.cards import EVENT_SPOTS
from game.titles.horsemen.events import HeroMoved, HourBegan, RelicLeft
from game.titles.horsemen.language.effects import Effect
from game.titles.horsemen.moves import PickRelic, Travel
from game.titles.horsemen.play import columns, event_phase, hands, reliquary, rolls
from game.titles.horsemen.play.asking import Question, Work
from game.titles.horsemen.state import Source, State

STARTING_BONUS = (Effect(general=4),)
LOST_HOURS = (Effect(demon=4), Effect(corruption=1), Effect(general=-2))  # For each hero.
HOURS_SKIPPED = 2
RELICS_TRADED = 2
RELICS_SHOWN = 5


class ChooseStart(Question, frozen=True, tag="start"):
    rule = "Choose the zone in which this hero begins."

    def moves(self, state: State) -> list[Move]:
        return [Travel(zone) for zone in state.demons]

    def resolve(self, state: State, move: Move, events: Log) -> None:
        assert isinstance(move, Travel)
        hero = state.heroes[self.seat]
        events.append(HeroMoved(self.seat, hero.zone, move.zone))
        hero.zone = move.zone


class EachHero(Work, frozen=True, tag="each_hero"):
    effects: tuple[Effect, ...]

    def run(self, state: State, events: Log) -> None:
        for seat in reversed(state.turn_order):
            columns.begin(state, self.effects, Source("rule", hero=seat))


class Cull(Question, frozen=True, tag="cull"):
    rule = "Choose a relic to remove from this hero's deck."

    def moves(self, state: State) -> list[Move]:
        return [PickRelic(card) for card in sorted(set(state.heroes[self.seat].deck))]

    def resolve(self, state: State, move: Move, events: Log) -> None:
        assert isinstance(move, PickRelic)
        hero = state.heroes[self.seat]
        hero.deck = hands.without(hero.deck, move.card)
        state.sacrificed += (move.card,)
        events.append(RelicLeft(self.seat, move.card, None, sacrificed=True))


class ShowPicks(Work, frozen=True, tag="show_picks"):
    seat: Seat

    def run(self, state: State, events: Log) -> None:
        reliquary.reveal(state, RELICS_SHOWN, events)
        state.steps.append(ClearPicks())
        state.steps += [Pick(self.seat)] * min(RELICS_TRADED, len(state.reliquary))


class Pick(Question, frozen=True, tag="pick"):
    rule = "Choose one of the relics shown, to add to this hero's deck for nothing."

    def moves(self, state: State) -> list[Move]:
        return [PickRelic(card) for card in dict.fromkeys(reliquary.on_display(state))]

    def resolve(self, state: State, move: Move, events: Log) -> None:
        assert isinstance(move, PickRelic)
        reliquary.take(state, self.seat, state.reliquary.index(move.card), events)
        state.heroes[self.seat].deck += (move.card,)


class ClearPicks(Work, frozen=True, tag="clear_picks"):
    def run(self, state: State, events: Log) -> None:
        reliquary.clear(state)


class Deal(Work, frozen=True, tag="deal"):
    def run(self, state: State, events: Log) -> None:
        for seat in state.turn_order:
            hero = state.heroes[seat]
            hero.deck = rolls.shuffled(state, sorted(hero.deck))
            hands.draw_new_hand(state, seat, events)
        if not state.variants.random_relics:
            reliquary.refill(state, events)


class SkipHours(Work, frozen=True, tag="skip_hours"):
    """Three events are on the board, the first drawn in spot III, and none of their rows resolves."""

    def run(self, state: State, events: Log) -> None:
        state.hour += HOURS_SKIPPED
        events.append(HourBegan(state.hour, state.hours_left, state.first_player))
        for _ in range(EVENT_SPOTS):
            event_phase.advance(state, events)


def trade_relics(state: State) -> list[Work | Question]:
    steps: list[Work | Question] = []
    for seat in state.turn_order:
        steps += [Cull(seat)] * min(RELICS_TRADED, len(state.heroes[seat].deck))
        steps.append(ShowPicks(seat))
    return steps
