"""Ways round the screens. Each tour stops wherever there is something to read, and yields the stop's name."""

from tests.app.games import crowded
from tests.app.routines import at_the_results


def set_text_size(user, size):
    user.click("Settings", ("text", size), "Done")
    user.settle()


def visit(user, *keys):
    """Opens a screen, and leaves it again."""
    user.click(*keys)
    user.settle()
    yield user.scene
    user.key("escape")


def menus(user):
    yield "Library"
    for button in ("Settings", "Credits", "Players and records", "Finished games"):
        yield from visit(user, button)
    user.key("escape")
    yield "Question"
    user.key("escape")


def new_game(user, title):
    user.click(("title", title.id))
    yield "Library"
    yield from visit(user, "Tutorial")
    user.click("New game", ("count", max(title.players)), (("kind", 1), "human"))
    user.settle()
    yield "Setup"
    yield from visit(user, "pack")
    yield from visit(user, ("name", 0))
    for key in [target.key for target in user.focus.targets if str(target.key).endswith("'pick')")][-2:]:
        yield from visit(user, key)
    user.key("escape")


def rules(user, title):
    user.click(("title", title.id), "How to play")
    if user.focus.find("Card gallery"):
        user.click("Card gallery")
        for key in [target.key for target in user.focus.targets if target.key[0] == "shelf"]:
            user.click(key)
            yield "Gallery"
        user.key("escape")
    while user.scene == "RulesScene":
        yield "RulesScene"
        user.click("onward")


def table(user, title):
    user.take_seat(crowded(title))
    yield "TableScene"
    yield from visit(user, "Log")
    user.click("Pause")
    yield "Pause"
    user.click("Controls")
    yield "KeyReference"
    if user.focus.find(("keys", title.name)):
        user.click(("keys", title.name))
        yield "KeyReference"
    user.key("escape")
    yield from visit(user, "Seats and gamepads")
    user.walk_out()


def results(user, title):
    at_the_results(user, title.id)
    for tab in ("scores", "course", "luck"):
        user.click(("tab", tab))
        yield "Results"
    user.click("Replay")
    user.key(*["page down"] * 8)
    user.settle()
    yield "ReplayScene"
    user.key("escape")
    user.click("Back to the library")
    yield "Library"
    yield from visit(user, "Finished games")


OF_A_TITLE = (new_game, rules, table, results)
