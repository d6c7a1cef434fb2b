"""The illustrations of the rules pages, made of the table's own pieces."""

from functools import partial

from pygame import FRect

from game.engine.wording import counted
from game.titles.apophis.content import LARGEST, MS_PER_MINUTE, Card, Content, Role
from game.titles.apophis.odds import Threat, odds_of
from game.titles.apophis.rocket import Rocket, points_of
from game.titles.apophis.table import fittings, keys, palette
from game.titles.apophis.table.painters import digits, pieces, pyramids
from game.titles.apophis.table.parts import clock, computer, sky
from game.titles.apophis.words import clock_time
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.figures import Figures
from game.ui.layout import GAP, SPACE, box, columns, cut_bottom, cut_left, cut_top, grid, inset

CAPTION = 40
CARD = 176
SMALL_CARD = 118
EARTH_RADIUS = 110
COUNTER = 64
READOUT = (420, 420)
EXAMPLE: tuple[tuple[Role, int], ...] = (("fuel", 3), ("nuclear", 3), ("guidance", 2), ("deflector", 2))
ACTION_KEYS = {"Draw": keys.DRAW, "Build": "", "Launch": keys.LAUNCH, "Scrap": keys.SCRAP}
TALK = ("I can build the large fuel tank.", "We still need guidance.", "I have green.")
SPEECH_HEIGHT = 76
ROBOT = 0.7 * SPEECH_HEIGHT
PEEKING = 1  # The seat whose card is face up.
LARGEST_ROCKET = 1.2  # Times its size on the pad.
ASTEROID_AT = 0.38  # Of the way across the sky.
SCRAP_ICON = 0.8 * CARD
MOST_TIMERS = 4
DIGITS_SHARE = 0.6  # Of a timer's row.
# Heights.
GOAL_SKY, DAMAGE_ROW, COUNTER_ROW = 300, 220, 150
PRICE_ROW = 250
FLAME_ROW = 130
CLOCK_SKY, TIMER_ROW = 280, 100


def _example(content: Content) -> Rocket:
    """A sound rocket, of those sections that a pack's supply has."""
    wanted = (f"{content.colour_for[role]}{size}" for role, size in EXAMPLE)
    return tuple(section for section in wanted if section in content.sections) or tuple(content.sections)[:1]


def _caption(canvas: Canvas, words: str, room: FRect) -> None:
    canvas.text(words, palette.LABEL, cut_bottom(room, CAPTION), "centre")


def _card(canvas: Canvas, content: Content, card: Card, room: FRect, height: float) -> None:
    design = pieces.design_of(content, card, advanced=False)
    canvas.image(pieces.card_face(design, canvas.px(height), named=height >= CARD), room.center)


def _rocket(canvas: Canvas, content: Content, room: FRect, *, advanced: bool = False) -> None:
    stack = pyramids.stack(content, _example(content), advanced=advanced)
    zoom = min(LARGEST_ROCKET, room.height / max(piece.top for piece in stack))
    canvas.image(pyramids.rocket_picture(stack, canvas.scale * zoom), room.center)


def _approach(canvas: Canvas, content: Content, room: FRect) -> None:
    whole = content.launch.asteroid_size
    sky.draw_earth(canvas, (room.right - EARTH_RADIUS - GAP, room.centery), EARTH_RADIUS)
    sky.draw_asteroid(canvas, whole, whole, (room.left + room.width * ASTEROID_AT, room.centery))


def _goal(canvas: Canvas, content: Content, room: FRect) -> None:
    whole, needed = content.launch.asteroid_size, content.launch.counters_to_win
    _approach(canvas, content, cut_top(room, GOAL_SKY, GAP))
    damage = cut_top(room, DAMAGE_ROW, SPACE)
    _caption(canvas, f"Damage it {counted(whole, 'time')}", damage)
    *stages, last = columns(damage, whole + 1)
    for size, cell in zip(range(whole, 0, -1), stages, strict=True):
        canvas.image(sky.asteroid_art(size, whole, canvas.px(sky.SIDES[size])), cell.center)
    canvas.artwork("apophis/blast", last.center, sky.SIDES[LARGEST])
    counters = cut_top(room, COUNTER_ROW)
    _caption(canvas, f"or earn {counted(needed, 'deflection counter')}", counters)
    for cell in columns(counters, needed):
        clock.draw_counter(canvas, cell.center, min(COUNTER, cell.width))


def _actions(canvas: Canvas, content: Content, room: FRect) -> None:
    cells = grid(room, len(ACTION_KEYS), across=2)
    for cell, (name, key) in zip(cells, ACTION_KEYS.items(), strict=True):
        canvas.slab(cell, palette.WELL)
        if key:
            fittings.key_cap(canvas, key, (cell.left + SPACE, cell.top + SPACE))
        cut_bottom(cell, GAP)
        _caption(canvas, name, cell)
    drawing, building, launching, scrapping = cells
    for offset in (-SPACE, SPACE):
        canvas.image(pieces.card_back(canvas.px(CARD)), drawing.move(offset, offset / 2).center)
    _rocket(canvas, content, inset(building, SPACE))
    for card, strip in zip(
        content.colours, columns(inset(launching, 2 * SPACE), len(content.colours)), strict=True
    ):
        _card(canvas, content, card, strip, SMALL_CARD)
    canvas.icon("recycle", scrapping.center, SCRAP_ICON, palette.STEEL)


def _stack(canvas: Canvas, content: Content, room: FRect) -> None:
    card = content.colour_for["guidance"]
    design = pieces.design_of(content, card, advanced=False)
    costs = {section.size: section.cost for section in content.sections.values() if section.colour == card}
    for size, cell in zip(
        range(1, LARGEST + 1), columns(cut_bottom(room, PRICE_ROW, SPACE), LARGEST), strict=True
    ):
        canvas.slab(cell, palette.WELL)
        _caption(canvas, counted(costs.get(size, size), "card"), cell)
        pyramids.draw(canvas, pyramids.Pyramid(design, size), cell.midbottom)
    _caption(canvas, "Large sections first", room)
    _rocket(canvas, content, inset(room, GAP))


def _sequence(canvas: Canvas, content: Content, room: FRect) -> None:
    _caption(canvas, "The fourth colour lights the engines", room)
    row = cut_bottom(room, CARD + SPACE, GAP)
    for card, cell in zip(content.colours, columns(row, len(content.colours)), strict=True):
        _card(canvas, content, card, cell, CARD)
    flame = cut_bottom(room, FLAME_ROW)
    canvas.artwork("apophis/exhaust", flame.move(0, GAP / 2).center, CARD)
    _rocket(canvas, content, room)


def _checks(canvas: Canvas, content: Content, room: FRect, *, advanced: bool) -> None:
    threat = Threat(content.launch.asteroid_size, 0, advanced)
    odds = odds_of(content, points_of(content, _example(content)), threat)
    instrument = box(cut_bottom(room, READOUT[1], SPACE).center, *READOUT)
    with canvas.covered():
        computer.draw_readout(canvas, computer.Readout(content, advanced, odds), instrument)
    _rocket(canvas, content, room, advanced=advanced)


def _clock(canvas: Canvas, content: Content, room: FRect) -> None:
    _approach(canvas, content, cut_top(room, CLOCK_SKY, GAP))
    for timer in content.clock.timers[:MOST_TIMERS]:
        row = cut_top(room, TIMER_ROW, GAP)
        canvas.slab(row, palette.WELL)
        time = clock_time(timer.minutes * MS_PER_MINUTE)
        digits.draw(canvas, time, cut_left(row, row.width * DIGITS_SHARE), palette.SIGNAL)
        canvas.text(timer.name, palette.READOUT, row)


def _talk(canvas: Canvas, content: Content, room: FRect) -> None:
    for line in TALK:
        row = cut_top(room, SPEECH_HEIGHT, GAP)
        canvas.icon("robot", cut_left(row, SPEECH_HEIGHT, GAP).center, ROBOT, palette.STEEL)
        canvas.slab(row, palette.WELL)
        canvas.text(line, theme.BODY.inked(theme.BRIGHT_GOLD), inset(row, widgets.PADDING, 0))
    _caption(canvas, f"Hold your seat's {'button' if canvas.device.is_pad else 'key'} to peek", room)
    for seat, cell in enumerate(columns(cut_bottom(room, CARD + 4 * SPACE, GAP), len(keys.PEEK))):
        fittings.key_cap(canvas, keys.PEEK[seat], cut_bottom(cell, 2 * SPACE).center)
        if seat == PEEKING:
            _card(canvas, content, content.colour_for["deflector"], cell, CARD)
        else:
            canvas.image(pieces.card_back(canvas.px(CARD)), cell.center)
    for words, cell in zip(
        ("Keep building", "Launch"), columns(cut_top(room, SPEECH_HEIGHT), 2), strict=True
    ):
        canvas.slab(cell, palette.BUTTON)
        canvas.text(words, palette.LABEL, cell, "centre")


FIGURES = Figures[Content](
    {
        "goal": _goal,
        "actions": _actions,
        "stack": _stack,
        "sequence": _sequence,
        "clock": _clock,
        "talk": _talk,
        "checks": partial(_checks, advanced=False),
        "advanced": partial(_checks, advanced=True),
    },
    backdrop=palette.PANEL._replace(halo=None),
)
