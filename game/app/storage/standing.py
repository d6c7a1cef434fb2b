"""What the history says of one player: wins by title and level, and the feats that each title declares."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

import msgspec

from game.app.storage.history import FinishedGame, Finisher
from game.app.storage.profiles import GUEST
from game.engine.players import HUMAN, LEVELS
from game.engine.title import Title

ALONE = "alone"
COMPANIES = ("easy", "normal", "hard", HUMAN, ALONE)


class Outing(NamedTuple):
    """One game, as it went for one player."""

    game: FinishedGame
    won: bool
    score: int
    company: str  # The strongest bot at the table, or else people, or else nobody.


class Tally(NamedTuple):
    won: int
    played: int


class Feat(NamedTuple):
    name: str
    tally: Tally
    best: int | None  # The best solo score.


def first_endings(games: Iterable[FinishedGame]) -> list[FinishedGame]:
    """A game that is played out again, as from a named save, counts by how it first ended."""
    first: dict[bytes, FinishedGame] = {}
    for game in games:
        deal = (game.title, game.seed, len(game.seats), game.pack, game.options)
        first.setdefault(msgspec.json.encode(deal, order="sorted"), game)
    return list(first.values())


def outings(games: Iterable[FinishedGame], profile: str, profiles: Collection[str]) -> list[Outing]:
    """The guests count as one player, who inherits a deleted profile's games."""
    found = []
    for game in first_endings(games):
        seats = [seat for seat in game.seats if seat.played_throughout and _owner(seat, profiles) == profile]
        if seats:
            seat = max(seats, key=lambda seat: seat.won)
            found.append(Outing(game, seat.won, seat.score, _company(game)))
    return found


def _owner(seat: Finisher, profiles: Collection[str]) -> str:
    return seat.player.profile if seat.player.profile in profiles else GUEST


def _company(game: FinishedGame) -> str:
    """A seat is rated by the weakest that ever sat in it, and a random bot as an easy one."""
    if len(game.seats) == 1:
        return ALONE
    bots = [min(map(LEVELS.index, seat.kinds)) for seat in game.seats if HUMAN not in seat.kinds]
    return LEVELS[max(*bots, LEVELS.index("easy"))] if bots else HUMAN


def tally(games: Sequence[Outing]) -> Tally:
    return Tally(sum(outing.won for outing in games), len(games))


def longest_run(games: Iterable[Outing]) -> int:
    """Of wins in a row."""
    longest = run = 0
    for outing in games:
        run = run + 1 if outing.won else 0
        longest = max(longest, run)
    return longest


def feats(title: Title, content: Any, games: Iterable[Outing]) -> list[Feat]:
    """Each that the title offers, then each variation that has been played. Packs are left out."""
    challenges = _challenges(title, content)
    attempts: dict[str, list[Outing]] = {name: [] for name in challenges.values()}
    for outing in games:
        if name := _feat_attempted(title, challenges, outing.game):
            attempts.setdefault(name, []).append(outing)
    return [Feat(name, tally(tries), _best(title, tries)) for name, tries in attempts.items()]


def _feat_attempted(title: Title, challenges: dict[Any, str], game: FinishedGame) -> str | None:
    if game.title != title.id or game.pack:
        return None
    rules, options = title.feats, title.defaults | game.options
    value = options[rules.option] if rules.option else len(game.seats)
    # A stored value may be a list, which cannot be looked up as a key.
    challenge = next((name for known, name in challenges.items() if known == value), None)
    if not challenge or not rules.applies(options, len(game.seats)):
        return None
    labels = {option.name: option.label for option in title.offers}
    variations = [labels[switch].lower() for switch in rules.apart if options[switch]]
    return ", ".join((challenge, *variations))


def _challenges(title: Title, content: Any) -> dict[Any, str]:
    """Their names, by the value of the option that sets them, or else by the number of players."""
    for option in title.offers_with(content):
        if option.name == title.feats.option:
            return dict(option.choices)
    return {count: f"{count} players" for count in title.players}


def _best(title: Title, tries: Iterable[Outing]) -> int | None:
    rules = title.feats
    scores = [
        outing.score
        for outing in tries
        if _is_solo(title, outing.game) and (outing.won or rules.losses_score)
    ]
    best = min if rules.lowest_is_best else max
    return best(scores, default=None)


def _is_solo(title: Title, game: FinishedGame) -> bool:
    """Where a title cannot be played alone, one person against bots."""
    if 1 in title.players:
        return len(game.seats) == 1
    return sum(HUMAN in seat.kinds for seat in game.seats) == 1
