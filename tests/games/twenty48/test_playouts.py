from collections import Counter

import pytest

import playout
from playout.core.random import seeded
from playout.core.record import clone
from playout.games.twenty48.board import rows_of
from playout.games.twenty48.rules import Direction
from tests.games.twenty48.boards import GAME, plainly_slid

# Sliding right ends the game, and sliding down leaves tiles to merge.
TRAP = "2 4 8 16/64 128 256 32/16 8 32 64/128 512 16 ."


def finished(spec, seed, moves=100_000):
    state, agent = GAME.initial(seed), playout.agent(spec, seed=seed)
    for _ in range(moves):
        if not state.is_over:
            state = state.play(agent.choose(state))
    return state.record


@pytest.mark.parametrize("top", ["8 16 32 64", "8 16 . .", "8 . 16 .", ". . . ./. 8 . ."])
def test_a_random_playout_picks_evenly_among_the_legal_moves(top):
    state, rng, met = GAME.parse(top + "/. . . ." * (3 - top.count("/"))), seeded(1), Counter()
    for _ in range(1500):
        record = clone(state.record)
        assert GAME.kernels.random_playout(record, 1, rng, GAME.tables) == 1
        met[str([[tile * (tile > 4) for tile in row] for row in rows_of(record)])] += 1
    results = [str(plainly_slid(rows_of(state.record), move)[0]) for move in state.legal_moves()]
    assert met == pytest.approx(dict.fromkeys(results, 1500 / len(results)), abs=70)


def test_the_playout_policy_is_greedy():
    state, policy = GAME.initial(seed=2), playout.agent("heuristic")
    greedy = playout.agent("expectimax:depth=1,model=none")
    for _ in range(150):
        values = {c.move: c.value for c in greedy.analyze(state).moves}
        move = policy.analyze(state).best
        assert values[move] == pytest.approx(max(values.values()), abs=0.1)
        state = state.after(move)


def test_the_predicates_tell_the_open_moves_and_the_room():
    def predicates(position):
        return GAME.kernels.predicates(GAME.parse(position).record, GAME.tables)

    assert predicates("2 4 8 16/. . . ./. . . ./. . . .") == 1 << Direction.DOWN | 1 << 7
    assert predicates(TRAP) == 1 << Direction.RIGHT | 1 << Direction.DOWN | 1 << 4


@pytest.mark.parametrize(
    "spec", ["best:depth=3", "mcts:simulations=500", "mcts:graph=true,simulations=500"]
)
def test_searches_avoid_the_move_that_ends_the_game(spec):
    state = GAME.parse(TRAP)
    assert all(GAME.parse(TRAP, seed).after("right").is_over for seed in range(20))
    assert playout.agent(spec, seed=1).analyze(state).best == "down"


def test_plain_mcts_goes_far_beyond_random_play():
    assert finished("mcts:simulations=50", seed=3).score > 4000  # random play scores about 1,100


@pytest.mark.parametrize("seed", range(3))
def test_best_reaches_2048(seed):
    assert max(map(max, rows_of(finished("best:depth=3", seed, moves=1300)))) == 2048
