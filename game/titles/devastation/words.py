"""The game's own words for its pieces."""

from game.engine.wording import counted


def armies(count: int) -> str:
    return counted(count, "army", "armies")


def missile(units: int) -> str:
    return f"a missile of range {units}"
