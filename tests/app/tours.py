"""Ways round the screens. Each tour stops wherever there is something to read, and yields the stop's name."""

import game
from game.ai.driver import play_on
from game.engine.match import Match
from game.engine.players import Player
from game.engine.record import Start
from tests.app.test_going_over import at_the_results

LONG_NAMES = ["Ångström-Lindell", "Bartholomew Ruiz", "Éowyn d'Aubigné", "Παναγιώτης", "Владислава"]
MIDDLE_GAME = {"apocalypse": 14, "apophis": 25, "devastation": 260, "darien": 90, "horsemen": 70}  # Moves.


def set_text_size(user, size):
    user.click("Settings", ("text", size), "Done")
    user.settle()


def crowded(title, names=LONG_NAMES, seed=3):
    """A middle game with every seat taken, at a choice of its one person's."""
    count = max(title.players)
    players = [Player("easy" if seat else "human", names[seat % len(names)], seat) for seat in range(count)]
    match = Match.begin(title, game.new_match(title.id).content, Start(seed, title.defaults, tuple(players)))
    bots = [game.new_bot(title.id, "easy", seed)] * count
    play_on(match, bots, MIDDLE_GAME.get(title.id, 3 * count))
    while match.result is None and (match.to_act != 0 or len(match.legal_moves()) < 2):
        play_on(match, bots, 1)
    return match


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
    user.sit_down(crowded(title))
    user.wait_until_needed()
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
    user.app.stack.unwind()
    user.app.redraw()
    user.settle()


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
