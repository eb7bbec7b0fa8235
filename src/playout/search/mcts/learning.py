"""What moves are worth across positions, learned during a search.

MAST keeps each move's mean result, and PAST one for each predicate of the position. FAST fits a
weight to each feature of a move. RAVE keeps a mean in each node, or reads PAST's.
"""

import math

from playout.core.contract import MAX_PREDICATES, Values
from playout.core.kernel import inlined, kernel
from playout.core.primitives import bits, popcount
from playout.core.random import mix, uniform
from playout.core.record import Record
from playout.search.mcts.tree import hold, let_go
from playout.search.mcts.worker import Lesson, Noted, Policy, Rave, Worker, scaled

LESSONS = 1 << 15  # in a hash table where collisions go unnoticed
MAX_NOTED = 2048  # moves of a simulation; later ones teach nothing
ALWAYS = MAX_PREDICATES  # a predicate that holds everywhere
WEIGHTS = ALWAYS + 1  # in place of a predicate, for FAST
MEMORY = 4096.0  # results, beyond which a mean follows the latest ones
LEARNING_RATE = 0.005


@inlined
def slot_of(player: int, predicate: int, feature: int) -> int:
    return mix(player << 8 | predicate, feature << 16) & LESSONS - 1


@inlined
def lesson_of(worker: Worker, player: int, predicate: int, feature: int) -> Lesson:
    return worker.lessons[slot_of(player, predicate, feature)]


@kernel
def predicates_of(worker: Worker) -> int:
    holding = (
        worker.game.predicates(worker.world, worker.tables) if worker.method.by_predicate else 0
    )
    return holding & (1 << ALWAYS) - 1 | 1 << ALWAYS


@kernel
def note(worker: Worker, player: int, move: int) -> None:
    """A move that is about to be made."""
    if worker.noted_count < MAX_NOTED:
        noted = worker.noted[worker.noted_count]
        noted.player, noted.predicates = player, predicates_of(worker)
        noted.count = worker.game.move_features(worker.world, move, noted.features, worker.tables)
        worker.noted_count += 1


@kernel
def mean_result(worker: Worker, player: int, predicates: int, identity: int) -> float:
    total = 0.0
    for predicate in bits(predicates):
        total += lesson_of(worker, player, predicate, identity).value
    return total / popcount(predicates)


@kernel
def fitted_result(worker: Worker, move: Noted) -> float:
    total = 0.0
    for index in range(move.count):
        total += lesson_of(worker, move.player, WEIGHTS, move.features[index]).value
    return total


@kernel
def learned_move(worker: Worker, player: int) -> int:
    """Drawn from the Boltzmann distribution over what has been learned."""
    game, world, method, move = worker.game, worker.world, worker.method, Noted()
    count = game.legal_moves(world, worker.moves, worker.tables)
    if count <= 1:
        return worker.moves[0]
    move.player, total = player, 0.0
    predicates = predicates_of(worker) if method.policy == Policy.PAST else 1 << ALWAYS
    for index in range(count):
        move.count = game.move_features(world, worker.moves[index], move.features, worker.tables)
        if method.policy == Policy.FAST:
            result = min(max(fitted_result(worker, move), -0.5), 0.5)
        else:
            result = mean_result(worker, player, predicates, move.features[0])
        total += math.exp(result / method.temperature)
        worker.weights[index] = total
    drawn, index = uniform(worker.rng) * total, 0
    while index < count - 1 and worker.weights[index] <= drawn:
        index += 1
    return worker.moves[index]


@kernel
def learn(worker: Worker, values: Values) -> None:
    """From the noted moves, which led to these returns."""
    method = worker.method
    for index in range(worker.noted_count):
        move = worker.noted[index]
        result = min(max(scaled(worker, values.of[move.player]), 0.0), 1.0) - 0.5
        if method.policy == Policy.MAST or method.by_predicate:
            for predicate in bits(move.predicates):
                lesson = lesson_of(worker, move.player, predicate, move.features[0])
                lesson.count = min(lesson.count + 1, MEMORY)
                lesson.value += (result - lesson.value) / (lesson.count + 1)
        if method.policy == Policy.FAST:
            change = LEARNING_RATE * (result - fitted_result(worker, move))
            for feature in range(move.count):
                lesson_of(worker, move.player, WEIGHTS, move.features[feature]).value += change
    if method.rave == Rave.NODE:
        credit_path(worker, values)


@kernel
def start_amaf(worker: Worker, world: Record, cell: int) -> None:
    tree, move = worker.tree[0], Noted()
    worker.game.move_features(world, tree.edges[cell].move, move.features, worker.tables)
    amaf = tree.amaf[cell]
    amaf.identity, amaf.count, amaf.value = move.features[0], 0, 0.5


@kernel
def credit_path(worker: Worker, values: Values) -> None:
    """In each node, credit the moves that its player made there or later."""
    tree, stamped = worker.tree[0], worker.noted_count
    worker.stamp = worker.stamp % 0x7FFFFFFF + 1
    for depth in range(worker.depth - 1, -1, -1):
        visit = worker.path[depth]
        if visit.noted < 0:
            continue
        while stamped > visit.noted:
            stamped -= 1
            move = worker.noted[stamped]
            worker.stamps[slot_of(move.player, ALWAYS, move.features[0])] = worker.stamp
        result, node = scaled(worker, values.of[visit.player]), hold(tree, visit.node)
        for cell in range(node + 1, node + 1 + tree.nodes[node].edge_count):
            amaf = tree.amaf[cell]
            if worker.stamps[slot_of(visit.player, ALWAYS, amaf.identity)] == worker.stamp:
                amaf.count += 1
                amaf.value += (result - amaf.value) / amaf.count
        let_go(tree, node)
