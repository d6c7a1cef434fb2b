"""Hard's missiles: where a unit adds the most to next turn's shots, and what a missile is worth unfired."""

from functools import cached_property

from game.titles.devastation.blast import devastated, in_range
from game.titles.devastation.board import sites_of, stacks_of
from game.titles.devastation.bots.survey import Survey
from game.titles.devastation.map import RegionId
from game.titles.devastation.moves import Build
from game.titles.devastation.phases.attacks import building_land
from game.titles.devastation.phases.movement import orders_from
from game.titles.devastation.view import WarView

SAFETY = (0.3, 0.65, 0.9)  # The chance that a site 1, 2 or 3 borders from a rival is not overrun.
UNDER_FIRE = 0.6  # The same, for one that a rival's blast can reach.
CROWDED = 0.8  # And for one that its neighbour would set off.
MOST_GROWTH = 5  # The units that it plans ahead for one missile.
UNITS_AN_ARMY = 0.45  # What spare armies at the front can be expected to win.
LATER = 0.4  # A shot that has to wait another turn.
READY = 0.6  # A missile has a job once its shot is this near to the best on the board.


class Silos:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._board = survey.board
        self._ruin = {region: survey.ruin(region) for region in self._board.owner}
        self._threatened = self._under_fire()
        self._jobs = self._assign_targets()
        self._best_within = [self._blasts()]

    def _blasts(self) -> dict[RegionId, float]:
        """What a blast on each region would gain, chains aside."""
        ruin = self._ruin
        neighbours = self._survey.map.neighbours
        return {
            region: ruin[region] + sum(map(ruin.__getitem__, near)) for region, near in neighbours.items()
        }

    def _assign_targets(self) -> dict[RegionId, float]:
        """Give each missile that is ready its best shot, so that no other is built for the same one."""
        jobs = {}
        blasts = self._blasts()
        enough = READY * max(blasts.values())
        for site in sorted(sites_of(self._board, self._survey.seat), key=self._board.missiles.__getitem__):
            target = max(in_range(self._board, site), key=blasts.__getitem__)
            if blasts[target] >= enough > 0:
                jobs[site] = blasts[target]
                for region in devastated(self._board, [target]):
                    self._ruin[region] = min(0, self._ruin[region])
                blasts = self._blasts()
        return jobs

    def _under_fire(self) -> set[RegionId]:
        board = self._board
        threatened: set[RegionId] = set()
        for site, units in board.missiles.items():
            if board.owner[site] not in (None, self._survey.seat) and units > 1:
                threatened.update(self._survey.map.distances([site], units + 1))
        return threatened

    def shot(self, site: RegionId, units: int) -> float:
        """The best shot that no other missile has spoken for, were this one so tall."""
        if not units:
            return 0
        layers = self._best_within  # By range. They stop growing once a longer range finds nothing better.
        while len(layers) <= units and (len(layers) < 2 or layers[-1] != layers[-2]):
            layers.append(self._one_border_further(layers[-1]))
        return max(layers[min(units, len(layers) - 1)][site], self._jobs.get(site, 0))

    def _one_border_further(self, best: dict[RegionId, float]) -> dict[RegionId, float]:
        neighbours = self._survey.map.neighbours
        return {each: max(0, best[each], *map(best.__getitem__, near)) for each, near in neighbours.items()}

    def safety(self, site: RegionId) -> float:
        depth = self._survey.depth.get(site, len(SAFETY) + 1)
        chance = SAFETY[depth - 1] if depth <= len(SAFETY) else 1.0
        if site in self._threatened:
            chance *= UNDER_FIRE
        if any(other in self._board.missiles for other in self._survey.map.neighbours[site]):
            chance *= CROWDED
        return chance

    def worth_unfired(self, site: RegionId) -> float:
        """The shot that it could have on a later turn, less the units that that would take."""
        units, price = self._board.missiles[site], self._survey.worths.unit
        grown = max(self.shot(site, units + more) - price * more for more in range(MOST_GROWTH))
        return LATER * self.safety(site) * grown

    @cached_property
    def _units_coming(self) -> float:
        board = self._board
        fronts = [stack for stack in stacks_of(board, self._survey.seat) if orders_from(board, stack)]
        return 1 + UNITS_AN_ARMY * sum(board.armies[stack] - 1 for stack in fronts)

    def gain_a_unit(self, site: RegionId) -> float:
        """What each unit adds to the shot from here, up to the height at which that is most."""
        units = self._board.missiles.get(site, 0)
        now = self.shot(site, units)
        gains = []
        for more in range(1, MOST_GROWTH + 1):
            in_time = 1 if more <= self._units_coming else LATER
            gains.append((self.shot(site, units + more) - now) / more * in_time)
        return self.safety(site) * max(gains)

    def best_site(self, source: RegionId) -> Build:
        def merit(site: RegionId) -> tuple[float, int]:
            return self.gain_a_unit(site), self._board.missiles.get(site, 0) - self._survey.depth.get(site, 0)

        return Build(max(building_land(self._board, source), key=merit))


def worths_unfired(view: WarView, survey: Survey) -> dict[RegionId, float]:
    """Of each missile of the seat to act. In the last round there is no later turn to keep one for."""
    sites = sites_of(view, view.turn)
    if view.round == view.rounds:
        return dict.fromkeys(sites, 0)
    silos = Silos(survey)
    return {site: silos.worth_unfired(site) for site in sites}
