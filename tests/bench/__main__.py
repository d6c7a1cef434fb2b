"""`dev.py bench [PART ...]`. Each speed is a ratio taken in one run."""

import argparse
import subprocess
import sys

PARTS = ("speed", "games", "frames", "window", "text", "strength", "peer", "balance")


def main():
    parser = argparse.ArgumentParser(prog="dev.py bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} (default: all)")
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    return max(subprocess.call([sys.executable, "-m", f"tests.bench.{part}"]) for part in parts)


if __name__ == "__main__":
    sys.exit(main())
