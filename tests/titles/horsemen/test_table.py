"""Each kind of decision, played by touching its pieces."""

from itertools import combinations

from game.titles.horsemen.moves import (
    DONE,
    Buy,
    PickHero,
    PickHorseman,
    PickOption,
    PickRelic,
    PickZone,
    Prevent,
    Push,
    Retrain,
    Take,
)
from game.titles.horsemen.table import places
from game.titles.horsemen.table.painters import folio
from game.titles.horsemen.table.parts import hand, tray
from game.titles.horsemen.table.scenery import PRIMARY
from game.ui.cards import Held
from tests.titles.horsemen.player import (
    HAND,
    fill_the_slots,
    foreseen,
    hero,
    planning,
    press,
    relic,
    scenery_of,
    sit,
)


def resolving(user, *effects, others=("achilleus",), **position):
    """Raphael's only relic has these effects, and has begun to resolve."""
    heroes = [hero(use="charm", discard="lamp cup"), *map(hero, others)]
    return sit(user, "actions", heroes, [relic("charm", use=list(effects))], **position)


def facing_a_bill(user):
    row = {"2": [{"wisdom": -4}]}
    event = {"id": "blight", "name": "Blight", "prevent": {"2": [{"zeal": -3}]}, "rows": [row] * 3}
    heroes = [hero(hand=HAND), hero("achilleus", hand=HAND)]
    wanted = relic("tome", cost=[{"wisdom": -4}])  # The bill puts it out of reach, so there is a sheet.
    return sit(user, "events", heroes, [wanted], events=[event], event_deck="blight", reliquary="tome")


def slots(user):
    return user.table.table.desk.draft.slots


# Planning.


def test_a_card_goes_into_a_slot_by_drag_by_two_presses_or_by_its_key(user):
    match = planning(user)
    user.drag(Held("veil"), ("slot", 3))
    user.click(Held("cup"), ("slot", 2))
    user.hover(Held("lamp"))
    user.key("2")
    assert slots(user) == [None, "lamp", "cup", "veil"]
    assert match.record == []


def test_slots_swap_by_drag_and_empty_at_a_press(user):
    planning(user)
    fill_the_slots(user)
    user.drag(("slot", 0), ("slot", 3))
    user.click(("slot", 1))
    assert slots(user) == ["horn", None, "cup", "lamp"]
    assert user.focus.find(Held("blade"))


def test_ready_plays_the_whole_plan_and_undo_reopens_it(user):
    match = planning(user)
    fill_the_slots(user)
    user.drag(("standee", 0), ("zone", "africa"))
    press(user, PRIMARY)
    places = ["place lamp boon", "place blade boon", "place cup use", "place horn sacrifice"]
    assert match.record == [*places, "move africa", "done"]
    user.key("u")
    user.wait_until_needed()
    assert match.record == [] and slots(user) == ["lamp", "blade", "cup", "horn"]


def test_a_full_plan_shows_the_demons_that_it_would_leave(user):
    planning(user, demons={"asia": 5})
    assert "\N{RIGHTWARDS ARROW}3" not in user.words()
    fill_the_slots(user)
    assert "\N{RIGHTWARDS ARROW}3" in user.words()


def test_a_plan_that_ends_in_a_fall_asks_first(user):
    match = sit(
        user, "planning", [hero(hand=HAND, divinity=3), hero("achilleus", zone="europe")], demons={"asia": 5}
    )
    fill_the_slots(user)
    user.click(PRIMARY)
    assert "Raphael falls" in user.words() and match.record == []


def test_a_banned_card_says_why_and_the_plan_is_ready_without_it(user):
    ban = {"card": "lamp", "seat": 0, "effect": {"rule": "ban_trait", "trait": "weapon", "until": "game"}}
    pike = relic("pike", traits=["weapon", "flame", "wrath"])
    match = sit(user, "planning", [hero(hand="pike cup")], [pike], lasting=[ban])
    user.click(Held("pike"))
    assert "banned" in user.words()
    user.drag(Held("cup"), ("slot", 2))
    press(user, PRIMARY)
    assert match.record[:2] == ["place cup use", "done"]


def test_a_large_hand_lies_in_two_rows_with_no_card_on_another(user):
    sit(user, "planning", [hero(hand=f"{HAND} {HAND}")])
    rects = [target.rect for target in user.focus.targets if isinstance(target.key, Held)]
    assert len(rects) == 10 and not any(one.colliderect(other) for one, other in combinations(rects, 2))
    user.drag(Held("veil", 1), ("slot", 3))
    assert slots(user)[3] == "veil"


def test_a_hand_too_large_for_two_rows_turns_like_a_page(user):
    sit(user, "planning", [hero(hand=f"{HAND} {HAND} {HAND}")])
    first = {target.key for target in user.focus.targets if isinstance(target.key, Held)}
    user.click(hand.PAGER)
    second = {target.key for target in user.focus.targets if isinstance(target.key, Held)}
    assert len(first | second) == 15 and not first & second
    user.drag(min(second), ("slot", 0))
    assert slots(user)[0] == min(second).card


def test_pointing_at_a_card_enlarges_it(user):
    planning(user)
    page = user.focus.find(Held("lamp")).folio()
    assert "2 demons" in page.sections[1].prose
    enlarged = folio.page(page, user.app.canvas.scale, places.PAGE_HEIGHT)
    assert enlarged not in [art for art, *_ in user.app.canvas.items]
    user.hover(Held("lamp"))
    assert enlarged in [art for art, *_ in user.app.canvas.items]


# Events and the sheet.


def test_an_event_is_prevented_by_pressing_it(user):
    match = facing_a_bill(user)
    press(user, "haggle", Prevent(0, "split"))
    assert match.view().topic == "sheet"
    press(user, PRIMARY)
    table = match.view()
    assert table.event_row == (None, None, None) and sum(hero.zeal for hero in table.heroes) == 5


def test_a_bill_is_already_split_and_one_press_moves_one_unit(user):
    match = facing_a_bill(user)
    press(user, DONE if user.focus.find(DONE) else PRIMARY)
    assert user.words().count("4 \N{RIGHTWARDS ARROW} 2") == 2
    press(user, ("share", 1, "wisdom"))
    assert "4 \N{RIGHTWARDS ARROW} 1" in user.words()
    press(user, ("share", 0, "corruption"), PRIMARY)
    assert [(hero.wisdom, hero.corruption) for hero in match.view().heroes] == [(4, 1), (1, 0)]


# Relics.


def test_any_heros_relic_resolves_at_a_press_and_resolve_all_does_the_rest(user):
    match = sit(user, "actions", [hero(boon="lamp cup"), hero("achilleus", sacrifice="horn")])
    press(user, ("placed", 1, 3))
    assert [hero.zeal for hero in match.view().heroes] == [4, 9]
    press(user, "Resolve all")
    assert match.view().heroes[0].wisdom == 6 and match.view().phase == "hunt"


def test_a_zone_is_picked_on_the_map(user):
    match = resolving(user, {"demon": -1, "where": "zone"}, demons={"europe": 2, "africa": 2})
    press(user, PickZone("africa"))
    assert match.view().demons["africa"] == 1


def test_a_horseman_is_picked_on_his_road(user):
    match = resolving(user, {"horseman": -1}, horsemen={"war": 2, "death": 3})
    press(user, PickHorseman("war"))
    assert match.view().horsemen["war"] == 1


def test_another_hero_is_picked_by_their_strip(user):
    match = resolving(user, {"zeal": 3, "who": "other"}, others=("achilleus", "michael"))
    press(user, PickHero(2))
    assert match.view().heroes[2].zeal == 7


def test_demons_are_moved_by_a_zone_and_then_a_number(user):
    match = resolving(user, {"move_demons": 2}, demons={"asia": 3})
    press(user, ("zone", "australia"), Push("australia", 2))
    assert match.view().demons["australia"] == 2


def test_the_tray_offers_each_side_of_an_or(user):
    match = resolving(user, {"or": [[{"zeal": 2}], [{"prestige": 3}]]})
    assert "3 prestige" in user.words()
    press(user, PickOption(1))
    assert match.view().heroes[0].prestige == 7


def test_the_tray_offers_each_x(user):
    match = resolving(user, {"wisdom": "-X"}, {"zeal": "X"})
    press(user, Take(3))
    assert match.view().heroes[0].zeal == 7


def test_cleansing_says_which_amounts_would_lock_a_power(user):
    charm = relic("charm", use=[{"corruption": -2}])
    match = sit(user, "actions", [hero(use="charm", corruption=10)], [charm])
    locking = [tile.move for tile in tray.tiles(scenery_of(user)) if tray.LOCKS in tile.row]
    assert locking == [Take(2)]
    press(user, Take(1))
    assert match.view().heroes[0].corruption == 9


def test_the_tray_offers_each_change_of_follower(user):
    match = resolving(user, {"reeducate": 1})
    press(user, Retrain("zeal", "spiritual"))
    assert match.view().heroes[0].spiritual == 3


def test_the_tray_offers_the_discards_to_recall(user):
    match = resolving(user, {"recall": 1})
    press(user, PickRelic("cup"))
    assert match.view().heroes[0].hand == ("cup",)


def test_a_relic_is_bought_at_a_press_or_with_a_sheet_for_its_price(user):
    match = sit(user, "hunt", [hero()])
    press(user, Buy(1), "haggle", Buy(2, "split"))
    assert match.view().topic == "sheet"
    press(user, ("share", 0, "corruption"), PRIMARY)
    raphael = match.view().heroes[0]
    assert (raphael.discard, raphael.zeal, raphael.corruption) == (("blade", "cup"), 1, 1)


# Powers.


def test_a_power_is_used_in_the_middle_of_a_plan_which_it_leaves_as_it_was(user):
    match = planning(user)
    fill_the_slots(user)
    press(user, ("power", 0))
    assert match.view().heroes[1].wisdom == 5 and None not in slots(user)


def test_a_power_asks_for_its_other_and_escape_drops_it(user):
    match = sit(user, "planning", [hero(hand=HAND), hero("achilleus"), hero("michael")])
    user.click(("power", 0))
    user.key("escape")
    assert user.scene == "TableScene" and match.record == []
    press(user, ("power", 0), ("hero", 2))
    assert match.record == ["power 0 2"]


def test_a_power_shows_its_outcome_before_it_is_used(user):
    match = sit(user, "planning", [hero(hand=HAND, zeal=0), hero("achilleus"), hero("michael")])
    assert foreseen(user, ("power", 0)) == "Give, with Achilleus: Raphael +1corruption Achilleus +1wisdom"
    user.click(("power", 0))
    assert foreseen(user, ("hero", 2)) == "Give, with Michael: Raphael +1corruption Michael +1wisdom"
    assert match.record == []


def test_a_power_is_foreseen_from_the_zone_that_the_plan_moves_to(user):
    sit(user, "planning", [hero(hand=HAND, corruption=9)], demons={"asia": 2, "africa": 2})
    user.click(("zone", "africa"))
    assert foreseen(user, ("power", 1)) == "Wrath: Africa \N{MINUS SIGN}1demon"


def test_another_persons_power_is_foreseen_as_theirs(user):
    planning(user)
    user.click(("hero", 1))
    assert foreseen(user, ("power", 0)).endswith("Raphael +1wisdom Achilleus \N{MINUS SIGN}1zeal")


def test_the_log_names_heroes(user):
    planning(user)
    press(user, ("power", 0))
    user.key("l")
    assert "Raphael uses Give with Achilleus." in user.words()


def test_a_locked_power_says_what_would_unlock_it(user):
    match = planning(user)
    user.click(("power", 1))
    assert "9 corruption" in user.words() and match.record == []


def test_another_person_uses_a_power_out_of_turn_from_their_own_board(user):
    match = planning(user)
    press(user, ("hero", 1), ("power", 0))
    assert match.record == ["call 1", "power 0 0"]
