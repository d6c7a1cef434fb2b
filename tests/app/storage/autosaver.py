"""A process that does little but autosave, for tests to kill or to race. It never loads pygame."""

import game
from game.ai.driver import take_turn
from game.app.storage.autosave import Autosave
from game.app.storage.home import Home
from game.app.storage.save_folder import resume


def saved_turns(folder, path, seed):
    """Yields the match after each decision. As at a table, the next one waits for the write."""
    home = Home(folder)
    resumed = resume(home, path)
    match, autosave = resumed.match, Autosave(home, resumed.path, warn=print)
    bot = game.new_bot(match.title.id, "random", seed)
    while match.result is None:
        take_turn(match, bot)
        yield match
        autosave.write(match)
        home.flush()


def play_and_tell(folder, path, teller):
    """Each message is the moves made since the last, sent before they are saved."""
    told = len(game.load_match(path).record)
    for match in saved_turns(folder, path, seed=1):
        teller.send([entry for entry in match.record[told:] if isinstance(entry, str)])
        told = len(match.record)


def play_to_the_end(folder, path, seed):
    *_, match = saved_turns(folder, path, seed)
    return match.record
