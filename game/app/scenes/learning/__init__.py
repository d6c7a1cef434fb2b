"""Ways to learn a title: its rules and cards, its tutorial, and going over a finished game."""
