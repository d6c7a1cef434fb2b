"""A seat passes between a person and a bot in mid-game."""

import game
from tests.app.games import advanced, duel
from tests.app.routines import play_to_the_results
from tests.marks import every_title_but_quick_only

QUICK = ("apocalypse", "apophis")  # Their tables keep note of which seats are people.


def hand_over(user, *changes):
    user.key("p")
    user.click("Seats and gamepads", *((("kind", seat), kind) for seat, kind in changes), "Play on")


@every_title_but_quick_only(*QUICK)
def test_a_bot_plays_on_for_the_person_who_leaves_and_a_person_for_a_bot(user, home, title):
    user.read_only()
    match = advanced(title, ["human", "easy"], 6)
    user.take_seat(match)
    hand_over(user, (0, "easy"), (1, "human"))
    assert [player.kind for player in match.players] == ["easy", "human"]
    made = match.view().decision
    play_to_the_results(user, user.click, most_prompts=6)
    assert match.view().decision > made and user.table.sitting.viewer == 1
    user.app.home.flush()
    (path,) = (home / "saves").glob("*.json")
    assert game.load_match(path).players == match.players


def test_no_hand_shows_from_the_moment_that_seats_are_opened_until_its_new_owner_asks(open_app):
    def seen(seed):
        user = open_app()
        user.take_seat(duel(seed=seed))
        user.key("p")
        user.click("Seats and gamepads")
        frames = [user.pixels()]
        user.click((("kind", 0), "hard"), (("kind", 1), "human"), "Play on")
        assert user.scene == "HandOverCover" and "Over to Player 2" in user.words()
        return [*frames, user.pixels()]

    assert seen(seed=1) == seen(seed=2)


def test_backing_out_changes_no_seat(user):
    match = game.new_match("apocalypse", seats=["human", "easy"], seed=1)
    user.sit_down(match)
    user.key("p")
    user.click("Seats and gamepads", (("kind", 0), "hard"))
    user.key("escape")
    assert [player.kind for player in match.players] == ["human", "easy"] and user.scene == "TableScene"
