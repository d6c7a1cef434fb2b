"""Sound saves and spoilt packs of any title, for the tests of bad input here and at the table."""

import random
from functools import partial

import yaml
from hypothesis import strategies as st

import game
from game.engine.data.packs import shipped_files
from tests.faults import spoilt_file
from tests.helpers import decisions, support_for

SAVE_EVERY = 23
MOST_SAVES = 60

load_yaml = partial(yaml.load, Loader=yaml.CSafeLoader)
dump_yaml = partial(yaml.dump, Dumper=yaml.CSafeDumper)


def short_game(title_id, players=None, pack=None):
    return game.new_match(title_id, players, seed=1, options=support_for(title_id).QUICK, pack=pack)


def from_position(title_id, position):
    return game.match_from_position(title_id, position, seed=1, options=support_for(title_id).QUICK)


def sound_saves(title_id):
    counts = game.catalog()[title_id].players
    matches = [short_game(title_id, players) for players in (min(counts), max(counts))]
    matches.append(from_position(title_id, support_for(title_id).POSITION))
    saves = []
    for match in matches:
        for count, _ in enumerate(decisions(match, every=support_for(title_id).STRIDE)):
            if match.can_undo or count % SAVE_EVERY == 0:
                saves.append(match.to_bytes())
        saves.append(match.to_bytes())
    return random.Random(1).sample(saves, min(len(saves), MOST_SAVES))


def spoilt_packs(title_id):
    """Each has one spoilt file, which may be its pack.yaml."""
    counts = list(game.catalog()[title_id].players)
    sound = {path.name: path.read_bytes() for path in shipped_files(title_id).values()}
    sound["pack.yaml"] = f"name: Trial\ntitle: {title_id}\ndescription: A trial.\nplayers: {counts}".encode()
    spoilt = [st.tuples(st.just(name), spoilt_file(sound[name], load_yaml, dump_yaml)) for name in sound]
    return st.one_of(spoilt).map(lambda file: dict([file]))
