"""The caller's generator, as the `random.Random` that a Python game draws its chance from."""

import random
from typing import Any, NoReturn

from playout.core.errors import BadInput
from playout.core.random import Rng, next_word


class Dice(random.Random):
    """Good for one call of the game. It moves the caller's generator only if it is used."""

    def __init__(self, rng: Rng) -> None:
        self._rng: Rng | None = rng
        self.gauss_next = None

    def __enter__(self) -> "Dice":
        return self

    def __exit__(self, *_: object) -> None:
        self._rng = None  # it may be on the caller's stack

    def getrandbits(self, k: int, /) -> int:
        if self._rng is None:
            raise _kept()
        drawn = 0
        for _ in range(0, k, 64):
            drawn = drawn << 64 | next_word(self._rng) % 2**64
        return drawn >> -k % 64

    def random(self) -> float:
        return self.getrandbits(53) * 2.0**-53

    def __reduce__(self) -> NoReturn:
        raise _kept()

    def seed(self, *_: Any, **__: Any) -> None:
        raise BadInput("the game seeds `rng`; only draw from it, and give the seed to Playout")


def _kept() -> BadInput:
    return BadInput(
        "the game keeps `rng` for later; draw only from the one that each call is given"
    )
