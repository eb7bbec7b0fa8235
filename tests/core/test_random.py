import statistics

import pytest

from playout.core.random import below, mix, next_word, random_bit, seeded, uniform
from playout.core.record import allocate, i32
from tests.core import specimens

DRAWS = 70_000
CHI_SQUARED_6 = 22.46  # exceeded once in 1,000 times, at 6 degrees of freedom


def chi_squared(counts):
    expected = sum(counts) / len(counts)
    return sum((count - expected) ** 2 / expected for count in counts)


def test_a_seed_and_a_purpose_decide_the_generator():
    assert seeded(1, "game").state == seeded(1, "game").state
    seeds = (0, 1, -1, 2**64, 2**64 + 1, None, None)
    states = [seeded(seed, purpose).state for seed in seeds for purpose in ("game", "search")]
    assert len(set(states)) == len(states)


@pytest.mark.parametrize(
    ("draw", "arguments"),
    [(next_word, ()), (uniform, ()), (below, (2**31 - 1,)), (random_bit, (-(2**63) | 0b1101,))],
)
def test_compiled_and_interpreted_draws_agree(compiled, draw, arguments):
    one, other = seeded(1), seeded(1)
    for _ in range(200):
        assert compiled[draw](one, *arguments) == draw(other, *arguments)


def test_below_is_uniform(compiled):
    counts = allocate(i32, 7)
    compiled[specimens.count_below](seeded(1), 7, DRAWS, counts)
    assert sum(counts[:7]) == DRAWS
    assert chi_squared(counts[:7]) < CHI_SQUARED_6


def test_random_bit_is_uniform_over_the_set_bits(compiled):
    chosen, counts = (0, 1, 9, 31, 32, 40, 62), allocate(i32, 65)
    compiled[specimens.count_bits](seeded(1), sum(1 << bit for bit in chosen), DRAWS, counts)
    assert sum(counts[bit] for bit in chosen) == DRAWS
    assert chi_squared([counts[bit] for bit in chosen]) < CHI_SQUARED_6


def test_a_single_bit_uses_no_chance():
    rng = seeded(1)
    assert (random_bit(rng, 1 << 20), rng.state) == (20, seeded(1).state)


def test_uniform_draws_fill_the_interval_independently():
    rng = seeded(1)
    draws = [uniform(rng) for _ in range(10_000)]
    assert 0 <= min(draws) < 0.01 < 0.99 < max(draws) < 1
    assert statistics.mean(draws) == pytest.approx(0.5, abs=0.012)  # four standard errors
    assert abs(statistics.correlation(draws[1:], draws[:-1])) < 0.04


def test_mix_tells_apart_small_words_and_their_order(compiled):
    pairs = [(a, b) for a in range(-50, 50) for b in range(-50, 50)]
    keys = [mix(mix(0, a), b) for a, b in pairs]
    assert len(set(keys)) == len(pairs)
    compiled_mix = compiled[mix]
    assert keys == [compiled_mix(compiled_mix(0, a), b) for a, b in pairs]
