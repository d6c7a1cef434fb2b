from pathlib import Path

import pytest

from game.cli import INTERRUPTED, main, sim
from game.cli.arguments import COMMANDS, parse
from game.cli.matches import match_from
from game.engine.version import VERSION
from tests.processes import refusal_of, run_python


def described(*flags):
    return match_from(parse(["play", "apocalypse", *flags]), first_seat="human")


def kinds(match):
    return [player.kind for player in match.players]


def test_no_arguments_open_the_library():
    assert (parse([]).command, parse([]).save) == ("library", None)


@pytest.mark.parametrize("name", ["game.json", "saves/game", "x" * 300], ids=["file", "path", "long"])
def test_anything_but_a_word_is_a_save(name):
    assert parse([name]).save == Path(name)


def test_a_word_is_a_save_if_there_is_such_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("monday").touch()
    assert parse(["monday"]).save == Path("monday")


def test_shot_takes_moves_a_size_and_a_file():
    arguments = parse(["shot", "apocalypse", "--moves", "12", "--size", "1280x720", "--out", "a.png"])
    assert (arguments.moves, arguments.size, arguments.out) == (12, (1280, 720), Path("a.png"))


def test_the_default_is_the_usual_game_against_normal_bots():
    assert kinds(described()) == ["human", "normal", "normal", "normal"]


def test_the_seats_give_the_player_count():
    assert kinds(described("--seats", "Human, hard,easy")) == ["human", "hard", "easy"]


@pytest.mark.parametrize(("text", "value"), [("2", 2), ("random", "random"), ("'random'", "random")])
def test_an_option_is_a_yaml_value(text, value):
    start = described("--seed", "-5", "--option", f"first_player={text}").start
    assert (start.seed, start.options) == (-5, {"first_player": value})


@pytest.mark.parametrize("command", COMMANDS)
def test_help_lists_every_command_and_each_has_its_own(command, capsys):
    for arguments in (["--help"], [command, "--help"]):
        with pytest.raises(SystemExit, match="0"):
            main(arguments)
        assert COMMANDS[command] in capsys.readouterr().out


def test_python_m_game_gives_the_version():
    finished = run_python("-m", "game", "--version")
    assert (finished.returncode, finished.stdout) == (0, f"End Times {VERSION}\n")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("simm", "neither a save nor a command: play, sim"),
        ("--colour", "unrecognized arguments"),
        ("sim", "required: TITLE"),
        ("sim chess", "Choose from: apocalypse"),
        ("sim apocalypse --games 0", "whole number from 1 up"),
        ("sim apocalypse --games ten", "whole number from 1 up"),
        ("sim apocalypse --jobs 61", "from 1 to 60"),
        ("sim apocalypse --effort nan", "a number above 0"),
        ("sim apocalypse --seed 1.5", "--seed"),
        (f"sim apocalypse --seed {1 << 256}", "at most 256 bits"),
        ("sim apocalypse --seats easy", "Player counts: 2, 3, 4, 5, 6"),
        ("sim apocalypse --seats easy,expert", "random, easy, normal, hard"),
        ("sim apocalypse --option first_player", "NAME=VALUE"),
        ("sim apocalypse --option trump=R", "Choose from: first_player"),
        ("sim apocalypse --option first_player=4", "Choose from: random, 0, 1, 2, 3."),
        ("sim apocalypse --option first_player=[", "not valid YAML"),
        ("sim apocalypse --pack no/such/folder", "could not be opened"),
        ("shot apocalypse", "required: --out"),
        ("shot apocalypse --out a.png --size 10x10", "from 640x360 to 7680x4320"),
    ],
)
def test_a_mistake_gets_one_line_on_stderr_and_status_2(line, message, capsys):
    assert message in refusal_of(line.split(), capsys)


def test_an_interrupt_leaves_no_traceback(monkeypatch):
    def interrupt(arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr(sim, "run", interrupt)
    assert main(["sim", "apocalypse"]) == INTERRUPTED
