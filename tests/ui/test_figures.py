import pytest
from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.figures import Figures

RECT = FRect(100, 100, 600, 800)


@pytest.mark.parametrize(("name", "caption"), [("moon", "Moon."), ("comet", "Sun."), ("", "Sun.")])
def test_a_page_gets_its_figure_or_else_the_first_with_the_caption_beneath(user, name, caption):
    rooms = []

    def drawing(words):
        return lambda canvas, content, room: rooms.append(room) or words

    canvas = Canvas((1920, 1080))
    Figures({"sun": drawing("Sun."), "moon": drawing("Moon.")}, 100).draw(canvas, None, name, RECT)
    [label], [room] = canvas.labels, rooms
    assert label.text == caption
    assert RECT.contains(room) and RECT.contains(label.rect) and label.rect.top > room.bottom
