import math

import pytest

import game
from game.ai.bot import Bot
from tests.helpers import decisions, play
from tests.toy import FAULTY, FUSE, new_fuse
from tests.toy.faulty.bots import RAISES


def choices(bot):
    match = game.new_match("apocalypse", seed=1)
    return [bot.choose(match.view(seat)) for seat in decisions(match)]


def test_a_choice_depends_on_the_seed_and_not_on_what_the_bot_was_asked_before():
    bot = game.new_bot("apocalypse", "random", seed=1)
    assert choices(bot) == choices(bot) != choices(game.new_bot("apocalypse", "random", seed=2))


def test_a_forced_move_takes_no_thought():
    match = new_fuse()
    play(match, "stake 1")
    assert str(Bot(FAULTY, RAISES, seed=1).choose(match.view(0))) == "roll"


def test_table_talk_reaches_the_bot():
    bot, view = Bot(FUSE, "hard", seed=1), new_fuse().view(0)
    assert str(bot.choose(view)) == "stake 2"
    assert str(bot.choose(view, advice=["stake 1"])) == "stake 1"


@pytest.mark.parametrize("seat", [1, None])
def test_a_bot_needs_the_view_of_the_seat_to_act(seat):
    with pytest.raises(ValueError, match="seat that is to act"):
        Bot(FUSE, "easy", seed=1).choose(new_fuse().view(seat))


def test_only_a_legal_move_is_explained_and_it_may_be_text():
    bot, view = Bot(FUSE, "easy", seed=1), new_fuse().view(0)
    assert bot.explain(view, "stake 1") == "It chose to stake."
    with pytest.raises(game.IllegalMove, match="not open"):
        bot.explain(view, "roll")


@pytest.mark.parametrize("effort", [0, -1, math.inf, math.nan, "1"])
def test_effort_is_a_number_above_0(effort):
    with pytest.raises(ValueError, match="above 0"):
        game.new_bot("apocalypse", "hard", effort=effort)
