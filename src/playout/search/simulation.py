"""One simulation: sample a world, descend by UCT, play out, and back up each player's return."""

import math

from playout.core.contract import MAX_PLAYERS, OVER, PUBLIC, Entries, Step, Values
from playout.core.kernel import inlined, kernel
from playout.core.primitives import clear
from playout.core.random import Rng, mix, uniform
from playout.core.record import Array, Record, Span, f64, i32, i64, sized
from playout.search.tree import NO_NODE, Tree, add, enlarged, find

MAX_DEPTH = 512
UNTRIED = 1e30  # the mean of an edge that has no visits, give or take, so that it is tried first
BANNED = -math.inf


class Trail(Record):
    """For each player, a hash of the last node and move in which that player chose."""

    of: Array[i64] = sized(MAX_PLAYERS)


class Visit(Record):
    node: i32
    edge: i32
    player: i32


class Search(Record):
    game: Entries
    tables: Record
    root: Record  # with whatever the searcher cannot see erased
    world: Record  # in which the current simulation plays
    moves: Span[i32]  # legal in the world, at the node last reached
    offered: Span[i32]
    move_count: i64
    tree: Tree
    rng: Rng

    searcher: i64
    hidden: bool
    graph: bool  # whether positions share a node however they were reached
    guided: bool  # whether playouts follow the game's policy
    exploration: f64  # in units of return
    playout_limit: i64
    repetition_window: i64

    met_chance: bool
    root_node: i64
    depth: i64
    trail: Trail
    values: Values
    path: Array[Visit] = sized(MAX_DEPTH)


@kernel
def simulate(search: Search, count: int) -> None:
    for _ in range(count):
        new_world(search, search.world)
        descend(search)
        evaluate(search)
        back_up(search)


@kernel
def new_world(search: Search, world: Record) -> None:
    search.game.copy(world, search.root, search.tables)
    if search.hidden:
        search.game.sample(world, search.searcher, search.rng, search.tables)


@kernel
def node_key(search: Search, world: Record, trail: Trail, player: int) -> int:
    """The searcher knows its own cards. The others' nodes must not depend on the cards that were
    sampled for them, or no simulation would ever find one again.
    """
    viewer = PUBLIC if search.hidden and player != search.searcher else player
    seen = search.game.key(world, viewer, search.tables)
    return mix(mix(0 if search.graph else trail.of[player], player), seen)


@inlined
def descend(search: Search) -> None:
    """To the end of the game or to a move that has not been tried. The first move is made whole."""
    game, tree, world = search.game, search.tree, search.world
    clear(search.trail)
    search.depth = 0
    node, parent_edge, in_first_move = search.root_node, 0, True
    while search.depth < MAX_DEPTH:
        if node == NO_NODE:
            node = reach(search, in_first_move)
            if node == NO_NODE or (search.repetition_window and is_repeated(search, node)):
                return
            if parent_edge:
                tree.edges[parent_edge].child = node
        elif search.repetition_window and is_repeated(search, node):
            return
        cell = select_offered(search, node) if search.hidden else select(search, node)
        edge, player, visit = tree.edges[cell], tree.nodes[node].player, search.path[search.depth]
        visit.node, visit.edge, visit.player = node, cell, player
        search.depth += 1
        search.trail.of[player] = mix(tree.nodes[node].key, edge.move)
        step = game.apply(world, edge.move, search.rng, search.tables)
        in_first_move &= step & Step.UNFINISHED != 0
        search.met_chance |= step & Step.CHANCE != 0
        if edge.visits == 0 and not in_first_move:
            return
        certain = not search.hidden and not step & Step.CHANCE
        node, parent_edge = (edge.child, cell) if certain else (NO_NODE, 0)


@kernel
def reach(search: Search, in_first_move: bool) -> int:
    """The node of the current world, with an edge for each legal move, or NO_NODE.

    Under hidden information a node costs a hash on every visit, so a forced move gets none.
    """
    game, world, tables = search.game, search.world, search.tables
    for _ in range(MAX_DEPTH):
        player = game.to_move(world, tables)
        if player == OVER:
            break
        count = game.legal_moves(world, search.moves, tables)
        if count > 1 or in_first_move or not search.hidden:
            search.move_count = count
            return node_for(search, node_key(search, world, search.trail, player), player)
        game.apply(world, search.moves[0], search.rng, tables)
    return NO_NODE


@kernel
def node_for(search: Search, key: int, player: int) -> int:
    """Leaves the edge of each of `search.moves` in `search.offered`, under hidden information."""
    tree, count = search.tree, search.move_count
    node = find(tree, key)
    if node == NO_NODE:
        node = add(tree, key, player, count)
    elif not search.hidden:
        return node
    known = tree.nodes[node].edge_count
    for index in range(count if node != NO_NODE else 0):
        offset = edge_offset(tree, node, known, search.moves[index], index)
        if offset == 0:
            if tree.nodes[node].edge_count == tree.nodes[node].room:
                node = enlarged(tree, node, 2 * tree.nodes[node].room + count - index)
                if node == NO_NODE:
                    break
            offset = add_edge(search, node, search.moves[index])
        search.offered[index] = offset
    return node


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
def add_edge(search: Search, cell: int, move: int) -> int:
    node = search.tree.nodes[cell]
    node.edge_count += 1
    edge = search.tree.edges[cell + node.edge_count]
    edge.move, edge.mean = move, UNTRIED * (1 + uniform(search.rng))
    return node.edge_count


@kernel
def is_repeated(search: Search, node: int) -> bool:
    for depth in range(max(search.depth - search.repetition_window, 0), search.depth):
        if search.path[depth].node == node:
            return True
    return False


@inlined
def select(search: Search, node: int) -> int:
    tree = search.tree
    weight = search.exploration * math.sqrt(math.log(tree.nodes[node].visits + 1))
    best, best_score = node + 1, BANNED
    for cell in range(node + 1, node + 1 + tree.nodes[node].edge_count):
        score = tree.edges[cell].mean + weight * tree.edges[cell].spread
        best, best_score = cell if score > best_score else best, max(score, best_score)
    return best


@kernel
def select_offered(search: Search, node: int) -> int:
    """Among the moves that are legal in this world, each judged by how often it was on offer."""
    best, best_score = node + search.offered[0], BANNED
    for index in range(search.move_count):
        cell = node + search.offered[index]
        edge = search.tree.edges[cell]
        edge.offers += 1
        score = edge.mean + search.exploration * math.sqrt(math.log(edge.offers)) * edge.spread
        if score > best_score:
            best, best_score = cell, score
    return best


@inlined
def evaluate(search: Search) -> None:
    game, world, tables = search.game, search.world, search.tables
    playout = game.policy_playout if search.guided else game.random_playout
    playout(world, search.playout_limit, search.rng, tables)
    judge = game.returns if game.to_move(world, tables) == OVER else game.heuristic
    judge(world, search.values, tables)


@inlined
def back_up(search: Search) -> None:
    tree = search.tree
    for depth in range(search.depth):
        visit = search.path[depth]
        edge = tree.edges[visit.edge]
        tree.nodes[visit.node].visits += 1
        share = 1 / (edge.visits + 1)
        edge.mean = edge.mean * (1 - share) + search.values.of[visit.player] * share
        edge.visits += 1
        edge.spread = math.sqrt(share)


@kernel
def locate(search: Search, world: Record, trail: Trail, create: int) -> int:
    """The node of an unfinished world, for readers of the tree."""
    player = search.game.to_move(world, search.tables)
    key = node_key(search, world, trail, player)
    if not create:
        return find(search.tree, key)
    search.move_count = search.game.legal_moves(world, search.moves, search.tables)
    return node_for(search, key, player)
