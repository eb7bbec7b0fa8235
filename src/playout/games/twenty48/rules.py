"""2048: slide all tiles one way, and equal neighbours merge and score their sum.

Merging starts at the side that the tiles move to, and a tile merges once a move. A move must change
the board. Then a new tile appears in a random empty cell: a 2 nine times in ten, and otherwise a 4.
The game goes on past 2048 until no move is left, and returns the score.
"""

from playout.core.contract import OVER, Outcome, Step, Values
from playout.core.kernel import inlined, kernel
from playout.core.primitives import bits
from playout.core.random import Rng, below, mix
from playout.core.record import Codes, Span, i32
from playout.games.twenty48.board import (
    CELL_BITS,
    CELLS,
    HALF,
    LINES,
    ONES,
    ROW_BITS,
    SIDE,
    Board,
    blanks,
    count_empty,
    last_cell,
    line_at,
    place,
    rank_in,
    running_sums,
    transpose,
)
from playout.games.twenty48.tables import Slide, Tables

FOUR_ONCE_IN = 10


class Direction(Codes):
    """A move. Up and down are left and right on the transposed board."""

    LEFT = 0
    RIGHT = 1
    UP = 2
    DOWN = 3


DIRECTIONS = len(Direction)


@kernel
def start(board: Board, rng: Rng) -> None:
    add_tile(board, rng)
    add_tile(board, rng)


@inlined
def to_move(board: Board, tables: Tables) -> int:
    has_room = blanks(board.top) | blanks(board.bottom) != 0
    return 0 if has_room or open_directions(board, tables) else OVER


@kernel
def legal_moves(board: Board, moves: Span[i32], tables: Tables) -> int:
    directions, count = open_directions(board, tables), 0
    for direction in range(DIRECTIONS):
        moves[count] = direction  # the next overwrites it if it is closed, which spares a branch
        count += directions >> direction & 1
    return count


@inlined
def apply(board: Board, direction: int, rng: Rng, tables: Tables) -> int:
    afterstate(board, direction, tables)
    add_tile(board, rng)
    return Step.CHANCE


@kernel
def returns(board: Board, values: Values) -> None:
    values.of[0] = board.score


earned = returns  # the score only grows


@kernel
def key(board: Board) -> int:
    return mix(mix(0, board.top | board.score << HALF * CELL_BITS), board.bottom)


@inlined
def afterstate(board: Board, direction: int, tables: Tables) -> None:
    """The slide, without the new tile."""
    upright, way = direction >= Direction.UP, direction & 1
    _transpose_if(board, upright)
    first, second = tables.slides[line_at(board, 0)], tables.slides[line_at(board, 1)]
    third, fourth = tables.slides[line_at(board, 2)], tables.slides[line_at(board, 3)]
    board.top = first.result[way] | second.result[way] << ROW_BITS
    board.bottom = third.result[way] | fourth.result[way] << ROW_BITS
    board.score += first.points + second.points + third.points + fourth.points
    _transpose_if(board, upright)


@kernel
def outcomes(board: Board, direction: int, listed: Span[Outcome], tables: Tables) -> int:
    """A code is the new tile's rank times 16, plus its cell. The 2s come first."""
    after = Board()
    after.top, after.bottom = board.top, board.bottom
    afterstate(after, direction, tables)
    count = count_empty(after)
    rare = 1 / (FOUR_ONCE_IN * count)
    # The two words' marks are interleaved, so that one loop meets them all.
    for index, mark in enumerate(bits(blanks(after.top) | blanks(after.bottom) << 1)):
        cell = mark // CELL_BITS + mark % CELL_BITS * HALF
        two, four = listed[index], listed[count + index]
        two.code, two.probability = CELLS + cell, (FOUR_ONCE_IN - 1) * rare
        four.code, four.probability = 2 * CELLS + cell, rare
    return 2 * count


@kernel
def apply_outcome(board: Board, code: int) -> None:
    place(board, code % CELLS, code // CELLS)


@inlined
def add_tile(board: Board, rng: Rng) -> None:
    """It numbers the empty cells from 1, all at once, and fills the one with a random number."""
    top, bottom = blanks(board.top), blanks(board.bottom)
    top_numbers = running_sums(top)
    bottom_numbers = running_sums(bottom) + last_cell(top_numbers) * ONES
    chosen = (1 + below(rng, last_cell(bottom_numbers))) * ONES
    is_four = int(below(rng, FOUR_ONCE_IN) == 0)
    board.top |= (top & blanks(top_numbers ^ chosen)) << is_four
    board.bottom |= (bottom & blanks(bottom_numbers ^ chosen)) << is_four


@inlined
def open_directions(board: Board, tables: Tables) -> int:
    """A bit for each legal move."""
    columns = Board()
    transpose(columns, board)
    return _ways(board, tables.slides) | _ways(columns, tables.slides) << Direction.UP


@inlined
def _ways(board: Board, slides: Span[Slide]) -> int:
    top = slides[line_at(board, 0)].ways | slides[line_at(board, 1)].ways
    return top | slides[line_at(board, 2)].ways | slides[line_at(board, 3)].ways


@inlined
def _transpose_if(board: Board, wanted: bool) -> None:
    """Doing it anyway is quicker than a branch that random moves make unforeseeable."""
    turned, mask = Board(), -int(wanted)
    transpose(turned, board)
    board.top ^= (board.top ^ turned.top) & mask
    board.bottom ^= (board.bottom ^ turned.bottom) & mask


@kernel
def tabulate(slides: Span[Slide]) -> None:
    for line in range(LINES):
        _slide(slides[line], line, Direction.LEFT)
        _slide(slides[line], line, Direction.RIGHT)


@kernel
def _slide(slide: Slide, line: int, way: int) -> None:
    """Take the tiles in turn, from the side that they move to."""
    mirror = SIDE - 1 if way else 0
    before = after = points = landed = waiting = 0  # `waiting` is the rank that may yet merge
    for step in range(SIDE):
        rank = rank_in(line, step ^ mirror)
        before += rank << CELL_BITS * (step ^ mirror)
        if rank and rank == waiting:
            after += 1 << CELL_BITS * (landed - 1 ^ mirror)
            points, waiting = points + (2 << rank), 0
        elif rank:
            after += rank << CELL_BITS * (landed ^ mirror)
            landed, waiting = landed + 1, rank
    slide.result[way], slide.points = after, points
    slide.ways |= int(after != before) << way
