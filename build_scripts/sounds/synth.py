"""Oscillators, filters and instruments, as lists of samples."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

Signal = list[float]
# A partial: its frequency as a multiple of the pitch, its level, and its share of the ring time.
Timbre = Sequence[tuple[float, float, float]]

RATE = 22_050
# A partial above this would alias.
HIGHEST_HZ = 0.45 * RATE
# A ring time ends 60 dB down, which is this many time constants.
TIME_CONSTANTS = math.log(1000)
ECHO_DELAYS = (0.0297, 0.0371, 0.0437, 0.0533, 0.0679)
ECHO_TONE_HZ = 2800

D2, A2, D3, F3, G3, A3, B_FLAT3 = 73.42, 110.0, 146.83, 174.61, 196.0, 220.0, 233.08
C_SHARP4, D4, E4, F_SHARP4, A4 = 277.18, 293.66, 329.63, 369.99, 440.0
D5, A5, D6 = 587.33, 880.0, 1174.66

WOOD: Timbre = ((1, 1, 1), (2.3, 0.4, 0.6), (4.1, 0.15, 0.35))
CHIME: Timbre = ((1, 1, 1), (2, 0.22, 0.6), (3, 0.06, 0.4), (4.2, 0.04, 0.2))
# The minor third makes a bell mournful; close pairs of partials make it beat.
BELL: Timbre = (
    (0.5, 0.55, 1.2),
    (1, 0.8, 1),
    (1.012, 0.35, 1),
    (1.19, 0.6, 0.9),
    (1.5, 0.25, 0.6),
    (2, 1, 0.8),
    (2.017, 0.35, 0.8),
    (2.52, 0.3, 0.45),
    (3.01, 0.5, 0.45),
    (4.17, 0.35, 0.3),
    (5.43, 0.2, 0.2),
    (6.8, 0.12, 0.12),
    (8.2, 0.07, 0.08),
)
HORN_HARMONICS = 9
HORN_ATTACK_SECONDS = 0.03
HORN_RELEASE_SECONDS = 0.09


def times(seconds: float) -> list[float]:
    return [index / RATE for index in range(round(seconds * RATE))]


def scaled(signal: Signal, level: float) -> Signal:
    return [sample * level for sample in signal]


def normalised(signal: Signal, peak: float = 1) -> Signal:
    return scaled(signal, peak / max(map(abs, signal)))


@dataclass(frozen=True)
class Layer:
    """A signal, with its start in seconds and its peak level in a mix."""

    signal: Signal
    at: float = 0
    level: float = 1


def mix(*layers: Layer) -> Signal:
    length = max(round(layer.at * RATE) + len(layer.signal) for layer in layers)
    total = [0.0] * length
    for layer in layers:
        for index, sample in enumerate(normalised(layer.signal, layer.level), round(layer.at * RATE)):
            total[index] += sample
    return total


def decayed(signal: Signal, attack: float = 0.002) -> Signal:
    """Rise over `attack` seconds, then die away by the end of the signal."""
    return [
        sample * min(1, index / (attack * RATE)) * math.exp(-TIME_CONSTANTS * index / len(signal))
        for index, sample in enumerate(signal)
    ]


def swelled(signal: Signal) -> Signal:
    return [sample * math.sin(math.pi * index / len(signal)) ** 2 for index, sample in enumerate(signal)]


def low_passed(signal: Signal, hz: float) -> Signal:
    pull = 1 - math.exp(-math.tau * hz / RATE)
    level = 0.0
    result = []
    for sample in signal:
        level += pull * (sample - level)
        result.append(level)
    return result


def noise(seconds: float, hz: float, end_hz: float | None = None, seed: int = 0) -> Signal:
    """A band of noise around `hz`, gliding to `end_hz`. The filter is stable up to about 4 kHz."""
    source = random.Random(seed)
    glide = (end_hz or hz) / hz
    low = band = 0.0
    result = []
    for time in times(seconds):
        tuning = 2 * math.sin(math.pi * hz * glide ** (time / seconds) / RATE)
        low += tuning * band
        band += tuning * (source.uniform(-1, 1) - low - band)
        result.append(band)
    return low_passed(result, 2 * max(hz, hz * glide))


def sine(hz: float, seconds: float) -> Signal:
    return [math.sin(math.tau * hz * time) for time in times(seconds)]


def struck(timbre: Timbre, hz: float, ring: float, attack: float = 0.002) -> Signal:
    partials = [
        Layer(decayed(sine(hz * ratio, ring * share), attack), level=level)
        for ratio, level, share in timbre
        if hz * ratio < HIGHEST_HZ
    ]
    return mix(*partials)


def drum(hz: float, end_hz: float, ring: float) -> Signal:
    """A falling tone, saturated so that small speakers have overtones to play."""
    phase = 0.0
    result = []
    for time in times(ring):
        pitch = end_hz + (hz - end_hz) * math.exp(-TIME_CONSTANTS * time / ring)
        phase += math.tau * pitch / RATE
        result.append(math.sin(phase))
    return saturated(decayed(result, attack=0.004), drive=2)


def saturated(signal: Signal, drive: float) -> Signal:
    return [math.tanh(drive * sample) for sample in normalised(signal)]


def horn(hz: float, seconds: float, brightness: float) -> Signal:
    """A held brass note; as in a real horn, the overtones grow and fade faster than the pitch."""
    result = []
    for time in times(seconds + HORN_RELEASE_SECONDS):
        release = 1 - (time - seconds) / HORN_RELEASE_SECONDS
        breath = min(1, time / HORN_ATTACK_SECONDS, release) * math.exp(-time)
        harmonics = (
            (brightness * breath) ** (number - 1) / number * math.sin(math.tau * hz * number * time)
            for number in range(1, HORN_HARMONICS + 1)
        )
        result.append(breath * sum(harmonics))
    return result


def chord(pitches: Sequence[float], seconds: float, brightness: float) -> Signal:
    return mix(*(Layer(horn(hz, seconds, brightness)) for hz in pitches))


def echoed(signal: Signal, delay: float, ring: float) -> Signal:
    gap = round(delay * RATE)
    feedback = math.exp(-TIME_CONSTANTS * delay / ring)
    result = [0.0] * gap + signal + [0.0] * round(ring * RATE)
    for index in range(gap, len(result)):
        result[index] += feedback * result[index - gap]
    return result


def in_hall(signal: Signal, ring: float, level: float) -> Signal:
    echoes = mix(*(Layer(echoed(signal, delay, ring)) for delay in ECHO_DELAYS))
    return mix(Layer(signal), Layer(low_passed(echoes, ECHO_TONE_HZ), level=level))


@dataclass(frozen=True)
class Effect:
    """A sound, written to art/FOLDER/sounds/ under the name of the function that makes it."""

    make: Callable[[], Signal]
    seconds: float
    peak_db: float
