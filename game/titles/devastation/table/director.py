"""Each event as a little script: change the tableau, make a sound, and give the eye time to follow."""

from dataclasses import dataclass

from game.engine.events import Event
from game.titles.devastation import events
from game.titles.devastation.log import describe
from game.titles.devastation.table import effects, palette
from game.titles.devastation.table.chart.camera import Camera
from game.titles.devastation.table.tableau import Arrival, Banner, Blast, Fight, Flight, Popup, Tableau
from game.ui import theme
from game.ui.table import Host, Script, Scripts
from game.ui.typeset import MINUS

DEAL_CITY = 0.05
ANNOUNCE = 0.5
OWN_ORDER = 0.08  # A person knows what they did, and may be about to click again.
BOT_ORDER = 0.45
FUSE = 0.03
FIREBALL = 0.3
SHOCK_WAVE = 0.25
NEXT_LINK = 0.4
CUP_DOWN = 0.35
READ_DUEL = 0.9
CASUALTY = 0.3


@dataclass
class Director:
    shown: Tableau
    host: Host
    camera: Camera

    def perform(self, event: Event) -> Script:
        self.report(event)
        scripts: Scripts = {
            events.CitiesDealt: self._deal,
            events.RoundBegan: self._begin_round,
            events.TurnBegan: self._begin_turn,
            events.MissileFired: self._fire,
            events.Exploded: self._explode,
            events.IncomeClaimed: self._claim,
            events.Placed: self._muster,
            events.Recalled: self._muster,
            events.Forfeited: self._break_news,
            events.Moved: self._advance,
            events.AttackDeclared: self._declare,
            events.DieHidden: self._hide_die,
            events.CupLifted: self._lift_cup,
            events.ArmiesLost: self._lose,
            events.MissileBuilt: self._build,
            events.UnitLost: self._break_news,
            events.Captured: self._advance,
            events.Eliminated: self._eliminate,
        }
        yield from scripts[type(event)](event)

    def report(self, event: Event) -> None:
        line = describe(event, self.shown.content, self.host.names)
        if line and not isinstance(event, events.TurnBegan):
            self.shown.dispatches.append(line)

    @property
    def _order_pause(self) -> float:
        return OWN_ORDER if self.host.players[self.shown.turn].is_person else BOT_ORDER

    def _deal(self, event: events.CitiesDealt) -> Script:
        self.host.sound("deal")
        for city in event.cities:
            self.shown.add(event.seat, city, 1)
            yield DEAL_CITY

    def _begin_round(self, event: events.RoundBegan) -> Script:
        self.shown.round = event.round
        yield 0

    def _begin_turn(self, event: events.TurnBegan) -> Script:
        shown, player = self.shown, self.host.players[event.seat]
        shown.turn, shown.phase = event.seat, "missiles"
        shown.fight, shown.striking = None, False
        if player.is_person:
            shown.effects.append(Banner(f"{player.name}'s turn", event.seat))
        yield ANNOUNCE

    def _fire(self, event: events.MissileFired) -> Script:
        self.shown.striking = True
        del self.shown.missiles[event.site]
        self.shown.effects.append(Flight(event.site, event.target))
        self.camera.reveal(event.target)
        self.host.sound("devastation/launch")
        yield effects.FLIGHT_SECONDS

    def _explode(self, event: events.Exploded) -> Script:
        shown = self.shown
        yield FUSE
        shown.missiles.pop(event.region, None)
        shown.effects.append(Blast(event.region))
        self.camera.reveal(event.region)
        self.host.sound("devastation/blast")
        yield FIREBALL
        for loss in event.losses:
            shown.add(loss.seat, loss.region, -loss.armies)
            shown.effects.append(Popup(loss.region, f"{MINUS}{loss.armies}", palette.CHALK))
        yield SHOCK_WAVE
        shown.radioactive.add(event.region)
        yield NEXT_LINK

    def _claim(self, event: events.IncomeClaimed) -> Script:
        self.shown.phase, self.shown.striking = "income", False
        yield 0

    def _muster(self, event: events.Placed | events.Recalled) -> Script:
        sign, change = ("+", event.armies) if isinstance(event, events.Placed) else (MINUS, -event.armies)
        self.shown.add(event.seat, event.region, change)
        self.shown.effects.append(Popup(event.region, f"{sign}{event.armies}", theme.BRIGHT_GOLD))
        self.camera.reveal(event.region)
        self.host.sound("piece")
        yield self._order_pause

    def _advance(self, event: events.Moved | events.Captured) -> Script:
        shown = self.shown
        shown.add(event.seat, event.source, -event.armies)
        shown.add(event.seat, event.target, event.armies)
        shown.arrival = Arrival(event.source, event.target)
        self.camera.reveal(event.target)
        if isinstance(event, events.Captured):
            self.host.sound("devastation/capture")
        else:
            shown.radioactive.discard(event.target)
            self.host.sound("devastation/rebuild" if event.rebuilt else "devastation/march")
        yield self._order_pause

    def _declare(self, event: events.AttackDeclared) -> Script:
        self.camera.reveal(event.target)
        if self.shown.content.map.terrain[event.target] != "sea":
            self.shown.fight = Fight(event.seat, event.defender, event.source, event.target)
            self.shown.cup_lifted = False
        yield self._order_pause

    def _hide_die(self, event: events.DieHidden) -> Script:
        self.shown.die_hidden = True
        self.host.sound("devastation/cup")
        yield CUP_DOWN

    def _lift_cup(self, event: events.CupLifted) -> Script:
        shown = self.shown
        shown.last_duel, shown.die_hidden, shown.cup_lifted = event.duel, False, True
        self.host.sound("devastation/caught" if event.duel.caught else "flip")
        yield READ_DUEL

    def _lose(self, event: events.ArmiesLost) -> Script:
        self.shown.add(event.seat, event.region, -event.armies)
        self.shown.effects.append(Popup(event.region, f"{MINUS}{event.armies}", palette.CHALK, bang=True))
        self.host.sound("devastation/hit")
        yield CASUALTY

    def _build(self, event: events.MissileBuilt) -> Script:
        self.shown.missiles[event.region] = event.units
        self.shown.effects.append(Popup(event.region, f"Range {event.units}", theme.BRIGHT_GOLD))
        self.host.sound("devastation/build")
        yield 0

    def _break_news(self, event: Event) -> Script:
        yield BOT_ORDER

    def _eliminate(self, event: events.Eliminated) -> Script:
        self.shown.effects.append(Banner(f"{self.host.players[event.seat].name} is wiped out", event.seat))
        self.host.sound("devastation/caught")
        yield effects.SECONDS[Banner]
