"""A network that runs outside the kernel, on the queries that have gathered."""

import functools
from typing import Any

import numpy as np

from playout.core.errors import BadInput
from playout.core.game import Game
from playout.core.kernel import kernel
from playout.core.primitives import pointer_to
from playout.core.program import Program
from playout.core.record import Record, Span, allocate, f32, i64
from playout.models.arrays import span_over
from playout.models.backends import Forward
from playout.models.query import Query, bound_guide
from playout.models.reader import (
    Reader,
    Scale,
    close_answer,
    new_reader,
    open_answer,
    raise_failures,
    read_move,
    read_position,
)


class Ticket(Record):
    query: Span[Query]


class Batch(Record):
    reader: Reader
    views: i64  # symmetries to average, each in a row of its own
    cells: i64
    policy_size: i64
    tickets: Span[Ticket]
    count: i64
    inputs: Span[f32]  # [row, cell]
    logits: Span[f32]  # [row, policy index]
    values: Span[f32]  # [row, seat]


@kernel
def enqueue(query: Query, batch: Batch) -> bool:
    """Its row holds zeros."""
    reader = batch.reader
    for symmetry in range(batch.views):
        first = (batch.count * batch.views + symmetry) * batch.cells
        for index in range(read_position(reader, query.world, query.viewer, symmetry)):
            if reader.inputs[index].index < batch.cells:
                batch.inputs[first + reader.inputs[index].index] += reader.inputs[index].value
    batch.tickets[batch.count].query = pointer_to(query)
    batch.count += 1
    return False


@kernel
def deliver(batch: Batch) -> None:
    reader = batch.reader
    for place in range(batch.count):
        query = batch.tickets[place].query[0]
        open_answer(query)
        for symmetry in range(batch.views):
            row = place * batch.views + symmetry
            for seat in range(reader.players):
                query.values.of[seat] += batch.values[row * reader.players + seat]
            for index in range(query.move_count):
                read_move(reader, query.world, query.moves[index], symmetry)
                policy_index = min(reader.move_inputs[0].index, batch.policy_size - 1)
                query.priors[index] += batch.logits[row * batch.policy_size + policy_index]
        close_answer(reader, query, batch.views)


@functools.cache
def _program() -> Program:
    return Program("batches", enqueue, deliver)


class BatchSession:
    def __init__(
        self, game: Game[Any], forward: Forward, scale: Scale, views: int, capacity: int
    ) -> None:
        self._game, self._forward, self.capacity = game, forward, capacity
        self._inputs, self._logits, self._values = (
            np.zeros((capacity * views, *shape), np.float32)
            for shape in (game.input_shape, [game.policy_size], [game.players])
        )
        self._batch = Batch(
            reader=new_reader(game, scale),
            views=views,
            cells=game.input_cells,
            policy_size=game.policy_size,
            tickets=allocate(Ticket, capacity),
            inputs=span_over(f32, self._inputs),
            logits=span_over(f32, self._logits),
            values=span_over(f32, self._values),
        )
        self._deliver = _program()[deliver]
        self.guide = bound_guide(_program(), enqueue, self._batch)

    def flush(self) -> None:
        rows = self._batch.count * self._batch.views
        try:
            raise_failures(self._game, _program())
            if rows:
                self._run(rows)
        finally:
            self._batch.count, self._inputs[: rows + self._batch.views] = 0, 0

    def _run(self, rows: int) -> None:
        logits, values = self._forward(self._inputs[:rows])
        if (logits.shape, values.shape) != (self._logits[:rows].shape, self._values[:rows].shape):
            raise BadInput(f"the network's outputs do not have the sizes of {self._game.name}")
        self._logits[:rows], self._values[:rows] = logits, values
        self._deliver(self._batch)
