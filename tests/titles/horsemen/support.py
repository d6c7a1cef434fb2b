"""Four Horsemen's part of the shared suites, and the helpers of its own tests.

The shared suites use QUICK, STRIDE, POSITION, `check_components` and `disguised`.
"""

import random
from collections import Counter

import msgspec

import game
from game.engine.match import Match
from tests.helpers import legal, true_state

QUICK = {}
STRIDE = 20
POSITION = {
    "scenario": "beelzebub",
    "hour": 9,
    "stage": 2,
    "ritual": "the_willing_wound",
    "heroes": [
        {"id": "raphael", "corruption": 3, "hand": "smite prayer halo inspire qi", "deck": "manna sharur"},
        {
            "id": "achilleus",
            "zeal": 6,
            "hand": ["harpe", "smite", "illuminate"],
            "discard": "ambrosia prayer",
        },
    ],
    "demons": {"europe": 4, "asia": 2},
    "horsemen": {"war": 2},
    "event_row": ["the_red_harvest", None, "the_fourth_seal"],
    "event_deck": "the_sky_goes_black gog_and_magog",
    "reliquary": "golden_axe book_of_thoth jacobs_ladder sharur",
    "relic_deck": "phoenix_feather dagdas_cauldron smoking_mirror",
    "dice": [3, 5],
}

CONTENT = game.new_match("horsemen").content
HEROES = ("raphael", "achilleus", "michael", "atalanta")
ZONES = ("north_america", "south_america", "europe", "africa", "asia", "australia")
FOLLOWERS = ("wisdom", "zeal", "prestige", "spiritual")
PLAIN_HERO = {"divinity": 12, "corruption": 0, "powers": [], **dict.fromkeys(FOLLOWERS, 0)}
FLOOR = ("power", "call", "act", "prepare", "finale")


def relic(name="charm", traits=("tool", "earth", "mercy"), **columns):
    return {"id": name, "name": name.title(), "traits": traits, **columns}


def event(name="plague", first=(), second=(), third=(), prevent=(), **rest):
    """The same for any number of heroes."""
    price, *rows = ({"1": row, "2": row} for row in (prevent, first, second, third))
    return {"id": name, "name": name.title(), "prevent": price, "rows": rows, **rest}


def scenario(*hooks, hours=6, ritual=False, **rest):
    own = ["pit_of_unhappiness", "the_sky_goes_black"][: 1 + (hours > 8)]
    hooks = [*hooks, *([] if ritual else [{"rule": "no_ritual"}])]
    return {"id": "trial", "name": "Trial", "hours": hours, "events": own, "hooks": hooks, **rest}


def power(own=(), other=(), threshold=0):
    return {"name": "Wonder", "threshold": threshold, "self": own, "other": other}


def position(*heroes, options=None, seats=None, rules=None, **rest):
    """Heroes with 12 divinity and nothing else, in Asia, Europe, North America and Africa."""
    stated = [
        {"id": name, **PLAIN_HERO, **hero} for name, hero in zip(HEROES, heroes or ({}, {}), strict=False)
    ]
    table = {"heroes": stated, "scenario": "trial", "scenarios": [rules or scenario()], **rest}
    return game.match_from_position("horsemen", table, seed=1, options=options, seats=seats)


def using(column, *heroes, **rest):
    """The first hero's only relic has this column, and has begun to resolve."""
    first, *others = heroes or ({}, {})
    rest = {"phase": "actions", **rest, "relics": [relic(sacrifice=column), *rest.get("relics", ())]}
    return position({"sacrifice": "charm", **first}, *others, **rest)


def facing(row, *heroes, **rest):
    """An event with this first row has been revealed and not prevented."""
    match = position(*heroes, events=[event(first=row)], event_deck="plague", **rest)
    return go(match, "done")


def topic(match):
    return match.view().topic


def why(match):
    return getattr(match.view().question, "why", None)


def pass_floors(match):
    """Bots are given the floor at every window, which most tests need not mention."""
    while topic(match) == "floor" and match.to_act not in match.view().people:
        match.play("done")
    return match


def go(match, *moves):
    """Make the moves, passing bots' floors before each answer and at the end."""
    for move in moves:
        if move.split()[0] not in FLOOR:
            pass_floors(match)
        match.play(move)
    return pass_floors(match)


def until(match, reached):
    """Follow the suggestions."""
    while match.to_act is not None and not reached(match.view()):
        match.play(match.view(match.to_act).suggestion)
    return match


def to_hour(match, hour, phase="planning"):
    return until(match, lambda view: (view.hour, view.phase) == (hour, phase))


def answers(match):
    return [move for move in legal(match) if move.split()[0] not in FLOOR]


def hero(match, seat=0):
    return match.view().heroes[seat]


def followers(match, seat=0):
    return tuple(getattr(hero(match, seat), kind) for kind in FOLLOWERS)


def each(match, stock):
    return [getattr(one, stock) for one in match.view().heroes]


def demons(match):
    return {zone: count for zone, count in match.view().demons.items() if count}


def riders(match):
    return {rider: stop for rider, stop in match.view().horsemen.items() if stop}


def ending(match):
    return match.view().ending


def logged(match, tag, *fields):
    found = [each for each in game.to_plain(match.log()) if each["event"] == tag]
    return [tuple(each[field] for field in fields) if len(fields) != 1 else each[fields[0]] for each in found]


def wander(match, seed, lapses=0.15):
    """Mostly as suggested, so that a game goes deep, and otherwise at random. Yields at each decision."""
    rng = random.Random(seed)
    while (seat := match.to_act) is not None:
        yield seat
        lapse = rng.random() < lapses
        match.play(rng.choice(match.legal_moves()) if lapse else match.view(seat).suggestion)


def check_components(match):
    """Every relic is in one place, every event is dealt once, and the tracks hold."""
    state, content = true_state(match), match.content
    owned = Counter(card for one in state.heroes for card in one.relics) + Counter(state.sacrificed)
    started = Counter(card for one in state.heroes for card in content.hero[one.id].deck)
    assert owned == started + Counter(state.acquired)
    market = Counter(
        filter(None, state.reliquary + state.relic_deck + state.relic_discard + state.later_relics)
    )
    market.update(state.acquired)
    pantheons = {"universal", *(one.pantheon for one in state.heroes)}
    for card in content.relics:
        for_sale = 0 < card.stage <= state.scenario_card.stages
        boxed = card.copies * (for_sale and (card.pantheon in pantheons or state.scenario == "intro"))
        assert market[card.id] == boxed or (card.stage < state.stage and market[card.id] < boxed)
    dealt = [card for card in state.past_events + state.event_deck if card != "-"]
    assert len(set(dealt)) == len(dealt) == state.scenario_card.hours - 1
    assert all(0 <= one.corruption <= one.divinity <= 20 for one in state.heroes)
    assert all(getattr(one, kind) >= 0 for one in state.heroes for kind in FOLLOWERS)


def disguised(match, seat, rng):
    """The same game so far, with other dice to come and every deck in another order."""
    state = true_state(match).clone()
    state.rng = rng.getrandbits(64)
    for one in state.heroes:
        one.deck = _shuffled(one.deck, rng)
    state.relic_deck, state.later_relics = (
        _shuffled(state.relic_deck, rng),
        _shuffled(state.later_relics, rng),
    )
    places = [place for place, card in enumerate(state.event_deck) if card != "-"][state.foreseen :]
    deck = list(state.event_deck)
    for place in places:
        deck[place] = rng.choice(match.content.events).id
    state.event_deck = tuple(deck)
    twin = Match(
        match.title, msgspec.structs.replace(match.start, seed=rng.getrandbits(32)), state, match.log()
    )
    twin.players, twin.record = match.players, match.record.copy()
    return twin


def _shuffled(cards, rng):
    return tuple(rng.sample(cards, len(cards)))
