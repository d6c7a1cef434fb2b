"""Everything that a game needs and that no title owns. It never draws, and never reads the real time."""
