"""The store of nodes: one block of 32-byte cells, in which each node is followed by its edges.

The block is split between two generations, each with a hash table from keys to nodes. New nodes
go to the young one, and an old node is copied there when a simulation reaches it. On a new root or
a full store the old generation is dropped and the young one takes its place. That keeps whatever
is reachable and still visited, with no pause to compact. Memory is touched only as it is used.
"""

from collections.abc import Iterator

from playout.core.kernel import inlined, kernel
from playout.core.primitives import Latch, acquire, clear, fence, release
from playout.core.record import (
    Array,
    Codes,
    Record,
    Span,
    allocate,
    f32,
    f64,
    i8,
    i32,
    i64,
    size_of,
    sized,
    u8,
    u16,
    view_as,
)

NO_NODE = 0  # a cell that stays empty
BANNED = 255  # as the proof of an edge that the search may not take
MAX_EDGES = 65_535
MAX_CELLS = (1 << 31) - 1
FIRST_BUCKETS = 1024
CACHE_LINE = 128


class Proof(Codes):
    """How much of a node is proved."""

    NONE = 0
    SOME = 1  # of its moves
    WHOLE = 2


class Node(Record):
    key: i64
    next: i32  # in its bucket
    moved_to: i32  # the copy with more room that has replaced it
    visits: i32
    own_visits: i32  # the weight of its own evaluation
    edge_count: u16
    room: u16  # for edges
    player: i8
    proof: i8  # a `Proof`
    is_chance: bool
    latch: Latch  # guards it and its edges


class Edge(Record):
    """A move. In a chance node it is an outcome: see `chance`."""

    mean: f64  # of the returns of the node's player
    spread: f32  # one over the square root of the visits
    move: i32
    visits: i32
    offers: i32  # visits to the node in which the move was legal
    child: i32  # its node or its node of outcomes, once that is known
    prior: u16  # in any unit
    proof: u8  # whole moves to the end, if the value is exact; else 0
    chancy: bool


class Amaf(Record):
    """RAVE's "all moves as first": how a move did whenever it was played below its node."""

    identity: i32
    count: i32
    value: f32


class Generation(Record):
    buckets: Span[i32]
    bucket_count: i64  # in use
    first: i64  # cell
    limit: i64
    apart: Array[u8] = sized(CACHE_LINE)  # so that writing the rest disturbs no reader of these
    free: i64  # the next cell
    node_count: i64
    latch: Latch


class Tree(Record):
    nodes: Span[Node]
    edges: Span[Edge]  # the same cells
    rows: Span[f32]  # [cell, player]: an edge's value, or a node's own evaluation
    amaf: Span[Amaf]  # [cell]
    width: i64  # of a row; 0 if there are none
    has_amaf: bool
    shared: bool  # between threads
    full: bool
    cell_bytes: i64
    max_buckets: i64
    old: Generation
    apart: Array[u8] = sized(CACHE_LINE)
    young: Generation


def new_tree(memory: int, generations: int, width: int, has_amaf: bool) -> Tree:
    """A tree of at most `memory` bytes, a 32nd to a 64th of which goes to the buckets."""
    tree = Tree(width=width, has_amaf=has_amaf)
    tree.cell_bytes = size_of(Node) + 4 * width + size_of(Amaf) * has_amaf
    tree.max_buckets = 1 << (memory // generations // 128).bit_length() - 1
    cells = min((memory - 4 * generations * tree.max_buckets) // tree.cell_bytes, MAX_CELLS)
    tree.nodes = nodes = allocate(Node, cells)
    tree.edges, tree.rows = view_as(Edge, nodes), allocate(f32, cells * width)
    tree.amaf = allocate(Amaf, cells * has_amaf)
    share = (cells - 1) // generations
    for index, generation in enumerate((tree.young, tree.old)):
        generation.buckets = allocate(i32, tree.max_buckets)
        generation.bucket_count = 1 if index else min(FIRST_BUCKETS, tree.max_buckets)
        generation.first = generation.free = 1 + index * share
        generation.limit = generation.first + share
    return tree


def bytes_used(tree: Tree) -> int:
    parts = (tree.young, tree.old)
    return sum((part.free - part.first) * tree.cell_bytes + 4 * part.bucket_count for part in parts)


def edges_of(tree: Tree, node: int) -> Iterator[Edge]:
    cells = range(node + 1, node + 1 + tree.nodes[node].edge_count)
    return map(tree.edges.__getitem__, cells)


@kernel
def renew(tree: Tree) -> None:
    """Drop the old generation. No simulation may be under way."""
    young, old = tree.young, tree.old
    young.buckets, old.buckets = old.buckets, young.buckets
    young.first, old.first = old.first, young.first
    young.limit, old.limit = old.limit, young.limit
    old.free, old.node_count, old.bucket_count = (
        young.free,
        young.node_count,
        young.bucket_count,
    )
    young.free, young.node_count, tree.full = young.first, 0, False
    empty_buckets(young, young.bucket_count)


@inlined
def find_in(tree: Tree, generation: Generation, key: int) -> int:
    node = generation.buckets[key & generation.bucket_count - 1]
    while node != NO_NODE and tree.nodes[node].key != key:
        node = tree.nodes[node].next
    return node


@kernel
def find(tree: Tree, key: int) -> int:
    """In either generation, and only to be read."""
    return find_in(tree, tree.young, key) or find_in(tree, tree.old, key)


@inlined
def hold(tree: Tree, node: int) -> int:
    """Keep other threads from a node until `let_go`. Gives the cell where it now is."""
    while True:
        if tree.shared:
            acquire(tree.nodes[node].latch)
        moved_to = tree.nodes[node].moved_to
        if moved_to == NO_NODE:
            return node
        let_go(tree, node)
        node = moved_to


@inlined
def let_go(tree: Tree, node: int) -> None:
    if tree.shared:
        release(tree.nodes[node].latch)


@kernel
def obtain(tree: Tree, key: int, player: int, room: int) -> int:
    """The node, held, and with no edges if it is new; or NO_NODE if the store is full."""
    node = find_in(tree, tree.young, key)
    if node == NO_NODE:
        if tree.shared:
            acquire(tree.young.latch)
            node = find_in(tree, tree.young, key)
        node = node or added(tree, key, player, room)
        if tree.shared:
            release(tree.young.latch)
    return hold(tree, node) if node != NO_NODE else NO_NODE


@kernel
def enlarged(tree: Tree, node: int, room: int) -> int:
    """Trades a held node for a held copy with more room, or for NO_NODE if the store is full."""
    if tree.shared:
        acquire(tree.young.latch)
    copy = copied(tree, node, min(room, MAX_EDGES)) if tree.nodes[node].room < MAX_EDGES else 0
    tree.nodes[node].moved_to = copy
    if tree.shared:
        release(tree.young.latch)
    let_go(tree, node)
    return copy


@inlined
def added(tree: Tree, key: int, player: int, room: int) -> int:
    old = find_in(tree, tree.old, key)
    if old != NO_NODE:
        return copied(tree, old, tree.nodes[old].room)
    cell = claim(tree, room)
    if cell != NO_NODE:
        node = tree.nodes[cell]
        clear(node)
        node.key, node.player, node.room = key, player, room
        link(tree, cell)
    return cell


@kernel
def copied(tree: Tree, node: int, room: int) -> int:
    copy = claim(tree, room)
    if copy == NO_NODE:
        return NO_NODE
    count = tree.nodes[node].edge_count
    tree.nodes[copy] = tree.nodes[node]
    tree.nodes[copy].room = room
    for offset in range(1, count + 1):
        tree.edges[copy + offset] = tree.edges[node + offset]
        tree.edges[copy + offset].child = NO_NODE
        if tree.has_amaf:
            tree.amaf[copy + offset] = tree.amaf[node + offset]
    for index in range((count + 1) * tree.width):
        tree.rows[copy * tree.width + index] = tree.rows[node * tree.width + index]
    link(tree, copy)
    return copy


@inlined
def claim(tree: Tree, room: int) -> int:
    young = tree.young
    if young.free + 1 + room > young.limit:
        tree.full = True
        return NO_NODE
    if young.node_count > young.bucket_count and young.bucket_count < tree.max_buckets:
        grow_buckets(tree)
    young.node_count += 1
    young.free += 1 + room
    return young.free - 1 - room


@inlined
def link(tree: Tree, cell: int) -> None:
    """At the front of its bucket, where it hides any older block with the same key.

    Chains only lead to lower cells, so a thread that reads one with no latch may miss a node, and
    then looks again under the latch, but never goes astray.
    """
    bucket = tree.nodes[cell].key & tree.young.bucket_count - 1
    tree.nodes[cell].next = tree.young.buckets[bucket]
    if tree.shared:
        fence()
    tree.young.buckets[bucket] = cell


@kernel
def grow_buckets(tree: Tree) -> None:
    young = tree.young
    empty_buckets(young, min(4 * young.bucket_count, tree.max_buckets))
    cell = young.first
    while cell < young.free:
        if tree.nodes[cell].moved_to == NO_NODE:
            link(tree, cell)
        cell += 1 + tree.nodes[cell].room


@kernel
def empty_buckets(generation: Generation, count: int) -> None:
    for bucket in range(count):
        generation.buckets[bucket] = NO_NODE
    fence()
    generation.bucket_count = count
