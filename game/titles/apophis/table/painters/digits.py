"""The glowing seven-segment digits of a countdown."""

from pygame import FRect, Surface

from game.ui import paint
from game.ui.cache import cached_art
from game.ui.canvas import Canvas
from game.ui.layout import box, cut_left
from game.ui.theme import Colour

VIEW = (44, 66)
UNLIT = 0.08  # The opacity of a segment that is off.
GLOW_SCALE = 0.7
DIGIT_PITCH, COLON_PITCH = 54, 26
# Each segment's two ends, and the digits that light it.
SEGMENTS = (
    ("M14 5H33", "02356789"),
    ("M39 11L37.6 27", "01234789"),
    ("M36.4 39L35 55", "013456789"),
    ("M10 61H29", "0235689"),
    ("M5.4 39L4 55", "0268"),
    ("M8 11L6.6 27", "045689"),
    ("M12 33H31", "2345689"),
)


def draw(canvas: Canvas, digits: str, rect: FRect, ink: Colour) -> None:
    pitches = [COLON_PITCH if digit == ":" else DIGIT_PITCH for digit in digits]
    row = box(rect.center, sum(pitches), rect.height)
    for digit, pitch in zip(digits, pitches, strict=True):
        canvas.image(picture(digit, ink, canvas.scale), cut_left(row, pitch).center)


@cached_art
def picture(digit: str, ink: Colour, scale: float) -> Surface:
    strokes = [(line, digit in lit) for line, lit in SEGMENTS]
    if digit == ":":
        strokes = [("M23 21V22M21 44V45", True)]
    body = "".join(
        f'<path d="{line}" stroke="{ink}" stroke-opacity="{1 if lit else UNLIT}" stroke-width="7.5" '
        'stroke-linecap="round" fill="none"/>'
        for line, lit in strokes
    )
    size = paint.scaled(VIEW, scale)
    return paint.with_halo(paint.svg(size, body, VIEW), ink, scale * GLOW_SCALE)
