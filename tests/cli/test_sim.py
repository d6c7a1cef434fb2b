import json
import re

import pytest

from game.cli import main
from tests.packs import edited, write_pack
from tests.processes import refusal_of, run_python

SIM = ["sim", "apocalypse", "--games", "6", "--seats", "easy,random,random"]


@pytest.fixture
def report(capsys):
    def report(*flags):
        assert main([*SIM, "--json", *flags]) == 0
        return json.loads(capsys.readouterr().out)

    return report


def test_the_json_gives_each_seats_share_within_its_interval(report):
    found = report("--seed", "3", "--effort", "0.5", "--option", "first_player=1")
    assert (found["title"], found["games"], found["seed"], found["effort"]) == ("apocalypse", 6, 3, 0.5)
    assert found["options"] == {"first_player": 1}
    assert [seat["level"] for seat in found["seats"]] == ["easy", "random", "random"]
    assert sum(seat["share"] for seat in found["seats"]) == pytest.approx(1)
    assert all(seat["interval"][0] <= seat["share"] <= seat["interval"][1] for seat in found["seats"])


def test_the_seed_that_is_reported_repeats_the_run(report):
    first = report()
    assert report("--seed", str(first["seed"])) == first


def test_the_table_goes_to_stdout_and_the_progress_bar_to_stderr(capsys):
    assert main([*SIM, "--seed", "3"]) == 0
    out, err = capsys.readouterr()
    assert out.startswith("Apocalypse: 6 games, seats rotated, seed 3")
    assert len(re.findall(r"^(?:easy|random) +[\d.]+% +[\d.]+% - [\d.]+%", out, re.MULTILINE)) == 3
    assert err.endswith("#] 6/6\n")


def test_a_pack_is_played_and_two_jobs_give_what_one_does(report, tmp_path):
    pack = write_pack(tmp_path, {"deals.yaml": edited("deals.yaml", "rounds: 3", "rounds: 1")})
    flags = ["--seed", "3", "--pack", str(pack)]
    finished = run_python("-m", "game", *SIM, *flags, "--json", "--jobs", "2")
    assert json.loads(finished.stdout) == report(*flags) != report("--seed", "3")


def test_a_person_cannot_take_a_seat(capsys):
    assert "bots only" in refusal_of(["sim", "apocalypse", "--seats", "human,easy"], capsys)
