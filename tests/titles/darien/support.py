"""Darien's part of the shared suites, and the helpers of its own tests.

The shared suites use QUICK, STRIDE, POSITION, `check_components` and `disguised`.
"""

from collections import Counter

import game
from game.engine.match import Match
from game.titles.darien import events
from tests.helpers import true_state

QUICK = {"short": True}
STRIDE = 6
POSITION = {
    "companies": [
        {"leader": "paterson", "silver": 7, "shares": 3, "scots": 2, "tokens": 4, "boxes": ["move"]},
        {"leader": "drummond", "silver": 2, "shares": 1, "goods": 3, "tokens": 3},
    ],
    "worlds": {
        "S": {
            "tiles": {"A3": "green", "A2": "purple", "B2": "orange", "B3": "yellow"},
            "hidden": {"A4": "teal"},
            "scots": {"A2": 0, "B3": 0},
            "buildings": {"B2": {"kind": "camp", "seat": 0, "enhanced": True}},
            "ship": "caribbean",
            "aboard": [1, 2],
            "cargo": [2, 0],
            "shadows": ["pestilence"],
            "offering": 2,
        },
        "N": {"tiles": {"A3": "orange"}, "blighted": {"B2": "green"}, "scots": {"A3": 1}},
        "E": {"horseman": "war", "shadows": ["death", "war"], "calamities": ["famine"]},
    },
    "turn": 11,
    "horsemen": 38,
    "deck": ["b1"],
    "omens": ["death"],
    "dice": [4, 1],
}

TERRAIN = {"G": "green", "P": "purple", "O": "orange", "Y": "yellow", "T": "teal"}
LEADERS = ("pennecuik", "paterson", "campbell", "drummond")  # Seat 0's ability touches nothing but Embark.
SCOTS = GOODS = 12
TOKENS = 8
TILES = 56


def world(pieces="", **rest):
    """Face-up tiles: `A3:G` is empty, `A3:G:0` holds seat 0's Scot, `A3:Y:0:fort+` its enhanced Fort."""
    tiles, scots, buildings = {}, {}, {}
    for piece in pieces.split():
        hex, terrain, *owned = piece.split(":")
        tiles[hex] = TERRAIN[terrain]
        if len(owned) == 1:
            scots[hex] = int(owned[0])
        elif owned:
            seat, kind = owned
            buildings[hex] = {"kind": kind.rstrip("+"), "seat": int(seat), "enhanced": kind.endswith("+")}
    return {"tiles": tiles, "scots": scots, "buildings": buildings, **rest}


def position(*companies, options=None, **rest):
    """Each Company is a dict. Seat 0 leads with four tokens; capital letters name the worlds."""
    named = {company.get("leader") for company in companies}
    spare = [leader for leader in LEADERS if leader not in named]
    stated = [
        {"leader": spare[seat] if seat < len(spare) else spare[0], "tokens": 0 if seat else 4} | company
        for seat, company in enumerate(companies)
    ]
    worlds = {id: rest.pop(id) for id in "NESW" if id in rest}
    return game.match_from_position("darien", {"companies": stated, "worlds": worlds, **rest}, 1, options)


def card(**horsemen):
    """The id of the shipped card that shows these Horsemen in these worlds."""
    cards = game.new_match("darien", seed=1).content.cards.cards
    return next(each.id for each in cards if each.horsemen == horsemen)


def answers(match):
    """The legal moves, exchanges aside."""
    return [str(move) for move in match.legal_moves() if move.verb != "exchange"]


def company(match, seat=0):
    return match.view().companies[seat]


def land(match, id="S"):
    return match.view().worlds[id]


def tile(match, hex, id="S"):
    return next(tile for tile in land(match, id).tiles if tile.hex == hex)


def logged(match, kind):
    return [event for event in match.log() if isinstance(event, kind)]


def check_components(match):
    """No stock is overdrawn, every card is somewhere, and the log accounts for all silver and shares."""
    state, players = true_state(match), len(match.players)
    for seat, held in enumerate(state.companies):
        scots = sum(world.aboard[seat] + world.scots[seat].bit_count() for world in state.worlds.values())
        assert held.scots >= 0 and held.scots + scots <= SCOTS
        assert held.goods >= 0 and held.goods + sum(w.cargo[seat] for w in state.worlds.values()) <= GOODS
        assert held.tokens >= 0 and held.tokens + len(held.boxes) <= TOKENS
        assert held.silver >= 0 and held.shares >= 0
    assert sum(map(len, state.tiles.values())) == TILES
    assert sorted(filter(None, (*state.deck, *state.discards, state.card))) == sorted(state.content.card_of)
    if match.result:
        match.title.rules.validate(state, players)
        assert [(held.silver, held.shares) for held in state.companies] == _accounts(match)


def _accounts(match):
    """Each seat's silver and shares, from the log alone."""
    silver, shares = Counter(), Counter()
    first = logged(match, events.TurnBegan)[0].first
    for drawn in logged(match, events.LeaderDrawn):
        silver[drawn.seat] = match.content.leader_of[drawn.leader].silver
        shares[drawn.seat] = 1 + (drawn.seat - first) % len(match.players)
    for event in match.log():
        for seat, coins, stock in _entries(event):
            silver[seat] += coins
            shares[seat] += stock
    return [(silver[seat], shares[seat]) for seat in range(len(match.players))]


def _entries(event):
    match event:
        case events.Exchanged():
            return [(event.seat, event.count, -event.count * (event.item == "share"))]
        case events.BuildingUsed():
            return [(event.seat, -event.fee, 0), (event.payee, event.fee, 0)]
        case events.ScotMoved() | events.Offered() | events.ScotsEnlisted():
            return [(event.seat, -event.silver, 0)]
        case events.Traded() | events.GoodsSold():
            return [(event.seat, event.silver, getattr(event, "shares", 0))]
        case events.SharesBought():
            return [(event.seat, -event.silver, event.shares)]
        case events.Enhanced():
            return [(event.building.seat, 0, -event.shares)]
        case events.ShadowBanished() | events.HorsemenRepelled():
            return [(event.seat, 0, 1)]
    return []


def disguised(match, seat, rng):
    """The same game, with other unseen tiles, cards, Calamities and dice. It owes nothing to `sample`."""
    state = true_state(match).clone()
    unseen = [
        tile
        for id, world in state.worlds.items()
        for tile, seen in zip(state.tiles[id], world.land.terrain, strict=True)
        if seen is None
    ]
    rng.shuffle(unseen)
    state.tiles = {
        id: tuple(seen or unseen.pop() for seen in world.land.terrain) for id, world in state.worlds.items()
    }
    state.deck = tuple(rng.sample(state.deck, len(state.deck)))
    state.omens = tuple(rng.sample(state.omens, len(state.omens)))
    state.rng = rng.getrandbits(64)
    return Match(match.title, match.start, state, list(match._log))
