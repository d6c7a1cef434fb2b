"""Bots whose choices a test can foretell."""

from game.ai.bot import Judge, Minds

TURN_MS = range(400, 600)


def follow_advice(view, thought):
    return next((move for move in view.moves if str(move) in thought.advice), view.moves[0])


INDIFFERENT = Judge(worths=lambda view, moves, thought: [0] * len(moves), unit="point")

MINDS = Minds(
    levels={
        "easy": lambda view, thought: view.moves[0],
        "normal": lambda view, thought: view.moves[-1],
        "hard": follow_advice,
    },
    explain=lambda view, move: f"It chose to {move.verb}.",
    judge=INDIFFERENT,
    turn_cost=lambda view, rng: rng.choice(TURN_MS),
)
