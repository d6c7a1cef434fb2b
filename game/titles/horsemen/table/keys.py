"""The table's shortcuts."""

from game.ui.actions import KeyUse

LEGEND = ("i", "left stick")
SLOTS = (
    ("1", "right stick up"),
    ("2", "right stick right"),
    ("3", "right stick down"),
    ("4", "right stick left"),
)
KEY_USES = (
    KeyUse("The relic in focus: first Boon", SLOTS[0]),
    KeyUse("The relic in focus: second Boon", SLOTS[1]),
    KeyUse("The relic in focus: Use", SLOTS[2]),
    KeyUse("The relic in focus: Sacrifice", SLOTS[3]),
    KeyUse("What the icons mean", LEGEND),
)
