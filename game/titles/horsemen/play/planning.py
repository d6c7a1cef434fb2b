"""The Planning phase: placing relics, Upkeep and the free move, in any order."""

from game.engine.events import Log
from game.engine.moves import Move
from game.engine.players import Seat
from game.titles.horsemen.content import RelicId, ZoneId
from game.titles.horsemen.events import RelicPlaced
from game.titles.horsemen.language.terms import Slot
from game.titles.horsemen.moves import DONE, Place, Travel, Upkeep
from game.titles.horsemen.play import burdens, costs, errands, hands, lasting, reading
from game.titles.horsemen.play.asking import Question, Work
from game.titles.horsemen.state import Lasting, Placed, Source, State

ROOM: dict[Slot, int] = {"boon": 2, "use": 1, "sacrifice": 1}


def open_slots(state: State, seat: Seat) -> list[Slot]:
    """One entry for each relic that could still be placed."""
    room = ROOM.copy()
    for placed in state.heroes[seat].placed:
        room[placed.slot] -= 1
    return [slot for slot, left in room.items() for _ in range(left)]


def placeable(state: State, seat: Seat) -> list[RelicId]:
    hand = state.heroes[seat].hand
    bans = reading.rules(state, "ban_trait", seat)
    if not bans or reading.rules(state, "lift_bans", seat):
        return list(hand)
    banned = {ban.effect.trait for ban in bans}
    return [card for card in hand if banned.isdisjoint(state.content.relic[card].traits)]


def free_moves(state: State, seat: Seat) -> list[ZoneId]:
    hero = state.heroes[seat]
    if hero.has_moved:
        return []
    zones = [zone for zone in state.demons if zone != hero.zone]
    for rule in reading.rules(state, "no_free_move", seat):
        zones = [zone for zone in zones if not reading.holds(state, rule.effect.into, seat, zone)]
    return zones


def is_optional(upkeep: Lasting) -> bool:
    return upkeep.source.kind == "relic"


def upkeeps_open(state: State, seat: Seat) -> list[int]:
    """A hero's own relics'; and the team's, which a bot leaves to the people if there are any."""
    speaks_for_team = seat in state.people or not state.people
    found = []
    for index in lasting.upkeeps_due(state):
        upkeep = state.lasting[index]
        if not is_optional(upkeep):
            found += [index] if speaks_for_team else []
        elif upkeep.source.hero in (None, seat) and not costs.overruns(state, upkeep.effect.body, seat):
            found.append(index)
    return found


class Plan(Question, frozen=True, tag="plan"):
    rule = "Place relics, use an Upkeep, make the free move, or finish the plan."

    def moves(self, state: State) -> list[Move]:
        seat = self.seat
        slots = dict.fromkeys(open_slots(state, seat))
        cards = dict.fromkeys(placeable(state, seat))
        moves: list[Move] = [Place(card, slot) for card in cards for slot in slots]
        if not moves:
            moves.append(DONE)
        moves += [Travel(zone) for zone in free_moves(state, seat)]
        return moves + [Upkeep(index) for index in upkeeps_open(state, seat)]

    def refusal(self, state: State, move: Move) -> str:
        hero = state.heroes[self.seat]
        if move == DONE:
            return "A hero must fill every slot that they can, the Sacrifice included."
        if isinstance(move, Place) and move.card not in hero.hand:
            return "That relic is not in this hero's hand."
        if isinstance(move, Place) and move.slot not in open_slots(state, self.seat):
            return "A hero's board holds two Boons, one Use and one Sacrifice."
        if isinstance(move, Place):
            return "That relic has a trait which is banned this hour."
        if isinstance(move, Travel) and hero.has_moved:
            return "A hero has only one free move each hour."
        if isinstance(move, Travel) and move.zone == hero.zone:
            return "This hero is already there."
        if isinstance(move, Travel) and move.zone in state.demons:
            return "A rule in force bars that move."
        return "That Upkeep is not this hero's to use now." if isinstance(move, Upkeep) else self.rule

    def resolve(self, state: State, move: Move, events: Log) -> None:
        hero = state.heroes[self.seat]
        if move == DONE:
            self._finish(state)
            return
        state.steps.append(self)
        if isinstance(move, Place):
            hero.hand = hands.without(hero.hand, move.card)
            hero.placed += (Placed(move.card, move.slot),)
            events.append(RelicPlaced(self.seat, move.card, move.slot))
        elif isinstance(move, Travel):
            hero.has_moved = True
            lasting.trigger(state, "free_move", self.seat)
            errands.move_hero(state, self.seat, move.zone, events)
        elif isinstance(move, Upkeep):
            _queue(state, [state.lasting[move.lasting]])

    def _finish(self, state: State) -> None:
        """A relic's Upkeep that costs nothing is not lost by being forgotten."""
        if not state.variants.full_control:
            due = [state.lasting[index] for index in upkeeps_open(state, self.seat)]
            _queue(state, [each for each in due if is_optional(each) and not each.effect.harmful])

    def does_instead(self, other: Move, move: Move) -> bool:
        return isinstance(other, Place) or not isinstance(move, Place)

    def burdens(self, state: State, move: Move) -> Seat | None:
        if isinstance(move, Place):
            column = state.content.relic[move.card].columns[move.slot]
            return burdens.person_burdened(state, column, Source("relic", move.card, self.seat, self.seat))
        if isinstance(move, Upkeep):
            upkeep = state.lasting[move.lasting]
            return burdens.person_burdened(state, upkeep.effect.body, upkeep.source)
        return None


def _queue(state: State, upkeeps: list[Lasting]) -> None:
    state.steps += [lasting.Apply(each, each.source) for each in reversed(upkeeps)]


class BeginPlanning(Work, frozen=True, tag="begin_planning"):
    """Bots plan first, so that people can see what they mean to do."""

    def run(self, state: State, events: Log) -> None:
        order = sorted(state.turn_order, key=lambda seat: seat in state.people)
        state.steps += [DiscardHands(), TeamUpkeep(), *(Plan(seat) for seat in reversed(order))]


class TeamUpkeep(Work, frozen=True, tag="team_upkeep"):
    """Those of events and the scenario are compulsory. A bot that has kept its free move may answer them."""

    def run(self, state: State, events: Log) -> None:
        due = [state.lasting[index] for index in lasting.upkeeps_due(state)]
        if compulsory := [each for each in due if not is_optional(each)]:
            state.steps += [Plan(seat) for seat in reversed(state.bots) if free_moves(state, seat)]
            _queue(state, compulsory)


class DiscardHands(Work, frozen=True, tag="discard_hands"):
    def run(self, state: State, events: Log) -> None:
        for seat in state.turn_order:
            hands.discard_hand(state, seat, events)
