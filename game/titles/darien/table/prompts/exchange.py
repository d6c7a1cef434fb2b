"""Exchanging things for silver, which a player may do beside almost any decision."""

from dataclasses import replace
from functools import partial

from game.titles.darien.events import Exchanged
from game.titles.darien.exchanges import EXCHANGES, HELD_AS
from game.titles.darien.moves import Exchange
from game.titles.darien.table import keys
from game.titles.darien.table.painters import pieces
from game.titles.darien.table.prompts.model import CLOSE, EXCHANGE, Answer, Asking, Prompt, Push, Row, Touch
from game.titles.darien.table.spots import Spot
from game.titles.darien.view import TableView
from game.ui import theme

TITLES = {
    "token": "An Action token",
    "share": "A share",
    "scot": "A Scot in Storage",
    "goods": "A goods cube",
}
LAST_TOKEN = "This is your last token, so you would lead nothing more this turn."


def stays_open(before: TableView, after: TableView) -> bool:
    """After an exchange the same question is usually put again, and the player may want another."""
    return all(
        getattr(before, part) == getattr(after, part) for part in ("turn", "phase", "to_act", "action")
    )


def button(asking: Asking) -> Touch:
    possible = asking.draft.exchanging or any(isinstance(move, Exchange) for move in asking.view.moves)
    refusal = "" if possible else asking.host.refusal(Exchange("share"))
    toggle = partial(asking.redraft, exchanging=not asking.draft.exchanging, site=None)
    return Touch(toggle, refusal=refusal, choice=False, keys=keys.EXCHANGE)


def ask(asking: Asking) -> Prompt:
    view, company = asking.view, asking.view.companies[asking.seat]
    prompt = Prompt(
        "Exchange", "Each of these gives 1 silver.", chosen=EXCHANGE, light=theme.EMBER, focus=CLOSE
    )
    for item, move in EXCHANGES.items():
        held = getattr(company, HELD_AS[item])
        ends_turn = item == "token" and held == 1 and view.phase == "lead"
        push = Push(move, "swap_horizontal", asking.playing(move, warning=LAST_TOKEN if ends_turn else ""))
        prompt.rows.append(
            Row(pieces.stock_picture(item), TITLES[item], f"You have {held}", push, dim=not held)
        )
    for ashore in view.moves:
        if isinstance(ashore, Exchange) and ashore.world and ashore.hex:
            touch = asking.playing(ashore, "Give up this Scot for 1 silver.")
            prompt.touches[Spot(ashore.world, ashore.hex)] = replace(touch, mark="swap_horizontal")
    last = asking.host.log()[-1]
    if isinstance(last, Exchanged) and not last.world and EXCHANGES[last.item] in view.moves:
        prompt.focus = EXCHANGES[last.item]  # Ready for another of the same.
    prompt.summary = f"You have {company.silver} silver."
    if prompt.touches:
        prompt.summary += " A lit Scot gives 1 too."
    prompt.answers = [Answer(CLOSE, "Back", Touch(partial(asking.redraft, exchanging=False)), primary=True)]
    return prompt
