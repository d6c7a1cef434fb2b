"""The functions that `game` exports: they join the catalog to the engine and the bots."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from game.ai.bot import Bot
from game.engine.data.packs import load_content, open_pack
from game.engine.errors import ChoiceError
from game.engine.files import PathLike
from game.engine.match import Match
from game.engine.players import seat_players
from game.engine.record import Start
from game.engine.title import Title
from game.titles import TITLES, find_title


def catalog() -> dict[str, Title]:
    """Every title by its id."""
    return dict(TITLES)


def new_match(
    title: str,
    players: int | None = None,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    *,
    pack: PathLike | None = None,
    seats: Sequence[str] | None = None,
) -> Match:
    """Set up a game. With no seed one is drawn; with no player count it is the title's usual game."""
    found = find_title(title)
    if isinstance(seats, str):
        raise ChoiceError(f"Seats are a list, such as ['human', 'hard'], not {seats!r}.")
    opened = open_pack(pack, found)
    if players is None:
        players = found.usual_count(opened) if seats is None else len(seats)
    found.check_players(players, opened)
    content = load_content(found, opened)
    settled = found.settle_options(options, players, content)
    return Match.begin(found, content, Start.new(seed, settled, seat_players(seats, players), opened))


def match_from_position(
    title: str,
    position: Mapping[str, Any],
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    *,
    pack: PathLike | None = None,
    seats: Sequence[str] | None = None,
) -> Match:
    """Start from a position given as plain data. The title's page in docs/ gives its form."""
    found = find_title(title)
    stated = found.rules.read_position(position)
    opened = open_pack(pack, found)
    found.check_players(stated.players, opened)
    content = load_content(found, opened)
    settled = found.settle_options(options, stated.players, content)
    start = Start.new(seed, settled, seat_players(seats, stated.players), opened, stated)
    return Match.begin(found, content, start)


def load_match(path: PathLike) -> Match:
    """Continue a saved game. The file is only read."""
    return Match.load(Path(path), find_title)


def new_bot(title: str, level: str, seed: int = 0, effort: float = 1.0) -> Bot:
    """A bot for any seat of a title. `effort` scales its search budget."""
    if not isinstance(seed, int):
        raise ChoiceError(f"A seed is a whole number, not {seed!r}.")
    return Bot(find_title(title), level, seed, effort)
