"""Every step of a game, the names that a view gives its decisions, and the order in which they come."""

import re
from typing import Literal, TypeAlias

from game.titles.darien import calamities, release, turn
from game.titles.darien.actions import CarryOut, Continue, build, pray, sail
from game.titles.darien.state import State

Step: TypeAlias = (
    release.DrawCard
    | release.ChooseDayOfPrayer
    | release.Arrive
    | release.DealTokens
    | turn.NextLead
    | turn.ChooseAction
    | turn.InviteToFollow
    | turn.ChooseToFollow
    | CarryOut
    | Continue
    | sail.OfferShoreLeave
    | sail.ChooseUnloading
    | build.ChoosePayees
    | pray.ReadDice
    | pray.ChooseShadow
    | pray.ChooseToRepel
    | turn.Reckon
    | calamities.RevealOmens
    | calamities.ChooseStrickenWorld
    | calamities.Afflict
    | calamities.ChooseShelter
    | calamities.ChooseLoss
    | calamities.DriveHome
    | turn.InviteToKeep
    | turn.ChooseToKeep
    | turn.PassTheLead
)

Phase: TypeAlias = Literal[
    "day_of_prayer",
    "lead",
    "follow",
    "act",
    "unload",
    "pay",
    "banish",
    "repel",
    "place",
    "shelter",
    "lose",
    "keep",
    "over",
]

PHASES: dict[type, Phase] = {
    release.ChooseDayOfPrayer: "day_of_prayer",
    turn.ChooseAction: "lead",
    turn.ChooseToFollow: "follow",
    CarryOut: "act",
    sail.ChooseUnloading: "unload",
    build.ChoosePayees: "pay",
    pray.ChooseShadow: "banish",
    pray.ChooseToRepel: "repel",
    calamities.ChooseStrickenWorld: "place",
    calamities.ChooseShelter: "shelter",
    calamities.ChooseLoss: "lose",
    turn.ChooseToKeep: "keep",
}


# The stacks that can stand at a decision, as patterns of the steps' tags, read from the foot up.
UNLOADING = "(offer_shore_leave;)* choose_unloading;"
CALAMITY = f"((drive_home;)? (afflict;)* (choose_shelter; | choose_loss;) | {UNLOADING})"
RELEASING = f"next_lead; (choose_day_of_prayer; | deal_tokens; (arrive;)* {CALAMITY})"
ACTING = f"""
    next_lead; (invite_to_follow;)*
    (carry_out; | continue; ({UNLOADING} | choose_payees; | choose_shadow; | read_dice; choose_to_repel;))
"""
BETWEEN_ACTIONS = f"""
    # Nothing, once the game is over.
    | choose_action;
    | next_lead; (invite_to_follow;)* choose_to_follow;
    | pass_the_lead; (invite_to_keep;)*
      (choose_to_keep; | reveal_omens; (choose_stricken_world; | {CALAMITY}))
"""


def stands_in(state: State, pattern: str) -> bool:
    tags = "".join(f"{step.__struct_config__.tag};" for step in state.steps)
    return bool(re.fullmatch(pattern, tags, re.VERBOSE))


def phase(state: State) -> Phase:
    return PHASES[type(state.steps[-1])] if state.steps else "over"
