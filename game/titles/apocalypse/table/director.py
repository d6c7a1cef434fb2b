"""Each event as a little script: change the tableau, make a sound, and give the eye time to follow."""

from dataclasses import dataclass

from game.engine.events import Event
from game.titles.apocalypse import events
from game.titles.apocalypse.content import SPECIALS
from game.titles.apocalypse.facts import Trick
from game.titles.apocalypse.log import describe
from game.titles.apocalypse.table.tableau import Tableau
from game.ui.table import HOLD, Host, Script, Scripts

DEAL_ONE = 0.06
DEAL_RIVAL = 0.12
NAME_LEADER = 0.6
PLAY_CARD = 0.5
SKIP_TURN = 0.9
TURN_TOKEN = 0.35
OMEN = 0.5
HERALD = 1.9
READ_TRICK = 1.3
READ_APOCALYPSE = 2.2
SWEEP = 0.45
COUNT_POINTS = 0.4
BEFORE_SWAP = 1.6


@dataclass
class Director:
    shown: Tableau
    host: Host

    def perform(self, event: Event) -> Script:
        if not isinstance(event, events.HandDealt | events.TokenTurned):
            self.shown.narration = describe(event, self.shown.content, self.host.names)
        scripts: Scripts = {
            events.RoundBegan: self._begin_round,
            events.HandDealt: self._deal,
            events.LeaderNamed: self._name_leader,
            events.CardPlayed: self._play_card,
            events.Skipped: self._skip,
            events.TokenTurned: self._turn_token,
            events.TrickTaken: self._take_trick,
            events.TokensRestored: self._restore_tokens,
            events.RoundScored: self._score_round,
        }
        yield from scripts[type(event)](event)

    def _begin_round(self, event: events.RoundBegan) -> Script:
        self.shown.clear()
        self.shown.round, self.shown.trick_number = event.round, 1
        self.host.sound("deal")
        yield DEAL_RIVAL

    def _deal(self, event: events.HandDealt) -> Script:
        shown = self.shown
        shown.dealing = True
        if event.seat == shown.viewer:
            shown.hand_sizes[event.seat] = event.count
            for card in event.cards:
                shown.hand.append(card)
                yield DEAL_ONE
        else:
            for count in range(event.count):
                shown.hand_sizes[event.seat] = count + 1
                yield DEAL_RIVAL / event.count
        if shown.specials is not None:
            shown.specials[event.seat] = list(SPECIALS)
        yield DEAL_ONE
        shown.dealing = False

    def _name_leader(self, event: events.LeaderNamed) -> Script:
        self.shown.trick = Trick(event.leader)
        self.shown.to_act = event.leader
        yield NAME_LEADER

    def _play_card(self, event: events.CardPlayed) -> Script:
        shown, seat, card = self.shown, event.seat, event.card
        assert shown.trick is not None
        shown.trick = shown.trick.with_card(seat, card, shown.content.suit_of[card])
        shown.to_act = seat
        shown.hand_sizes[seat] -= 1
        if seat == shown.viewer:
            shown.hand.remove(card)
        if shown.specials and card in shown.specials[seat]:
            shown.specials[seat].remove(card)
        self.host.sound("card")
        yield PLAY_CARD

    def _skip(self, event: events.Skipped) -> Script:
        assert self.shown.trick is not None
        self.shown.trick = self.shown.trick.with_skip(event.seat)
        self.host.sound("refuse")
        yield SKIP_TURN

    def _turn_token(self, event: events.TokenTurned) -> Script:
        self.shown.coloured.remove(event.suit)
        self.host.sound("flip")
        if event.coloured_left == 0:
            self.host.sound("apocalypse/doom")
            self.shown.heralding = True
            yield HERALD
            self.shown.heralding = False
            return
        yield TURN_TOKEN
        if event.coloured_left == 1:
            self.host.sound("apocalypse/omen")
            yield OMEN

    def _take_trick(self, event: events.TrickTaken) -> Script:
        shown = self.shown
        shown.taken, shown.to_act = event, None
        if event.apocalypse:
            self.host.sound("apocalypse/apocalypse")
        yield READ_APOCALYPSE if event.apocalypse else READ_TRICK
        shown.sweeping = True
        self.host.sound("gather")
        yield SWEEP
        shown.last_trick = (shown.trick, event) if shown.trick else None
        shown.trick, shown.taken, shown.sweeping = None, None, False
        if all(shown.hand_sizes):  # Or else the round is over.
            shown.trick_number += 1
        if event.winner is not None:
            shown.points[event.winner] += event.points
            self.host.sound("score")
        yield COUNT_POINTS

    def _restore_tokens(self, event: events.TokensRestored) -> Script:
        self.shown.coloured = list(self.shown.deal.suits)
        self.host.sound("flip")
        yield TURN_TOKEN

    def _score_round(self, event: events.RoundScored) -> Script:
        shown = self.shown
        shown.narration, shown.last_trick = "", None
        if event.score.swapped or event.round < shown.content.deals.rounds:  # Else the results say it all.
            yield from self._reckon(event)
        shown.totals = [total + new for total, new in zip(shown.totals, event.score.points, strict=True)]
        shown.points = [0] * len(shown.points)

    def _reckon(self, event: events.RoundScored) -> Script:
        shown = self.shown
        shown.reckoning = event
        self.host.sound("score")
        if event.score.swapped:
            yield BEFORE_SWAP
            shown.swap_shown = True
            self.host.sound("apocalypse/swap")
        yield HOLD
        shown.reckoning, shown.swap_shown = None, False
