"""Setup, the release of the Horsemen, leading and following, exchanges and the end of a turn."""

import pytest

import game
from game.titles.darien import events
from tests.helpers import legal, play, refusal, true_state
from tests.titles.darien.support import answers, card, company, land, logged, position, world

PESTILENCE_SOUTH = card(pestilence="S")
PESTILENCE_NORTH = card(pestilence="N")
PESTILENCE_EAST = card(pestilence="E")


def tokens_of(match, id):
    shown = match.content.card_of[id]
    return shown.high, shown.low


def test_setup_hides_every_tile_and_gives_scots_and_shares_by_turn_order():
    match = game.new_match("darien", 4, 3, {"first_player": 2})
    table = match.view()
    assert [(held.scots, held.shares) for held in table.companies] == [(8, 3), (9, 4), (6, 1), (7, 2)]
    assert len({held.leader for held in table.companies}) == 4
    assert all(held.silver == match.content.leader_of[held.leader].silver for held in table.companies)
    for seen in table.worlds.values():
        assert (seen.in_caribbean, seen.capacity) == (False, 8)
        assert {(tile.terrain, tile.face_up) for tile in seen.tiles} == {(None, False)}
    assert (table.turn, table.horsemen, len(table.omen_spaces)) == (1, 0, 10)


@pytest.mark.parametrize(("players", "turn"), [(1, 3), (2, 3), (3, 4), (4, 5)])
def test_the_short_game_starts_on_a_later_turn(players, turn):
    assert game.new_match("darien", players, 1, {"short": True}).view().turn == turn


def test_horsemen_arrive_in_card_order_and_a_shadow_is_placed_once():
    shown = card(war="N", pestilence="E", death="S")
    match = position(
        {"tokens": 0, "day_of_prayer": False},
        {},
        phase="release",
        deck=[shown],
        E=world(shadows=["pestilence"]),
    )
    arrivals = [(each.horseman, each.world, each.shadow) for each in logged(match, events.HorsemanArrived)]
    assert arrivals == [("war", "N", True), ("pestilence", "E", False), ("death", "S", True)]
    assert land(match, "E").shadows == ("pestilence",)
    assert (company(match, 0).tokens, company(match, 1).tokens) == tokens_of(match, shown)


def test_ruling_01_each_player_may_put_two_tokens_in_a_box_each_turn():
    match = position({"boxes": ["embark"]}, {"tokens": 3, "scots": 9}, deck=[PESTILENCE_EAST])
    play(match, "lead embark", "follow", "done")
    assert "box" in refusal(match, "lead embark")
    assert company(match, 1).boxes == ("embark",)
    play(match, "end_turn", "decline")
    assert "lead embark" in legal(match) and company(match, 0).boxes == ()


def test_ruling_02_following_costs_a_token_and_passing_bars_nothing():
    match = position({"tokens": 2}, {"tokens": 2, "scots": 4}, turn=12)
    assert "pass" not in legal(match)
    play(match, "lead embark", "pass")  # The 1st player has no Scots, but may lead it.
    assert company(match, 1).tokens == 2
    play(match, "lead embark", "follow")  # The last action of the turn.
    assert (company(match, 1).tokens, match.to_act) == (1, 1)


def test_ruling_02_nobody_follows_sail():
    match = position({}, {"tokens": 2})
    play(match, "lead sail", "sail N", "done")
    assert (match.to_act, match.view().phase, logged(match, events.Passed)) == (0, "lead", [])


def test_a_follower_who_could_do_nothing_is_not_asked():
    match = position({}, {"tokens": 2}, {"tokens": 2, "scots": 1})
    play(match, "lead embark")
    assert (match.to_act, match.view().phase, match.view().action) == (2, "follow", "embark")


def test_ruling_03_leftover_tokens_become_silver():
    match = position({"tokens": 1}, {"leader": "campbell", "tokens": 3}, deck=[PESTILENCE_EAST])
    play(match, "end_turn")
    assert (company(match, 0).silver, company(match, 1).silver) == (1, 3)


@pytest.mark.parametrize(("answer", "kept"), [("keep", 1), ("decline", 0)])
def test_ruling_03_paterson_may_keep_one_token_even_as_first_player(answer, kept):
    match = position({"leader": "paterson", "tokens": 3}, {}, deck=[PESTILENCE_EAST])
    play(match, "end_turn", answer)
    _, low = tokens_of(match, PESTILENCE_EAST)
    assert (company(match).tokens, company(match).silver) == (low + kept, 3 - kept)


def test_ruling_04_twelve_scots_are_a_hard_limit_and_shares_have_none():
    match = position({"scots": 8, "silver": 200}, S=world("A3:G:0", aboard=[1]))
    play(match, "lead business")
    assert "only 2 Scots" in refusal(match, "enlist 3")
    play(match, "enlist 2", "buy 40")
    assert (company(match).scots, company(match).shares) == (10, 40)


def test_ruling_04_twelve_goods_are_a_hard_limit():
    match = position({"goods": 9}, {}, S=world("A3:O:0:camp+", ship="caribbean"), N=world(cargo=[2, 0]))
    play(match, "lead trade", "trade S")
    assert land(match).cargo == (1, 0)


def test_ruling_05_scots_are_exchanged_from_storage_or_active_tiles_but_never_from_a_ship():
    south = world("A3:G:0 C1:G:0", aboard=[2], cargo=[2])
    match = position({"scots": 1, "shares": 1}, S=south, N=world("A3:G:0", horseman="war"))
    exchanges = [move for move in legal(match) if move.startswith("exchange")]
    assert exchanges == ["exchange token", "exchange share", "exchange scot", "exchange scot S A3"]
    play(match, *exchanges)
    assert (company(match).silver, company(match).tokens, match.view().scores[0].scots) == (4, 3, 4)


def test_ruling_05_nothing_is_exchanged_between_a_roll_and_its_assignment():
    match = position({"shares": 1}, S=world(shadows=["war"]), dice=[6, 1, 1, 1])
    play(match, "lead pray")
    assert "exchange share" in legal(match)
    play(match, "roll")
    assert legal(match) == ["banish S war", "done"]


def test_ruling_05_during_a_calamity_only_storage_is_exchanged():
    north = world("A3:G:0 A2:G:0", calamities=["death"])
    match = position(
        {"shares": 1}, phase="release", deck=[card(death="N", war="E")], N=north, W=world("A3:G:0")
    )
    assert legal(match) == ["lose N A2", "lose N A3", "exchange share"]


@pytest.mark.parametrize("governed", ["S", "SN", "SWN", "SWNE"])
def test_ruling_06_governors_are_fixed_by_seat_and_all_four_worlds_are_in_play(governed):
    table = position(*[{}] * len(governed)).view()
    assert {id: seen.governor for id, seen in table.worlds.items()} == {
        id: governed.index(id) if id in governed else None for id in "NESW"
    }
    assert [score.face_down for score in table.scores] == [-28] * len(governed)


def test_ruling_07_a_day_of_prayer_turns_cards_until_the_first_players_world_is_spared():
    last = card(war="N", pestilence="E", death="S"), card(death="N", war="E")
    match = position({"tokens": 0}, {}, phase="release", deck=[PESTILENCE_SOUTH, *last])
    assert answers(match) == ["accept", "day_of_prayer"]
    assert not logged(match, events.HorsemanArrived)
    play(match, "day_of_prayer")
    assert [land(match, id).shadows for id in "NESW"] == [("death",), ("war",), (), ()]
    assert company(match).tokens == tokens_of(match, last[1])[0]
    assert (company(match).day_of_prayer, match.view().scores[0].day_of_prayer) == (False, 0)


def test_ruling_07_only_the_first_player_is_asked_and_only_for_the_world_they_govern():
    match = position({}, {}, phase="release", deck=[PESTILENCE_NORTH])
    assert (match.view().phase, land(match, "N").horseman) == ("lead", "pestilence")


def test_ruling_07_the_discards_are_reshuffled_when_the_deck_runs_out():
    others = [id for id in game.new_match("darien").content.card_of if id != PESTILENCE_SOUTH]
    match = position({}, phase="release", discards=others)
    play(match, "day_of_prayer")
    assert logged(match, events.DeckReshuffled) and land(match).horseman is None
    assert len(true_state(match).deck) + len(match.view().discards) == len(others)


def test_the_turn_ends_with_the_advance_then_the_horsemen_leave_and_the_lead_passes_left():
    west = world(horseman="war", shadows=["war", "death"], calamities=["famine"])
    match = position({}, {}, {}, horsemen=1, first=0, W=west, card=PESTILENCE_SOUTH, deck=[PESTILENCE_EAST])
    assert match.view().advance.score == 4
    play(match, "end_turn")
    table = match.view()
    assert (table.horsemen, table.turn, table.first, table.discards) == (4, 2, 1, (PESTILENCE_SOUTH,))
    assert (land(match, "W").horseman, land(match, "W").shadows) == (None, ("death", "war"))


@pytest.mark.parametrize("turn", [3, 4])
def test_ruling_31_solo_tokens_follow_the_turn_number_and_the_player_always_leads(turn):
    match = position(
        {"tokens": 0}, phase="release", turn=turn, deck=[PESTILENCE_SOUTH], options={"short": True}
    )
    assert "day_of_prayer" in legal(match)
    play(match, "accept")
    high, low = tokens_of(match, PESTILENCE_SOUTH)
    assert company(match).tokens == (high if turn == 3 else low)
    assert "lead sail" in legal(match)


def test_clarification_05_exchanging_every_token_ends_the_turn():
    match = position({"tokens": 2}, deck=[PESTILENCE_EAST])
    play(match, "exchange token", "exchange token")
    assert (match.view().turn, company(match).silver) == (2, 2)


def test_undo_reaches_back_to_the_last_reveal_or_a_rivals_decision():
    match = position({}, {"tokens": 1, "scots": 1}, S=world("A3:G:0 A2:G"))
    play(match, "lead move", "move S A3 A2")
    assert match.can_undo
    play(match, "exchange token", "scout S A2 A1")
    assert not match.can_undo
    play(match, "lead embark")
    assert (match.to_act, match.can_undo) == (1, False)


def test_allies_may_undo_across_seats():
    match = position({}, {"tokens": 1, "scots": 1}, options={"coop": True})
    play(match, "lead embark")
    assert (match.to_act, match.can_undo) == (1, True)
