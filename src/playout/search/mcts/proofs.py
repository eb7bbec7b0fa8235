"""The solver. A node is proved once its player has a proved move that nothing could better, or
has only proved moves. Nothing is proved across chance, or across what the searcher cannot see.
"""

from playout.core.contract import Values
from playout.core.kernel import inlined, kernel
from playout.search.mcts.tree import BANNED, Edge, Proof
from playout.search.mcts.worker import NOT_PROVED, Worker


@inlined
def is_proved(edge: Edge) -> bool:
    return 0 < edge.proof < BANNED


@kernel
def is_preferable(edge: Edge, other: Edge, even: float) -> bool:
    """Of two proved moves: the better, and then the quicker win or the slower loss."""
    if edge.mean != other.mean:
        return edge.mean > other.mean
    return edge.proof < other.proof if edge.mean > even else edge.proof > other.proof


@kernel
def best_proved(worker: Worker, node: int) -> int:
    """Its offset from the node, or 0 if no move is proved."""
    tree, best = worker.tree[0], 0
    for offset in range(1, tree.nodes[node].edge_count + 1):
        edge = tree.edges[node + offset]
        if is_proved(edge) and (
            not best or is_preferable(edge, tree.edges[node + best], worker.even)
        ):
            best = offset
    return best


@inlined
def take_up_value(worker: Worker, cell: int, values: Values) -> None:
    tree = worker.tree[0]
    for player in range(tree.width):
        values.of[player] = tree.rows[cell * tree.width + player]


@kernel
def settle(worker: Worker, node: int) -> int:
    """If a node with a proved move is now proved, takes up its values and gives its distance."""
    tree = worker.tree[0]
    best = node + best_proved(worker, node)
    tree.nodes[node].proof = max(tree.nodes[node].proof, Proof.SOME)
    if tree.edges[best].mean < worker.winning:
        for cell in range(node + 1, node + 1 + tree.nodes[node].edge_count):
            if not tree.edges[cell].proof:
                return NOT_PROVED
    tree.nodes[node].proof = Proof.WHOLE
    take_up_value(worker, best, worker.values)
    return tree.edges[best].proof


@kernel
def fall_back_on_proof(worker: Worker, node: int, rival: float, values: Values) -> None:
    """A proved move is never selected, but its player has it in hand if it is worth `rival`."""
    best = best_proved(worker, node)
    if best and worker.tree[0].edges[node + best].mean >= rival:
        take_up_value(worker, node + best, values)
