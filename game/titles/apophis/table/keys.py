"""Every action has one key, because the clock is running."""

DRAW = "f"
LAUNCH = "g"
SCRAP = "backspace"
BUILD = ("123", "qwe", "asd", "zxc")  # Laid out as the supply is: a row for each colour, small to large.
CARD = "5678"  # By colour: play one to the launch sequence, or discard one.
ACTIONS = (DRAW, LAUNCH, SCRAP, *"".join(BUILD), *CARD)
PEEK = "vbnm"  # By seat.
KEEP_BUILDING = "k"
CALL_LAUNCH = "j"
