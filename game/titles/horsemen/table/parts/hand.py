"""The open hero's hand."""

from functools import partial

from pygame import FRect

from game.titles.horsemen.content import RelicId
from game.titles.horsemen.moves import Place
from game.titles.horsemen.play import reading
from game.titles.horsemen.table import folios, palette, places, spread
from game.titles.horsemen.table.draft import Draft
from game.titles.horsemen.table.painters import cards
from game.titles.horsemen.table.parts import board, slots
from game.titles.horsemen.table.scenery import Piece, Scenery
from game.titles.horsemen.view import visible_state
from game.ui import paint, theme
from game.ui.cards import Held, numbered
from game.ui.focus import Target
from game.ui.layout import GAP, Point, box, cut_top
from game.ui.motion import Pose

LIFT = 14
LIFT_SECONDS = 0.18
PAGER = "more relics"
PAGER_ICON = 40
RIBBON_HEIGHT = 30
RIBBON_DROP = 44  # From the card's top.
RIBBON_TEXT = theme.LABEL.sized(theme.SMALLEST_TEXT).inked(palette.HARM)


def draw(scenery: Scenery) -> None:
    seat = scenery.open_seat
    hero, draft = scenery.view.heroes[seat], scenery.draft_of(seat)
    hand = numbered(draft.hand(hero) if draft else hero.hand)
    if not hand:
        board.draw_portrait(scenery, seat)
        return
    berths = _berths(scenery, hand)
    leaves = sorted({berth.leaf for berth in berths.values()})
    leaf = leaves[(leaves.index(_first_leaf(scenery, berths)) + scenery.desk.leaf) % len(leaves)]
    laid = {held: _card(scenery, held, berth.rect) for held, berth in berths.items() if berth.leaf == leaf}
    glows = {held: scenery.offer(piece) for held, piece in laid.items()}
    if len(leaves) > 1:
        _draw_pager(scenery, len(hand) - len(laid))
    for held in sorted(laid, key=lambda held: held == scenery.focused):
        _draw_card(scenery, held, laid[held], theme.BRIGHT_GOLD if held == scenery.desk.held else glows[held])


def _berths(scenery: Scenery, hand: list[Held]) -> dict[Held, spread.Berth]:
    """Cards keep the size that the whole hand gave them, however many have gone to the slots."""
    content, scale, hero = scenery.content, scenery.canvas.scale, scenery.view.heroes[scenery.open_seat]
    placed = hero.placed if scenery.view.phase == "planning" else ()
    dealt = numbered(sorted((*hero.hand, *(each.card for each in placed))))
    faces = [cards.relic_face(content, content.relic[held.card]) for held in dealt]
    if width := spread.upright_width(faces, scale):
        return dict(zip(hand, spread.in_a_row(len(hand), width), strict=True))
    slips = zip(dealt, spread.as_slips(faces, scale), strict=True)
    return {held: berth for held, berth in slips if held in hand}


def _first_leaf(scenery: Scenery, berths: dict[Held, spread.Berth]) -> int:
    """The hand opens at the relic that a hint leads to, if there is one."""
    led = scenery.desk.led
    sought = berths.get(Held(led.card)) if isinstance(led, Place) else None
    return sought.leaf if sought else min(berth.leaf for berth in berths.values())


def _draw_pager(scenery: Scenery, hidden: int) -> None:
    canvas, rect = scenery.canvas, places.HAND_PAGER
    glow = scenery.offer(Target(PAGER, rect, partial(_turn_leaf, scenery), "Show the rest of this hand"))
    canvas.slab(rect, theme.BUTTON.glowing(glow))
    room = box(rect.center, rect.width, 2 * PAGER_ICON)
    canvas.icon("chevron_double_right", cut_top(room, PAGER_ICON).center, PAGER_ICON, theme.GOLD)
    canvas.text(f"+{hidden}", theme.LABEL, room, "centre")


def _turn_leaf(scenery: Scenery) -> None:
    scenery.desk.leaf += 1
    scenery.desk.held = None


def _card(scenery: Scenery, held: Held, rect: FRect) -> Piece:
    piece = Piece(held, rect, folio=partial(folios.relic, scenery.content, scenery.content.relic[held.card]))
    if not scenery.planning:
        piece.minor = True
    elif any(move.card == held.card for move in scenery.moves(Place)):
        piece.press = partial(_pick_up, scenery, held)
        piece.lit = scenery.plan is not None and None in scenery.plan.slots and not scenery.desk.held
        piece.drag = partial(scenery.desk.drag, held)
        piece.drop = partial(slots.drop_card, scenery, held.card)
    else:
        piece.refusal = scenery.host.refusal(Place(held.card, "boon"))
    return piece


def _draw_card(scenery: Scenery, held: Held, piece: Piece, glow: str | None) -> None:
    canvas, content = scenery.canvas, scenery.content
    raised = held == scenery.desk.held or (held == scenery.focused and piece.ready)
    spot = Pose(piece.rect.centerx, piece.rect.centery - (LIFT if raised else 0))
    drawn = Pose(*places.PILES.center, opacity=0) if not scenery.host.asking else None
    pose = scenery.motion.follow((scenery.open_seat, held), spot, drawn, LIFT_SECONDS)
    rect = box(scenery.desk.carried(held, pose.centre), *piece.rect.size)
    scenery.aura(rect, glow)
    face = cards.relic_face(content, content.relic[held.card])
    if rect.height < places.HAND.height:
        art = cards.slip(face, canvas.px_size(*rect.size), canvas.scale)
    else:
        art = cards.relic(face, canvas.scale, rect.width)
    canvas.image(paint.dimmed(art) if piece.refusal else art, rect.center, pose.opacity)
    if scenery.planning and (curse := _curse(scenery, held.card, refused=bool(piece.refusal))):
        drop = RIBBON_DROP if rect.height == places.HAND.height else rect.height - RIBBON_HEIGHT / 2
        _draw_ribbon(scenery, curse, (rect.centerx, rect.top + drop))


def _curse(scenery: Scenery, card: RelicId, *, refused: bool) -> str:
    """What a rule in force does to this relic."""
    if not any(each.effect.rule in ("ban_trait", "cancel_trait") for each in scenery.view.lasting):
        return ""
    state, seat = visible_state(scenery.view), scenery.open_seat
    bans = (rule.effect.trait for rule in reading.rules(state, "ban_trait", seat))
    if refused and any(reading.has_trait(state, seat, card, trait) for trait in bans):
        return "Banned"
    return "No effect" if reading.is_cancelled(state, seat, card) else ""


def _draw_ribbon(scenery: Scenery, words: str, centre: Point) -> None:
    canvas = scenery.canvas
    ribbon = box(centre, canvas.measure(words, RIBBON_TEXT)[0] + 2 * GAP, RIBBON_HEIGHT)
    canvas.slab(ribbon, palette.TAG.edged(palette.BLOOD))
    canvas.text(words, RIBBON_TEXT, ribbon, "centre")


def _pick_up(scenery: Scenery, held: Held) -> None:
    desk = scenery.desk
    desk.held = None if desk.held == held else held
    if desk.held and scenery.plan:
        scenery.host.refocus(("slot", _likely_slot(scenery, scenery.plan, held.card)))


def _likely_slot(scenery: Scenery, plan: Draft, card: RelicId) -> int:
    led = scenery.desk.led
    if isinstance(led, Place) and led.card == card:
        return plan.slot_for(scenery.view.heroes[plan.seat], led)
    return plan.slots.index(None) if None in plan.slots else 0
