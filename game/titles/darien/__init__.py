"""Darien Apocalypse: one to four Companies settle four parallel Dariens while the Horsemen ride."""

from collections.abc import Mapping
from typing import Any

from game.engine.options import SWITCH, Option, first_player, switch
from game.engine.title import Feats, Title

DIFFICULTY = Option(
    name="difficulty",
    label="Difficulty",
    help="The harder levels start with Calamities on the map, which score for the Horsemen every turn.",
    choices={"normal": "Normal", "difficult": "Difficult", "edge_of_the_world": "Edge of the World"},
    default="normal",
    notes={
        "difficult": "One Calamity starts in a world drawn by lot.",
        "edge_of_the_world": "Two Calamities start in two worlds drawn by lot.",
    },
)


def _already_against_the_horsemen(options: Mapping[str, Any], players: int) -> str:
    return "Solo and allied players must always beat the Horsemen." if players == 1 or options["coop"] else ""


MUST_BEAT_HORSEMEN = Option(
    name="must_beat_horsemen",
    label="Beat the Horsemen",
    help="The highest score wins only if it is above the Horsemen's. Otherwise nobody wins.",
    choices=SWITCH,
    default=False,
    implied=_already_against_the_horsemen,
)


def _faces_the_horsemen(options: Mapping[str, Any], players: int) -> bool:
    return bool(players == 1 or options["coop"] or options["must_beat_horsemen"])


TITLE = Title(
    id="darien",
    package=__name__,
    name="Darien Apocalypse",
    tagline="Four worlds, four Horsemen, one Scottish dream",
    blurb=(
        "Ship your Scots to four parallel Dariens, cut paths through the jungle, build and trade. Each turn "
        "the Horsemen throw worlds into Chaos and leave Shadows that only prayer can lift."
    ),
    credit=(
        "Darien Apocalypse by the Ragnar Brothers (Steve Kendall, Phil Kendall and Gary Dicken), 2018. The "
        "map, the cards, the leaders and most buildings are our reconstruction; art and wording are ours."
    ),
    length="60 to 120 minutes",
    players=(1, 2, 3, 4),
    usual_players=3,
    count_notes={
        1: "You against the Horsemen. Every use of a building costs a silver until you build the Arsenal.",
        2: "Room to spread out. Two allies usually beat the Horsemen: try a harder level.",
        3: "One world has no Governor. A good first game.",
        4: "Every world has a Governor, and the Enhancement discs go fast.",
    },
    feats=Feats(
        "difficulties beaten",
        "difficulty",
        apart=("short",),
        applies=_faces_the_horsemen,
        score="{} points".format,
    ),
    offers=(
        switch("coop", "Co-operative", "Play as an Alliance: all must outscore the Horsemen.", (2, 3, 4)),
        switch("short", "Short game", "Start on a later turn: ten turns, nine with three, eight with four."),
        DIFFICULTY,
        MUST_BEAT_HORSEMEN,
        first_player("Who is 1st player on the first turn. Later seats start with more Scots and shares."),
    ),
    cooperative=lambda options: bool(options["coop"]),
)
