"""`python -m build_scripts.sounds [FOLDER ...]` synthesises the sounds. Every run writes the same samples."""

import argparse
import struct
import wave
from importlib import import_module
from pathlib import Path

from build_scripts.sounds.synth import (
    RATE,
    Effect,
    Signal,
    low_passed,
    normalised,
)

HERE = Path(__file__).resolve().parent
ART = HERE.parent.parent / "art"
SAMPLE_BYTES = 2
FULL_SCALE = 32_767
FADE_IN_SECONDS = 0.001
FADE_OUT_SHARE = 0.2
RUMBLE_FLOOR_HZ = 20


def centred(signal: Signal) -> Signal:
    drift = low_passed(signal, RUMBLE_FLOOR_HZ)
    return [sample - offset for sample, offset in zip(signal, drift, strict=True)]


def faded(signal: Signal) -> Signal:
    """Start and end on zero, so that neither end clicks."""
    last = len(signal) - 1
    return [
        sample * min(1, index / (FADE_IN_SECONDS * RATE), (last - index) / (FADE_OUT_SHARE * last))
        for index, sample in enumerate(signal)
    ]


def mastered(effect: Effect) -> Signal:
    length = round(effect.seconds * RATE)
    padded = effect.make() + [0.0] * length
    return normalised(faded(centred(padded[:length])), peak=10 ** (effect.peak_db / 20))


def write_wav(path: Path, signal: Signal) -> None:
    samples = [round(sample * FULL_SCALE) for sample in signal]
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file, wave.open(file, "wb") as output:
        output.setnchannels(1)
        output.setsampwidth(SAMPLE_BYTES)
        output.setframerate(RATE)
        output.writeframes(struct.pack(f"={len(samples)}h", *samples))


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
