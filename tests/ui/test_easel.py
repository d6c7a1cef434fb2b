from game.ui.canvas import Canvas
from game.ui.easel import Easel


def sitter(painted):
    def begin(canvas):
        painted.append(canvas)
        yield

    return begin


def test_nothing_is_painted_ahead_just_after_a_frame():
    easel, canvas, painted = Easel(), Canvas((1280, 720)), []
    for _ in range(3):
        canvas.begin()
        easel.paint(canvas, "deal", sitter(painted))
    assert not painted
    easel.paint(canvas, "deal", sitter(painted))
    assert len(painted) == 1 and painted[0] is not canvas


def test_the_work_begins_afresh_only_on_a_new_occasion_or_at_a_new_size():
    easel, painted = Easel(), []
    small, large = Canvas((1280, 720)), Canvas((1920, 1080))
    for canvas, occasion in ((small, "deal"), (small, "deal"), (small, "launch"), (large, "launch")):
        for _ in range(3):
            easel.paint(canvas, occasion, sitter(painted))
    assert [canvas.size for canvas in painted] == [small.size, small.size, large.size]
