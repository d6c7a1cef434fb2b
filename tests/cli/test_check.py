import json

import pytest

import game
from game.cli import main
from tests.packs import edited, write_pack
from tests.processes import refusal_of


def test_the_shipped_data_of_every_title_is_sound(capsys):
    assert main(["check"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [line.partition(" (")[0] for line in lines] == [f"{title_id}: ok" for title_id in game.catalog()]


def test_the_json_counts_the_components(capsys):
    assert main(["check", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["apocalypse"]["horsemen"] == 45


def test_a_packs_own_components_are_counted(tmp_path, capsys):
    write_pack(tmp_path, {"cards.yaml": edited("cards.yaml", "9, 10]", "9, 10, 11]")})
    assert main(["check", str(tmp_path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["apocalypse"]["horsemen"] == 50


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("deals.yaml", "# Short.\nruonds: 2", "line 2, ruonds: unknown key; the nearest is 'rounds'"),
        ("rules.yaml", "pages:\n  - title: Aim", "line 2, pages[0].passages: this key is missing"),
        (
            "pack.yaml",
            "name: A\ntitle: chess",
            "line 2, title: Unknown title 'chess'. Choose from: apocalypse",
        ),
    ],
)
def test_a_mistake_in_a_pack_names_file_line_and_field(tmp_path, capsys, name, text, message):
    write_pack(tmp_path, {name: text})
    assert f"{name}, {message}" in refusal_of(["check", str(tmp_path)], capsys)
