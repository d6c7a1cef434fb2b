"""Painters of the cards, pyramids, digits and explosions. They need no game in play."""
