"""One pre-filled panel for an action across all the worlds. The rules rehearse it as it is changed."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeAlias

from msgspec.structs import astuple

from game.engine.moves import Move
from game.engine.wording import counted
from game.titles.darien import forecast
from game.titles.darien.actions import NAMES, PROCEDURES
from game.titles.darien.benefits import shadow_over, why_closed
from game.titles.darien.content.terms import Action
from game.titles.darien.moves import Done, Exchange, Follow, Forgo, Roll
from game.titles.darien.scoring import score
from game.titles.darien.state import State
from game.titles.darien.table.prompts import leading
from game.titles.darien.table.prompts.forms import FORMS, Line
from game.titles.darien.table.prompts.model import CONFIRM, Answer, Asking, Prompt, Row, Stepper, Tick, Touch
from game.titles.darien.table.spots import Compass, Spot
from game.titles.darien.turn import take_action
from game.titles.darien.words import amounts as named

Amounts: TypeAlias = dict[Hashable, int]

INSTRUCTIONS: dict[Action, str] = {
    "embark": "Share your Scots among the ships.",
    "sail": "Tick the ships that should cross.",
    "trade": "Load the ships in the Caribbean.",
    "pray": "Each silver adds 1 to the dice there.",
    "business": "The bigger a lot, the dearer each item.",
}
VERBS: dict[Action, str] = {
    "embark": "embark",
    "sail": "sail",
    "trade": "trade",
    "pray": "roll",
    "business": "deal",
}
NOTHING_SET = "Nothing is set in the panel, so this token would do nothing for you."


class Rehearsal(NamedTuple):
    after: State
    moves: list[Move]
    refusal: str


class Order:
    def __init__(self, asking: Asking, action: Action) -> None:
        self.asking, self.action = asking, action
        self.before = asking.state.clone()
        if asking.view.phase == "follow":
            take_action(self.before, asking.seat, action, [])
        self.lines = list(FORMS[action](asking, self.before))
        self.step = self._amounts_for(asking.draft.step)
        self.amounts = self._settled(asking.draft.amounts or self.step or {})
        self.outcome = self.rehearse(self.amounts)

    def _blank(self) -> Amounts:
        """The order with no moves in it. A paid benefit is used unless it is forgone, so it stays ticked."""
        return {line.key: int(isinstance(line.key, Forgo)) for line in self.lines}

    def _amounts_for(self, step: Move | None) -> Amounts | None:
        """The order that holds this move and no other."""
        if step is None or self.asking.view.phase != "act" or isinstance(step, Exchange):
            return None
        amounts = self._blank()
        figures = (0, 1, *[part for part in astuple(step) if isinstance(part, int)])
        return amounts | {
            line.key: figure for line in self.lines for figure in figures if line.move(figure) == step
        }

    def to_step(self) -> Hashable:
        """Figures come down before any goes up, so that there is always enough to spend."""
        changes = {
            line: (self.step or self.amounts)[line.key] - self.amounts[line.key] for line in self.lines
        }
        for line in sorted(self.lines, key=changes.__getitem__):
            if changes[line]:
                return ("tick", line.key) if line.ticked else (line.key, 1 if changes[line] > 0 else -1)
        return CONFIRM

    def _settled(self, wished: Amounts) -> Amounts:
        """As near to the wishes, or else the suggestions, as the rules allow."""
        amounts = self._blank()
        for line in self.lines:
            for amount in range(wished.get(line.key, line.suggested), -1, -1):
                if not self.rehearse(amounts | {line.key: amount}).refusal:
                    amounts[line.key] = amount
                    break
        return amounts

    def rehearse(self, amounts: Amounts) -> Rehearsal:
        state, procedure = self.before.clone(), PROCEDURES[self.action]
        ranked = sorted(self.lines, key=lambda line: line.rank)
        moves = [move for line in ranked if (move := line.move(amounts[line.key])) is not None]
        for move in moves:
            if move not in procedure.moves(state, state.doing, state.companies[self.asking.seat].silver):
                return Rehearsal(state, moves, procedure.refusal(state, state.doing, move))
            procedure.resolve(state, state.doing, move, [])
        return Rehearsal(state, moves, "")

    def setting(self, line: Line, amount: int) -> Touch:
        amounts = self.amounts | {line.key: amount}
        refusal = "It is at nothing already." if amount < 0 else self.rehearse(amounts).refusal
        return Touch(partial(self.asking.redraft, amounts=amounts), refusal=refusal)

    def row(self, line: Line) -> Row:
        amount = self.amounts[line.key]
        caption = line.caption(amount, self.outcome.after)
        if fault := self.fault(line):
            return Row(line.picture, line.title, self._shut(line) or caption, tip=fault, dim=True)
        if line.ticked:
            tick = Tick(
                ("tick", line.key), bool(amount), replace(self.setting(line, 1 - amount), tip=line.tip)
            )
            return Row(line.picture, line.title, caption, tick, dim=not amount and bool(tick.touch.refusal))
        stepper = Stepper(line.key, amount, self.setting(line, amount - 1), self.setting(line, amount + 1))
        return Row(line.picture, line.title, caption, stepper)

    def fault(self, line: Line) -> str:
        """The rule that shuts a world's line, whatever the rest of the order."""
        if line.world is None:
            return ""
        alone = self._blank() | {line.key: 1}
        return self.rehearse(alone).refusal

    def _shut(self, line: Line) -> str:
        world, task = self.before.worlds[line.world or ""], self.before.doing
        if world.horseman:
            return "In Chaos"
        if world.id in task.finished:
            return "Done"
        shadow = shadow_over(task, world)
        return (
            f"Shadow of {shadow.capitalize()}" if shadow and why_closed(self.before, task, world.id) else ""
        )

    def on_the_chart(self, line: Line) -> Touch:
        """Touching a ship or a compass counts its line up, and then round to nothing."""
        if fault := self.fault(line):
            return Touch(refusal=fault, choice=False)
        amount = self.amounts[line.key]
        more = self.setting(line, amount + 1)
        touch = self.setting(line, 0) if amount and (line.ticked or more.refusal) else more
        return replace(touch, mark="check" if amount else "", choice=False)


def ask(asking: Asking) -> Prompt:
    action = asking.view.action
    assert action
    order, following = Order(asking, action), asking.view.phase == "follow"
    prompt = Prompt(NAMES[action], leading.invitation(asking) if following else INSTRUCTIONS[action])
    prompt.rows = [order.row(line) for line in order.lines]
    prompt.summary = _summary(order)
    for line in order.lines:
        if isinstance(line.key, Spot | Compass):
            prompt.touches[line.key] = order.on_the_chart(line)
        if isinstance(line.key, Compass):
            prompt.pledges[line.key.world] = order.amounts[line.key]
    prompt.answers = _answers(order, following)
    prompt.focus, prompt.to_step = _first_focus(prompt), order.to_step()
    return prompt


def _first_focus(prompt: Prompt) -> Hashable:
    """On the answer, unless the order is empty and there is something to tick."""
    answer = next(answer for answer in prompt.answers if not answer.touch.refusal)
    ticks = [row.control for row in prompt.rows if isinstance(row.control, Tick) and not row.control.on]
    ready = [tick.key for tick in ticks if not tick.touch.refusal]
    return ready[0] if ready and answer.key == CONFIRM and not answer.primary else answer.key


def _answers(order: Order, following: bool) -> list[Answer]:
    asking, moves, verb = order.asking, order.outcome.moves, VERBS[order.action]
    step = asking.draft.step
    if step and order.amounts == order.step:
        return [Answer(CONFIRM, step.verb.capitalize(), asking.playing(step), primary=True)]
    acts = order.action == "pray" or any(not isinstance(move, Forgo) for move in moves)
    # An action that has run out ends by itself. Done is then illegal, and so is not played.
    moves = [*moves, Roll() if order.action == "pray" else Done()]
    if following and step == Follow() and not acts:
        return [Answer(CONFIRM, "Follow", asking.playing(Follow()), primary=True), leading.passing(asking)]
    if following:
        refusal = "" if acts else "Set something above first, or pass."
        touch = Touch(partial(asking.host.play_all, [Follow(), *moves]), refusal=refusal)
        return [Answer(CONFIRM, f"Follow and {verb}", touch, primary=True), leading.passing(asking)]
    could_act = any(not order.setting(line, 1).refusal for line in order.lines)
    if could_act and not (acts or order.before.doing.finished):
        touch = Touch(partial(asking.host.play_all, moves, NOTHING_SET))
    else:
        touch = Touch(partial(asking.carry_out, moves))
    idle = "Do nothing more" if order.before.doing.finished else "Do nothing"
    return [Answer(CONFIRM, verb.capitalize() if acts else idle, touch, primary=acts)]


def _summary(order: Order) -> str:
    seat, after = order.asking.seat, order.outcome.after
    was, now = order.before.companies[seat], after.companies[seat]
    purse = _change("Silver", was.silver, now.silver)
    if order.action == "business":
        purse += ". " + _change("Score", score(order.asking.state, seat).total, score(after, seat).total)
    if order.action == "embark":
        return f"{counted(now.scots, 'Scot')} left in Storage"
    if order.action == "pray":
        odds = forecast.prayer_odds(after, seat)
        dice = counted(odds.dice, "die", "dice")
        return f"{dice}: {1 - odds.removed[0]:.0%} to lift a Shadow, {odds.expected:.1f} on average. {purse}"
    gains = {
        holding: max(0, getattr(now, holding) - getattr(was, holding))
        for holding in ("scots", "goods", "shares")
    }
    lines = [purse] if now.silver != was.silver or order.action == "business" else []
    if any(gains.values()):
        lines.append(f"Storage gains {named(**gains)}")
    return "\n".join(lines)


def _change(name: str, was: int, now: int) -> str:
    return f"{name}: {was}" if now == was else f"{name}: {was} → {now}"
