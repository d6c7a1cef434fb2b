"""Every action has one key, because the clock is running. The commonest have a pad's button too."""

from game.ui.actions import KeyUse

DRAW = "f"
LAUNCH = "g"
SCRAP = "backspace"
BUILD = ("123", "qwe", "asd", "zxc")  # Laid out as the supply is: a row for each colour, small to large.
CARD = "5678"  # By colour: play one to the launch sequence, or discard one.
PEEK = "vbnm"  # By seat.
KEEP_BUILDING = "k"
CALL_LAUNCH = "j"
ON_A_PAD = {
    DRAW: "left trigger",
    LAUNCH: "right trigger",
    KEEP_BUILDING: "left stick",
    CALL_LAUNCH: "right stick",
    **dict.fromkeys(PEEK, "pad x"),  # There is no undo here. Each pad peeks for its own seat.
}


def both(key: str) -> tuple[str, ...]:
    """A key, and the pad's button for the same if there is one."""
    return (key, ON_A_PAD[key]) if key in ON_A_PAD else (key,)


ACTIONS = (*both(DRAW), *both(LAUNCH), SCRAP, *"".join(BUILD), *CARD)
KEY_USES = (
    KeyUse("Draw", both(DRAW)),
    KeyUse("Launch, or start the clock", both(LAUNCH)),
    KeyUse("Scrap the rocket", (SCRAP,)),
    *(KeyUse(f"Build from row {row} of the supply", tuple(keys)) for row, keys in enumerate(BUILD, 1)),
    KeyUse("Play or discard one colour", tuple(CARD)),
    KeyUse("Hold to see your hand", (*PEEK, ON_A_PAD[PEEK[0]])),
    KeyUse("Say: keep building", both(KEEP_BUILDING)),
    KeyUse("Say: launch", both(CALL_LAUNCH)),
)
