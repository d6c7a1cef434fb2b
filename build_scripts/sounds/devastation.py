"""The sounds of Nuclear Devastation."""

from build_scripts.sounds.synth import (
    A3,
    BELL,
    CHIME,
    D3,
    D4,
    D5,
    WOOD,
    Effect,
    Layer,
    Signal,
    decayed,
    drum,
    horn,
    in_hall,
    mix,
    noise,
    saturated,
    struck,
    swelled,
)

GEIGER_CLICKS = (0, 0.03, 0.05, 0.11, 0.13, 0.22, 0.34)


def launch() -> Signal:
    return mix(
        Layer(drum(hz=90, end_hz=45, ring=0.5), level=0.7),
        Layer(decayed(noise(seconds=2.4, hz=220, end_hz=900), attack=0.08)),
        Layer(swelled(noise(seconds=1.2, hz=900, end_hz=3400, seed=1)), level=0.45),
    )


def blast() -> Signal:
    impact = mix(
        Layer(decayed(noise(seconds=0.35, hz=3600, end_hz=400)), level=0.9),
        Layer(drum(hz=120, end_hz=30, ring=1.8)),
        Layer(decayed(noise(seconds=3.6, hz=320, end_hz=40, seed=2), attack=0.03)),
        Layer(swelled(noise(seconds=1.4, hz=130, end_hz=60, seed=3)), at=0.3, level=0.4),
    )
    return in_hall(saturated(impact, drive=3), ring=1, level=0.25)


def cup() -> Signal:
    """A rattle, and the cup comes down. It is the same for every stake."""
    rattle = [
        Layer(struck(WOOD, hz=hz, ring=0.05), at=at, level=0.45)
        for at, hz in ((0, 820), (0.05, 990), (0.09, 760), (0.14, 900))
    ]
    return mix(*rattle, Layer(drum(hz=210, end_hz=110, ring=0.2), at=0.2))


def hit() -> Signal:
    return mix(
        Layer(drum(hz=170, end_hz=55, ring=0.4)),
        Layer(decayed(noise(seconds=0.4, hz=2200, end_hz=250)), level=0.8),
    )


def caught() -> Signal:
    return mix(
        Layer(struck(BELL, hz=D4, ring=0.6)),
        Layer(struck(BELL, hz=A3, ring=0.9), at=0.11),
    )


def capture() -> Signal:
    return mix(
        Layer(horn(D3, seconds=0.09, brightness=0.7), level=0.8),
        Layer(horn(A3, seconds=0.24, brightness=0.8), at=0.12),
        Layer(drum(hz=130, end_hz=70, ring=0.25), at=0.12, level=0.6),
    )


def march() -> Signal:
    steps = (decayed(noise(seconds=0.1, hz=520, end_hz=260, seed=step)) for step in range(3))
    return mix(*(Layer(step, at=0.075 * index) for index, step in enumerate(steps)))


def build() -> Signal:
    return mix(
        Layer(struck(WOOD, hz=1300, ring=0.04), level=0.6),
        Layer(struck(CHIME, hz=D5, ring=0.3), at=0.05),
    )


def rebuild() -> Signal:
    """A Geiger counter dies away."""
    click = decayed(noise(seconds=0.012, hz=3200))
    clicks = (Layer(click, at=at) for at in GEIGER_CLICKS)
    return mix(*clicks, Layer(struck(CHIME, hz=D5, ring=0.6), at=0.3, level=0.6))


EFFECTS = (
    Effect(launch, seconds=1.3, peak_db=-7),
    Effect(blast, seconds=1.9, peak_db=-2),
    Effect(cup, seconds=0.4, peak_db=-10),
    Effect(hit, seconds=0.4, peak_db=-9),
    Effect(caught, seconds=0.7, peak_db=-11),
    Effect(capture, seconds=0.5, peak_db=-11),
    Effect(march, seconds=0.27, peak_db=-16),
    Effect(build, seconds=0.33, peak_db=-15),
    Effect(rebuild, seconds=0.8, peak_db=-12),
)
