"""The sounds of the menus, and of pieces that any title may have."""

import random

from build_scripts.sounds.synth import (
    A2,
    A3,
    A4,
    A5,
    B_FLAT3,
    C_SHARP4,
    CHIME,
    D2,
    D3,
    D4,
    D5,
    D6,
    E4,
    F3,
    F_SHARP4,
    G3,
    WOOD,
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
    struck,
    swelled,
)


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


def dice() -> Signal:
    chance = random.Random(1)
    knocks = [
        Layer(struck(WOOD, hz=chance.uniform(900, 1500), ring=0.06, attack=0.001), at=at, level=1 - at)
        for at in (0, 0.12, 0.22, 0.3, 0.37, 0.42, 0.46, 0.49)
    ]
    return mix(*knocks, Layer(drum(hz=210, end_hz=130, ring=0.1), level=0.5))


def piece() -> Signal:
    return mix(
        Layer(struck(WOOD, hz=520, ring=0.1, attack=0.001)),
        Layer(drum(hz=180, end_hz=110, ring=0.12), level=0.6),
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


EFFECTS = (
    Effect(focus, seconds=0.04, peak_db=-26),
    Effect(press, seconds=0.11, peak_db=-17),
    Effect(refuse, seconds=0.32, peak_db=-15),
    Effect(turn, seconds=0.85, peak_db=-16),
    Effect(card, seconds=0.14, peak_db=-13),
    Effect(deal, seconds=0.72, peak_db=-14),
    Effect(gather, seconds=0.38, peak_db=-16),
    Effect(flip, seconds=0.36, peak_db=-9),
    Effect(score, seconds=0.55, peak_db=-16),
    Effect(victory, seconds=1.9, peak_db=-6),
    Effect(defeat, seconds=2.1, peak_db=-9),
    Effect(dice, seconds=0.6, peak_db=-11),
    Effect(piece, seconds=0.14, peak_db=-14),
)
