"""Rules of thumb: what an effect is worth, and the move suggested at each decision.

From the top down: `suggest` picks a move, and `reasons` words it. `answers` weighs each answer to a question,
with `plans`, `market`, `prevention` and `rites` for the large ones. They ask an `appraisal` what an effect
is worth. It tries `changes` on the `scales`, which join the `dues`, the `purse` and the `goals`. `decks`
prices relics, and `lasting` the effects that stay. The weights were tuned by self-play.
"""
