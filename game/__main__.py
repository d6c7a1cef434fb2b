"""`python -m game`, and the packaged app's entry point."""

import sys

if __name__ == "__main__":
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()  # The packaged app is its own bot worker.

    from game.cli import main

    sys.exit(main())
