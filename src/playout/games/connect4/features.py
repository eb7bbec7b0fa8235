"""Connect Four for a network: a plane of the viewer's stones, then one of the other's."""

from playout.core.kernel import kernel
from playout.core.primitives import bits
from playout.core.record import Span, f32
from playout.games.connect4.rules import COLUMNS, ROWS, STRIDE, Board

INPUT_SHAPE = (2, ROWS, COLUMNS)
SYMMETRIES = 2  # as it is, and mirrored


@kernel
def encode(board: Board, viewer: int, symmetry: int, inputs: Span[f32]) -> None:
    own = board.mover if viewer == board.stones & 1 else board.mover ^ board.occupied
    for cell in bits(board.occupied):
        plane, row = 1 - (own >> cell & 1), cell % STRIDE
        inputs[(plane * ROWS + row) * COLUMNS + policy_index(board, cell // STRIDE, symmetry)] = 1


@kernel
def policy_index(board: Board, column: int, symmetry: int) -> int:
    return COLUMNS - 1 - column if symmetry else column
