"""From a game's text to its position, and back to a GameString."""

import itertools

from playout.core.errors import BadInput, IllegalMove
from playout.core.state import State
from playout.games.hive.notation.moves import plain_move, read_move
from playout.games.hive.notation.names import PLAYERS, name_variant, read_variant
from playout.games.hive.notation.records import Transcript, transcribe
from playout.games.hive.rules.board import Board, is_beaten
from playout.games.hive.rules.pieces import BLACK, WHITE

_ENDINGS = ("Draw", "WhiteWins", "BlackWins")


def replay(state: State[Board], text: str) -> State[Board]:
    """From a fresh opening position, which takes on the variant that the text names.

    A text does not name its other rules. So the ban on opening with the queen holds only for moves
    that are still to come, and a game that is known to have gone on past a repetition is not drawn.
    """
    transcript, rules = transcribe(text), state.record.rules
    if transcript.variant is not None:
        try:
            rules.pieces = read_variant(transcript.variant)
        except BadInput as error:
            raise BadInput(f"line {transcript.variant_line}: {error}") from None
    queen_opening, rules.queen_opening = rules.queen_opening, True
    for number, (line, move) in enumerate(transcript.moves, 1):
        if _is_repeated(state.record) and transcript.goes_on_after(state.record.ply):
            state.record.over = state.record.rules.repetition = False
        try:
            state = state.play((find(state, move, as_recorded=True),))
        except IllegalMove as error:
            raise IllegalMove(f"line {line}, move {number}: {error}") from None
    for each in (state, *state.earlier()):
        each.record.rules.queen_opening = queen_opening
        each.record.rules.repetition = state.record.rules.repetition
    _require_agreement(transcript, state.record)
    return state


def find(state: State[Board], text: str, as_recorded: bool = False) -> int:
    board = state.record
    if board.over:
        cause = "drawn by repetition, unless repetition=false" if _is_repeated(board) else "over"
        raise IllegalMove(f"the game is already {cause}")
    legal = {plain_move(board, key): key for key in state.game.legal_keys(board)}
    return int(legal[read_move(board, text, list(legal), as_recorded)])


def _is_repeated(board: Board) -> bool:
    return board.over and not (is_beaten(board, WHITE) or is_beaten(board, BLACK))


def _require_agreement(transcript: Transcript, board: Board) -> None:
    """A heading may lag behind moves that were added, and a player may have resigned."""
    if transcript.plies > board.ply and not board.over:
        raise BadInput(
            f"the GameString is at {name_turn(transcript.plies)}, but its moves end at "
            f"{name_turn(board.ply)}; is it cut short?"
        )
    if board.over and transcript.status in _ENDINGS and transcript.status != status(board):
        raise BadInput(
            f"the result is given as {transcript.status}, but the moves end in {status(board)}"
        )


def status(board: Board) -> str:
    if not board.over:
        return "InProgress" if board.ply else "NotStarted"
    return _ENDINGS[is_beaten(board, BLACK) - is_beaten(board, WHITE)]


def name_turn(ply: int) -> str:
    return f"{PLAYERS[ply % 2]}[{ply // 2 + 1}]"


def game_string(state: State[Board]) -> str:
    board, line = state.record, [state, *state.earlier()][::-1]
    moves = (
        state.game.name_moves(before.record, [after.last_move])[0]
        for before, after in itertools.pairwise(line)
    )
    return ";".join([name_variant(board.rules.pieces), status(board), name_turn(board.ply), *moves])
