"""A person's decision as it takes shape, and the moves that it comes to."""

from itertools import pairwise
from typing import NamedTuple

from game.engine.events import Event
from game.engine.moves import Move
from game.engine.players import Seat
from game.titles.devastation import events
from game.titles.devastation.board import holder_of, sites_of
from game.titles.devastation.bots.suggestions import suggest, suggested_muster
from game.titles.devastation.map import RegionId
from game.titles.devastation.moves import Armies, Attack, Build, End, Fire, Guess, March, Place, Recall, Stake
from game.titles.devastation.phases.income import claim_for, owed
from game.titles.devastation.table import forecast
from game.titles.devastation.table.shortcuts import NO_FLOOR, Shortcuts
from game.titles.devastation.view import WarView
from game.ui.table import Host

COUNTS = ("armies_to_place", "armies_to_recall", "armies_to_move", "armies_to_sea")
LAUNCH = "Launch"


class Spot(NamedTuple):
    """A region, as the focus knows it."""

    region: RegionId


class Face(NamedTuple):
    """A side of the die, likewise."""

    number: int


class Orders:
    def __init__(self, host: Host, view: WarView) -> None:
        self.host = host
        self.view = view
        self.shortcuts = Shortcuts(host)
        self.selected: RegionId | None = None  # The stack to move, or the missile to fire.
        self.aim: RegionId | None = None
        self.amount: int | None = None  # None for as many as the rules allow.
        self.last_attack: Attack | None = None
        self.first_guess: int | None = None
        self.looking_away = False

    def show(self, view: WarView) -> None:
        if view.phase != self.view.phase:
            self.amount = None
        if view.decision != self.view.decision:
            self.aim, self.first_guess, self.looking_away = None, None, False
        self.view = view
        self.shortcuts.review(view)
        if view.moves and view.question in ("move", "fire") and self.selected not in self.sources:
            self.selected = self.amount = None

    def note(self, event: Event) -> None:
        """The stack that has moved stays selected, so that a march costs one click a region."""
        self.shortcuts.by_hand = False
        match event:
            case events.TurnBegan() | events.IncomeClaimed() | events.MissileFired():
                self.selected = self.last_attack = self.shortcuts.siege = None
            case events.Moved() | events.Captured():
                self.selected, self.amount, self.last_attack = event.target, None, None
            case events.AttackDeclared():
                attack = Attack(event.source, event.target)
                if attack not in (self.last_attack, self.shortcuts.siege):
                    self.shortcuts.floor = NO_FLOOR
                self.selected, self.last_attack = event.source, attack

    def snapshot(self) -> object:
        return self.selected, self.aim, self.amount, self.last_attack, self.first_guess, self.looking_away

    def start_afresh(self) -> None:
        self.selected = self.aim = self.amount = self.last_attack = self.first_guess = None
        self.looking_away = self.shortcuts.by_hand = False
        self.shortcuts.siege, self.shortcuts.silos = None, []

    def undone(self) -> None:
        self.shortcuts.by_hand = True
        self.shortcuts.siege = self.last_attack = self.amount = None

    @property
    def sources(self) -> tuple[RegionId, ...]:
        view = self.view
        if view.question == "fire":
            return sites_of(view, view.turn)
        return tuple(dict.fromkeys(move.source for move in view.moves if isinstance(move, March | Attack)))

    def select(self, region: RegionId | None) -> None:
        self.selected, self.aim, self.amount = region, None, None
        self.host.refocus()

    def back(self) -> bool:
        if self.shortcuts.siege:
            self.shortcuts.siege = None
        elif not self.host.asking:
            return False
        elif self.first_guess or self.looking_away:
            self.first_guess, self.looking_away = None, False
        elif self.selected and self.view.question in ("move", "fire"):
            self.host.refocus(Spot(self.aim or self.selected))
            self.selected, self.aim, self.amount = self.selected if self.aim else None, None, None
        else:
            return False
        return True

    # How many.

    @property
    def most(self) -> int:
        """The largest number of armies that the next click could use."""
        view = self.view
        match view.question:
            case "place":
                return min(max(claim.armies for claim in view.claims), view.supply[view.turn])
            case "recall":
                return owed(view.claims)
            case "move":
                return view.armies[self.selected] - 1 if self.selected else 0
        return len(view.moves)

    def count_for(self, region: RegionId) -> int:
        view, most = self.view, self.most
        if view.question == "place" and (claim := claim_for(view.claims, region)):
            most = min(most, claim.armies)
        elif view.question == "recall":
            most = min(most, view.armies[region] - 1)
        return min(most, self.amount or most)

    def sent_from(self, source: RegionId) -> int:
        most = self.view.armies[source] - 1
        return min(most, self.amount or most)

    def set_amount(self, armies: int) -> None:
        self.amount = armies if 0 < armies < self.most else None

    def step_amount(self, step: int) -> None:
        """It wraps round, so that one button of a pad can reach every number."""
        most = self.most
        self.set_amount((min(most, self.amount or most) + step) % most)

    def confirm_amount(self) -> None:
        self.host.play(Armies(self.amount or self.most))

    # Phases 1 and 2.

    def take_aim(self, region: RegionId) -> None:
        self.aim = region
        self.host.refocus(LAUNCH)

    def launch(self) -> None:
        if self.selected and self.aim:
            shot = Fire(self.selected, self.aim)
            self.host.play(shot, forecast.warning_of_shot(self.view, shot))

    def muster(self, region: RegionId) -> None:
        move = Place(region) if self.view.question == "place" else Recall(region)
        self.host.play_all([move, Armies(self.count_for(region))])

    def take_suggestion(self) -> None:
        if self.view.question == "build":
            silo = suggest(self.view)
            assert isinstance(silo, Build)
            self.build(silo.region)
        else:
            self.host.play_all(suggested_muster(self.view))

    # Phase 3.

    def march(self, path: tuple[RegionId, ...]) -> None:
        """From the first region to the last, leaving one army on each that it crosses."""
        moves: list[Move] = []
        armies = self.sent_from(path[0])
        for step, border in enumerate(pairwise(path)):
            moves += (March(*border), Armies(armies - step))
        self.host.play_all(moves, forecast.warning_of_march(self.view, March(*path[:2])))

    def attack(self, attack: Attack) -> None:
        if self.view.content.map.terrain[attack.target] == "sea":
            self.host.play_all([attack, Armies(self.sent_from(attack.source))])
        else:
            self.host.play(attack, forecast.warning_of_attack(self.view, attack))

    def end_turn(self) -> None:
        self.host.play(End(), forecast.warning_of_end(self.view, self.host.log()))

    def press_on(self, attack: Attack) -> None:
        self.shortcuts.siege = attack
        self.host.play(self.shortcuts.random_stake(self.view) if self.view.question == "stake" else attack)

    @property
    def watched(self) -> bool:
        """A person at this screen will guess, so the stake must leave no trace."""
        defender = holder_of(self.view.owner, self.view.border[1])
        return self.host.players[defender].is_person and not self.shortcuts.auto_guesses(defender)

    def look_away(self) -> None:
        """The focus starts on a die at random, so that counting a pad's clicks tells the defender nothing."""
        self.looking_away = True
        self.host.refocus(Face(self.shortcuts.random_stake(self.view).armies))

    def stake(self, armies: int) -> None:
        if self.looking_away:
            self.looking_away = False
            self.host.recentre_pointer()
        self.host.play(Stake(armies))

    def guess(self, number: int) -> None:
        """Against the sea it takes two presses. The same die twice takes the first back."""
        if self.view.terms.guesses == 1:
            self.host.play(Guess(number))
        elif self.first_guess in (None, number):
            self.first_guess = None if self.first_guess else number
        else:
            self.host.play(Guess(*sorted((self.first_guess or number, number))))

    def build(self, region: RegionId) -> None:
        if self.shortcuts.pins(self.view.turn):
            self.shortcuts.silos.append((self.view.turn, region))
        self.host.play(Build(region))

    def switch_auto_guess(self, seat: Seat) -> None:
        """It takes over the guess in hand, too."""
        self.shortcuts.switch_auto_guess(seat)
        if self.host.asking and self.view.question == "guess" and self.shortcuts.auto_guesses(seat):
            self.host.play(self.shortcuts.random_guess(self.view))
