"""The events of the cards and the pad as little scripts, which change the tableau and make a sound."""

from dataclasses import dataclass

from game.engine.events import Event
from game.engine.players import Seat
from game.engine.wording import counted
from game.titles.apophis import events
from game.titles.apophis.content import Card
from game.titles.apophis.rocket import top_size
from game.titles.apophis.table.tableau import Tableau
from game.titles.apophis.talk import LineKind
from game.titles.apophis.words import colour_names
from game.ui.table import Host, Script

DEAL_HAND = 0.3
BOT_MOVE = 0.45
BOT_DISCARD = 0.25
HAND_OVER = 0.4
READ_DRAW = 0.4  # On top of the hand-over: the cards just drawn are about to go face down.


@dataclass
class Director:
    """A person's moves hold nobody up, since the clock is running. The pieces glide on by themselves."""

    shown: Tableau
    host: Host

    def perform(self, event: Event) -> Script:
        match event:
            case events.HandDealt():
                self._take_cards(event.seat, event.count)
                self.host.sound("deal")
                yield DEAL_HAND
            case events.TurnBegan():
                yield from self._begin_turn(event)
            case events.CardsDrawn():
                yield from self._draw(event)
            case events.ShuffleBegan():
                self._begin_shuffle(event)
            case events.ShuffleEnded():
                self.shown.shuffling = False
            case events.CardDiscarded():
                self._spend(event.seat, 1, "card")
                self.shown.discard.append(event.card)
                yield BOT_DISCARD if self.shown.bot_acts else 0
            case events.SectionBuilt():
                self._build(event)
            case events.SequencePlayed():
                self._spend(event.seat, len(event.cards), "apophis/arm")
                self.shown.sequence += event.cards
                self._outdate_talk("launch_help", event.cards)
                self.shown.deeds[event.seat] = f"Played {colour_names(self.shown.content, event.cards)}"
            case events.RocketScrapped():
                self._scrap(event)

    def _begin_turn(self, event: events.TurnBegan) -> Script:
        shown = self.shown
        if shown.started and shown.bot_acts:
            yield BOT_MOVE
        elif shown.started and len(shown.people) > 1:
            yield HAND_OVER
        shown.to_act, shown.turn = event.seat, event.turn
        shown.lines.pop(event.seat, None)

    def _draw(self, event: events.CardsDrawn) -> Script:
        shown = self.shown
        self._take_cards(event.seat, event.count)
        shown.deeds[event.seat] = f"Drew {counted(event.count, 'card')}"
        self.host.sound("card")
        keeps_the_turn = shown.hand_sizes[event.seat] > shown.content.cards.hand_limit
        if shown.bot_acts and keeps_the_turn:
            yield BOT_DISCARD
        elif not shown.bot_acts and len(shown.people) > 1 and not keeps_the_turn:
            yield READ_DRAW

    def _begin_shuffle(self, event: events.ShuffleBegan) -> None:
        shown = self.shown
        shown.discard, shown.deck_size = [], event.deck_size
        shown.shuffling, shown.shuffle_ms = True, event.ms
        self.host.sound("deal")

    def _build(self, event: events.SectionBuilt) -> None:
        shown = self.shown
        self._spend(event.seat, len(event.cards), "apophis/build")
        if shown.content.sections[event.section].size < top_size(shown.content, shown.rocket):
            shown.lines.clear()  # What was offered may no longer fit.
        shown.discard += event.cards
        shown.rocket += (event.section,)
        shown.last_flight = None
        self._outdate_talk("offer", event.cards)
        shown.deeds[event.seat] = shown.building(event.section)

    def _scrap(self, event: events.RocketScrapped) -> None:
        shown = self.shown
        self.host.sound("apophis/scrap")
        shown.picked.clear()
        shown.mover = None
        shown.discard += event.sequence
        shown.rocket, shown.sequence = (), ()
        shown.deeds[event.seat] = "Scrapped the rocket"
        shown.lines.clear()

    def _outdate_talk(self, lasting: LineKind, played: tuple[Card, ...]) -> None:
        """What was said of the rocket may no longer be true. Only an offer of another colour still stands."""
        lines = self.shown.lines.items()
        self.shown.lines = {
            seat: line for seat, line in lines if line.kind == lasting and line.colour not in played
        }

    def _take_cards(self, seat: Seat, count: int) -> None:
        self.shown.deck_size -= count
        self._change_hand(seat, count)

    def _spend(self, seat: Seat, count: int, sound: str) -> None:
        self.shown.mover = seat
        self._change_hand(seat, -count)
        self.host.sound(sound)

    def _change_hand(self, seat: Seat, change: int) -> None:
        """Events tell only one person their cards, and several may share the screen."""
        self.shown.hand_sizes[seat] += change
        self.shown.picked.clear()
        if seat in self.shown.people:
            self.shown.hands[seat] = self.host.peek(seat).hand
