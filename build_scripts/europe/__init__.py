"""Draws the maps of Nuclear Devastation. Lengths are pixels of a 1280x720 window."""
