"""The smaller questions: those that the Horsemen raise, and the ends of a prayer or a voyage."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.engine.wording import counted
from game.titles.darien import calamities
from game.titles.darien.actions import NAMES, pray
from game.titles.darien.benefits import Benefit
from game.titles.darien.calamities import DEMANDS, losses
from game.titles.darien.calamities import shelter as house_for
from game.titles.darien.content.terms import PREVENTS, SHIP, Horseman, WorldId
from game.titles.darien.moves import Accept, Banish, DayOfPrayer, Decline, Done, Keep, Lose, Place, Unload
from game.titles.darien.scoring import score
from game.titles.darien.survey import survey
from game.titles.darien.table import tips
from game.titles.darien.table.painters import pieces
from game.titles.darien.table.prompts.model import (
    CONFIRM,
    EXCHANGE,
    Answer,
    Asking,
    Preview,
    Prompt,
    Row,
    Stepper,
    Touch,
)
from game.titles.darien.table.spots import Shadow, Spot, WholeWorld
from game.ui import theme

AT_STAKE: dict[Horseman, str] = {
    "pestilence": "loses all on board",
    "death": "loses a Scot",
    "war": "has a building reduced",
    "famine": "turns a tile face-down",
}


def day_of_prayer(asking: Asking) -> Prompt:
    content, home = asking.content, asking.place(asking.state.governed_by(asking.seat))
    text = f"{asking.name(asking.seat)}, this card threatens {home}. Turn up cards until one spares it?"
    prompt = Prompt("A Day of Prayer?", text)
    for horseman, world in content.card_of[asking.view.card or ""].horsemen.items():
        strikes = horseman in asking.view.worlds[world].calamities
        shadow = f"Chaos; his Shadow bars {PREVENTS[horseman].capitalize()}"
        caption = "Chaos, and his Calamity strikes" if strikes else shadow
        title = f"{horseman.capitalize()} in {asking.place(world)}"
        tip = tips.calamity(horseman) if strikes else ""
        prompt.rows.append(Row(pieces.horseman_picture(horseman), title, caption, tip=tip))
    points = content.company.scoring.day_of_prayer
    prompt.summary = f"It works once a game, and costs the {points} points that it scores unused."
    prompt.answers = [
        asking.answer(Accept(), "Let them ride", primary=True),
        asking.answer(DayOfPrayer(), "Pray"),
    ]
    return prompt


def unload(asking: Asking) -> Prompt:
    world = asking.view.worlds[asking.view.world or ""]
    aboard = world.aboard[asking.seat]
    step = asking.draft.step
    wanted = step.scots if isinstance(step, Unload) else 0
    scots = (asking.draft.amounts or {}).get(Unload.verb, wanted)

    def setting(amount: int) -> Touch:
        refusal = "" if 0 <= amount <= aboard else f"You have {counted(aboard, 'Scot')} aboard."
        return Touch(partial(asking.redraft, amounts={Unload.verb: amount}), refusal=refusal)

    text = f"{asking.name(asking.seat)}, {asking.place(world.id)}'s ship has come home with Scots of yours."
    stepper = Stepper(Unload.verb, scots, setting(scots - 1), setting(scots + 1))
    row = Row(pieces.stock_picture("scot"), "To Storage", f"{aboard - scots} left aboard", stepper)
    label = f"Take off {counted(scots, 'Scot')}" if scots else "Leave them aboard"
    answer = Answer(CONFIRM, label, asking.playing(Unload(world.id, scots)), primary=True)
    to_step = CONFIRM if scots == wanted else (Unload.verb, 1 if scots < wanted else -1)
    return Prompt("Home again", text, [row], answers=[answer], focus=CONFIRM, to_step=to_step)


def banish(asking: Asking) -> Prompt:
    state = asking.state
    prompt = Prompt("Your prayer is heard", "The dice cannot lift them all. Choose a lit Shadow.")
    for world in state.worlds.values():
        for shadow in world.shadows:
            touch = prompt.touches[Shadow(world.id, shadow)] = asking.playing(Banish(world.id, shadow))
            if touch.refusal:
                continue
            lines = [f"It opens {NAMES[PREVENTS[shadow]]} there, and earns a share."]
            if guard := pray.repeller(state, state.doing, world, shadow):
                name = asking.content.kinds[guard.building.kind].name
                lines.append(
                    f"Your {name} can move the Horsemen back {guard.side.repels}, for a further share."
                )
            heading = f"{shadow.capitalize()} in {asking.place(world.id)}"
            verdict = f"Uses the {pray.lowest_success(state.doing, world)}."
            prompt.previews[Shadow(world.id, shadow)] = Preview(heading, verdict, lines=tuple(lines))
    warning = "A die that could lift a Shadow, and earn a share, would go unused."
    prompt.answers = [Answer(Done(), "Lift no more", asking.playing(Done(), warning=warning))]
    return prompt


def repel(asking: Asking) -> Prompt:
    step = asking.view.agenda[-1]
    assert isinstance(step, pray.ChooseToRepel)
    guard = step.guard(asking.state)
    assert guard
    kind = asking.content.kinds[guard.building.kind]
    text = f"Your {kind.name} can move the Horsemen back {guard.side.repels}, and earn you a further share."
    return _paying(asking, Prompt("Drive them back", text), guard, "Decline")


def shelter(asking: Asking) -> Prompt:
    world, calamity = _stricken(asking)
    house = house_for(asking.state, asking.seat, asking.state.worlds[world], calamity)
    assert house
    heading = f"{calamity.capitalize()} strikes {asking.place(world)}"
    prompt = Prompt(heading, f"{DEMANDS[calamity]} Your Governor's House can prevent it.")
    if house.move not in asking.view.moves:
        prompt.summary, prompt.focus = "To pay its fee, first exchange something for silver.", EXCHANGE
    return _paying(asking, prompt, house, "Suffer it")


def _paying(asking: Asking, prompt: Prompt, benefit: Benefit, refusing: str) -> Prompt:
    kind = asking.content.kinds[benefit.building.kind]
    prompt.rows = [
        Row(pieces.building_picture(kind), kind.name, f"In {asking.place(benefit.building.world)}")
    ]
    pay = asking.answer(benefit.move, f"Pay {benefit.fee} silver", primary=True)
    prompt.answers = [pay, asking.answer(Decline(), refusing)]
    return prompt


def _stricken(asking: Asking) -> tuple[WorldId, Horseman]:
    view = asking.view
    assert view.world and view.calamity
    return view.world, view.calamity


def place(asking: Asking) -> Prompt:
    calamity = asking.view.calamity
    assert calamity
    text = f"{asking.name(asking.seat)}, choose a world for it. It strikes at once, and stays for good."
    prompt = Prompt(f"The {calamity.capitalize()} Calamity", f"{text} {tips.CALAMITIES[calamity]}")
    for world in asking.view.worlds:
        touch = prompt.touches[WholeWorld(world)] = asking.playing(Place(world))
        if not touch.refusal:
            fates = tuple(_fates(asking, world, calamity))
            prompt.previews[WholeWorld(world)] = Preview(
                asking.place(world), "" if fates else "Nobody loses anything now.", lines=fates
            )
    return prompt


def _fates(asking: Asking, world_id: WorldId, calamity: Horseman) -> Iterator[str]:
    """Each loss is rehearsed in turn, since Famine may run out of tiles."""
    state = asking.state.clone()
    world = state.worlds[world_id]
    if calamity == "pestilence" and world.in_caribbean and not state.solo:
        yield "The ship flees to Scotland."
    for seat in state.turn_order():
        at_stake = losses(state, seat, world, calamity)
        if at_stake and house_for(state, seat, world, calamity):
            yield f"{asking.name(seat)} can take shelter."
        elif at_stake:
            yield f"{asking.name(seat)} {AT_STAKE[calamity]}."
            calamities.lose(state, seat, world, calamity, at_stake[0], [])
    for seat in state.turn_order():
        if points := score(asking.state, seat).face_down - score(state, seat).face_down:
            yield f"As Governor, {asking.name(seat)} loses {counted(points, 'point')}."


def lose(asking: Asking) -> Prompt:
    world, calamity = _stricken(asking)
    text = f"{DEMANDS[calamity]} {asking.name(asking.seat)}, choose which."
    prompt = Prompt(f"{calamity.capitalize()} strikes {asking.place(world)}", text, light=theme.EMBER)
    prompt.spotlight = True
    for hex in (*asking.content.atlas.bit, SHIP):
        spot, touch = Spot(world, hex), asking.playing(Lose(world, hex))
        prompt.touches[spot] = touch if touch.refusal else replace(touch, mark="close_thick")
        if not touch.refusal:
            prompt.previews[spot] = _loss(asking, spot, calamity)
    return prompt


def _loss(asking: Asking, spot: Spot, calamity: Horseman) -> Preview:
    """What a loss would cost in points, and what it would cut off."""
    before, after, seat = asking.state, asking.state.clone(), asking.seat
    calamities.lose(after, seat, after.worlds[spot.world], calamity, spot.hex, [])
    points = score(before, seat).total - score(after, seat).total
    verdict = f"It costs you {counted(points, 'point')}." if points else "It costs you no points."
    atlas = asking.content.atlas
    was, now = (survey(atlas, state.worlds[spot.world].land).active for state in (before, after))
    cut_off = (was & ~now & ~atlas.bit.get(spot.hex, 0)).bit_count()
    lines = (f"It cuts off {counted(cut_off, 'other tile')}.",) if cut_off else ()
    return Preview(_lost_piece(asking, spot), verdict, good=not cut_off, lines=lines)


def _lost_piece(asking: Asking, spot: Spot) -> str:
    if spot.hex == SHIP:
        return "A Scot on board"
    tile = asking.view.worlds[spot.world].tiles[asking.content.atlas.index[spot.hex]]
    if tile.building:
        name = asking.content.kinds[tile.building.kind].name
        return f"The {name}'s disc" if tile.building.enhanced else f"The {name}"
    terrain = asking.content.terrains[tile.terrain or ""].name
    return terrain if tile.scot is None else f"Your Scot on the {terrain} tile"


def keep(asking: Asking) -> Prompt:
    leader = asking.content.leader_of[asking.view.companies[asking.seat].leader]
    prompt = Prompt(
        "A token to spare", f"{asking.name(asking.seat)}, keep it for next turn, or take 1 silver?"
    )
    prompt.rows = [Row(pieces.leader_picture(leader), leader.name, "May keep one token")]
    prompt.answers = [asking.answer(Keep(), "Keep it", primary=True), asking.answer(Decline(), "Take silver")]
    return prompt
