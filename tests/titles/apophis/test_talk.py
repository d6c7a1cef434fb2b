"""What bots say, and what people's answers make them do."""

import pytest

import game
from game.titles.apophis.talk import Advice, advice_text, all_advice, read_advice, still_standing, with_advice
from game.titles.apophis.words import section_name
from tests.helpers import decisions
from tests.titles.apophis.support import THINKERS, choice, position

every_level = pytest.mark.parametrize("level", THINKERS)

CERTAIN = "Y3 B3 R3 R2 Y2 R1"
LONGEST_LINE = 45


def said(hand, *advice, **table):
    line = game.new_bot("apophis", "normal").talk(position(hand, "", to_act=1, **table).view(0), advice)
    return line and line.text


def discarding(hand, deck, **table):
    match = position(hand, "", deck=deck, **table)
    match.play("draw")
    return match


@pytest.mark.parametrize(
    ("hand", "table", "line"),
    [
        ("YYY", {}, "I can build the large fuel tank."),
        ("RR", {"rocket": "Y3 R3"}, "I can build the medium nuclear warhead."),
        ("", {"rocket": "Y3 R3"}, "We still need guidance."),
        ("", {"rocket": "R3"}, "We still need fuel."),
        ("RR", {"rocket": "R3 B3 G3 Y2"}, "Too heavy: more fuel first."),
        ("", {"rocket": "R3 B3 Y1"}, "Too heavy, and no more fuel will fit."),
        ("", {"rocket": "Y3 R3 B3 R2"}, "Ready to launch: 83% to succeed."),
        ("RGB", {"rocket": "Y3 R3", "sequence": "R"}, "I have green."),
        ("R", {"rocket": "Y3 R3", "sequence": "RY"}, "We still need green and blue."),
        ("G", {"rocket": "R3", "sequence": "R"}, "This launch must fail: scrap it."),
        ("RG", {}, None),
    ],
)
def test_a_bot_says_what_is_most_to_the_point(hand, table, line):
    assert said(hand, **table) == line


def test_a_bot_says_why_it_cannot_do_as_asked():
    assert said("G", "I need red", rocket="Y3") == "I have no red."
    assert said("G", "Launch", rocket="R3") == "Not yet: this rocket would fail."


def test_a_bot_speaks_only_once_its_turn_is_over():
    assert game.new_bot("apophis", "normal").talk(discarding("YYYRR", "GG").view(0)) is None


def test_every_offer_in_a_game_is_true_and_every_line_is_short():
    match, bot = game.new_match("apophis", 3, seed=2), game.new_bot("apophis", "easy")
    offers = 0
    for seat in decisions(match, "easy"):
        view = match.view((seat - 1) % 3)
        line = bot.talk(view)
        assert line is None or len(line.text) <= LONGEST_LINE
        if line and line.kind == "launch_help":
            assert line.colour in set(view.hand) - set(view.sequence)
        if line and line.kind == "offer":
            offers += 1
            moves = position(view.hand, rocket=view.rocket, sequence=view.sequence).legal_moves()
            names = [
                section_name(view.content, move.section, advanced=False)
                for move in moves
                if move.verb == "build"
            ]
            assert any(name in line.text for name in names)
    assert offers > 5


@every_level
def test_launch_sends_up_a_rocket_that_a_bot_would_have_added_to(level):
    match = position("RGBBB", "", rocket="Y3 R3")
    assert choice(level, match) == "build B3"
    assert choice(level, match, "Launch") == "launch RGB"


@every_level
def test_no_advice_makes_a_bot_launch_a_rocket_that_must_fail(level):
    assert "launch" not in choice(level, position("RGYB", "", rocket="R3 B3"), "Launch")


@every_level
def test_keep_building_holds_back_a_launch(level):
    match = position("RGYB", "", rocket=CERTAIN)
    assert choice(level, match) == "launch RGYB"
    assert "launch" not in choice(level, match, "Keep building")
    assert choice(level, match, "Keep building", "Launch") == "launch RGYB"


@every_level
def test_keep_building_is_set_aside_when_nothing_can_be_added_or_time_is_up(level):
    full = position("RGYB", "", rocket="Y3 B3 R3 R2 Y1 R1 B1 G1")
    late = position("RGYB", "", rocket=CERTAIN, asteroid=1, time_left_ms=20_000)
    assert choice(level, full, "Keep building") == choice(level, late, "Keep building") == "launch RGYB"


@every_level
def test_a_need_is_met_with_a_section_that_a_bot_would_not_have_built(level):
    match = position("GG", "", rocket="Y3 R3")
    assert choice(level, match) == "draw"
    assert choice(level, match, "I need green") == "build G2"


@every_level
def test_a_need_is_met_with_a_launch_card_once_the_rocket_is_ready(level):
    assert choice(level, position("G", "", rocket="Y3 B3 R3 R2 G1"), "I need green") == "launch G"
    assert choice(level, position("G", "", rocket="Y2 R2 G1"), "I need green") == "draw"


@every_level
def test_a_need_does_not_make_a_bot_stunt_the_rocket(level):
    assert choice(level, position("R", ""), "I need red") == "draw"


@every_level
def test_a_needed_colour_is_not_discarded(level):
    match = discarding("RRRYY", "YG")
    assert choice(level, match) == "discard G"
    assert choice(level, match, "I need green") != "discard G"


@every_level
def test_a_bot_leaves_room_for_the_section_of_someone_who_has_its_colour(level):
    match = position("RR", "", rocket="Y3 R3 B3")
    assert choice(level, match) == "build R2"
    assert choice(level, match, "I have green") == "draw"


@every_level
def test_a_bot_leaves_a_launch_card_to_someone_who_has_it_unless_it_can_finish(level):
    match = position("RGY", "", rocket=CERTAIN, sequence="G")
    assert choice(level, match) == "launch RY"
    assert choice(level, match, "I have red") == "launch Y"
    assert choice(level, position("RGYB", "", rocket=CERTAIN), "I have red") == "launch RGYB"


@every_level
def test_a_bot_discards_its_lone_card_of_a_colour_that_someone_has(level):
    match = discarding("GGYYY", "YR", rocket="Y3 G3")
    assert choice(level, match) != "discard R"
    assert choice(level, match, "I have red") == "discard R"


def test_advice_may_be_given_in_its_own_words_and_anything_else_is_refused():
    match = position("RR", "")
    every = all_advice(match.content)
    assert [
        read_advice(match.content, [advice_text(match.content, each).upper()])[0] for each in every
    ] == every
    with pytest.raises(ValueError, match=r"Unknown advice 'Panic'.*I have red"):
        choice("easy", match, "Panic")


def test_a_seats_later_word_on_a_colour_replaces_only_its_own():
    standing = (
        Advice("have", "R", 0),
        Advice("have", "R", 1),
        Advice("have", "G", 0),
        Advice("launch", seat=1),
    )
    assert with_advice(standing, Advice("need", "R", 0)) == (*standing[1:], Advice("need", "R", 0))
    assert with_advice(standing, Advice("keep_building", seat=0))[:-1] == standing[:-1]


@pytest.mark.parametrize(
    ("advice", "moves", "stands"),
    [
        (Advice("have", "R", 0, turn=1), ["build R1"], False),
        (Advice("have", "R", 1, turn=1), ["build R1"], True),
        (Advice("have", "R", 0, turn=1), ["draw", "discard R"], False),
        (Advice("have", "B", 1, turn=-3), ["scrap"], True),
        (Advice("have", "B", 1, turn=-4), ["scrap"], False),
        (Advice("need", "R", 1), ["build R1"], False),
        (Advice("need", "R", 1), ["launch R"], False),
        (Advice("need", "R", 1), ["build G1"], True),
        (Advice("keep_building"), ["build G1"], True),
        (Advice("keep_building"), ["launch G"], False),
        (Advice("launch"), ["launch G"], True),
        (Advice("launch"), ["launch RGYB"], False),
        (Advice("launch"), ["scrap"], False),
    ],
)
def test_advice_stands_until_it_is_met_or_stale(advice, moves, stands):
    match, standing = position("RGYB", "", rocket="Y3"), (advice,)
    for event in (event for move in moves for event in match.play(move)):
        standing = still_standing(standing, event)
    assert bool(standing) == stands
