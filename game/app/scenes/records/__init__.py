"""Players' records, and the list of finished games."""
