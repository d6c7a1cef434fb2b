"""What the bots think things are worth, in points. They are set by judgement, and checked in self-play."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Weights:
    # Beyond their final score: the first one in Storage, and how many it takes for that to wear off.
    silver: float = 1.0
    enough_silver: float = 16
    share: float = 0.7
    enough_shares: float = 5
    recruit: float = 2.0
    enough_recruits: float = 6
    stored_goods: float = 1.4
    cargo: float = 0.9

    # A Scot on each stage of the way.
    boarded: float = 2.8
    offshore: float = 3.8
    settler: float = 2.2  # On a tile, beyond its points.
    crowding: float = 0.2  # Lost by each for every other in the same world.
    explorer: float = 0.9  # More in the player's own world, while tiles there are face-down.
    discovery: float = 0.35  # A face-up tile in a world where the player has Scots.
    next_build: float = 0.45  # The share of a building's gain that counts once it could be built,
    build_after: float = 0.2  # and of the next best.
    promise: float = 0.25  # The same for an enhancement.

    # A ship that is in the right place.
    ready_to_embark: float = 0.5
    ready_to_trade: float = 0.3

    # What buildings bring in each turn to come.
    trades: float = 0.35  # In one world.
    traded_silver: float = 0.7
    traded_share: float = 1.2
    traded_scot: float = 1.4
    supply: float = 0.15  # For each wood or stone.
    blessing: float = 0.15  # For each pip.
    scout: float = 0.1
    waiver: float = 0.1
    solo_waiver: float = 0.9
    guard: float = 0.1
    repel: float = 0.1
    shelter: float = 0.05
    port: float = 0.2
    other_worlds: float = 1.8  # What trans-world adds, as a multiple.

    # The Horsemen.
    dread: float = 1.0  # A space on their track, alone or as allies.
    rival_dread: float = 0.25
    wary_dread: float = 0.6  # For rivals who must beat them.
    lingering: float = 0.86  # How much of a Shadow's harm carries to the next turn.
    hindrance: float = 0.9  # A Shadow where the player is at work.
    peril: float = 0.12  # The share of what a Calamity could take that it costs in each turn to come.
    offering: float = 0.7  # Silver left on a compass, against silver in Storage.

    # Other players.
    token: float = 4.5  # What the best of the leads to come should bring a follower.
    rivalry: float = 0.6


WEIGHTS = Weights()
