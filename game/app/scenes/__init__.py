"""Every screen and dialog of the app."""
