"""What one thread of a search works with."""

from playout.core.contract import MAX_FEATURES, MAX_PLAYERS, Entries, Values
from playout.core.kernel import inlined
from playout.core.random import Rng
from playout.core.record import (
    Array,
    Codes,
    Record,
    Span,
    f32,
    f64,
    i8,
    i32,
    i64,
    sized,
)
from playout.models.query import Evaluator, Guide, Query
from playout.search.mcts.tree import Tree

MAX_DEPTH = 512
NOT_PROVED = -1


class Selection(Codes):
    UCT = 0
    PUCT = 1
    GUMBEL = 2


class Widening(Codes):
    OFF = 0
    VISITS = 1
    PROBABILITY = 2
    TIME = 3


class Rave(Codes):
    OFF = 0
    NODE = 1
    PREDICATE = 2


class Hiding(Codes):
    NONE = 0
    MULTIPLE = 1
    SINGLE = 2
    DETERMINIZE = 3


class Policy(Codes):
    RANDOM = 0
    HEURISTIC = 1
    NETWORK = 2
    Q = 3
    MAST = 4
    PAST = 5
    FAST = 6


class Method(Record):
    """The settings, as they apply to one game."""

    bare: bool  # `plain`, in a tree, on one thread, with one playout and no other option
    shared: bool  # between threads, or the simulations of a batch
    batched: bool
    selection: i8
    plain: bool  # UCT among all of a node's edges, with nothing added
    exploration: f64
    fpu: f64  # NaN if there is none
    priors: bool  # whether the game's are used
    guided: bool  # by a network, whose priors are
    value_scale: f64  # Gumbel's
    widening: i8
    chance_widening: i8
    widening_rate: f64
    rave: i8
    rave_visits: f64
    normalizes: bool
    graph: bool
    cycles: bool  # whether to look out for them
    endings_vary: bool  # whether one node may be a draw or not, by the path to it
    solver: bool
    revalues: bool  # whether values are worked out from the edges below, or are running means
    splits_chance: bool  # whether a move with chance leads to a node of its outcomes
    hiding: i8
    determinizations: i64
    policy: i8
    learns: bool  # whether the moves of a simulation are noted
    by_predicate: bool
    temperature: f64
    playouts: i64
    flat: bool  # whether the tree ends after the first move
    paired: bool  # whether the nth visit of every first move meets the same world and chance
    tallies: bool


class Trail(Record):
    """For each player, a hash of the choices that the player has seen on the way here."""

    of: Array[i64] = sized(MAX_PLAYERS)


class Lease(Record):
    key: i64  # of the node
    left: i32  # simulations
    count: i32  # those done, and not yet handed in
    total: f64  # of their returns


class Visit(Record):
    """A step of a simulation's path."""

    node: i32
    offset: i32  # of the edge, from its node
    earlier: i32  # visits that the edge had before
    noted: i32  # moves before this one, if they are noted
    player: i8
    direct: bool  # whether the edge always leads to the next node on the path
    certain: bool  # whether a proof may cross it
    whole: bool  # whether it ended a move
    leased: bool  # whether this simulation took the edge by the lease
    lease: Lease


class Noted(Record):
    """A move of this simulation, as `learning` sees it."""

    player: i32
    predicates: i32
    count: i32
    features: Array[i32] = sized(MAX_FEATURES)


class Lesson(Record):
    value: f32  # from -0.5, the worst return, to 0.5
    count: f32


class Contender(Record):
    offset: i64  # of the edge, from the root
    merit: f64  # its noise plus the logarithm of its prior
    score: f64  # with its value added


class Halving(Record):
    """Gumbel's candidates at the root. Threads share it, under the root's latch."""

    candidates: Span[Contender]
    considered: i64
    noise: f64
    count: i64  # still in the running; 0 before the first simulation
    turn: i64
    phase: i64
    phases: i64


class Halt(Record):
    """Where a simulation stands while it waits for a network."""

    is_asking: bool
    in_first_move: bool
    in_a_move: bool  # whether the last step was only a stage
    node: i64  # NO_NODE if the world has none


class Worker(Record):
    game: Entries
    tables: Record
    evaluator: Evaluator
    method: Method
    tree: Span[Tree]
    halving: Span[Halving]
    root_logs: Span[f32]  # the square root of the logarithm, of small counts
    players: i64
    playout_limit: i64
    even: f64  # the return of a game that nobody is winning
    scored: bool
    winning: f32  # the bounds of a return, as a row would hold them
    losing: f32

    root: Record  # with whatever the searcher cannot see erased
    stand_in: Record  # a world in which a paired simulation picks its first move
    root_trail: Trail
    root_node: i64  # if it is known
    searcher: i64
    world_seed: i64  # of the determinizations, or of the pairs
    past: Span[i64]  # the node keys of the game's earlier positions
    past_count: i64

    rng: Rng
    done: i64  # simulations
    planned: i64
    low: f64  # the returns that count as 0 and 1
    high: f64
    loss: f64  # what this simulation counts as while it is under way
    met_chance: bool
    solved: bool

    world: Record  # in which the current simulation plays
    leaf: Record  # a copy to return to, for several playouts
    salt: i64  # keeps the nodes of each determinization apart
    trail: Trail
    moves: Span[i32]  # legal in the world
    move_count: i64
    offered: Span[i32]  # the offsets of their edges
    weights: Span[f32]  # one for each
    values: Values  # on their way up the path
    distance: i64  # whole moves to the end, if they are exact; else NOT_PROVED
    repeats: i64  # of the leaf's position

    lessons: Span[Lesson]
    stamps: Span[i32]  # for each move's identity, the last playout that had it
    stamp: i64
    noted: Span[Noted]
    noted_count: i64

    tallies: Span[i32]  # see `tallies`
    tally_width: i64

    guide: Guide
    query: Query
    halt: Halt

    depth: i64
    path: Array[Visit] = sized(MAX_DEPTH)


@inlined
def scaled(worker: Worker, value: float) -> float:
    """A return on the scale from 0 to 1."""
    return (value - worker.low) / (worker.high - worker.low)


@inlined
def undecided(worker: Worker) -> float:
    """What an endless game is worth. The middle of a score's bounds may be far beyond reach."""
    return min(max(0.0, worker.low), worker.high) if worker.scored else worker.even


@inlined
def progress(worker: Worker) -> float:
    """The share of the budget that is spent."""
    return worker.done / worker.planned
