"""YAML as people save it, their mistakes, and the limits."""

import codecs
import re
import unicodedata
from typing import Annotated, Literal

import pytest
import yaml
from msgspec import Meta

from game.engine import files
from game.engine.data import tree
from game.engine.data.records import read_record
from game.engine.data.schema import INTERNAL, Colour, Name, Record, require_distinct
from game.engine.errors import DataError, require


class Region(Record, frozen=True):
    name: Name
    kind: Literal["city", "open_sea"]
    armies: Annotated[int, Meta(ge=0, le=99)] = 0
    port: bool = False
    colour: Colour | None = None
    borders: tuple[str, ...] = ()


class Board(Record, frozen=True):
    regions: tuple[Region, ...]
    turn_limit: int = 0

    def __post_init__(self):
        require_distinct((region.name for region in self.regions), "regions", "name")
        borders = {region.name: region.borders for region in self.regions}
        for index, region in enumerate(self.regions):
            for place, other in enumerate(region.borders):
                field = ("regions", index, "borders", place)
                require(other in borders, f"there is no region {other}", *field)
                require(region.name in borders[other], "this border is one-way", *field)


TEXT = """\
turn_limit: 10
regions:
  - name: Besançon
    kind: city
    port: true
    borders: [Bay]
  - name: Bay
    kind: open_sea
    colour: "#00aaff"
    borders: [Besançon]
"""
BOARD = Board(
    (
        Region("Besançon", "city", port=True, borders=("Bay",)),
        Region("Bay", "open_sea", colour="#00aaff", borders=("Besançon",)),
    ),
    turn_limit=10,
)


@pytest.fixture(params=dict.fromkeys([tree.PARSER, yaml.SafeLoader]), ids=lambda parser: parser.__name__)
def read(request, tmp_path, monkeypatch):
    """With each of PyYAML's parsers, as not every installation has the fast one."""
    monkeypatch.setattr(tree, "PARSER", request.param)

    def read(data):
        path = tmp_path / "board.yaml"
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return read_record(path, Board)

    return read


SAME = {
    "plain": TEXT,
    "byte-order mark": codecs.BOM_UTF8 + TEXT.encode(),
    "UTF-16": TEXT.encode("utf-16"),
    "UTF-16 big-endian": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "UTF-16 with no mark": TEXT.encode("utf-16-le"),
    "Windows ANSI": TEXT.encode("cp1252"),
    "CRLF": TEXT.replace("\n", "\r\n"),
    "CR": TEXT.replace("\n", "\r"),
    "decomposed accents": unicodedata.normalize("NFD", TEXT),
    "no-break spaces": TEXT.replace(" ", "\N{NO-BREAK SPACE}"),
    "document markers": f"---\n{TEXT}...\n---\n",
    "capitals in values": TEXT.replace("city", "City")
    .replace("open_sea", "Open Sea")
    .replace("aaff", "AAFF"),
    "capitals in keys": TEXT.replace("turn_limit", "Turn-Limit").replace("kind", "KIND"),
    "yes for true": TEXT.replace("true", "Yes"),
    "a leading zero": TEXT.replace("10", "010"),
    "a quoted number": TEXT.replace("10", '"10"'),
    "a whole decimal": TEXT.replace("10", "10.0"),
    "an alias": TEXT.replace("name: Besançon", "name: &town Besançon").replace("[Besançon]", "[*town]"),
    "a merge": TEXT.replace("kind: city", "<<: [{kind: city, port: false}, {kind: open_sea}]"),
}


@pytest.mark.parametrize("data", SAME.values(), ids=SAME)
def test_yaml_as_people_save_it_gives_the_same_result(read, data):
    assert read(data) == BOARD


@pytest.mark.parametrize("name", ["no", "on", "Y", "010", "1:30", "1.10", "2020-01-01"])
def test_a_name_stays_as_it_is_written(read, name):
    assert read(TEXT.replace("Bay", name)).regions[1].name == name


MISTAKES = {
    "tab": ("    port", "\tport", "line 5: a tab indents this line"),
    "misspelt key": ("port", "prot", "line 5, regions[0].prot: unknown key; the nearest is 'port'"),
    "strange key": ("port", "xyz", "line 5, regions[0].xyz: unknown key; the keys here are name, kind"),
    "repeated key": ("port: true", "kind: city", "line 5, kind: this key is repeated from line 4"),
    "repeated in capitals": ("port: true", "Kind: city", "line 5, regions[0].Kind: this key is repeated"),
    "missing key": ("    kind: open_sea\n", "", "line 7, regions[1].kind: this key is missing"),
    "unknown word": (
        "open_sea",
        "lake",
        "line 8, regions[1].kind: expected one of city, open_sea, not 'lake'",
    ),
    "unknown id": ("[Bay]", "[Bay, Cove]", "line 6, regions[0].borders[1]: there is no region Cove"),
    "one-way border": ("[Besançon]", "[]", "line 6, regions[0].borders[0]: this border is one-way"),
    "repeated id": ("name: Bay", "name: Besançon", "line 7, regions[1].name: Besançon appears twice"),
    "fraction": ("10", "2.7", "line 1, turn_limit: expected a whole number, not '2.7'"),
    "true for a number": ("10", "true", "line 1, turn_limit: expected a whole number"),
    "out of range": ("port: true", "armies: 100", "line 5, regions[0].armies: expected 0 to 99"),
    "bad colour": ("#00aaff", "blue", "line 9, regions[1].colour: expected a colour"),
    "a comment for a value": ("name: Bay", "name: #1", "line 7, regions[1].name: this has no value"),
    "a word for a list": ("[Bay]", "Bay", "line 6, regions[0].borders: expected a list"),
    "a list for a word": ("city", "[city]", "line 4, regions[0].kind: expected a single value"),
    "open bracket": ("[Bay]", "[Bay", "line 7: this is not valid YAML"),
    "control character": ("city", "ci\x07ty", "line 4: there is a control character"),
    "unknown alias": ("city", "*town", "line 4: *town has no finished anchor"),
    "alias of itself": ("[Bay]", "&loop [*loop]", "line 6: *loop has no finished anchor"),
    "code": ("10", "!!python/name:os.getcwd ''", "line 1: tags such as"),
    "second document": ("regions:", "---\nregions:", "line 3: a second document starts here"),
    "Markdown fence": ("turn_limit", "```yaml\nturn_limit", "line 1: this ``` line is Markdown"),
    "empty file": (TEXT, "", "line 1: expected keys and values"),
}


@pytest.mark.parametrize(("old", "new", "message"), MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_names_file_line_and_field(read, old, new, message):
    with pytest.raises(DataError, match=re.escape(f"board.yaml, {message}")):
        read(TEXT.replace(old, new, 1))


def test_a_file_that_is_not_text_is_refused(read):
    with pytest.raises(DataError, match=r"board\.yaml is not text"):
        read(b"\x81\x8d\x8f")


def test_a_file_may_not_pass_4_megabytes(read):
    with pytest.raises(DataError, match="limit of 4 MB"):
        read(TEXT + "#" * 4 * files.MEGABYTE)


def test_64_levels_are_allowed():
    assert tree.parse_tree("[" * 64 + "]" * 64).depth == 64


@pytest.mark.parametrize(
    "text",
    ["[" * 65 + "]" * 65, "[" * 30_000, f"- &deep {'[' * 40}{']' * 40}\n- {'[' * 40}*deep{']' * 40}"],
    ids=["65", "30,000", "through an alias"],
)
def test_deeper_nesting_is_refused(read, text):
    with pytest.raises(DataError, match=r"nested more than 64 levels|maximum nesting depth"):
        read(text)


def test_aliases_may_not_expand_past_a_million_values(read):
    lines = ["- &level0 x"]
    for level in range(1, 10):
        lines.append(f"- &level{level} [{', '.join([f'*level{level - 1}'] * 10)}]")
    with pytest.raises(DataError, match="line 7: the file holds more than 1,000,000 values"):
        read("\n".join(lines))


class Marked(Record, frozen=True):
    name: Name
    trusted: Annotated[bool, INTERNAL] = False


def test_an_internal_field_cannot_be_set_from_yaml(tmp_path):
    path = tmp_path / "marked.yaml"
    path.write_text("name: Bay\n")
    assert read_record(path, Marked) == Marked("Bay")
    path.write_text("name: Bay\ntrusted: true\n")
    with pytest.raises(DataError, match=r"line 2.*unknown key"):
        read_record(path, Marked)
