"""The worked examples of docs/packs.md, taken from the page and followed step by step."""

import re
import shlex
from pathlib import Path

import pytest

import game
from game.cli import main, play
from tests.helpers import ROOT, play_out

PAGE = (ROOT / "docs" / "packs.md").read_text(encoding="utf-8")
BLOCK = re.compile(r"```(sh|yaml)\n(.*?)```", re.DOTALL)
FILE_LINE = re.compile(r"# (?P<path>[\w./-]+)(?P<added>, added at the end)?\n")

# What each example promises, of a game that has just begun.
PROMISES = {
    "apocalypse": lambda match: len(match.view(0).hand) == 5 + 2 and match.content.deals.rounds == 1,
    "apophis": lambda match: match.view(None).time_left_ms == 25 * 60_000,
    "devastation": lambda match: (len(match.players), len(match.view(None).owner)) == (2, 7),
    "darien": lambda match: b'"The Banker"' in match.to_bytes(),
    "horsemen": lambda match: match.start.options["scenario"] == "long_night",
}


def steps_for(title):
    (section,) = [text for text in PAGE.split("\n### ") if text.startswith(f"{title.name}:")]
    return BLOCK.findall(section)


def write_file(block):
    first = FILE_LINE.match(block)
    path = Path(first["path"])
    path.parent.mkdir(exist_ok=True)
    with path.open("a" if first["added"] else "w", encoding="utf-8") as file:
        file.write(block)


def run_commands(block):
    for line in block.splitlines():
        program, *arguments = shlex.split(line)
        assert (program, main(arguments)) == ("endtimes", 0), line


@pytest.mark.parametrize("title", game.catalog().values(), ids=game.catalog())
def test_the_example_gives_the_game_that_it_promises(title, user, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(play, "launch", (opened := []).append)
    for language, block in steps_for(title):
        {"yaml": write_file, "sh": run_commands}[language](block)

    (match,) = opened
    assert match.title is title and PROMISES[title.id](match)
    user.sit_down(match)
    user.settle()
    assert title.name in user.words()
    assert play_out(match, "easy").result
