"""Each test opens a new app, which would otherwise resample every sound again."""

from functools import cache

from pygame.mixer import Sound


def sound_from(path):
    return Sound(buffer=_samples(path))


@cache
def _samples(path):
    return Sound(path).get_raw()
