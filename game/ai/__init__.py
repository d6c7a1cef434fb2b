"""What all bots share: levels, search, the driver, the worker process and the arena. It knows no title."""
