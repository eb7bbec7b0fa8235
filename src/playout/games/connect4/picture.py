"""The board as text. X moves first."""

from playout.games.connect4.rules import COLUMNS, ROWS, STRIDE, Board


def text(board: Board) -> str:
    first = board.mover ^ board.occupied if board.stones & 1 else board.mover

    def stone(row: int, column: int) -> str:
        cell = 1 << STRIDE * column + row
        return "X" if first & cell else "O" if board.occupied & cell else "."

    rows = [[stone(row, column) for column in range(COLUMNS)] for row in reversed(range(ROWS))]
    return "\n".join(map(" ".join, [*rows, [str(column + 1) for column in range(COLUMNS)]]))
