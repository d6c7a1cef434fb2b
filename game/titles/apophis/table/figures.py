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
from game.ui.layout import GAP, SPACE, box, columns, cut_bottom, cut_left, cut_top, inset

CAPTION = 40
CARD = 176
SMALL_CARD = 118
EARTH_RADIUS = 110
COUNTER = 64
READOUT = (420, 420)
EXAMPLE: tuple[tuple[Role, int], ...] = (("fuel", 3), ("nuclear", 3), ("guidance", 2), ("deflector", 2))
TALK = ("I can build the large fuel tank.", "We still need guidance.", "I have green.")
SPEECH_HEIGHT = 76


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
    zoom = min(1.2, room.height / max(piece.top for piece in stack))
    canvas.image(pyramids.rocket_picture(stack, canvas.scale * zoom), room.center)


def _approach(canvas: Canvas, content: Content, room: FRect) -> None:
    whole = content.launch.asteroid_size
    sky.draw_earth(canvas, (room.right - EARTH_RADIUS - GAP, room.centery), EARTH_RADIUS)
    sky.draw_asteroid(canvas, whole, whole, (room.left + room.width * 0.38, room.centery))


def _goal(canvas: Canvas, content: Content, room: FRect) -> None:
    whole, needed = content.launch.asteroid_size, content.launch.counters_to_win
    _approach(canvas, content, cut_top(room, 300, GAP))
    damage = cut_top(room, 220, SPACE)
    _caption(canvas, f"Damage it {counted(whole, 'time')}", damage)
    *stages, last = columns(damage, whole + 1)
    for size, cell in zip(range(whole, 0, -1), stages, strict=True):
        canvas.image(sky.asteroid_art(size, whole, canvas.px(sky.SIDES[size])), cell.center)
    canvas.artwork("apophis/blast", last.center, sky.SIDES[LARGEST])
    counters = cut_top(room, 150)
    _caption(canvas, f"or earn {counted(needed, 'deflection counter')}", counters)
    for cell in columns(counters, needed):
        clock.draw_counter(canvas, cell.center, min(COUNTER, cell.width))


def _actions(canvas: Canvas, content: Content, room: FRect) -> None:
    top = cut_top(room, (room.height - GAP) / 2, GAP)
    cells = [*columns(top, 2), *columns(room, 2)]
    names = ("Draw", "Build", "Launch", "Scrap")
    for cell, name, key in zip(cells, names, (keys.DRAW, "", keys.LAUNCH, keys.SCRAP), strict=True):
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
    canvas.icon("recycle", scrapping.center, CARD * 0.8, palette.STEEL)


def _stack(canvas: Canvas, content: Content, room: FRect) -> None:
    card = content.colour_for["guidance"]
    design = pieces.design_of(content, card, advanced=False)
    costs = {section.size: section.cost for section in content.sections.values() if section.colour == card}
    for size, cell in zip(range(1, LARGEST + 1), columns(cut_bottom(room, 250, SPACE), LARGEST), strict=True):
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
    flame = cut_bottom(room, 130)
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
    _approach(canvas, content, cut_top(room, 280, GAP))
    timers = content.clock.timers[:4]
    for timer in timers:
        row = cut_top(room, 100, GAP)
        canvas.slab(row, palette.WELL)
        time = clock_time(timer.minutes * MS_PER_MINUTE)
        digits.draw(canvas, time, cut_left(row, row.width * 0.6), palette.SIGNAL)
        canvas.text(timer.name, palette.READOUT, row)


def _talk(canvas: Canvas, content: Content, room: FRect) -> None:
    for line in TALK:
        row = cut_top(room, SPEECH_HEIGHT, GAP)
        canvas.icon("robot", cut_left(row, SPEECH_HEIGHT, GAP).center, SPEECH_HEIGHT * 0.7, palette.STEEL)
        canvas.slab(row, palette.WELL)
        canvas.text(line, theme.BODY.inked(theme.BRIGHT_GOLD), inset(row, widgets.PADDING, 0))
    _caption(canvas, f"Hold your seat's {'button' if canvas.device.is_pad else 'key'} to peek", room)
    for seat, cell in enumerate(columns(cut_bottom(room, CARD + 4 * SPACE, GAP), len(keys.PEEK))):
        fittings.key_cap(canvas, keys.PEEK[seat], cut_bottom(cell, 2 * SPACE).center)
        if seat == 1:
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
