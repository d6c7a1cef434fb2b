"""The command line's grammar."""

import argparse
import math
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from game.engine.errors import UserError
from game.engine.version import VERSION
from game.titles import TITLES

COMMANDS = {
    "play": "open straight at the table",
    "sim": "let bots play, seats rotated, and report win shares",
    "shot": "save a picture of the table after some bot moves",
    "review": "list a seat's costliest decisions in a saved game",
    "check": "validate the shipped data, or a pack",
    "pack": "write a title's data to a new folder, as a pack to edit",
}
COMMAND_LIKE = re.compile(r"\w{1,40}")  # Taken for a misspelt command, unless there is such a file.
SMALLEST_SHOT = (640, 360)
USUAL_SHOT = (1920, 1080)
LARGEST_SHOT = (7680, 4320)
MOST_JOBS = 60  # Windows can wait on only a few more processes than this.


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see {self.prog} --help)")


def parse(argv: Sequence[str]) -> argparse.Namespace:
    if not argv:
        return argparse.Namespace(command="library", save=None)  # A double-click need not wait for a parser.
    if argv[0] in COMMANDS:
        return _command_parser(argv[0]).parse_args(argv[1:])
    parser = _app_parser()
    if COMMAND_LIKE.fullmatch(argv[0]) and not Path(argv[0]).exists():
        parser.error(f"{argv[0]!r} is neither a save nor a command: {', '.join(COMMANDS)}")
    return parser.parse_args(argv)


def _app_parser() -> Parser:
    commands = "\n".join(f"  {name:<8}{summary}" for name, summary in COMMANDS.items())
    parser = Parser(
        prog="endtimes",
        usage="endtimes [SAVE]\n       endtimes COMMAND ...",
        description="End Times: apocalypse board games. With no arguments, opens the library.",
        epilog=f"commands (each has its own --help):\n{commands}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("save", nargs="?", type=Path, metavar="SAVE", help="a saved game to continue")
    parser.add_argument("--version", action="version", version=f"End Times {VERSION}")
    parser.set_defaults(command="library")
    return parser


def _command_parser(command: str) -> Parser:
    parser = Parser(prog=f"endtimes {command}", description=COMMANDS[command], allow_abbrev=False)
    parser.set_defaults(command=command)
    add_arguments = {
        "play": _add_game_arguments,
        "sim": _add_sim_arguments,
        "shot": _add_shot_arguments,
        "review": _add_review_arguments,
        "check": _add_check_arguments,
        "pack": _add_pack_arguments,
    }
    add_arguments[command](parser)
    return parser


def _add_game_arguments(parser: Parser) -> None:
    _add_title(parser)
    parser.add_argument("--seats", type=_seats, metavar="LIST", help="such as human,hard,easy")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same game")
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE", help="may be repeated")
    parser.add_argument("--pack", type=Path, metavar="DIR", help="play with a data pack")


def _add_sim_arguments(parser: Parser) -> None:
    _add_game_arguments(parser)
    parser.add_argument("--games", type=_whole(1), default=100, metavar="N", help="default: %(default)s")
    parser.add_argument("--jobs", type=_whole(1, MOST_JOBS), default=1, metavar="N", help="processes")
    parser.add_argument("--effort", type=_effort, default=1.0, metavar="X", help="scales the search")
    _add_json(parser)


def _add_shot_arguments(parser: Parser) -> None:
    _add_game_arguments(parser)
    parser.add_argument("--moves", type=_whole(0), default=0, metavar="N", help="moves to make first")
    parser.add_argument("--size", type=_size, default=USUAL_SHOT, metavar="WxH", help="in pixels")
    parser.add_argument("--out", type=Path, required=True, metavar="F.png", help="the file to write")


def _add_review_arguments(parser: Parser) -> None:
    parser.add_argument("save", type=Path, metavar="SAVE", help="a saved game")
    parser.add_argument("--seat", type=_whole(0), required=True, metavar="N", help="counted from 0")
    _add_json(parser)


def _add_check_arguments(parser: Parser) -> None:
    parser.add_argument("pack", nargs="?", type=Path, metavar="PACK", help="a pack's folder")
    _add_json(parser)


def _add_pack_arguments(parser: Parser) -> None:
    _add_title(parser)
    parser.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")


def _add_title(parser: Parser) -> None:
    parser.add_argument("title", metavar="TITLE", help=", ".join(TITLES))


def _add_json(parser: Parser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


# Each of these reads one argument's text.


def _seats(text: str) -> list[str]:
    return [kind.strip().lower() for kind in text.split(",")]


def _whole(least: int, most: float = math.inf) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch(r"[0-9]{1,12}", text) or not least <= int(text) <= most:
            limit = "up" if most == math.inf else f"to {most}"
            raise argparse.ArgumentTypeError(f"expected a whole number from {least} {limit}, not {text!r}")
        return int(text)

    return read


def _effort(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"expected a number above 0, not {text!r}")


def _size(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"([0-9]{1,5})[xX]([0-9]{1,5})", text):
        width, height = int(found[1]), int(found[2])
        if SMALLEST_SHOT[0] <= width <= LARGEST_SHOT[0] and SMALLEST_SHOT[1] <= height <= LARGEST_SHOT[1]:
            return width, height
    least, most = ("x".join(map(str, size)) for size in (SMALLEST_SHOT, LARGEST_SHOT))
    raise argparse.ArgumentTypeError(f"expected WIDTHxHEIGHT from {least} to {most}, not {text!r}")
