"""The steps of a turn: a module for each of its three phases, and one for attacks."""
