"""The table's shortcuts."""

from game.ui.actions import KeyUse

END = ("e", "right stick")
PASS = ("n", "right stick")
EXCHANGE = ("x", "left stick")
KEY_USES = (
    KeyUse("Lead an action, from the left", ("1\N{EN DASH}7",)),
    KeyUse("End the action or the turn", END),
    KeyUse("Pass, and do not follow", PASS),
    KeyUse("Open or close the exchange", EXCHANGE),
)
