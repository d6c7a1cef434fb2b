"""What to expect from attacking one region again and again, with both sides playing the equilibrium."""

from functools import cache
from typing import NamedTuple

from game.titles.devastation.duel import Terms
from game.titles.devastation.odds import exchange

LARGEST = 36  # Beyond so many on a side, a fight is judged by its start.


class Assault(NamedTuple):
    """Each is an average."""

    captured: float = 0
    wins: float = 0  # Each kills an army and earns a missile unit.
    losses: float = 0
    routed: float = 0  # The chance of losing the attacking region too.
    entering: float = 0  # Armies that move in, counting none when the region holds out.

    @property
    def vanguard(self) -> int:
        """The armies that move in when it falls."""
        return round(self.entering / self.captured) if self.captured else 0


def assault(terms: Terms, attackers: int, defenders: int) -> Assault:
    return _assault(terms, min(attackers, LARGEST), min(defenders, LARGEST))


@cache
def _assault(terms: Terms, attackers: int, defenders: int) -> Assault:
    if attackers == 0:
        return Assault(routed=1)
    if terms.hopeless(attackers):
        return Assault()
    duel = exchange(terms, attackers)
    outcomes = []
    for stake, chance in duel.stakes.items():
        caught = chance * duel.cover[stake]
        after_loss = _assault(terms, attackers - stake, defenders)
        outcomes.append((caught, after_loss._replace(losses=after_loss.losses + stake)))
        fallen = Assault(captured=1, entering=stake)
        after_win = _assault(terms, attackers, defenders - 1) if defenders > 1 else fallen
        outcomes.append((chance - caught, after_win._replace(wins=after_win.wins + 1)))
    weighted = [[chance * figure for figure in outcome] for chance, outcome in outcomes]
    return Assault(*map(sum, zip(*weighted, strict=True)))
