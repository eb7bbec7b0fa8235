"""What the threads of a search share, and what each has for itself."""

from collections.abc import Callable

from playout.core.contract import Entries, Outcome, Values
from playout.core.kernel import inlined
from playout.core.random import Rng
from playout.core.record import Array, Record, Span, f32, i16, i32, i64, sized
from playout.models.query import Evaluator
from playout.search.depth.scores import Scale
from playout.search.depth.table import Table

HISTORY_SIZE = 1 << 14
REPLIES_SIZE = 1 << 17
CLAIMS_SIZE = 1 << 10
LOGARITHMS = 64


class Choice(Record):
    """A whole move at the root."""

    first: i64  # of its keys, in `Shared.keys`
    stages: i64


class Verdict(Record):
    """What one sweep of the root found of a choice. Its bound is NONE until it is searched."""

    score: i64
    bound: i64
    proof: i64
    nodes: i64


class Provided(Record):
    """Which of its optional kernels the game has."""

    outcomes: bool
    is_noisy: bool
    noisy_moves: bool
    is_threatened: bool
    is_rash: bool
    skip_turn: bool
    reversible_steps: bool


class Methods(Record):
    """Which of the selective methods are on."""

    null_move: bool
    reductions: bool
    pruning: bool
    futility: bool
    extensions: bool


class Shared(Record):
    """The searcher is one side, and all other players together are the other."""

    game: Entries
    has: Provided
    tables: Record
    afterstates: bool  # whether the evaluator judges those
    scale: Scale
    table: Table
    players: i64
    hidden: bool
    quiescent: bool
    guided: bool  # whether the game's priors order the moves
    windowed: bool  # whether windows prune enough to pay for ordering the moves
    repetition_draws: bool  # otherwise a repeated position is worth its estimate
    parallel: bool
    selective: bool
    uses: Methods
    rarity: f32
    logarithms: Array[f32] = sized(LOGARITHMS)
    repetition_window: i64
    samples: i64  # of a move whose outcomes are not listed
    claims: Span[i64]  # the moves that some thread is searching

    searcher: i64
    past: Span[i64]  # the keys of the positions before the root, from the latest back
    past_count: i64
    worlds: Span[Record]
    salts: Span[i64]  # what sets the keys of each world, and of each searcher, apart
    world_count: i64
    choices: Span[Choice]
    keys: Span[i32]

    stopped: bool  # for good
    swept: bool  # a thread has finished this sweep, so the others may give it up
    general_sum: bool  # a game has ended in which one side's gain was not the other's loss


class Level(Record):
    """A position on the path from the root, with its moves."""

    state: Record
    afterstate: Record  # of the move being tried, where the evaluator judges those
    moves: Span[i32]
    ranks: Span[i32]  # the highest is tried first
    outcomes: Span[Outcome]
    count: i64
    key: i64
    player: i64
    side: i64  # 1 for the searcher, and -1 for any other player
    ply: i64  # whole moves from the root
    stage: i64  # of the move being picked, from 0
    recall: i64  # how many steps lead here with no skipped turn, those before the root included
    last_move: i64  # the one that led here, or NO_MOVE
    previous_move: i64  # and the one before that
    estimate: i64  # in a selective search; -INFINITE where the position is not to be judged
    threatened: bool
    improving: bool  # whether the estimate is above that of two moves before
    standing_pat: bool  # whether the mover may take the estimate, and so has only noisy moves
    killers: Array[i32] = sized(2)  # the latest quiet moves that caused a cut-off at this height


class Worker(Record):
    shared: Span[Shared]
    evaluator: Evaluator
    levels: Span[Level]
    level_count: i64
    root: Level  # its moves are indices of choices
    root_depth: i64
    verdicts: Span[Verdict]
    weights: Span[f32]
    values: Values
    rng: Rng
    salt: i64
    proof: i64  # of the score just returned: the bound that holds on the true value
    nodes: i64
    node_limit: i64
    watch: Callable[[], int]  # gives the nodes until it is to be called again, or 0 to stop
    next_watch: i64
    replies: Span[i16]  # in a selective search, the history of each pair of moves
    history: Array[i16] = sized(HISTORY_SIZE)  # how often each move has caused a cut-off


@inlined
def is_halted(worker: Worker) -> bool:
    """From then on, scores mean nothing."""
    shared = worker.shared[0]
    if worker.nodes >= worker.next_watch and not shared.stopped:
        worker.next_watch = worker.nodes + worker.watch()
        if worker.next_watch == worker.nodes:
            shared.stopped = True
    return shared.stopped or shared.swept or worker.nodes > worker.node_limit
