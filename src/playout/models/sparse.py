"""A fully connected network that runs inside the kernel.

Each layer reads only the inputs that are not zero, which after a ReLU is a small part of them. The
last layer's outputs begin with the values. Then comes either a logit for each `policy_index`, or a
context: a move's inputs are added to that, as one more hidden layer, which gives the move's logit.
Another head over that layer may give its Q: by how much its value differs from the position's.

Words, such as cards, are first summed by role, and each role's sum then counts as a few inputs.
"""

import functools
import itertools
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from playout.core.contract import MAX_MOVE_INPUTS, Input, Values, add_input
from playout.core.game import Game
from playout.core.kernel import inlined, kernel
from playout.core.primitives import (
    LANES,
    Lanes,
    add_scaled,
    bits,
    clear,
    pointer_to,
    positive_lanes,
    rectified_dot,
    wrapping_add,
)
from playout.core.program import Program
from playout.core.random import mix
from playout.core.record import Record, Span, allocate, i64, span_of
from playout.models.archive import Arrays
from playout.models.arrays import array_over
from playout.models.query import Query, bound_evaluator, bound_guide
from playout.models.reader import (
    Reader,
    Scale,
    close_answer,
    find_returns,
    new_reader,
    open_answer,
    raise_failures,
    read_move,
    read_position,
    viewer_of,
)
from playout.models.signature import Signature

MEMO_BLOCKS = 1 << 14  # of outputs: 2 MB
FRACTION = float(1 << 30)  # inputs that differ by less than one over this share a memo


class Layer(Record):
    rows: Span[Lanes]  # [input, block]
    bias: Span[Lanes]  # [block]
    blocks: i64


class Vocabulary(Record):
    vectors: Span[Lanes]  # [word]
    words: i64
    rank: i64  # the lanes that are used


class Weights(NamedTuple):
    """Read-only, so all sessions share them."""

    layers: list[Layer]
    scorer: Layer  # a row for each input of a move
    heads: Layer  # a row for each of the policy's, and then for each of Q's, if there are any
    vocabulary: Vocabulary


class Network(Record):
    reader: Reader
    layers: Span[Layer]
    depth: i64
    scorer: Layer  # with no blocks, if the outputs hold the logits
    heads: Layer
    head_count: i64  # of the policy
    vocabulary: Vocabulary
    first_word: i64  # among a position's inputs
    first_move_word: i64
    views: i64  # symmetries to average

    roles: Span[Lanes]
    spelled: Span[Input]  # inputs with the sums of the roles in place of the words
    sums: Span[Lanes]
    active: Span[Input]
    digests: Span[i64]  # [slot]: of the inputs whose outputs the memo holds
    memo: Span[Lanes]  # [slot, block]
    slots: i64


def weights_of(arrays: Arrays, signature: Signature, has_policy: bool) -> Weights:
    """From `weights0`, `bias0` and so on, each [input, output]; and, where there are any, `words`
    [word, rank], `moves` [input, unit], and `logit` and `q` [head, unit].

    Raises `KeyError` or `ValueError` if they do not make a network for that signature.
    """
    vectors = arrays["words"] if signature.words else np.zeros((0, 0))
    words, rank = vectors.shape
    if words != signature.words or rank > LANES:
        raise ValueError
    vocabulary = Vocabulary(vectors=_lanes(vectors, 1), words=words, rank=rank)
    layers, width = [], signature.inputs + signature.word_roles * rank
    for depth in itertools.takewhile(lambda d: f"weights{d}" in arrays, itertools.count()):
        layers.append(_layer(arrays[f"weights{depth}"], arrays[f"bias{depth}"], width))
        width = len(arrays[f"bias{depth}"])
    has_scorer, logits = "moves" in arrays, signature.move_inputs * has_policy
    if not layers or (not has_scorer and width != signature.players + logits):
        raise ValueError
    if not has_scorer:
        return Weights(layers, Layer(), Layer(), vocabulary)

    def under_context(rows: NDArray[Any], count: int) -> Layer:
        return _layer(np.pad(rows, [(0, 0), (signature.players, 0)]), np.zeros(width), count)

    heads = [arrays["logit"], *([arrays["q"]] if "q" in arrays else [])]
    return Weights(
        layers,
        under_context(arrays["moves"], signature.move_inputs + signature.word_roles * rank),
        under_context(np.concatenate(heads), len(heads) * signature.policy_heads),
        vocabulary,
    )


def _layer(rows: NDArray[Any], bias: NDArray[Any], inputs: int) -> Layer:
    if bias.ndim != 1 or rows.shape != (inputs, len(bias)):
        raise ValueError
    blocks = -(-len(bias) // LANES)
    return Layer(rows=_lanes(rows, blocks), bias=_lanes(bias[None], blocks), blocks=blocks)


def _lanes(rows: NDArray[Any], blocks: int) -> Span[Lanes]:
    """By way of half precision, which has no number so small as to slow the arithmetic down."""
    span = allocate(Lanes, len(rows) * blocks)
    array_over(span, np.float32, len(rows), blocks * LANES)[:, : rows.shape[1]] = np.half(rows)
    return span


@inlined
def weigh(total: Lanes, layer: Layer, block: int, inputs: Span[Input], count: int) -> None:
    rows, blocks = layer.rows, layer.blocks
    for index in range(count):
        add_scaled(total, rows[inputs[index].index * blocks + block], inputs[index].value)


@kernel
def feed(layer: Layer, inputs: Span[Input], count: int, sums: Span[Lanes]) -> None:
    total = Lanes()  # which, being local, stays in registers
    for block in range(layer.blocks):
        weigh(copied(total, layer.bias[block]), layer, block, inputs, count)
        sums[block] = total


@inlined
def copied(target: Lanes, source: Lanes) -> Lanes:
    clear(target)
    add_scaled(target, source, 1.0)
    return target


@kernel
def rectify(sums: Span[Lanes], blocks: int, active: Span[Input]) -> int:
    count = 0
    for block in range(blocks):
        for lane in bits(positive_lanes(sums[block])):
            count = add_input(active, count, block * LANES + lane, sums[block].at[lane])
    return count


@kernel
def spell_out(network: Network, inputs: Span[Input], count: int, first_word: int) -> int:
    """Into `network.spelled`. Gives their number."""
    vocabulary, spelled, used, total = network.vocabulary, network.spelled, 0, 0
    for index in range(count):
        place, value = inputs[index].index - first_word, inputs[index].value
        if place < 0:
            total = add_input(spelled, total, inputs[index].index, value)
        else:
            role = place // vocabulary.words
            add_scaled(network.roles[role], vocabulary.vectors[place % vocabulary.words], value)
            used |= 1 << role
    for role in bits(used):
        for lane in range(vocabulary.rank):
            index = first_word + role * vocabulary.rank + lane
            total = add_input(spelled, total, index, network.roles[role].at[lane])
        clear(network.roles[role])
    return total


@kernel
def outputs_for(network: Network, count: int) -> int:
    """For the reader's inputs. Gives their first block in the memo."""
    inputs, digest = network.reader.inputs, 0
    for index in range(count):  # a sum, so that no term waits for the one before
        digest = wrapping_add(digest, mix(inputs[index].index, int(inputs[index].value * FRACTION)))
    last = network.layers[network.depth - 1]
    slot = (digest >> 1) & network.slots - 1
    if network.digests[slot] != digest | 1:
        network.digests[slot] = digest | 1
        if network.vocabulary.words:
            inputs, count = network.spelled, spell_out(network, inputs, count, network.first_word)
        for depth in range(network.depth - 1):
            feed(network.layers[depth], inputs, count, network.sums)
            inputs = network.active
            count = rectify(network.sums, network.layers[depth].blocks, inputs)
        feed(last, inputs, count, pointer_to(network.memo[slot * last.blocks]))
    return slot * last.blocks


@inlined
def output_at(outputs: Span[Lanes], index: int) -> float:
    return outputs[index // LANES].at[index % LANES]


@inlined
def logit_of(network: Network, outputs: Span[Lanes], count: int, by_q: bool) -> float:
    """Of the move whose inputs the reader holds."""
    scorer, logit, total = network.scorer, 0.0, Lanes()
    inputs: Span[Input] = pointer_to(network.reader.move_inputs[0])
    if not scorer.blocks:
        return output_at(outputs, network.reader.players + inputs[0].index)
    head = min(inputs[0].index, network.head_count - 1) + by_q * network.head_count
    if network.vocabulary.words:
        inputs, count = network.spelled, spell_out(network, inputs, count, network.first_move_word)
    for block in range(scorer.blocks):
        weigh(copied(total, outputs[block]), scorer, block, inputs, count)
        logit += rectified_dot(total, network.heads.rows[head * scorer.blocks + block])
    return logit


@kernel
def ask(query: Query, network: Network) -> bool:
    reader = network.reader
    open_answer(query)
    for symmetry in range(network.views):
        first = outputs_for(network, read_position(reader, query.world, query.viewer, symmetry))
        outputs = pointer_to(network.memo[first])
        for seat in range(reader.players):
            query.values.of[seat] += output_at(outputs, seat)
        for index in range(query.move_count):
            count = read_move(reader, query.world, query.moves[index], symmetry)
            query.priors[index] += logit_of(network, outputs, count, query.by_q)
    close_answer(reader, query, network.views)
    return True


@kernel
def evaluate(world: Record, values: Values, network: Network) -> None:
    reader = network.reader
    viewer = viewer_of(reader, world)
    first = outputs_for(network, read_position(reader, world, viewer, 0))
    outputs = Values()
    for seat in range(reader.players):
        outputs.of[seat] = output_at(pointer_to(network.memo[first]), seat)
    find_returns(reader, world, viewer, outputs, values)


@functools.cache
def program() -> Program:
    return Program("sparse-network", ask, evaluate)


class SparseSession:
    capacity = 0

    def __init__(self, game: Game[Any], weights: Weights, scale: Scale, views: int) -> None:
        layers, self._game = weights.layers, game
        widest, last = max(layer.blocks for layer in layers), layers[-1].blocks
        slots = 1 << max(MEMO_BLOCKS // last, 1).bit_length() - 1
        reader, signature = new_reader(game, scale), Signature.of(game)
        most_inputs = max(reader.max_inputs, MAX_MOVE_INPUTS) + game.word_roles * LANES
        network = Network(
            reader=reader,
            layers=span_of(Layer, layers),
            depth=len(layers),
            scorer=weights.scorer,
            heads=weights.heads,
            head_count=game.policy_heads,
            vocabulary=weights.vocabulary,
            first_word=signature.inputs,
            first_move_word=signature.move_inputs,
            views=views,
            roles=allocate(Lanes, game.word_roles),
            spelled=allocate(Input, most_inputs),
            sums=allocate(Lanes, widest),
            active=allocate(Input, widest * LANES),
            digests=allocate(i64, slots),
            memo=allocate(Lanes, slots * last),
            slots=slots,
        )
        self.guide = bound_guide(program(), ask, network)
        self.evaluator = bound_evaluator(program(), evaluate, network)

    def flush(self) -> None:
        raise_failures(self._game, program())
