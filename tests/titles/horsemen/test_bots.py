"""The bots' judgement in small positions, the suggestions, and the table's forecasts."""

import pytest

import game
from game.ai.driver import play_on, take_turn
from game.titles.horsemen import forecast
from game.titles.horsemen.advice import prevention
from game.titles.horsemen.moves import DONE, PickZone, Place, Prevent, Take
from game.titles.horsemen.view import visible_state
from tests.titles.horsemen.support import (
    demons,
    ending,
    event,
    hero,
    pass_floors,
    position,
    power,
    relic,
    scenario,
    using,
    why,
)

RICH = {"wisdom": 6, "zeal": 6, "prestige": 6, "spiritual": 6}
SLAY = power([{"zeal": -2}, {"demon": -1}])


def bot(level):
    return game.new_bot("horsemen", level, seed=3, effort=0.02)


def choice(match, level="normal"):
    return str(bot(level).choose(match.view(match.to_act)))


def play_the_hour(match, level="normal"):
    hour = match.view().hour
    while match.to_act is not None and match.view().hour == hour:
        take_turn(match, bot(level))
    return match


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_every_level_uses_a_power_to_avert_a_loss(level):
    match = position({"zeal": 4, "powers": [SLAY]}, {}, phase="advance", demons={"asia": 11})
    play_the_hour(match, level)
    assert (ending(match), match.view().hour) == (None, 2)


def test_only_normal_uses_a_power_merely_because_it_pays():
    match = position({"zeal": 12, "powers": [SLAY]}, {}, phase="actions", demons={"asia": 6})
    assert (why(match), choice(match, "easy"), choice(match)) == ("attack", "done", "power 0")


def test_a_bot_wastes_no_power_on_an_empty_zone():
    assert not choice(position({"zeal": 12, "powers": [SLAY]}, {}, phase="planning")).startswith("power")


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_takes_its_sword_to_the_circle_that_would_lose_the_game(level):
    fighter = {"hand": "smite smite illuminate inspire prayer", "divinity": 18}
    match = play_the_hour(position(fighter, {}, phase="planning", demons={"africa": 12}), level)
    assert (ending(match), hero(match).zone) == (None, "africa")


def test_a_bot_with_no_weapon_walks_away_from_demons():
    match = position({"hand": "illuminate inspire"}, {}, phase="planning", demons={"asia": 5})
    assert hero(play_the_hour(match)).divinity == 12


def test_a_card_that_no_bot_has_seen_is_valued_from_its_effects():
    cards = [
        relic(name, cost=[{"zeal": -2}], boon=[{"wisdom": gain}]) for name, gain in (("dull", 1), ("fine", 9))
    ]
    shopper = {**RICH, "deck": "smite prayer inspire"}
    assert choice(position(shopper, {}, phase="hunt", relics=cards, reliquary="dull fine dull")) == "buy 1"


@pytest.mark.parametrize(("price", "move"), [(-2, "prevent 0"), (-30, "done")])
def test_an_event_is_prevented_when_that_is_the_cheaper_way(price, move):
    card = event(first=[{"divinity": -5}], prevent=[{"zeal": price}])
    assert choice(pass_floors(position(RICH, RICH, events=[card], event_deck="plague"))) == move


def facing(card, seats, purse=None):
    heroes = [purse or {}] * 2
    return pass_floors(position(*heroes, events=[card], event_deck="plague", seats=seats))


def test_a_person_is_not_urged_to_take_heavy_corruption_for_a_slight_bargain():
    card = event(second=[{"wisdom": -18}], prevent=[{"zeal": -11}])
    match = facing(card, ["human", "normal"])
    assert (str(match.view(0).suggestion), choice(match, "hard")) == ("done", "done")
    assert choice(facing(card, ["normal", "normal"])) == "prevent 0"
    assert str(facing(card, ["human", "normal"], RICH).view(0).suggestion) == "prevent 0"


@pytest.mark.parametrize("blow", [{"wisdom": -14}, {"divinity": -16}, {"corruption": 7, "who": "all"}])
def test_a_person_is_urged_to_take_heavy_corruption_that_spares_more(blow):
    card = event(first=[blow], prevent=[{"zeal": -11}])
    assert str(facing(card, ["human", "normal"]).view(0).suggestion) == "prevent 0"


def test_the_search_behind_a_hint_does_not_bring_back_a_rash_prevention():
    hints = []
    for seed in range(4):
        match = game.new_match("horsemen", seed=seed, seats=["human", "normal", "normal"])
        while (view := match.view(match.to_act)).hour < 5:
            rash = [move for move in view.moves if is_rash(view, move)]
            if rash:
                hints.append(game.new_bot("horsemen", "hard").choose(view) in rash)
            match.play(bot("easy").choose(view))
    assert hints and not any(hints)


def is_rash(view, move):
    return isinstance(move, Prevent) and prevention.is_rash(visible_state(view), move.spot)


def test_bots_prepare_the_ritual_and_complete_it():
    heroes = [{"wisdom": 12, "zeal": 6, "spiritual": 3}] * 2
    match = position(
        *heroes, rules=scenario(ritual=True), ritual="the_unspeakable_name", hour=5, phase="advance"
    )
    play_on(match, [bot("easy")] * 2)
    assert ending(match) == "victory"


def test_a_bot_would_sooner_not_trouble_a_person():
    cards = [relic("loud", boon=[{"zeal": 3}, {"wisdom": -1, "who": "other"}], use=[{"zeal": 2}])]
    match = position({"hand": "loud"}, RICH, phase="planning", relics=cards, seats=["normal", "human"])
    assert choice(match) != "place loud boon"


def test_a_reason_tells_what_a_move_does():
    view = position({"hand": "smite"}, {}, phase="planning", demons={"africa": 2}).view(0)
    assert bot("easy").explain(view, "move africa") == "Africa has 2 demons, and this hand can slay them all."
    assert bot("easy").explain(view, "place smite use") == "Smite as a Use: Remove 2 demons from your zone."


def test_the_preview_of_a_plan_runs_through_the_attack_and_changes_nothing():
    match = position({"hand": "smite"}, {}, phase="planning", demons={"asia": 3}, reliquary="qi")
    view, certain = forecast.hour_ahead(match.view(0), [Place("smite", "use")])
    assert (view.demons["asia"], view.heroes[0].divinity, view.phase, certain) == (1, 11, "actions", True)
    assert demons(match) == {"asia": 3}


def test_the_preview_of_an_x_includes_its_price():
    match = using([{"zeal": "-X"}, {"demon": "-X"}], {"zeal": 3}, {}, demons={"asia": 4})
    view = forecast.preview(match.view(0), [Take(4)]).view
    assert (view.demons["asia"], view.heroes[0].zeal, view.heroes[0].corruption) == (0, 0, 1)


def test_the_preview_of_a_choice_leaves_out_the_attack_that_follows():
    match = using([{"demon": -1, "where": "zone"}], demons={"asia": 2, "africa": 2})
    view = forecast.preview(match.view(0), [PickZone("africa")]).view
    assert (view.demons["africa"], view.heroes[0].divinity) == (1, 12)


def test_a_preview_that_rolls_is_not_certain():
    match = position({"hand": "gate_seal"}, {}, phase="planning")
    assert not forecast.hour_ahead(match.view(0), [Place("gate_seal", "sacrifice")]).certain


def test_a_move_that_surely_loses_is_warned_of():
    match = position(phase="advance", demons={"asia": 10}, seats=["human", "human"])
    assert "loses the game" in forecast.warning(match.view(0), DONE)
    assert forecast.warning(position(phase="planning").view(0), DONE) == ""
