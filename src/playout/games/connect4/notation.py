"""A move is a column from 1 to 7, and a position is the moves that led to it: `4453`."""

from playout.core.errors import BadInput, IllegalMove
from playout.core.state import Move, State
from playout.games.connect4.rules import Board


def name_move(move: Move) -> str:
    return str(move[0] + 1)


def replay(state: State[Board], text: str) -> State[Board]:
    """Spaces or commas may stand between moves, or between pairs of them."""
    words = text.replace(",", " ").split()
    if len(words) > 1 and any(len(word) > 2 and word.isdigit() for word in words):
        shown = " ".join(words[:2])[:50]
        raise BadInput(
            f"{shown!r} may hold a score or a second position; give just one, as in 4453"
        )
    for number, column in enumerate("".join(words), 1):
        try:
            state = state.after(column)
        except IllegalMove as error:
            raise IllegalMove(f"move {number} of the position: {error}") from None
    return state


def write(state: State[Board]) -> str:
    return "".join(map(name_move, state.history))
