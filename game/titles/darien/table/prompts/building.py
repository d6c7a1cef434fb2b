"""Build or Enhance, and the inspector that shows at any time what a tile could hold."""

from dataclasses import replace
from functools import partial

import msgspec

from game.engine.players import Seat
from game.engine.wording import counted, listed
from game.titles.darien import forecast
from game.titles.darien.actions import NAMES, build, materials, sites
from game.titles.darien.actions.materials import Supply
from game.titles.darien.benefits import toll
from game.titles.darien.content.grid import Kind, Materials
from game.titles.darien.events import Delivery
from game.titles.darien.forecast import Prospect
from game.titles.darien.moves import Build, Enhance
from game.titles.darien.state import Building, State
from game.titles.darien.table import tips
from game.titles.darien.table.painters import pieces
from game.titles.darien.table.prompts.leading import tolls
from game.titles.darien.table.prompts.model import (
    CLOSE,
    SHORT_OF_SILVER,
    Answer,
    Asking,
    Grid,
    Plan,
    Preview,
    Prompt,
    Row,
    Touch,
)
from game.titles.darien.table.spots import Spot
from game.titles.darien.view import Tile
from game.titles.darien.words import materials_text

ONLY_LOOKING = "This could go here, in a Build action with a Scot of yours on the tile."


def ask(asking: Asking) -> Prompt:
    prompt = Prompt(
        NAMES["build"], "Choose a lit Scot to build, or a lit building to enhance: one in each world."
    )
    _light_sites(asking, prompt)
    prompt.spotlight = bool(prompt.touches)
    if not prompt.touches:
        prompt.text = SHORT_OF_SILVER
    open_worlds = {move.world for move in asking.view.moves if isinstance(move, Build | Enhance)}
    prompt.summary = "\n".join(tolls(asking, open_worlds))
    prompt.answers = [asking.finishing("Finish building", could_act=bool(open_worlds))]
    return prompt


def _light_sites(asking: Asking, prompt: Prompt) -> None:
    for move in asking.view.moves:
        if isinstance(move, Build | Enhance):
            spot, building = Spot(move.world, move.hex), isinstance(move, Build)
            tip = "See what this Scot can build." if building else "Enhance this building."
            prompt.touches[spot] = Touch(partial(asking.redraft, site=spot), tip, mark="hammer")


def inspect(asking: Asking, site: Spot) -> Prompt:
    tile = asking.view.worlds[site.world].tiles[asking.content.atlas.index[site.hex]]
    prompt = (
        _inspect_building(asking, tile.building) if tile.building else _inspect_ground(asking, site, tile)
    )
    prompt.chosen, prompt.spotlight = site, True
    prompt.answers.append(Answer(CLOSE, "Back", Touch(partial(asking.redraft, site=None))))
    prompt.focus = prompt.focus or prompt.answers[0].key
    return prompt


def _inspect_building(asking: Asking, building: Building) -> Prompt:
    kind, move = asking.content.kinds[building.kind], Enhance(building.world, building.hex)
    prompt = Prompt(kind.name, sides=tips.sides(asking.content, kind))
    owner = Row(
        pieces.building_picture(kind),
        asking.name(building.seat),
        "Enhanced" if building.enhanced else "Basic",
    )
    prompt.rows = [owner]
    if move in asking.view.moves:
        gain = f"Enhancing adds {counted(kind.points, 'point')}, and doubles its goods."
        prompt.summary = "\n".join([gain, *tolls(asking, {building.world})])
        prompt.answers = [asking.answer(move, f"Enhance: {counted(kind.cost, 'share')}", primary=True)]
    elif building.seat == asking.seat:
        why_not = forecast.why_not_enhance(asking.state, asking.seat, building.world, building.hex)
        shut = forecast.why_shut(asking.state, asking.seat, "build", building.world)
        prompt.summary = why_not or shut or "You could enhance it in a Build action."
    return prompt


def _inspect_ground(asking: Asking, site: Spot, tile: Tile) -> Prompt:
    terrain = asking.content.terrains[tile.terrain or ""]
    state = forecast.with_scot(asking.state, asking.seat, site.world, site.hex)
    shut = forecast.why_shut(state, asking.seat, "build", site.world)
    prospects = forecast.prospects(state, asking.seat, site.world, site.hex)
    prompt = Prompt(f"{terrain.name} in {asking.place(site.world)}", "Point at a building to read about it.")
    plans = []
    for prospect in prospects:
        move = Build(site.world, site.hex, prospect.kind.id)
        plans.append(Plan(move, prospect.kind, _fault(state, asking.seat, site, tile, prospect)))
        prompt.previews[move] = _preview(asking, site, prospect)
        if move in asking.view.moves:
            prompt.touches[move] = asking.playing(move)
            prompt.focus = prompt.focus or move
        else:
            prompt.touches[move] = Touch(refusal=prospect.why_not or shut or ONLY_LOOKING, choice=False)
    heading = "Choose a building" if prompt.focus else shut or _heading(tile, prospects)
    prompt.grid = Grid(site, heading, plans)
    return prompt


def _heading(tile: Tile, prospects: list[Prospect]) -> str:
    if len(reasons := {prospect.why_not for prospect in prospects}) == 1 and all(reasons):
        return reasons.pop()
    return "What a Scot of yours could build here" if tile.scot is None else "What this Scot could build"


def _fault(state: State, seat: Seat, site: Spot, tile: Tile, prospect: Prospect) -> str:
    """The reason in a word or two. The whole rule is in the tooltip."""
    kind, world = prospect.kind, state.worlds[site.world]
    if not prospect.why_not:
        return ""
    if tile.terrain not in kind.terrain:
        return "Wrong terrain"
    if kind.coast and not state.content.atlas.coast & state.content.atlas.bit[site.hex]:
        return "Not by the sea"
    if build.why_not_here(state, forecast.task_for(state, seat, "build"), world, site.hex):
        return "Not here"
    if kind.id in sites.barred_kinds(state, seat, world):
        return "Governor only" if kind.house and state.governed_by(seat) != world.id else "Built already"
    return "Short of silver" if prospect.supply else _shortage(state, seat, site, kind)


def _shortage(state: State, seat: Seat, site: Spot, kind: Kind) -> str:
    """It names wood or stone, if just one of them falls short."""
    task, world = forecast.task_for(state, seat, "build"), state.worlds[site.world]
    parts = {
        "wood": tuple(Materials(wood=need.wood) for need in kind.materials),
        "stone": tuple(Materials(stone=need.stone) for need in kind.materials),
    }
    short = []
    for name, needs in parts.items():
        needing_only_that = msgspec.structs.replace(kind, materials=needs)
        if not materials.supplies(state, task, world, site.hex, needing_only_that):
            short.append(name)
    return f"Too little {short[0]}" if len(short) == 1 else "Lacks materials"


def _preview(asking: Asking, site: Spot, prospect: Prospect) -> Preview:
    kind, supply = prospect.kind, prospect.supply
    basic, enhanced = tips.sides(asking.content, kind)
    if sites.disc_taken(asking.state, kind.id):
        enhanced = tips.SideText("Not to be enhanced", ["The one disc of its type is in use."])
    preview = Preview(kind.name, sides=(basic, enhanced), picture=pieces.building_picture(kind))
    if prospect.why_not or supply is None:
        return replace(preview, verdict=prospect.why_not, good=False)
    sources = [f"{_load(each)} from {_source(asking, site, each)}" for each in supply.deliveries]
    state = asking.state
    guardian = toll(state, forecast.task_for(state, asking.seat, "build"), state.worlds[site.world]) or 0
    fee = f" Fees: {supply.fee + guardian} silver." if supply.fee or guardian else ""
    return replace(
        preview, verdict=f"{listed(sources) or 'No materials'}.{fee}", deliveries=supply.deliveries
    )


def _load(delivery: Delivery) -> str:
    return materials_text(Materials(delivery.wood, delivery.stone))


def _source(asking: Asking, site: Spot, delivery: Delivery) -> str:
    content = asking.content
    if delivery.hex is None:
        return content.leader_of[asking.view.companies[asking.seat].leader].name
    if delivery.hex == site.hex:
        return "the site"
    tile = asking.view.worlds[site.world].tiles[content.atlas.index[delivery.hex]]
    if tile.building:
        return f"the {content.kinds[tile.building.kind].name}"
    return f"your Scot's {content.terrains[tile.terrain or ''].name} tile"


def pay(asking: Asking) -> Prompt:
    step = asking.view.agenda[-1]
    assert isinstance(step, build.ChoosePayees)
    kind = asking.content.kinds[step.kind]
    prompt = Prompt("Choose suppliers", f"Several rivals could supply your {kind.name}. Who gets the fee?")
    prompt.chosen = Spot(step.world, step.hex)
    ways = build.by_payees(asking.state, asking.state.doing, step.build)
    for move, supply in ways.items():
        prompt.answers.append(asking.answer(move, _suppliers(asking, supply)))
    suppliers = dict.fromkeys(each for supply in ways.values() for each in supply.suppliers if each.fee)
    for supplier in suppliers:
        building = supplier.building
        owned = asking.content.kinds[building.kind]
        caption = f"{owned.name}, for {supplier.fee} silver"
        prompt.rows.append(Row(pieces.building_picture(owned), asking.name(building.seat), caption))
        served = [move for move, supply in ways.items() if supplier in supply.suppliers]
        if len(served) == 1:
            prompt.touches[Spot(building.world, building.hex)] = asking.playing(served[0], "Buy from here.")
    prompt.spotlight, prompt.focus = bool(prompt.touches), prompt.answers[0].key
    return prompt


def _suppliers(asking: Asking, supply: Supply) -> str:
    """The rows name their owners, since two long names would not fit a button."""
    names = [asking.content.kinds[each.building.kind].name for each in supply.suppliers if each.fee]
    return f"Use the {listed(names)}"
