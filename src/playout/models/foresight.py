"""Looking one move ahead with an evaluator, which lets a model that has no policy play."""

import functools
import math
from typing import Any

from playout.core.contract import OVER, Entries, Values
from playout.core.game import Game
from playout.core.kernel import inlined, kernel
from playout.core.primitives import copy_bytes
from playout.core.program import Program
from playout.core.random import Rng
from playout.core.record import Record, Span, allocate, i32, reference, size_of
from playout.models.query import Evaluator, Guide, Query, bound_guide
from playout.models.reader import raise_failures

VALUES_SIZE = size_of(Values)


class Seer(Record):
    game: Entries
    tables: Record
    evaluator: Evaluator
    after: Record
    moves: Span[i32]


def new_seer(game: Game[Any], evaluator: Evaluator) -> Seer:
    return Seer(
        game=game.entries,
        tables=reference(game.tables),
        evaluator=evaluator,
        after=reference(game.blank()),
        moves=allocate(i32, game.max_moves),
    )


@inlined
def judge_move(seer: Seer, world: Record, move: int, values: Values) -> None:
    """Unless the evaluator judges afterstates, all moves meet the same luck."""
    game, after = seer.game, seer.after
    game.copy(after, world, seer.tables)
    if seer.evaluator.afterstates:
        game.afterstate(after, move, seer.tables)
    else:
        game.apply(after, move, Rng(), seer.tables)
    if not seer.evaluator.afterstates and game.to_move(after, seer.tables) == OVER:
        game.returns(after, values, seer.tables)
    else:
        seer.evaluator.evaluate(after, values, seer.evaluator.knowledge)


@inlined
def best_move(seer: Seer, world: Record, mover: int, best: Values) -> int:
    """`best` is given its values."""
    values, found, most = Values(), 0, -math.inf
    for index in range(seer.game.legal_moves(world, seer.moves, seer.tables)):
        judge_move(seer, world, seer.moves[index], values)
        if values.of[mover] > most or not index:
            found, most = seer.moves[index], values.of[mover]
            copy_bytes(best, values, VALUES_SIZE)
    return found


@kernel
def ask(query: Query, seer: Seer) -> bool:
    """The best move has twice the prior of any other."""
    found = best_move(seer, query.world, seer.game.to_move(query.world, seer.tables), query.values)
    for index in range(query.move_count):
        query.priors[index] = 1.0 if query.moves[index] == found else 0.5
    return True


@functools.cache
def _program() -> Program:
    return Program("foresight", ask)


class Foresight:
    """A session. `program` is the evaluator's."""

    capacity = 0

    def __init__(self, game: Game[Any], evaluator: Evaluator, program: Program) -> None:
        self._game, self._program, self.evaluator = game, program, evaluator

    @functools.cached_property
    def guide(self) -> Guide:
        return bound_guide(_program(), ask, new_seer(self._game, self.evaluator))

    def flush(self) -> None:
        raise_failures(self._game, self._program)
