import pygame
import pytest

from tests.app.pads import VirtualPad


@pytest.fixture
def plug_into(open_app):
    """Plugs a gamepad in, in front of a user. All are pulled out when the test ends."""
    pads = []

    def plug_(user):
        pads.append(VirtualPad(user))
        return pads[-1]

    yield plug_
    for pad in pads:
        pad.pull_out()
    pygame.event.clear()


@pytest.fixture
def plug(user, plug_into):
    return lambda: plug_into(user)
