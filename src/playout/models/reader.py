"""From a position to a network's inputs, and from its outputs to priors and returns.

A network has a value output for each seat, counted on from the viewer's. In a game of wins and
losses, its tanh spans the bounds. A score is instead a multiple of it, added to what is `earned` or
else to the game's heuristic, so that the network need only learn the rest.
"""

import contextlib
import math
from collections.abc import Callable
from typing import Any

import pydantic

from playout.core.contract import MAX_MOVE_INPUTS, Entries, Input, Values
from playout.core.errors import BadInput
from playout.core.game import Game
from playout.core.kernel import inlined, kernel
from playout.core.primitives import clear
from playout.core.program import Program
from playout.core.record import Array, Record, Span, allocate, f64, i64, reference, sized
from playout.models.query import Query
from playout.models.signature import Signature

NOT_FINITE = "the network gives a NaN or infinity; check the game's inputs, or retrain"


class Scale(pydantic.BaseModel, frozen=True, allow_inf_nan=False):
    """What the outputs 0 and 1 add to a score, as shares of the range of the game's bounds."""

    offset: float = 0.0
    spread: float = 0.0


class Reader(Record):
    game: Entries
    tables: Record
    players: i64
    input_size: i64
    move_input_size: i64
    max_inputs: i64
    inputs: Span[Input]
    move_inputs: Array[Input] = sized(MAX_MOVE_INPUTS)

    scored: bool
    has_baseline: bool
    baseline: Callable[[Record, Values, Record], None]
    offset: f64
    spread: f64
    low: f64
    high: f64


def new_reader(game: Game[Any], scale: Scale) -> Reader:
    signature, (low, high) = Signature.of(game), game.bounds
    has_baseline = game.scored and (game.provides("earned") or game.provides("heuristic"))
    centre = 0.0 if has_baseline else (low + high) / 2
    max_inputs, words = game.max_inputs or signature.inputs, game.words * game.word_roles
    return Reader(
        game=game.entries,
        tables=reference(game.tables),
        players=game.players,
        input_size=signature.inputs + words,
        move_input_size=signature.move_inputs + words,
        max_inputs=max_inputs,
        inputs=allocate(Input, max(max_inputs, signature.inputs)),
        scored=game.scored,
        has_baseline=has_baseline,
        baseline=game.entries.earned if game.provides("earned") else game.entries.heuristic,
        offset=centre + scale.offset * (high - low),
        spread=(high - low) * (scale.spread if game.scored else 0.5),
        low=low,
        high=high,
    )


def raise_failures(game: Game[Any], program: Program) -> None:
    """The game's comes first, since it may have caused the other. Neither is left for later."""
    try:
        game.raise_failure()
    except BaseException:
        with contextlib.suppress(BadInput):
            program.raise_failure()
        raise
    program.raise_failure()


@kernel
def read_position(reader: Reader, world: Record, viewer: int, symmetry: int) -> int:
    """Into `reader.inputs`. Gives their number."""
    count = reader.game.encode_sparse(world, viewer, symmetry, reader.inputs, reader.tables)
    if count > reader.max_inputs or not are_within(reader.inputs, count, reader.input_size):
        raise BadInput("a position's inputs do not fit the game's sizes; run `playout check`")
    return count


@kernel
def read_move(reader: Reader, world: Record, move: int, symmetry: int) -> int:
    """Into `reader.move_inputs`. Gives their number."""
    inputs = reader.move_inputs
    count = reader.game.encode_move(world, move, symmetry, inputs, reader.tables)
    if not (0 < count <= MAX_MOVE_INPUTS and are_within(inputs, count, reader.move_input_size)):
        raise BadInput("a move's inputs do not fit the game's sizes; run `playout check`")
    return count


@inlined
def are_within(inputs: Span[Input], count: int, size: int) -> bool:
    strays = 0
    for index in range(count):
        strays |= inputs[index].index | size - 1 - inputs[index].index
    return strays >= 0


@inlined
def viewer_of(reader: Reader, world: Record) -> int:
    """The player to move, for an evaluator."""
    return max(reader.game.to_move(world, reader.tables), 0) if reader.players > 1 else 0


@inlined
def player_at(reader: Reader, viewer: int, seat: int) -> int:
    return viewer + seat - (reader.players if viewer + seat >= reader.players else 0)


@inlined
def find_baseline(reader: Reader, world: Record, values: Values) -> None:
    """The returns for which the outputs are 0. `values` holds zeros."""
    if reader.has_baseline:
        reader.baseline(world, values, reader.tables)
    for player in range(reader.players):
        values.of[player] += reader.offset


@inlined
def return_of(reader: Reader, baseline: float, output: float) -> float:
    lead = output if reader.scored else 1 - 2 / (1 + math.exp(2 * output))  # a quicker tanh
    return min(max(baseline + reader.spread * lead, reader.low), reader.high)


@inlined
def find_returns(
    reader: Reader, world: Record, viewer: int, outputs: Values, values: Values
) -> None:
    """From the value outputs, by seat."""
    clear(values)
    find_baseline(reader, world, values)
    for seat in range(reader.players):
        player = player_at(reader, viewer, seat)
        if not math.isfinite(outputs.of[seat]):
            raise BadInput(NOT_FINITE)
        values.of[player] = return_of(reader, values.of[player], outputs.of[seat])


@inlined
def open_answer(query: Query) -> None:
    """Outputs are then summed in it: logits in the priors, and the values by seat."""
    clear(query.values)
    for index in range(query.move_count):
        query.priors[index] = 0


@kernel
def close_answer(reader: Reader, query: Query, views: int) -> None:
    """From the sums of the outputs for that many symmetries."""
    outputs, top, total, share = Values(), -math.inf, 0.0, 1 / views
    for seat in range(reader.players):
        outputs.of[seat] = query.values.of[seat] * share
    find_returns(reader, query.world, query.viewer, outputs, query.values)
    for index in range(query.move_count):
        top, total = max(top, query.priors[index]), total + query.priors[index]
    if not math.isfinite(total):
        raise BadInput(NOT_FINITE)
    for index in range(query.move_count):
        query.priors[index] = math.exp((query.priors[index] - top) * share)
