"""A short, true sentence on any legal move."""

from game.engine.moves import Move
from game.engine.players import Seat
from game.engine.wording import counted, listed
from game.titles.devastation import words
from game.titles.devastation.blast import blast, tolls
from game.titles.devastation.board import empires, incomes, sites_of, stacks_of
from game.titles.devastation.bots.campaign import Staff
from game.titles.devastation.bots.duels import usual_mix
from game.titles.devastation.bots.gunnery import best_shots
from game.titles.devastation.bots.orders import next_order
from game.titles.devastation.bots.survey import CloseSurvey, Survey
from game.titles.devastation.duel import Terms
from game.titles.devastation.map import RegionId
from game.titles.devastation.moves import (
    Armies,
    Attack,
    Build,
    End,
    Fire,
    Guess,
    March,
    Place,
    Recall,
    Stake,
)
from game.titles.devastation.odds import capture_chance
from game.titles.devastation.phases.income import owed
from game.titles.devastation.phases.movement import orders_from
from game.titles.devastation.view import WarView

NEAR_CERTAIN = 0.995


def explain(view: WarView, move: Move) -> str:
    if view.phase == "missiles":
        return _shot(view, move) if isinstance(move, Fire) else _hold(view)
    if isinstance(move, Armies):
        return _count(view, move.count)
    if view.phase == "income":
        return _muster(view, move)
    match move:
        case March():
            return _march(view, move)
        case Attack():
            return _attack(view, move)
        case Stake():
            return _stake(view, move)
        case Guess():
            return _guess(view, move)
        case Build():
            return _build(view, move)
    return _end(view)


def _name(view: WarView, region: RegionId | None) -> str:
    return view.content.map.names[region or ""]


def _shot(view: WarView, fire: Fire) -> str:
    links = blast(view, fire.site, fire.target)
    costs = tolls(view, links)
    own = costs.pop(view.turn)
    opening = f"A blast on {_name(view, fire.target)}"
    if len(links) > 1:
        opening += f" sets off {counted(len(links) - 1, 'more missile')} and"
    killed, income = sum(toll.armies for toll in costs), sum(toll.income for toll in costs)
    harm = f"costs rivals {words.armies(killed)}" if killed else "harms no rival"
    if income:
        harm += f" and {income} income"
    if own.eliminated:
        return f"{opening} {harm}, but it kills your last army."
    price = f"at a price of {words.armies(own.armies)}" if own.armies else "at no loss to you"
    return f"{opening} {harm}, {price}."


def _hold(view: WarView) -> str:
    kept = counted(len(sites_of(view, view.turn)), "missile")
    if all(shot.worth <= 0 for shot in best_shots(CloseSurvey(view, view.turn))):
        return f"No shot in range is worth what it would cost you. Holding fire keeps {kept}."
    return f"Holding fire keeps {kept} for a later turn, unless captured or set off first."


def _muster(view: WarView, move: Move) -> str:
    if isinstance(move, Place):
        return f"Armies on {_name(view, move.region)} {_outlook(view, move.region)}."
    if isinstance(move, Recall):
        name = _name(view, move.region)
        return f"Recalling frees armies to place. On {name} they {_outlook(view, move.region)}."
    return f"Forfeiting {words.armies(owed(view.claims))} leaves every stack where it stands."


def _outlook(view: WarView, region: RegionId) -> str:
    holders = [view.owner[other] for other in view.content.map.neighbours[region]]
    empty = holders.count(None)
    hostile = len(holders) - empty - holders.count(view.turn)
    kinds = [
        counted(count, f"{kind} region") for kind, count in (("enemy", hostile), ("empty", empty)) if count
    ]
    return f"face {listed(kinds)}" if kinds else "are shut in by your own land"


def _count(view: WarView, count: int) -> str:
    if view.question == "armies_to_place":
        total = view.armies[view.target or ""] + count
        return f"That makes a stack of {total} on {_name(view, view.target)}."
    left = f"{view.armies[view.source or ''] - count} on {_name(view, view.source)}"
    if view.question == "armies_to_recall":
        return f"That frees {words.armies(count)} to place, and leaves {left}."
    onward = f"with {count - 1} to spare" if count > 1 else "just enough to hold it"
    return f"That puts {count} in {_name(view, view.target)}, {onward}, and leaves {left}."


def _gains(view: WarView, target: RegionId) -> list[str]:
    """What holding this region would change."""
    content, seat, holder = view.content, view.turn, view.owner[target]
    after = {**view.owner, target: seat}
    earned = incomes(content, after, view.players)

    def more_empires(player: Seat) -> int:
        return len(empires(content, after, player)) - len(empires(content, view.owner, player))

    gains = []
    if earned[seat] > view.incomes[seat]:
        gains.append(f"adds {earned[seat] - view.incomes[seat]} to your income")
    if more_empires(seat) < 0:
        gains.append("joins your empires")
    if holder is not None and more_empires(holder) > 0:
        gains.append("cuts an enemy empire apart")
    if target in view.missiles:
        gains.append(f"gains {words.missile(view.missiles[target])}")
    return gains or [_way_opened(view, target) or "extends your empire"]


def _way_opened(view: WarView, target: RegionId) -> str:
    """The richest region beyond, if no army of this seat borders it yet."""
    land, rates = view.content.map, view.content.box.income
    beyond = [
        region
        for region in land.neighbours[target]
        if land.terrain[region] in rates
        and all(view.owner[near] != view.turn for near in (region, *land.neighbours[region]))
    ]
    richest = min(beyond, key=lambda region: rates[land.terrain[region]], default=None)
    return f"opens the way to {_name(view, richest)}" if richest else ""


def _march(view: WarView, march: March) -> str:
    name, gains = _name(view, march.target), listed(_gains(view, march.target))
    if march.target in view.radioactive:
        return f"Reconstructing {name} {gains}, but this empire cannot then attack this turn."
    return f"Moving into {name} {gains}."


def _attack(view: WarView, attack: Attack) -> str:
    name, gains = _name(view, attack.target), listed(_gains(view, attack.target))
    attackers, defenders = view.armies[attack.source], view.armies[attack.target]
    if view.content.map.terrain[attack.target] == "sea":
        return f"An attack into a sea cannot fail: taking {name} sinks {words.armies(defenders)} and {gains}."
    terms = Terms.of(view.content, attack.source, attack.target)
    if terms.hopeless(attackers):
        return f"The defender of {name} can name every possible stake, so only an ally would miss."
    odds = _how_often(capture_chance(terms, attackers, defenders))
    return f"Pressed home, this attack takes {name} {odds}, which {gains}."


def _how_often(chance: float) -> str:
    if chance >= NEAR_CERTAIN:
        return "almost always"
    return "almost never" if chance <= 1 - NEAR_CERTAIN else f"about {chance:.0%} of the time"


def _stake(view: WarView, stake: Stake) -> str:
    if view.terms.hopeless(view.armies[view.border[0]]):
        return "The defender can name every possible stake, so the lowest risks the least."
    share = usual_mix(view).stakes[stake.armies]
    last = view.armies[view.border[1]] == 1
    reward = f"moves {stake.armies} in if missed" if last else "kills one defender if missed"
    return (
        f"This risks {words.armies(stake.armies)} and {reward}. The usual mix stakes it {_how_often(share)}."
    )


def _guess(view: WarView, guess: Guess) -> str:
    stakes = view.terms.stakes(view.armies[view.border[0]])
    if not any(number in stakes for number in guess.numbers):
        return "The attacker cannot have staked that, so this lets the attack succeed."
    if all(stake in guess.numbers for stake in stakes):
        return "That covers every possible stake, so the attacker is sure to be caught."
    mix = usual_mix(view).stakes
    chance = sum(mix.get(number, 0) for number in guess.numbers)
    return f"That catches an attacker who keeps to the usual mix {_how_often(chance)}."


def _build(view: WarView, build: Build) -> str:
    missile = words.missile(view.missiles.get(build.region, 0) + 1)
    borders = counted(Survey(view, view.turn).depth[build.region], "border")
    return f"That makes {missile} on {_name(view, build.region)}, {borders} from the nearest enemy."


def _end(view: WarView) -> str:
    able = [stack for stack in stacks_of(view, view.turn) if orders_from(view, stack)]
    if not able:
        return "No army is left that can move or attack."
    if isinstance(next_order(Staff(CloseSurvey(view, view.turn))), End):
        return "No move or attack that is left is likely to gain more than it risks."
    return f"Ending the turn keeps {counted(len(able), 'stack')} in place that could still move or attack."
