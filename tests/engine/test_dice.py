from collections import Counter
from itertools import permutations
from types import SimpleNamespace

from game.engine import dice

TRIALS = 24_000


def seeded(seed):
    return SimpleNamespace(rng=dice.from_seed(seed))


def is_even_spread(counts, outcomes):
    """Every outcome is within five standard deviations of its share."""
    expected = TRIALS / len(outcomes)
    return set(counts) == set(outcomes) and all(
        abs(n - expected) < 5 * expected**0.5 for n in counts.values()
    )


def shuffled(state, size):
    items = list(range(size))
    dice.shuffle(state, items)
    return tuple(items)


def test_the_generator_is_splitmix64():
    state = SimpleNamespace(rng=0)
    assert [dice.below(state, 1 << 64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_a_die_is_fair():
    state = seeded(1)
    assert is_even_spread(Counter(dice.roll(state) for _ in range(TRIALS)), range(1, 7))


def test_every_order_of_a_shuffle_is_as_likely():
    state = seeded(1)
    assert is_even_spread(Counter(shuffled(state, 4) for _ in range(TRIALS)), list(permutations(range(4))))


def test_neighbouring_seeds_shuffle_independently():
    assert is_even_spread(Counter(shuffled(seeded(seed), 9)[0] for seed in range(TRIALS)), range(9))


def test_any_integer_is_a_seed_and_the_state_stays_within_64_bits():
    for seed in (-1, 0, 1 << 200):
        state = seeded(seed)
        assert sorted(shuffled(state, 45)) == list(range(45))
        assert 0 <= state.rng < 1 << 64


def test_a_positions_dice_come_first_and_leave_the_generator_as_it_was():
    state = SimpleNamespace(rng=dice.from_seed(1), fixed_dice=(6, 2))
    assert [dice.roll_unless_fixed(state) for _ in range(3)] == [6, 2, dice.roll(seeded(1))]
