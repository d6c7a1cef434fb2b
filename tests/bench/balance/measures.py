"""The measures of a batch, each with the range that it should lie in."""

from collections import Counter, defaultdict
from typing import NamedTuple

from game.ai.arena import wilson_interval
from game.engine.players import USUAL_LEVEL
from game.titles.horsemen.language.terms import SLOTS
from tests.bench.balance.ablations import ABLATIONS, RULE_OFF

ANY = (0.0, 1.0)
TIERS = {"intro": (0.85, 1.0), "easy": (0.60, 0.80), "mid": (0.35, 0.60), "hard": (0.15, 0.35)}
WINNABLE_AND_LOSABLE = (0.05, 0.95)
COUNTS_APART = 0.15
HEROES_FROM_MEAN = 0.10
PANTHEONS_APART = 0.10
EASY_BEHIND = 0.15
HARD_AHEAD = 0.08
RANDOM_WINS = (0.0, 0.02)
ABLATION_COSTS = 0.10
HARDER = ("random_fallen_horseman", "omens", "lingering_omens")
EASIER = ("late_centre", "horsemen_off_board", "starting_bonus")
VARIANTS = ("random_relics", "accelerated_start", *HARDER, *EASIER)
CAUSES = {
    "horseman": ["horseman"],
    "fallen": ["fallen"],
    "demons": ["demons"],
    "time": ["time", "unprepared"],
}
EACH_CAUSE = (0.10, 0.50)
EARLY_LOSSES = (0.0, 0.10)
CLOSE_WINS = (0.50, 1.0)
BOUGHT = (0.08, 0.70)
SECOND_SLOT = (0.15, 1.0)
PREVENTED = (0.10, 0.70)
POWER_USED = (0.10, 1.0)


class Measure(NamedTuple):
    name: str
    hits: int
    tries: int
    target: tuple[float, float] = ANY
    note: str = ""
    avoid: bool = False  # The target is the range to stay out of.

    @property
    def share(self):
        return self.hits / self.tries

    @property
    def interval(self):
        return wilson_interval(self.share, self.tries)

    @property
    def missed(self):
        least, most = self.target
        return least < self.share < most if self.avoid else not least <= self.share <= most

    @property
    def surely_missed(self):
        """Its whole interval misses."""
        (low, high), (least, most) = self.interval, self.target
        return least < low and high < most if self.avoid else high < least or low > most


class Batch:
    """Cards and heroes are measured on the unchanged games of one level: normal, if it played."""

    def __init__(self, content, games):
        self.content = content
        self.games = games
        plain = [each for each in games if not each.trial.change]
        self.by_level = _grouped(plain, lambda each: [each.trial.level])
        self.level = USUAL_LEVEL if USUAL_LEVEL in self.by_level else next(iter(self.by_level), USUAL_LEVEL)
        self.plain = self.by_level.get(self.level, [])
        self.losses = [each for each in self.plain if not each.won]

    def tier(self, game):
        scenario = self.content.scenario[game.trial.scenario]
        return "intro" if scenario.fixed_events else scenario.tier

    def scenarios(self):
        for name, games in _grouped(self.plain, lambda each: [each.trial.scenario]).items():
            tier = self.tier(games[0])
            lost = Counter(each.ending for each in games if not each.won)
            causes = ", ".join(f"{ending} {count}" for ending, count in lost.most_common())
            yield _wins(
                name, games, ANY if tier == "intro" else WINNABLE_AND_LOSABLE, f"{tier}; lost: {causes or 0}"
            )

    def tiers(self):
        by_tier = _grouped(self.plain, lambda each: [self.tier(each)])
        for tier in filter(by_tier.__contains__, TIERS):
            yield _wins(tier, by_tier[tier], TIERS[tier] if self.level == USUAL_LEVEL else ANY)

    def counts(self):
        return _near_each_other(_grouped(self.plain, lambda each: [str(len(each.heroes))]), COUNTS_APART)

    def heroes(self):
        for name, games in sorted(_grouped(self.plain, lambda each: each.heroes).items()):
            yield _wins(name, games, _around(_share(self.plain), HEROES_FROM_MEAN))

    def pantheons(self):
        def mix(game):
            pantheons = {self.content.hero[hero].pantheon for hero in game.heroes}
            return ["mixed" if len(pantheons) > 1 else pantheons.pop()]

        teams = [each for each in self.plain if len(each.heroes) > 1]
        return _near_each_other(_grouped(teams, mix), PANTHEONS_APART)

    def rituals(self):
        for name, games in sorted(_grouped(self.plain, lambda each: [each.ritual or "none"]).items()):
            late = sum(each.ending in CAUSES["time"] for each in games)
            yield _wins(name, games, note=f"{late} lost on time")

    def levels(self):
        """On the middle tier, if it was played."""
        tier = "mid" if any(self.tier(each) == "mid" for each in self.plain) else None
        for level, played in self.by_level.items():
            games = [each for each in played if tier in (None, self.tier(each))]
            usual = self._usual(games)
            targets = {
                "random": RANDOM_WINS,
                "easy": (0, usual - EASY_BEHIND),
                "hard": (usual + HARD_AHEAD, 1),
            }
            compared = tier and self.level == USUAL_LEVEL
            seconds = sum(each.seconds for each in games) / max(1, len(games))
            yield _wins(level, games, targets.get(level, ANY) if compared else ANY, f"{seconds:.2f} s a game")

    def variants(self):
        for name, games in self._changed(VARIANTS).items():
            usual = self._usual(games)
            target = (0, usual) if name in HARDER else (usual, 1) if name in EASIER else ANY
            yield _wins(name, games, target, f"unchanged: {usual:.0%}")

    def ablations(self):
        for name, games in self._changed(ABLATIONS).items():
            if name == RULE_OFF:
                yield from self._rules_off(games)
            else:
                usual = self._usual(games)
                yield _wins(name, games, (0, usual - ABLATION_COSTS), f"unchanged: {usual:.0%}")

    def _rules_off(self, played):
        for name, games in _grouped(played, lambda each: [each.trial.scenario]).items():
            usual = self._usual(games)
            unmoved = _around(usual, ABLATION_COSTS)
            yield _wins(f"{RULE_OFF} {name}", games, unmoved, f"unchanged: {usual:.0%}")._replace(avoid=True)

    def _changed(self, names):
        games = [each for each in self.games if each.trial.change in names and each.trial.level == self.level]
        return _grouped(games, lambda each: [each.trial.change])

    def _usual(self, games):
        """The unchanged win rate in the same scenarios."""
        scenarios = {each.trial.scenario for each in games}
        return _share([each for each in self.plain if each.trial.scenario in scenarios])

    def endings(self):
        for cause, endings in CAUSES.items():
            hours = [self._elapsed(each) for each in self.losses if each.ending in endings]
            note = f"on average {sum(hours) / len(hours):.0%} of the way" if hours else ""
            yield Measure(f"losses: {cause}", len(hours), len(self.losses), EACH_CAUSE, note)
        early = sum(self._elapsed(each) <= 1 / 3 for each in self.losses)
        yield Measure("losses in the first third", early, len(self.losses), EARLY_LOSSES)
        wins = [each for each in self.plain if each.won]
        yield Measure("wins that were close", sum(each.close for each in wins), len(wins), CLOSE_WINS)

    def _elapsed(self, game):
        return game.hour / self.content.scenario[game.trial.scenario].hours

    def bought(self):
        offered, bought = self._tally("offered"), self._tally("bought")
        for relic in self.content.relics:
            yield Measure(relic.id, min(bought[relic.id], offered[relic.id]), offered[relic.id], BOUGHT)

    def slots(self):
        """The share of a relic's placements that went to its second-favourite slot."""
        placed = self._tally("placed")
        for relic in self.content.relics:
            counts = [placed[relic.id, slot] for slot in SLOTS]
            spread = " ".join(f"{slot} {count}" for slot, count in zip(SLOTS, counts, strict=True))
            yield Measure(relic.id, sorted(counts)[1], sum(counts), SECOND_SLOT, spread)

    def prevented(self):
        revealed, prevented = self._tally("revealed"), self._tally("prevented")
        for event in self.content.events:
            yield Measure(event.id, prevented[event.id], revealed[event.id], PREVENTED)

    def powers(self):
        """The share of its hero's games in which a power was used."""
        uses = self._tally("powers")
        for hero, games in sorted(_grouped(self.plain, lambda each: each.heroes).items()):
            for index, power in enumerate(self.content.hero[hero].powers):
                used = sum((hero, index) in each.powers for each in games)
                note = f"{uses[hero, index] / len(games):.1f} a game"
                yield Measure(f"{hero}: {power.name}", used, len(games), POWER_USED, note)

    def _tally(self, field):
        return Counter(item for each in self.plain for item in getattr(each, field))


def _grouped(games, keys):
    groups = defaultdict(list)
    for each in games:
        for key in keys(each):
            groups[key].append(each)
    return dict(groups)


def _wins(name, games, target=ANY, note=""):
    return Measure(name, sum(each.won for each in games), len(games), target, note)


def _share(games):
    return sum(each.won for each in games) / max(1, len(games))


def _around(centre, reach):
    return centre - reach, centre + reach


def _near_each_other(groups, apart):
    shares = [_share(games) for games in groups.values()]
    for name, games in sorted(groups.items()):
        yield _wins(name, games, _around((max(shares) + min(shares)) / 2, apart / 2))
