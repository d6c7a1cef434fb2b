"""Nuclear Devastation: two to four empires, a hidden die, and chains of nuclear blasts."""

from game.engine.options import Option, first_player
from game.engine.title import Feats, Title

ROUNDS = Option(
    name="rounds",
    label="Length",
    help="If several players are left when the last round ends, the highest income wins.",
    choices={100: "Up to 100 rounds", 10: "Short game", None: "No limit"},
    default=100,
    notes={
        100: "Fight to the last army. Should the war outlast 100 rounds, the highest income wins.",
        10: "Ten rounds, and then the highest income wins. By then the war is usually decided.",
        None: "As printed: play goes on until one player is left, or nobody can do anything.",
    },
)

TITLE = Title(
    id="devastation",
    package=__name__,
    name="Nuclear Devastation",
    tagline="A war of bluff and chain reactions",
    blurb=(
        "Spread your empires across Europe and bluff your way over each border with the hidden die. "
        "Every win builds a missile, and every missile can set off the next. The last one standing wins."
    ),
    credit=(
        "Apocalypse: The Game of Nuclear Devastation, designed by Mike Hayes and published by "
        "Games Workshop. The map, the illustrations, the sounds and the wording of the rules are ours. "
        "The coastlines are from Natural Earth."
    ),
    length="60 minutes",
    players=(2, 3, 4),
    usual_players=3,
    count_notes={
        2: "Half the cities each: a quick, sharp war, in which going first counts for much.",
        3: "A third of the cities each, and any left over stands empty. A good first game.",
        4: "A quarter of the cities each: the longest war, with the most room for deals.",
    },
    feats=Feats("wars won", score="income {}".format, losses_score=False),
    offers=(
        ROUNDS,
        first_player("Going first is an advantage, so give it to the least experienced player.", default=0),
    ),
)
