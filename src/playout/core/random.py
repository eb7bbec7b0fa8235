"""Random numbers and hashing for kernels. The generator is wyrand: one word, one multiplication."""

import hashlib
import secrets

from playout.core.kernel import kernel
from playout.core.primitives import folded_product, lowest_bit, popcount, wrapping_add
from playout.core.record import Record, i64

_STRIDE = 0x2D358DCCAA6C78A5
_SALT = 0x8BB84B93962EACC9 - (1 << 64)


class Rng(Record):
    state: i64


def seeded(seed: int | None, purpose: str = "") -> Rng:
    """A generator for any integer, or a fresh one for `None`.

    Generators with one seed and different purposes are unrelated, so a search cannot foresee a
    game that was given the same seed.
    """
    if seed is None:
        return Rng(state=secrets.randbits(64))
    digest = hashlib.blake2b(f"{purpose} {seed}".encode(), digest_size=8).digest()
    return Rng(state=int.from_bytes(digest))


@kernel
def next_word(rng: Rng) -> int:
    rng.state = wrapping_add(rng.state, _STRIDE)
    return folded_product(rng.state, rng.state ^ _SALT)


@kernel
def below(rng: Rng, bound: int) -> int:
    """A uniform integer in `range(bound)`, for a bound under 2**31."""
    return (next_word(rng) & 0xFFFFFFFF) * bound >> 32


@kernel
def uniform(rng: Rng) -> float:
    """A uniform number in [0, 1)."""
    return (next_word(rng) & 0xFFFFFFFF) * 2.0**-32


@kernel
def random_bit(rng: Rng, mask: int) -> int:
    """The index of a uniformly chosen set bit. A mask of one bit uses no chance."""
    count = popcount(mask)
    if count > 1:
        for _ in range(below(rng, count)):
            mask ^= 1 << lowest_bit(mask)
    return lowest_bit(mask)


@kernel
def mix(key: int, word: int) -> int:
    """Fold `word` into a running hash."""
    return wrapping_add(folded_product(key ^ word ^ _STRIDE, _SALT), folded_product(key, _STRIDE))
