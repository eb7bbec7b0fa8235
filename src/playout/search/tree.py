"""The store of nodes: one block of 32-byte cells, in which each node is followed by its edges.

Nodes are found by key through a chained hash table that grows with the tree, so memory is touched
only as it is used. Cell 0 stands for no node.
"""

from collections.abc import Iterator

from playout.core.kernel import inlined, kernel
from playout.core.record import Record, Span, allocate, f32, f64, i32, i64, size_of, view_as

NO_NODE = 0
FIRST_BUCKETS = 1024
MAX_CELLS = (1 << 31) - 1
MOVED = -1  # as the player of a node that outgrew its block


class Node(Record):
    key: i64
    next: i32  # in its bucket
    visits: i32
    edge_count: i32
    room: i32  # for edges
    player: i32


class Edge(Record):
    mean: f64  # of the returns of the node's player
    spread: f32  # one over the square root of the visits
    move: i32
    visits: i32
    offers: i32  # visits to the node in which the move was legal, under hidden information
    child: i32  # if the move has only one outcome and its node is known


class Tree(Record):
    nodes: Span[Node]
    edges: Span[Edge]  # the same cells
    buckets: Span[i32]
    cells: i64
    used: i64
    bucket_count: i64  # in use
    max_buckets: i64
    node_count: i64
    full: bool


CELL = size_of(Node)
BUCKET = 4


def new_tree(memory: int) -> Tree:
    """A tree of at most `memory` bytes, a 32nd to a 64th of which goes to the buckets."""
    buckets = 1 << (memory // 32 // BUCKET).bit_length() - 1
    cells = min((memory - buckets * BUCKET) // CELL, MAX_CELLS)
    nodes = allocate(Node, cells)
    tree = Tree(nodes=nodes, edges=view_as(Edge, nodes), buckets=allocate(i32, buckets))
    tree.cells, tree.used = cells, 1
    tree.bucket_count, tree.max_buckets = min(FIRST_BUCKETS, buckets), buckets
    return tree


def bytes_used(tree: Tree) -> int:
    return tree.used * CELL + tree.bucket_count * BUCKET


def edges_of(tree: Tree, node: int) -> Iterator[Edge]:
    return (tree.edges[node + 1 + index] for index in range(tree.nodes[node].edge_count))


@inlined
def find(tree: Tree, key: int) -> int:
    node = tree.buckets[key & tree.bucket_count - 1]
    while node != NO_NODE and tree.nodes[node].key != key:
        node = tree.nodes[node].next
    return node


@kernel
def add(tree: Tree, key: int, player: int, room: int) -> int:
    """A node with no edges yet, or NO_NODE if the store is full."""
    if tree.used + 1 + room > tree.cells:
        tree.full = True
        return NO_NODE
    if tree.node_count > tree.bucket_count and tree.bucket_count < tree.max_buckets:
        grow_buckets(tree)
    cell = tree.used
    tree.used += 1 + room
    tree.node_count += 1
    node = tree.nodes[cell]
    node.key, node.player, node.room = key, player, room
    link(tree, cell)
    return cell


@kernel
def link(tree: Tree, cell: int) -> None:
    """At the front of its bucket, where it hides any older block with the same key."""
    bucket = tree.nodes[cell].key & tree.bucket_count - 1
    tree.nodes[cell].next = tree.buckets[bucket]
    tree.buckets[bucket] = cell


@kernel
def grow_buckets(tree: Tree) -> None:
    for bucket in range(tree.bucket_count):
        tree.buckets[bucket] = NO_NODE
    tree.bucket_count = min(4 * tree.bucket_count, tree.max_buckets)
    cell = 1
    while cell < tree.used:
        if tree.nodes[cell].player != MOVED:
            link(tree, cell)
        cell += 1 + tree.nodes[cell].room


@kernel
def enlarged(tree: Tree, cell: int, room: int) -> int:
    """The node in a new block with more room, or NO_NODE if the store is full."""
    old = tree.nodes[cell]
    moved = add(tree, old.key, old.player, room)
    if moved != NO_NODE:
        tree.nodes[moved].visits, tree.nodes[moved].edge_count = old.visits, old.edge_count
        for index in range(1, old.edge_count + 1):
            tree.edges[moved + index] = tree.edges[cell + index]
        old.player = MOVED
    return moved
