"""The director's scripts for relics: from the deck to the hand, the slots, the discards and the flames."""

from dataclasses import dataclass

from game.titles.horsemen import events
from game.titles.horsemen.state import Placed
from game.titles.horsemen.table import places
from game.titles.horsemen.table.draft import without
from game.titles.horsemen.table.painters import glyphs
from game.titles.horsemen.table.painters.inscription import Glyph
from game.titles.horsemen.table.tableau import Cause, Purchase, Tableau
from game.ui.table import Host, Script, Scripts

DEAL_ONE = 0.09
PLACE = 0.14
READ = 0.6
CANCELLED = (Glyph("is cancelled"),)


@dataclass
class Dealer:
    shown: Tableau
    host: Host

    def scripts(self) -> Scripts:
        return {
            events.RelicsDrawn: self._draw,
            events.RelicsDiscarded: self._discard,
            events.RelicLost: self._lose,
            events.RelicRecalled: self._recall,
            events.RelicPlaced: self._place,
            events.RelicBegan: self._begin,
            events.RelicLeft: self._leave,
            events.RelicAcquired: self._acquire,
            events.ReliquaryDealt: self._deal_reliquary,
        }

    def _draw(self, event: events.RelicsDrawn) -> Script:
        shown, seat = self.shown, event.seat
        if seat == shown.watched:
            self.host.sound("deal")
        for card in event.cards:
            hero = shown.hero(seat)
            deck, discard = (hero.deck, hero.discard) if hero.deck else (hero.discard, ())
            shown.change_hero(seat, hand=(*hero.hand, card), deck=without(deck, [card]), discard=discard)
            if seat == shown.watched:
                yield DEAL_ONE

    def _discard(self, event: events.RelicsDiscarded) -> Script:
        hero = self.shown.hero(event.seat)
        self.shown.change_hero(
            event.seat, hand=without(hero.hand, event.cards), discard=hero.discard + event.cards
        )
        yield DEAL_ONE

    def _lose(self, event: events.RelicLost) -> Script:
        yield from self._discard(events.RelicsDiscarded(event.seat, (event.card,)))
        self.host.sound("card")
        yield READ

    def _recall(self, event: events.RelicRecalled) -> Script:
        hero = self.shown.hero(event.seat)
        self.shown.change_hero(
            event.seat, hand=(*hero.hand, event.card), discard=without(hero.discard, [event.card])
        )
        self.host.sound("card")
        yield READ

    def _place(self, event: events.RelicPlaced) -> Script:
        hero = self.shown.hero(event.seat)
        placed = (*hero.placed, Placed(event.card, event.slot))
        self.shown.change_hero(event.seat, hand=without(hero.hand, [event.card]), placed=placed)
        if not self.host.players[event.seat].is_person:  # A person has laid the card there already.
            self.host.sound("card")
            yield PLACE

    def _begin(self, event: events.RelicBegan) -> Script:
        shown, content = self.shown, self.shown.view.content
        relic = content.relic[event.card]
        icons = CANCELLED if event.cancelled else glyphs.of_column(relic.columns[event.slot], content)
        words = f"{shown.hero_name(event.seat)}: {relic.name}"
        key = ("relic", event.seat, event.card, event.slot)
        shown.cause = Cause(words, (Glyph(event.slot.capitalize(), event.slot, keyword=True), *icons), key)
        shown.roll, shown.narration = None, ""
        self.host.sound("flip")
        yield READ

    def _leave(self, event: events.RelicLeft) -> Script:
        hero = self.shown.hero(event.seat)
        placed = list(hero.placed)
        matches = [each for each in placed if (each.card, each.slot) == (event.card, event.slot)]
        if matches:
            placed.remove(matches[0])
        discard = hero.discard if event.sacrificed else (*hero.discard, event.card)
        self.shown.change_hero(event.seat, placed=tuple(placed), discard=discard)
        if event.sacrificed:
            self.host.sound("horsemen/burn")
        yield DEAL_ONE

    def _acquire(self, event: events.RelicAcquired) -> Script:
        shown, display = self.shown, self.shown.view.reliquary
        price = glyphs.of_column(shown.view.content.relic[event.card].cost, shown.view.content)
        shown.cause = Cause(shown.narration, price, ("hero", event.seat))
        shown.narration = ""
        shown.purchase = Purchase(event.seat, event.card, places.for_sale(event.place, len(display)).center)
        shown.change(
            reliquary=tuple(None if place == event.place else each for place, each in enumerate(display))
        )
        shown.change_hero(event.seat, discard=(*shown.hero(event.seat).discard, event.card))
        self.host.sound("card")
        yield READ
        shown.purchase = None

    def _deal_reliquary(self, event: events.ReliquaryDealt) -> Script:
        """What stays slides into place at once, and new cards follow one by one."""
        before = self.shown.view.reliquary
        display = [card if card in before else None for card in event.cards]
        self.shown.change(reliquary=tuple(display))
        self.host.sound("deal")
        for place, card in enumerate(event.cards):
            if display[place] != card:
                yield DEAL_ONE
                display[place] = card
                self.shown.change(reliquary=tuple(display))
        yield READ
