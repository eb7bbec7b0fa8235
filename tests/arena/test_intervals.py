import math
import statistics

import numpy as np
import pytest

from playout.arena.intervals import of_score, of_share


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [
        (81, 263, 0.2553, 0.3662),
        (15, 148, 0.0624, 0.1605),
        (0, 20, 0, 0.1611),
        (1, 29, 0.0061, 0.1718),
    ],
)
def test_single_games_get_wilsons_interval(wins, games, low, high):
    """The examples of Newcombe, Statistics in Medicine 17 (1998)."""
    estimate = of_share([[1]] * wins + [[0]] * (games - wins))
    assert estimate == pytest.approx((wins / games, low, high), abs=1e-4)


def test_a_pair_of_like_games_is_one_piece_of_evidence():
    assert of_share([[1, 1]] * 30 + [[0, 0]] * 20) == pytest.approx(
        of_share([[1]] * 30 + [[0]] * 20)
    )


def test_deals_that_the_seat_decides_give_a_narrow_interval_but_not_a_point():
    _, low, high = of_share([[1, 0]] * 100)
    assert 0.48 < low < 0.49
    assert 0.51 < high < 0.52


def test_an_unfinished_deal_counts_by_its_games():
    assert of_share([[1, 1], [0]]).mean == pytest.approx(2 / 3)


@pytest.mark.parametrize("deals", [10, 200])
@pytest.mark.parametrize(
    "chances",  # of a pair's 0, 1 and 2 wins
    [(0.25, 0.5, 0.25), (0.05, 0.85, 0.1), (0.4, 0.1, 0.5), (0.0, 0.04, 0.96), (0.02, 0.3, 0.68)],
)
def test_coverage_of_paired_games(chances, deals):
    truth, pairs = chances[1] / 2 + chances[2], ([0, 0], [0, 1], [1, 1])
    samples = np.random.default_rng(1).choice(3, (1000, deals), p=chances).tolist()
    estimates = [of_share([pairs[wins] for wins in sample]) for sample in samples]
    assert statistics.fmean(low <= truth <= high for _, low, high in estimates) > 0.93
    if deals > 100 and truth < 0.9:  # and it is not bought with width
        width = 2 * 1.96 * statistics.stdev(mean for mean, _, _ in estimates)
        assert statistics.fmean(high - low for _, low, high in estimates) < 1.25 * width


@pytest.mark.parametrize(("count", "t"), [(2, 12.706), (3, 4.303), (5, 2.776), (31, 2.042)])
def test_scores_get_students_interval(count, t):
    sample = [value**2 for value in range(count)]
    mean, _, high = of_score([[value] for value in sample], -1e9, 1e9)
    assert high - mean == pytest.approx(t * statistics.stdev(sample) / math.sqrt(count), rel=1e-3)


def test_one_score_tells_only_the_range():
    assert of_score([[5]], 0, 26) == (5, 0, 26)
