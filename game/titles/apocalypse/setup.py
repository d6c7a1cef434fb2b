"""The first state of a game: a fresh deal, or a position."""

from game.engine import dice
from game.engine.events import Log
from game.engine.record import Start
from game.titles.apocalypse.content import Content
from game.titles.apocalypse.events import LeaderNamed
from game.titles.apocalypse.facts import Trick
from game.titles.apocalypse.flow import deal_round, open_trick
from game.titles.apocalypse.position import TablePosition, lay_out
from game.titles.apocalypse.state import State
from game.titles.apocalypse.validate import validate


def set_up(content: Content, start: Start, events: Log) -> State:
    position: TablePosition | None = start.position
    if position is None:
        state = _empty_table(content, start)
        leader = start.draw_first_player(state)
        deal_round(state, events)
    else:
        state = _empty_table(position.content or content, start)
        lay_out(state, position, events)
        leader = start.first_player(position.leader)
    events.append(LeaderNamed(None, leader))
    open_trick(state, leader)
    if position is not None:
        validate(state, position.players)
    return state


def _empty_table(content: Content, start: Start) -> State:
    players = len(start.players)
    return State(
        content=content,
        hands=[[] for _ in range(players)],
        trick=Trick(leader=0),
        earlier_tricks=(),
        coloured=list(content.deal_for[players].suits),
        round=1,
        round_points=[0] * players,
        totals=(0,) * players,
        scores=(),
        steps=[],
        rng=dice.from_seed(start.seed),
        decision=0,
    )
