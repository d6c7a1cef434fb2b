"""Apocalypse: trick-taking for two to six, where the fewest points win."""

from game.engine.options import first_player
from game.engine.title import Feats, Title

TITLE = Title(
    id="apocalypse",
    package=__name__,
    name="Apocalypse",
    tagline="A trick-taking game of brinkmanship",
    blurb=(
        "Every Horseman you play brings the end a little closer. Duck the tricks and watch the tokens: "
        "when the last one turns black, the lowest card takes everything. The fewest points win."
    ),
    credit=(
        "Apocalypse, a trick-taking card game; all rights with its designer and publisher. "
        "The names of the suits, the illustrations, the sounds and the wording of the rules are ours."
    ),
    length="20 minutes",
    players=(2, 3, 4, 5, 6),
    usual_players=4,
    count_notes={
        2: "The Duel: three suits and hidden Specials. Score over twice your rival, and you swap scores.",
        3: "Four suits, and long hands.",
        4: "Four suits. The usual game, and a good first one.",
        5: "All five suits, and bigger Apocalypses.",
        6: "All five suits, short hands, and the biggest Apocalypses.",
    },
    feats=Feats(score="{} points".format, lowest_is_best=True),
    offers=(
        first_player("Who leads the first trick. After that, each trick's winner names the next leader."),
    ),
)
