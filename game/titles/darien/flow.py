"""Every step of a game, gathered so that a save can name them."""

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


def phase(state: State) -> Phase:
    return PHASES[type(state.steps[-1])] if state.steps else "over"
