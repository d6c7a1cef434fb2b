"""The icons that a hero carries out by choice: moving, shifting demons, retraining, recalling, stationing."""

from msgspec.structs import replace

from game.engine.events import Log
from game.engine.moves import Move
from game.engine.players import Seat
from game.titles.horsemen.content import ZoneId
from game.titles.horsemen.events import HeroMoved, RelicRecalled
from game.titles.horsemen.language.effects import Effect
from game.titles.horsemen.language.terms import FOLLOWERS
from game.titles.horsemen.moves import DONE, PickRelic, Pull, Push, Retrain, Station, Travel
from game.titles.horsemen.play import burdens, circles, hands, lasting, stocks
from game.titles.horsemen.play.asking import Question
from game.titles.horsemen.state import Source, State


class Errand(Question, frozen=True):
    """Always optional, so `done` is always legal."""

    source: Source
    left: int
    begun: bool = False

    @property
    def inside_icon(self) -> bool:
        return self.begun

    def choices(self, state: State) -> list[Move]:
        raise NotImplementedError

    def carry_out(self, state: State, move: Move, events: Log) -> None:
        raise NotImplementedError

    def moves(self, state: State) -> list[Move]:
        return [*self.choices(state), DONE]

    def ask(self, state: State) -> None:
        if self.left > 0 and self.choices(state):
            state.steps.append(self)

    def resolve(self, state: State, move: Move, events: Log) -> None:
        if move != DONE:
            self.carry_out(state, move, events)

    def go_on(self, state: State) -> None:
        replace(self, left=self.left - 1, begun=True).ask(state)


def begin(state: State, effect: Effect, source: Source, amount: int) -> None:
    assert source.hero is not None
    if effect.verb == "move_demons":
        ShiftDemons(source.hero, source, amount, way=effect.way).ask(state)
    else:
        kind = {"move_hero": MoveHero, "reeducate": Reeducate, "recall": Recall, "station": StationFollowers}
        kind[effect.verb](source.hero, source, amount).ask(state)


def move_hero(state: State, seat: Seat, zone: ZoneId, events: Log) -> None:
    hero = state.heroes[seat]
    origin, hero.zone = hero.zone, zone
    events.append(HeroMoved(seat, origin, zone))
    lasting.trigger(state, "enter_zone", seat, zone)
    lasting.trigger(state, "leave_zone", seat, origin)


class MoveHero(Errand, frozen=True, tag="travel"):
    rule = "Move to another zone, or stay."

    def choices(self, state: State) -> list[Move]:
        return [Travel(zone) for zone in state.demons if zone != state.heroes[self.seat].zone]

    def carry_out(self, state: State, move: Move, events: Log) -> None:
        assert isinstance(move, Travel)
        move_hero(state, self.seat, move.zone, events)


class ShiftDemons(Errand, frozen=True, tag="shift"):
    rule = "Move up to that many demons between this hero's zone and one other, as the icon allows."
    way: str | None = None

    def choices(self, state: State) -> list[Move]:
        here = state.heroes[self.seat].zone
        others = [zone for zone in state.demons if zone != here]
        if self.way == "to_self" and self.source.seat not in (None, self.seat):
            others = [zone for zone in others if zone == state.heroes[self.source.seat or 0].zone]
        moves: list[Move] = []
        if self.way != "pull":
            moves += [Push(zone, count) for zone in others for count in self._counts(state, here)]
        if self.way in (None, "pull"):
            moves += [Pull(zone, count) for zone in others for count in self._counts(state, zone)]
        return moves

    def _counts(self, state: State, origin: ZoneId) -> range:
        return range(1, min(self.left, state.demons[origin]) + 1)

    def route(self, state: State, move: Push | Pull) -> tuple[ZoneId, ZoneId]:
        here = state.heroes[self.seat].zone
        return (here, move.zone) if isinstance(move, Push) else (move.zone, here)

    def carry_out(self, state: State, move: Move, events: Log) -> None:
        assert isinstance(move, Push | Pull)
        circles.move(state, *self.route(state, move), move.count, events)

    def burdens(self, state: State, move: Move) -> Seat | None:
        if not isinstance(move, Push | Pull):
            return None
        _, zone = self.route(state, move)
        return burdens.person_beset(state, zone, move.count)


class Reeducate(Errand, frozen=True, tag="retrain"):
    rule = "Turn a follower that this hero has into one of another kind, or stop."

    def choices(self, state: State) -> list[Move]:
        held = [kind for kind in FOLLOWERS if getattr(state.heroes[self.seat], kind)]
        return [Retrain(old, new) for old in held for new in FOLLOWERS if new != old]

    def carry_out(self, state: State, move: Move, events: Log) -> None:
        assert isinstance(move, Retrain)
        stocks.change(state, self.seat, move.old, -1, events)
        stocks.change(state, self.seat, move.new, 1, events)
        self.go_on(state)


class Recall(Errand, frozen=True, tag="recall"):
    rule = "Take a relic from this hero's discard pile into their hand, or stop."

    def choices(self, state: State) -> list[Move]:
        return [PickRelic(card) for card in sorted(set(state.heroes[self.seat].discard))]

    def carry_out(self, state: State, move: Move, events: Log) -> None:
        assert isinstance(move, PickRelic)
        hero = state.heroes[self.seat]
        hero.discard, hero.hand = hands.without(hero.discard, move.card), (*hero.hand, move.card)
        events.append(RelicRecalled(self.seat, move.card))
        self.go_on(state)


class StationFollowers(Errand, frozen=True, tag="station"):
    rule = "Leave one of this hero's followers in their zone, or stop."

    def choices(self, state: State) -> list[Move]:
        return [Station(kind) for kind in FOLLOWERS if getattr(state.heroes[self.seat], kind)]

    def carry_out(self, state: State, move: Move, events: Log) -> None:
        assert isinstance(move, Station)
        stocks.change(state, self.seat, move.follower, -1, events)
        circles.change_tokens(state, move.follower, state.heroes[self.seat].zone, 1, events)
        self.go_on(state)
