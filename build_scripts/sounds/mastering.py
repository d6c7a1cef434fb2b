"""From an effect to its file: cut to length, centred, faded and brought to its level."""

import struct
import wave
from pathlib import Path

from build_scripts.sounds.synth import RATE, Effect, Signal, low_passed, normalised

SAMPLE_BYTES = 2
FULL_SCALE = 32_767
FADE_IN_SECONDS = 0.001
FADE_OUT_SHARE = 0.2
RUMBLE_FLOOR_HZ = 20
DECIBELS_A_DECADE = 20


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
    peak = 10 ** (effect.peak_db / DECIBELS_A_DECADE)
    return normalised(faded(centred(padded[:length])), peak)


def write_wav(path: Path, signal: Signal) -> None:
    samples = [round(sample * FULL_SCALE) for sample in signal]
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file, wave.open(file, "wb") as output:
        output.setnchannels(1)
        output.setsampwidth(SAMPLE_BYTES)
        output.setframerate(RATE)
        output.writeframes(struct.pack(f"={len(samples)}h", *samples))
