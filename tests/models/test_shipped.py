"""The shipped models fit their games and have learned them. Benchmarks says how well."""

import pytest

import playout
from playout.models.model import shipped_file

GAMES = ["connect4", "hearthstone", "hearts", "hive", "chess", "2048"]


@pytest.mark.parametrize("name", GAMES)
def test_it_is_small(name):
    assert shipped_file(playout.load(name)).stat().st_size <= 4_000_000


@pytest.mark.parametrize("name", ["connect4", "hearthstone", "hive", "chess"])
def test_it_beats_plain_search(name):
    match = playout.match(name, "alphazero", "mcts", simulations=16, games=20, seed=1, workers=1)
    assert match.agents[0].interval[0] > 0.5


def test_it_takes_fewer_points_in_hearts():
    match = playout.match("hearts", "alphazero", "mcts", simulations=16, games=120, seed=1)
    assert match.agents[0].interval[1] < match.agents[1].score


def test_it_reaches_2048_with_no_search():
    agent, state = playout.agent("expectimax:depth=1,reuse=true"), playout.load("2048").initial(1)
    while not state.is_over:
        state = state.play(agent.choose(state))
    assert state.returns[0] > 20_000  # what the tile 2048 takes
