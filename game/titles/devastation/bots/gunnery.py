"""Shots scored by their real chains, and the plain way of building missiles."""

from collections.abc import Collection
from typing import NamedTuple

from game.engine.players import Seat
from game.titles.devastation.blast import chain, devastated, in_range
from game.titles.devastation.board import Board, armies_of, sites_of, survivors
from game.titles.devastation.bots.appraisal import VICTORY
from game.titles.devastation.bots.survey import Survey
from game.titles.devastation.map import RegionId
from game.titles.devastation.moves import Build, Fire
from game.titles.devastation.phases.attacks import building_land

CLEARANCE = 2  # So far past the nearest rival's region, a blast falls wholly on their side.
USUAL_DEPTH = 2  # Nearer to a rival, a site is easily captured; further back, it needs too many units.


class Shot(NamedTuple):
    worth: float
    fire: Fire


class Blast(NamedTuple):
    regions: Collection[RegionId]
    survivors: list[Seat]


def blast_of(board: Board, fire: Fire) -> Blast:
    regions = devastated(board, chain(board, fire.site, fire.target))
    lost = [0] * len(board.supply)
    for region in regions:
        if (holder := board.owner[region]) is not None:
            lost[holder] += board.armies[region]
    return Blast(regions, [seat for seat in survivors(board) if lost[seat] < armies_of(board, seat)])


def shot_worth(survey: Survey, fire: Fire) -> float:
    """Rivals' losses less one's own, leaving out the missile that is fired."""
    regions, left = blast_of(survey.board, fire)
    if survey.seat not in left:
        return -VICTORY
    spent = survey.worths.unit * survey.board.missiles[fire.site] if fire.site in regions else 0
    return sum(map(survey.ruin, regions)) + spent + (VICTORY if len(left) == 1 else 0)


def shots_from(survey: Survey, site: RegionId) -> list[Shot]:
    """Best first."""
    fires = [Fire(site, target) for target in in_range(survey.board, site)]
    shots = [Shot(shot_worth(survey, fire), fire) for fire in fires]
    return sorted(shots, key=lambda shot: -shot.worth)


def best_shots(survey: Survey) -> list[Shot]:
    """Each missile's best."""
    return [shots_from(survey, site)[0] for site in sites_of(survey.board, survey.seat)]


def units_wanted(survey: Survey, site: RegionId) -> int:
    """The units that a missile here lacks before it can clear its own land."""
    return survey.depth.get(site, 0) + CLEARANCE - survey.board.missiles.get(site, 0)


def plain_site(survey: Survey, source: RegionId) -> Build:
    """Finish a missile, if that takes fewer units than a new one. Otherwise start one behind the front."""
    missiles, land = survey.board.missiles, building_land(survey.board, source)
    wanted = {site: units_wanted(survey, site) for site in land if site in missiles}
    unfinished = [site for site, units in wanted.items() if 0 < units <= USUAL_DEPTH + CLEARANCE]
    if unfinished:
        return Build(min(unfinished, key=wanted.__getitem__))

    def awkwardness(site: RegionId) -> tuple[bool, int, bool]:
        crowded = any(other in missiles for other in survey.map.neighbours[site])
        return site in missiles, abs(survey.depth.get(site, 0) - USUAL_DEPTH), crowded

    return Build(min(land, key=awkwardness))
