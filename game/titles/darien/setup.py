"""The first state of a game: a fresh setup, or a position."""

from game.engine import dice
from game.engine.events import Log
from game.engine.record import Start
from game.engine.steps import run_on
from game.titles.darien.content import Content
from game.titles.darien.events import CalamityPlaced, LeaderDrawn, TurnBegan
from game.titles.darien.position import TablePosition, lay_out
from game.titles.darien.release import DrawCard
from game.titles.darien.state import Company, Difficulty, Land, Mode, State, World
from game.titles.darien.turn import NextLead

STARTING_CALAMITIES: dict[Difficulty, int] = {"normal": 0, "difficult": 1, "edge_of_the_world": 2}


def set_up(content: Content, start: Start, events: Log) -> State:
    position: TablePosition | None = start.position
    if position is None:
        state = _empty_table(content, start)
        _deal(state, start, events)
    else:
        state = _empty_table(position.content or content, start)
        state.first = start.first_player(position.first)
        lay_out(state, position)
    state.steps.append(NextLead())
    if position is None or position.phase == "release":
        state.steps.append(DrawCard())
    else:
        events.append(TurnBegan(state.turn, state.first))
    run_on(state, events)
    return state


def _empty_table(content: Content, start: Start) -> State:
    options, nothing = start.options, (0,) * len(start.players)
    unexplored = Land((None,) * len(content.map.hexes))
    return State(
        content=content,
        mode=Mode(options["coop"], options["short"], options["difficulty"], options["must_beat_horsemen"]),
        worlds={id: World(id, unexplored, nothing, nothing, nothing) for id in content.world_names},
        companies=[],
        turn=content.track.short_start[len(start.players) - 1] if options["short"] else 1,
        first=0,
        horsemen=0,
        card=None,
        discards=(),
        task=None,
        steps=[],
        decision=0,
        tiles={},
        deck=(),
        omens=(),
        fixed_dice=(),
        rng=dice.from_seed(start.seed),
    )


def _deal(state: State, start: Start, events: Log) -> None:
    """Every lot is always drawn, so that a seed has one deal whatever the options."""
    content, players = state.content, len(start.players)
    tiles = dice.shuffled(state, content.tiles)
    state.tiles = {id: tuple(tiles.pop() for _ in content.map.hexes) for id in state.worlds}
    state.deck = tuple(dice.shuffled(state, content.card_of))
    tokens = dice.shuffled(state, content.calamity_tokens)
    state.omens = tuple(tokens.pop() for _ in content.track.spaces)
    stricken = dice.shuffled(state, state.worlds)
    leaders = dice.shuffled(state, content.leaders.leaders)
    state.first = start.draw_first_player(state)
    for seat, leader in enumerate(leaders[:players]):
        opening = content.company.starts[(seat - state.first) % players]
        state.companies.append(Company(leader.id, leader.silver, opening.shares, opening.scots))
        events.append(LeaderDrawn(seat, leader.id))
    for id in stricken[: STARTING_CALAMITIES[state.mode.difficulty]]:
        calamity = tokens.pop()
        state.worlds[id].calamities = (calamity,)
        events.append(CalamityPlaced(id, calamity, None))
