"""Each event as a little script: change the tableau, make a sound, and give the eye time to follow."""

from dataclasses import dataclass

from game.engine.events import Event
from game.engine.wording import counted
from game.titles.horsemen import events
from game.titles.horsemen.content import STOPS, Content, ZoneId
from game.titles.horsemen.language.effects import Column
from game.titles.horsemen.log import describe, hero_names
from game.titles.horsemen.table import folios, places
from game.titles.horsemen.table.dealer import Dealer
from game.titles.horsemen.table.painters import glyphs
from game.titles.horsemen.table.painters.inscription import Glyph
from game.titles.horsemen.table.scenario_pieces import takes_wounds
from game.titles.horsemen.table.tableau import Cause, Roll, Tableau
from game.titles.horsemen.words import NUMERALS, PHASE_NAMES
from game.ui import dice
from game.ui.table import Host, Script, Scripts

BLINK = 0.16
BEAT = 0.45
READ = 0.9
HERALD = 2.4
ONE_DEMON = 0.09
MOST_COUNTED = 10  # More demons than this land all at once.
FLOATER_PITCH = 96
FLOATER_LANES = 4


@dataclass
class Director:
    shown: Tableau
    host: Host

    @property
    def content(self) -> Content:
        return self.shown.view.content

    def perform(self, event: Event) -> Script:
        self.shown.settled = False
        names = hero_names(self.shown.view)
        self.shown.narration = describe(event, self.content, names) or self.shown.narration
        script = self._scripts().get(type(event))
        yield from script(event) if script else (BEAT,)

    def _scripts(self) -> Scripts:
        return {
            events.HourBegan: self._begin_hour,
            events.PhaseBegan: self._begin_phase,
            events.DieRolled: self._roll,
            events.EventsAdvanced: self._advance_events,
            events.EventRevealed: self._reveal_event,
            events.EventsForeseen: self._foresee,
            events.EventPrevented: self._prevent,
            events.RowBegan: self._begin_row,
            events.StockChanged: self._change_stock,
            events.HeroFell: self._fall,
            events.HeroMoved: self._move_hero,
            events.DemonsChanged: self._change_demons,
            events.DemonsMoved: self._move_demons,
            events.SpotCovered: self._cover_spot,
            events.DemonsAttacked: self._attack,
            events.HorsemanMoved: self._ride,
            events.TokensChanged: self._change_tokens,
            events.FigureMoved: self._move_figure,
            events.FigureWounded: self._wound_figure,
            events.PowerUsed: self._use_power,
            events.LastingApplied: self._apply_lasting,
            events.Escalated: self._escalate,
            events.RitualAdvanced: self._advance_ritual,
            **Dealer(self.shown, self.host).scripts(),
        }

    def _because(self, words: str, column: Column, piece: object) -> None:
        self.shown.cause = Cause(words, glyphs.of_column(column, self.content) if column else (), piece)
        self.shown.roll, self.shown.narration = None, ""

    def _announce(self, words: str, sound: str) -> Script:
        self.shown.banner = words
        self.host.sound(f"horsemen/{sound}")
        yield READ
        self.shown.banner = ""

    # Time.

    def _begin_hour(self, event: events.HourBegan) -> Script:
        self.shown.change(hour=event.hour, hours_left=event.hours_left, first_player=event.first_player)
        yield from self._announce("The final hour" if event.hours_left == 1 else f"Hour {event.hour}", "hour")

    def _begin_phase(self, event: events.PhaseBegan) -> Script:
        self.shown.change(phase=event.phase)
        self._because(PHASE_NAMES[event.phase], (), None)
        yield BLINK

    def _roll(self, event: events.DieRolled) -> Script:
        self.shown.roll = Roll(next(self.shown.serials), event.sides, event.face)
        self.host.sound("dice")
        yield dice.ROLL_SECONDS + BLINK

    def _escalate(self, event: events.Escalated) -> Script:
        self.shown.change(stage=2, escalation_in=None)
        yield from self._announce("Escalation", "event")

    def _advance_ritual(self, event: events.RitualAdvanced) -> Script:
        self.shown.change(ritual_stage=event.stage)
        yield from self._announce(f"Ritual {event.stage}", "power")

    # Events.

    def _advance_events(self, event: events.EventsAdvanced) -> Script:
        self.shown.change(event_row=(None, *self.shown.view.event_row[:-1]))
        yield BEAT

    def _hold_up(self, card: str) -> Script:
        self.shown.herald = folios.event(self.content, self.content.event[card], len(self.shown.view.heroes))
        yield HERALD
        self.shown.herald = None

    def _reveal_event(self, event: events.EventRevealed) -> Script:
        self.host.sound("horsemen/event")
        yield from self._hold_up(event.card)
        self.shown.change(event_row=(event.card, *self.shown.view.event_row[1:]))
        yield BEAT

    def _foresee(self, event: events.EventsForeseen) -> Script:
        for card in event.cards:
            self.host.sound("flip")
            yield from self._hold_up(card)

    def _prevent(self, event: events.EventPrevented) -> Script:
        card, row = self.content.event[event.card], self.shown.view.event_row
        self._because(f"{card.name} is prevented", card.prevent.for_heroes[len(self.shown.view.heroes)], None)
        self.shown.change(
            event_row=tuple(None if spot == event.spot else each for spot, each in enumerate(row))
        )
        self.host.sound("horsemen/banish")
        yield BEAT

    def _begin_row(self, event: events.RowBegan) -> Script:
        card = self.content.event[event.card]
        column = card.rows[event.row].for_heroes[len(self.shown.view.heroes)]
        self._because(f"{card.name}, row {NUMERALS[event.row]}", column, ("event", event.card))
        self.host.sound("flip")
        yield READ

    # Heroes.

    def _change_stock(self, event: events.StockChanged) -> Script:
        shown, harmful = self.shown, (event.change > 0) == (event.stock == "corruption")
        shown.change_hero(event.seat, **{event.stock: event.now})
        strip = places.strip(event.seat, len(shown.view.heroes))
        # Lanes are taken in turn, so that floaters miss each other. Each uses two serials: this, and its own.
        lane = next(shown.serials) // 2 % FLOATER_LANES - (FLOATER_LANES - 1) / 2
        row = glyphs.of_changes({glyphs.stock_icon(shown.hero(event.seat), event.stock): event.change})
        shown.float_up(row, (strip.centerx + lane * FLOATER_PITCH, strip.top), harmful=harmful)
        if harmful and event.stock in ("divinity", "corruption"):
            self.host.sound("horsemen/wound")
            yield BEAT
        else:
            self.host.sound("piece" if harmful else "horsemen/blessing")
            yield BLINK

    def _fall(self, event: events.HeroFell) -> Script:
        yield from self._announce(f"{self.shown.hero_name(event.seat)} falls", "fall")

    def _move_hero(self, event: events.HeroMoved) -> Script:
        self.shown.change_hero(event.seat, zone=event.zone)
        self.host.sound("piece")
        yield BEAT

    def _attack(self, event: events.DemonsAttacked) -> Script:
        self._because(self.shown.narration, (), ("zone", self.shown.hero(event.seat).zone))
        self.host.sound("horsemen/power" if event.shielded else "horsemen/demon")
        yield READ

    def _use_power(self, event: events.PowerUsed) -> Script:
        power = self.content.hero[event.hero].powers[event.power]
        self._because(
            f"{self.shown.hero_name(event.seat)}: {power.name}", power.effects, ("hero", event.seat)
        )
        self.host.sound("horsemen/power")
        yield BEAT

    def _apply_lasting(self, event: events.LastingApplied) -> Script:
        self._because(self.shown.narration, (), "scenario" if event.source.kind == "scenario" else None)
        yield READ

    # The boards.

    def _float_over(self, zone: ZoneId, icon: str, change: int) -> None:
        start = places.circle(self.content.zone[zone]).center
        self.shown.float_up(
            glyphs.of_changes({icon: change}), (start[0], start[1] - places.CIRCLE / 4), harmful=change > 0
        )

    def _change_demons(self, event: events.DemonsChanged) -> Script:
        self._float_over(event.zone, "demon", event.change)
        self.host.sound("horsemen/demon" if event.change > 0 else "horsemen/banish")
        step = 1 if event.change > 0 else -1
        for to_go in reversed(range(min(abs(event.change), MOST_COUNTED))):
            self.shown.change(demons={**self.shown.view.demons, event.zone: event.now - step * to_go})
            yield ONE_DEMON
        yield BEAT

    def _move_demons(self, event: events.DemonsMoved) -> Script:
        demons = self.shown.view.demons.copy()
        for zone, change in ((event.origin, -event.count), (event.zone, event.count)):
            demons[zone] += change
            self._float_over(zone, "demon", change)
        view = self.shown.view
        uncovered = [
            demons[zone] for kind in view.tokens if takes_wounds(view, kind) for zone in view.tokens[kind]
        ]
        self.shown.change(demons=demons, beneath=min([view.beneath, *uncovered]))
        self.host.sound("horsemen/demon")
        yield READ

    def _cover_spot(self, event: events.SpotCovered) -> Script:
        zone = self.content.zone[event.zone]
        self._because(f"{zone.name}, spot {event.spot}", zone.penalties[event.spot], ("zone", zone.id))
        yield READ

    def _ride(self, event: events.HorsemanMoved) -> Script:
        track, forward = self.content.track[event.horseman], event.stop >= event.origin
        penalty = track.stops[event.stop - 1] if forward and 0 < event.stop <= STOPS else ()
        self._because(self.shown.narration, penalty, ("track", track.id))
        self.shown.change(horsemen={**self.shown.view.horsemen, track.id: event.stop})
        self.host.sound("horsemen/gallop" if forward else "horsemen/banish")
        yield READ

    def _change_tokens(self, event: events.TokensChanged) -> Script:
        tokens = self.shown.view.tokens
        self.shown.change(
            tokens={**tokens, event.kind: {**tokens.get(event.kind, {}), event.zone: event.now}}
        )
        self._float_over(event.zone, glyphs.token_icon(self.content, event.kind), event.change)
        self.host.sound("piece")
        yield BEAT

    def _move_figure(self, event: events.FigureMoved) -> Script:
        view = self.shown.view
        self.shown.change(tokens={**view.tokens, event.kind: {event.zone: 1}})
        if takes_wounds(view, event.kind):
            self.shown.change(beneath=view.demons[event.zone])
        self.host.sound("horsemen/demon")
        yield READ

    def _wound_figure(self, event: events.FigureWounded) -> Script:
        self.shown.change(wounds=event.now)
        for zone in self.shown.view.tokens.get(event.kind, {}):
            row = (Glyph(counted(event.change, "wound")),)
            self.shown.float_up(row, places.circle(self.content.zone[zone]).center, harmful=False)
        self.host.sound("horsemen/wound")
        yield BEAT
