"""Apophis: one to four players build rockets against a running clock, and win or lose together."""

from typing import Any

from game.engine.options import Choice, Option, first_player, switch
from game.engine.title import Feats, Title
from game.engine.wording import minutes_and_seconds

USUAL_MINUTES = 15
ADVANCED_MINUTES = 10


def _timers(content: Any) -> dict[Any, Choice]:
    return {
        timer.minutes: Choice(f"{timer.minutes} minutes", f"{timer.name}: the asteroid strikes when it ends.")
        for timer in content.clock.timers
    }


def _time_to_spare(seconds: int) -> str:
    return f"{minutes_and_seconds(seconds)} to spare"


TITLE = Title(
    id="apophis",
    package=__name__,
    name="Apophis",
    tagline="A race against the clock, together",
    blurb=(
        "An asteroid is minutes from Earth, and the clock is really running. Stack up a rocket, launch it, "
        "and start the next. Break the rock apart or turn it aside: you all win, or nobody does."
    ),
    credit=(
        "Apophis, designed by Erik Dresner (2009) for Looney Pyramids, and winner of the Spring 2009 "
        "Icehouse Game Design Competition; from the Looney Pyramid Games Wiki. "
        "The illustrations, the sounds, the table talk and the wording of the rules are ours."
    ),
    length="8 to 15 minutes",
    players=(1, 2, 3, 4),
    usual_players=3,
    count_notes={
        1: "Every turn is yours, so the game goes as fast as you do.",
        2: "Four cards each to begin with.",
        3: "Three cards each to begin with. Say what you hold.",
        4: "Three cards each, and the most to talk about.",
    },
    feats=Feats("timers beaten", "minutes", apart=("advanced",), score=_time_to_spare, losses_score=False),
    offers=(
        Option(
            name="minutes",
            label="Timer",
            help="How long you have. The shorter the timer, the harder the game.",
            choices={},
            default=USUAL_MINUTES,
            from_content=_timers,
            default_with={"advanced": ADVANCED_MINUTES},
        ),
        switch(
            "advanced",
            "Advanced game",
            "Only destroying the asteroid wins. Fuel can explode, and green sections buy rerolls.",
        ),
        first_player("Who takes the first turn. Play then passes from seat to seat."),
    ),
    cooperative=lambda options: True,
)
