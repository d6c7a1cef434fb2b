"""Which of the four actions are open on a turn, and the rule that forbids each of the others."""

from collections.abc import Sequence
from itertools import combinations
from typing import TypeAlias

from game.engine.moves import Move
from game.engine.wording import counted, listed
from game.titles.apophis.content import Card, Content
from game.titles.apophis.moves import Build, Discard, Draw, Launch, Scrap
from game.titles.apophis.rocket import Rocket, fitting, missing_colours, top_size
from game.titles.apophis.words import SIZE_NAMES, colour_names

Action: TypeAlias = Draw | Build | Launch | Scrap


def legal_actions(
    content: Content, hand: Sequence[Card], rocket: Rocket, sequence: Sequence[Card]
) -> list[Action]:
    """Drawing is always open, so nobody is ever without a move."""
    actions: list[Action] = [Draw()]
    if not sequence:
        sections = fitting(content, rocket)
        actions += [Build(section.id) for section in sections if hand.count(section.colour) >= section.cost]
    if rocket:
        held = [colour for colour in missing_colours(content, sequence) if colour in hand]
        for count in range(1, len(held) + 1):
            actions += [Launch("".join(colours)) for colours in combinations(held, count)]
        actions.append(Scrap())
    return actions


def why_not(
    content: Content, hand: Sequence[Card], rocket: Rocket, sequence: Sequence[Card], move: Move
) -> str:
    """For a move that `legal_actions` leaves out."""
    match move:
        case Build():
            return _why_not_build(content, hand, rocket, sequence, move)
        case Launch() if rocket:
            return _why_not_launch(content, hand, sequence, move)
        case Launch():
            return "There is no rocket to launch: build a section first."
        case Scrap():
            return "There is no rocket to scrap."
        case Discard():
            return f"You discard only when a draw takes you over {counted(content.cards.hand_limit, 'card')}."
    return "There is no passing: draw, build, launch or scrap."


def _why_not_build(
    content: Content, hand: Sequence[Card], rocket: Rocket, sequence: Sequence[Card], move: Build
) -> str:
    section = content.sections.get(move.section)
    if section is None:
        return f"There is no such section. They are: {', '.join(content.sections)}."
    if move.section in rocket:
        return "There is only one of each section, and this one is already on the rocket."
    if sequence:
        return "Nobody may build once the launch sequence has begun."
    size, top = SIZE_NAMES[section.size], top_size(content, rocket)
    if section.size > top:
        return f"A {size} section cannot stand on a {SIZE_NAMES[top]} one."
    cost = counted(section.cost, f"{content.colours[section.colour].name} card")
    return f"This {size} section costs {cost}, and you hold {hand.count(section.colour) or 'none'}."


def _why_not_launch(content: Content, hand: Sequence[Card], sequence: Sequence[Card], move: Launch) -> str:
    if list(move.colours) != [colour for colour in content.colours if colour in move.colours]:
        return f"A launch names each colour at most once, in the order {' '.join(content.colours)}."
    if played := [colour for colour in move.colours if colour in sequence]:
        return f"The launch sequence takes one card of each colour, and has {colour_names(content, played)}."
    lacking = [content.colours[colour].name for colour in move.colours if colour not in hand]
    return f"You hold no {listed(lacking, 'or')} card."
