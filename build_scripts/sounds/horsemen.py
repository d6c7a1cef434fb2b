"""The sounds of Four Horsemen."""

from build_scripts.sounds.synth import (
    A2,
    A3,
    A4,
    A5,
    B_FLAT3,
    BELL,
    CHIME,
    D2,
    D3,
    D4,
    D5,
    D6,
    F3,
    F_SHARP4,
    WOOD,
    Effect,
    Layer,
    Signal,
    chord,
    decayed,
    drum,
    in_hall,
    mix,
    noise,
    saturated,
    sine,
    struck,
    swelled,
)

TRITONE = 1.41  # A shade flat.
HOOFBEATS = (0, 0.08, 0.17, 0.36, 0.44, 0.53)  # Two strides of a gallop.


def hour() -> Signal:
    return in_hall(struck(BELL, hz=D3, ring=3.5), ring=1, level=0.25)


def event() -> Signal:
    horns = chord((D3, F3, B_FLAT3), seconds=0.5, brightness=0.6)
    return in_hall(mix(Layer(drum(hz=110, end_hz=48, ring=0.6)), Layer(horns, level=0.6)), 0.8, 0.25)


def demon() -> Signal:
    growl = mix(Layer(sine(D2, seconds=0.4)), Layer(sine(D2 * TRITONE, seconds=0.4)))
    breath = noise(seconds=0.4, hz=900, end_hz=180, seed=2)
    return mix(Layer(swelled(saturated(growl, drive=6))), Layer(decayed(breath, attack=0.05), level=0.7))


def banish() -> Signal:
    return mix(
        Layer(swelled(noise(seconds=0.22, hz=500, end_hz=3600)), level=0.6),
        Layer(struck(CHIME, hz=D6, ring=0.5), at=0.14),
    )


def gallop() -> Signal:
    hooves = (
        Layer(struck(WOOD, hz=190 + 35 * (beat % 3), ring=0.12), at=start)
        for beat, start in enumerate(HOOFBEATS)
    )
    return in_hall(mix(*hooves, Layer(swelled(sine(A2, seconds=0.7)), level=0.25)), ring=0.4, level=0.2)


def wound() -> Signal:
    return mix(
        Layer(drum(hz=170, end_hz=55, ring=0.35)),
        Layer(decayed(noise(seconds=0.2, hz=2200, end_hz=500, seed=6)), level=0.6),
    )


def blessing() -> Signal:
    return mix(Layer(struck(CHIME, hz=D5, ring=0.35)), Layer(struck(CHIME, hz=A5, ring=0.4), at=0.06))


def power() -> Signal:
    voices = (Layer(swelled(sine(hz, seconds=0.7))) for hz in (D4, F_SHARP4, A4, D5, D5 * 1.006))
    return in_hall(mix(*voices), ring=0.8, level=0.3)


def burn() -> Signal:
    crackles = (
        Layer(decayed(noise(seconds=0.03, hz=3200, seed=spark)), at=0.07 * spark, level=0.5)
        for spark in range(2, 7)
    )
    return mix(Layer(swelled(noise(seconds=0.6, hz=240, end_hz=1100, seed=7))), *crackles)


def fall() -> Signal:
    tolls = mix(Layer(struck(BELL, hz=A3, ring=2)), Layer(struck(BELL, hz=A3 / TRITONE, ring=3), at=0.3))
    return in_hall(tolls, ring=1, level=0.3)


EFFECTS = (
    Effect(hour, seconds=1.5, peak_db=-8),
    Effect(event, seconds=1.0, peak_db=-7),
    Effect(demon, seconds=0.42, peak_db=-10),
    Effect(banish, seconds=0.55, peak_db=-13),
    Effect(gallop, seconds=0.85, peak_db=-6),
    Effect(wound, seconds=0.35, peak_db=-8),
    Effect(blessing, seconds=0.4, peak_db=-17),
    Effect(power, seconds=0.95, peak_db=-12),
    Effect(burn, seconds=0.6, peak_db=-12),
    Effect(fall, seconds=1.6, peak_db=-5),
)
