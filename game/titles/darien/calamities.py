"""The four Calamities, and the Governor's Houses that shelter from them."""

from msgspec.structs import replace

from game.engine.events import Log
from game.engine.moves import Move
from game.engine.players import Seat
from game.engine.steps import Automatic
from game.titles.darien import events as happened
from game.titles.darien.actions.sail import dock
from game.titles.darien.benefits import Benefit, benefits, use
from game.titles.darien.content.terms import SHIP, HexId, Horseman, WorldId
from game.titles.darien.exchanges import Question
from game.titles.darien.moves import Decline, Lose, Place, Use
from game.titles.darien.state import State, Task, World, plus
from game.titles.darien.survey import building_at, rebuilt, survey

DEMANDS: dict[Horseman, str] = {
    "pestilence": "Pestilence takes all that you have on board.",
    "death": "Death takes one of your Scots in that world.",
    "war": "War reduces one of your buildings in that world.",
    "famine": "Famine turns a tile of that world face-down: one with no Scot and no building.",
}


def losses(state: State, seat: Seat, world: World, calamity: Horseman) -> tuple[HexId, ...]:
    """What a player could lose to a Calamity, cut-off pieces included."""
    atlas = state.content.atlas
    found = survey(atlas, world.land)
    match calamity:
        case "pestilence":
            at_stake = state.solo or world.aboard[seat] or world.cargo[seat]
            return (SHIP,) if world.in_caribbean and at_stake else ()
        case "death":
            aboard = (SHIP,) if world.in_caribbean and world.aboard[seat] else ()
            return atlas.hexes(world.scots[seat]) + aboard
        case "war":
            return atlas.hexes(found.owned.get(seat, 0))
        case "famine":
            return atlas.hexes(world.land.face_up & ~found.built & ~sum(world.scots))


def shelter(state: State, seat: Seat, world: World, calamity: Horseman) -> Benefit | None:
    houses = benefits(state, Task(seat, None), world, "shelters")
    return next((house for house in houses if house.side.shelters == calamity), None)


def strike(state: State, world: World, calamity: Horseman, events: Log) -> None:
    events.append(happened.CalamityStruck(world.id, calamity))
    if calamity == "pestilence" and not state.solo:
        state.steps.append(DriveHome(world.id))
    state.steps += [Afflict(seat, world.id, calamity) for seat in reversed(state.turn_order())]


class Afflict(Automatic[State], frozen=True, tag="afflict"):
    seat: Seat
    world: WorldId
    calamity: Horseman

    def run(self, state: State, events: Log) -> None:
        world, company = state.worlds[self.world], state.companies[self.seat]
        if not losses(state, self.seat, world, self.calamity):
            return
        house = shelter(state, self.seat, world, self.calamity)
        if house and not house.fee:
            _take_shelter(state, self.seat, house, self.calamity, events)
        elif house and house.fee <= company.silver + company.shares + company.scots + company.goods:
            state.steps.append(ChooseShelter(self.seat, self.world, self.calamity))
        else:
            _suffer(state, self.seat, world, self.calamity, events)


class Stricken(Question, frozen=True):
    world: WorldId
    calamity: Horseman

    @property
    def in_calamity(self) -> bool:
        return True


class ChooseShelter(Stricken, frozen=True, tag="choose_shelter"):
    rule = "Pay the fee to shelter in your Governor's House, or decline and suffer the Calamity."

    def house(self, state: State) -> Benefit | None:
        return shelter(state, self.seat, state.worlds[self.world], self.calamity)

    def answers(self, state: State) -> list[Move]:
        house = self.house(state)
        if house and house.fee <= state.companies[self.seat].silver:
            return [house.move, Decline()]
        return [Decline()]

    def objection(self, state: State, move: Move) -> str:
        house = self.house(state)
        if house and move == house.move:
            return f"The fee is {house.fee} silver, so you must first exchange something."
        return self.rule

    def answer(self, state: State, move: Move, events: Log) -> None:
        if isinstance(move, Use) and (house := self.house(state)):
            _take_shelter(state, self.seat, house, self.calamity, events)
        else:
            _suffer(state, self.seat, state.worlds[self.world], self.calamity, events)


class ChooseLoss(Stricken, frozen=True, tag="choose_loss"):
    def answers(self, state: State) -> list[Lose]:
        hexes = losses(state, self.seat, state.worlds[self.world], self.calamity)
        return [Lose(self.world, hex) for hex in hexes]

    def objection(self, state: State, move: Move) -> str:
        return DEMANDS[self.calamity]

    def answer(self, state: State, move: Move, events: Log) -> None:
        assert isinstance(move, Lose)
        lose(state, self.seat, state.worlds[self.world], self.calamity, move.hex, events)


def _take_shelter(state: State, seat: Seat, house: Benefit, calamity: Horseman, events: Log) -> None:
    use(state, Task(seat, None), house, events)
    events.append(happened.Sheltered(seat, house.world, calamity))


def _suffer(state: State, seat: Seat, world: World, calamity: Horseman, events: Log) -> None:
    hexes = losses(state, seat, world, calamity)
    if len(hexes) > 1:
        state.steps.append(ChooseLoss(seat, world.id, calamity))
    elif hexes:
        lose(state, seat, world, calamity, hexes[0], events)


def lose(state: State, seat: Seat, world: World, calamity: Horseman, hex: HexId, events: Log) -> None:
    atlas = state.content.atlas
    if calamity == "pestilence":
        _lose_cargo(state, seat, world, events)
    elif calamity == "death":
        if hex == SHIP:
            world.aboard = plus(world.aboard, seat, -1)
        else:
            world.scots = plus(world.scots, seat, -atlas.bit[hex])
        events.append(happened.ScotLost(seat, world.id, hex))
    elif calamity == "famine":
        world.land = replace(world.land, face_up=world.land.face_up & ~atlas.bit[hex])
        events.append(happened.TileBlighted(seat, world.id, hex))
    elif calamity == "war" and (building := building_at(world.land, hex)):
        reduced = replace(building, enhanced=False) if building.enhanced else None
        world.land = rebuilt(atlas, world.land, hex, reduced)
        events.append(happened.BuildingReduced(building))


def _lose_cargo(state: State, seat: Seat, world: World, events: Log) -> None:
    scots, goods = world.aboard[seat], world.cargo[seat]
    if scots or goods:
        world.aboard, world.cargo = plus(world.aboard, seat, -scots), plus(world.cargo, seat, -goods)
        events.append(happened.CargoLost(seat, world.id, scots, goods))
    if state.solo:  # A solo player who shelters keeps the ship as well.
        state.steps.append(DriveHome(world.id))


class DriveHome(Automatic[State], frozen=True, tag="drive_home"):
    """Whatever is still on board was sheltered, and comes home as after any voyage."""

    world: WorldId

    def run(self, state: State, events: Log) -> None:
        world = state.worlds[self.world]
        if world.in_caribbean:
            world.in_caribbean = False
            events.append(happened.ShipSailed(world.id, to_caribbean=False, seat=None))
            dock(state, world, state.turn_order(), events)


class RevealOmens(Automatic[State], frozen=True, tag="reveal_omens"):
    """Each token that the Horsemen have reached or passed is turned up, in the track's order."""

    def run(self, state: State, events: Log) -> None:
        if state.omens and state.horsemen >= (space := state.omen_spaces()[0]):
            calamity, state.omens = state.omens[0], state.omens[1:]
            events.append(happened.CalamityRevealed(calamity, space))
            question = ChooseStrickenWorld(state.first, calamity)
            state.steps.append(self)
            if len(places := question.answers(state)) == 1:
                question.answer(state, places[0], events)
            else:
                state.steps.append(question)


class ChooseStrickenWorld(Question, frozen=True, tag="choose_stricken_world"):
    rule = "The Calamity must be placed in a world that does not yet hold one of its kind."
    calamity: Horseman

    @property
    def in_calamity(self) -> bool:
        return True

    def answers(self, state: State) -> list[Place]:
        return [Place(world.id) for world in state.worlds.values() if self.calamity not in world.calamities]

    def answer(self, state: State, move: Move, events: Log) -> None:
        assert isinstance(move, Place)
        world = state.worlds[move.world]
        world.calamities += (self.calamity,)
        events.append(happened.CalamityPlaced(world.id, self.calamity, self.seat))
        strike(state, world, self.calamity, events)
