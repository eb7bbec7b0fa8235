"""Tic-tac-toe as compiled kernels. Try `playout play examples/tictactoe.py`.

A move is a cell from 1 to 9, row by row from the top left. A set of cells is a bit mask.
"""

from playout.kernels import (
    OVER,
    Array,
    CompiledGame,
    Record,
    Span,
    Step,
    Values,
    bits,
    i8,
    i16,
    i32,
    kernel,
    sized,
)

ALL_CELLS = 0b111_111_111
LINES = (0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o124, 0o421)  # an octal digit is a row


class Board(Record):
    marks: Array[i16] = sized(2)  # each player's cells
    turn: i8
    won: bool  # by the player who moved last


@kernel
def start(board: Board) -> None:
    """A record starts as zeros, which is the empty board."""


@kernel
def to_move(board: Board) -> int:
    return OVER if board.won or not empty_cells(board) else board.turn


@kernel
def legal_moves(board: Board, moves: Span[i32]) -> int:
    count = 0
    for cell in bits(empty_cells(board)):
        moves[count] = cell
        count += 1
    return count


@kernel
def apply(board: Board, cell: int) -> int:
    marks = board.marks[board.turn] | 1 << cell
    board.marks[board.turn] = marks
    for line in LINES:
        board.won |= marks & line == line
    board.turn = 1 - board.turn
    return Step.PLAIN


@kernel
def returns(board: Board, values: Values) -> None:
    values.of[1 - board.turn] = 1 if board.won else 0
    values.of[board.turn] = -1 if board.won else 0


@kernel
def empty_cells(board: Board) -> int:
    return ALL_CELLS & ~(board.marks[0] | board.marks[1])


class TicTacToe(CompiledGame):
    max_moves = 9

    def name_move(self, move):
        return str(move + 1)

    def picture(self, state, viewer):
        crosses, noughts = state.record.marks
        cells = ["X" if crosses >> i & 1 else "O" if noughts >> i & 1 else "." for i in range(9)]
        return "\n".join(" ".join(cells[row : row + 3]) for row in (0, 3, 6))
