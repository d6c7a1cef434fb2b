"""Choosing an action to lead, or whether to follow one, with what each would bring."""

from collections.abc import Container, Iterator
from dataclasses import replace

from game.engine.moves import Move
from game.engine.wording import counted, listed
from game.titles.darien import forecast
from game.titles.darien.actions import NAMES, PROCEDURES, could_act
from game.titles.darien.benefits import toll
from game.titles.darien.content.terms import ACTIONS, SHIP, Action, WorldId
from game.titles.darien.moves import (
    Build,
    Embark,
    EndTurn,
    Enhance,
    Follow,
    Lead,
    MoveScot,
    Pass,
    Sail,
    Trade,
)
from game.titles.darien.scoring import next_advance
from game.titles.darien.state import State, Task
from game.titles.darien.table import keys, tips
from game.titles.darien.table.prompts.model import Answer, Asking, Preview, Prompt
from game.titles.darien.turn import box_open
from game.titles.darien.words import amounts

MOST_NAMED = 4  # Of the buildings that a world allows.


def lead(asking: Asking) -> Prompt:
    tokens = asking.view.companies[asking.seat].tokens
    prompt = Prompt(asking.name(asking.seat), f"Lead an action. You have {counted(tokens, 'token')} left.")
    for number, action in enumerate(ACTIONS, 1):
        idle = forecast.why_idle(asking.state, asking.seat, action)
        warning = idle and f"{NAMES[action]} would do nothing for you now. {idle}"
        touch = asking.playing(Lead(action), warning=warning, keys=(str(number),))
        prompt.touches[Lead(action)] = replace(touch, choice=not idle)
        lines = () if idle else (*outlook(asking, action), *_followers(asking, action))
        verdict = touch.refusal or idle or tips.ACTIONS[action]
        prompt.previews[Lead(action)] = Preview(NAMES[action], verdict, not (idle or touch.refusal), lines)
    prompt.focus = _likely_lead(asking, prompt)
    wasteful = tokens > 1 and any(map(prompt.lights, prompt.touches))
    ending = "game" if _last_turn(asking.state) else "turn"
    warning = f"The {ending} would end with {tokens} of your tokens unused." if wasteful else ""
    end = asking.playing(EndTurn(), "Unused tokens become silver.", warning=warning, keys=keys.END)
    prompt.answers = [Answer(EndTurn(), f"End the {ending}", end)]
    return prompt


def _last_turn(state: State) -> bool:
    track = state.content.track
    return state.turn == track.turns or next_advance(state).score == track.end


def _likely_lead(asking: Asking, prompt: Prompt) -> Lead | None:
    """The first that is lit, but not a Sail with no ship worth sending."""
    worthwhile = [
        each for each in ACTIONS if each != "sail" or forecast.prefilled(asking.state, asking.seat, each)
    ]
    return next(filter(prompt.lights, map(Lead, worthwhile)), None)


def follow(asking: Asking) -> Prompt:
    action = asking.view.action
    assert action
    prompt = Prompt(NAMES[action], invitation(asking), summary="\n".join(outlook(asking, action)))
    prompt.answers = [asking.answer(Follow(), "Follow", primary=True), passing(asking)]
    return prompt


def invitation(asking: Asking) -> str:
    tokens = asking.view.companies[asking.seat].tokens
    price = f"1 of your {tokens} tokens" if tokens > 1 else "your last token"
    return f"{asking.name(asking.seat)}, follow for {price}?"


def passing(asking: Asking) -> Answer:
    return Answer(Pass(), "Pass", asking.playing(Pass(), "Passing costs nothing.", keys=keys.PASS))


def tolls(asking: Asking, worlds: Container[WorldId]) -> Iterator[str]:
    """A solo player pays a guardian to act under a Shadow."""
    state = asking.state
    for world in state.worlds.values():
        if state.task and world.id in worlds and (fee := toll(state, state.task, world)):
            yield f"Your guardian costs {fee} silver to use in {asking.place(world.id)}."


def _followers(asking: Asking, action: Action) -> Iterator[str]:
    state = asking.state
    able = [
        asking.name(seat)
        for seat in state.turn_order()[1:]
        if state.companies[seat].tokens and box_open(state, seat, action) and could_act(state, seat, action)
    ]
    if able and action != "sail":
        yield f"{listed(able)} could follow."


def outlook(asking: Asking, action: Action) -> Iterator[str]:
    """A line for each world in which an action could do something."""
    state, seat = asking.state, asking.seat
    company = state.companies[seat]
    if action == "business":
        price = asking.content.company.price(company.goods)
        sale = f"Your {amounts(goods=company.goods)} would fetch {price} silver."
        yield sale if company.goods else f"You have {company.silver} silver, and no goods to sell."
    elif action == "pray":
        odds = forecast.prayer_odds(state, seat)
        yield f"With no more silver, the chance of lifting a Shadow is {1 - odds.removed[0]:.0%}."
    else:
        moves = list(PROCEDURES[action].moves(state, Task(seat, action), company.silver))
        if not moves:
            yield "You would first have to exchange something for silver."
        for world in state.worlds:
            if here := [move for move in moves if getattr(move, "world", None) == world]:
                yield f"{asking.place(world)}: {_prospect(asking, here)}"


def _prospect(asking: Asking, moves: list[Move]) -> str:
    match moves[0]:
        case Embark(scots=most):
            return f"up to {counted(most, 'Scot')}"
        case Sail(world=world):
            return "home to Scotland" if asking.view.worlds[world].in_caribbean else "out to the Caribbean"
        case Trade(world=world):
            crop = forecast.trade_in(asking.state, asking.seat, world)
            return amounts(scots=crop.scots, goods=crop.goods, silver=crop.silver, shares=crop.shares)
        case MoveScot(world=world):
            sources = {move.source for move in moves if isinstance(move, MoveScot)}
            aboard = asking.view.worlds[world].aboard[asking.seat] if SHIP in sources else 0
            return f"{counted(aboard + len(sources - {SHIP}), 'Scot')} can move"
    kinds = dict.fromkeys(asking.content.kinds[move.kind].name for move in moves if isinstance(move, Build))
    named = list(kinds) if len(kinds) <= MOST_NAMED else [f"any of {len(kinds)} buildings"]
    if any(isinstance(move, Enhance) for move in moves):
        named.append("enhance")
    return listed(named, "or")
