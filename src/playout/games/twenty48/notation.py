"""A position is its tiles, row by row, and then its score, as in `EXAMPLE`.

People also type a row a line, paste a nested list, or save a table from a spreadsheet.
"""

import csv
import re

from playout.core.errors import BadInput, IllegalMove
from playout.core.state import Move, State
from playout.games.twenty48.board import CELLS, SIDE, TOP_RANK, Board, board_of, rows_of
from playout.games.twenty48.rules import Direction

MAX_LENGTH = 10_000
EXAMPLE = "2 . . ./4 . . ./. . . ./. . 8 . score 20"

_CURE = f"write it as in {EXAMPLE}"
NAMES = [direction.name.lower() for direction in Direction]
_SPELLINGS = {
    spelling: direction
    for direction, (name, arrow) in enumerate(zip(NAMES, "←→↑↓", strict=True))
    for spelling in (name, name[0], arrow)
}
_RANKS = {"": 0, "0": 0, ".": 0, "-": 0, "_": 0} | {str(1 << r): r for r in range(1, TOP_RANK + 1)}
_SCORE = re.compile(r'"?\bscore\b(.*)', re.IGNORECASE)
_COMMENT = re.compile(r"#(\s.*|$)")  # a spreadsheet's #N/A is none
_NUMBER = re.compile(r"([0-9]{1,9}|[0-9]{1,3}(?:[,.\s][0-9]{3}){1,2})(?:[.,]00?)?")
_ROW_END = re.compile(r"/|\]\s*,?")
_SEPARATORS = ";\t,"


def name_move(move: Move) -> str:
    return NAMES[move[0]]


def read_move(state: State[Board], text: str) -> Move | None:
    """A direction's name, its first letter or its arrow."""
    if (direction := _SPELLINGS.get(text.strip().lower())) is None:
        return None
    if NAMES[direction] not in state.moves:
        raise IllegalMove(f"{NAMES[direction]} moves no tile; choose from {', '.join(state.moves)}")
    return (direction,)


def write(board: Board) -> str:
    rows = "/".join(" ".join(str(tile or ".") for tile in row) for row in rows_of(board))
    return f"{rows} score {board.score}"


def read(text: str) -> Board:
    if len(text) > MAX_LENGTH:
        raise BadInput(f"a position has at most {MAX_LENGTH:,} characters, as in {EXAMPLE}")
    rows: list[tuple[int, list[str]]] = []
    scores: list[tuple[int, str]] = []
    for number, line in enumerate(text.splitlines(), 1):
        tiles, *score = _SCORE.split(_COMMENT.sub("", line))
        rows += [(number, cells) for row in _ROW_END.split(tiles) if (cells := _cells(row))]
        scores += [(number, written) for written in score[:1]]
    # A spreadsheet's blank row is an empty row of the board, unless four others make it up.
    filled = [(number, cells) for number, cells in rows if any(cells)]
    ranks: list[int] = []
    for number, cells in filled if len(filled) == SIDE else rows:
        _extend(ranks, cells, number)
    if len(ranks) < CELLS:
        where = f"line {rows[-1][0] if rows else 1}"
        raise BadInput(f"{where}: a board has {SIDE} rows, not {len(ranks) // SIDE}; {_CURE}")
    if not any(ranks):
        raise BadInput(f"line {rows[0][0]}: the board has no tile; {_CURE}")
    if len(scores) > 1:
        raise BadInput(f"line {scores[1][0]}: a second score; give just one position")
    return board_of(ranks, _score(*scores[0], ranks) if scores else 0)


def most_points(ranks: list[int]) -> int:
    """What it scores to make these tiles from 2s alone."""
    return sum(rank - 1 << rank for rank in ranks if rank)


def _cells(row: str) -> list[str]:
    """Between commas, semicolons or tabs, an empty cell may be left blank."""
    row = row.replace("[", " ")
    words, separator = row.split(), max(_SEPARATORS, key=row.count)
    if separator not in row or (separator == "\t" and len(words) >= SIDE):
        return [word.strip('"') for word in words]
    fields = next(csv.reader([row], delimiter=separator, skipinitialspace=True))
    cells = [field.strip() for field in fields]
    return cells[:SIDE] if all(cells[:SIDE]) and not any(cells[SIDE:]) else cells


def _extend(ranks: list[int], cells: list[str], number: int) -> None:
    """Add one row, or all four at once."""
    where = f"line {number}, row {len(ranks) // SIDE + 1}"
    if wrong := [cell for cell in cells if _digits(cell) not in _RANKS]:
        raise BadInput(
            f"{where}: {wrong[0][:30]!r} is no tile; write a power of two from 2 to "
            f"{1 << TOP_RANK}, or . for an empty cell"
        )
    if len(cells) not in (SIDE, CELLS):
        raise BadInput(f"{where}: a row has {SIDE} cells, not {len(cells)}; {_CURE}")
    if len(ranks) + len(cells) > CELLS:
        raise BadInput(f"{where}: the board has only {SIDE} rows; give just one position")
    ranks += [_RANKS[_digits(cell)] for cell in cells]
    # Making a tile takes a cell for each smaller one down to 4, so each leaves less for the next.
    for count, rank in enumerate(sorted(ranks, reverse=True), 1):
        if rank > TOP_RANK + 1 - count:
            raise BadInput(
                f"{where}: no game has room to make {count} tiles of {1 << rank} or more"
            )


def _digits(word: str) -> str:
    """1,024 and 1024.0 are 1024. Anything but a whole number stays as it is."""
    number = _NUMBER.fullmatch(word)
    return re.sub(r"\D", "", number[1]) if number else word


def _score(number: int, written: str, ranks: list[int]) -> int:
    digits = written.strip(' \t:=,;"')
    if not _NUMBER.fullmatch(digits):
        raise BadInput(
            f"line {number}: {digits[:30]!r} is no score; end with one such as score 120"
        )
    score, most = int(_digits(digits)), most_points(ranks)
    if score % 4 or score > most:
        raise BadInput(
            f"line {number}: these tiles cannot have scored {score}; "
            f"a score is a multiple of 4, and here at most {most}"
        )
    return score
