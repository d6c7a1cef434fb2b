"""A person who plays as the normal bot would, with the shortcuts on, and counts the clicks."""

from collections import Counter
from statistics import median

import pytest

import game
from game.titles.devastation.moves import Attack, Build, Fire, March, Place, Recall
from game.titles.devastation.table.offers import offers_of
from game.titles.devastation.table.orders import LAUNCH, Spot
from game.titles.devastation.table.panels.switches import MAIN

MOST_CLICKS = 40


class Person:
    def __init__(self, user, seats, seed):
        self.user = user
        self.match = game.new_match("devastation", seats=seats, seed=seed)
        self.mind = game.new_bot("devastation", "normal", seed)
        self.clicks = Counter()  # By round, so that any click on another's turn counts too.
        user.sit_down(self.match)
        self.orders = user.table.table.orders
        self.orders.shortcuts.secret = seed
        user.key("g", "f")

    @property
    def is_out(self):
        return 0 not in self.user.table.table.view.owner.values()

    def play(self):
        while True:
            self.user.wait_until(lambda: self.user.needed or self.is_out, stride=10)
            if self.user.scene == "Results" or self.is_out:
                return sorted(self.clicks.values())
            self.round = self.match.view(0).round
            self.carry_out(self.mind.choose(self.match.view(0)))

    def click(self, *things):
        for thing in things:
            self.user.click(thing)
            self.clicks[self.round] += 1
        if self.user.scene == "Question":
            self.click("Go ahead")

    def carry_out(self, move):
        match move:
            case Fire():
                self.click(Spot(move.site), Spot(move.target), LAUNCH)
            case Place() | Recall():
                self.click("Suggest")
            case Build():
                self.click(Spot(move.region))
            case March() | Attack():
                offer = offers_of(self.orders).get(move.target)
                if offer is None or offer.path != (move.source, move.target):
                    self.click(Spot(move.source))
                self.click(Spot(move.target))
            case _ if self.match.view(0).question == "stake":
                self.click("Press on" if "Press on" in self.user.choices() else "Random")
            case _ if str(move) == "forfeit":
                self.click("Forfeit")
            case _:
                self.click(MAIN)


@pytest.mark.soak
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_persons_median_turn_takes_at_most_40_clicks(user, players):
    clicks = Person(user, ["human"] + ["normal"] * (players - 1), seed=1).play()
    print(f"{players} players: median {median(clicks)} clicks, of {clicks}")
    assert len(clicks) >= 5
    assert median(clicks) <= MOST_CLICKS
