"""`python -m build_scripts.europe ATLAS [SHEET]` writes a map.yaml. Every run writes the same map.

ATLAS is countries-50m.json, from `npm pack world-atlas@2.0.2`. It needs the `map` extra: shapely and numpy.
After a change to a sheet, it can take a few minutes to find new nudges, which it keeps beside the sheet.
"""

import argparse
from pathlib import Path

from build_scripts.europe import nudging
from build_scripts.europe.atlas import read_coast
from build_scripts.europe.sheet import SHEETS, read_sheet, sheet_names
from build_scripts.europe.writing import map_text

ROOT = Path(__file__).resolve().parents[2]
FAULTS_SHOWN = 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("atlas", type=Path, metavar="ATLAS")
    parser.add_argument("sheet", nargs="?", choices=sheet_names(), default="western_europe")
    asked = parser.parse_args()
    sheet, kept = read_sheet(asked.sheet), SHEETS / f"{asked.sheet}.nudges.yaml"
    try:
        coast = read_coast(asked.atlas, sheet)
    except OSError as error:
        parser.error(f"cannot read {asked.atlas}: {error.strerror}")
    except (ValueError, KeyError, TypeError):
        parser.error(f"{asked.atlas} is not world-atlas's countries-50m.json")
    seeds = sheet.seeds()
    for nudges, faults in nudging.settle(seeds, nudging.read_nudges(kept), coast):
        nudging.write_nudges(kept, nudges)
        print(
            f"{len(faults)} faults", *(fault.words for fault in faults[:FAULTS_SHOWN]), sep="; ", flush=True
        )
    if faults:
        raise SystemExit("No nudge mends these: move a seed in the sheet. The map is unchanged.")
    text = map_text(sheet, nudging.drawn(seeds, nudges, coast), coast)
    (ROOT / sheet.output).write_text(text, encoding="utf-8", newline="\n")
    print(ROOT / sheet.output)


if __name__ == "__main__":
    main()
