"""Nuclear Devastation's part of the shared suites, and the helpers of its own tests.

The shared suites use QUICK, SLOW, STRIDE, POSITION, `check_components` and `disguised`.
"""

from collections import Counter
from itertools import pairwise

import game
from game.engine.match import Match
from game.titles.devastation import events
from tests.helpers import play, repeat_entry, true_state

QUICK = {"rounds": 10}
SLOW = {"rounds": [None]}
STRIDE = 40
ARMIES = 140
AUDIT_EVERY = 200  # Decisions between readings of the whole log.


def sketch(*roads, **terrains):
    """A small map. A road such as "a b c" gives the borders a-b and b-c; a region is rural unless named."""
    neighbours = {region: [] for road in roads for region in road.split()}
    for road in roads:
        for one, other in pairwise(road.split()):
            neighbours[one].append(other)
            neighbours[other].append(one)
    terrain_of = {region: terrain for terrain, regions in terrains.items() for region in regions.split()}
    regions = [
        {"id": region, "terrain": terrain_of.get(region, "rural"), "neighbours": near}
        for region, near in neighbours.items()
    ]
    return {"regions": regions}


POSITION = {
    "map": sketch("a b c d e f a", "b g e", "g h i", city="a d i", urban="b c", mountain="f", sea="g"),
    "armies": [{"a": 7, "b": 1}, {"d": 3, "c": 2, "g": 4}, {"i": 5}],
    "missiles": {"b": 3, "c": 1, "e": 2},
    "radioactive": ["h"],
    "round": 4,
}


def position(small_map, *armies, phase="movement", options=None, **rest):
    stated = {"map": small_map, "armies": armies, "phase": phase, **rest}
    return game.match_from_position("devastation", stated, seed=1, options=options)


def duel(match, border, stake, guess, build=None):
    """One attack. After a wrong guess the unit goes on `build`, by default the attacking region."""
    happened = play(match, f"attack {border}", f"stake {stake}", f"guess {guess}")
    if match.view(None).question == "build":
        happened += play(match, f"build {build or border.split()[0]}")
    return happened


def board(match):
    """Each seat's armies, in the form that a position takes."""
    view = match.view(None)
    seats = range(len(match.players))
    return [
        {region: view.armies[region] for region, owner in view.owner.items() if owner == seat}
        for seat in seats
    ]


def check_components(match):
    """Each colour's armies add up to the box, and the missile units are those that the log accounts for."""
    state = true_state(match)
    on_board = Counter()
    for region, seat in state.owner.items():
        assert (seat is None) == (state.armies[region] == 0)
        on_board[seat] += state.armies[region]
    assert all(0 <= left == ARMIES - on_board[seat] for seat, left in enumerate(state.supply))
    assert all(state.owner[region] is None for region in state.radioactive)
    if match.result or state.decision % AUDIT_EVERY == 0:
        _check_against_the_log(match, on_board)


def _check_against_the_log(match, on_board):
    armies, units = Counter(), 0
    for event in match.log(None):
        match event:
            case events.CitiesDealt():
                armies[event.seat] += len(event.cities)
            case events.Placed():
                armies[event.seat] += event.armies
            case events.Recalled() | events.ArmiesLost():
                armies[event.seat] -= event.armies
            case events.MissileBuilt():
                units += 1
            case events.MissileFired():
                units -= event.units
            case events.Exploded():
                units -= event.units
                for loss in event.losses:
                    armies[loss.seat] -= loss.armies
    assert armies == on_board
    assert units == sum(true_state(match).missiles.values())


def disguised(match, seat, rng):
    """The same moves with another generator, and another stake if one is hidden from this seat."""
    twin = Match.begin(match.title, match.content, match.start)
    true_state(twin).rng = rng.getrandbits(64)
    record, state = list(match.record), true_state(match)
    hidden = bool(record) and str(record[-1]).startswith("stake") and seat != state.turn
    for entry in record[: len(record) - hidden]:
        repeat_entry(twin, entry)
    if hidden:
        others = [move for move in twin.legal_moves() if str(move) != record[-1]]
        twin.play(rng.choice(others) if others else record[-1])
    return twin
