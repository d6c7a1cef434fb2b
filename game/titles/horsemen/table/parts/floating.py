"""What floats above the table: dice, gains and losses, announcements, and the enlarged card."""

from collections.abc import Hashable

from pygame import FRect

from game.titles.horsemen.table import palette, places
from game.titles.horsemen.table.painters import cards, folio, inscription, pieces
from game.titles.horsemen.table.scenery import Piece, Scenery
from game.titles.horsemen.table.tableau import Floater, Purchase
from game.titles.horsemen.table.writing import draw_page
from game.ui import coach, dice, theme, widgets
from game.ui.layout import GAP, box, cut_left, cut_right
from game.ui.motion import Pose, ease_out
from game.ui.shelves import LARGE_PAGE_WIDTH

FLOAT_SECONDS = 1.3
FLOAT_RISE = 54
FLOAT_TEXT = 30
FADE_SHARE = 0.3
DIE_SIDE = 92
CARET = 36
PURCHASE_SECONDS = 0.6
HORSEMAN_DIE = dice.Die(12, "#8e1f3e", theme.PARCHMENT)
BANNER = box(places.MAP.center, 620, 104)
BANNER_TEXT = theme.Style(theme.CAPITALS, 60, theme.BRIGHT_GOLD)
BANNER_FINISH = palette.SHEET.lit(theme.GOLD)
PAGES = FRect(places.PROMPT.left, places.RELIQUARY.top, places.PROMPT.width, places.PAGE_HEIGHT)
LONG_PAGE = 6  # Sections.
TIP_CLEARANCE = 80  # Room for the tip that says why the ritual must wait.


def draw(scenery: Scenery) -> None:
    canvas, shown = scenery.canvas, scenery.shown
    for floater in shown.floaters:
        _draw_floater(scenery, floater)
    if shown.purchase:
        _draw_purchase(scenery, shown.purchase)
    if roll := shown.roll:
        die = dice.Die() if roll.sides == dice.CUBE else HORSEMAN_DIE
        dice.roll(canvas, scenery.motion, roll, die, roll.face, places.DIE, DIE_SIDE)
    if shown.banner:
        widgets.banner(canvas, BANNER, shown.banner, BANNER_TEXT, BANNER_FINISH)
    if shown.herald and canvas.enlarged:
        draw_page(canvas, shown.herald, box(PAGES.center, LARGE_PAGE_WIDTH, PAGES.height))
    elif shown.herald:
        _draw_page(scenery, shown.herald, places.MAP.centerx)


def draw_caret(scenery: Scenery) -> None:
    """Over the piece that a press would take."""
    canvas, piece = scenery.canvas, _piece(scenery, scenery.focused)
    if piece and piece.ready:
        caret = pieces.caret(canvas.px(CARET), theme.BRIGHT_GOLD)
        canvas.image(caret, (piece.rect.centerx, piece.rect.top - CARET / 5))


def draw_loupe(scenery: Scenery) -> None:
    """The piece that is pointed at, enlarged where it hides neither itself nor what it bears on."""
    canvas, piece = scenery.canvas, _piece(scenery, scenery.inspected)
    if not piece or not piece.folio:
        return
    if canvas.enlarged:
        _draw_large_page(scenery, piece, piece.folio())
        return
    clearance = TIP_CLEARANCE if piece.refusal and places.SCENARIO.contains(piece.rect) else 0
    is_power = places.POWERS.colliderect(piece.rect)
    x = places.RELIQUARY.centerx if is_power else _beside(piece.rect) + clearance
    if card := canvas.focus and canvas.focus.find(coach.CARD):
        x = _clear_of(card.rect, piece.rect, x)
    if is_power:
        draw_page(canvas, piece.folio(), _column(x), place=1)
    else:
        _draw_page(scenery, piece.folio(), x)


def _piece(scenery: Scenery, key: Hashable) -> Piece | None:
    """As it has been drawn in this frame. During a drag, none is marked or enlarged."""
    target = next((target for target in scenery.canvas.targets if target.key == key), None)
    return target if isinstance(target, Piece) and not scenery.desk.dragged else None


def _draw_large_page(scenery: Scenery, piece: Piece, page: folio.Folio) -> None:
    """Beside the piece and any coach's card, unless it needs more room than they leave."""
    canvas = scenery.canvas
    card = canvas.focus.find(coach.CARD) if canvas.focus else None
    obstacles = [piece.rect.union(card.rect), card.rect] if card else []
    rooms = [_roomier_side(obstacle) for obstacle in (*obstacles, piece.rect)]
    least = LARGE_PAGE_WIDTH if len(page.sections) > LONG_PAGE else canvas.grown(folio.WIDTH)
    room = next((room for room in rooms if room.width >= least), PAGES.copy())
    draw_page(canvas, page, cut_right(room, min(room.width, LARGE_PAGE_WIDTH)), align="right")


def _roomier_side(obstacle: FRect) -> FRect:
    left = cut_left(PAGES.copy(), obstacle.left - GAP - PAGES.left)
    right = cut_right(PAGES.copy(), PAGES.right - GAP - obstacle.right)
    return max(left, right, key=lambda side: side.width)


def _column(x: float) -> FRect:
    return box((x, places.RELIQUARY.centery), *places.RELIQUARY.size)


def _clear_of(card: FRect, piece: FRect, x: float) -> float:
    """A hint's or a lesson's card is drawn over all else, so the page steps out from under it."""
    reach = GAP + folio.WIDTH / 2
    whole = places.SCENARIO.union(places.RELIQUARY)
    others = (card.left - reach, card.right + reach, whole.left, whole.right)
    for each in (x, *others):
        page = box((each, whole.centery), folio.WIDTH, whole.height).clamp(whole)
        if not page.colliderect(card) and not page.colliderect(piece):
            return page.centerx
    return x


def _beside(piece: FRect) -> float:
    """Over the Reliquary, unless the piece is in the left column or would lie beneath the page."""
    if piece.top < places.TEAM.top and piece.centerx < places.MAP.left:
        return places.MAP.left + folio.WIDTH / 2
    for_sale = piece.top < places.TEAM.top and piece.size == cards.RELIC_SIZE
    if for_sale or piece.right > places.RELIQUARY.left:
        return min(piece.left, places.RELIQUARY.left) - GAP - folio.WIDTH / 2
    return places.RELIQUARY.centerx


def _draw_page(scenery: Scenery, page: folio.Folio, x: float) -> None:
    room = FRect(x - folio.WIDTH / 2, places.RELIQUARY.top, folio.WIDTH, places.PAGE_HEIGHT)
    draw_page(scenery.canvas, page, room)


def _draw_purchase(scenery: Scenery, purchase: Purchase) -> None:
    canvas, content = scenery.canvas, scenery.content
    buyer = Pose(*places.strip(purchase.seat, len(scenery.view.heroes)).center, zoom=0.4)
    pose = scenery.motion.follow(purchase, buyer, Pose(*purchase.start), PURCHASE_SECONDS)
    art = cards.relic(cards.relic_face(content, content.relic[purchase.card], priced=True), canvas.scale)
    canvas.posed(art, pose)


def _draw_floater(scenery: Scenery, floater: Floater) -> None:
    canvas, share = scenery.canvas, scenery.motion.progress(floater.serial, FLOAT_SECONDS)
    if share == 1:
        return
    colour = palette.HARM if floater.harmful else palette.HELP
    art = inscription.inscribed(floater.row, palette.Ink(colour, colour), canvas.px(FLOAT_TEXT))
    centre = (floater.start[0], floater.start[1] - FLOAT_RISE * canvas.travelled(ease_out(share)))
    opacity = min(1, (1 - share) / FADE_SHARE)
    canvas.slab(
        box(centre, art.width / canvas.scale + GAP, FLOAT_TEXT + GAP), palette.TAG.edged(colour), opacity
    )
    canvas.image(art, centre, opacity)
