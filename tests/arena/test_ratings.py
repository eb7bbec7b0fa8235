import itertools
import math

import numpy as np
import pytest

from playout.arena.ratings import fit, share_of


def duel(wins, losses):
    return dict(enumerate([[1]] * wins + [[0]] * losses))


def test_odds_of_ten_to_one_are_400_elo():
    first, last = fit({(0, 1): duel(100, 10)}, 2)
    assert first.low < first.mean == pytest.approx(400)
    assert last == (0, 0, 0)


def test_a_sweep_is_finite_with_an_open_interval():
    swept, nearly = (fit({(0, 1): duel(20 - losses, losses)}, 2)[0] for losses in (0, 1))
    assert nearly.mean < swept.mean < 1000
    assert nearly.low < swept.low < swept.mean
    assert swept.high == math.inf


def test_consistent_odds_are_fitted_exactly():
    duels = {(0, 1): duel(20, 10), (1, 2): duel(30, 10), (0, 2): duel(60, 10)}
    expected = [400 * math.log10(odds) for odds in (6, 3, 1)]
    assert [rating.mean for rating in fit(duels, 3)] == pytest.approx(expected)


def test_a_round_robin_of_sweeps_keeps_its_order():
    ratings = fit({pair: duel(500, 0) for pair in itertools.combinations(range(5), 2)}, 5)
    assert all(a.mean > b.mean + 200 for a, b in itertools.pairwise(ratings))
    assert all(low < mean < high for mean, low, high in ratings[:-1])


def test_there_are_no_ratings_until_all_have_met():
    assert fit({(0, 1): duel(3, 3)}, 3) is None


@pytest.mark.parametrize("deals", [10, 100])
def test_coverage_in_a_round_robin(deals):
    rng, elos, covered = np.random.default_rng(1), (250, 60, 0), []
    for _ in range(300):
        duels = {
            (a, b): dict(enumerate((rng.random((deals, 2)) < share_of(elos[a] - elos[b])).tolist()))
            for a, b in itertools.combinations(range(3), 2)
        }
        covered += [r.low <= elo <= r.high for r, elo in zip(fit(duels, 3), elos[:2], strict=False)]
    assert 0.92 < np.mean(covered) < 0.99
