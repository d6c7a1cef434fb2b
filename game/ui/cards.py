"""What the titles with a hand of cards share."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Surface

from game.ui import paint, typeset
from game.ui.theme import Style


class Held(NamedTuple):
    """A card in a hand, which may hold several copies. It is the key of that card's target and its motion."""

    card: str
    copy: int = 0


def numbered(hand: Sequence[str]) -> list[Held]:
    return [Held(card, hand[:index].count(card)) for index, card in enumerate(hand)]


class NameBand(NamedTuple):
    """A dark strip across a card's picture, with a name in it."""

    style: Style
    shade: tuple[int, int, int, int]
    share: float  # Of its length, the most that the name may take.

    def picture(self, name: str, size: paint.Size, scale: float) -> Surface:
        band = paint.blank(size)
        band.fill(self.shade)
        fitted = typeset.fit(name, self.style, scale, round(size[0] * self.share), None)
        letters = typeset.lettering(fitted.text, self.style.face, fitted.pixels, self.style.colour)
        return paint.stamp(band, letters)
