"""The board as text and as SVG, from the viewer's side."""

from collections.abc import Iterator

from playout.core import svg
from playout.core.state import State
from playout.games.chess import fen
from playout.games.chess.board import Board, Kind, king_of, origin_of, target_of
from playout.games.chess.geometry import BLACK, DARK, bit
from playout.games.chess.rules import Ending, Tables, ending

CELL, MARGIN, CAPTION = 48, 24, 22  # pixels
GROUND, INK, MOVED, ALARM = "#302b27", "#e6dccb", "#e8d44d", "#e0452f"
SHADES = ("#eedcbc", "#b0835c")
COATS = (("#fdfaf2", "#26211d"), ("#37312d", "#cfc6b8"))  # each side's fill and inner lines

_FOOT = "M13 37h22q2 0 2 2v3H11v-3q0-2 2-2z"
_FIGURES = {  # the outline and the inner lines, in a cell
    Kind.PAWN: (
        "M14 42v-2q0-3 3-4q4-4 4-11h-3v-3h3a6 6 0 1 1 6 0h3v3h-3q0 7 4 11q3 1 3 4v2z",
        "",
    ),
    Kind.KNIGHT: (
        "M15 37q0-6 5-9q4-3 4-6q-3 2-7 2l-3 3q-4 1-6-4l7-10q1-2 4-3l1-5l4 4q13 2 11 28z" + _FOOT,
        "M18.5 15l-.7 1M27 13q6 5 5 20M15 37h20",
    ),
    Kind.BISHOP: (
        "M17 37l3-7q-5-2-5-7q0-6 7.5-12a3 3 0 1 1 3 0q7.5 6 7.5 12q0 5-5 7l3 7z" + _FOOT,
        "M24 23l4-6M21 30h6M16 37h16",
    ),
    Kind.ROOK: (
        "M15 37l2-4V20l-4-3V9h5v4h3.5V9h5v4H30V9h5v8l-4 3v13l2 4z" + _FOOT,
        "M18.5 20h11M18.5 32h11M15 37h18",
    ),
    Kind.QUEEN: (
        "M15 37l-1-5L8 17a2.3 2.3 0 1 1 1.5-.6L16 25l1.5-13a2.3 2.3 0 1 1 1.6 0"
        "L24 24l4.9-12a2.3 2.3 0 1 1 1.6 0L32 25l6.5-8.6a2.3 2.3 0 1 1 1.5 .6"
        "l-6 15l-1 5z" + _FOOT,
        "M16 32q8-3 16 0M15 37h18",
    ),
    Kind.KING: (
        "M15 37l-1-5q-6-5-5-10q2-7 12-3l1.5-4v-4H19V8h3.5V4.5h3V8H29v3h-3.5v4l1.5 4"
        "q10-4 12 3q1 5-5 10l-1 5z" + _FOOT,
        "M24 21v9M16 32q8-3 16 0M15 37h18",
    ),
}


def status(board: Board, tables: Tables) -> str:
    side, other = fen.SIDES[board.side], fen.SIDES[board.side ^ 1]
    return {
        Ending.NONE: f"{side} to move" + ", in check" * (board.checkers != 0),
        Ending.CHECKMATE: f"{other} wins by checkmate",
        Ending.STALEMATE: "Drawn by stalemate",
        Ending.INSUFFICIENT_MATERIAL: "Drawn by insufficient material",
        Ending.MOVE_LIMIT: f"Drawn by the {tables.idle_plies // 2}-move rule",
        Ending.REPETITION: "Drawn by repetition",
    }[Ending(ending(board, tables))]


def text(board: Board, viewer: int, caption: str) -> str:
    """White's pieces are in upper case."""
    rows = _rows(viewer)
    lines = [
        f"{row[0] // 8 + 1}  " + " ".join(fen.letter_at(board, each).strip() or "." for each in row)
        for row in rows
    ]
    files = " ".join(fen.FILES[square & 7] for square in rows[0])
    return "\n".join([*lines, f"   {files}", "", caption, fen.write(board)])


def drawing(state: State[Board], viewer: int, caption: str) -> svg.Element:
    """The last move and a king in check are marked."""
    side, rows = 8 * CELL + 2 * MARGIN, _rows(viewer)
    parts = [svg.label(caption, side / 2, side + CAPTION / 4, 14, fill=INK)]
    for y, row in enumerate(rows):
        middle = MARGIN + CELL * (y + 0.5)
        file, rank = fen.FILES[row[y] & 7], str(row[0] // 8 + 1)
        parts += [svg.label(file, middle, side - MARGIN / 2, 12, fill=INK)]
        parts += [svg.label(rank, MARGIN / 2, middle, 12, fill=INK)]
        for x, square in enumerate(row):
            corner = f"translate({MARGIN + CELL * x} {MARGIN + CELL * y})"
            outline = svg.shape("rect", x=1.5, y=1.5, width=CELL - 3, height=CELL - 3, rx=3)
            cell = svg.spot(fen.FILES[square & 7] + rank, outline, *_cell(state, square))
            parts += [svg.shape("g", cell, transform=corner)]
    return svg.canvas(side, side + CAPTION, GROUND, *parts)


def _rows(viewer: int) -> list[list[int]]:
    """The squares, from the top left."""
    turn = 7 if viewer == BLACK else 56
    return [[(8 * row + column) ^ turn for column in range(8)] for row in range(8)]


def _cell(state: State[Board], square: int) -> Iterator[svg.Element]:
    board = state.record
    yield svg.shape("rect", width=CELL, height=CELL, fill=SHADES[DARK & bit(square) != 0])
    if any(square in (origin_of(move), target_of(move)) for move in state.last_move):
        yield svg.shape("rect", width=CELL, height=CELL, fill=MOVED, opacity=0.5)
    if board.checkers and square == king_of(board, board.side):
        yield svg.shape("circle", cx=CELL / 2, cy=CELL / 2, r=CELL / 2 - 1, fill=ALARM, opacity=0.8)
    if kind := board.kinds[square]:
        outline, lines = _FIGURES[Kind(kind)]
        fill, inner = COATS[board.sides[BLACK] & bit(square) != 0]
        yield svg.shape(
            "g",
            svg.shape("path", d=outline, fill=fill, stroke="#1b1714"),
            svg.shape("path", d=lines, fill="none", stroke=inner),
            stroke_width=1.4,
            stroke_linejoin="round",
            stroke_linecap="round",
        )
