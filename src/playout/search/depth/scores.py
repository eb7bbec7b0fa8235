"""Returns as integers, so that windows can be exact and a win can carry its distance."""

import math

from playout.core.kernel import kernel
from playout.core.record import Bits, Record, f64

TOP = 1 << 30  # the game's highest return; its lowest is -TOP
MAX_HEIGHT = 255  # stages from the root
WIN = TOP + MAX_HEIGHT + 1  # the highest return, reached at once; each move before it takes 1 off
INFINITE = WIN + 1


class Bound(Bits):
    """What a score says of a value: that it is at least, at most or just that."""

    NONE = 0
    LOWER = 1
    UPPER = 2
    EXACT = 3


class Scale(Record):
    middle: f64
    steps: f64  # of score, to a unit of return


def scale_for(bounds: tuple[float, float]) -> Scale:
    low, high = bounds
    return Scale(middle=(low + high) / 2, steps=2 * TOP / (high - low))


def value_of(scale: Scale, score: int) -> float:
    """Without the digits that are finer than a score."""
    value = scale.middle + max(-TOP, min(score, TOP)) / scale.steps
    return round(value, math.floor(math.log10(scale.steps)) - 1) + 0.0


@kernel
def score_of(scale: Scale, value: float) -> int:
    return math.floor(max(-TOP, min((value - scale.middle) * scale.steps, TOP)) + 0.5)


@kernel
def sooner(score: int, moves: int) -> int:
    """The score if the win or the loss, where it is one, came that many moves sooner."""
    return score + moves if score > TOP else score - moves if score < -TOP else score


@kernel
def opposite(bound: int) -> int:
    """The bound as the other side sees it."""
    return bound >> 1 | (bound & 1) << 1
