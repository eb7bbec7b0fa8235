"""The `position` command. It is for the other program to end a game, which may pass a draw by."""

from typing import Any

from playout.core.errors import BadInput, IllegalMove
from playout.core.game import Game
from playout.core.state import Move, State


class Position:
    """Each command repeats the whole game, so the states of the last one are kept."""

    def __init__(self, game: Game[Any]) -> None:
        self._game, self._fen = game, ""
        self._names: list[str] = []
        self._states: list[State[Any]] = []  # one more than the names, once there are any

    def read(self, words: list[str]) -> State[Any]:
        cut = words.index("moves") if "moves" in words else len(words)
        start, names = words[:cut], [word.lower() for word in words[cut + 1 :]]
        if "fen" not in start and "startpos" not in start:
            raise BadInput("write `position startpos` or `position fen FEN`, and then any `moves`")
        fen = " ".join(start[start.index("fen") + 1 :]) if "fen" in start else "startpos"
        if fen != self._fen or not self._states:
            first = self._game.parse(fen) if "fen" in start else self._game.initial()
            self._fen, self._names, self._states = fen, [], [first]
        pairs = enumerate(zip(names, self._names, strict=False))
        same = next((ply for ply, (new, old) in pairs if new != old), len(names))
        del self._names[same:], self._states[same + 1 :]
        for name in names[len(self._names) :]:
            state = self._states[-1]
            if (move := possible_moves(state).get(name)) is None:
                raise IllegalMove(f"{name[:40]!r} is not legal in {self._game.format(state)}")
            self._names.append(name)
            self._states.append(state.play(move))
        return _played_on(self._states[-1])


def possible_moves(state: State[Any]) -> dict[str, Move]:
    """`state.moves`, but also where a rule has drawn the game."""
    moves = [(key,) for key in state.game.legal_keys(state.record)]
    return dict(zip(state.game.name_moves(state.record, moves), moves, strict=True))


def moved_to(game: Game[Any], state: State[Any]) -> State[Any]:
    """The same position and history, in another form of the same game."""
    first = [state, *state.earlier()][-1]
    moved = State(game, first.record, first.future())
    for move in state.history:
        moved = moved.play(move)
    return moved


def _played_on(state: State[Any]) -> State[Any]:
    """Without the history that has drawn it. Only bare material stays a draw."""
    if not (state.is_over and possible_moves(state)):
        return state
    *fields, _, number = state.game.format(state).split()
    return state.game.parse(" ".join([*fields, "0", number]))
