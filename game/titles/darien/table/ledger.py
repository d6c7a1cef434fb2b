"""Events written into a state, so that the pieces on show change one event at a time."""

from msgspec.structs import replace

from game.engine.events import Event
from game.engine.players import Seat
from game.titles.darien import events
from game.titles.darien.content.terms import HORSEMEN, SHIP, HexId, Horseman
from game.titles.darien.exchanges import HELD_AS
from game.titles.darien.state import Building, State, World, plus
from game.titles.darien.survey import rebuilt


def enter(state: State, event: Event) -> bool:
    """True if the event is of a kind that changes anything."""
    return any(book(state, event) for book in (_turn, _horsemen, _storage, _ships, _land))


def without(horsemen: tuple[Horseman, ...], one: Horseman) -> tuple[Horseman, ...]:
    return tuple(each for each in horsemen if each != one)


def _turn(state: State, event: Event) -> bool:
    match event:
        case events.TurnBegan():
            state.turn, state.first = event.turn, event.first
        case events.CardDrawn():
            state.card = event.card
        case events.DayOfPrayerHeld():
            state.companies[event.seat].day_of_prayer = False
        case events.TokensDealt():
            for company, tokens in zip(state.companies, event.tokens, strict=True):
                company.tokens = tokens
        case events.ActionTaken():
            _pay(state, event.seat, tokens=-1)
            state.companies[event.seat].boxes += (event.action,)
        case events.HorsemenLeft():
            _clear_away(state)
        case _:
            return False
    return True


def _clear_away(state: State) -> None:
    state.card = None
    for world in state.worlds.values():
        world.horseman = None
    for company in state.companies:
        company.boxes = ()


def _horsemen(state: State, event: Event) -> bool:
    match event:
        case events.HorsemanArrived():
            world = state.worlds[event.world]
            world.horseman = event.horseman
            world.shadows = tuple(each for each in HORSEMEN if each in (*world.shadows, event.horseman))
        case events.HorsemenAdvanced():
            state.horsemen = event.score
        case events.HorsemenRepelled():
            state.horsemen = event.score
            _pay(state, event.seat, shares=1)
        case events.CalamityRevealed():
            state.omens = state.omens[1:]
        case events.CalamityPlaced():
            world = state.worlds[event.world]
            world.calamities = (*without(world.calamities, event.calamity), event.calamity)
        case events.ShadowBanished():
            world = state.worlds[event.world]
            world.shadows = without(world.shadows, event.shadow)
            _pay(state, event.seat, shares=1)
        case events.Offered():
            state.worlds[event.world].offering += event.silver
            _pay(state, event.seat, silver=-event.silver)
        case events.CompassCleared():
            state.worlds[event.world].offering = 0
        case _:
            return False
    return True


def _storage(state: State, event: Event) -> bool:
    match event:
        case events.Exchanged(world=str(world), hex=str(hex)):
            _lift_scot(state, event.seat, state.worlds[world], hex)
            _pay(state, event.seat, silver=event.count)
        case events.Exchanged():
            _pay(state, event.seat, silver=event.count, **{HELD_AS[event.item]: -event.count})
        case events.BuildingUsed():
            _pay(state, event.seat, silver=-event.fee)
            if event.payee is not None:
                _pay(state, event.payee, silver=event.fee)
        case events.GoodsSold():
            _pay(state, event.seat, goods=-event.goods, silver=event.silver)
        case events.ScotsEnlisted():
            _pay(state, event.seat, scots=event.scots, silver=-event.silver)
        case events.SharesBought():
            _pay(state, event.seat, shares=event.shares, silver=-event.silver)
        case _:
            return False
    return True


def _ships(state: State, event: Event) -> bool:
    match event:
        case events.Embarked():
            _load(state.worlds[event.world], event.seat, event.scots, 0)
            _pay(state, event.seat, scots=-event.scots)
        case events.ShipSailed():
            state.worlds[event.world].in_caribbean = event.to_caribbean
        case events.Unloaded():
            _load(state.worlds[event.world], event.seat, -event.scots, -event.goods)
            _pay(state, event.seat, scots=event.scots, goods=event.goods)
        case events.CargoLost():
            _load(state.worlds[event.world], event.seat, -event.scots, -event.goods)
        case events.Traded():
            _load(state.worlds[event.world], event.seat, 0, event.goods)
            _pay(state, event.seat, silver=event.silver, shares=event.shares, scots=event.scots)
        case events.ShipEnlarged():
            state.worlds[event.world].large_ship = True
        case _:
            return False
    return True


def _land(state: State, event: Event) -> bool:
    atlas = state.content.atlas
    match event:
        case events.TileRevealed():
            world = state.worlds[event.world]
            terrain = list(world.land.terrain)
            terrain[atlas.index[event.hex]] = event.terrain
            face_up = world.land.face_up | atlas.bit[event.hex]
            world.land = replace(world.land, terrain=tuple(terrain), face_up=face_up)
        case events.TileBlighted():
            world = state.worlds[event.world]
            world.land = replace(world.land, face_up=world.land.face_up & ~atlas.bit[event.hex])
        case events.ScotMoved():
            world = state.worlds[event.world]
            _lift_scot(state, event.seat, world, event.source)
            world.scots = plus(world.scots, event.seat, atlas.bit[event.target])
            _pay(state, event.seat, silver=-event.silver)
        case events.ScotLost():
            _lift_scot(state, event.seat, state.worlds[event.world], event.hex)
        case events.Built(building=building):
            _lift_scot(state, building.seat, state.worlds[building.world], building.hex)
            _replace(state, building, building)
        case events.Enhanced(building=building):
            _pay(state, building.seat, shares=-event.shares)
            _replace(state, building, building)
        case events.BuildingReduced(building=building):
            _replace(state, building, replace(building, enhanced=False) if building.enhanced else None)
        case _:
            return False
    return True


def _pay(state: State, seat: Seat, **changes: int) -> None:
    company = state.companies[seat]
    for holding, change in changes.items():
        setattr(company, holding, getattr(company, holding) + change)


def _load(world: World, seat: Seat, scots: int, goods: int) -> None:
    world.aboard, world.cargo = plus(world.aboard, seat, scots), plus(world.cargo, seat, goods)


def _lift_scot(state: State, seat: Seat, world: World, hex: HexId) -> None:
    if hex == SHIP:
        _load(world, seat, -1, 0)
    else:
        world.scots = plus(world.scots, seat, -(world.scots[seat] & state.content.atlas.bit[hex]))


def _replace(state: State, old: Building, new: Building | None) -> None:
    world = state.worlds[old.world]
    world.land = rebuilt(state.content.atlas, world.land, old.hex, new)
