"""What the bots think things are worth, in points. Self-play trials guided the later sets."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, eq=False)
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
    bulk: float = 0  # The share of a cargo's price that counts, since a large lot fetches more for each cube.
    day_of_prayer: float = 0  # For each turn in which it could still be held.

    # A Scot on each stage of the way.
    boarded: float = 2.8
    offshore: float = 3.8
    settler: float = 2.2  # On a tile, beyond its points.
    crowding: float = 0.2  # Lost by each for every other in the same world.
    no_room: float = 0  # Lost by each beyond the plots that are left there.
    explorer: float = 0.9  # More in the player's own world, while tiles there are face-down.
    explored_later: float = 0  # What a face-down tile there is expected not to cost after all.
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
    peril: float = 0.12  # The chance, in each turn to come, that a Calamity strikes.
    exposure: float = 0  # The share of what is on board that Pestilence is expected to take.
    offering: float = 0.7  # Silver left on a compass, against silver in Storage.

    # What a Shadow costs for each thing that waits on the action that it bars.
    held_in_port: float = 0  # A Scot on board, or a goods cube that cannot be loaded.
    held_at_sea: float = 0
    held_aboard: float = 0
    held_from_building: float = 0
    held_from_trade: float = 0

    # The time left.
    followed: float = 1  # The share of a follower's tokens that find a use.
    in_hand: float = 0.5  # The share of this turn that is still to come.

    # Other players.
    shipmate: float = 0  # A Scot on a ship that others will want to sail too.
    guest: float = 0  # Another's Scot, who may explore the player's own world.
    token: float = 4.5  # What the best of the leads to come should bring a follower.
    rivalry: float = 0.6


NOVICE = Weights()

# It sees what a Shadow holds up, what a Calamity threatens and what the others will want.
PRACTISED = replace(
    NOVICE,
    day_of_prayer=0.4,
    no_room=0.6,
    hindrance=0.6,
    exposure=0.2,
    held_in_port=0.25,
    held_at_sea=0.2,
    held_aboard=0.7,
    held_from_building=0.25,
    held_from_trade=0.15,
    followed=0.85,
    shipmate=0.3,
    guest=0.3,
)

# For a crowded table, where it mostly follows.
SEASONED = replace(
    PRACTISED,
    silver=0.92,
    recruit=1.5,
    stored_goods=1.7,
    cargo=0.6,
    bulk=0.21,
    day_of_prayer=0.3,
    boarded=3.2,
    offshore=3.5,
    settler=2.4,
    explorer=1.15,
    explored_later=0.5,
    discovery=0.25,
    ready_to_trade=0.46,
    trades=0.48,
    traded_silver=0.95,
    traded_scot=1.1,
    supply=0.3,
    port=0.15,
    other_worlds=1.5,
    dread=1.5,  # Allies who let the Horsemen on also bring the Calamities sooner.
    rival_dread=0.14,
    hindrance=0.5,
    followed=0.85,
    in_hand=0.35,
    token=5,
    rivalry=0.85,
)
