"""What keeps a game going at a table: its bots, clock, animation and lessons. Nothing here draws."""
