"""The pictures beside the rules, made from the game's own pieces so that they suit any pack."""

from collections.abc import Sequence

from pygame import FRect

from game.titles.apocalypse.content import CHAOS, TRANQUILITY, Card, Content
from game.titles.apocalypse.facts import Trick
from game.titles.apocalypse.table import pieces
from game.titles.apocalypse.table.places import CARD_HEIGHT, CARD_WIDTH
from game.titles.apocalypse.tricks import points_of, spoils
from game.titles.apocalypse.words import card_name
from game.ui import paint, theme
from game.ui.canvas import Canvas
from game.ui.figures import Figures
from game.ui.layout import GAP, SPACE, box, columns, cut_bottom, cut_top, grid, inset, spread

CAPTION_HEIGHT = 100
TOKEN_SIDE = 84
TOKEN_PITCH = 104
LARGE_CARD = 380
RAISE = 36
FAN_DEGREES = 7
EXAMPLE_PLAYERS = 4
DUEL_EXAMPLES = ((20, 10), (21, 10))


def _suits(canvas: Canvas, content: Content, room: FRect) -> str:
    cards = [
        _ranked(content, suit)[index % len(content.cards.values)] for index, suit in enumerate(content.suits)
    ]
    _tokens(canvas, content, list(content.suits), cut_bottom(room, 2 * TOKEN_SIDE))
    _cards(canvas, content, cards, room, degrees=FAN_DEGREES)
    return f"{', '.join(suit.name for suit in content.cards.suits)}: each suit has its cards and its token."


def _regular_trick(canvas: Canvas, content: Content, room: FRect) -> str:
    card, points = _example_trick(canvas, content, room, apocalypse=False)
    return f"{card} is the highest of the leading suit. Its player keeps only that card, and scores {points}."


def _apocalypse(canvas: Canvas, content: Content, room: FRect) -> str:
    card, points = _example_trick(canvas, content, room, apocalypse=True)
    return f"Every token is black, so the lowest, {card}, takes all the cards: {points} points."


def _example_trick(canvas: Canvas, content: Content, room: FRect, *, apocalypse: bool) -> tuple[str, int]:
    """The same four cards show both kinds of trick."""
    suits = content.deal_for[EXAMPLE_PLAYERS].suits
    led, other = _ranked(content, suits[0]), _ranked(content, suits[1])
    middling, high, low = led[len(led) // 2], led[-2 % len(led)], led[1 % len(led)]
    cards = tuple(dict.fromkeys((middling, high, other[-1], low)))  # In a pack's short suit, some are one.
    trick = Trick(0, tuple(range(len(cards))), cards, suits[0])
    winner, kept = spoils(content, trick, apocalypse=apocalypse)
    assert winner is not None
    turned = suits if apocalypse else suits[:2]
    _tokens(canvas, content, suits, cut_bottom(room, 2 * TOKEN_SIDE), black=turned)
    _cards(canvas, content, cards, room, raised=cards[winner])
    return card_name(content, cards[winner]), points_of(content, kept)


def _specials(canvas: Canvas, content: Content, room: FRect) -> str:
    _cards(canvas, content, (CHAOS, TRANQUILITY), room, height=LARGE_CARD)
    return "Chaos hurries the end along. Tranquility slips out of any trick."


def _leftovers(canvas: Canvas, content: Content, room: FRect) -> str:
    prices = cut_bottom(room, 2 * TOKEN_SIDE)
    dearest = _ranked(content, content.cards.suits[0].id)[-1]
    _cards(canvas, content, (dearest, CHAOS, TRANQUILITY), room)
    labels = (
        (content.value_of[dearest], "if taken"),
        (content.value_of[CHAOS], "if taken"),
        (content.cards.leftover_penalty, "if left in hand"),
    )
    for (points, when), cell in zip(labels, columns(prices.move(0, -TOKEN_SIDE), len(labels)), strict=True):
        canvas.text(f"+{points}", theme.NUMERAL.sized(56), cut_top(cell, TOKEN_SIDE), "centre")
        canvas.text(when, theme.SMALL, cut_top(cell, SPACE), "centre")
    return "A Special that you never play costs more than any card that you could take."


def _duel(canvas: Canvas, content: Content, room: FRect) -> str:
    for row, (high, low) in zip(
        grid(inset(room, 0, SPACE), len(DUEL_EXAMPLES), 1, SPACE), DUEL_EXAMPLES, strict=True
    ):
        swaps = (high, low) == DUEL_EXAMPLES[-1]
        canvas.slab(row, theme.PANEL.lit(theme.EMBER) if swaps else theme.PANEL)
        before, sign, after = columns(inset(row, GAP, SPACE), 3)
        result = f"{low} : {high}" if swaps else f"{high} : {low}"
        for cell, heading, words in ((before, "Taken", f"{high} : {low}"), (after, "Scored", result)):
            canvas.text(heading, theme.NOTE, cell.move(0, -2 * SPACE), "centre")
            canvas.text(words, theme.NUMERAL, cell, "centre")
        icon, ink = ("swap_horizontal_bold", theme.EMBER) if swaps else ("arrow_right", theme.MUTED)
        canvas.icon(icon, sign.center, TOKEN_SIDE, ink)
    return "One point more, and the round is turned on its head."


def _ranked(content: Content, suit: str) -> list[Card]:
    return content.sort(list(content.horsemen_of[suit]))


def _cards(
    canvas: Canvas,
    content: Content,
    cards: Sequence[Card],
    room: FRect,
    *,
    height: float = CARD_HEIGHT,
    degrees: float = 0,
    raised: Card = "",
) -> None:
    width = height * CARD_WIDTH / CARD_HEIGHT
    xs = spread(room.centerx, len(cards), width + SPACE, room.width - width - 4 * degrees)
    for index, (card, x) in enumerate(zip(cards, xs, strict=True)):
        offset = index - (len(cards) - 1) / 2
        centre = (x, room.centery + degrees * offset**2 - (RAISE if card == raised else 0))
        if card == raised:
            canvas.image(pieces.card_glow(canvas.px(height), theme.BRIGHT_GOLD, 0), centre)
        face = pieces.card_face(content, card, canvas.px(height))
        canvas.image(canvas.turned(("figure", card), face, degrees * offset), centre)


def _tokens(
    canvas: Canvas, content: Content, suits: Sequence[str], row: FRect, black: Sequence[str] = ()
) -> None:
    row = box(row.midtop, row.width, row.height).move(0, TOKEN_SIDE / 2)
    canvas.image(paint.light(canvas.px_size(*row.size), theme.DUSK), row.center)
    xs = spread(row.centerx, len(suits), TOKEN_PITCH, row.width - TOKEN_SIDE)
    for suit, x in zip(suits, xs, strict=True):
        canvas.image(
            pieces.token(content.suits[suit], suit in black, canvas.px(TOKEN_SIDE)), (x, row.centery)
        )


FIGURES = Figures[Content](
    {
        "suits": _suits,
        "trick": _regular_trick,
        "apocalypse": _apocalypse,
        "specials": _specials,
        "leftovers": _leftovers,
        "duel": _duel,
    },
    caption_height=CAPTION_HEIGHT,
    caption_gap=0,
)
