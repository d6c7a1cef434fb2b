"""The couch: gamepads that SDL itself believes in, each playing for its own seat."""

import random

import pytest

import game
from game.titles import TITLES
from game.titles.devastation.moves import Attack
from game.titles.horsemen.moves import UsePower
from game.ui.actions import Device
from tests.app.games import duel
from tests.app.pads import needs_sdl
from tests.app.routines import by_gamepad
from tests.helpers import moves_of, player_for
from tests.marks import case, every_title
from tests.titles.apophis.player import sit
from tests.titles.devastation.player import seated
from tests.titles.devastation.support import sketch

pytestmark = needs_sdl

PEOPLE = ("human", "human")
QUICKEST = "apophis"
UNPLUGGED_AT = 6  # Prompts into the game.
NUDGE_EVERY = 5
STORM = 800  # Presses.
UNPLUGS = 0.01


def claim_all(user, plug):
    """At the table, a pad for each person, taken through the pause menu."""
    pads = [plug() for _ in user.app.couch.people]
    pads[0].press("START")
    by_gamepad(user, pads[0])("Seats and gamepads")
    for pad in pads:
        pad.press("X")
    pads[0].press("A")
    user.settle()
    return pads


def set_up_a_pad_a_seat(user, plug, title, count):
    pads = [plug() for _ in range(count)]
    press = by_gamepad(user, pads[0])
    for key in (("title", title.id), "New game", ("count", count)):
        press(key)
    for pad in pads:
        pad.press("X")
    for key in (*player_for(title.id).SETUP_CLICKS, "Start game"):
        press(key)
    assert [user.app.couch.claims[seat].id for seat in range(count)] == [pad.id for pad in pads]
    return pads


def moves_made(user):
    return user.table.match.view().decision


def unplug_and_plug_in_again(user, pad, seat):
    made = moves_made(user)
    pad.unplug()
    user.wait(2)
    assert user.scene == "Seats" and f"Player {seat + 1}'s gamepad is unplugged" in user.words()
    assert moves_made(user) == made
    pad.plug_in()
    assert "unplugged" not in user.words() and user.app.couch.claims[seat].id == pad.id
    pad.press("A")
    assert user.scene != "Seats"


def out_of_reach(user):
    """What a key can press and a pad cannot. A key with nothing on screen has its twin there."""
    keyed = [target for target in user.focus.targets if target.keys and target.ready]
    passed_by = [target for target in keyed if target.minor and not target.choice]
    return [target.key for target in passed_by if target.lies_under(target.rect.center)]


def couches():
    for title in TITLES.values():
        yield case(title, 2, quick=title.id == QUICKEST, id=title.id)
    yield case(TITLES["apocalypse"], 6, quick=False, id="six pads")


@pytest.mark.parametrize(("title", "count"), list(couches()))
def test_a_title_is_played_to_its_end_by_a_pad_a_seat_with_one_unplugged_on_the_way(user, plug, title, count):
    user.read_only()
    pads = set_up_a_pad_a_seat(user, plug, title, count)
    player, rng, played_by = player_for(title.id), random.Random(1), set()
    for prompt in range(count * player.MOST_PROMPTS):
        user.wait_until_needed()
        if user.scene == "Results":
            break
        if prompt == UNPLUGGED_AT:
            unplug_and_plug_in_again(user, pads[1], 1)
        seat = user.app.stack.top.asked_seat
        if seat is not None and prompt % NUDGE_EVERY == 0:
            before = (user.scene, moves_made(user), user.focus.key)
            pads[seat - 1].press("A", "B")
            assert (user.scene, moves_made(user), user.focus.key) == before
            user.app.overlays.remark("")
            user.wait()
            assert user.text_faults() == []
        assert out_of_reach(user) == []
        played_by.add(seat)
        answers = ["Go ahead", "Think again"] if user.scene == "Question" else user.choices()
        key = player.next_target(user, rng) if user.at_the_table else rng.choice(answers)
        by_gamepad(user, rng.choice(pads) if seat is None else pads[seat])(key)
    assert user.scene == "Results" and played_by >= set(range(count))


def test_a_pad_plugged_in_while_the_app_runs_drives_the_menus(user, plug):
    pad = plug()
    pad.press("A")
    assert user.scene == "Setup"
    pad.press("B")
    assert user.scene == "Library"
    pad.unplug()
    user.key("return")
    assert user.scene == "Setup"


def test_six_pads_take_seats_from_bots_and_a_seventh_finds_none(user, plug):
    user.click("New game")
    pads = [plug() for _ in range(7)]
    for pad in pads:
        pad.press("X")
    assert [player.kind for player in user.app.couch.players] == ["human"] * 6
    assert [user.app.couch.seat_of(pad.id) for pad in pads] == [0, 1, 2, 3, 4, 5, None]
    assert user.text_faults() == []
    pads[4].press("Y")
    pads[1].press("X")
    user.click((("kind", 0), "easy"))
    assert [user.app.couch.seat_of(pad.id) for pad in pads] == [None, 4, 2, 3, None, 5, None]
    pads[2].unplug()
    assert user.app.couch.unplugged == [2], "SDL has renumbered the pads after it"


def test_only_a_seats_own_pad_lifts_its_cover_but_anyone_may_pause(user, plug):
    user.take_seat(duel(PEOPLE))
    first, second = claim_all(user, plug)
    spare = plug()
    for pad in (second, spare):
        pad.press("A")
        assert user.scene == "HandOverCover" and "It is Player 1's turn" in user.words()
    second.press("START")
    assert user.scene == "Pause"
    first.press("B", "A")
    assert user.asked


def test_the_keyboard_plays_any_seat_and_a_spare_pad_those_without_one(user, plug):
    match = user.take_seat(duel(PEOPLE))
    first, spare = claim_all(user, plug)
    user.app.couch.release(1)
    user.key("return", "return")
    while match.to_act == 0:
        user.wait_until_needed()
        first.press("A")
    user.wait_until_needed()
    first.press("A")
    assert user.scene == "HandOverCover"
    spare.press("A")
    assert user.asked and user.table.sitting.viewer == 1


def test_a_continued_game_lets_pads_take_their_seats_first(open_app, plug_into):
    open_app().take_seat(duel(PEOPLE))
    user = open_app()
    first, second = plug_into(user), plug_into(user)
    first.press("A")
    assert user.scene == "Seats"
    second.press("X")
    first.press("X", "A")
    user.wait_until_needed()
    first.press("A")
    assert not user.asked
    second.press("A")
    assert user.asked


def test_unplugging_the_one_shared_pad_pauses_too_but_an_idle_one_does_not(user, plug):
    user.take_seat(duel())
    used, idle = plug(), plug()
    used.press("DPAD_LEFT")
    idle.unplug()
    assert user.scene == "TableScene"
    used.unplug()
    assert user.scene == "Seats"


def test_prompts_follow_the_device_and_pass_with_the_turn(user, plug):
    sit(user, "RR", "GG", people=2)
    first, second = claim_all(user, plug)
    user.app.couch.release(1)
    second.unplug()
    labels = {label.text for label in user.app.canvas.labels}
    assert "LT" in labels and "F" not in labels
    first.push("TRIGGERLEFT")
    user.wait_until(lambda: user.asked and user.table.match.to_act == 1, stride=0.1)
    assert user.app.canvas.device is Device.KEYBOARD
    assert "F" in {label.text for label in user.app.canvas.labels}


def test_in_apophis_a_pad_peeks_at_its_own_hand_only_and_speaks_for_its_own_seat(user, plug):
    match = sit(user, "RR", "GG", "BB", people=2)
    first, second = claim_all(user, plug)
    shown = user.table.table.shown
    second.hold("X")
    assert shown.face_up == 1
    second.hold("X", down=False)
    while user.focus.key != ("seat", 1):
        first.press("RIGHTSHOULDER")
    first.hold("A")
    assert shown.face_up == 0 and "That is for Player 2" in user.words()
    second.push("TRIGGERLEFT")
    assert match.view().decision == 0
    second.press("RIGHTSHOULDER", "RIGHTSHOULDER", "A")
    first.press("LEFTSTICK")
    assert [(advice.kind, advice.seat) for advice in shown.advice] == [("have", 1), ("keep_building", 0)]
    assert user.focus.key == ("seat", 1), "a waiting pad moved the focus of the one whose turn it is"


def test_in_devastation_a_pad_stakes_unseen_and_only_the_defenders_guesses(open_app, plug_into):
    def stake(axis, sign):
        user = open_app()
        match = seated(user, [{"a": 9}, {"b": 2}], ("human", "human"), map=sketch("a b"))
        attacker, defender = claim_all(user, lambda: plug_into(user))
        user.table.play(Attack("a", "b"))
        user.wait_until(lambda: user.asked)
        defender.push(axis, sign)
        assert match.to_act == 0
        attacker.push(axis, sign)
        user.wait_until_needed()
        attacker.press("A")
        user.wait(3)
        user.settle()
        seen = (user.pixels(), list(user.heard))
        assert match.to_act == 1
        staked = match.record[-1]
        defender.press("A")
        assert match.record[-1].startswith("guess")
        attacker.pull_out()
        defender.pull_out()
        return staked, seen

    (low, seen), (high, seen_again) = stake("RIGHTY", -1), stake("RIGHTX", 1)
    assert (low, high) == ("stake 1", "stake 2") and seen == seen_again


def test_in_horsemen_a_waiting_pad_takes_the_floor_for_its_own_power_and_nobody_else_can(user, plug):
    match = game.new_match("horsemen", seats=["human", "human"], seed=1, options={"first_player": 0})
    bot = game.new_bot("horsemen", "easy")
    user.read_only()
    while not (match.view().topic == "plan" and match.to_act == 0):
        match.play(bot.choose(match.view(match.to_act)))
    user.take_seat(match)
    asked, waiting = claim_all(user, plug)
    waiting.press("RIGHTSHOULDER", "A")
    assert user.table.table.desk.visiting == 1
    power = next(target.key for target in user.focus.targets if target.seats == (1,))
    made = len(match.record)
    by_gamepad(user, asked)(power)
    assert len(match.record) == made
    cursor = user.app._dispatcher.onlookers._cursors[user.app.couch.presser(waiting.id)]
    while len(match.record) == made:
        waiting.press("A" if cursor.current.seats == (1,) else "RIGHTSHOULDER")
    assert match.record[made] == "call 1" and match.record[made + 1].startswith(UsePower.verb)


@pytest.mark.soak
@every_title
def test_random_presses_and_plugs_raise_no_error_and_no_pad_moves_for_another_seat(user, plug, title):
    rng = random.Random(3)
    buttons = ["A"] * 6 + ["B", "X", "Y", "START", "RIGHTSHOULDER", "RIGHTSTICK", "DPAD_DOWN"]
    user.read_only()
    pads = set_up_a_pad_a_seat(user, plug, title, 3)
    for _ in range(STORM):
        pad, scene = rng.choice(pads), user.app.stack.top
        user.app.running = True
        if pad.handle is None:
            pad.plug_in()
        elif rng.random() < UNPLUGS:
            pad.unplug()
        elif user.asked and not user.app.couch.presser(pad.id).acts_for(scene.asked_seat):
            made = moves_made(user)
            pad.press(rng.choice(buttons))
            assert moves_made(user) == made or moves_of(scene.match)[made].startswith("call")
        else:
            pad.press(rng.choice(buttons))
        user.wait(rng.random())
