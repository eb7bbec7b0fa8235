"""Threads would spend their time passing the top of the tree between their caches. So a thread that
selects a much visited edge leases it: its next few simulations take that edge again with no look at
the node, and their results are handed in together.

A lease is kept in the path's `Visit` at that depth, which outlasts a simulation.
"""

import math

from playout.core.kernel import inlined, kernel
from playout.core.primitives import clear
from playout.search.mcts.tree import hold, let_go
from playout.search.mcts.worker import MAX_DEPTH, Lease, Selection, Visit, Worker

LONGEST = 64  # simulations
VISITS_A_SIMULATION = 16  # that an edge must have for each one of its lease


@inlined
def grant(worker: Worker, visit: Visit) -> None:
    """Another player's moves are not leased where they depend on the sampled world."""
    method = worker.method
    is_steady = not method.hiding or visit.player == worker.searcher
    is_numbered = method.paired and worker.depth == 1  # each visit needs a number of its own
    if is_steady and not (is_numbered or method.batched) and method.selection != Selection.GUMBEL:
        visit.lease.left = min(visit.earlier // VISITS_A_SIMULATION, LONGEST)
        visit.lease.key = worker.tree[0].nodes[visit.node].key


@kernel
def covers(worker: Worker, key: int) -> bool:
    """Whether the lease at this depth is on that node, and on one of `worker.moves`."""
    visit = worker.path[worker.depth]
    if visit.lease.left and visit.lease.key == key:
        move = worker.tree[0].edges[visit.node + visit.offset].move
        for index in range(worker.move_count):
            if worker.moves[index] == move:
                return True
    return False


@inlined
def take_again(worker: Worker) -> None:
    visit = worker.path[worker.depth]
    visit.lease.left -= 1
    visit.direct = visit.certain = False
    worker.depth += 1


@kernel
def hand_in(worker: Worker, node: int, offset: int, lease: Lease) -> None:
    """No node may be held."""
    tree = worker.tree[0]
    node = hold(tree, node)
    head, edge = tree.nodes[node], tree.edges[node + offset]
    for cell in range(node + 1, node + 1 + (0 if worker.method.plain else head.edge_count)):
        tree.edges[cell].offers += lease.count * tree.edges[cell].offers // head.visits
    head.visits += lease.count
    edge.visits += lease.count
    edge.spread = math.sqrt(1 / edge.visits)
    if not (edge.proof or worker.method.revalues):
        edge.mean += (lease.total - lease.count * edge.mean) / edge.visits
    let_go(tree, node)


@kernel
def end_all(worker: Worker) -> None:
    for depth in range(MAX_DEPTH):
        visit = worker.path[depth]
        if visit.lease.count:
            hand_in(worker, visit.node, visit.offset, visit.lease)
        clear(visit.lease)
