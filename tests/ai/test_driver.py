import game
from game.ai.bot import Bot
from game.ai.driver import play_on, take_turn
from game.engine.players import LEVELS
from game.engine.record import Ticked
from tests.toy import FUSE, new_fuse
from tests.toy.bots import TURN_MS
from tests.toy.rules import Stake

FIRST_MOVE, LAST_MOVE = Bot(FUSE, "easy", seed=1), Bot(FUSE, "normal", seed=1)


def test_a_bots_turn_is_charged_to_the_clock_before_its_move():
    match = new_fuse()
    take_turn(match, FIRST_MOVE)
    tick, move = match.record
    assert (tick.ms in TURN_MS, move) == (True, "stake 2")


def test_a_turn_costs_the_same_at_every_level():
    view = new_fuse().view(0)
    assert len({Bot(FUSE, level, seed=1).turn_cost(view) for level in LEVELS}) == 1


def test_a_move_chosen_elsewhere_is_charged_and_played_in_the_same_way():
    given, chosen = new_fuse(), new_fuse()
    take_turn(given, FIRST_MOVE, Stake(1))
    take_turn(chosen, LAST_MOVE)
    assert given.record == chosen.record


def test_a_move_that_the_time_charged_makes_illegal_is_dropped():
    match = new_fuse()
    match.advance_clock(29_999)
    take_turn(match, FIRST_MOVE)
    assert [type(entry) for entry in match.record] == [Ticked]
    take_turn(match, FIRST_MOVE)
    assert match.record[-1] == "stake 1"


def test_bots_can_run_out_of_time():
    match = new_fuse(fuse_ms=1_500)
    play_on(match, [FIRST_MOVE, LAST_MOVE])
    assert (match.result.winners, match.view(None).burnt_ms) == ((), 1_500)


def test_each_seat_is_played_by_its_own_bot_for_the_turns_asked():
    match = new_fuse()
    play_on(match, [FIRST_MOVE, LAST_MOVE], turns=0)
    play_on(match, [FIRST_MOVE, LAST_MOVE], turns=4)
    assert match.record[1::2] == ["stake 2", "roll", "guess 3", "stake 1"]


def test_a_title_with_no_clock_is_charged_nothing():
    match = game.new_match("apocalypse", seed=1)
    take_turn(match, game.new_bot("apocalypse", "random"))
    assert [type(entry) for entry in match.record] == [str]
