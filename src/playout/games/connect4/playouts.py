"""What a search may know about Connect Four: win if you can, block, and set up no win above."""

import math

from playout.core.contract import Values
from playout.core.kernel import kernel
from playout.core.primitives import lowest_bit, popcount
from playout.core.random import Rng, below, random_bit
from playout.core.record import Span, i32
from playout.games.connect4.rules import (
    ALL_CELLS,
    COLUMNS,
    STRIDE,
    Board,
    column_cells,
    open_cells,
)

THREAT_VALUE = 0.25


@kernel
def random_move(board: Board, rng: Rng) -> int:
    """Drawing again for a full column is faster than listing the others."""
    while True:
        column = below(rng, COLUMNS)
        if open_cells(board) & column_cells(column):
            return column


@kernel
def policy_move(board: Board, rng: Rng) -> int:
    cells = open_cells(board)
    dangers = threats(board.mover ^ board.occupied)
    wins, blocks, safe = cells & threats(board.mover), cells & dangers, cells & ~(dangers >> 1)
    return random_bit(rng, wins or blocks or safe or cells) // STRIDE


@kernel
def heuristic(board: Board, values: Values) -> None:
    empty = ALL_CELLS ^ board.occupied
    ours, theirs = threats(board.mover), threats(board.mover ^ board.occupied)
    value = math.tanh(THREAT_VALUE * (popcount(ours & empty) - popcount(theirs & empty)))
    values.of[board.stones & 1] = value
    values.of[1 - (board.stones & 1)] = -value


@kernel
def predicates(board: Board) -> int:
    """Who has a threat, and which third of the game it is."""
    empty = ALL_CELLS ^ board.occupied
    ours, theirs = threats(board.mover), threats(board.mover ^ board.occupied)
    return int(ours & empty != 0) | int(theirs & empty != 0) << 1 | 4 << board.stones // 14


@kernel
def move_features(board: Board, column: int, features: Span[i32]) -> int:
    """The cell that it fills; and whether that wins, blocks, or opens the cell that loses."""
    cell = open_cells(board) & column_cells(column)
    dangers = threats(board.mover ^ board.occupied)
    wins, blocks = cell & threats(board.mover) != 0, cell & dangers != 0
    features[0] = lowest_bit(cell)
    features[1] = 64 + wins + 2 * blocks + 4 * (cell << 1 & dangers & ALL_CELLS != 0)
    return 2


@kernel
def threats(stones: int) -> int:
    """The cells that would complete four, whether or not they are empty."""
    upright = stones << 1 & stones << 2 & stones << 3
    return upright | gaps(stones, STRIDE - 1) | gaps(stones, STRIDE) | gaps(stones, STRIDE + 1)


@kernel
def gaps(stones: int, step: int) -> int:
    """The cells that would complete four in one direction."""
    two_before = stones << step & stones << 2 * step
    two_after = stones >> step & stones >> 2 * step
    return two_before & (stones << 3 * step | stones >> step) | two_after & (
        stones >> 3 * step | stones << step
    )
