"""The board as text and as SVG. X, or red, moves first."""

from playout.core.svg import Element, canvas, label, shape, spot
from playout.games.connect4.rules import COLUMNS, ROWS, STRIDE, Board

CELL, MARGIN = 52, 10
COLOURS = {"X": "#e5484d", "O": "#f5d90a", ".": "#f4f6fb"}


def text(board: Board) -> str:
    numbers = [str(column + 1) for column in range(COLUMNS)]
    return "\n".join(map(" ".join, [*_rows(board), numbers]))


def drawing(board: Board, last_move: tuple[int, ...]) -> Element:
    def middle(index: int) -> float:
        return MARGIN + CELL * (index + 0.5)

    stones = [
        shape("circle", cx=middle(x), cy=middle(y), r=CELL * 0.41, fill=COLOURS[stone])
        for y, row in enumerate(_rows(board))
        for x, stone in enumerate(row)
    ]
    foot = MARGIN + CELL * (ROWS + 0.2)
    numbers = [label(str(x + 1), middle(x), foot, 15, fill="white") for x in range(COLUMNS)]
    for x in last_move:
        top = [row[x] for row in _rows(board)].count(".")
        stones.append(shape("circle", cx=middle(x), cy=middle(top), r=5, opacity=0.35))
    faint = {"y": 6, "width": 50, "height": foot + 7, "rx": 10, "stroke_opacity": 0.25}
    columns = [spot(str(x + 1), shape("rect", x=middle(x) - 25, **faint)) for x in range(COLUMNS)]
    return canvas(2 * MARGIN + CELL * COLUMNS, foot + 18, "#2f5bb7", *stones, *numbers, *columns)


def _rows(board: Board) -> list[list[str]]:
    """From the top."""
    first = board.mover ^ board.occupied if board.stones & 1 else board.mover

    def stone(row: int, column: int) -> str:
        cell = 1 << STRIDE * column + row
        return "X" if first & cell else "O" if board.occupied & cell else "."

    return [[stone(row, column) for column in range(COLUMNS)] for row in reversed(range(ROWS))]
