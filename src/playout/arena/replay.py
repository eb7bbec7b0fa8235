"""Plays recorded games again, and checks that they end as recorded."""

import math
import os
from collections.abc import Iterable, Iterator
from typing import Any

from playout import registry
from playout.arena.outcomes import GameRecord, verdict
from playout.arena.records import RecordFile
from playout.core.errors import BadInput, IllegalMove
from playout.core.game import Game
from playout.core.state import State


def replay(path: str | os.PathLike[str]) -> Iterator[tuple[GameRecord, State[Any]]]:
    """Each game of a file with its last position. Raises `BadInput` at one that differs."""
    file = RecordFile(path)
    if file.header is None:
        raise BadInput(f"there is no match in {file.path}; write one with --records")
    game = registry.load(file.header.game, **file.header.game_options)
    for _, record in sorted(file.games.items()):
        yield record, checked(game, record)


def checked(game: Game[Any], record: GameRecord) -> State[Any]:
    """The last position of a game. Raises `BadInput` if it does not end as recorded."""
    try:
        state = position_after(game, record.seed, record.moves)
    except IllegalMove as error:
        fault = str(error).partition(";")[0]
    else:
        if not (fault := _difference(state, record)):
            return state
    cause = "the file, or the game's rules or options, have changed"
    raise BadInput(f"game {record.number} does not replay: {fault}; {cause}")


def position_after(game: Game[Any], seed: int, moves: Iterable[str]) -> State[Any]:
    state = game.initial(seed)
    for move in moves:
        state = state.after(move)
    return state


def _difference(state: State[Any], record: GameRecord) -> str:
    if record.forfeit and record.forfeit.seat not in range(state.game.players):
        return f"it has no seat {record.forfeit.seat}"
    if not record.forfeit and state.is_over == record.unfinished:
        return "it ends at another move"
    returns = verdict(state, record.forfeit)
    if len(returns) != len(record.returns) or not all(map(math.isclose, returns, record.returns)):
        return f"its returns are {list(returns)}, not {list(record.returns)}"
    return ""
