"""A bot's turn, taken the same way in the app, `sim` and `shot`."""

from game.ai.bot import Bot
from game.engine.match import Match
from game.engine.moves import Move


def take_turn(match: Match, bot: Bot, move: Move | None = None) -> None:
    """Charge the turn to the game clock, then make the move, which is chosen here unless given.

    The move is dropped if the time charged has made it illegal, as when the clock runs out.
    """
    seat = match.to_act
    view = match.view(seat)
    if move is None:
        move = bot.choose(view)
    if cost := bot.turn_cost(view):
        match.advance_clock(cost)
        if match.to_act != seat or match.refusal(move):
            return
    match.play(move)


def play_on(match: Match, bots: list[Bot], turns: int | None = None) -> None:
    """Let each seat's bot play, for so many turns or to the end."""
    taken = 0
    while (seat := match.to_act) is not None and taken != turns:
        take_turn(match, bots[seat])
        taken += 1
