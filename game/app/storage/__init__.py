"""The player's own folder: saves, settings, profiles, the history and packs. Nothing here draws."""
