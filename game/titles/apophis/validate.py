"""Checks on a state that came from outside, a save or a position: one that passes can be played out."""

from collections import Counter
from itertools import chain

from game.engine.errors import require, require_known
from game.titles.apophis.flow import AwaitShuffle, DiscardDown
from game.titles.apophis.rocket import fitting, missing_colours
from game.titles.apophis.state import State


def validate(state: State, players: int) -> None:
    require(len(state.hands) == players, "there must be one hand for each seat")
    _check_cards(state)
    _check_pad(state)
    _check_asteroid(state)
    _check_ending(state)
    if state.steps:
        _check_turn(state)


def _check_cards(state: State) -> None:
    content = state.content
    in_play = Counter(chain(*state.hands, state.deck, state.discard, state.sequence))
    require(in_play.keys() <= content.colours.keys(), "there is a card of no known colour")
    for colour in content.colours.values():
        require(in_play[colour.id] == colour.cards, f"there must be {colour.cards} {colour.name} cards")
    require(all(hand == content.sort(hand) for hand in state.hands), "a hand is out of order")


def _check_pad(state: State) -> None:
    content = state.content
    for height, section in enumerate(state.rocket):
        below = state.rocket[:height]
        require_known([section], content.sections, "section")
        require(section not in below, f"there is only one {section}")
        fits = content.sections[section] in fitting(content, below)
        require(fits, f"{section} stands on a smaller section")
    require(state.rocket or not state.sequence, "a launch sequence needs a rocket")
    require(len(set(state.sequence)) == len(state.sequence), "the launch sequence has a colour twice")
    require(missing_colours(content, state.sequence), "a complete launch sequence would have launched")


def _check_asteroid(state: State) -> None:
    launch = state.content.launch
    require(state.asteroid <= launch.asteroid_size, f"the asteroid's size is at most {launch.asteroid_size}")
    require(state.deflections <= launch.counters_to_win, f"there are only {launch.counters_to_win} counters")
    require(not (state.advanced and state.deflections), "the advanced game has no deflection counters")


def _check_ending(state: State) -> None:
    require(state.timer_ms > 0, "the timer was never set")
    require(state.time_left_ms <= state.timer_ms, "there is more time left than the timer was set to")
    if state.steps:
        require(not state.saved, "the game is already won")
        require(state.time_left_ms, "the time has already run out")
    else:
        require(state.saved == (state.time_left_ms > 0), "the game must end in a win, or when time runs out")
    shuffling = any(isinstance(step, AwaitShuffle) for step in state.steps)
    require(shuffling == (state.shuffle_ms > 0), "the shuffle's clock does not fit the turn")


def _check_turn(state: State) -> None:
    cards = state.content.cards
    step, *others = state.steps
    require(not others, "only one decision can be pending")
    require(step.seat in range(len(state.hands)), "the player to act must be one of the seats")
    sizes = [len(hand) for hand in state.hands]
    if isinstance(step, DiscardDown):
        require(sizes[step.seat] > cards.hand_limit, "there is nothing to discard")
        sizes[step.seat] -= cards.draw
    elif isinstance(step, AwaitShuffle):
        require(0 < step.owed <= min(cards.draw, len(state.deck)), "the shuffle does not fit the draw")
        require(state.shuffle_ms <= state.content.clock.shuffle_ms, "the shuffle is too long")
        sizes[step.seat] -= cards.draw - step.owed
    require(max(sizes) <= cards.hand_limit, f"a hand holds at most {cards.hand_limit} cards")
