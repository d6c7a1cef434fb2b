"""Setting a game up: its seats, its options and its pack."""
