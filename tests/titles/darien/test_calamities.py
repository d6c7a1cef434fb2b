"""The four Calamities, the Houses and the Apocalypse track."""

import pytest

import game
from game.titles.darien import events
from tests.helpers import legal, play, true_state
from tests.titles.darien.support import answers, card, company, land, logged, position, tile, world

VISITS = {
    "pestilence": card(pestilence="E"),
    "death": card(death="E", famine="N"),
    "war": card(war="E", famine="W"),
    "famine": card(famine="E", pestilence="S"),
}
QUIET = card(pestilence="W")
SPACES = game.new_match("darien").content.track.spaces
UNPRAYING = {"day_of_prayer": False}


def struck(calamity, pieces, *companies, east=None, **rest):
    """The Horseman arrives in the East, where his Calamity lies."""
    stricken = world(pieces, calamities=[calamity], **east or {})
    seats = [UNPRAYING | each for each in companies or ({}, {})]
    return position(*seats, phase="release", deck=[VISITS[calamity], QUIET], E=stricken, **rest)


def test_pestilence_sends_the_ship_home_empty():
    match = struck("pestilence", "", east={"ship": "caribbean", "aboard": [1, 2], "cargo": [3, 0]})
    east = land(match, "E")
    assert (east.in_caribbean, east.aboard, east.cargo, company(match).goods) == (False, (0, 0), (0, 0), 0)


def test_pestilence_spares_a_ship_in_scotland():
    assert land(struck("pestilence", "", east={"aboard": [1, 2]}), "E").aboard == (1, 2)


def test_ruling_08_a_calamity_stays_for_good_and_strikes_on_every_visit():
    east = world("A3:G:0 A2:G:0", calamities=["death"], shadows=["death"])
    visits = [card(death="E", famine="N"), card(death="E", war="S")]
    match = position(UNPRAYING, E=east, deck=visits, dice=[6, 6, 6, 6])
    play(match, "lead pray", "roll", "banish E death", "end_turn", "lose E A2", "end_turn")
    assert len(logged(match, events.ScotLost)) == 2
    assert land(match, "E").calamities == ("death",)


def test_ruling_09_each_token_passed_is_placed_in_track_order_and_first_scores_next_turn():
    shadowed = world(shadows=["pestilence", "death", "war", "famine"])
    worlds = {"N": shadowed, "S": shadowed, "E": shadowed, "W": shadowed | {"horseman": "war"}}
    start = SPACES[1] - 16 if SPACES[1] >= 16 else 0
    match = position(UNPRAYING, horsemen=start, omens=["war", "war", "death"], deck=[QUIET], **worlds)
    play(match, "end_turn", "place W")  # A world in Chaos will do.
    assert answers(match) == ["place N", "place E", "place S"]
    play(match, "place N")
    assert [each.space for each in logged(match, events.CalamityRevealed)][:2] == list(SPACES[:2])
    assert (match.view().horsemen, match.view().advance.calamities) == (start + 16, 2)


def test_ruling_09_a_token_triggers_once_though_the_marker_goes_back():
    south = world("A3:Y:0:fort+", shadows=["war", "death"])
    match = position(
        UNPRAYING, horsemen=SPACES[0], S=south, N=world("A3:Y:0:arsenal"), dice=[6, 1, 1, 1], deck=[QUIET]
    )
    play(match, "lead pray", "roll", "banish S war", "end_turn", "end_turn")
    assert match.view().horsemen > SPACES[0]
    assert not logged(match, events.CalamityRevealed)


def test_a_new_calamity_strikes_at_once():
    match = position(
        {}, horsemen=SPACES[0] - 1, omens=["death"], N=world("A3:G:0", shadows=["war"]), deck=[QUIET]
    )
    play(match, "end_turn", "place N")
    assert tile(match, "A3", "N").scot is None


def test_ruling_09_reaching_100_ends_the_game_at_once():
    match = position({}, horsemen=99, turn=5, S=world(shadows=["war", "death"]))
    play(match, "end_turn")
    assert (match.view().horsemen, match.view().turn, match.to_act) == (100, 5, None)


def test_ruling_09_turn_12_has_its_full_ending():
    match = position(
        {}, horsemen=SPACES[0] - 1, turn=12, omens=["war"], S=world("A3:O:0:camp", shadows=["war"])
    )
    play(match, "end_turn", "place S")
    assert (match.to_act, match.view().scores[0].buildings) == (None, 0)


def test_ruling_10_each_player_picks_a_loss_from_the_first_player_on_cut_off_pieces_included():
    match = struck("death", "A3:G:0 C1:G:0 A2:G:1", east={"ship": "caribbean", "aboard": [0, 1]}, first=1)
    assert (match.to_act, legal(match)) == (1, ["lose E A2", "lose E ship"])
    play(match, "lose E ship")
    assert (match.to_act, legal(match)) == (0, ["lose E A3", "lose E C1"])


def test_example_a_removed_scot_returns_to_the_supply_not_to_storage():
    match = struck("death", "A3:G:0")
    assert (company(match).scots, true_state(match).spare_scots(0)) == (0, 12)


def test_clarification_10_a_player_never_removes_anothers_scot_or_building():
    assert legal(struck("death", "A3:G:0 A2:G:0 A4:G:1 A5:G:1")) == ["lose E A2", "lose E A3"]
    assert legal(struck("war", "A3:G:0:mill A2:O:0:camp A5:P:1:quarry")) == ["lose E A2", "lose E A3"]


@pytest.mark.parametrize(("hex", "points"), [("A3", 7), ("A2", 8)])
def test_war_takes_an_enhancement_or_razes_a_basic_building(hex, points):
    match = struck("war", "A3:Y:0:fort+ A2:O:0:camp")
    play(match, f"lose E {hex}")
    assert match.view().scores[0].buildings == points


def test_ruling_10_a_razed_building_can_be_built_again():
    match = struck("war", "A3:O:0:camp", S=world("A3:O:0"))
    play(match, "lead build")
    assert "build S A3 camp" in legal(match)


def test_clarification_03_the_ship_stays_at_12_when_its_harbour_is_razed():
    match = struck("war", "A1:Y:0:harbour", east={"large_ship": True})
    assert (tile(match, "A1", "E").building, tile(match, "A1", "E").landing) == (None, False)
    assert land(match, "E").capacity == 12


def test_ruling_11_sheltered_cargo_comes_home_as_after_a_voyage():
    ship = {"ship": "caribbean", "aboard": [2, 1], "cargo": [3, 2]}
    match = struck("pestilence", "", east=ship, S=world("A3:Y:0:house_pestilence+"))
    play(match, "unload E 1")
    assert (company(match, 0).goods, company(match, 0).scots, company(match, 1).goods) == (3, 1, 0)
    assert (land(match, "E").in_caribbean, land(match, "E").aboard) == (False, (1, 0))


@pytest.mark.parametrize(("answer", "stays"), [("use E house_pestilence S", True), ("decline", False)])
def test_ruling_11_solo_a_sheltered_ship_stays_for_a_fee(answer, stays):
    ship = {"ship": "caribbean", "cargo": [3]}
    match = struck("pestilence", "", {"shares": 1}, east=ship, S=world("A3:Y:0:house_pestilence+"))
    play(match, "exchange share", answer)
    assert (land(match, "E").in_caribbean, land(match, "E").cargo) == (stays, (3 * stays,))
    assert company(match).silver == (not stays)


def test_ruling_12_famine_may_turn_down_the_landing_tile_whose_terrain_stays_known():
    match = struck("famine", "A3:P A2:G:0 A1:O:0:camp B2:Y", {})
    assert legal(match) == ["lose E A3", "lose E B2"]
    play(match, "lose E A3")
    landing = tile(match, "A3", "E")
    assert (landing.face_up, landing.terrain, tile(match, "A2", "E").cut_off) == (False, "purple", True)


def test_ruling_12_a_blighted_tile_counts_as_face_down_until_a_scot_turns_it_up_again():
    match = position({}, S=world("A2:G:0", blighted={"A3": "purple"}, ship="caribbean", aboard=[1]))
    assert match.view().scores[0].face_down == -26
    play(match, "lead move", "move S ship A3")
    assert (tile(match, "A3").terrain, tile(match, "A2").cut_off, match.can_undo) == ("purple", False, True)


def test_famine_takes_one_tile_for_each_player():
    match = struck("famine", "A3:P A2:G B2:Y")
    play(match, "lose E B2", "lose E A2")
    assert [each.hex for each in land(match, "E").tiles if each.face_up] == ["A3"]


@pytest.mark.parametrize(
    ("house", "calamity_in", "sheltered"),
    [
        ("house_death", "S", True),
        ("house_death", "E", False),
        ("house_death+", "E", True),
        ("house_war+", "S", False),
    ],
)
def test_ruling_25_a_house_shelters_even_in_chaos_and_cut_off(house, calamity_in, sheltered):
    worlds = {"S": world(f"A3:G:0 C1:Y:0:{house}", horseman="war"), "E": world("A3:G:0", shadows=["war"])}
    match = position({}, {}, horsemen=SPACES[0] - 1, omens=["death"], deck=[QUIET], **worlds)
    play(match, "end_turn", f"place {calamity_in}")
    assert (tile(match, "A3", calamity_in).scot == 0) == sheltered


@pytest.mark.parametrize(("difficulty", "count"), [("normal", 0), ("difficult", 1), ("edge_of_the_world", 2)])
def test_ruling_32_starting_calamities_lie_in_different_worlds_and_score_without_striking(difficulty, count):
    for seed in range(10):
        match = game.new_match("darien", 2, seed, {"difficulty": difficulty})
        table = match.view()
        assert (
            sum(bool(each.calamities) for each in table.worlds.values()) == table.advance.calamities == count
        )
        kinds = [type(event) for event in match.log()]
        assert events.CalamityStruck not in kinds[: kinds.index(events.CardDrawn)]
        assert len(table.omen_spaces) == len(SPACES)
