"""What a search asks of a network."""

from collections.abc import Callable
from typing import Any, Protocol

from playout.core.contract import Values
from playout.core.kernel import Kernel
from playout.core.program import Program
from playout.core.record import Record, Span, f32, fields_of, i32, i64, reference


class Query(Record):
    world: Record
    viewer: i64  # the player to move, if there are moves to rate
    moves: Span[i32]
    move_count: i64  # 0 if only the values are wanted
    by_q: bool  # whether the moves are rated by their own values, and not by the policy

    priors: Span[f32]  # for each move, as a share of the highest
    values: Values  # each player's expected return


class Guide(Record):
    # (query, knowledge) -> whether it is answered already. If not, `Session.flush` answers it.
    ask: Callable[[Query, Record], bool]
    knowledge: Record


class Evaluator(Record):
    # (state, values, knowledge): an estimate of each player's return.
    evaluate: Callable[[Record, Values, Record], None]
    knowledge: Record  # a game's tables, or a model's weights
    afterstates: bool  # whether it can judge a move before its chance has fallen


def bound_guide(program: Program, ask: Kernel[..., Any], knowledge: Record) -> Guide:
    return Guide(ask=fields_of(Guide)["ask"](program.address(ask)), knowledge=reference(knowledge))


def bound_evaluator(program: Program, evaluate: Kernel[..., Any], knowledge: Record) -> Evaluator:
    entry = fields_of(Evaluator)["evaluate"](program.address(evaluate))
    return Evaluator(evaluate=entry, knowledge=reference(knowledge))


class Session(Protocol):
    """A network at work on one thread."""

    capacity: int  # how many queries may wait for `flush`; 0 if none ever does

    @property
    def guide(self) -> Guide: ...

    def flush(self) -> None:
        """Answer the queries that wait, and raise whatever has gone wrong since the last call."""


class CompiledSession(Session, Protocol):
    """One that runs inside the kernel, and so can serve any search."""

    evaluator: Evaluator
