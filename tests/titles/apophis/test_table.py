import random

import pygame
import pytest

import game
from game.titles.apophis.moves import Build, Draw, Launch, Scrap
from game.titles.apophis.table.parts import ground, sky
from game.titles.apophis.table.parts.sequence import BUTTON
from game.titles.apophis.table.tableau import Tableau
from game.titles.apophis.talk import Line
from game.ui.cache import ART_CACHE
from game.ui.cards import Held
from game.ui.layers import Layers
from tests.helpers import moves_of
from tests.titles.apophis.player import catch_up, next_target, sit

SOUND = "Y3 R3 B3"


def shown(user):
    return user.table.table.shown


def faces(user):
    return "".join(target.key.card for target in user.focus.targets if isinstance(target.key, Held))


def watch(user, stride=0.3):
    """All the words that an animation shows, with no fault in any frame."""
    seen = []
    while user.table.playback.busy:
        user.wait(stride)
        assert user.text_faults() == []
        seen += [label.text for label in user.app.canvas.labels if label.text not in seen]
    return seen


@pytest.mark.parametrize(
    ("key", "target", "move"),
    [
        ("f", Draw(), "draw"),
        ("1", Build("R1"), "build R1"),
        ("w", Build("G2"), "build G2"),
        ("a", Build("Y1"), "build Y1"),
        ("g", BUTTON, "launch RGY"),
        ("6", Launch("G"), "launch G"),
    ],
)
def test_every_action_is_one_key_or_one_click(user, key, target, move):
    by_key = sit(user, "RGGY", rocket=SOUND)
    user.key(key)
    by_click = sit(user, "RGGY", rocket=SOUND)
    user.click(target)
    assert moves_of(by_key) == moves_of(by_click) == [move]


def test_a_discard_is_one_key_or_one_click_and_its_key_never_starts_a_launch(user):
    match = sit(user, "RRGYB", deck="GB", rocket=SOUND)
    user.key("f")
    catch_up(user)
    assert "discard 2 cards" in user.words() and isinstance(user.focus.key, Held)
    user.key("7")
    catch_up(user)
    user.key("7")
    user.click(Held("G", 1))
    assert moves_of(match) == ["draw", "discard Y", "discard G"]


def test_picked_cards_are_all_that_the_launch_button_plays_and_back_drops_them(user):
    match = sit(user, "RGYB", rocket=SOUND)
    user.click(Held("R", 0))
    user.key("escape")
    assert user.scene == "TableScene" and "Launch!" in user.words()
    user.click(Held("B", 0), Held("G", 0), Held("Y", 0), Held("Y", 0))
    assert "Play green and blue" in user.words()
    user.click(BUTTON)
    assert moves_of(match) == ["launch GB"]


@pytest.mark.parametrize(
    ("section", "position", "rule"),
    [
        ("R3", {}, "costs 3 red cards"),
        ("R2", {"rocket": "Y1"}, "cannot stand on"),
        ("R1", {"rocket": "Y1", "sequence": "B"}, "Nobody may build"),
    ],
)
def test_a_section_that_cannot_be_built_says_why(user, section, position, rule):
    match = sit(user, "RR", **position)
    user.click(Build(section))
    assert rule in user.words() and moves_of(match) == []


def test_the_computer_shows_the_margin_and_odds_and_what_a_section_would_change(user):
    sit(user, "GGB", rocket="Y3 R3 B3 R2")
    assert all(words in user.words() for words in ("Room for 1", "100%", "83%", "No deflector aboard"))
    user.hover(Build("G2"))
    assert all(words in user.words() for words in ("1 short", "33%", "83% \N{RIGHTWARDS ARROW}"))
    user.hover("clock")
    assert "Room for 1" in user.words()


@pytest.mark.parametrize(
    ("target", "position", "warning"),
    [
        (BUTTON, {"rocket": "R3"}, "sure to fail"),
        (Launch("R"), {"rocket": "Y3"}, "no warhead"),
        (Scrap(), {"rocket": SOUND}, "50% chance"),
        (Scrap(), {"rocket": "R3"}, "could still make this rocket work"),
    ],
)
def test_throwing_a_rocket_away_asks_first(user, target, position, warning):
    match = sit(user, "RGYB", **position)
    user.click(target)
    assert warning in user.words() and moves_of(match) == []
    user.click("Go ahead")
    assert len(moves_of(match)) == 1


@pytest.mark.parametrize(
    "position",
    [{"rocket": "R3", "sequence": "G"}, {"rocket": "R3 G3 B3 R1"}],
    ids=["closed by its sequence", "with room, but not for the fuel"],
)
def test_a_rocket_past_saving_says_so_and_is_scrapped_at_one_key(user, position):
    match = sit(user, "RGYB", **position)
    assert "can never work" in user.words()
    user.key("backspace")
    assert moves_of(match) == ["scrap"]


@pytest.mark.parametrize(
    ("position", "story"),
    [
        ({"rocket": "R3"}, ["Fuel 0, needs 1", "Too heavy to fly"]),
        ({"rocket": "Y3 R3", "dice": [2]}, ["We have lift-off!", "2 + 3 = 5, needs 7", "A miss"]),
        (
            {"rocket": "Y3 R3 G3", "dice": [4, 5, 1]},
            [
                "? + 3, needs 7",
                "Direct hit!",
                "5 + 3 = 8, needs 7",
                "Apophis is now medium",
                "It holds its course",
            ],
        ),
        (
            {"rocket": "Y3 G2 R2", "dice": [6, 5], "advanced": True},
            ["6 + 3 = 9, must stay under 8", "A fail-safe cuts in: roll again", "The rocket is lost"],
        ),
        ({"rocket": SOUND, "dice": [6, 6], "asteroid": 1}, ["Apophis breaks up", "Apophis is destroyed"]),
        ({"rocket": "Y3 G3", "dice": [6, 6], "deflections": 4}, ["It is turning!", "Apophis sails by"]),
    ],
)
def test_a_launch_is_told_die_by_die(user, position, story):
    sit(user, "RGYBB", **position)
    user.key("g")
    if user.scene == "Question":
        user.click("Go ahead")
    assert [words for words in watch(user) if words in story] == story


def test_a_skipped_launch_leaves_its_dice_to_be_read(user):
    match = sit(user, "RGYBB", rocket="Y3 R3", dice=[6, 2])
    user.key("g", "space")
    catch_up(user)
    assert user.asked and moves_of(match) == ["launch RGYB"]
    assert all(words in user.words() for words in ("The last launch", "Rolled 6", "Rolled 2"))


@pytest.mark.parametrize(
    ("dice", "outcome"),
    [([1], "Missed"), ([6, 1, 1], "No effect"), ([6, 1, 6], "Deflected"), ([6] * 3, "Damaged and deflected")],
)
def test_the_last_launch_shows_its_outcome_in_place_of_its_odds(user, dice, outcome):
    sit(user, "RGYBB", rocket="Y3 R3 G3", dice=dice)
    user.key("g", "space")
    catch_up(user)
    assert outcome in [label.text for label in user.app.canvas.labels] and "%" not in user.words()


def test_a_destroyed_asteroid_does_not_veer(user):
    sit(user, "RGYBB", rocket=SOUND, dice=[6, 6], asteroid=1)
    user.key("g")
    assert not any("veers" in words for words in watch(user)) and "apophis/veer" not in user.heard


def test_a_continued_game_picks_up_its_mission_log(user):
    match = game.match_from_position("apophis", {"hands": ["YYY"]}, seed=1)
    match.play("build Y3")
    user.sit_down(match)
    assert user.words().count("builds the large fuel tank") == 2, "in the bar, and in the log"


def test_the_last_minute_and_the_finale_find_their_skies_already_painted(user, monkeypatch):
    ART_CACHE.reset(user.app.canvas.size)
    sit(user, "R", time_left_ms=61_000)
    for _ in range(600):  # Ten seconds' worth of still frames, in which pictures are painted ahead.
        user.app.step(0, 0)
    monkeypatch.setattr(ground, "_starfield", lambda *_: pytest.fail("a sky was painted in mid-game"))
    user.wait_until(lambda: user.scene == "Results", stride=10)
    assert "apophis/alarm" in user.heard


def test_the_asteroid_closes_with_the_clock_and_veers_with_the_counters(user):
    def place(**position):
        sit(user, "R", **position)
        return sky.asteroid_place(shown(user)), user.focus.find("asteroid").rect.width

    (start, whole), (late, _) = place(), place(time_left_ms=100_000)
    veered, damaged = place(deflections=3, asteroid=2)
    assert late[0] > start[0] and veered[1] < start[1] and damaged < whole


def test_a_lone_person_sees_their_hand_through_a_bots_turn_and_never_the_bots(user):
    sit(user, "RG", "YYB", to_act=1)
    assert faces(user) == "RG"
    user.send(pygame.KEYDOWN, key=pygame.K_b, mod=0)
    assert faces(user) == "RG"


def test_of_several_people_only_the_one_who_acts_has_their_hand_face_up(user):
    sit(user, "R", "GB", "YY", people=2, deck="YY", go=False)
    assert faces(user) == ""
    user.key("return")
    catch_up(user)
    assert faces(user) == "R"
    user.key("f")
    assert faces(user) == "RYY" and "yellow" not in user.table.table.status()
    user.heard.clear()
    catch_up(user)
    assert faces(user) == "GB" and user.heard == ["turn"]
    user.key("f")
    catch_up(user)
    assert faces(user) == ""


@pytest.mark.parametrize("go", [False, True])
def test_holding_a_seats_key_or_plate_peeks_until_it_is_let_go(user, go):
    sit(user, "R", "G", "YY", "B", people=4, go=go)
    usual = faces(user)
    user.send(pygame.KEYDOWN, key=pygame.K_n, mod=0)
    assert faces(user) == "YY" and "Player 3 is peeking" in user.words()
    user.send(pygame.KEYUP, key=pygame.K_n, mod=0)
    assert faces(user) == usual
    user.send(pygame.MOUSEBUTTONDOWN, pos=user.spot(("seat", 3)), button=pygame.BUTTON_LEFT)
    assert faces(user) == "B"
    user.send(pygame.WINDOWFOCUSLOST)
    user.key("escape")
    assert faces(user) == usual


def test_the_log_does_not_tell_one_persons_cards_to_the_others(user):
    sit(user, "R", "G", people=2, deck="YY")
    user.key("f", "l")
    assert "Player 1 draws 2 cards." in user.words() and "yellow" not in user.words()


def test_a_peeked_hand_cannot_be_discarded_from(user):
    match = sit(user, "RRGYB", "RG", people=2)
    user.key("f")
    catch_up(user)
    user.send(pygame.KEYDOWN, key=pygame.K_b, mod=0)
    user.key("5")
    assert moves_of(match) == ["draw"]


def test_a_bot_speaks_after_its_turn(user):
    match = sit(user, "R", "YYYRR", to_act=1)
    user.wait_until(lambda: moves_of(match), stride=0.5)
    catch_up(user)
    line = game.new_bot("apophis", "normal", 1).talk(match.view(1))
    assert line.text in user.words() and "apophis/radio" in user.heard


def test_a_build_takes_down_the_talk_that_it_outdates(user):
    sit(user, "BB", "R", "G", "Y", rocket="Y2")
    said = [
        Line("ready", "Ready."),
        Line("offer", "I can build blue.", "B"),
        Line("offer", "I can build red.", "R"),
    ]
    for seat, line in enumerate(said, start=1):
        list(user.table.table.hear(seat, line))
    user.key("x")
    assert [line.text in user.words() for line in said] == [False, False, True]


def test_a_smaller_section_takes_down_an_offer_that_no_longer_fits(user):
    sit(user, "BB", "RRR", rocket="Y3")
    list(user.table.table.hear(1, Line("offer", "I can build the large warhead.", "R")))
    user.key("x")
    assert "I can build" not in user.words()


@pytest.mark.parametrize(("calls", "launches"), [("", False), ("j", True), ("jj", False), ("jk", False)])
def test_an_answer_changes_what_a_bot_does_until_it_is_taken_back(user, calls, launches):
    match = sit(user, "R", "RRRGB", rocket="Y3 G3", to_act=1)
    user.key(*calls)
    user.wait_until(lambda: moves_of(match), stride=0.5)
    assert moves_of(match)[0].startswith("launch") == launches


def test_an_answer_is_the_speakers_own_and_lapses_once_it_is_met(user):
    sit(user, "RR", "G", "Y", people=2)
    user.click(("say", "have", "R"))
    user.key("b")
    user.click(("say", "need", "B"))
    assert [(said.seat, said.kind, said.colour) for said in shown(user).advice] == [
        (0, "have", "R"),
        (1, "need", "B"),
    ]
    user.key("2")
    assert [said.kind for said in shown(user).advice] == ["need"]


@pytest.mark.parametrize("advanced", [False, True])
def test_the_tallest_rocket_and_the_fullest_hand_are_readable(user, advanced):
    rocket = "Y3 R3 B3 G3 R2 Y2 B2 G2 R1 G1 Y1 B1"
    sit(user, "RRGYB", "G", "Y", "B", rocket=rocket, asteroid=1, advanced=advanced)
    user.key("f")
    catch_up(user)
    assert len(faces(user)) == 7 and user.text_faults() == []


@pytest.mark.parametrize("advanced", [False, True])
def test_the_scripts_alone_keep_the_table_in_step_with_a_whole_game(user, advanced):
    match = game.new_match("apophis", seed=5, seats=["human"] * 2, options={"advanced": advanced})
    user.sit_down(match)
    catch_up(user)
    table, bot = user.table.table, game.new_bot("apophis", "easy")
    followed = (
        "hands",
        "hand_sizes",
        "deck_size",
        "discard",
        "rocket",
        "sequence",
        "asteroid",
        "deflections",
    )
    while not match.result:
        match.advance_clock(2000)
        for event in match.play(bot.choose(match.view(match.to_act))):
            list(table.perform(event))
        truth = Tableau(match.view(), user.table)
        for name in (*followed, "shuffling", "fate"):
            assert getattr(table.shown, name) == getattr(truth, name), name


@pytest.mark.parametrize("seats", [["human", "easy"], ["human", "human", "easy"]])
def test_replayed_parts_offer_the_same_pictures_and_targets_as_fresh_ones(user, seats):
    def on_screen():
        user.app.stack.draw(user.app.canvas)
        offers = [(one.key, one.tip, one.refusal, one.ready, one.keys) for one in user.focus.targets]
        return offers, [label.text for label in user.app.canvas.labels], len(user.app.canvas.items)

    position = {
        "hands": ["RRGYB", "RG", "YB"][: len(seats)],
        "rocket": SOUND,
        "deck": "RRYYB",
        "rest": "discard",
    }
    match = game.match_from_position("apophis", position, seed=1, seats=seats)
    user.sit_down(match)
    table, rng = user.table.table, random.Random(1)
    while match.view().turn < 14:
        user.app.home.flush()
        user.wait(0.3)
        replayed, kept = on_screen(), table.layers
        table.layers = Layers(table.motion)
        assert on_screen() == replayed
        table.layers = kept
        if user.needed:
            user.click(next_target(user, rng))
