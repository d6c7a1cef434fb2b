"""The table's shortcuts, as the key reference lists them."""

from game.ui.actions import KeyUse

# A pad's ways to stake 1 to 6 with nothing shown. The stick goes round from the top.
UNSEEN_STAKES = (
    *("right stick up", "right stick right", "right stick down", "right stick left"),
    *("left trigger", "right trigger"),
)
KEY_USES = (
    KeyUse("Guess, or set how many armies", ("1\N{EN DASH}9",)),
    KeyUse("Stake 1 or 2 unseen", ("1", "2", *UNSEEN_STAKES[:2])),
    KeyUse("Stake 3 or 4 unseen", ("3", "4", *UNSEEN_STAKES[2:4])),
    KeyUse("Stake 5 or 6 unseen", ("5", "6", *UNSEEN_STAKES[4:])),
    KeyUse("Attack again, or press on", ("a", "o")),
    KeyUse("Suggest, or pick at random", ("s",)),
    KeyUse("Fewer or more armies", ("z", "x", "left stick")),
    KeyUse("Hold fire, or end the turn", ("e", "right stick")),
    KeyUse("Auto-guess, and Pin silo", ("g", "k")),
    KeyUse("The bots' speed", ("f",)),
    KeyUse("Zoom out or in", ("-", "+", "left trigger", "right trigger")),
)
