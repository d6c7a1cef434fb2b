"""The Hunt for Relics: each hero buys at least one, and then draws a new hand."""

from msgspec.structs import replace

from game.engine.events import Log
from game.engine.moves import Move
from game.engine.players import Seat
from game.titles.horsemen.events import HuntLapsed
from game.titles.horsemen.language.effects import Column, Effect
from game.titles.horsemen.moves import DONE, SPLIT, Buy, Gamble, Reveal
from game.titles.horsemen.play import burdens, columns, costs, hands, lasting, reading, reliquary, rolls
from game.titles.horsemen.play.asking import Question, Work
from game.titles.horsemen.state import Source, State

REVEAL_PRICE = (Effect(general=-1),)


class BeginHunt(Work, frozen=True, tag="begin_hunt"):
    def run(self, state: State, events: Log) -> None:
        if state.escalation_is_next and not state.variants.random_relics:
            reliquary.escalate(state)
        state.steps += [EndHunt(), *(HuntTurn(seat) for seat in reversed(state.turn_order))]


class HuntTurn(Work, frozen=True, tag="hunt_turn"):
    seat: Seat

    def run(self, state: State, events: Log) -> None:
        if state.variants.random_relics:
            _draw_own(state, events)
        if reliquary.on_display(state) or reliquary.can_deal(state):
            state.steps.append(Hunt(self.seat))
        else:
            events.append(HuntLapsed(self.seat))


def _draw_own(state: State, events: Log) -> None:
    """Random Relics: one relic, and one more for each pantheon at the table."""
    count = 1 + len(state.pantheons)
    reliquary.show(state, state.reliquary + reliquary.deal(state, count), events)


def price_of(state: State, seat: Seat, move: Move) -> Column:
    """All that a move of the Hunt is known to cost."""
    if isinstance(move, Buy):
        bribes = [rule.effect.unless or () for rule in reading.rules(state, "random_purchase", seat)]
        return sum(bribes, state.content.relic[state.reliquary[move.place] or ""].cost)
    return REVEAL_PRICE if isinstance(move, Reveal) else ()


class Hunt(Question, frozen=True, tag="hunt"):
    rule = "Buy a relic on display, pay to see more, or finish."
    bought: int = 0

    def moves(self, state: State) -> list[Move]:
        places = [place for place, card in enumerate(state.reliquary) if card]
        by_lot = reading.rules(state, "random_purchase", self.seat)
        moves: list[Move] = [Gamble()] if by_lot and places else []
        if all(rule.effect.unless for rule in by_lot):
            moves += [Buy(place, how) for place in places for how in (None, SPLIT)]
        if reliquary.can_deal(state):
            moves.append(Reveal())
        if costs.at_the_centre(state):
            moves = [move for move in moves if self._is_open_at_the_centre(state, move)]
        return [*moves, DONE] if self.bought or not moves else moves

    def _is_open_at_the_centre(self, state: State, move: Move) -> bool:
        return self._is_duty(state, move) or not self._could_overrun(state, move)

    def _is_duty(self, state: State, move: Move) -> bool:
        """The first purchase is not optional, nor the reveal that an empty display needs for it."""
        return not self.bought and isinstance(move, Reveal) != bool(reliquary.on_display(state))

    def _could_overrun(self, state: State, move: Move) -> bool:
        return isinstance(move, Gamble) or costs.overruns(state, price_of(state, self.seat, move), self.seat)

    def refusal(self, state: State, move: Move) -> str:
        if move == DONE:
            return "Each hero must acquire at least one relic, with corruption if followers run short."
        if isinstance(move, Reveal) and not reliquary.can_deal(state):
            return "There are no more relics to reveal."
        if isinstance(move, Buy) and reading.rules(state, "random_purchase", self.seat):
            return "A rule in force makes purchases random."
        return costs.OVERRUN if costs.at_the_centre(state) and isinstance(move, Buy | Reveal) else self.rule

    def resolve(self, state: State, move: Move, events: Log) -> None:
        if isinstance(move, Buy):
            self._acquire(state, move.place, price_of(state, self.seat, move), events, ask=move.how == SPLIT)
        elif isinstance(move, Gamble):
            reliquary.show(state, rolls.shuffled(state, reliquary.on_display(state)), events)
            self._acquire(state, 0, state.content.relic[state.reliquary[0] or ""].cost, events)
            reliquary.show(state, state.reliquary[1:], events)
        elif isinstance(move, Reveal):
            state.steps += [self, ShowMore()]
            columns.begin(state, REVEAL_PRICE, Source("price", "", self.seat, self.seat))
        elif state.variants.random_relics:
            reliquary.clear(state)

    def _acquire(self, state: State, place: int, price: Column, events: Log, *, ask: bool = False) -> None:
        seat = self.seat
        card = reliquary.take(state, seat, place, events)
        state.heroes[seat].discard += (card,)
        state.steps.append(replace(self, bought=self.bought + 1))
        lasting.trigger(state, "acquire", seat, card=card)
        discount = lasting.use_up(state, "discount", seat, "acquire")
        columns.begin(state, price, Source("price", card, seat, seat), discount=discount, ask=ask)

    def does_instead(self, other: Move, move: Move) -> bool:
        return not isinstance(other, Reveal)

    def burdens(self, state: State, move: Move) -> Seat | None:
        source = Source("price", "", self.seat, self.seat)
        return burdens.person_burdened(state, price_of(state, self.seat, move), source)


class ShowMore(Work, frozen=True, tag="show_more"):
    def run(self, state: State, events: Log) -> None:
        if state.variants.random_relics:
            reliquary.clear(state)
            _draw_own(state, events)
        else:
            reliquary.reveal(state, 1, events)


class EndHunt(Work, frozen=True, tag="end_hunt"):
    def run(self, state: State, events: Log) -> None:
        if not state.variants.random_relics:
            reliquary.refill(state, events)
        for seat in state.turn_order:
            hands.draw_new_hand(state, seat, events)
