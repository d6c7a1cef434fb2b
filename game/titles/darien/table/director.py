"""Each event as a little script: change the tableau, make a sound, and give the eye time to follow."""

from dataclasses import dataclass
from typing import TypeAlias

from game.engine.events import Event
from game.engine.players import Seat
from game.titles.darien import events, forecast
from game.titles.darien.content import Content
from game.titles.darien.content.terms import WorldId
from game.titles.darien.log import describe
from game.titles.darien.table import palette, places
from game.titles.darien.table.painters import pieces
from game.titles.darien.table.places import Inset
from game.titles.darien.table.spots import Spot
from game.titles.darien.table.tableau import Flight, Herald, Moment, Tableau
from game.ui import dice, theme
from game.ui.layout import Point
from game.ui.table import Host, Script

Cue: TypeAlias = tuple[str, float]  # A sound, and the seconds to wait after it.

RECENT_LINES = 36
GLANCE = 0.25
BEAT = 0.45
NEW_TURN = 1.1
READ_CARD = 0.8
HERALD = 1.3
VOYAGE = 0.9
FLIP = 0.4
READ_DICE = 0.9
ADVANCE = 1.2

# The events that need only a sound and a pause.
CUES: dict[type[Event], Cue] = {
    events.CardDrawn: ("card", READ_CARD),
    events.DeckReshuffled: ("deal", BEAT),
    events.DayOfPrayerHeld: ("darien/banish", READ_CARD),
    events.TokensDealt: ("deal", GLANCE),
    events.ActionTaken: ("piece", GLANCE),
    events.Exchanged: ("darien/silver", GLANCE),
    events.TokenKept: ("piece", GLANCE),
    events.HorsemenLeft: ("gather", BEAT),
    events.CalamityRevealed: ("flip", READ_CARD),
    events.CalamityPlaced: ("piece", BEAT),
    events.Sheltered: ("darien/enhance", BEAT),
    events.ShipSailed: ("darien/sail", VOYAGE),
    events.ShipEnlarged: ("darien/sail", BEAT),
    events.HorsemenRepelled: ("score", BEAT),
    events.CompassCleared: ("darien/silver", GLANCE),
    events.GoodsSold: ("darien/silver", BEAT),
    events.ScotsEnlisted: ("piece", BEAT),
    events.SharesBought: ("card", BEAT),
    events.GameEnded: ("darien/advance", ADVANCE),
}


@dataclass
class Director:
    shown: Tableau
    host: Host
    insets: dict[WorldId, Inset]

    def perform(self, event: Event) -> Script:
        shown = self.shown
        if words := describe(event, shown.board.content, self.host.names) or self._left_out(event):
            shown.recent = [*shown.recent[-RECENT_LINES:], words]
        self._follow_play(event)
        if isinstance(event, events.Built):
            yield from self._deliver(event)
        if isinstance(event, events.HorsemenLeft):
            shown.moment.lifting = tuple(world.id for world in shown.board.worlds.values() if world.horseman)
        shown.enter(event)
        stagings = (self._stage_horsemen, self._stage_land, self._stage_cargo, self._stage_prayer)
        cue = CUES.get(type(event)) or next(filter(None, (stage(event) for stage in stagings)), None)
        if cue:
            sound, seconds = cue
            self.host.sound(sound)
            yield seconds
        shown.moment = Moment()

    def _left_out(self, event: Event) -> str:
        """A person with a token to spend is told why they were not asked to follow."""
        if not isinstance(event, events.Passed):
            return ""
        state, player = self.shown.state, self.host.players[event.seat]
        if not (player.is_person and state.companies[event.seat].tokens):
            return ""
        return f"{player.name} cannot follow. {forecast.why_idle(state, event.seat, event.action)}"

    def _follow_play(self, event: Event) -> None:
        shown = self.shown
        match event:
            case events.ActionTaken():
                shown.actor, shown.action, shown.dice = event.seat, event.action, ()
            case (
                events.TurnBegan()
                | events.HorsemanArrived()
                | events.CalamityStruck()
                | events.HorsemenAdvanced()
            ):
                shown.actor, shown.action, shown.dice = None, None, ()

    def _deliver(self, event: events.Built) -> Script:
        """Wood and stone come to the site before the building rises."""
        building = event.building
        stand = self.insets[building.world].stand
        for delivery in event.deliveries:
            start = stand(delivery.hex) if delivery.hex else _storage(building.seat)
            for material, count in (("wood", delivery.wood), ("stone", delivery.stone)):
                self._fly(material, count, start, stand(building.hex))
        yield BEAT
        self.shown.moment = Moment()

    # Each of these sets up the moment for the events that it knows, and gives their cue.

    def _stage_horsemen(self, event: Event) -> Cue | None:
        moment = self.shown.moment
        match event:
            case events.TurnBegan():
                moment.banner = f"Turn {event.turn}"
                return "turn", NEW_TURN
            case events.HorsemanArrived():
                moment.herald = Herald(event.world, event.horseman, calamity=False)
                return "darien/horseman", HERALD
            case events.CalamityStruck():
                moment.herald = Herald(event.world, event.calamity, calamity=True)
                return "darien/calamity", HERALD
            case events.HorsemenAdvanced():
                moment.banner = f"The Horsemen reach {event.score}"
                return "darien/advance", ADVANCE
        return None

    def _stage_land(self, event: Event) -> Cue | None:
        moment = self.shown.moment
        match event:
            case events.TileRevealed():
                moment.turning = Spot(event.world, event.hex), event.known
                return "flip", FLIP
            case events.TileBlighted():
                moment.turning = Spot(event.world, event.hex), True
                return "flip", FLIP
            case events.ScotMoved():
                moment.walking = Spot(event.world, event.target), event.source
                return "piece", BEAT
            case events.Built(building=building):
                moment.rising = Spot(building.world, building.hex)
                return "darien/build", BEAT
            case events.Enhanced(building=building):
                moment.burst = self.insets[building.world].stand(building.hex), theme.BRIGHT_GOLD
                return "darien/enhance", BEAT
            case events.BuildingReduced(building=lost) | (events.ScotLost() as lost):
                moment.burst = self.insets[lost.world].stand(lost.hex), theme.EMBER
                return "refuse", BEAT
        return None

    def _stage_cargo(self, event: Event) -> Cue | None:
        match event:
            case events.Embarked():
                self._fly("scot", event.scots, _storage(event.seat), self._ship(event.world))
                return "piece", BEAT
            case events.Unloaded():
                self._fly("scot", event.scots, self._ship(event.world), _storage(event.seat))
                self._fly("goods", event.goods, self._ship(event.world), _storage(event.seat))
                return "gather", BEAT
            case events.Traded():
                inland = self.insets[event.world].rect.center
                self._fly("goods", event.goods, inland, self._ship(event.world))
                for item, count in (("silver", event.silver), ("share", event.shares), ("scot", event.scots)):
                    self._fly(item, count, inland, _storage(event.seat))
                return "gather", BEAT
            case events.CargoLost():
                self.shown.moment.burst = self._ship(event.world), palette.HORSEMEN["pestilence"]
                return "refuse", BEAT
            case events.BuildingUsed(payee=int(payee)):
                self._fly("silver", event.fee, _storage(event.seat), _storage(payee))
                return "darien/silver", BEAT
        return None

    def _stage_prayer(self, event: Event) -> Cue | None:
        shown = self.shown
        match event:
            case events.Offered():
                self._fly("silver", event.silver, _storage(event.seat), self.insets[event.world].compass)
                return "darien/silver", BEAT
            case events.DiceRolled():
                shown.dice, shown.moment.rolling = event.dice, True
                return "dice", dice.ROLL_SECONDS + READ_DICE
            case events.ShadowBanished():
                space = self.insets[event.world].shadow(event.shadow)
                shown.moment.burst = space, theme.WHITE
                self._fly("share", 1, space, _storage(event.seat))
                return "darien/banish", 2 * BEAT
        return None

    def _fly(self, item: str, count: int, start: Point, end: Point) -> None:
        self.shown.moment.flights += [Flight(pieces.stock_picture(item), start, end)] * count

    def _ship(self, world: WorldId) -> Point:
        return self.insets[world].ship(self.shown.state.worlds[world].in_caribbean)


def recent_lines(host: Host, content: Content) -> list[str]:
    return [words for event in host.log()[-RECENT_LINES:] if (words := describe(event, content, host.names))]


def _storage(seat: Seat) -> Point:
    return places.company(seat).center
