"""Checks on a state that came from outside, a save or a position: one that passes can be played out."""

from collections import Counter

from game.engine.errors import require, require_known
from game.titles.darien.actions import build, pray
from game.titles.darien.content.terms import HORSEMEN, Action
from game.titles.darien.flow import ACTING, BETWEEN_ACTIONS, RELEASING, Phase, phase, stands_in
from game.titles.darien.state import State, Task, World
from game.titles.darien.view import calamities_in_play

FIRST_PLAYERS_PHASES = ("day_of_prayer", "lead", "place")
PHASES_WITH_A_TOKEN = ("lead", "follow", "keep")
PART_OF: dict[Phase, Action] = {"unload": "sail", "pay": "build", "banish": "pray", "repel": "pray"}


def validate(state: State, players: int) -> None:
    check_pieces(state, players)
    _check_steps(state, players)


def check_pieces(state: State, players: int) -> None:
    track = state.content.track
    require(len(state.companies) == players, "there must be one Company for each seat")
    require(1 <= state.turn <= track.turns, f"the turn must be from 1 to {track.turns}")
    require(state.first in range(players), "the 1st player must be one of the seats")
    require(state.horsemen <= track.end, f"the Horsemen's track ends at {track.end}")
    require(players > 1 or not state.mode.coop, "an Alliance needs two players")
    worlds = list(state.content.world_names)
    named = list(state.worlds) == [world.id for world in state.worlds.values()] == worlds
    require(named and list(state.tiles) == worlds, "the worlds do not match the map")
    for world in state.worlds.values():
        _check_land(state, world, players)
        _check_ship_and_sky(state, world, players)
    _check_companies(state)
    _check_buildings(state)
    _check_box(state)


def _check_land(state: State, world: World, players: int) -> None:
    atlas, land, tiles = state.content.atlas, world.land, state.tiles[world.id]
    require(len(land.terrain) == len(tiles) == len(atlas.bit), "a world needs one tile for each hex")
    fits = all(shown in (None, tile) for shown, tile in zip(land.terrain, tiles, strict=True))
    seen = atlas.area(hex for hex, shown in zip(atlas.bit, land.terrain, strict=True) if shown is not None)
    require(fits and land.face_up & ~seen == 0, "a face-up tile does not show its terrain")
    require_known((building.kind for building in land.buildings), atlas.kinds, "building")
    for building in land.buildings:
        placed = building.world == world.id and building.hex in atlas.bit
        require(placed and building.seat in range(players), "a building has no place, or no owner")
    require(len(world.scots) == players, "Scots must be given for every seat")
    taken = 0
    for area in (*world.scots, *(atlas.bit[building.hex] for building in land.buildings)):
        require(area & ~land.face_up == 0, "Scots and buildings stand only on face-up tiles")
        require(not area & taken, "a tile holds one Scot or one building")
        taken |= area
    in_order = sorted(land.buildings, key=lambda building: atlas.index[building.hex])
    require(list(land.buildings) == in_order, "a world's buildings are out of order")


def _check_ship_and_sky(state: State, world: World, players: int) -> None:
    require(len(world.aboard) == len(world.cargo) == players, "a ship's load must be given for every seat")
    require(sum(world.cargo) <= state.ship(world).capacity, "a ship holds more goods than its capacity")
    in_order = tuple(shadow for shadow in HORSEMEN if shadow in world.shadows)
    require(world.shadows == in_order, "a world holds at most one Shadow of each Horseman")
    require(len(set(world.calamities)) == len(world.calamities), "a world holds two Calamities of a kind")
    require(world.offering <= pray.FULL_COMPASS, f"a compass holds at most {pray.FULL_COMPASS} silver")


def _check_companies(state: State) -> None:
    charter = state.content.company
    leaders = {company.leader for company in state.companies} & state.content.leader_of.keys()
    require(len(leaders) == len(state.companies), "each Company needs a leader of its own from the box")
    for seat, company in enumerate(state.companies):
        require(state.spare_scots(seat) >= 0, f"a Company has only {charter.stock.scots} Scots")
        require(state.spare_goods(seat) >= 0, f"a Company has only {charter.stock.goods} goods")
        require(company.tokens <= charter.stock.tokens, f"a Company has only {charter.stock.tokens} tokens")
        fullest = max(Counter(company.boxes).values(), default=0)
        require(fullest <= charter.box_limit, "an Action box holds too many tokens")


def _check_buildings(state: State) -> None:
    buildings = list(state.buildings())
    for (_, kind), count in Counter((each.seat, each.kind) for each in buildings).items():
        require(count <= state.content.kinds[kind].copies, f"a Company has too many of the {kind}")
    in_worlds = {(each.world, each.kind) for each in buildings}
    require(len(in_worlds) == len(buildings), "a world holds two buildings of one type")
    discs = [each.kind for each in buildings if each.enhanced]
    require(len(set(discs)) == len(discs), "there is one Enhancement disc for each type")


def _check_box(state: State) -> None:
    content = state.content
    tiles = Counter(terrain for tiles in state.tiles.values() for terrain in tiles)
    require(tiles <= Counter(content.tiles), "the box does not hold all of these terrain tiles")
    cards = [*state.deck, *state.discards, *([] if state.card is None else [state.card])]
    require(sorted(cards) == sorted(content.card_of), "each Apocalypse card must be in one place")
    tokens = Counter([*state.omens, *calamities_in_play(state)])
    require(tokens <= Counter(content.calamity_tokens), "the box does not hold all of these Calamities")
    require(len(state.omens) <= len(content.track.spaces), "the track has too many Calamities")


def _check_steps(state: State, players: int) -> None:
    for step in state.steps:
        require(getattr(step, "seat", 0) in range(players), "a step names a seat that is not in the game")
        require(not hasattr(step, "world") or step.world in state.worlds, "a step names an unknown world")
    if state.task:
        require(stands_in(state, ACTING), "an action is in hand at the wrong time")
        _check_task(state, state.task)
    else:
        releasing = state.card and stands_in(state, RELEASING)
        require(releasing or stands_in(state, BETWEEN_ACTIONS), "the steps do not fit the order of a turn")
    if state.steps:
        _check_question(state)
    else:
        track = state.content.track
        require(state.turn == track.turns or state.horsemen == track.end, "the game has stopped early")


def _check_question(state: State) -> None:
    question, asked = state.steps[-1], phase(state)
    if asked in FIRST_PLAYERS_PHASES:
        require(question.seat == state.first, "only the 1st player decides this")
    if asked in PHASES_WITH_A_TOKEN:
        require(state.companies[question.seat].tokens, "a player needs a token for this")
    if asked in ("shelter", "lose"):
        require(question.answers(state), "a Calamity has nothing to take")


def _check_task(state: State, task: Task) -> None:
    question, asked = state.steps[-1], phase(state)
    require(task.action and task.seat in range(len(state.companies)), "an action needs a name and a player")
    require(asked == "unload" or question.seat == task.seat, "the wrong player is acting")
    require(task.action == PART_OF.get(asked, task.action), "the question does not fit the action")
    moving = task.world is None or task.world in state.worlds
    require(moving and set(task.moved) <= state.content.atlas.bit.keys(), "Scots are moving off the map")
    if isinstance(question, build.ChoosePayees):
        allowed = build.moves(state, task, state.companies[task.seat].silver)
        require(question.build in allowed, "the build in hand is not allowed")
