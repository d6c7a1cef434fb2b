import contextlib

import pytest

from game.app.storage.settings import FORMAT, Settings


@pytest.fixture(scope="module")
def open_window(tmp_path_factory):
    """A file's table tests share one window, since painting the night sky costs more than most of them."""
    from tests.app.user import User

    with contextlib.closing(User(tmp_path_factory.mktemp("home"), (1280, 720))) as user:
        yield user


@pytest.fixture
def user(open_window):
    open_window.app.settings.values = Settings(FORMAT)
    open_window.heard.clear()
    return open_window
