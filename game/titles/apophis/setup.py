"""The first state of a game: a fresh deal, or a position."""

from game.engine import dice
from game.engine.events import Log, Secret
from game.engine.record import Start
from game.titles.apophis.content import MS_PER_MINUTE, Content
from game.titles.apophis.events import HandDealt
from game.titles.apophis.flow import begin_turn
from game.titles.apophis.position import TablePosition, lay_out
from game.titles.apophis.state import State
from game.titles.apophis.validate import validate


def set_up(content: Content, start: Start, events: Log) -> State:
    position: TablePosition | None = start.position
    if position is None:
        state = _empty_table(content, start)
        first = start.draw_first_player(state)
        _deal(state)
    else:
        state = _empty_table(position.content or content, start)
        lay_out(state, position)
        first = start.first_player(position.to_act)
    for seat, hand in enumerate(state.hands):
        events.append(Secret(HandDealt(seat, len(hand)), HandDealt(seat, len(hand), tuple(hand)), (seat,)))
    begin_turn(state, first, events)
    if position is not None:
        validate(state, position.players)
    return state


def _empty_table(content: Content, start: Start) -> State:
    timer_ms = start.options["minutes"] * MS_PER_MINUTE
    return State(
        content=content,
        advanced=start.options["advanced"],
        hands=[[] for _ in start.players],
        deck=[],
        discard=[],
        rocket=(),
        sequence=(),
        asteroid=content.launch.asteroid_size,
        deflections=0,
        rolls=(),
        launches=0,
        turn=0,
        timer_ms=timer_ms,
        time_left_ms=timer_ms,
        shuffle_ms=0,
        fixed_dice=(),
        steps=[],
        rng=dice.from_seed(start.seed),
        decision=0,
    )


def _deal(state: State) -> None:
    content = state.content
    state.deck = dice.shuffled(state, content.deck)
    size = content.cards.deal[len(state.hands) - 1]
    state.hands = [content.sort([state.deck.pop() for _ in range(size)]) for _ in state.hands]
