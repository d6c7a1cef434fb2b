"""The frame around a table, from a game's first move to its results."""
