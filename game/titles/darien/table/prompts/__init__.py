"""Each decision, put as a `Prompt`. It is made once when the view or the draft changes, not every frame."""

from collections.abc import Callable

from game.titles.darien.flow import Phase
from game.titles.darien.table.prompts import building, exchange, leading, moving, orders, questions
from game.titles.darien.table.prompts.model import EXCHANGE, Asking, Prompt


def ask(asking: Asking) -> Prompt:
    draft = asking.draft
    if draft.exchanging:
        prompt = exchange.ask(asking)
    elif draft.site:
        prompt = building.inspect(asking, draft.site)
    else:
        prompt = PROMPTS[asking.view.phase](asking)
        if asking.view.phase == "act" and asking.view.players > 1:
            prompt.heading = f"{asking.name(asking.seat)}: {prompt.heading}"
    # Left to itself, the focus would stay under the mouse, on a button that now ends the turn or the action.
    prompt.focus = prompt.focus or next(filter(prompt.lights, prompt.touches), None)
    prompt.touches[EXCHANGE] = exchange.button(asking)
    return prompt


def _act(asking: Asking) -> Prompt:
    match asking.view.action:
        case "move":
            return moving.ask(asking)
        case "build":
            return building.ask(asking)
    return orders.ask(asking)


def _follow(asking: Asking) -> Prompt:
    return leading.follow(asking) if asking.view.action in ("move", "build") else orders.ask(asking)


PROMPTS: dict[Phase, Callable[[Asking], Prompt]] = {
    "day_of_prayer": questions.day_of_prayer,
    "lead": leading.lead,
    "follow": _follow,
    "act": _act,
    "unload": questions.unload,
    "pay": building.pay,
    "banish": questions.banish,
    "repel": questions.repel,
    "place": questions.place,
    "shelter": questions.shelter,
    "lose": questions.lose,
    "keep": questions.keep,
}
