"""Connect Four: two players drop stones into 7 columns of 6, and four in a line wins.

A set of cells is a bit mask with 7 bits a column, from the bottom up. The spare bit on top of each
column stays empty, so no line runs over the edge. A move is a column, from 0.
"""

from playout.core.contract import OVER, Step, Values
from playout.core.kernel import kernel
from playout.core.primitives import bits
from playout.core.random import mix
from playout.core.record import Record, Span, i8, i32, i64

COLUMNS, ROWS = 7, 6
STRIDE = ROWS + 1
BOTTOM_ROW = sum(1 << STRIDE * column for column in range(COLUMNS))
ALL_CELLS = BOTTOM_ROW * ((1 << ROWS) - 1)


class Board(Record):
    mover: i64  # the stones of the player to move
    occupied: i64
    stones: i8
    won: bool  # by the player who moved last


@kernel
def start(board: Board) -> None:
    """The board starts empty."""


@kernel
def to_move(board: Board) -> int:
    return OVER if board.won or board.occupied == ALL_CELLS else board.stones & 1


@kernel
def legal_moves(board: Board, moves: Span[i32]) -> int:
    count = 0
    for cell in bits(open_cells(board)):
        moves[count] = cell // STRIDE
        count += 1
    return count


@kernel
def apply(board: Board, column: int) -> int:
    drop(board, open_cells(board) & column_cells(column))
    return Step.PLAIN


@kernel
def returns(board: Board, values: Values) -> None:
    last = (board.stones - 1) & 1
    values.of[last] = 1.0 if board.won else 0.0
    values.of[1 - last] = -1.0 if board.won else 0.0


@kernel
def key(board: Board) -> int:
    return mix(0, board.mover + board.occupied)  # the sum is different for every position


@kernel
def drop(board: Board, cell: int) -> None:
    board.won = has_four(board.mover | cell)
    board.mover ^= board.occupied
    board.occupied |= cell
    board.stones += 1


@kernel
def open_cells(board: Board) -> int:
    """The lowest empty cell of each column."""
    return (board.occupied + BOTTOM_ROW) & ALL_CELLS


@kernel
def column_cells(column: int) -> int:
    return ((1 << ROWS) - 1) << STRIDE * column


@kernel
def has_four(stones: int) -> bool:
    upright, level = fours(stones, 1), fours(stones, STRIDE)
    return upright | level | fours(stones, STRIDE - 1) | fours(stones, STRIDE + 1) != 0


@kernel
def fours(stones: int, step: int) -> int:
    """The stones that begin a line of four in one direction."""
    pairs = stones & stones >> step
    return pairs & pairs >> 2 * step
