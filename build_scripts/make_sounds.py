"""Synthesise the sound effects under art/. Every run writes the same samples."""

import argparse
import math
import random
import struct
import wave
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

Signal = list[float]
# A partial: its frequency as a multiple of the pitch, its level, and its share of the ring time.
Timbre = Sequence[tuple[float, float, float]]

ART = Path(__file__).resolve().parent.parent / "art"
RATE = 22_050
SAMPLE_BYTES = 2
FULL_SCALE = 32_767
# A partial above this would alias.
HIGHEST_HZ = 0.45 * RATE
# A ring time ends 60 dB down, which is this many time constants.
TIME_CONSTANTS = math.log(1000)
FADE_IN_SECONDS = 0.001
FADE_OUT_SHARE = 0.2
RUMBLE_FLOOR_HZ = 20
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


def focus() -> Signal:
    return struck(WOOD, hz=1250, ring=0.04)


def press() -> Signal:
    return mix(
        Layer(struck(WOOD, hz=D5, ring=0.11)),
        Layer(decayed(noise(seconds=0.025, hz=2200)), level=0.3),
    )


def refuse() -> Signal:
    return mix(
        Layer(struck(WOOD, hz=G3, ring=0.17, attack=0.006)),
        Layer(struck(WOOD, hz=D3, ring=0.22, attack=0.006), at=0.1),
    )


def turn() -> Signal:
    notes = mix(
        Layer(struck(CHIME, hz=D5, ring=0.7, attack=0.008), level=0.8),
        Layer(struck(CHIME, hz=A5, ring=0.9, attack=0.008), at=0.12),
    )
    return in_hall(notes, ring=0.6, level=0.2)


def card() -> Signal:
    return mix(
        Layer(swelled(noise(seconds=0.06, hz=2800, end_hz=1600)), level=0.25),
        Layer(decayed(noise(seconds=0.09, hz=1100, seed=1)), at=0.035),
        Layer(drum(hz=190, end_hz=120, ring=0.1), at=0.035, level=0.45),
    )


def deal() -> Signal:
    flick_count = 20
    chance = random.Random(0)
    flicks = []
    for index in range(flick_count):
        progress = index / flick_count
        flick = decayed(noise(seconds=0.05, hz=chance.uniform(1700, 3000), seed=index), attack=0.001)
        flicks.append(Layer(flick, at=0.58 * progress**0.8, level=chance.uniform(0.5, 1)))
    return mix(*flicks, Layer(card(), at=0.56, level=0.8))


def gather() -> Signal:
    return mix(
        Layer(swelled(noise(seconds=0.28, hz=900, end_hz=2400))),
        Layer(swelled(noise(seconds=0.18, hz=1600, end_hz=3000, seed=2)), at=0.1, level=0.5),
        Layer(card(), at=0.23, level=0.8),
    )


def flip() -> Signal:
    return mix(
        Layer(swelled(noise(seconds=0.11, hz=700, end_hz=1800)), level=0.15),
        Layer(drum(hz=170, end_hz=90, ring=0.26), at=0.1, level=0.8),
        Layer(struck(WOOD, hz=410, ring=0.16, attack=0.001), at=0.1),
        Layer(struck(WOOD, hz=440, ring=0.1, attack=0.001), at=0.18, level=0.4),
        Layer(struck(WOOD, hz=460, ring=0.08, attack=0.001), at=0.23, level=0.15),
    )


def score() -> Signal:
    return mix(
        Layer(struck(CHIME, hz=A5, ring=0.3), level=0.6),
        Layer(struck(CHIME, hz=D6, ring=0.55), at=0.06),
    )


def victory() -> Signal:
    call = [
        Layer(horn(hz, seconds=0.1, brightness=0.95), at=0.14 * beat, level=0.55)
        for beat, hz in enumerate((A3, D4, F_SHARP4))
    ]
    fanfare = mix(
        *call,
        Layer(chord((A3, E4, A4), seconds=0.2, brightness=0.95), at=0.42, level=0.8),
        Layer(chord((D3, F_SHARP4, A4, D5), seconds=0.7, brightness=1), at=0.7),
        Layer(drum(hz=A2, end_hz=D2, ring=0.7), at=0.7, level=0.4),
        Layer(struck(CHIME, hz=D6, ring=1), at=0.7, level=0.2),
    )
    return in_hall(fanfare, ring=1, level=0.35)


def defeat() -> Signal:
    cadence = mix(
        Layer(chord((G3, B_FLAT3, D4), seconds=0.38, brightness=0.6), level=0.9),
        Layer(chord((A2, A3, C_SHARP4), seconds=0.38, brightness=0.55), at=0.42, level=0.85),
        Layer(chord((D2, D3, F3, A3), seconds=0.8, brightness=0.6), at=0.84),
    )
    return in_hall(cadence, ring=1.1, level=0.35)


def omen() -> Signal:
    semitone = 2 ** (1 / 12)
    drone = mix(*(Layer(sine(hz, seconds=1.1)) for hz in (D2, D3, D3 * semitone, A3)))
    beat = drum(hz=115, end_hz=52, ring=0.28)
    return mix(
        Layer(swelled(drone), level=0.4),
        Layer(beat),
        Layer(beat, at=0.19, level=0.7),
        Layer(beat, at=0.6, level=0.9),
        Layer(beat, at=0.79, level=0.6),
    )


def doom() -> Signal:
    toll = mix(
        Layer(struck(BELL, hz=A3, ring=4.5)),
        Layer(decayed(noise(seconds=0.07, hz=1500)), level=0.25),
    )
    return in_hall(toll, ring=1, level=0.2)


def apocalypse() -> Signal:
    impact = mix(
        Layer(decayed(noise(seconds=0.6, hz=3000, end_hz=300)), level=0.8),
        Layer(drum(hz=140, end_hz=36, ring=2.2)),
        Layer(decayed(noise(seconds=4, hz=260, end_hz=45, seed=3), attack=0.02)),
        Layer(struck(BELL, hz=D2, ring=3), level=0.45),
        Layer(decayed(noise(seconds=1.4, hz=520, end_hz=90, seed=4), attack=0.04), at=0.4, level=0.4),
        Layer(swelled(noise(seconds=1.5, hz=150, end_hz=70, seed=5)), at=0.6, level=0.3),
    )
    return in_hall(saturated(impact, drive=2), ring=1.2, level=0.3)


def swap() -> Signal:
    return mix(
        Layer(swelled(noise(seconds=0.55, hz=300, end_hz=2600))),
        Layer(swelled(noise(seconds=0.55, hz=2600, end_hz=300, seed=1)), at=0.12),
    )


@dataclass(frozen=True)
class Effect:
    """A sound, written to art/FOLDER/sounds/ under the name of the function that makes it."""

    folder: str
    make: Callable[[], Signal]
    seconds: float
    peak_db: float


EFFECTS = (
    Effect("shared", focus, seconds=0.04, peak_db=-26),
    Effect("shared", press, seconds=0.11, peak_db=-17),
    Effect("shared", refuse, seconds=0.32, peak_db=-15),
    Effect("shared", turn, seconds=0.85, peak_db=-16),
    Effect("shared", card, seconds=0.14, peak_db=-13),
    Effect("shared", deal, seconds=0.72, peak_db=-14),
    Effect("shared", gather, seconds=0.38, peak_db=-16),
    Effect("shared", flip, seconds=0.36, peak_db=-9),
    Effect("shared", score, seconds=0.55, peak_db=-16),
    Effect("shared", victory, seconds=1.9, peak_db=-6),
    Effect("shared", defeat, seconds=2.1, peak_db=-9),
    Effect("apocalypse", omen, seconds=1.1, peak_db=-6),
    Effect("apocalypse", doom, seconds=1.6, peak_db=-4),
    Effect("apocalypse", apocalypse, seconds=2.2, peak_db=-2),
    Effect("apocalypse", swap, seconds=0.67, peak_db=-11),
)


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
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--art", type=Path, default=ART, help="the folder to write under (default: art/)")
    art: Path = parser.parse_args().art
    for effect in EFFECTS:
        path = art / effect.folder / "sounds" / f"{effect.make.__name__}.wav"
        try:
            write_wav(path, mastered(effect))
        except OSError as error:
            raise SystemExit(f"Cannot write {path}: {error.strerror}") from error
        print(path)


if __name__ == "__main__":
    main()
