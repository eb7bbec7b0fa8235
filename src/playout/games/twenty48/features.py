"""2048 for a network: a plane for each tile, from 2 up to 131072.

A symmetry's first bit mirrors left and right, its second top and bottom, and its third then
transposes.
"""

from playout.core.contract import Input, add_input
from playout.core.kernel import inlined, kernel
from playout.core.record import Span, f32
from playout.games.twenty48.board import CELLS, SIDE, TOP_RANK, Board, rank_at

INPUT_SHAPE = (TOP_RANK, SIDE, SIDE)
SYMMETRIES = 8


@kernel
def encode(board: Board, viewer: int, symmetry: int, inputs: Span[f32]) -> None:
    for cell in range(CELLS):
        if rank_at(board, cell):
            inputs[place_of(board, cell, symmetry)] = 1


@kernel
def encode_sparse(board: Board, viewer: int, symmetry: int, inputs: Span[Input]) -> int:
    count = 0
    for cell in range(CELLS):  # the next overwrites an empty cell's, which spares a branch
        add_input(inputs, count, place_of(board, cell, symmetry), 1.0)
        count += rank_at(board, cell) != 0
    return count


@kernel
def policy_index(board: Board, direction: int, symmetry: int) -> int:
    axis, way = direction >> 1, direction & 1
    return (axis ^ symmetry >> 2) << 1 | way ^ symmetry >> axis & 1


@inlined
def place_of(board: Board, cell: int, symmetry: int) -> int:
    return (rank_at(board, cell) - 1) * CELLS + (image_of(cell, symmetry) if symmetry else cell)


@inlined
def image_of(cell: int, symmetry: int) -> int:
    """Where a symmetry takes a cell."""
    row, column = cell // SIDE, cell % SIDE
    column = SIDE - 1 - column if symmetry & 1 else column
    row = SIDE - 1 - row if symmetry & 2 else row
    return column * SIDE + row if symmetry & 4 else row * SIDE + column


CELL_IMAGES = [
    [image_of(cell, symmetry) for cell in range(CELLS)] for symmetry in range(SYMMETRIES)
]
