"""An n-tuple network: a value is a sum of weights, each looked up by what a few cells hold.

The game's input must be planes, with at most one set in any cell. That plane's number from 1, or
else 0, is the cell's digit, and a tuple's digits are its index. Every image of a tuple under the
game's symmetries shares its table. An index is linear in the inputs, so vector instructions find
many at once.
"""

import functools
import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from playout.core.contract import Values
from playout.core.errors import BadInput
from playout.core.game import Game
from playout.core.kernel import inlined, kernel
from playout.core.primitives import LANES, Lanes, add_scaled, clear
from playout.core.program import Program
from playout.core.record import Record, Span, allocate, f32, i32, i64
from playout.models.archive import Arrays
from playout.models.arrays import array_over, span_over
from playout.models.query import Evaluator, bound_evaluator
from playout.models.reader import Reader, Scale, find_returns, new_reader, read_position, viewer_of
from playout.models.signature import Signature

MAX_TABLE = 1 << 24  # indices, which a 32-bit float must count exactly
MAX_WEIGHTS = 1 << 28
MOST_DIGITS = 16  # later planes share the last


class Layout(NamedTuple):
    strides: NDArray[np.int32]  # [input, look-up]: what it adds to the index
    firsts: NDArray[np.int32]  # [look-up]: where its table begins
    size: int  # of all the tables


class Weights(NamedTuple):
    layout: Layout
    table: NDArray[np.float32]  # [index, column]: a weight for each seat, and then a learner's own


class Tuples(Record):
    reader: Reader
    cells: i64  # of the input
    strides: Span[Lanes]  # [input, block]
    firsts: Span[i32]  # [look-up]
    last: i64  # index
    blocks: i64
    lookups: i64
    weights: Span[f32]  # [index, column]
    columns: i64
    indices: Span[i32]  # [look-up]: of the position that was read last


def layout_of(game: Game[Any], tuples: Sequence[Sequence[int]], symmetric: bool = True) -> Layout:
    planes, cells = require_planes(game, "an n-tuple network")
    radix = min(planes + 1, MOST_DIGITS)
    if not tuples or not all(each and {*each} <= {*range(cells)} for each in tuples):
        raise BadInput(f"network.tuples must be lists of cells from 0 to {cells - 1}")
    sizes = [radix ** min(len(each), 32) for each in tuples]
    if max(sizes) > MAX_TABLE or sum(sizes) * game.players > MAX_WEIGHTS:
        raise BadInput(
            f"a tuple may have {MAX_TABLE:,} weights, and all {MAX_WEIGHTS:,}; use fewer cells"
        )
    images = np.array((symmetric and game.cell_images) or [range(cells)])
    places = np.zeros((cells, len(tuples), len(images)), np.int32)
    for number, each in enumerate(tuples):
        for power, cell in enumerate(each):
            places[images[:, cell], number, range(len(images))] = radix**power
    digits = np.minimum(np.arange(1, planes + 1, dtype=np.int32), radix - 1)
    strides = np.multiply.outer(digits, places).reshape(planes * cells, -1)
    firsts = np.repeat(np.cumsum([0, *sizes[:-1]]), len(images)).astype(np.int32)
    return Layout(strides, firsts, sum(sizes))


def require_planes(game: Game[Any], what: str) -> tuple[int, int]:
    """Gives their number, and that of a plane's cells."""
    if len(game.input_shape) != 3 or game.hidden or game.staged:
        raise BadInput(f"{what} needs planes as its input, whole moves, and nothing hidden")
    return game.input_shape[0], math.prod(game.input_shape[1:])


def packed(table: NDArray[Any], used: NDArray[np.bool_]) -> Arrays:
    """Most of a large table is never used."""
    return {"used": np.packbits(used), "rows": table[used]}


def unpacked(used: NDArray[np.uint8], rows: NDArray[Any], size: int) -> NDArray[np.float32]:
    table = np.zeros((size, *rows.shape[1:]), np.float32)
    table[np.unpackbits(used, count=size).view(np.bool_)] = rows
    return table


def weights_of(arrays: Arrays, signature: Signature) -> Weights:
    """From a `Layout`'s arrays and a `packed` table. Raises `ValueError` if they do not fit."""
    strides, firsts, size = arrays["strides"], arrays["firsts"], int(arrays["size"])
    fits = strides.shape == (math.prod(signature.input_shape), *firsts.shape)
    if not (fits and 0 < size <= MAX_WEIGHTS and arrays["rows"].shape[1:] == (signature.players,)):
        raise ValueError
    table = unpacked(arrays["used"], arrays["rows"], size)
    return Weights(Layout(strides, firsts.astype(np.int32), size), table)


def new_tuples(game: Game[Any], weights: Weights, scale: Scale) -> Tuples:
    (cells, lookups), layout = weights.layout.strides.shape, weights.layout
    blocks = -(-lookups // LANES)
    strides = allocate(Lanes, cells * blocks)
    array_over(strides, np.float32, cells, blocks * LANES)[:, :lookups] = layout.strides
    return Tuples(
        reader=new_reader(game, scale),
        cells=cells,
        strides=strides,
        firsts=span_over(i32, np.pad(layout.firsts, (0, LANES))),
        last=layout.size - 1,
        blocks=blocks,
        lookups=lookups,
        weights=span_over(f32, weights.table),
        columns=weights.table.shape[1],
        indices=allocate(i32, blocks * LANES),
    )


@inlined
def find_indices(tuples: Tuples, world: Record, viewer: int, indices: Span[i32]) -> None:
    """Whatever the inputs are, each stays within the tables."""
    inputs, total, strides, blocks = tuples.reader.inputs, Lanes(), tuples.strides, tuples.blocks
    count, cells = read_position(tuples.reader, world, viewer, 0), tuples.cells
    for block in range(blocks):
        clear(total)
        for index in range(count):
            if inputs[index].index < cells:
                add_scaled(total, strides[inputs[index].index * blocks + block], 1.0)
        store_indices(indices, block * LANES, total, tuples.firsts, tuples.last)


@inlined
def store_indices(
    indices: Span[i32], first: int, sums: Lanes, firsts: Span[i32], last: int
) -> None:
    for lane in range(LANES):
        indices[first + lane] = max(min(firsts[first + lane] + int(sums.at[lane]), last), 0)


@inlined
def output_of(tuples: Tuples, indices: Span[i32], seat: int) -> float:
    weights, columns, total = tuples.weights, tuples.columns, 0.0
    for lookup in range(tuples.lookups):
        total += weights[indices[lookup] * columns + seat]
    return total


@kernel
def evaluate(world: Record, values: Values, tuples: Tuples) -> None:
    reader, outputs = tuples.reader, Values()
    viewer = viewer_of(reader, world)
    find_indices(tuples, world, viewer, tuples.indices)
    for seat in range(reader.players):
        outputs.of[seat] = output_of(tuples, tuples.indices, seat)
    find_returns(reader, world, viewer, outputs, values)


@functools.cache
def program() -> Program:
    return Program("tuples", evaluate)


def evaluator_of(tuples: Tuples, afterstates: bool) -> Evaluator:
    evaluator = bound_evaluator(program(), evaluate, tuples)
    evaluator.afterstates = afterstates
    return evaluator
