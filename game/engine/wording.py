"""Small helpers for plain English."""

from collections.abc import Sequence

SECONDS_A_MINUTE = 60


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Sequence[str], joint: str = "and") -> str:
    if len(items) <= 1:
        return "".join(items)
    return f"{', '.join(items[:-1])} {joint} {items[-1]}"


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the names further on as they are."""
    return text[:1].upper() + text[1:]


def minutes_and_seconds(seconds: int) -> str:
    minutes, rest = divmod(seconds, SECONDS_A_MINUTE)
    return f"{minutes}:{rest:02}"
