"""Someone who does only what a hint or a lesson shows them."""

from game.app.scenes.learning.tutorial import NEXT
from tests.app.user import HASTE
from tests.helpers import moves_of

MOST_PRESSES = 24  # On the way to one move.
MOST_CARDS = 200


def press_what_is_lit(user, move):
    """By the mouse, which must be able to reach it past the card."""
    route = user.table.table.route(move)
    assert route, f"nothing is lit for {move}"
    target = user.focus.find(route[0])
    assert target and target.ready, f"{route[0]} cannot be pressed for {move}"
    assert user.focus.at(target.rect.center).key == target.key, f"{route[0]} is covered, for {move}"
    user.click(route[0])
    if user.scene == "Question":
        user.click("Go ahead")


def follow_the_light(user, move):
    """Returns the first move that this makes."""
    match = user.table.match
    before = len(moves_of(match))
    for _ in range(MOST_PRESSES):
        user.settle()
        press_what_is_lit(user, move)
        if made := moves_of(match)[before:]:
            return made[0]
    raise AssertionError(f"the light never leads to {move}")


def hinted(user):
    user.key("h")
    user.wait_until(lambda: user.table.hint.move, stride=0)
    user.settle()
    return user.table.hint.move


def open_chapter(user, title_id, index):
    user.click(("title", title_id), "Tutorial", ("chapter", index))
    wait_for_a_card(user)


def wait_for_a_card(user):
    """A table's own Continue, as after a round, is pressed on the way."""
    scene = user.table
    while True:
        user.wait_until(lambda: scene.playback.holding or _card_is_up(scene), haste=HASTE)
        user.settle()
        if not scene.playback.holding:
            return
        user.key("return")


def _card_is_up(scene):
    return scene.presented and (scene.asking or not scene.guide.task)


def take_the_chapter(user, look=lambda: None):
    """To its closing card. Every lesson must be shown, and each thing that it lights must be on screen."""
    scene, seen = user.table, set()
    guide = scene.guide
    for _ in range(MOST_CARDS):
        wait_for_a_card(user)
        look()
        assert user.text_faults() == [], f"lesson {guide.index + 1}"
        if guide.lesson is None:
            assert seen == set(range(len(scene.chapter.lessons))), "a task could not be done"
            assert guide.missed == []
            return
        if guide.index not in seen:
            for name in guide.lesson.light:
                assert scene.locate(user.app.canvas, name), f"lesson {guide.index + 1} cannot light {name}"
        seen.add(guide.index)
        if scene.lead:
            press_what_is_lit(user, scene.lead)
        else:
            assert guide.task or user.focus.key == NEXT
            user.key("return")
            if user.scene == "Question":
                user.click("Go ahead")
    raise AssertionError(f"lesson {guide.index + 1} never ends")
