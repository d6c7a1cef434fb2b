"""The sounds of Apocalypse."""

from build_scripts.sounds.synth import (
    A3,
    BELL,
    D2,
    D3,
    Effect,
    Layer,
    Signal,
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


EFFECTS = (
    Effect(omen, seconds=1.1, peak_db=-6),
    Effect(doom, seconds=1.6, peak_db=-4),
    Effect(apocalypse, seconds=2.2, peak_db=-2),
    Effect(swap, seconds=0.67, peak_db=-11),
)
