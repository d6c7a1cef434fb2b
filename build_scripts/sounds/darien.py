"""The sounds of Darien Apocalypse."""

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
    F_SHARP4,
    WOOD,
    Effect,
    Layer,
    Signal,
    Timbre,
    chord,
    decayed,
    drum,
    in_hall,
    mix,
    noise,
    saturated,
    struck,
    swelled,
)

COIN: Timbre = ((1, 1, 1), (1.58, 0.7, 0.8), (2.31, 0.45, 0.5))
TRITONE = 2**0.5
STRIDE_SECONDS = 0.27
HOOF_FALLS = (0, 0.07, 0.14)  # Within a stride of the gallop.


def horseman() -> Signal:
    """A gallop that draws near, and a horn."""
    hoof = mix(Layer(drum(hz=190, end_hz=70, ring=0.1)), Layer(struck(WOOD, hz=420, ring=0.06), level=0.5))
    gallop = [
        Layer(hoof, at=stride * STRIDE_SECONDS + fall, level=0.35 + 0.2 * stride)
        for stride in range(4)
        for fall in HOOF_FALLS
    ]
    call = chord((D2, D3, D3 * TRITONE), seconds=0.7, brightness=0.85)
    return in_hall(mix(*gallop, Layer(call, at=0.65, level=0.9)), ring=0.9, level=0.25)


def calamity() -> Signal:
    thunder = mix(
        Layer(decayed(noise(seconds=0.4, hz=2600, end_hz=400)), level=0.8),
        Layer(decayed(noise(seconds=3, hz=220, end_hz=50, seed=2), attack=0.03)),
        Layer(struck(BELL, hz=A2, ring=2.5), at=0.1, level=0.5),
    )
    return in_hall(saturated(thunder, drive=2), ring=1, level=0.3)


def advance() -> Signal:
    beat = drum(hz=120, end_hz=55, ring=0.35)
    return mix(Layer(beat, level=0.6), Layer(beat, at=0.22, level=0.8), Layer(beat, at=0.44))


def sail() -> Signal:
    bell = struck(BELL, hz=A5, ring=0.7)
    wave = swelled(noise(seconds=1.1, hz=500, end_hz=1400))
    return mix(Layer(wave), Layer(bell, level=0.5), Layer(bell, at=0.18, level=0.4))


def build() -> Signal:
    blows = [Layer(struck(WOOD, hz, ring=0.12), at=0.13 * blow) for blow, hz in enumerate((330, 350, 392))]
    return mix(*blows, Layer(drum(hz=130, end_hz=70, ring=0.2), at=0.26, level=0.7))


def enhance() -> Signal:
    rising = (D4, F_SHARP4, A4, D5)
    return mix(*(Layer(struck(CHIME, hz, ring=0.8), at=0.07 * step) for step, hz in enumerate(rising)))


def silver() -> Signal:
    falls = ((2500, 0), (3100, 0.06), (2750, 0.15))
    return mix(*(Layer(struck(COIN, hz, ring=0.22), at=at) for hz, at in falls))


def banish() -> Signal:
    voices = swelled(chord((A3, D4, F_SHARP4, A4), seconds=0.8, brightness=0.3))
    return in_hall(mix(Layer(voices), Layer(struck(CHIME, D6, ring=1), at=0.2, level=0.4)), ring=1, level=0.4)


EFFECTS = (
    Effect(horseman, seconds=1.7, peak_db=-5),
    Effect(calamity, seconds=1.8, peak_db=-3),
    Effect(advance, seconds=0.85, peak_db=-7),
    Effect(sail, seconds=1.1, peak_db=-12),
    Effect(build, seconds=0.5, peak_db=-9),
    Effect(enhance, seconds=0.9, peak_db=-11),
    Effect(silver, seconds=0.4, peak_db=-15),
    Effect(banish, seconds=1.3, peak_db=-9),
)
