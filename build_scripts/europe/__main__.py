"""`python -m build_scripts.europe ATLAS` writes data/devastation/map.yaml. Every run writes the same map.

ATLAS is countries-50m.json, from `npm pack world-atlas@2.0.2`. It needs the `map` extra: shapely and numpy.
After a change to seeds.yaml, it takes a few minutes to find new nudges, and keeps them in nudges.yaml.
"""

import argparse
from pathlib import Path

from build_scripts.europe import nudging
from build_scripts.europe.atlas import read_coast
from build_scripts.europe.seeds import read_seeds
from build_scripts.europe.writing import map_text

MAP = Path(__file__).resolve().parents[2] / "data" / "devastation" / "map.yaml"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("atlas", type=Path, metavar="ATLAS")
    atlas = parser.parse_args().atlas
    seeds = read_seeds()
    try:
        coast = read_coast(atlas, [seed.points[0] for seed in seeds if seed.terrain not in ("sea", "city")])
    except OSError as error:
        parser.error(f"cannot read {atlas}: {error.strerror}")
    except (ValueError, KeyError, TypeError):
        parser.error(f"{atlas} is not world-atlas's countries-50m.json")
    for nudges, faults in nudging.settle(seeds, nudging.read_nudges(), coast):
        nudging.write_nudges(nudges)
        print(f"{len(faults)} faults", *(fault.words for fault in faults[:3]), sep="; ", flush=True)
    if faults:
        raise SystemExit("No nudge mends these: move a seed in seeds.yaml. The map is unchanged.")
    MAP.write_text(map_text(nudging.drawn(seeds, nudges, coast), coast), encoding="utf-8", newline="\n")
    print(MAP)


if __name__ == "__main__":
    main()
