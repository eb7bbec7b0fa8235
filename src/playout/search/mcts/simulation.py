"""One simulation: sample a world, descend, evaluate, and back up each player's return."""

from playout.core.contract import OVER, Step
from playout.core.kernel import inlined, kernel
from playout.core.primitives import copy_bytes
from playout.core.random import Rng, mix
from playout.core.record import Record, size_of
from playout.search.mcts import backup, chance, guidance, learning, leases, leaves, nodes, proofs
from playout.search.mcts.selection import select
from playout.search.mcts.tree import NO_NODE, hold, let_go
from playout.search.mcts.worker import (
    MAX_DEPTH,
    NOT_PROVED,
    Hiding,
    Method,
    Trail,
    Visit,
    Worker,
    undecided,
)

TRAIL_SIZE = size_of(Trail)
PATIENCE = 3  # repeats, at which a position keeps half of its value


@kernel
def simulate(worker: Worker, count: int) -> int:
    """Gives how many it ran: fewer once the root is proved, or if the store fills up."""
    if worker.method.bare:
        bare = Method()  # of constants, so this call compiles to plain UCT and nothing else
        bare.plain, bare.playouts = True, 1
        return simulate_by(worker, bare, count)
    if worker.method.guided:
        done = simulate_guided(worker, count)
    else:
        if worker.low > worker.high:
            find_range(worker)
        done = simulate_by(worker, worker.method, count)
    if worker.method.shared:
        leases.end_all(worker)
    return done


@inlined
def simulate_by(worker: Worker, method: Method, count: int) -> int:
    for done in range(1, count + 1):
        begin(worker, method)
        if not descend(worker, method):
            leaves.evaluate(worker, method)
        finish(worker, method)
        if worker.solved or worker.tree[0].full:
            return done
    return count


@kernel
def simulate_guided(worker: Worker, count: int) -> int:
    """For a guide that answers at once, unless it has failed."""
    for done in range(1, count + 1):
        if not pursue(worker) or worker.solved or worker.tree[0].full:
            return done
    return count


@kernel
def pursue(worker: Worker) -> bool:
    """Begin a guided simulation, or go on with one whose query has been answered.

    Says whether it is finished; if not, it waits for an answer.
    """
    method, halt = worker.method, worker.halt
    if not halt.is_asking:
        begin(worker, method)
        halt.node = NO_NODE
    while not (halt.is_asking and guidance.take_answer(worker)):
        if descend(worker, method):
            break
        if halt.node == NO_NODE:
            if method.solver and leaves.is_final(worker):
                worker.distance = 0
                break
            leaves.play_on(worker, method)
            mover = worker.game.to_move(worker.world, worker.tables)
            if mover == OVER:
                worker.game.returns(worker.world, worker.values, worker.tables)
                break
            guidance.pose_without_node(worker, mover)
        halt.is_asking = True
        if not worker.guide.ask(worker.query, worker.guide.knowledge):
            return False
    halt.is_asking = False
    if method.learns:
        learning.learn(worker, worker.values)
    finish(worker, method)
    return True


@inlined
def finish(worker: Worker, method: Method) -> None:
    if method.cycles and worker.repeats:
        shrink_to_draw(worker)
    if method.normalizes:
        backup.widen_range(worker, worker.values)
    backup.back_up(worker, method)
    worker.done += 1


@kernel
def find_range(worker: Worker) -> None:
    """Begin to normalise from one playout's returns."""
    begin(worker, worker.method)
    worker.low, worker.high = 0.0, 1.0
    leaves.play_out(worker, worker.method, worker.values)
    backup.begin_range(worker, worker.values.of[0])


@inlined
def begin(worker: Worker, method: Method) -> None:
    worker.depth = worker.noted_count = worker.repeats = 0
    worker.distance, worker.loss = NOT_PROVED, worker.low
    copy_bytes(worker.trail, worker.root_trail, TRAIL_SIZE)
    if method.hiding == Hiding.DETERMINIZE:
        worker.salt = salt_of(worker.world_seed, worker.done % method.determinizations)
    if method.paired:
        worker.game.copy(worker.world, worker.stand_in, worker.tables)
    else:
        new_world(worker, worker.world, worker.salt)


@kernel
def salt_of(world_seed: int, determinization: int) -> int:
    return mix(world_seed, determinization) | 1


@kernel
def new_world(worker: Worker, world: Record, salt: int) -> None:
    """A fresh one, or with a salt, that determinization."""
    worker.game.copy(world, worker.root, worker.tables)
    if worker.method.hiding:
        fixed = Rng()
        fixed.state = salt
        worker.game.sample(world, worker.searcher, fixed if salt else worker.rng, worker.tables)


@kernel
def pair_up(worker: Worker, visits: int) -> None:
    """Common random numbers: luck then drops out of the differences between the first moves."""
    worker.rng.state = mix(worker.world_seed, visits)
    new_world(worker, worker.world, 0)


@inlined
def descend(worker: Worker, method: Method) -> bool:
    """To a move that has not been tried, or as far as the tree goes. The first move is made whole.

    Says whether the tree itself had values for where it ended. Under a network it goes on from
    `worker.halt`, and to a node that the network has yet to see.
    """
    tree = worker.tree[0]
    node, in_first_move, may_add = worker.root_node, True, True
    if method.guided and worker.halt.node != NO_NODE:
        node, in_first_move, worker.halt.node = worker.halt.node, worker.halt.in_first_move, NO_NODE
    while worker.depth < MAX_DEPTH - 1:
        visit = worker.path[worker.depth]
        node = arrive(worker, method, node, in_first_move, may_add)
        if node == NO_NODE:
            return False
        if method.guided and not visit.leased and guidance.must_halt(worker, node):
            worker.halt.in_first_move, visit.lease.left = in_first_move, 0
            guidance.pose_at(worker, node)
            return False
        if method.shared and visit.leased:
            leases.take_again(worker)
        else:
            if method.cycles:
                worker.repeats = nodes.count_repeats(worker, node)
            offset = 0 if method.cycles and worker.repeats else select(worker, method, node)
            if offset == 0:
                return stop_at(worker, node)
            backup.take_edge(worker, method, node, offset)
            if method.solver and tree.edges[node + offset].proof:
                proofs.take_up_value(worker, node + offset, worker.values)
                return True
            if method.shared:
                leases.grant(worker, visit)
        edge = tree.edges[node + visit.offset]
        if method.paired and worker.depth == 1:
            pair_up(worker, visit.earlier)
        step = make_move(worker, method, visit)
        in_first_move &= step & Step.UNFINISHED != 0
        if method.guided:
            worker.halt.in_a_move = step & Step.UNFINISHED != 0
        if method.flat and not in_first_move:
            return False
        may_add = in_first_move or worker.path[worker.depth - 1].earlier > 0
        may_add |= method.guided and worker.playout_limit == 0
        if not may_add and not (method.graph and method.revalues):
            return False
        node = edge.child if visit.certain and not method.endings_vary else NO_NODE
    return False


@inlined
def arrive(worker: Worker, method: Method, known: int, in_first_move: bool, may_add: bool) -> int:
    """The world's node, or NO_NODE. It is held, unless the visit at this depth is now `leased`."""
    visit = worker.path[worker.depth]
    if method.shared:
        visit.leased = known == visit.node and known != NO_NODE and visit.lease.left > 0
    if known != NO_NODE:
        return hold(worker.tree[0], known) if method.shared and not visit.leased else known
    if method.hiding:
        return nodes.reach_hidden(worker, in_first_move)
    return nodes.reach(worker, may_add)


@inlined
def make_move(worker: Worker, method: Method, visit: Visit) -> int:
    tree = worker.tree[0]
    node, edge = tree.nodes[visit.node], tree.edges[visit.node + visit.offset]
    if not method.graph and node.edge_count > 1:
        nodes.extend_trail(worker, worker.trail, visit.player, node.key ^ worker.salt, edge.move)
    if method.learns:
        visit.noted = worker.noted_count
        learning.note(worker, visit.player, edge.move)
    if edge.chancy and method.splits_chance:
        return chance.apply_through_outcome(worker, edge.move)
    step = worker.game.apply(worker.world, edge.move, worker.rng, worker.tables)
    if step & Step.CHANCE:
        worker.met_chance = True
        if method.splits_chance:
            edge.chancy = True
    else:
        visit.direct, visit.whole = True, step & Step.UNFINISHED == 0
        visit.certain = not method.hiding or visit.player == worker.searcher
    return step


@kernel
def stop_at(worker: Worker, node: int) -> bool:
    """Let go of a node, and take up its value if it has one."""
    tree = worker.tree[0]
    has_value = worker.method.revalues and tree.nodes[node].visits > 0
    if has_value:
        for player in range(worker.players):
            worker.values.of[player] = undecided(worker)
        backup.take_up_node(worker, node, worker.values)
    let_go(tree, node)
    return has_value


@kernel
def shrink_to_draw(worker: Worker) -> None:
    """What a repeated position is worth. That goes to the edge, and never to the shared node."""
    for player in range(worker.players):
        lead = worker.values.of[player] - undecided(worker)
        worker.values.of[player] = undecided(worker) + lead * PATIENCE / (PATIENCE + worker.repeats)
