"""The sequential probability ratio test, which stops a match once its answer is clear.

It is the generalised test: each hypothesis is the likeliest distribution of a deal's score that
has the mean which its Elo implies. So it needs no model of draws or of lopsided openings.
"""

import collections
import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from playout.arena.ratings import share_of
from playout.core.errors import BadInput

MAX_ELO = 2000


@dataclass
class Sprt:
    """Whether the first agent is `elo0` (H0) or `elo1` (H1) above the second."""

    elo0: float
    elo1: float
    alpha: float = 0.05  # the chance of accepting H1 when H0 holds
    beta: float = 0.05  # and of the reverse
    llr: float = field(default=0.0, init=False)  # the log-likelihood ratio

    def __post_init__(self) -> None:
        if not -MAX_ELO <= self.elo0 < self.elo1 <= MAX_ELO:
            raise BadInput(f"sprt takes a lower and a higher Elo within {MAX_ELO}, as in 0,20")
        if not (0 < self.alpha < 0.5 and 0 < self.beta < 0.5):
            raise BadInput("alpha and beta must be above 0 and below 0.5, as in 0.05")
        self._counts: collections.Counter[float] = collections.Counter()

    @property
    def bounds(self) -> tuple[float, float]:
        return math.log(self.beta / (1 - self.alpha)), math.log((1 - self.beta) / self.alpha)

    @property
    def accepted(self) -> Literal["H0", "H1"] | None:
        low, high = self.bounds
        return "H0" if self.llr <= low else "H1" if self.llr >= high else None

    def add(self, score: float) -> None:
        """The first agent's score in one more deal, from 0 to 1."""
        self._counts[score] += 1
        null, alternative = (_misfit(self._counts, share_of(e)) for e in (self.elo0, self.elo1))
        self.llr = null - alternative


def _misfit(counts: Mapping[float, int], mean: float) -> float:
    """The log-likelihood that the scores lose when their distribution must have that mean.

    By duality it is the maximum over `tilt` of the sum below, found by bisecting its slope.
    """
    gaps = [(score - mean, count) for score, count in counts.items()]
    low, high = -1 / (1 - mean), 1 / mean
    for _ in range(40):
        tilt = (low + high) / 2
        if sum(count * gap / (1 + tilt * gap) for gap, count in gaps) > 0:
            low = tilt
        else:
            high = tilt
    return sum(count * math.log1p(tilt * gap) for gap, count in gaps)
