"""Random first moves, which vary the games of a match where chance does not."""

import random
import statistics
from typing import Any

from playout.core.game import Game
from playout.core.state import State

OPENING_MOVES = 4
_PROBES, _PROBE_LENGTH = 15, 60


def usual_length(game: Game[Any]) -> int:
    """None where chance varies the games or nobody shares the harm; one move in a short game."""
    if game.players == 1:
        return 0
    lengths = []
    for probe in range(_PROBES):
        course = _course(game.initial(2 * probe), probe)
        if course != _course(game.initial(2 * probe + 1), probe):
            return 0
        lengths.append(len(course[0]))
    return OPENING_MOVES if statistics.median(lengths) >= 3 * OPENING_MOVES else 1


def opening(state: State[Any], length: int, seed: int) -> tuple[list[str], State[Any]]:
    """The moves and the position after them. It stops short where every move ends the game."""
    dice, moves = random.Random(seed), []
    for _ in range(length):
        names = sorted(state.moves)
        dice.shuffle(names)
        steps = ((name, state.after(name)) for name in names)
        step = next(((name, after) for name, after in steps if not after.is_over), None)
        if step is None:
            break
        moves.append(step[0])
        state = step[1]
    return moves, state


def _course(state: State[Any], seed: int) -> tuple[list[list[str]], list[float]]:
    """The choices on offer in a random game, and its result."""
    dice = random.Random(seed)
    offers: list[list[str]] = []
    while state.moves and len(offers) < _PROBE_LENGTH:
        offers.append(sorted(state.moves))
        state = state.after(dice.choice(offers[-1]))
    return offers, state.returns
