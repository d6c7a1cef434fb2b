"""The Horsemen's advance, the players' scores, the Judgements and the winners."""

from collections.abc import Sequence

from msgspec import Struct

from game.engine.players import Seat
from game.engine.rules import Result
from game.titles.darien.content import Content
from game.titles.darien.state import Building, State


class Advance(Struct, frozen=True, gc=False):
    """What the Horsemen gain if the turn ends now."""

    shadows: int
    calamities: int
    score: int  # Where that leaves them.


class Score(Struct, frozen=True, gc=False):
    """A player's points if the game ended now."""

    buildings: int
    scots: int
    shares: int
    silver: int
    day_of_prayer: int
    face_down: int  # Zero or less.
    total: int


def next_advance(state: State) -> Advance:
    shadows = calamities = 0
    for world in state.worlds.values():
        shadows += len(world.shadows)
        calamities += len(world.calamities)
    return Advance(shadows, calamities, min(state.horsemen + shadows + calamities, state.content.track.end))


def points_of(content: Content, building: Building) -> int:
    """An enhanced building scores its points a second time."""
    return content.kinds[building.kind].points * (1 + building.enhanced)


def score(state: State, seat: Seat) -> Score:
    """Tokens, and the Scots and goods in Storage, count as silver. What is on board is worth nothing."""
    content, company = state.content, state.companies[seat]
    rates = content.company.scoring
    face_down = content.atlas.everywhere & ~state.worlds[state.governed_by(seat)].land.face_up
    parts = (
        sum([points_of(content, building) for building in state.buildings() if building.seat == seat]),
        rates.scot * sum([world.scots[seat].bit_count() for world in state.worlds.values()]),
        rates.share * company.shares,
        (company.silver + company.goods + company.scots + company.tokens) // rates.silver_a_point,
        rates.day_of_prayer * company.day_of_prayer,
        -rates.face_down * face_down.bit_count(),
    )
    return Score(*parts, total=sum(parts))


def judgement(content: Content, margin: int) -> str:
    """The verdict on a score so far above the Horsemen's."""
    bands = content.judgements.judgements
    return next(band.text for band in bands if band.least is None or margin >= band.least)


def alliance_judgement(content: Content, scores: Sequence[int], horsemen: int) -> str:
    """Allies are judged by the lowest of them."""
    return judgement(content, min(scores) - horsemen)


def result(state: State) -> Result | None:
    if state.steps:
        return None
    seats = range(len(state.companies))
    scores = tuple(score(state, seat).total for seat in seats)
    overrun = state.horsemen == state.content.track.end
    ending = f"The Horsemen {'end the game at' if overrun else 'finish on'} {state.horsemen}"
    if not state.competitive:
        won = min(scores) > state.horsemen
        return Result(tuple(seats) if won else (), scores, f"{ending}, {_against_horsemen(state, won)}.")
    if state.mode.must_beat_horsemen and max(scores) <= state.horsemen:
        return Result((), scores, f"{ending}, and no Company outscores them.")
    winners = tuple(seat for seat in seats if scores[seat] == max(scores))
    tie = ", and a tie is shared" if len(winners) > 1 else ""
    return Result(winners, scores, f"{ending}. The highest score wins{tie}.")


def _against_horsemen(state: State, won: bool) -> str:
    if state.solo:
        return "and the Company outscores them" if won else "and the Company does not outscore them"
    return "and every ally outscores them" if won else "and not every ally outscores them"
