"""What can happen at the table. Nothing here is secret from anyone."""

from typing import Literal, TypeAlias

from msgspec import Struct

from game.engine.events import Event
from game.engine.players import Seat
from game.titles.darien.content.terms import Action, CardId, HexId, Horseman, LeaderId, TerrainId, WorldId
from game.titles.darien.state import Building

Item: TypeAlias = Literal["token", "share", "scot", "goods"]


class Delivery(Struct, frozen=True, gc=False):
    """Materials for a build, from a tile or from the building on it."""

    hex: HexId | None  # None: the leader's extra one.
    wood: int
    stone: int


# The turn.


class LeaderDrawn(Event, frozen=True, tag="leader_drawn"):
    seat: Seat
    leader: LeaderId


class TurnBegan(Event, frozen=True, tag="turn_began"):
    milestone = True
    turn: int
    first: Seat


class CardDrawn(Event, frozen=True, tag="card_drawn"):
    card: CardId


class DeckReshuffled(Event, frozen=True, tag="deck_reshuffled"):
    pass


class DayOfPrayerHeld(Event, frozen=True, tag="day_of_prayer_held"):
    milestone = True
    seat: Seat


class HorsemanArrived(Event, frozen=True, tag="horseman_arrived"):
    world: WorldId
    horseman: Horseman
    shadow: bool  # False if his Shadow was there already.


class TokensDealt(Event, frozen=True, tag="tokens_dealt"):
    tokens: tuple[int, ...]  # What each seat now has.


class ActionTaken(Event, frozen=True, tag="action_taken"):
    seat: Seat
    action: Action
    led: bool


class Passed(Event, frozen=True, tag="passed"):
    seat: Seat
    action: Action
    unable: bool  # They could have done nothing, and were not asked.


class Exchanged(Event, frozen=True, tag="exchanged"):
    seat: Seat
    item: Item
    count: int
    world: WorldId | None = None
    hex: HexId | None = None


class TokenKept(Event, frozen=True, tag="token_kept"):
    seat: Seat


class HorsemenAdvanced(Event, frozen=True, tag="horsemen_advanced"):
    milestone = True
    shadows: int
    calamities: int
    score: int


class HorsemenLeft(Event, frozen=True, tag="horsemen_left"):
    pass


class GameEnded(Event, frozen=True, tag="game_ended"):
    milestone = True
    overrun: bool  # The Horsemen reached the end of their track.


# Calamities.


class CalamityRevealed(Event, frozen=True, tag="calamity_revealed"):
    milestone = True
    calamity: Horseman
    space: int


class CalamityPlaced(Event, frozen=True, tag="calamity_placed"):
    world: WorldId
    calamity: Horseman
    seat: Seat | None  # None at the start of a harder game.


class CalamityStruck(Event, frozen=True, tag="calamity_struck"):
    milestone = True
    world: WorldId
    calamity: Horseman


class Sheltered(Event, frozen=True, tag="sheltered"):
    seat: Seat
    world: WorldId
    calamity: Horseman


class CargoLost(Event, frozen=True, tag="cargo_lost"):
    seat: Seat
    world: WorldId
    scots: int
    goods: int


class ScotLost(Event, frozen=True, tag="scot_lost"):
    seat: Seat
    world: WorldId
    hex: HexId  # Or SHIP.


class BuildingReduced(Event, frozen=True, tag="building_reduced"):
    building: Building  # As it was: a basic one is razed, an enhanced one turns basic.


class TileBlighted(Event, frozen=True, tag="tile_blighted"):
    seat: Seat
    world: WorldId
    hex: HexId


# Actions.


class BuildingUsed(Event, frozen=True, tag="building_used"):
    seat: Seat
    world: WorldId  # Where it served.
    building: Building
    fee: int
    payee: Seat | None  # None: the bank, or no fee.


class Embarked(Event, frozen=True, tag="embarked"):
    seat: Seat
    world: WorldId
    scots: int


class ShipSailed(Event, frozen=True, tag="ship_sailed"):
    world: WorldId
    to_caribbean: bool
    seat: Seat | None  # None: Pestilence drove it home.


class Unloaded(Event, frozen=True, tag="unloaded"):
    seat: Seat
    world: WorldId
    scots: int
    goods: int


class TileRevealed(Event, frozen=True, tag="tile_revealed"):
    world: WorldId
    hex: HexId
    terrain: TerrainId
    known: bool  # It was seen before a Famine.


class ScotMoved(Event, frozen=True, tag="scot_moved"):
    seat: Seat
    world: WorldId
    source: HexId  # Or SHIP.
    target: HexId
    scouting: bool
    silver: int  # Paid to the bank.


class Built(Event, frozen=True, tag="built"):
    building: Building
    deliveries: tuple[Delivery, ...]


class ShipEnlarged(Event, frozen=True, tag="ship_enlarged"):
    world: WorldId


class Enhanced(Event, frozen=True, tag="enhanced"):
    building: Building
    shares: int


class Traded(Event, frozen=True, tag="traded"):
    seat: Seat
    world: WorldId
    goods: int  # Loaded on the ship. The rest goes to Storage.
    silver: int
    shares: int
    scots: int
    surplus: int  # Goods for which there was no room, or no cube.


class Offered(Event, frozen=True, tag="offered"):
    seat: Seat
    world: WorldId
    silver: int


class DiceRolled(Event, frozen=True, tag="dice_rolled"):
    seat: Seat
    dice: tuple[int, ...]


class ShadowBanished(Event, frozen=True, tag="shadow_banished"):
    seat: Seat  # Who gains a share.
    world: WorldId
    shadow: Horseman
    die: int


class HorsemenRepelled(Event, frozen=True, tag="horsemen_repelled"):
    seat: Seat  # Who gains a further share.
    spaces: int
    score: int


class CompassCleared(Event, frozen=True, tag="compass_cleared"):
    world: WorldId
    silver: int


class GoodsSold(Event, frozen=True, tag="goods_sold"):
    seat: Seat
    goods: int
    silver: int


class ScotsEnlisted(Event, frozen=True, tag="scots_enlisted"):
    seat: Seat
    scots: int
    silver: int


class SharesBought(Event, frozen=True, tag="shares_bought"):
    seat: Seat
    shares: int
    silver: int


AnyEvent: TypeAlias = (
    LeaderDrawn
    | TurnBegan
    | CardDrawn
    | DeckReshuffled
    | DayOfPrayerHeld
    | HorsemanArrived
    | TokensDealt
    | ActionTaken
    | Passed
    | Exchanged
    | TokenKept
    | HorsemenAdvanced
    | HorsemenLeft
    | GameEnded
    | CalamityRevealed
    | CalamityPlaced
    | CalamityStruck
    | Sheltered
    | CargoLost
    | ScotLost
    | BuildingReduced
    | TileBlighted
    | BuildingUsed
    | Embarked
    | ShipSailed
    | Unloaded
    | TileRevealed
    | ScotMoved
    | Built
    | ShipEnlarged
    | Enhanced
    | Traded
    | Offered
    | DiceRolled
    | ShadowBanished
    | HorsemenRepelled
    | CompassCleared
    | GoodsSold
    | ScotsEnlisted
    | SharesBought
)
