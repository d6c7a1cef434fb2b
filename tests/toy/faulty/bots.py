"""Three ways for a bot to fail."""

import threading

from game.ai.bot import Minds
from tests.toy.bots import INDIFFERENT
from tests.toy.rules import Stake

RAISES, CHEATS, HANGS = "easy", "normal", "hard"


def raise_an_error(view, thought):
    raise RuntimeError("a wire came loose")


MINDS = Minds(
    levels={
        RAISES: raise_an_error,
        CHEATS: lambda view, thought: Stake(99),
        HANGS: lambda view, thought: threading.Event().wait(),
    },
    explain=lambda view, move: "",
    judge=INDIFFERENT,
)
