"""Apocalypse's part of the shared suites, and the helpers of its own tests.

The shared suites use POSITION, `check_components` and `disguised`.
"""

import contextlib
from collections import Counter
from unittest import mock

import msgspec

import game
from game.engine import dice
from game.titles.apocalypse.events import HandDealt, LeaderNamed, RoundBegan
from tests.helpers import replayed, true_state

QUICK = {}
STRIDE = 1
POSITION = {
    "hands": ["R8 R1 G2 chaos", ["R3", "B2", "chaos", "tranquility"], "G4 G9 P7 tranquility"],
    "black": "B P",
    "leader": 1,
    "round": 2,
    "round_points": [0, 7, 3],
    "totals": [12, 30, 4],
}

SPECIALS = ("chaos", "tranquility")
VALUES = (1, 2, 3, 4, 6, 7, 8, 9, 10)
SUITS = {2: "RGP", 3: "RGPB", 4: "RGPB", 5: "RGPBY", 6: "RGPBY"}
HAND_SIZES = {2: 13, 3: 12, 4: 10, 5: 10, 6: 9}
DUEL_SPECIALS = 3


def position(*hands, **rest):
    return game.match_from_position("apocalypse", {"hands": hands, **rest}, seed=1)


def cards(names):
    """The moves that play these cards; `skip` stands for itself."""
    return [name if name == "skip" else f"play {name}" for name in names.split()]


def box(players):
    """The cards in use, stated apart from the game's data."""
    horsemen = [f"{suit}{value}" for suit in SUITS[players] for value in VALUES]
    return Counter(horsemen + list(SPECIALS) * (DUEL_SPECIALS if players == 2 else players))


def check_components(match):
    """Every card dealt is in its hand or in a trick, and every token shows one side."""
    state, players = true_state(match), len(match.players)
    tricks = (*state.earlier_tricks, state.trick)
    plays = [play for trick in tricks for play in zip(trick.seats, trick.cards, strict=True)]
    in_play = Counter()
    for seat, hand in enumerate(state.hands):
        accounted = Counter(hand + [card for player, card in plays if player == seat])
        assert accounted == Counter(_deals_to(match, seat)[-1])
        assert accounted.total() == HAND_SIZES[players]
        in_play += accounted
    assert in_play <= box(players)
    table = match.view(None)
    assert sorted(table.black + table.coloured) == sorted(SUITS[players])


def disguised(match, seat, rng):
    """The same moves from another seed, with the cards that this seat has not seen moved about.

    The deal is rigged from the logs and the true state, so this owes nothing to `view` or `sample`.
    """
    with contextlib.suppress(game.IllegalMove):
        return _replay_rigged(match, seat, rng, kind_of=lambda card: "any")
    return _replay_rigged(match, seat, rng, kind_of=match.content.suit_of.get)  # Keeps every void and skip.


def _replay_rigged(match, seat, rng, kind_of):
    decks = [_deck(match, index) for index in range(_count(match, RoundBegan))]
    _move_hidden_cards(decks[-1], _hidden_places(match, seat, decks[-1]), rng, kind_of)
    leader = next(event.leader for event in match.log(None) if isinstance(event, LeaderNamed))
    start = msgspec.structs.replace(match.start, seed=rng.getrandbits(32), options={"first_player": leader})

    def rigged_shuffle(state, deck):
        deck[:] = decks.pop(0)

    with mock.patch.object(dice, "shuffle", rigged_shuffle):
        return replayed(match, start)


def _count(match, kind):
    return sum(isinstance(event, kind) for event in match.log(None))


def _deals_to(match, seat):
    return [event.cards for event in match.log(seat) if isinstance(event, HandDealt) and event.seat == seat]


def _deck(match, round_index):
    """A round's shuffled deck: each hand in turn, and then the cards set aside."""
    players = len(match.players)
    whole = match.content.decks[players]
    hands = [_deals_to(match, seat)[round_index] for seat in range(players)]
    dealt = [card for hand in hands for card in hand if card in whole]
    return dealt + list((Counter(whole) - Counter(dealt)).elements())


def _hidden_places(match, seat, deck):
    """Where in the deck are the cards that other seats still hold, and those set aside."""
    state = true_state(match)
    size = state.deal.cards
    places = list(range(size * len(state.hands), len(deck)))
    for other, hand in enumerate(state.hands):
        held = [] if other == seat else hand.copy()
        for place in range(other * size, (other + 1) * size):
            if deck[place] in held:
                held.remove(deck[place])
                places.append(place)
    return places


def _move_hidden_cards(deck, places, rng, kind_of):
    """Shuffle them, each among those of its own kind. A card of no kind stays where it is."""
    groups = {}
    for place in places:
        groups.setdefault(kind_of(deck[place]) or deck[place], []).append(place)
    for group in groups.values():
        for place, card in zip(group, rng.sample([deck[place] for place in group], len(group)), strict=True):
            deck[place] = card
