"""95% intervals of a mean. The games of one deal are alike, so the deal is the unit of evidence."""

import math
import statistics
from collections.abc import Collection, Sequence
from typing import NamedTuple

Z = statistics.NormalDist().inv_cdf(0.975)

Deals = Collection[Sequence[float]]  # the results of each deal's games


class Estimate(NamedTuple):
    mean: float
    low: float
    high: float


def of_share(deals: Deals) -> Estimate:
    """For results from 0 to 1. It keeps a width when all are the same, as at 100%.

    A bound is tested with the variance that the deals would have if enough of them were whole
    losses, or whole wins, to bring the mean there. For single wins and losses that is Wilson's.
    """
    mean, variance = _moments(deals)
    weight = Z**2 / len(deals)

    def reach(room: float) -> float:
        if room < 1e-12:
            return 0.0
        slope = weight * (room - variance / room) / 2
        return min(
            (slope + math.sqrt(slope**2 + (1 + weight) * weight * variance)) / (1 + weight), room
        )

    return Estimate(mean, mean - reach(mean), mean + reach(1 - mean))


def of_score(deals: Deals, least: float, most: float) -> Estimate:
    """Student's interval, for scores that may use a small part of their range."""
    mean, variance = _moments(deals)
    freedom = len(deals) - 1
    reach = _student(freedom) * math.sqrt(variance / freedom) if freedom else math.inf
    return Estimate(mean, min(max(mean - reach, least), mean), max(min(mean + reach, most), mean))


def _moments(deals: Deals) -> tuple[float, float]:
    """The mean of the games, and the variance of a deal. Deals may differ in size."""
    games = sum(map(len, deals))
    mean = math.fsum(map(math.fsum, deals)) / games
    squares = math.fsum((math.fsum(deal) - mean * len(deal)) ** 2 for deal in deals)
    return mean, squares * len(deals) / games**2


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t: closed forms, then the Cornish-Fisher series."""
    if freedom == 1:
        return math.tan(0.475 * math.pi)
    if freedom == 2:
        return 0.95 * math.sqrt(2 / (1 - 0.95**2))
    terms = (
        Z,
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
        (79 * Z**9 + 776 * Z**7 + 1482 * Z**5 - 1920 * Z**3 - 945 * Z) / 92160,
    )
    return float(sum(term / freedom**power for power, term in enumerate(terms)))
