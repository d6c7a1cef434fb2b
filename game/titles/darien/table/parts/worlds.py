"""All of a world but its tiles: its name, ship and compass, and the Horsemen's marks on it."""

from pygame import Color, Surface, transform

from game.engine.wording import counted
from game.titles.darien.content.terms import HORSEMEN, PREVENTS, Horseman, WorldId
from game.titles.darien.table import palette, places, tips
from game.titles.darien.table.director import BEAT
from game.titles.darien.table.painters import pieces
from game.titles.darien.table.parts import ships
from game.titles.darien.table.prompts.model import Prompt
from game.titles.darien.table.scenery import Scenery
from game.titles.darien.table.spots import Compass, Shadow, WholeWorld
from game.titles.darien.table.tableau import Herald
from game.titles.darien.view import WorldView
from game.ui import paint, theme
from game.ui.cache import cached_art
from game.ui.focus import Target
from game.ui.layout import GAP, box, cut_bottom, cut_left, inset
from game.ui.motion import Pose

SHADOW_SIDE = 56
BARRED_SIDE = 25
BARRED_OFFSET = (-19, 18)
CALAMITY_SIDE = 44
GLOW = 16
SEAL_SIDE = 22
GOVERNOR_LINE = 26
OFFERING_SIZE = (70, 38)
COMPASS_REACH = 0.8  # The share of its picture that can be pressed.
COIN_SIDE = 28
RIDER_HEIGHT = 160
DISMOUNT = 140  # How far he comes back from where his charge ended.
ARRIVAL_ZOOM = 1.5
CHAOS_TAG = (108, 28)
CHAOS_TAG_AT = (68, 104)
FRAME_WIDTH = 7
FRAME_WASH = 34
STORM = "#160a1c"
STORM_PROFILE: paint.Profile = ((0, 0.36), (55, 0.5), (100, 0.86))
STORM_RADIUS = 75
STORM_DETAIL = 4  # The storm is soft, so it is painted this many times smaller.


def inputs(scenery: Scenery, world: WorldView) -> object:
    weather = _herald(scenery, world), scenery.under_storm(world), scenery.shown.moment.lifting
    return world, _prompt(scenery, world), weather


def _prompt(scenery: Scenery, world: WorldView) -> Prompt | None:
    return scenery.prompt if scenery.prompt and scenery.prompt.touches_margins(world.id) else None


def _herald(scenery: Scenery, world: WorldView) -> Herald | None:
    herald = scenery.shown.moment.herald
    return herald if herald and herald.world == world.id else None


def draw(scenery: Scenery, world: WorldView) -> None:
    """While the storm, the ship or the Horseman moves, the other parts are replayed."""
    prompt = _prompt(scenery, world)
    lost = None if world.governor is None else scenery.board.scores[world.governor].face_down
    scenery.layer(_draw_shadow_spaces, world.id, inputs=())
    _draw_storm(scenery, world)
    ship = (world.in_caribbean, world.large_ship, world.capacity, world.aboard, world.cargo)
    scenery.layer(ships.draw, world, inputs=(prompt, ship), key=world.id)
    scenery.layer(_draw_cartouche, world, inputs=(world.governor, lost), key=world.id)
    asked = prompt if prompt and prompt.touches_shadows(world.id) else None
    scenery.layer(_draw_shadows, world, inputs=(asked, world.shadows, world.calamities), key=world.id)
    scenery.layer(_draw_horseman, world, inputs=(world.horseman, _herald(scenery, world)), key=world.id)
    scenery.layer(_draw_compass, world, inputs=(prompt, world.offering), key=world.id)
    _offer_whole(scenery, world)


def _draw_shadow_spaces(scenery: Scenery, world: WorldId) -> None:
    for horseman in HORSEMEN:
        space = pieces.shadow_space(pieces.ACTION_ICONS[PREVENTS[horseman]], scenery.canvas.px(SHADOW_SIDE))
        scenery.canvas.image(space, scenery.insets[world].shadow(horseman))


def _draw_cartouche(scenery: Scenery, world: WorldView) -> None:
    canvas, rect = scenery.canvas, scenery.insets[world.id].cartouche
    canvas.slab(rect, palette.SCROLL)
    room = inset(rect, GAP / 2)
    line = cut_bottom(room, GOVERNOR_LINE)
    canvas.text(scenery.content.world_names[world.id], palette.CHART_NAME, room, "centre")
    tip = "Nobody governs this world, so its face-down tiles cost nobody points."
    if world.governor is None:
        canvas.text("No Governor", palette.CHART_NOTE.inked(palette.FADED_INK), line, "centre")
    else:
        line = inset(line, 2 * GAP, 0)
        seal = pieces.seal(scenery.colour(world.governor), canvas.px(SEAL_SIDE))
        canvas.image(seal, cut_left(line, SEAL_SIDE).center)
        canvas.text("Governor", palette.CHART_NOTE, line, "centre")
        lost = counted(-scenery.board.scores[world.governor].face_down, "point")
        tip = f"{scenery.name(world.governor)} governs here, and loses {lost} for its face-down tiles."
    canvas.target(Target(("cartouche", world.id), rect, tip=tip, minor=True))


def _draw_compass(scenery: Scenery, world: WorldView) -> None:
    canvas, centre = scenery.canvas, scenery.insets[world.id].compass
    tip = f"The compass holds {world.offering} silver. Each adds 1 to every prayer die used here."
    side = places.COMPASS_SIDE
    target = scenery.target(Compass(world.id), box(centre, side * COMPASS_REACH, side * COMPASS_REACH), tip)
    focused = canvas.target(target)
    if focused or target.ready:
        rose = paint.artwork("darien/compass", canvas.px_size(side, side))
        canvas.image(pieces.glowing(rose, theme.WHITE if focused else theme.GOLD, canvas.px(GLOW)), centre)
    pledged = scenery.prompt.pledges.get(world.id, 0) if scenery.prompt else 0
    if silver := world.offering + pledged:
        tag = box((centre[0], centre[1] + GAP), *OFFERING_SIZE)
        canvas.slab(tag, palette.TAG.lit() if pledged else palette.TAG)
        tag = inset(tag, GAP / 2, 0)
        canvas.artwork(pieces.stock_picture("silver"), cut_left(tag, COIN_SIDE).center, COIN_SIDE)
        canvas.text(str(silver), theme.LABEL, tag, "centre")


def _draw_shadows(scenery: Scenery, world: WorldView) -> None:
    for horseman in HORSEMEN:
        _draw_shadow(scenery, world, horseman)


def _draw_shadow(scenery: Scenery, world: WorldView, horseman: Horseman) -> None:
    canvas, place = scenery.canvas, scenery.insets[world.id]
    (x, y), present = place.shadow(horseman), horseman in world.shadows
    rect, icon = box((x, y), SHADOW_SIDE, SHADOW_SIDE), pieces.ACTION_ICONS[PREVENTS[horseman]]
    target = scenery.target(Shadow(world.id, horseman), rect, tips.shadow(horseman, present))
    focused = canvas.target(target)
    side = canvas.px(SHADOW_SIDE)
    art = pieces.shadow(horseman, side) if present else pieces.shadow_space(icon, side)
    if focused or target.on_offer:
        art = pieces.ringed(art, theme.WHITE if focused else palette.LIT, canvas.px(GLOW / 2))
    if present or focused:
        canvas.image(art, (x, y))
    if present:
        barred = pieces.badge(icon, canvas.px(BARRED_SIDE), theme.WHITE, palette.RED_INK)
        canvas.image(barred, (x + BARRED_OFFSET[0], y + BARRED_OFFSET[1]))
    if horseman in world.calamities:
        rect = box(place.calamity(horseman), CALAMITY_SIDE, CALAMITY_SIDE)
        canvas.target(Target(("calamity", world.id, horseman), rect, tip=tips.calamity(horseman), minor=True))
        canvas.image(pieces.calamity(horseman, canvas.px(CALAMITY_SIDE)), rect.center)


def _draw_storm(scenery: Scenery, world: WorldView) -> None:
    canvas, rect = scenery.canvas, scenery.insets[world.id].rect
    canvas.image(_storm(canvas.px_size(*rect.size)), rect.center, _gloom(scenery, world))


def _gloom(scenery: Scenery, world: WorldView) -> float:
    """Storms lift in turn, so that no frame repaints the whole chart."""
    lifting = scenery.shown.moment.lifting
    if world.id in lifting:
        lifted = len(lifting) * scenery.motion.progress("lifting", BEAT)
        return min(1, lifting.index(world.id) + 1 - lifted)
    gloom = 1 if scenery.under_storm(world) or _herald(scenery, world) else 0
    return scenery.motion.ease(("storm", world.id), gloom, BEAT)


@cached_art
def _storm(size: tuple[int, int]) -> Surface:
    body = paint.fading_gradient("storm", STORM, STORM_PROFILE, STORM_RADIUS)
    body += '<rect x="-5" y="-5" width="110" height="110" fill="url(#storm)"/>'
    side = size[0] // STORM_DETAIL
    return transform.smoothscale(paint.svg((side, side), body, (100, 100)), size)


def _draw_horseman(scenery: Scenery, world: WorldView) -> None:
    canvas, place, herald = scenery.canvas, scenery.insets[world.id], _herald(scenery, world)
    if world.horseman is None or (herald and not herald.calamity):
        return
    x, y = place.at(places.HORSEMAN)
    pose = scenery.motion.follow(
        ("horseman", world.id), Pose(x, y), Pose(x + DISMOUNT, y - GAP, ARRIVAL_ZOOM)
    )
    canvas.posed(pieces.rider(world.horseman, canvas.px(RIDER_HEIGHT)), pose)
    tag, colour = box(place.at(CHAOS_TAG_AT), *CHAOS_TAG), palette.HORSEMEN[world.horseman]
    canvas.slab(tag, palette.TAG.edged(colour))
    canvas.text("In Chaos", palette.CHART_NOTE.inked(colour), tag, "centre")
    tip = f"{world.horseman.capitalize()} rides here this turn. Nobody may act here, or use its buildings."
    figure = box((x, y), places.COMPASS_SIDE, RIDER_HEIGHT).union(tag)
    canvas.target(Target(("horseman", world.id), figure, tip=tip, minor=True))


def _offer_whole(scenery: Scenery, world: WorldView) -> None:
    """The world itself is the choice when a Calamity must be placed."""
    canvas, rect, key = scenery.canvas, scenery.insets[world.id].rect, WholeWorld(world.id)
    if scenery.prompt and key in scenery.prompt.touches:
        target = scenery.target(key, rect)
        focused = canvas.target(target)
        if target.ready:
            canvas.image(_frame(canvas.px_size(*rect.size), canvas.px(FRAME_WIDTH), focused), rect.center)


@cached_art
def _frame(size: tuple[int, int], width: int, strong: bool) -> Surface:
    frame = paint.blank(size)
    wash = Color(theme.EMBER)
    wash.a = FRAME_WASH * strong
    frame.fill(theme.WHITE if strong else theme.EMBER)
    frame.fill(wash, frame.get_rect().inflate(-2 * width, -2 * width))
    return frame
