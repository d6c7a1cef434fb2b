"""Draws the map of Nuclear Devastation. Lengths are pixels of a 1280x720 window."""
