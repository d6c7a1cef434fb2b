"""When to pay for each part of the Binding Ritual."""

from game.titles.horsemen.advice.dues import Dues, team_bill, unpaid
from game.titles.horsemen.language.effects import every_effect
from game.titles.horsemen.moves import Finale
from game.titles.horsemen.play import costs, ritual, turns
from game.titles.horsemen.state import State

EARLY_PREPARATION = 4  # The hour marker from which followers that can be spared go on the preparation.
FLEETING_PREPARATION = 6  # The same, for one with a condition that may not hold later.
LAST_RELICS = 2  # The last relic resolves by itself, with no question before it.


def is_last_chance(state: State) -> bool:
    return state.phase == "advance" and any(
        getattr(step, "why", "") in ("ritual", "finale") and not step.automatic for step in state.steps
    )


def is_due(state: State) -> bool:
    """Whether to pay now for the part that is open."""
    if state.steps[-1].topic not in ("floor", "plan", "relics", "hunt") or state.phase == "events":
        return False
    if is_last_chance(state):
        return True
    return _should_prepare(state) if state.ritual_stage == "unprepared" else _should_complete(state)


def lacking(state: State) -> int:
    return unpaid(state, ritual.next_part(state), None)


def _should_prepare(state: State) -> bool:
    card = state.ritual_card
    assert card is not None
    if card.preparation_requires is not None:
        too_late_to_wait = state.hours_left == 2 and state.phase == "hunt"
        return too_late_to_wait or (state.hours_left <= FLEETING_PREPARATION and not lacking(state))
    if state.hours_left > EARLY_PREPARATION or state.phase != "hunt":
        return False
    due = team_bill(state, card.preparation)
    if due["divinity"] or due["corruption"]:
        return False
    prepared = state.clone()
    prepared.ritual_stage = "prepared"
    due.update({kind: round(count) for kind, count in Dues(prepared).soon.items()})
    return not costs.shortfall(state.heroes, due)


def _should_complete(state: State) -> bool:
    """At once if that wins. Otherwise if it is safe, and is paid for or might not be open later."""
    after = state.clone()
    after.rng, after.dice, after.people = 0, (), ()
    turns.play(after, Finale())
    while after.steps and after.ritual_stage != "complete":
        turns.play(after, turns.legal_moves(after)[0])
    if after.ending is not None:
        return after.ending == "victory"
    return state.phase == "actions" and (not lacking(state) or _closing(state))


def _closing(state: State) -> bool:
    """Demons that come at the end of the hour would spoil a finale that waits for them."""
    if sum(len(hero.placed) for hero in state.heroes) > LAST_RELICS:
        return False
    hooks = (each.effect for each in state.lasting if each.effect.when == "hour_end")
    return any(effect.verb == "demon" and effect.adds for hook in hooks for effect in every_effect(hook.body))
