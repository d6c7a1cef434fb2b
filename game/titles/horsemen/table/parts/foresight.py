"""What the plan, or the move in focus, would come to: the second line of the prompt."""

from game.engine.moves import Move
from game.titles.horsemen.moves import Upkeep, UsePower
from game.titles.horsemen.table import outcome
from game.titles.horsemen.table.draft import Draft
from game.titles.horsemen.table.painters import glyphs
from game.titles.horsemen.table.painters.inscription import Glyph, Row
from game.titles.horsemen.table.parts import buttons, powers
from game.titles.horsemen.table.scenery import PRIMARY, Scenery

TOLD_BY_OUTCOME = ("x", "retrain")  # Questions whose gold button shows this, and not its reason.
AND_THEN = Glyph(" Then", keyword=True)
# An outcome has no icon for these.
UNSEEN = ("draw", "recall", "peek", "reveal", "move_hero", "rule", "perm")


def row(scenery: Scenery) -> Row:
    focused, plan = scenery.focused, scenery.plan
    if power := powers.in_focus(scenery):
        return _of_a_power(scenery, power)
    if scenery.desk.visiting is not None or scenery.topic == "station":  # It would run on to the next hero.
        return ()
    if focused == PRIMARY and scenery.topic in TOLD_BY_OUTCOME:
        focused = scenery.view.suggestion
    if focused == buttons.UPKEEP:
        focused = next(iter(scenery.moves(Upkeep)), None)
    if isinstance(focused, Move) and scenery.legal(focused):
        return _of_a_move(scenery, focused)
    return _of_a_plan(scenery, plan) if plan and plan.is_complete(scenery.view) else ()


def _of_a_plan(scenery: Scenery, plan: Draft) -> Row:
    view, focused = scenery.view, scenery.focused
    zone = focused[1] if isinstance(focused, tuple) and focused[0] == "zone" else None
    lead = f"In {scenery.content.zone[zone].name}:" if zone else "After relics and the attack:"
    return (Glyph(lead), *outcome.summary(view, scenery.outlook(plan.moves(view, zone)), plan.seat))


def _of_a_move(scenery: Scenery, move: Move) -> Row:
    after = scenery.outlook((*scenery.journey, move))
    changes = outcome.summary(scenery.view, after) if after.certain else ()
    return (Glyph(f"{buttons.label(scenery, move)}:"), *changes) if changes else ()


def _of_a_power(scenery: Scenery, move: UsePower) -> Row:
    """Where dice or draws decide, one way that it could go would mislead, so its own icons stand in."""
    view, content = scenery.view, scenery.content
    power = content.hero[view.heroes[scenery.open_seat].id].powers[move.power]
    helper = f", with {scenery.hero_name(move.other)}" if move.other is not None else ""
    lead, after = Glyph(f"{power.name}{helper}:"), powers.outlook(scenery, move)
    if not after.certain:
        return (lead, *glyphs.of_column(power.effects, content), outcome.BY_CHANCE)
    rest = tuple(effect for effect in (*power.own, *power.other) if effect.verb in UNSEEN)
    changes = outcome.summary(view, after)
    return (lead, *changes, *((AND_THEN, *glyphs.of_column(rest, content)) if rest else ()))
