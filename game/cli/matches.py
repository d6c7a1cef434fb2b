"""The match that `play`, `sim` and `shot` describe with their shared flags."""

from argparse import Namespace
from typing import Any

from game.api import new_match
from game.engine.data.packs import open_pack
from game.engine.data.records import guess_value
from game.engine.data.tree import Misread, parse_tree
from game.engine.errors import ChoiceError
from game.engine.match import Match
from game.engine.players import USUAL_LEVEL
from game.titles import find_title


def match_from(arguments: Namespace, first_seat: str) -> Match:
    """With no --seats, it is the title's usual game: `first_seat` against normal bots."""
    title = find_title(arguments.title)
    usual = title.usual_count(open_pack(arguments.pack, title))
    seats = arguments.seats or [first_seat] + [USUAL_LEVEL] * (usual - 1)
    options = dict(map(_option, arguments.option))
    return new_match(title.id, seed=arguments.seed, options=options, pack=arguments.pack, seats=seats)


def _option(text: str) -> tuple[str, Any]:
    name, equals, value = text.partition("=")
    if not equals:
        raise ChoiceError(f"--option takes NAME=VALUE, not {text!r}.")
    try:
        return name.strip(), guess_value(parse_tree(value))
    except (Misread, UnicodeError) as error:
        raise ChoiceError(f"--option {name}: {error}.") from None
