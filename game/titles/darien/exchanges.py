"""At any of their own decisions, players may exchange tokens, shares, Scots and goods for silver."""

from collections.abc import Sequence

from game.engine.events import Log
from game.engine.moves import Move
from game.engine.players import Seat
from game.engine.steps import Decision, Step
from game.titles.darien.events import Exchanged, Item
from game.titles.darien.moves import Exchange
from game.titles.darien.state import State, plus
from game.titles.darien.survey import survey

HELD_AS: dict[Item, str] = {"token": "tokens", "share": "shares", "scot": "scots", "goods": "goods"}
EXCHANGES = {item: Exchange(item) for item in HELD_AS}


class Question(Decision[State, Move], frozen=True):
    """A decision with the exchanges beside its own answers. After an exchange it is put again."""

    def answers(self, state: State) -> Sequence[Move]:
        raise NotImplementedError

    def answer(self, state: State, move: Move, events: Log) -> None:
        raise NotImplementedError

    def objection(self, state: State, move: Move) -> str:
        """The refusal of a move that is not an exchange."""
        return self.rule

    def again(self) -> Step:
        """The step that puts the question once more, if an exchange has left it open."""
        return self

    @property
    def in_calamity(self) -> bool:
        return False

    def moves(self, state: State) -> list[Move]:
        return [*self.answers(state), *exchanges(state, self.seat, storage_only=self.in_calamity)]

    def refusal(self, state: State, move: Move) -> str:
        if not isinstance(move, Exchange):
            return self.objection(state, move)
        if self.in_calamity and (move.world or move.item == "token"):
            return "During a Calamity, only what is in Company Storage may be exchanged."
        if move.world:
            return "From the map, only a Scot of yours on an active tile may be exchanged."
        return "You can exchange only a token, share, Scot or goods cube that you hold."

    def resolve(self, state: State, move: Move, events: Log) -> None:
        if isinstance(move, Exchange):
            exchange(state, self.seat, move, events)
            state.steps.append(self.again())
        else:
            self.answer(state, move, events)


def exchanges(state: State, seat: Seat, *, storage_only: bool = False) -> list[Exchange]:
    company, atlas = state.companies[seat], state.content.atlas
    held = (company.tokens and not storage_only, company.shares, company.scots, company.goods)
    moves = [move for move, count in zip(EXCHANGES.values(), held, strict=True) if count]
    if storage_only:
        return moves
    for world in state.worlds.values():
        if world.scots[seat] and not world.horseman:
            active = world.scots[seat] & survey(atlas, world.land).active
            moves += [Exchange("scot", world.id, hex) for hex in atlas.hexes(active)]
    return moves


def means(state: State, seat: Seat) -> int:
    """The silver that a player would have after exchanging all that they may."""
    company, atlas = state.companies[seat], state.content.atlas
    silver = company.silver + company.tokens + company.shares + company.scots + company.goods
    for world in state.worlds.values():
        if world.scots[seat] and not world.horseman:
            silver += (world.scots[seat] & survey(atlas, world.land).active).bit_count()
    return silver


def exchange_tokens(state: State, seat: Seat, tokens: int, events: Log) -> None:
    if tokens > 0:
        state.companies[seat].tokens -= tokens
        state.companies[seat].silver += tokens
        events.append(Exchanged(seat, "token", tokens))


def exchange(state: State, seat: Seat, move: Exchange, events: Log) -> None:
    company = state.companies[seat]
    item = next(item for item in HELD_AS if item == move.item)
    if move.world and move.hex:
        world = state.worlds[move.world]
        world.scots = plus(world.scots, seat, -state.content.atlas.bit[move.hex])
    else:
        setattr(company, HELD_AS[item], getattr(company, HELD_AS[item]) - 1)
    company.silver += 1
    events.append(Exchanged(seat, item, 1, move.world, move.hex))
