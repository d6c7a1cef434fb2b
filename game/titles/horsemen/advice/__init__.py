"""Rules of thumb: what a position and an effect are worth, and the move suggested at each decision.

From the bottom up: `dues`, `purse`, `goals` and `decks` each price one side of the table, and `scales` joins
them. `changes` weighs one change on those scales, and `worth` any effect. `plans`, `market` and `prevention`
weigh a decision; `suggest` picks a move, and `reasons` words it. The weights were tuned by self-play.
"""
