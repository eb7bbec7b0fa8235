"""From a world to its node. The choice of key makes the variants of the search."""

from playout.core.contract import OVER, PUBLIC, Step
from playout.core.kernel import inlined, kernel
from playout.core.primitives import clear
from playout.core.random import mix, uniform
from playout.core.record import Record
from playout.search.mcts import learning, leases
from playout.search.mcts.tree import NO_NODE, Tree, enlarged, find, let_go, obtain
from playout.search.mcts.worker import MAX_DEPTH, Hiding, Trail, Worker, undecided

UNTRIED = 1e30  # an edge with no visits has a mean of one to two times this: the highest goes first
TOP_PRIOR = 65_535


@kernel
def node_key(worker: Worker, world: Record, trail: Trail, player: int) -> int:
    """With multiple observers, the others' nodes must not depend on the cards that were sampled
    for them, or no simulation would ever find one again.
    """
    hiding, viewer = worker.method.hiding, player
    if player != worker.searcher and hiding == Hiding.MULTIPLE:
        viewer = PUBLIC
    elif hiding == Hiding.SINGLE:
        viewer = worker.searcher
    route = 0 if worker.method.graph else trail.of[player if hiding else 0]
    return mix(mix(route, player), worker.game.key(world, viewer, worker.tables))


@inlined
def extend_trail(worker: Worker, trail: Trail, player: int, key: int, move: int) -> None:
    trail.of[player if worker.method.hiding else 0] = mix(key, move)


@kernel
def reach(worker: Worker, may_add: bool) -> int:
    """The world's node, held, or NO_NODE. For games that hide nothing."""
    game, world, tree = worker.game, worker.world, worker.tree[0]
    player = game.to_move(world, worker.tables)
    if player == OVER:
        return NO_NODE
    key = node_key(worker, world, worker.trail, player)
    if not may_add and find(tree, key) == NO_NODE:
        return NO_NODE
    worker.move_count = game.legal_moves(world, worker.moves, worker.tables)
    node = node_for(worker, world, key, player)
    if worker.depth == 0:
        worker.root_node = node
    elif worker.path[worker.depth - 1].direct:
        visit = worker.path[worker.depth - 1]
        tree.edges[visit.node + visit.offset].child = node
    return node


@kernel
def reach_hidden(worker: Worker, in_first_move: bool) -> int:
    """Here a node costs a hash on every visit, so a forced move is just made, and gets none."""
    game, world, tables = worker.game, worker.world, worker.tables
    for _ in range(MAX_DEPTH):
        player = game.to_move(world, tables)
        if player == OVER:
            break
        worker.move_count = game.legal_moves(world, worker.moves, tables)
        if worker.move_count != 1 or in_first_move:
            key = node_key(worker, world, worker.trail, player) ^ worker.salt
            visit = worker.path[worker.depth]
            visit.leased = worker.method.shared and leases.covers(worker, key)
            return visit.node if visit.leased else node_for(worker, world, key, player)
        step = game.apply(world, worker.moves[0], worker.rng, tables)
        worker.halt.in_a_move = step & Step.UNFINISHED != 0
        if step & Step.CHANCE or player != worker.searcher:
            worker.path[worker.depth - 1].certain = False
    return NO_NODE


@kernel
def node_for(worker: Worker, world: Record, key: int, player: int) -> int:
    """The node, held, with an edge for each of `worker.moves`; or NO_NODE."""
    tree = worker.tree[0]
    node = obtain(tree, key, player, worker.move_count) if worker.move_count > 0 else NO_NODE
    if node == NO_NODE:
        return NO_NODE
    if tree.nodes[node].edge_count == 0:
        inherit_evaluation(worker, node)
    elif not worker.method.hiding:
        return node
    known, top_weight = tree.nodes[node].edge_count, 0.0
    for index in range(worker.move_count):
        offset = edge_offset(tree, node, known, worker.moves[index], index)
        if offset == 0:
            node = with_room(tree, node, worker.move_count - index)
            if node == NO_NODE:
                break
            offset = add_edge(worker, node, worker.moves[index])
            if worker.method.priors:
                top_weight = top_weight or weigh_moves(worker, world)
                give_prior(worker, node + offset, worker.weights[index] / top_weight)
            if tree.has_amaf:
                learning.start_amaf(worker, world, node + offset)
        worker.offered[index] = offset
    return node


@inlined
def inherit_evaluation(worker: Worker, node: int) -> None:
    """What the edge above has seen so far becomes a new node's own evaluation."""
    if worker.method.revalues and worker.depth > 0 and worker.path[worker.depth - 1].direct:
        tree, visit = worker.tree[0], worker.path[worker.depth - 1]
        tree.nodes[node].own_visits = visit.earlier
        above = visit.node + visit.offset
        for player in range(tree.width):
            tree.rows[node * tree.width + player] = tree.rows[above * tree.width + player]


@inlined
def edge_offset(tree: Tree, node: int, known: int, move: int, likely: int) -> int:
    """From its node's cell; 0 if the move is not among the first `known` edges."""
    if likely < known and tree.edges[node + 1 + likely].move == move:
        return 1 + likely
    for offset in range(1, known + 1):
        if tree.edges[node + offset].move == move:
            return offset
    return 0


@inlined
def with_room(tree: Tree, node: int, expected: int) -> int:
    """A held node with room for another edge, or NO_NODE."""
    room = tree.nodes[node].room
    return node if tree.nodes[node].edge_count < room else enlarged(tree, node, 2 * room + expected)


@inlined
def add_edge(worker: Worker, node: int, move: int) -> int:
    tree = worker.tree[0]
    tree.nodes[node].edge_count += 1
    offset = tree.nodes[node].edge_count
    edge = tree.edges[node + offset]
    clear(edge)
    edge.move, edge.mean = move, UNTRIED * (1 + uniform(worker.rng))
    for player in range(tree.width):
        tree.rows[(node + offset) * tree.width + player] = undecided(worker)
    return offset


@kernel
def weigh_moves(worker: Worker, world: Record) -> float:
    """Fills `worker.weights` with the game's priors, and gives the highest."""
    count, top = worker.move_count, 1e-30
    worker.game.priors(world, worker.moves, count, worker.weights, worker.rng, worker.tables)
    for index in range(count):
        top = max(top, worker.weights[index])
    return top


@kernel
def give_prior(worker: Worker, cell: int, share_of_top: float) -> None:
    edge = worker.tree[0].edges[cell]
    edge.prior = max(int(share_of_top * TOP_PRIOR), 1)
    edge.mean = UNTRIED * (1 + (edge.prior + uniform(worker.rng)) / (TOP_PRIOR + 1))


@kernel
def count_repeats(worker: Worker, node: int) -> int:
    """How often its position has occurred, on the path or earlier in the game. Unless the game has
    a rule on repetition, a round that chance may end does not count.
    """
    tree, repeats = worker.tree[0], 0
    key = tree.nodes[node].key
    for depth in range(worker.depth - 1, -1, -1):
        if not (worker.path[depth].certain or worker.method.endings_vary):
            break
        repeats += tree.nodes[worker.path[depth].node].key == key
    for index in range(worker.past_count if worker.depth > 0 else 0):
        repeats += worker.past[index] == key ^ worker.salt
    return repeats


@kernel
def locate(worker: Worker, world: Record, key: int, add: bool) -> int:
    """The node of an unfinished world, for readers of the tree."""
    tree = worker.tree[0]
    if not add:
        return find(tree, key)
    worker.depth = 0
    worker.move_count = worker.game.legal_moves(world, worker.moves, worker.tables)
    node = node_for(worker, world, key, worker.game.to_move(world, worker.tables))
    if node != NO_NODE:
        let_go(tree, node)
    return node
