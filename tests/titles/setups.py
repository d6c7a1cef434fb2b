"""The games on which every title is tested. A title's data is read only once its setups are asked for."""

import hashlib
import json
from functools import cache

import game
from game.engine.players import LEVELS
from tests.helpers import TINY_EFFORT, decisions, play_out, seen, support_for

SEED = 7
OPTIONS_A_SETUP = 4


@cache
def setups_for(title_id):
    return list(setups_of(game.catalog()[title_id]))


def setups_of(title):
    """Each player count; then as few setups as give every option each of its values once."""
    quick = support_for(title.id).QUICK
    yield from ((title.id, players, quick) for players in title.players)
    untried = {}
    for option in title.offers_with(game.new_match(title.id).content):
        values = [value for value in option.values(max(title.players)) if value != option.default]
        values = [value for value in values if (option.name, value) not in quick.items()]
        untried[option.name] = (option, values)
    while any(values for _, values in untried.values()):
        drawn = [(option, values) for option, values in untried.values() if values][:OPTIONS_A_SETUP]
        options = {option.name: take_value(option, values, max(title.players)) for option, values in drawn}
        fits = all(option.allows(options[option.name], title.usual_players) for option, _ in drawn)
        yield title.id, title.usual_players if fits else max(title.players), quick | options


def take_value(option, values, seats):
    if option.one_a_seat:
        return [values.pop() if values else option.default for _ in range(seats)]
    return values.pop()


def is_slow(setup):
    slow = getattr(support_for(setup[0]), "SLOW", {})
    return any(value in slow.get(name, ()) for name, value in setup[2].items())


def begin(setup, seed=SEED):
    """Each setup has a deal of its own."""
    title_id, players, options = setup
    siblings = setups_for(title_id)
    return game.new_match(title_id, players, seed * len(siblings) + siblings.index(setup), options)


def rehearsal(setup):
    """The setup's random game, finished. Tests share it, so none may change it."""
    return _rehearsal(setup[0], setups_for(setup[0]).index(setup))


@cache
def _rehearsal(title_id, index):
    return play_out(begin(setups_for(title_id)[index]))


def stride_of(match):
    return support_for(match.title.id).STRIDE


def spot_checks(match, every=1, seed=0):
    return decisions(match, seed=seed, every=every * stride_of(match))


def thinking_bots(match):
    return [game.new_bot(match.title.id, level, SEED, TINY_EFFORT) for level in LEVELS]


def fingerprint(title_id):
    """Of a game of each of a title's setups, in which the levels take turns to decide."""
    digest = hashlib.sha256()
    for setup in (setup for setup in setups_for(title_id) if not is_slow(setup)):
        match = begin(setup)
        bots = thinking_bots(match)
        for count, seat in enumerate(spot_checks(match, every=3)):
            move = bots[count % len(bots)].choose(match.view(seat))
            digest.update(json.dumps([str(move), seen(match, seat)]).encode())
        digest.update(match.to_bytes())
    return digest.hexdigest()
