from types import SimpleNamespace

import pytest

import playout
from playout.arena.outcomes import Forfeit, GameRecord, scores, verdict
from tests.arena.players import AUCTION, GIFT


@pytest.mark.parametrize(
    ("returns", "expected"),
    [
        ((1, -1), [1, 0]),
        ((0, 0), [0.5, 0.5]),
        ((1, -0.5, -0.5), [1, 0, 0]),
        ((0, 0, -1), [0.5, 0.5, 0]),
        ((1, -1, 1, -1), [1, 0, 1, 0]),
        ((-1,), [0]),
    ],
)
def test_wins_and_half_the_draws(returns, expected):
    game = SimpleNamespace(scored=False, players=len(returns), bounds=(-1, 1))
    assert scores(game, GameRecord(0, 0, (), (), returns)) == expected


def test_a_game_with_scores_has_its_own_measure():
    game = SimpleNamespace(scored=True, bounds=(-26, 0), score=abs)
    assert scores(game, GameRecord(0, 0, (), (), (-3, -23))) == [3, 23]


@pytest.mark.parametrize(
    ("game", "returns"), [("connect4", (-1, 1)), (AUCTION, (-1, 0, 0)), (GIFT, (0,))]
)
def test_a_forfeit_gets_the_worst_return(game, returns):
    assert verdict(playout.load(game).initial(1), Forfeit(0, "crash", "")) == returns
