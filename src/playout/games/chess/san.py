"""Moves as text: UCI's `g1f3`, which names them, and the algebraic `Nf3`, which people write."""

import functools
import re

from playout.core.errors import IllegalMove
from playout.core.state import State
from playout.games.chess.board import (
    Board,
    Kind,
    castled_king,
    is_castling,
    mover_of,
    origin_of,
    promotion_of,
    target_of,
    victim_of,
)
from playout.games.chess.fen import LETTERS, SIDES, SQUARES, has_usual_squares

_DASHES = "\N{EN DASH}\N{EM DASH}\N{NON-BREAKING HYPHEN}\N{MINUS SIGN}"
PLAIN = str.maketrans(  # from what books and word processors print
    "♔♕♖♗♘♙♚♛♜♝♞♟\N{MULTIPLICATION SIGN}“”…" + _DASHES, 'KQRBNPKQRBNPx"".----'
)
MARKS = "+#!?-=/±∓⩲⩱∞□→↑⇆"  # of checks, and of an annotator's verdicts
_CASTLING = re.compile("[O0o]-?[O0o](?P<long>-?[O0o])?")
_MOVE = re.compile(
    "(?P<piece>[PNBRQKpnrqk])?(?P<file>[a-h])?(?P<rank>[1-8])?[-x:]?(?P<target>[a-h][1-8])"
    "(?:[=/]?(?P<promotion>[NBRQnbrq]))?"
)


@functools.cache
def uci(move: int) -> str:
    """Castling from the usual squares is the king's two steps; otherwise it takes its rook."""
    origin, target = origin_of(move), target_of(move)
    if is_castling(move) and has_usual_squares(origin, target):
        target = castled_king(origin, target)
    return SQUARES[origin] + SQUARES[target] + LETTERS[promotion_of(move)].lower().strip()


def write(state: State[Board], move: int) -> str:
    after = state.play((move,))
    check = "" if not after.record.checkers else "+" if _legal(after) else "#"
    if is_castling(move):
        return ("O-O" if target_of(move) > origin_of(move) else "O-O-O") + check
    origin, target = SQUARES[origin_of(move)], SQUARES[target_of(move)]
    capture = "x" if victim_of(state.record, move) else ""
    if mover_of(move) == Kind.PAWN:
        promotion = f"={LETTERS[promotion_of(move)]}" if promotion_of(move) else ""
        return (capture and origin[0] + capture) + target + promotion + check
    spellings = (
        LETTERS[mover_of(move)] + hint + capture + target for hint in ("", *origin, origin)
    )
    return next(text for text in spellings if _matching(state, text) == [move]) + check


def read(state: State[Board], text: str) -> int:
    """The one move that `text` can mean. A game that is drawn by rule may be played on."""
    moves, shown = _matching(state, text), repr(text[:40])
    if moves is None:
        raise IllegalMove(f"{shown} is not a move; write one like Nf3, exd5, O-O or g1f3")
    if not moves:
        side, is_check = SIDES[state.record.side], state.record.checkers != 0
        if not _legal(state):
            raise IllegalMove(f"{shown} cannot be played: the game is over")
        raise IllegalMove(
            f"{shown} is not a legal move for {side}" + ", who is in check" * is_check
        )
    if len(moves) > 1:
        choices = " or ".join(write(state, move) for move in moves)
        raise IllegalMove(f"{shown} is ambiguous; write {choices}")
    return moves[0]


def read_typed(state: State[Board], text: str) -> int:
    """Case and spaces are forgiven. `bc4` is a pawn's capture if there is one, else a bishop's."""
    text = "".join(text.split())
    spellings = (text, text.lower(), text.capitalize())
    return read(state, next((each for each in spellings if _matching(state, each)), text))


def _legal(state: State[Board]) -> list[int]:
    return state.game.legal_keys(state.record)


def _matching(state: State[Board], text: str) -> list[int] | None:
    """The legal moves that fit, or `None` if the text is no move anywhere."""
    text = text.translate(PLAIN).rstrip(MARKS).removesuffix("e.p.").removesuffix("ep")
    if castling := _CASTLING.fullmatch(text):
        castles = filter(is_castling, _legal(state))
        return [
            move for move in castles if (target_of(move) < origin_of(move)) == bool(castling[1])
        ]
    if parts := _MOVE.fullmatch(text):
        target = SQUARES.index(parts["target"])
        moves = (m for m in _legal(state) if is_castling(m) or target_of(m) == target)
        return [move for move in moves if _fits(move, parts)]
    return None


def _fits(move: int, parts: re.Match[str]) -> bool:
    piece, file, rank, target, promotion = parts.groups("")
    origin = SQUARES[origin_of(move)]
    if is_castling(move):
        return not piece and file + rank + target in (uci(move), origin + SQUARES[target_of(move)])
    if not piece and not (file and rank):
        piece, file = "P", file or target[0]
    given = (piece.upper(), file, rank, promotion.upper())
    actual = (LETTERS[mover_of(move)], *origin, LETTERS[promotion_of(move)])
    return all(part in ("", truth) for part, truth in zip(given, actual, strict=True))
