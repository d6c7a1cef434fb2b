"""Painters of cards and pieces, in pixels. They need no game in play, so a gallery can use them too."""
