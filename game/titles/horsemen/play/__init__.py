"""The rules in motion. Effects set one another off, so these modules import each other whole."""
