"""The sounds of Apophis."""

from build_scripts.sounds.synth import (
    A2,
    A3,
    A4,
    A5,
    BELL,
    CHIME,
    D2,
    D3,
    D4,
    D5,
    D6,
    E4,
    F_SHARP4,
    Effect,
    Layer,
    Signal,
    chord,
    decayed,
    drum,
    horn,
    in_hall,
    mix,
    noise,
    saturated,
    sine,
    struck,
    swelled,
)


def _beep(hz: float, seconds: float) -> Signal:
    return swelled(saturated(sine(hz, seconds), drive=1.6))


def go() -> Signal:
    return mix(Layer(_beep(D5, 0.12)), Layer(_beep(D5, 0.12), at=0.16), Layer(_beep(D6, 0.36), at=0.32))


def build() -> Signal:
    return mix(
        Layer(drum(hz=190, end_hz=80, ring=0.2)),
        Layer(decayed(noise(seconds=0.05, hz=2600)), level=0.5),
        Layer(struck(CHIME, hz=A4, ring=0.5), at=0.05, level=0.45),
    )


def arm() -> Signal:
    return mix(Layer(decayed(noise(seconds=0.03, hz=2000)), level=0.6), Layer(_beep(A5, 0.16), at=0.03))


def scrap() -> Signal:
    clanks = [
        Layer(struck(BELL, hz=hz, ring=0.3), at=0.08 * index, level=0.6)
        for index, hz in enumerate((410, 305, 350, 220, 170))
    ]
    return mix(Layer(decayed(noise(seconds=0.8, hz=1500, end_hz=250))), *clanks)


def radio() -> Signal:
    return mix(Layer(swelled(noise(seconds=0.09, hz=2400)), level=0.5), Layer(_beep(1900, 0.08), at=0.07))


def liftoff() -> Signal:
    roar = mix(
        Layer(swelled(noise(seconds=2.4, hz=90, end_hz=260))),
        Layer(swelled(noise(seconds=2.2, hz=400, end_hz=1800, seed=1)), level=0.45),
        Layer(drum(hz=110, end_hz=40, ring=0.9), level=0.7),
    )
    return saturated(roar, drive=2)


def sputter() -> Signal:
    coughs = [
        Layer(decayed(noise(seconds=0.3, hz=420, end_hz=110, seed=index)), at=at, level=1 - index / 5)
        for index, at in enumerate((0, 0.17, 0.4, 0.72))
    ]
    return mix(*coughs)


def passed() -> Signal:
    return mix(Layer(struck(CHIME, hz=D5, ring=0.4)), Layer(struck(CHIME, hz=A5, ring=0.6), at=0.09))


def failed() -> Signal:
    return mix(Layer(horn(D3, 0.13, brightness=0.9)), Layer(horn(A2, 0.3, brightness=0.9), at=0.17))


def blast() -> Signal:
    burst = mix(
        Layer(decayed(noise(seconds=0.5, hz=2800, end_hz=300)), level=0.8),
        Layer(drum(hz=150, end_hz=42, ring=1.2)),
        Layer(decayed(noise(seconds=2, hz=300, end_hz=60, seed=2), attack=0.02)),
    )
    return saturated(burst, drive=2)


def veer() -> Signal:
    return mix(
        Layer(drum(hz=240, end_hz=90, ring=0.4)),
        Layer(swelled(noise(seconds=0.8, hz=300, end_hz=2800)), level=0.6),
        Layer(struck(CHIME, hz=D6, ring=0.7), at=0.3, level=0.4),
    )


def alarm() -> Signal:
    return mix(*(Layer(horn(hz, 0.24, brightness=1), at=0.3 * i) for i, hz in enumerate((A4, E4) * 3)))


def heartbeat() -> Signal:
    beat = drum(hz=120, end_hz=55, ring=0.24)
    return mix(Layer(beat), Layer(beat, at=0.2, level=0.65))


def countdown() -> Signal:
    return mix(Layer(heartbeat()), Layer(_beep(D6, 0.14), level=0.6))


def impact() -> Signal:
    strike = mix(
        Layer(decayed(noise(seconds=1, hz=3200, end_hz=200))),
        Layer(drum(hz=120, end_hz=30, ring=3)),
        Layer(decayed(noise(seconds=6, hz=220, end_hz=40, seed=3), attack=0.03)),
        Layer(struck(BELL, hz=D2, ring=4), at=0.9, level=0.4),
    )
    return in_hall(saturated(strike, drive=2.5), ring=1.4, level=0.3)


def dawn() -> Signal:
    rising = mix(
        Layer(chord((D3, A3), 0.45, brightness=0.6), level=0.6),
        Layer(chord((A3, E4), 0.45, brightness=0.7), at=0.5, level=0.8),
        Layer(chord((D3, D4, F_SHARP4, A4), 1.6, brightness=0.85), at=1),
        Layer(struck(CHIME, hz=D6, ring=1.8), at=1, level=0.3),
    )
    return in_hall(rising, ring=1.2, level=0.3)


EFFECTS = (
    Effect(go, seconds=0.75, peak_db=-10),
    Effect(build, seconds=0.45, peak_db=-8),
    Effect(arm, seconds=0.22, peak_db=-13),
    Effect(scrap, seconds=0.75, peak_db=-8),
    Effect(radio, seconds=0.18, peak_db=-19),
    Effect(liftoff, seconds=2.3, peak_db=-5),
    Effect(sputter, seconds=1, peak_db=-6),
    Effect(passed, seconds=0.55, peak_db=-10),
    Effect(failed, seconds=0.6, peak_db=-11),
    Effect(blast, seconds=1.4, peak_db=-3),
    Effect(veer, seconds=0.95, peak_db=-7),
    Effect(alarm, seconds=2, peak_db=-9),
    Effect(heartbeat, seconds=0.45, peak_db=-9),
    Effect(countdown, seconds=0.45, peak_db=-6),
    Effect(impact, seconds=3.4, peak_db=-2),
    Effect(dawn, seconds=3.2, peak_db=-5),
)
