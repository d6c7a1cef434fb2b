"""Painters of the pieces and tiles, in pixels. They need no game in play."""
