"""Heroic Actions: the placed relics resolve one at a time, and then the demons attack."""

from msgspec.structs import replace

from game.engine.events import Log
from game.engine.moves import Move
from game.engine.players import Seat
from game.titles.horsemen.events import DemonsAttacked, RelicBegan, RelicLeft
from game.titles.horsemen.language.points import urgency
from game.titles.horsemen.moves import PickRelic, Resolve, ResolveAll
from game.titles.horsemen.play import columns, lasting, reading, stocks, windows
from game.titles.horsemen.play.asking import BASE_RULES, Question, Work
from game.titles.horsemen.state import Placed, Source, State


class BeginActions(Work, frozen=True, tag="begin_actions"):
    def run(self, state: State, events: Log) -> None:
        state.steps += [Attack(seat) for seat in reversed(state.turn_order)]
        state.steps += [
            lasting.Moment("attack"),
            windows.Window("attack"),
            NextRelic(),
            lasting.Moment("actions_start"),
        ]
        for seat in reversed(state.turn_order):
            if reading.rules(state, "extra_sacrifice", seat) and ChooseDoomed(seat).moves(state):
                state.steps.append(ChooseDoomed(seat))


class ChooseDoomed(Question, frozen=True, tag="doom"):
    """A second relic leaves the game, and gives only the effect of its own slot."""

    rule = "Choose a relic placed as a Boon or a Use, to be lost once it has resolved."

    @property
    def inside_icon(self) -> bool:
        return True

    def moves(self, state: State) -> list[Move]:
        cards = (placed.card for placed in state.heroes[self.seat].placed if placed.slot != "sacrifice")
        return [PickRelic(card) for card in dict.fromkeys(cards)]

    def resolve(self, state: State, move: Move, events: Log) -> None:
        assert isinstance(move, PickRelic)
        board = list(state.heroes[self.seat].placed)
        chosen = next(each for each in board if each.card == move.card and each.slot != "sacrifice")
        board[board.index(chosen)] = replace(chosen, doomed=True)
        state.heroes[self.seat].placed = tuple(board)


def suggested_order(state: State) -> list[tuple[Seat, Placed]]:
    waiting = [(seat, placed) for seat in state.turn_order for placed in state.heroes[seat].placed]
    return sorted(waiting, key=lambda each: urgency(state.content, each[1].card, each[1].slot))


class NextRelic(Work, frozen=True, tag="next_relic"):
    unasked: bool = False  # The chair has said "all".

    def run(self, state: State, events: Log) -> None:
        waiting = suggested_order(state)
        if len(waiting) > 1 and not self.unasked:
            state.steps.append(ChooseRelic(state.chair))
        elif waiting:
            state.steps.append(self)
            _resolve(state, *waiting[0], events)


class ChooseRelic(Question, frozen=True, tag="relics"):
    rule = "Resolve one of the placed relics, or all of them."

    @property
    def is_the_teams(self) -> bool:
        return True

    def moves(self, state: State) -> list[Move]:
        moves: list[Move] = [ResolveAll()]
        for seat, hero in enumerate(state.heroes):
            moves += dict.fromkeys(Resolve(seat, placed.card, placed.slot) for placed in hero.placed)
        return moves

    def resolve(self, state: State, move: Move, events: Log) -> None:
        state.steps.append(NextRelic(unasked=isinstance(move, ResolveAll)))
        if isinstance(move, Resolve):
            board = state.heroes[move.seat].placed
            placed = next(each for each in board if (each.card, each.slot) == (move.card, move.slot))
            _resolve(state, move.seat, placed, events)


def _resolve(state: State, seat: Seat, placed: Placed, events: Log) -> None:
    cancelled = reading.is_cancelled(state, seat, placed.card)
    events.append(RelicBegan(seat, placed.card, placed.slot, cancelled))
    state.steps.append(RelicEnds(seat, placed))
    lasting.trigger(state, "resolve_relic", seat, card=placed.card)
    if not cancelled:
        column = state.content.relic[placed.card].columns[placed.slot]
        columns.begin(state, column, Source("relic", placed.card, seat, seat))


class RelicEnds(Work, frozen=True, tag="relic_ends"):
    seat: Seat
    placed: Placed

    def run(self, state: State, events: Log) -> None:
        hero, placed = state.heroes[self.seat], self.placed
        index = hero.placed.index(placed)
        hero.placed = hero.placed[:index] + hero.placed[index + 1 :]
        sacrificed = placed.slot == "sacrifice" or placed.doomed
        if sacrificed:
            state.sacrificed += (placed.card,)
        else:
            hero.discard += (placed.card,)
        events.append(RelicLeft(self.seat, placed.card, placed.slot, sacrificed))


class Attack(Work, frozen=True, tag="attack"):
    seat: Seat

    def run(self, state: State, events: Log) -> None:
        demons, damage = state.demons[state.heroes[self.seat].zone], reading.attack_on(state, self.seat)
        if demons:
            events.append(DemonsAttacked(self.seat, demons, shielded=not damage))
            stocks.harm(state, self.seat, "divinity", damage, BASE_RULES, events)
