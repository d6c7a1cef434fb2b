"""Apophis's part of the shared suites, and the helpers of its own tests."""

from collections import Counter

import game
from game.engine.events import Secret
from game.engine.match import Match
from game.titles.apophis.events import CardsDrawn, HandDealt
from tests.helpers import true_state

QUICK = {"minutes": 8}
STRIDE = 3
POSITION = {
    "hands": ["RRR Y", ["G", "B"], "YY B"],
    "deck": "G",
    "rest": "discard",
    "rocket": "Y3 B3",
    "asteroid": 2,
    "deflections": 2,
    "dice": [6, 1],
    "time_left_ms": 200_000,
    "to_act": 1,
}

BOX = Counter("RGYB" * 12)
SECTIONS = {f"{colour}{size}" for colour in "RGYB" for size in (1, 2, 3)}
HAND_LIMIT = 5
THINKERS = ("easy", "normal", "hard")
EFFORT = 0.3


def position(*hands, advanced=False, **rest):
    return game.match_from_position(
        "apophis", {"hands": hands, **rest}, seed=1, options={"advanced": advanced}
    )


def launched(rocket, *dice, **rest):
    """A match just after this rocket has gone up and rolled these dice."""
    match = position("RGYB", "", rocket=rocket, dice=dice, **rest)
    match.play("launch RGYB")
    return match


def choice(level, match, *advice):
    return str(game.new_bot("apophis", level, 1, EFFORT).choose(match.view(match.to_act), advice))


def check_components(match):
    """Every card is in one place, and the rocket is a lawful stack of different sections."""
    state = true_state(match)
    held = [card for hand in state.hands for card in hand]
    assert Counter([*held, *state.deck, *state.discard, *state.sequence]) == BOX
    assert len(set(state.rocket) & SECTIONS) == len(state.rocket)
    sizes = [section[1] for section in state.rocket]
    assert sizes == sorted(sizes, reverse=True)
    assert all(len(hand) <= HAND_LIMIT for seat, hand in enumerate(state.hands) if seat != match.to_act)
    assert 0 <= state.asteroid <= 3
    assert 0 <= state.deflections <= 5


def disguised(match, seat, rng):
    """The same game with another generator, and the deck and the other seats' hands dealt afresh.

    It is rigged from the true state, so it owes nothing to `view` or `sample`.
    """
    state = true_state(match).clone()
    others = [other for other in range(len(state.hands)) if other != seat]
    state.deck += [card for other in others for card in state.hands[other]]
    rng.shuffle(state.deck)
    for other in others:
        state.hands[other] = state.content.sort([state.deck.pop() for _ in state.hands[other]])
    state.rng = rng.getrandbits(64)
    twin = Match(match.title, match.start, state, [_redrawn(event, seat, rng) for event in match._log])
    twin.players, twin.record = match.players, list(match.record)
    return twin


def _redrawn(event, seat, rng):
    """Other cards in every deal or draw that was another seat's."""
    detail = event.detail if isinstance(event, Secret) else event
    if not isinstance(detail, HandDealt | CardsDrawn) or detail.seat == seat:
        return event
    other = type(detail)(detail.seat, detail.count, tuple(rng.choices("RGYB", k=detail.count)))
    return Secret(event.public, other, event.seats) if isinstance(event, Secret) else other
