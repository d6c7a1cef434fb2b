"""The fullest board that four players could reach, for the benchmarks of frames and memory."""

import game
from tests.titles.darien.support import world

SHORE = (("G", "harbour"), ("O", "camp"), ("P", "quarry"), ("G", "mill"), ("Y", "farm"))
INLAND = (("T", "warehouse"), ("P", "fort"), ("G", "infirmary"), ("Y", "granary"), ("O", "church"))
BETWEEN = ("POGY", "POPT")
THREATS = {
    "N": {"horseman": "death", "shadows": ["death", "famine"], "calamities": ["war"]},
    "E": {"horseman": "war", "shadows": ["war"], "calamities": ["death", "famine"]},
    "S": {"shadows": ["pestilence", "death"], "calamities": ["pestilence"]},
    "W": {"shadows": ["war", "famine"], "calamities": ["war", "famine"]},
}


def full_board(seats):
    """Turn 9: forty buildings and sixteen Scots hold every tile, and each ship carries all four Companies."""
    worlds = {id: _full_world(index, threats) for index, (id, threats) in enumerate(THREATS.items())}
    company = {"silver": 12, "shares": 9, "scots": 2, "goods": 3, "tokens": 3}
    position = {"companies": [company] * 4, "worlds": worlds, "turn": 9, "horsemen": 62, "card": "b1"}
    return game.match_from_position("darien", position, seed=1, seats=seats)


def _full_world(index, threats):
    pieces = [f"B{seat + 1}:{terrain}:{seat}" for seat, terrain in enumerate(BETWEEN[index % 2])]
    for row, owner, town in (("A", index, SHORE), ("C", (index + 1) % 4, INLAND)):
        for place, (terrain, kind) in enumerate(town):
            pieces.append(f"{row}{place + 1}:{terrain}:{owner}:{kind}{'+' * (place == index)}")
    ship = {"ship": "caribbean", "large_ship": True, "aboard": [1] * 4, "cargo": [2] * 4}
    return world(" ".join(pieces), offering=2, **ship, **threats)
