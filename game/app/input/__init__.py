"""Whose press it is: each gamepad's seat, and the way from an event to a scene."""
