import math
import random

import pytest

from playout.arena.entrants import enter
from playout.arena.outcomes import GameRecord
from playout.arena.plan import Plan
from playout.arena.ratings import share_of
from playout.arena.scoreboard import Scoreboard
from playout.arena.sprt import Sprt


def test_wins_and_losses_give_walds_ratio():
    test = Sprt(0, 400)
    for score in [1] * 7 + [0] * 3:
        test.add(score)
    assert test.llr == pytest.approx(7 * math.log(20 / 11) + 3 * math.log(2 / 11))
    assert test.bounds == pytest.approx((-2.944, 2.944), abs=1e-3)


@pytest.mark.parametrize(("elo", "wrong", "rate"), [(0, "H1", 0.05), (100, "H0", 0.15)])
def test_error_rates(elo, wrong, rate):
    dice, errors, trials = random.Random(1), 0, 300
    for _ in range(trials):
        test = Sprt(0, 100, alpha=0.05, beta=0.15)
        while not test.accepted:
            test.add(sum(dice.random() < share_of(elo) for _ in range(2)) / 2)
        errors += test.accepted == wrong
    assert rate / 4 < errors / trials < rate + 2 * math.sqrt(rate / trials)


def test_a_few_level_deals_decide_nothing_but_many_do():
    test, deals = Sprt(0, 20), 0
    while not test.accepted:
        test.add(0.5)
        deals += 1
    assert test.accepted == "H0"
    assert deals > 30


def test_games_that_finish_early_wait_for_their_turn():
    plan = Plan("", {}, 2, (enter("random", {}),) * 2, 1, 0, 100)
    board = Scoreboard(plan, 100, Sprt(0, 200))
    for number in reversed(range(100)):
        assert not board.is_decided
        seats, winner = plan.seats(number), int(number < 50)
        returns = tuple(1 if agent == winner else -1 for agent in seats)
        board.add(GameRecord(number, 0, seats, (), returns))
    assert board.sprt.accepted == "H0"
    assert len(board.records) < 50
