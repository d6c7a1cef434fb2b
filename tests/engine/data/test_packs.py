import re
import sys

import pytest

import game
from game.engine.data.packs import load_manual
from tests.helpers import play_out
from tests.packs import edited, shipped, write_pack

ONE_ROUND = edited("deals.yaml", "rounds: 3", "rounds: 1")
ONE_PAGE = "pages: [{title: Ours, figure: Suits, passages: [{heading: Aim, text: Have fun.}]}]"


@pytest.fixture
def begin(tmp_path):
    return lambda contents: game.new_match("apocalypse", seed=1, pack=write_pack(tmp_path, contents))


def test_a_pack_replaces_only_the_files_that_it_has(begin):
    match, usual = begin({"deals.yaml": ONE_ROUND}), game.new_match("apocalypse")
    assert play_out(match).view(None).round == 1
    assert match.content.cards == usual.content.cards
    assert usual.content.deals.rounds == 3


def test_a_pack_is_read_afresh_for_each_game(begin):
    begin({"deals.yaml": shipped("deals.yaml")})
    assert begin({"deals.yaml": ONE_ROUND}).content.deals.rounds == 1


def test_a_pack_may_narrow_the_player_counts(tmp_path):
    write_pack(tmp_path, {"pack.yaml": "name: Small tables\ntitle: apocalypse\nplayers: [3, 2]"})
    assert len(game.new_match("apocalypse", pack=tmp_path).players) == 3  # The nearest to the usual four.
    with pytest.raises(
        ValueError, match=re.escape("Small tables cannot be played by 4. Player counts: 2, 3.")
    ):
        game.new_match("apocalypse", 4, pack=tmp_path)


def test_a_pack_may_bring_its_own_rules_pages(begin):
    match = begin({"rules.yaml": ONE_PAGE})
    assert [(page.title, page.figure) for page in load_manual(match.title, match.start.pack).pages] == [
        ("Ours", "suits")
    ]


@pytest.mark.parametrize("name", ["Deals.YAML", "deals.yml"])
def test_a_files_capitals_and_ending_do_not_matter(begin, name):
    assert begin({name: ONE_ROUND}).content.deals.rounds == 1


def test_hidden_files_backups_and_notes_are_passed_over(begin):
    litter = dict.fromkeys(["._deals.yaml", "deals.yaml.bak", "notes.txt"], "{{{")
    assert begin(litter).content.deals.rounds == 3


def test_a_suit_may_be_called_no_and_lettered_in_lower_case(begin):
    suit = begin({"cards.yaml": edited("cards.yaml", "id: R, name: War", "id: r, name: no")}).content.suits[
        "R"
    ]
    assert suit.name == "no"


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        ({"deal.yaml": ONE_ROUND}, "deal.yaml replaces nothing. This title's files are: cards.yaml"),
        ({"deals.yaml.txt": ONE_ROUND}, "would not be read. Rename it to deals.yaml."),
        ({"deals.yaml": ONE_ROUND, "deals.yml": ONE_ROUND}, "stand for the same file"),
        ({"pack.yaml": "name: A\ntitle: chess"}, "pack.yaml, line 2, title: this is a pack for 'chess'"),
        (
            {"pack.yaml": "name: A\ntitle: apocalypse\nplayers: [1]"},
            "line 3, players: Apocalypse is for 2, 3",
        ),
        ({"pack.yaml": "title: apocalypse"}, "pack.yaml, line 1, name: this key is missing"),
    ],
)
def test_a_badly_made_pack_is_refused(begin, contents, message):
    with pytest.raises(game.DataError, match=re.escape(message)):
        begin(contents)


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("cards.yaml", "id: G", "id: R", "suits[1].id: R appears twice"),
        ("cards.yaml", "chaos_value: 5", "chaos_value: 6", "chaos_value: Chaos would tie with a Horseman"),
        ("deals.yaml", "B], cards: 10", "Z], cards: 10", "deals[1].suits[3]: cards.yaml has no suit Z"),
        ("deals.yaml", "cards: 7", "cards: 8", "deals[4].cards: the deck has only 45 cards"),
        ("deals.yaml", "specials: 3", "specials: 7", "deals[0]: this deal needs 7 of each Special"),
        (
            "deals.yaml",
            "cards: 7",
            f"cards: 7, shuffled_specials: {10**17}",
            "deals[4].shuffled_specials: exp",
        ),
        ("deals.yaml", "cards: 10", "cards: 10, score_swap: on", "deals[1].score_swap: only two players"),
        ("deals.yaml", "players: 6", "players: 5", "deals[4].players: 5 appears twice"),
    ],
)
def test_content_that_cannot_be_played_names_file_line_and_field(begin, name, old, new, message):
    line = shipped(name).partition(old)[0].count("\n") + 1
    with pytest.raises(game.DataError, match=re.escape(f"{name}, line {line}, {message}")):
        begin({name: edited(name, old, new)})


@pytest.mark.parametrize(("name", "message"), [("", "has no pack.yaml"), ("missing", "could not be opened")])
def test_a_folder_that_is_no_pack_is_refused(tmp_path, name, message):
    with pytest.raises(game.DataError, match=message):
        game.new_match("apocalypse", pack=tmp_path / name)


@pytest.mark.skipif(sys.platform != "linux", reason="needs file names that are not text")
def test_a_pack_whose_folder_could_not_be_named_in_a_save_is_refused_at_the_start(tmp_path):
    with pytest.raises(game.DataError, match="Rename it"):
        game.new_match("apocalypse", pack=write_pack(tmp_path / "caf\udce9", {}))
