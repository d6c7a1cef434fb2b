"""Every step of a game, gathered so that a save can name them. The steps themselves are in play/."""

from typing import TypeAlias

from game.titles.horsemen.play import (
    actions,
    bills,
    circles,
    columns,
    errands,
    event_phase,
    floor,
    hands,
    hours,
    hunt,
    icons,
    lasting,
    opening,
    planning,
    riders,
    ritual,
    sheets,
    stocks,
    targets,
    turns,
    windows,
)

Step: TypeAlias = (
    actions.BeginActions
    | actions.ChooseDoomed
    | actions.NextRelic
    | actions.ChooseRelic
    | actions.RelicEnds
    | actions.Attack
    | bills.Settle
    | circles.Cover
    | columns.Run
    | columns.ChooseOrder
    | columns.ChooseEither
    | columns.Offer
    | columns.ChooseX
    | errands.MoveHero
    | errands.ShiftDemons
    | errands.Reeducate
    | errands.Recall
    | errands.StationFollowers
    | event_phase.BeginEvents
    | event_phase.OfferPrevention
    | event_phase.FaceEvents
    | event_phase.ResolveRow
    | floor.PowerEnds
    | floor.Floor
    | windows.Window
    | windows.PeoplesWindow
    | hands.ChooseVision
    | hours.BeginPhase
    | hours.OfferFinale
    | hours.CountDemons
    | hours.LastChance
    | hours.PassHour
    | hunt.BeginHunt
    | hunt.HuntTurn
    | hunt.Hunt
    | hunt.ShowMore
    | hunt.EndHunt
    | icons.ChooseAmount
    | lasting.Applying
    | lasting.Apply
    | lasting.Moment
    | opening.ChooseStart
    | opening.EachHero
    | opening.Cull
    | opening.ShowPicks
    | opening.Pick
    | opening.ClearPicks
    | opening.Deal
    | opening.SkipHours
    | planning.Plan
    | planning.BeginPlanning
    | planning.TeamUpkeep
    | planning.DiscardHands
    | riders.Ride
    | riders.FallenSteps
    | riders.ChooseHorseman
    | riders.Overrun
    | ritual.PartPaid
    | sheets.Sheet
    | stocks.Harm
    | targets.ChooseHero
    | targets.AimAtZones
    | targets.Perform
    | targets.ChooseZone
    | turns.Request
)
