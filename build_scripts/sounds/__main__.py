"""`python -m build_scripts.sounds [FOLDER ...]` synthesises the sounds. Every run writes the same samples."""

import argparse
from importlib import import_module
from pathlib import Path

from build_scripts.sounds.mastering import mastered, write_wav
from game.engine.files import ART

HERE = Path(__file__).resolve().parent


def main() -> None:
    known = sorted(path.stem for path in HERE.glob("*.py") if (ART / path.stem).is_dir())
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", metavar="FOLDER", help=f"{', '.join(known)} (default: all)")
    folders = parser.parse_args().folders or known
    if unknown := set(folders) - set(known):
        parser.error(f"no such folder: {', '.join(unknown)}")
    for folder in folders:
        for effect in import_module(f"build_scripts.sounds.{folder}").EFFECTS:
            path = ART / folder / "sounds" / f"{effect.make.__name__}.wav"
            try:
                write_wav(path, mastered(effect))
            except OSError as error:
                raise SystemExit(f"Cannot write {path}: {error.strerror}") from error
            print(path)


if __name__ == "__main__":
    main()
