"""The desktop app: the window, the scenes in it, and the player's files."""
