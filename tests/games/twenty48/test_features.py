import numpy as np

from playout.core.record import allocate, f32
from playout.games.twenty48.rules import Direction
from tests.games.twenty48.boards import GAME, board, images, random_boards, slid

ROWS = [[131072, 2, 0, 0], [4, 8, 0, 0], [0, 16, 0, 32], [0, 0, 0, 0]]


def planes(rows, symmetry):
    inputs = allocate(f32, size := np.prod(GAME.input_shape))
    GAME.kernels.encode(board(rows), 0, symmetry, inputs, GAME.tables)
    return np.reshape(inputs[:size], GAME.input_shape)


def seen(rows, symmetry):
    return np.tensordot(2 ** np.arange(1, 18), planes(rows, symmetry), 1).astype(int).tolist()


def test_each_cell_is_in_the_plane_of_its_rank():
    expected = [np.equal(ROWS, 2**rank) for rank in range(1, 18)]
    assert (planes(ROWS, symmetry=0) == expected).all()


def test_the_symmetries_are_those_of_the_square():
    assert sorted(seen(ROWS, symmetry) for symmetry in range(GAME.symmetries)) == sorted(
        images(ROWS)
    )


def test_a_symmetry_turns_the_board_and_the_policy_alike():
    for rows in random_boards(5, seed=1):
        for symmetry in range(GAME.symmetries):
            for direction in Direction:
                index = GAME.kernels.policy_index(board(rows), direction, symmetry, GAME.tables)
                after, _ = slid(rows, direction.name)
                assert slid(seen(rows, symmetry), Direction(index).name)[0] == seen(after, symmetry)
