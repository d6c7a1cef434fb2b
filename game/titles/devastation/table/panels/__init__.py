"""The column beside the map, and the cards and buttons that float over it."""
