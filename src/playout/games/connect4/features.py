"""Connect Four for a network: a plane of the viewer's stones, then one of the other's.

A sparse network has no convolutions to find lines with. So it is also told the pattern in each line
that one side may still complete, the cells that would complete one, and the top of each column.
"""

import numpy as np

from playout.core.contract import Input, add_input
from playout.core.kernel import inlined, kernel
from playout.core.primitives import bits, lowest_bit
from playout.core.record import Span, f32
from playout.games.connect4.playouts import threats
from playout.games.connect4.rules import (
    ALL_CELLS,
    BOTTOM_ROW,
    COLUMNS,
    ROWS,
    STRIDE,
    Board,
    column_cells,
    fours,
)

INPUT_SHAPE = (2, ROWS, COLUMNS)
SYMMETRIES = 2  # as it is, and mirrored
CELLS = ROWS * COLUMNS
CELL_IMAGES = [
    [*range(CELLS)],
    [cell + COLUMNS - 1 - 2 * (cell % COLUMNS) for cell in range(CELLS)],
]
STEPS = (1, STRIDE - 1, STRIDE, STRIDE + 1)  # from one cell of a line to the next

_LINES = [(step, first) for step in STEPS for first in bits(fours(ALL_CELLS, step))]
_LINE_NUMBER = np.zeros((STEPS[-1] + 1, 64), np.int8)
_LINE_NUMBER[tuple(zip(*_LINES, strict=True))] = range(len(_LINES))

PATTERNS = 2 * CELLS  # [line, side, its stones as four bits]
THREATS = PATTERNS + len(_LINES) * 2 * 16  # [side, cell]
TOPS = THREATS + 2 * CELLS  # [column, height, each side's threats on the next two cells]
STONES = TOPS + COLUMNS * STRIDE * 16  # [how many]
EXTRA_INPUTS = STONES + CELLS + 1 - PATTERNS
MAX_INPUTS = 2 * CELLS + len(_LINES) + COLUMNS + 1


@kernel
def encode(board: Board, viewer: int, symmetry: int, inputs: Span[f32]) -> None:
    for side in range(2):
        for cell in bits(stones_of(board, viewer ^ side, symmetry)):
            inputs[place_of(side, cell)] = 1


@kernel
def encode_sparse(board: Board, viewer: int, symmetry: int, inputs: Span[Input]) -> int:
    own, other = stones_of(board, viewer, symmetry), stones_of(board, 1 - viewer, symmetry)
    count = add_input(inputs, 0, STONES + board.stones, 1.0)
    count = add_side(inputs, count, 0, own, other)
    count = add_side(inputs, count, 1, other, own)
    ours, theirs = threats(own) & ALL_CELLS, threats(other) & ALL_CELLS
    for column in range(COLUMNS):
        top = lowest_bit((own | other) + BOTTOM_ROW >> STRIDE * column) + STRIDE * column
        above = column_cells(column) >> top & 3
        marks = (ours >> top & above) << 2 | theirs >> top & above
        count = add_input(inputs, count, TOPS + 16 * top + marks, 1.0)
    return count


@kernel
def add_side(inputs: Span[Input], count: int, side: int, own: int, other: int) -> int:
    for cell in bits(own):
        count = add_input(inputs, count, place_of(side, cell), 1.0)
    for cell in bits(threats(own) & ALL_CELLS & ~(own | other)):
        count = add_input(inputs, count, THREATS + place_of(side, cell), 1.0)
    for step in STEPS:
        for first in bits(fours(ALL_CELLS ^ other, step) ^ fours(ALL_CELLS ^ other ^ own, step)):
            line = own >> first
            pattern = line & 1 | line >> step - 1 & 2 | line >> 2 * step - 2 & 4
            pattern |= line >> 3 * step - 3 & 8
            index = PATTERNS + (2 * _LINE_NUMBER[step, first] + side) * 16 + pattern
            count = add_input(inputs, count, index, 1.0)
    return count


@kernel
def policy_index(board: Board, column: int, symmetry: int) -> int:
    return COLUMNS - 1 - column if symmetry else column


@kernel
def stones_of(board: Board, player: int, symmetry: int) -> int:
    stones = board.mover if player == board.stones & 1 else board.mover ^ board.occupied
    if not symmetry:
        return stones
    mirrored = 0
    for column in range(COLUMNS):
        mirrored = mirrored << STRIDE | stones >> STRIDE * column & column_cells(0)
    return mirrored


@inlined
def place_of(side: int, cell: int) -> int:
    return (side * ROWS + cell % STRIDE) * COLUMNS + cell // STRIDE
