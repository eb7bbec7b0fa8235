import random
from collections import Counter

import pytest

import playout

GAME = playout.load("connect4")


def picks(agent, state, count):
    player = playout.agent(agent, seed=1)
    return Counter(player.analyze(state).best for _ in range(count))


def winning_moves(state):
    return {move for move in state.legal_moves() if any(state.after(move).returns)}


def test_random_moves_are_uniform_over_the_open_columns():
    counts = picks("random", GAME.parse("444444"), 3000)
    assert sorted(counts) == [*"123567"]
    assert [*counts.values()] == pytest.approx([500] * 6, abs=82)  # four standard deviations


@pytest.mark.parametrize(
    ("moves", "expected"),
    [("121212", "1"), ("12121", "1"), ("7121217", "1")],
)
def test_the_policy_wins_before_it_blocks(moves, expected):
    assert set(picks("heuristic", GAME.parse(moves), 50)) == {expected}


def test_the_policy_never_throws_a_game_away_within_two_moves():
    rng, policy, forced = random.Random(1), playout.agent("heuristic", seed=1), 0
    for _ in range(40):
        state = GAME.initial()
        while not state.is_over:
            safe = {move for move in state.legal_moves() if not winning_moves(state.after(move))}
            good = winning_moves(state) or safe or set(state.legal_moves())
            assert policy.analyze(state).best in good, GAME.format(state)
            forced += len(good) == 1
            state = state.after(rng.choice(state.legal_moves()))
    assert forced > 50


def test_the_heuristic_favours_the_player_with_threats():
    assert GAME.initial().estimate() == [0, 0]
    first, second = GAME.parse("33445").estimate()
    assert 0 < first == -second < 1
    assert GAME.parse("131475").estimate()[1] > 0
