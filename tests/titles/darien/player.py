"""How someone plays Darien in the shared table tests: briskly, and never back and forth."""

import pygame

from game.titles.darien.moves import Done, Lead, Pass
from game.titles.darien.table.prompts.model import CLOSE, EXCHANGE

SETUP_CLICKS = ("short",)
MOST_PROMPTS = 900
IMPATIENCE = 0.4  # The chance of ending the action, or of passing, when that is on offer.


def next_target(user, rng):
    choices = [key for key in user.choices() if key != CLOSE]
    ways_out = [key for key in choices if isinstance(key, Done | Pass)]
    if ways_out and rng.random() < IMPATIENCE:
        return ways_out[0]
    leads = [key for key in choices if isinstance(key, Lead)]
    focus = user.table.table.prompt.focus
    if leads or focus in (None, EXCHANGE):
        return rng.choice(leads or choices)
    return focus


def sit(user, match, *moves):
    for seat in range(len(match.players)):
        match.set_seat(seat, "human")
    for move in moves:
        match.play(move)
    return user.take_seat(match)


def press(user, *keys):
    for key in keys:
        user.click(key)
        user.send(pygame.MOUSEMOTION, pos=(0, 0))  # A tooltip may cover other words.
        user.wait_until_needed()
        assert user.text_faults() == []
