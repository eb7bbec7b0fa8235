"""Counting a visit on the way down, and bringing its result back up. Values are never negated.

In a tree, or where cards are hidden, an edge keeps a running mean. In a graph that would be
unsound, so each node on the path is valued afresh from its edges, by their own visit counts.
"""

import math

from playout.core.contract import Values
from playout.core.kernel import inlined, kernel
from playout.search.mcts.proofs import best_proved, is_proved, settle, take_up_value
from playout.search.mcts.tree import BANNED, Edge, hold, let_go
from playout.search.mcts.worker import NOT_PROVED, Visit, Worker


@inlined
def take_edge(worker: Worker, node: int, offset: int) -> Visit:
    """Add an edge of a held node to the path, and let go of the node.

    Among threads it counts as a loss until its result is in, so that the others look elsewhere.
    """
    tree, visit = worker.tree[0], worker.path[worker.depth]
    edge = tree.edges[node + offset]
    visit.node, visit.offset, visit.earlier = node, offset, edge.visits
    visit.player, visit.direct, visit.certain = tree.nodes[node].player, False, False
    worker.depth += 1
    tree.nodes[node].visits += 1
    edge.visits += 1
    edge.spread = math.sqrt(1 / edge.visits)
    if tree.shared and not edge.proof:
        average_in(edge, worker.loss)
    let_go(tree, node)
    return visit


@inlined
def average_in(edge: Edge, value: float) -> None:
    share = 1 / edge.visits
    edge.mean = edge.mean * (1 - share) + value * share


@inlined
def back_up(worker: Worker) -> None:
    tree, method = worker.tree[0], worker.method
    for depth in range(worker.depth - 1, -1, -1):
        visit = worker.path[depth]
        node = hold(tree, visit.node)
        edge, value = tree.edges[node + visit.offset], worker.values.of[visit.player]
        if edge.proof:
            pass
        elif worker.distance != NOT_PROVED and visit.certain:
            revalue_edge(worker, node + visit.offset, visit.player, 1.0)
            edge.proof = min(max(worker.distance + visit.whole, 1), BANNED - 1)
        elif method.revalues:
            is_childs = visit.direct and depth + 1 < worker.depth
            share = 1.0 if is_childs else 1 / (visit.earlier + 1)
            revalue_edge(worker, node + visit.offset, visit.player, share)
        elif tree.shared:
            edge.mean += (value - worker.loss) / edge.visits
        else:
            average_in(edge, value)
        worker.distance = settle(worker, node) if is_proved(edge) else NOT_PROVED
        if method.revalues and worker.distance == NOT_PROVED and depth > 0:
            take_up_node(worker, node)
        let_go(tree, node)
    worker.solved = worker.depth > 0 and worker.distance != NOT_PROVED


@inlined
def revalue_edge(worker: Worker, cell: int, mover: int, share: float) -> None:
    tree = worker.tree[0]
    row = cell * tree.width
    for player in range(tree.width):
        tree.rows[row + player] += (worker.values.of[player] - tree.rows[row + player]) * share
    tree.edges[cell].mean = tree.rows[row + mover]


@kernel
def take_up_node(worker: Worker, node: int) -> None:
    """The mean of its own evaluation and its open moves, unless a proved move is better."""
    tree, values = worker.tree[0], worker.values
    own, weight, any_proved = tree.nodes[node].own_visits, 0, False
    last = node + tree.nodes[node].edge_count
    for cell in range(node + 1, last + 1):
        weight += open_visits(tree.edges[cell])
        any_proved |= tree.edges[cell].proof != 0
    for player in range(tree.width if weight + own else 0):
        total = float(own * tree.rows[node * tree.width + player]) if own else 0.0
        for cell in range(node + 1, last + 1):
            total += open_visits(tree.edges[cell]) * tree.rows[cell * tree.width + player]
        values.of[player] = total / (weight + own)
    best = best_proved(worker, node) if any_proved else 0
    if best and tree.edges[node + best].mean >= values.of[tree.nodes[node].player]:
        take_up_value(worker, node + best)


@inlined
def open_visits(edge: Edge) -> int:
    return 0 if edge.proof else edge.visits


@kernel
def widen_range(worker: Worker, values: Values) -> None:
    for player in range(worker.players):
        worker.low = min(worker.low, values.of[player])
        worker.high = max(worker.high, values.of[player])
