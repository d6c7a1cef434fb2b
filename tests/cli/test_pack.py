import pytest

import game
from game.cli import main
from game.engine import files
from tests.processes import refusal_of


@pytest.mark.parametrize("title_id", game.catalog())
def test_a_new_pack_holds_every_shipped_file_and_gives_the_usual_game(tmp_path, title_id):
    folder = tmp_path / "new" / "Zoë: #1"
    assert main(["pack", title_id, str(folder)]) == 0
    shipped = {path.name for path in (files.DATA / title_id).glob("*.yaml")}
    assert {path.name for path in folder.iterdir()} == shipped | {"pack.yaml"}
    match = game.new_match(title_id, seed=1, pack=folder)
    assert match.start.pack.name == "Zoë: #1"
    assert match.view(0) == game.new_match(title_id, seed=1).view(0)


def test_the_optional_lines_of_a_new_pack_work_once_uncommented(tmp_path):
    main(["pack", "apocalypse", str(tmp_path)])
    manifest = tmp_path / "pack.yaml"
    manifest.write_text(manifest.read_text().replace("# desc", "desc").replace("# players", "players"))
    pack = game.new_match("apocalypse", pack=tmp_path).start.pack
    assert (pack.players, pack.description) == ((2, 3, 4, 5, 6), "A line for the setup screen.")


@pytest.mark.parametrize(("name", "message"), [("", "is not empty"), ("cards.yaml", "could not be written")])
def test_nothing_is_ever_written_over(tmp_path, capsys, name, message):
    (tmp_path / "cards.yaml").write_text("mine")
    assert message in refusal_of(["pack", "apocalypse", str(tmp_path / name)], capsys)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_an_unknown_title_makes_no_folder(tmp_path, capsys):
    assert "Choose from: apocalypse" in refusal_of(["pack", "chess", str(tmp_path / "new")], capsys)
    assert not (tmp_path / "new").exists()
