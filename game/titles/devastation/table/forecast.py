"""What a move would come to, in words, worked out by the rules' own functions."""

from collections.abc import Sequence

from game.engine.events import Log
from game.engine.wording import counted, listed
from game.titles.devastation.blast import blast, tolls
from game.titles.devastation.board import empire_of, incomes
from game.titles.devastation.duel import Terms
from game.titles.devastation.events import AttackDeclared, Moved, TurnBegan
from game.titles.devastation.map import RegionId
from game.titles.devastation.moves import Attack, Fire, March
from game.titles.devastation.odds import capture_chance, exchange
from game.titles.devastation.view import WarView
from game.titles.devastation.words import armies

NEARLY = 0.995


def per_cent(chance: float) -> str:
    return "over 99%" if chance > NEARLY else f"{chance:.0%}"


def span(faces: range) -> str:
    return f"{faces[0]} to {faces[-1]}" if len(faces) > 2 else listed([str(face) for face in faces], "or")


def of_shot(view: WarView, shot: Fire) -> str:
    links = blast(view, shot.site, shot.target)
    costs = tolls(view, links)
    own = costs[view.turn].armies
    enemy = sum(cost.armies for cost in costs) - own
    opening = f"A chain of {len(links)} blasts" if len(links) > 1 else "One blast"
    killed = f"kills {enemy} of the enemy's armies" if enemy else "kills no enemy"
    yours = f"and {own} of yours" if own else "and none of yours"
    return f"{opening} {killed}, {yours}. This empire then cannot reconstruct this turn."


def of_march(view: WarView, path: Sequence[RegionId], sent: int) -> str:
    target, crossed = path[-1], len(path) - 2
    words = f"{armies(sent - crossed)} in, {view.armies[path[0]] - sent} left behind"
    words += f", and one on each of {counted(crossed, 'region')} crossed." if crossed > 1 else ""
    words += {0: ".", 1: ", and one on the way."}.get(crossed, "")
    if target in view.radioactive:
        words += " That reconstructs it, so this empire cannot attack."
    return words + _gains(view, path[1:])


def of_attack(view: WarView, attack: Attack, sent: int) -> str:
    attackers, defenders = view.armies[attack.source], view.armies[attack.target]
    if view.content.map.terrain[attack.target] == "sea":
        return f"No duel at sea: it costs the enemy {armies(defenders)}, and you sail in with {sent}."
    terms = Terms.of(view.content, attack.source, attack.target)
    if terms.hopeless(attackers):
        return f"{attackers} against {defenders}. Hopeless: the defender can name every stake that you have."
    chance = per_cent(capture_chance(terms, attackers, defenders))
    guesses = ", against two guesses" if terms.guesses > 1 else ""
    odds = f"{attackers} against {defenders}: {chance} to take it, fighting to the last."
    return f"{odds} Stakes are {span(terms.stakes(attackers))}{guesses}.{_gains(view, [attack.target])}"


def _gains(view: WarView, regions: Sequence[RegionId]) -> str:
    owner = view.owner | dict.fromkeys(regions, view.turn)
    gain = incomes(view.content, owner, view.players)[view.turn] - view.incomes[view.turn]
    prizes = [f"+{gain} income"] if gain else []
    prizes += ["a missile"] if any(region in view.missiles for region in regions) else []
    return f" Gains {listed(prizes)}." if prizes else ""


def of_stake(view: WarView, stake: int) -> str:
    source, target = view.border
    won = (
        f"take the region with {armies(stake)}" if view.armies[target] == 1 else "the defender loses one army"
    )
    lost = f"{stake} of your {view.armies[source]}"
    return f"If it is missed, you build a missile unit and {won}. If it is guessed, you lose {lost}."


def of_guess(view: WarView, number: int) -> str:
    chance = exchange(view.terms, view.armies[view.border[0]]).stakes.get(number)
    if chance is None:
        return f"{number} cannot be the stake. Name it only to let the attack through on purpose."
    odds = f"A shrewd attacker stakes it {per_cent(chance)} of the time."
    return f"If {number} is right, the attacker loses {armies(number)}. {odds}"


def of_build(view: WarView, region: RegionId) -> str:
    units = view.missiles.get(region, 0) + 1
    return f"The missile here will have range {units}, and can fire from your next turn on."


def warning_of_shot(view: WarView, shot: Fire) -> str:
    toll = tolls(view, blast(view, shot.site, shot.target))[view.turn]
    if toll.eliminated:
        return "This shot destroys every army that you have, and puts you out of the war."
    losses = [armies(toll.armies)] if toll.armies else []
    losses += [counted(toll.missiles, "missile")] if toll.missiles else []
    losses += [f"{toll.income} income"] if toll.income else []
    return f"This shot will cost you {listed(losses)}." if losses else ""


def warning_of_march(view: WarView, march: March) -> str:
    """Only an empire's first reconstruction gives anything up."""
    if march.target not in view.radioactive or march.source in view.marks:
        return ""
    empire = set(empire_of(view.content, view.owner, march.source))
    could_attack = any(isinstance(move, Attack) and move.source in empire for move in view.moves)
    return "Once this empire reconstructs a region, it cannot attack this turn." if could_attack else ""


def warning_of_end(view: WarView, log: Log) -> str:
    """The same button holds fire, so one press too many could throw a whole turn away."""
    latest = next(
        (event for event in reversed(log) if isinstance(event, TurnBegan | Moved | AttackDeclared)), None
    )
    idle = not isinstance(latest, Moved | AttackDeclared) and len(view.moves) > 1
    return "You have not moved or attacked this turn." if idle else ""


def warning_of_attack(view: WarView, attack: Attack) -> str:
    hopeless = Terms.of(view.content, attack.source, attack.target).hopeless(view.armies[attack.source])
    return "The defender can name every stake that you have, so only an ally would miss." if hopeless else ""
