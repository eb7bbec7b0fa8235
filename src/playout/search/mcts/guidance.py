"""Search under a network. A descent halts at a node whose moves have no priors, and asks for them.

The answer also holds the values. At a new node those end the simulation, so a leaf is evaluated
once. The descent goes on at the root, within a staged move, and where a sampled world offers new
moves.

Where cards are hidden, a leaf is valued by what the searcher sees, since its nodes stand for all
the worlds that look alike to the searcher. Another player's priors need that player's view, so they
wait for the node's second visit.
"""

from playout.core.kernel import inlined, kernel
from playout.search.mcts import backup, nodes
from playout.search.mcts.tree import NO_NODE, hold, let_go
from playout.search.mcts.worker import Policy, Worker


@inlined
def must_halt(worker: Worker, node: int) -> bool:
    """At a held node. A worker that has seen no values yet has no range to scale them by."""
    tree = worker.tree[0]
    if worker.low > worker.high:
        return True
    if not worker.method.hiding:
        return tree.edges[node + 1].prior == 0
    unrated = False
    for index in range(worker.move_count):
        unrated |= tree.edges[node + worker.offered[index]].prior == 0
    return unrated


@inlined
def is_leaf(worker: Worker, node: int) -> bool:
    is_new, halt = worker.tree[0].nodes[node].own_visits == 0, worker.halt
    return is_new and not (halt.in_first_move or halt.in_a_move) and worker.playout_limit == 0


@kernel
def pose_at(worker: Worker, node: int) -> None:
    """Set the query for a held node, and let go of it."""
    tree, query = worker.tree[0], worker.query
    head = tree.nodes[node]
    if not worker.method.hiding:
        worker.move_count = head.edge_count
        for index in range(head.edge_count):
            worker.offered[index] = index + 1
            worker.moves[index] = tree.edges[node + index + 1].move
    query.viewer, query.move_count, worker.halt.node = head.player, worker.move_count, node
    if worker.method.hiding and head.player != worker.searcher and is_leaf(worker, node):
        query.viewer, query.move_count = worker.searcher, 0
    let_go(tree, node)


@inlined
def pose_without_node(worker: Worker, mover: int) -> None:
    worker.query.viewer = worker.searcher if worker.method.hiding else mover
    worker.query.move_count = 0


@kernel
def favourite(worker: Worker, player: int) -> int:
    """The move that the network rates highest, for a playout. The guide must answer at once."""
    query, best = worker.query, 0
    query.move_count = worker.game.legal_moves(worker.world, worker.moves, worker.tables)
    if query.move_count > 1:
        query.viewer, query.by_q = player, worker.method.policy == Policy.Q
        worker.guide.ask(query, worker.guide.knowledge)
        query.by_q = False
        for index in range(query.move_count):
            best = index if query.priors[index] > query.priors[best] else best
    return worker.moves[best]


@kernel
def take_answer(worker: Worker) -> bool:
    """Says whether it ends the simulation, with its values in `worker.values`."""
    tree, query = worker.tree[0], worker.query
    worker.values = query.values
    if worker.low > worker.high:
        backup.begin_range(worker, query.values.of[0])
    if worker.halt.node == NO_NODE:
        return True
    node = hold(tree, worker.halt.node)
    for index in range(query.move_count):
        cell = node + worker.offered[index]
        if tree.edges[cell].prior == 0:
            nodes.give_prior(worker, cell, query.priors[index])
    ends = is_leaf(worker, node)
    if tree.nodes[node].own_visits == 0:
        tree.nodes[node].own_visits = 1
        for player in range(tree.width):
            tree.rows[node * tree.width + player] = query.values.of[player]
    let_go(tree, node)
    if worker.method.normalizes:
        backup.widen_range(worker, query.values)
    return ends
