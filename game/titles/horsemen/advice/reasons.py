"""A short, true sentence on any legal move: what it does, in the light of the table."""

from typing import Any

from game.engine.moves import Move
from game.engine.players import Seat
from game.engine.wording import capitalised, counted, listed
from game.titles.horsemen import moves
from game.titles.horsemen.advice.dues import discount, unpaid
from game.titles.horsemen.advice.plans import Planner
from game.titles.horsemen.advice.scales import Scales
from game.titles.horsemen.cards import Relic
from game.titles.horsemen.content import CENTRE, ZoneId
from game.titles.horsemen.language.effects import FOLLOWER_ICONS, Column, every_effect
from game.titles.horsemen.language.points import points
from game.titles.horsemen.language.sentences import sentence
from game.titles.horsemen.language.terms import SLOTS
from game.titles.horsemen.play import circles, event_phase, floor, hunt, reading, ritual
from game.titles.horsemen.state import Placed, State
from game.titles.horsemen.words import move_label, voice_of

USUAL_COLUMN = {"boon": 3.5, "use": 4.5, "sacrifice": 9.0}  # In followers: a relic is bought for its best.
OTHER_PRICES = {"divinity": "divinity", "corruption": "corruption", "horseman": "a Horseman's step"}
OTHER_PRICES |= {"demon": "more demons", "draw": "draws"}
DECLINING = {
    "events": "The events resolve, and no followers go on preventing them.",
    "plan": "Every slot that can be filled is filled.",
    "hunt": "The followers that are left are kept for the coming events.",
    "floor": "Play goes on, with nothing more spent on powers.",
    "offer": "The offer is declined, and its price is saved.",
}
FIXED: dict[type, str] = {
    moves.ResolveAll: "Relics that set others up go first, then gains, and those with a cost last.",
    moves.Call: "Another hero gets the chance to use their powers first.",
    moves.Gamble: "The shuffle picks the relic, and its price must then be paid.",
    moves.Reveal: "One general follower buys a look at more of the relic deck.",
    moves.Allow: "The bot may make this one move.",
    moves.Refuse: "The bot will ask nothing more of this hero until the next hour.",
    moves.Face: "That event resolves ahead of the others.",
}


def reason(state: State, move: Move) -> str:
    question = state.steps[-1]
    if move == moves.DONE:
        return DECLINING.get(question.topic, "The rest of this icon is optional, and is left unused.")
    label = move_label(state, move)
    detail = FIXED.get(type(move)) or _of_cards(state, question, move) or _of_the_board(state, question, move)
    return detail or f"{capitalised(label)}."


def _paid(state: State, price: Column, seat: Seat | None, waived: int = 0) -> str:
    """How a price would be met, as the rest of a sentence."""
    harms = {effect.verb for effect in every_effect(price) if effect.harmful} - set(FOLLOWER_ICONS)
    besides = [words for verb, words in OTHER_PRICES.items() if verb in harms]
    if lacking := unpaid(state, price, seat, waived):
        besides.append(f"{lacking} corruption for lack of followers")
    if besides:
        return f"costs {listed(besides)}"
    return "costs more than followers" if harms else "can be paid for in followers"


def _of_cards(state: State, question: Any, move: Move) -> str:
    content, seat = state.content, question.seat
    match move:
        case moves.Place() | moves.Resolve():
            relic = content.relic[move.card]
            effect = sentence(relic.columns[move.slot], content)
            return f"{relic.name} as a {move.slot.capitalize()}: {effect}"
        case moves.Prevent():
            parts = counted(len(event_phase.rows_to_come(state, move.spot)), "part")
            paid = _paid(state, event_phase.price(state, move.spot), None, discount(state, "prevent", None))
            event = content.event[state.event_row[move.spot] or ""]
            return f"This stops {parts} of {event.name}, and {paid}."
        case moves.Buy():
            relic = content.relic[state.reliquary[move.place] or ""]
            paid = _paid(state, hunt.price_of(state, seat, move), seat, discount(state, "acquire", seat))
            return f"{relic.name} {paid}. {_best_column(state, relic)}"
        case moves.PickRelic():
            return _of_a_pick(state, question, content.relic[move.card])
        case moves.UsePower():
            return f"{move_label(state, move)}: {sentence(floor.effects_of(state, seat, move), content)}"
        case moves.Upkeep() | moves.Act():
            lasting = state.lasting[move.lasting]
            effect = sentence(lasting.effect.body, content, voice_of(lasting.source))
            return f"{move_label(state, move)}: {effect}"
        case moves.Prepare() | moves.Finale():
            met = isinstance(move, moves.Prepare) or reading.victory_met(state)
            paid = _paid(state, ritual.next_part(state), None)
            unmet = "" if met else " The victory condition is not yet met."
            return f"The heroes cannot win without this part of the ritual, which {paid}.{unmet}"
    return ""


def _best_column(state: State, relic: Relic) -> str:
    slot = max(SLOTS, key=lambda slot: points(relic.columns[slot]) / USUAL_COLUMN[slot])
    return f"Its {slot.capitalize()}: {sentence(relic.columns[slot], state.content)}"


def _of_a_pick(state: State, question: Any, relic: Relic) -> str:
    if question.topic == "seer":
        return f"{relic.name} is played at once: {sentence(relic.columns[question.slot], state.content)}"
    if question.topic in ("doom", "cull"):
        return f"{relic.name} leaves the game, and the other relics are kept."
    pile = "hand" if question.topic == "recall" else "deck"
    return f"{relic.name} joins the {pile}. {_best_column(state, relic)}"


def _of_the_board(state: State, question: Any, move: Move) -> str:
    content = state.content
    match move:
        case moves.Accept():
            return _of_the_split(state, question)
        case moves.Travel() if question.topic == "plan":
            return _of_the_ground(state, question.seat, move.zone)
        case moves.Travel() | moves.PickZone():
            demons = state.demons[move.zone]
            return f"{content.zone[move.zone].name} has {_demons(demons)}."
        case moves.PickHorseman():
            steps = CENTRE - state.horsemen[move.horseman]
            return f"{content.track[move.horseman].name} is {counted(steps, 'step')} from the centre."
        case moves.Take() if question.topic == "amount":
            return f"This takes {move.count} of the {question.most} on offer."
        case moves.PickHero():
            hero = state.heroes[move.seat]
            foes = counted(state.demons[hero.zone], "demon")
            gap = counted(hero.gap, "point")
            return f"{content.hero[hero.id].name} is {gap} from falling, and faces {foes}."
        case moves.Push() | moves.Pull():
            origin, zone = question.route(state, move)
            covers = " That covers a penalty." if circles.penalties_ahead(state, zone, move.count) else ""
            left, now = state.demons[origin] - move.count, state.demons[zone] + move.count
            emptied, filled = content.zone[origin].name, content.zone[zone].name
            return f"{emptied} drops to {left} and {filled} rises to {now}.{covers}"
    return ""


def _of_the_ground(state: State, seat: Seat, zone: ZoneId) -> str:
    """What is there, and what the best plan there would do about it."""
    name, demons = state.content.zone[zone].name, state.demons[zone]
    here = state.demons[state.heroes[seat].zone]
    slain = _blows_of_best_plan(state, seat, zone)
    if slain and (figure := circles.quarry(state, zone)):
        quarry = state.content.piece[figure].name
        return f"{quarry} is in {name}, and this hand can strike {counted(slain, 'blow')} there."
    if demons and slain:
        share = ("it" if demons == 1 else "them all") if slain >= demons else f"{slain} of them"
        return f"{name} has {counted(demons, 'demon')}, and this hand can slay {share}."
    if demons < here:
        return f"{name} has {_demons(demons)}, against {here} here."
    return f"{name} has {_demons(demons)}."


def _blows_of_best_plan(state: State, seat: Seat, zone: ZoneId) -> int:
    plan = next(plan for plan in Planner(state, seat).plans() if plan.zone == zone)
    after = state.clone()
    after.heroes[seat].placed += tuple(Placed(*seating) for seating in plan.placement)
    after.heroes[seat].zone = zone
    return Scales(after, seat).kills_to_come(seat, zone)


def _demons(count: int) -> str:
    return counted(count, "demon") if count else "no demons"


def _of_the_split(state: State, sheet: Any) -> str:
    if sheet.gain:
        return "What is not fixed goes where there is least of it."
    corruption = sum(share.count for share in sheet.split(state) if share.stock == "corruption")
    return f"This split costs {corruption} corruption." if corruption else "This split costs no corruption."
