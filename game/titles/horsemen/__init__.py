"""Four Horsemen: a co-operative deck-builder for one to four heroes."""

from typing import Any

from game.engine.options import Choice, Option, first_player, switch
from game.engine.title import Feats, Title
from game.engine.wording import counted

INTRODUCTION = "intro"
BY_LOT = "random"
TIERS = {"easy": "Easy", "mid": "Middling", "hard": "Hard"}


def _scenarios(content: Any) -> dict[str, Choice]:
    return {each.id: Choice(each.name, f"{_measure(each)} {each.intent}") for each in content.scenarios}


def _measure(scenario: Any) -> str:
    rate = "" if scenario.win_rate is None else f" Normal bots win {scenario.win_rate}%."
    return f"{TIERS[scenario.tier]}, {scenario.hours} hours.{rate}"


def _heroes(content: Any) -> dict[str, Choice]:
    return {hero.id: Choice(hero.name, f"{hero.role}. {hero.intent}") for hero in content.heroes}


def _hours_survived(hours: int) -> str:
    return counted(hours, "hour")


TITLE = Title(
    id="horsemen",
    package=__name__,
    name="Four Horsemen",
    tagline="A co-operative deck-builder at the end of the world",
    blurb=(
        "Demons gather on six continents and the Horsemen ride for the centre. Muster followers, unearth "
        "relics and burn one every hour, and hold out until the binding ritual. All win or lose together."
    ),
    credit=(
        "Four Horsemen, designed by Jeremy Rowley and published by Win-Win Board Games. The rulebook prints "
        "no cards and few board values, so the relics, events, powers, rituals, most board values "
        "and all the art are ours."
    ),
    length="30 to 90 minutes",
    players=(1, 2, 3, 4),
    usual_players=2,
    count_notes={
        1: "Solo: you are your own ally, events use their solo column, and being Fallen does not lose.",
        2: "Two heroes. The quickest team, and a good first game.",
        3: "Three heroes. Events add their third column.",
        4: "Four heroes. Events hit hardest, and you can cover most of the map.",
    },
    cooperative=lambda options: True,
    feats=Feats("scenarios beaten", "scenario", score=_hours_survived),
    offers=(
        Option(
            name="scenario",
            label="Scenario",
            help="The apocalypse to be stopped.",
            choices={},
            default=INTRODUCTION,
            from_content=_scenarios,
        ),
        Option(
            name="heroes",
            label="Hero",
            help="Each seat's hero, with a starting deck and six Divine Powers.",
            choices={BY_LOT: "Drawn by lot"},
            default=BY_LOT,
            notes={BY_LOT: "A hero that no other seat has, drawn when the game begins."},
            from_content=_heroes,
            one_a_seat=True,
        ),
        first_player("Who holds the first-player token in the first hour. It passes on every hour."),
        switch(
            "random_relics", "Random Relics", "No Reliquary: each hero buys from a few relics of their own."
        ),
        switch(
            "accelerated_start",
            "Accelerated Start",
            "Skip two hours: trade two relics for better ones, and begin amid demons and three events.",
        ),
        switch(
            "random_fallen_horseman",
            "Wild falls",
            "Harder: the die picks the Horseman that a Fallen hero moves.",
        ),
        switch("omens", "Omens", "Harder: each event's omen applies while it is on the board."),
        switch(
            "lingering_omens", "Lingering omens", "Harder: omens apply, and last three hours once prevented."
        ),
        switch(
            "late_centre",
            "Late centre",
            "Easier: a Horseman at the centre loses only at the end of the hour.",
        ),
        switch(
            "horsemen_off_board", "Distant riders", "Easier: each Horseman needs one step to enter the board."
        ),
        switch("starting_bonus", "Head start", "Easier: each hero starts with 4 more general followers."),
        switch(
            "full_control",
            "Full control",
            "Ask about every icon: their order, each payment, and how much of each benefit to take.",
        ),
    ),
)
