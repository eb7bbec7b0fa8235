"""A move with chance may lead to a node whose edges are the outcomes that it has had.

That gives each outcome its own count, by which graph search weighs it, and lets widening return to
an outcome by replaying its seed. Such an edge keeps the seed as its `move`, a digest of the
position as its `offers`, and as its `prior` how often a fresh seed has led there.
"""

from playout.core.kernel import kernel
from playout.core.random import Rng, mix, next_word
from playout.search.mcts.backup import take_edge
from playout.search.mcts.nodes import TOP_PRIOR, add_edge, inherit_evaluation, with_room
from playout.search.mcts.survey import may_widen
from playout.search.mcts.tree import NO_NODE, Tree, hold, let_go, obtain
from playout.search.mcts.worker import Worker

MAX_OUTCOMES = 64  # the last edge stands for all that did not fit
FIRST_ROOM = 3
WORD = 0x7FFFFFFF


@kernel
def apply_through_outcome(worker: Worker, move: int) -> int:
    """Make the move of the path's last edge, and add its outcome to the path. Gives the step."""
    game, world, tree = worker.game, worker.world, worker.tree[0]
    visit, rule = worker.path[worker.depth - 1], worker.method.chance_widening
    node = obtain(tree, mix(~tree.nodes[visit.node].key, move), visit.player, FIRST_ROOM)
    if node == NO_NODE:
        return game.apply(world, move, worker.rng, worker.tables)
    visit.direct, known = True, tree.nodes[node].edge_count
    if known == 0:
        tree.nodes[node].is_chance = True
        inherit_evaluation(worker, node)
    offset, seed = 0, next_word(worker.rng) & WORD
    if not may_widen(worker, rule, known, tree.nodes[node].visits):
        offset = most_neglected(tree, node)
        seed = tree.edges[node + offset].move if offset < MAX_OUTCOMES else seed
    let_go(tree, node)
    rng = Rng()
    rng.state = mix(0, seed)
    step = game.apply(world, move, rng, worker.tables)
    digest = 0 if offset else game.key(world, worker.searcher, worker.tables) & WORD
    node = hold(tree, node)
    if not offset:
        offset = outcome_offset(tree, node, digest)
        node = node if offset else with_room(tree, node, 0)
        if node == NO_NODE:
            visit.direct = False
            return step
        if not offset:
            offset = add_edge(worker, node, seed)
            tree.edges[node + offset].offers = digest
        tree.edges[node + offset].prior = min(tree.edges[node + offset].prior + 1, TOP_PRIOR)
    if worker.method.revalues:
        tree.edges[visit.node + visit.offset].child = node
    outcome = take_edge(worker, worker.method, node, offset)
    outcome.direct, outcome.noted = offset < MAX_OUTCOMES, -1
    return step


@kernel
def outcome_offset(tree: Tree, node: int, digest: int) -> int:
    """0 if the outcome is new and there is room for it."""
    for offset in range(1, tree.nodes[node].edge_count + 1):
        if tree.edges[node + offset].offers == digest or offset == MAX_OUTCOMES:
            return offset
    return 0


@kernel
def most_neglected(tree: Tree, node: int) -> int:
    """The outcome with the fewest visits for how often it comes up."""
    best = tree.edges[node + 1]
    best_offset = 1
    for offset in range(2, tree.nodes[node].edge_count + 1):
        edge = tree.edges[node + offset]
        if edge.visits * best.prior < best.visits * edge.prior:
            best, best_offset = edge, offset
    return best_offset
