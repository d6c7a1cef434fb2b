"""Rules of thumb: what a position and an effect are worth, and the move suggested at each decision."""
