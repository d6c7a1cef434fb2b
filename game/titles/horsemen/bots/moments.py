"""When each Divine Power is worth a thought."""

from collections.abc import Sequence

from game.engine.moves import Move
from game.titles.horsemen.content import Content
from game.titles.horsemen.language.effects import FOLLOWER_ICONS, every_effect
from game.titles.horsemen.language.points import remembered
from game.titles.horsemen.moves import UsePower
from game.titles.horsemen.play import floor, hunt, planning
from game.titles.horsemen.state import State

# A power can wait until all is known, unless it gives something that is needed sooner.
BEFORE_PLANNING, BEFORE_RELICS, BEFORE_EVENTS, BEFORE_BUYING = "plan", "relics", "events", "hunt"
BEFORE_PAYING, ANY = "bill", "any"
MOMENTS = {
    **dict.fromkeys(("draw", "recall", "lift_bans", "peek"), BEFORE_PLANNING),
    **dict.fromkeys(("add_trait", "removal_bonus", "move_demons"), BEFORE_RELICS),
    **dict.fromkeys(("reveal", "acquire"), BEFORE_BUYING),
    **dict.fromkeys((*FOLLOWER_ICONS, "reeducate", "divinity", "corruption"), BEFORE_PAYING),
    "prevent": BEFORE_EVENTS,
}


def moment(state: State) -> str | None:
    """The powers worth a thought now: none, mid-way through other business."""
    question = state.steps[-1]
    if type(question) is floor.Floor:
        return {"prevention": BEFORE_EVENTS, "bill": BEFORE_PAYING}.get(question.why, ANY)
    if type(question) is hunt.Hunt:
        return ANY if question.bought else BEFORE_BUYING
    if type(question) is not planning.Plan:
        return None
    hero = state.heroes[question.seat]
    if not hero.placed and not hero.has_moved:
        return BEFORE_PLANNING
    return None if planning.open_slots(state, question.seat) and hero.hand else BEFORE_RELICS


@remembered
def _moments(content: Content, hero: str, power: int) -> set[str]:
    helpful = (each for each in every_effect(content.hero[hero].powers[power].effects) if not each.harmful)
    return {MOMENTS.get(each.of or each.rule or each.verb, ANY) for each in helpful} | {ANY}


def timely(state: State, moves: Sequence[Move]) -> Sequence[Move]:
    now, hero = moment(state), state.heroes[state.steps[-1].seat].id
    if now is None:
        return ()
    if now == ANY:
        return moves
    return [
        move for move in moves if type(move) is UsePower and now in _moments(state.content, hero, move.power)
    ]
