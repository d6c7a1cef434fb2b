"""Move Scots: take up a Scot, then touch the tile that he should go to."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import TypeAlias

from game.titles.darien.actions.move import fare
from game.titles.darien.content.terms import SHIP
from game.titles.darien.moves import Done, MoveScot, Scout
from game.titles.darien.table.prompts.leading import tolls
from game.titles.darien.table.prompts.model import SHORT_OF_SILVER, Asking, Prompt, Touch
from game.titles.darien.table.spots import Spot

Ways: TypeAlias = dict[Spot, list[MoveScot | Scout]]


def ask(asking: Asking) -> Prompt:
    ways: Ways = defaultdict(list)
    for move in asking.view.moves:
        if isinstance(move, MoveScot | Scout):
            ways[Spot(move.world, move.source)].append(move)
    mover = asking.draft.mover if asking.draft.mover in ways else _obvious(asking, ways)
    prompt = Prompt("Move Scots", chosen=mover, spotlight=bool(ways))
    if mover:
        _offer_tiles(asking, prompt, mover, ways[mover])
    _explain_idle_scots(asking, prompt)
    _offer_scots(asking, prompt, mover, ways)
    prompt.text = _instruction(asking, mover, ways)
    open_worlds = {source.world for source in ways}
    prompt.summary = "\n".join([*tolls(asking, open_worlds), *_cautions(asking, mover, ways)])
    only_scouts = all(isinstance(moves[0], Scout) for moves in ways.values())
    prompt.answers = [asking.finishing("Finish moving", could_act=bool(ways), primary=only_scouts)]
    if mover:
        prompt.focus = Spot(mover.world, _likeliest(asking, ways[mover]).target)
    elif only_scouts:
        prompt.focus = Done()
    return prompt


def _obvious(asking: Asking, ways: Ways) -> Spot | None:
    """A Scot is in hand at once if he is waiting to land, or is the only one who can move."""
    movers = [source for source, moves in ways.items() if isinstance(moves[0], MoveScot)]
    begun = asking.state.doing.world
    movers = [source for source in movers if source.world == begun] or movers
    landing = [source for source in movers if source.hex == SHIP]
    return next(iter(landing or movers), None) if landing or len(movers) == 1 else None


def _likeliest(asking: Asking, moves: list[MoveScot | Scout]) -> MoveScot | Scout:
    """The focus starts on a tile to explore, if there is one."""
    face_up, bit = asking.state.worlds[moves[0].world].land.face_up, asking.content.atlas.bit
    return min(moves, key=lambda move: bool(face_up & bit[move.target]))


def _offer_scots(asking: Asking, prompt: Prompt, mover: Spot | None, ways: Ways) -> None:
    for source, moves in ways.items():
        tip, mark = "Move a Scot from here.", "walk"
        if isinstance(moves[0], Scout):
            tip, mark = f"Scout: move this Scot again, {_fare(asking)}.", "binoculars"
        take_up = partial(asking.redraft, mover=source)
        prompt.touches[source] = Touch(take_up, tip, choice=source != mover, mark=mark)


def _offer_tiles(asking: Asking, prompt: Prompt, mover: Spot, moves: list[MoveScot | Scout]) -> None:
    kind = type(moves[0])
    price = f", scouting {_fare(asking)}" if kind is Scout else ""
    for tile in asking.view.worlds[mover.world].tiles:
        tip = f"Move here{price}." if tile.face_up else f"Explore this tile{price}."
        prompt.touches[Spot(mover.world, tile.hex)] = asking.playing(
            kind(mover.world, mover.hex, tile.hex), tip
        )


def _explain_idle_scots(asking: Asking, prompt: Prompt) -> None:
    anywhere = asking.content.map.landing
    for world in asking.view.worlds.values():
        sources = [tile.hex for tile in world.tiles if tile.scot == asking.seat]
        if world.aboard[asking.seat]:
            sources.append(SHIP)
        for source in sources:
            refusal = asking.host.refusal(MoveScot(world.id, source, anywhere))
            prompt.touches[Spot(world.id, source)] = Touch(refusal=refusal, choice=False)


def _fare(asking: Asking) -> str:
    task = asking.state.doing
    way = fare(asking.state, task, asking.state.worlds[task.world or ""])
    return f"for {way.cost} silver" if way and way.cost else "for free"


def _instruction(asking: Asking, mover: Spot | None, ways: Ways) -> str:
    if not ways:
        return SHORT_OF_SILVER
    if mover is None:
        return "Choose a lit Scot, or finish."
    doing = "land a Scot" if mover.hex == SHIP else "move this Scot"
    if isinstance(ways[mover][0], Scout):
        doing = "scout"
    others = " Or choose another lit Scot." if len(ways) > 1 else ""
    return f"Choose a lit tile to {doing} in {asking.place(mover.world)}.{others}"


def _cautions(asking: Asking, mover: Spot | None, ways: Ways) -> Iterator[str]:
    begun = asking.state.doing.world
    if any(isinstance(moves[0], Scout) for moves in ways.values()):
        yield f"A Scot who has moved may scout, {_fare(asking)}."
    unmoved = {source.world for source, moves in ways.items() if isinstance(moves[0], MoveScot)}
    if mover and isinstance(ways[mover][0], Scout) and mover.world in unmoved:
        yield f"Once he scouts, no other Scot may move in {asking.place(mover.world)}."
    elif begun and len({source.world for source in ways}) > 1:
        yield f"A move in another world ends your moves in {asking.place(begun)}."
