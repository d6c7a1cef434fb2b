"""The weights behind the normal bot's judgement, found by self-play."""

from dataclasses import dataclass

from game.titles.apocalypse.bots.outlook import Outlook


@dataclass(frozen=True, kw_only=True, slots=True)
class Style:
    # Costs, in points.
    own_points: float  # Of each point taken.
    rival_points: float  # Of each point that a rival takes.

    # What a card is worth if kept, in average cards. A burden is worth less than nothing.
    high_card: float  # One that tops its suit, and so ducks an Apocalypse.
    low_card: float  # One that is the lowest of its suit, and so ducks a regular trick.
    last_of_suit: float  # It is all that forces its holder to follow that suit.
    chaos: float
    tranquility: float

    # Chances, for each player who has yet to play.
    eagerness: float  # Of going ahead when able to duck.
    discard_turns: float  # Of turning a token when free to play any suit.
    chaos_turns: float  # Of playing Chaos, while the trick has room for one.
    twin_blocks: float  # For the whole table: of a Special's twin getting into a trick first.


DUCKING = Style(
    own_points=1,
    rival_points=-0.8,
    high_card=0.5,
    low_card=-0.45,
    last_of_suit=-0.85,
    chaos=-0.2,
    tranquility=1.9,
    eagerness=0.1,
    discard_turns=0.65,
    chaos_turns=0.3,
    twin_blocks=0.75,
)
DUEL_DUCKING = Style(
    own_points=1,
    rival_points=-1.6,
    high_card=0,
    low_card=0.3,
    last_of_suit=-0.65,
    chaos=-0.4,
    tranquility=0.6,
    eagerness=0.7,
    discard_turns=0.35,
    chaos_turns=0.4,
    twin_blocks=0.3,
)
DUEL_TAKING = Style(
    own_points=-1,
    rival_points=2.1,
    high_card=1.7,
    low_card=1.2,
    last_of_suit=0.75,
    chaos=2,
    tranquility=0.6,
    eagerness=0.7,
    discard_turns=0.2,
    chaos_turns=0.3,
    twin_blocks=0.5,
)


def style_for(outlook: Outlook) -> Style:
    if not outlook.deal.score_swap:
        return DUCKING
    return DUEL_TAKING if outlook.wants_points() else DUEL_DUCKING
