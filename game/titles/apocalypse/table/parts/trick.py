"""The trick: a place for each player in the order of play, and the cards in them."""

from game.engine.players import Seat
from game.engine.wording import counted
from game.titles.apocalypse.content import Card
from game.titles.apocalypse.facts import Trick
from game.titles.apocalypse.table import forecast, pieces
from game.titles.apocalypse.table.places import CARD_HEIGHT, CARD_WIDTH, FELT, TRICK_Y
from game.titles.apocalypse.table.scenery import Scenery
from game.titles.apocalypse.tricks import points_of, spoils, winning_card
from game.ui import paint, theme, widgets
from game.ui.cards import Held
from game.ui.focus import Target
from game.ui.layout import GAP, Point, box
from game.ui.motion import Pose

EMPTY_PLACE = theme.Finish("#000000", "#000000", theme.GOLD, radius=14, edge_width=2, halo=None)
EMPTY_OPACITY = 0.2
WAITING_OPACITY = 0.42
AVATAR = 64
NAME_DROP = CARD_HEIGHT / 2 + 26
RIVAL_CARD_ZOOM = 0.35
WINNER_RISE = 14
FLIGHT_SECONDS = 0.38
DISCARDED = Pose(FELT.centerx, TRICK_Y, zoom=0.8, opacity=0)
RIBBON_SIZE = (164, 36)
RIBBON = theme.PRIMARY._replace(radius=18)
DOOM_RIBBON = theme.Finish("#ff9a6b", "#e0532c", "#ffd0b0", radius=18)


def draw(scenery: Scenery) -> None:
    trick = scenery.shown.trick
    if trick is None:
        return
    cards = dict(zip(trick.seats, trick.cards, strict=True))
    best = winning_card(scenery.shown.content, trick, apocalypse=scenery.shown.apocalypse)
    for turn, seat in enumerate(Trick(trick.leader).waiting(scenery.shown.deal.players)):
        centre = scenery.places.trick_slot(turn)
        if not scenery.shown.sweeping:
            _draw_place(scenery, trick, seat, centre)
        if seat in cards:
            _draw_card(scenery, seat, cards[seat], centre, best=cards[seat] == best)
    if best and not scenery.shown.sweeping:
        _draw_ribbon(scenery, trick, best)


def inputs(scenery: Scenery) -> object:
    shown = scenery.shown
    return shown.trick, shown.to_act, shown.apocalypse, shown.taken, shown.sweeping, scenery.places.near_seat


def _draw_place(scenery: Scenery, trick: Trick, seat: Seat, centre: Point) -> None:
    canvas, player = scenery.canvas, scenery.host.players[seat]
    waiting = seat == scenery.shown.to_act
    place = box(centre, CARD_WIDTH, CARD_HEIGHT)
    canvas.slab(place, EMPTY_PLACE, WAITING_OPACITY if waiting else EMPTY_OPACITY)
    if seat in trick.skips:
        canvas.text("Skips", theme.HEADING.inked(theme.PARCHMENT), place, "centre")
    elif seat not in trick.seats:
        widgets.avatar(canvas, player, centre, AVATAR)
        if seat == trick.leader:
            canvas.text("Leads", theme.SMALL, place.move(0, AVATAR), "centre")
    line = box((centre[0], centre[1] + NAME_DROP), CARD_WIDTH + GAP / 2, canvas.grown(2 * GAP))
    canvas.text(player.name, theme.SMALL.inked(theme.BRIGHT_GOLD) if waiting else theme.SMALL, line, "centre")


def _draw_card(scenery: Scenery, seat: Seat, card: Card, centre: Point, *, best: bool) -> None:
    canvas, shown = scenery.canvas, scenery.shown
    height = canvas.px(CARD_HEIGHT)
    art = pieces.card_face(shown.content, card, height)
    goal = _goal(scenery, card, centre, best=best)
    pose = scenery.motion.follow(("trick", card), goal, _origin(scenery, seat, card), FLIGHT_SECONDS)
    tip = f"{scenery.name(seat)} played {forecast.card_tip(shown.content, card)}"
    focused = canvas.target(Target(("trick", card), box(centre, CARD_WIDTH, CARD_HEIGHT), tip=tip))
    if shown.taken and card not in shown.taken.cards:
        art = paint.dimmed(art)
    if (best or focused) and pose.zoom == 1:
        winning = theme.EMBER if shown.apocalypse else theme.GOLD
        glow = winning if best else theme.MUTED
        canvas.image(pieces.card_glow(height, glow, 0), pose.centre, pose.opacity)
    canvas.posed(art, pose)


def _origin(scenery: Scenery, seat: Seat, card: Card) -> Pose:
    held = scenery.motion.last_pose(Held(card)) if seat == scenery.shown.viewer else None
    zoom = 1 if seat == scenery.places.near_seat else RIVAL_CARD_ZOOM
    return held or Pose(*scenery.places.station(seat).fan, zoom)


def _goal(scenery: Scenery, card: Card, centre: Point, *, best: bool) -> Pose:
    """Its place; then, once the trick is taken, its winner's plate or else nowhere."""
    taken = scenery.shown.taken
    if taken is None or not scenery.shown.sweeping:
        return Pose(centre[0], centre[1] - (WINNER_RISE if taken and best else 0))
    if taken.winner is not None and card in taken.cards:
        return Pose(*scenery.places.station(taken.winner).plate.center, RIVAL_CARD_ZOOM, opacity=0.5)
    return DISCARDED


def _draw_ribbon(scenery: Scenery, trick: Trick, best: Card) -> None:
    """Over the card that would take the trick, with what that would cost."""
    canvas, shown = scenery.canvas, scenery.shown
    winner, cards = spoils(shown.content, trick, apocalypse=shown.apocalypse)
    assert winner is not None
    points = points_of(shown.content, cards)
    words = counted(points, "point") if shown.taken else f"Would cost {points}"
    x, y = scenery.places.trick_slot((winner - trick.leader) % shown.deal.players)
    rect = box((x, y - CARD_HEIGHT / 2 - GAP - (WINNER_RISE if shown.taken else 0)), *RIBBON_SIZE)
    rect.inflate_ip(canvas.grown(rect.width) - rect.width, canvas.between(0, GAP / 2))
    flights = 2 * scenery.motion.progress(("ribbon", best), 2 * FLIGHT_SECONDS)
    opacity = 2 * (flights - 1)  # It fades in once the card has landed, in half the time of its flight.
    canvas.slab(rect, DOOM_RIBBON if shown.apocalypse else RIBBON, opacity)
    canvas.text(words, theme.LABEL.sized(20).inked(theme.INK), rect, "centre", opacity)
