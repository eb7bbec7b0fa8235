import random

import pytest

import playout
from playout.core.contract import PUBLIC

GAME = playout.load("connect4")
DRAWN = "121212" "212121" "343434" "434343" "565656" "777777" "656565"  # fmt: skip


@pytest.mark.parametrize(
    ("depth", "count"), [(1, 7), (6, 117_649), (7, 823_536), (8, 5_673_234), (9, 39_394_572)]
)
def test_perft_gives_the_published_counts(depth, count):
    assert playout.perft(GAME.initial(), depth) == count


def test_keys_give_the_published_counts_of_distinct_positions():
    """OEIS A212693, by John Tromp."""
    level, counts = [GAME.initial()], []
    for _ in range(6):
        children = (state.play(move) for state in level for move in state.moves.values())
        by_key = {GAME.kernels.key(c.record, PUBLIC, GAME.tables): c for c in children}
        level = by_key.values()
        counts.append(len(level))
    assert counts == [7, 49, 238, 1120, 4263, 16422]


@pytest.mark.parametrize(
    ("moves", "returns"),
    [
        ("1212121", [1, -1]),
        ("1122334", [1, -1]),
        ("12233434474", [1, -1]),
        ("76655454414", [1, -1]),
        ("12121232", [-1, 1]),
    ],
    ids=["upright", "level", "rising", "falling", "second player"],
)
def test_four_in_a_line_wins(moves, returns):
    assert not GAME.parse(moves[:-1]).is_over
    state = GAME.parse(moves)
    assert (state.returns, state.to_move, state.legal_moves()) == (returns, None, [])


def test_no_line_runs_from_the_top_of_a_column_into_the_next():
    state = GAME.parse("21" "61" "71" "16" "17" "1")  # fmt: skip
    assert not state.is_over
    assert state.legal_moves() == [*"234567"]


def test_a_full_board_is_a_draw():
    state = GAME.parse(DRAWN)
    assert (state.is_over, state.returns) == (True, [0, 0])


def test_random_games_agree_with_open_spiel():
    theirs = pytest.importorskip("pyspiel").load_game("connect_four")
    rng, outcomes = random.Random(1), set()
    for _ in range(1000):
        ours, peer = GAME.initial(), theirs.new_initial_state()
        while not peer.is_terminal():
            assert ours.to_move == peer.current_player()
            assert ours.legal_moves() == [str(action + 1) for action in peer.legal_actions()]
            action = rng.choice(peer.legal_actions())
            peer.apply_action(action)
            ours = ours.after(str(action + 1))
        assert (ours.is_over, ours.returns) == (True, peer.returns())
        assert str(ours).replace(" ", "").lower().split()[:6] == str(peer).split()
        outcomes.add(ours.returns[0])
    assert outcomes == {-1, 0, 1}
