"""What the threads of a search share, and what each has for itself."""

from playout.core.contract import Entries, Outcome, Values
from playout.core.random import Rng
from playout.core.record import Array, Record, Span, f32, i32, i64, sized
from playout.search.depth.scores import Scale
from playout.search.depth.table import Table
from playout.search.evaluators import Evaluator

HISTORY_SIZE = 1 << 13
CLAIMS_SIZE = 1 << 10


class Choice(Record):
    """A whole move at the root."""

    keys: Span[i32]
    stages: i64


class Verdict(Record):
    """What one sweep of the root found of a choice. Its bound is NONE until it is searched."""

    score: i64
    bound: i64
    proof: i64
    nodes: i64


class Shared(Record):
    """The searcher is one side, and all other players together are the other."""

    game: Entries
    tables: Record
    evaluator: Evaluator
    scale: Scale
    table: Table
    searcher: i64
    players: i64
    hidden: bool
    quiescent: bool
    guided: bool  # whether the game has priors of its own
    enumerates: bool  # whether it can list the outcomes of chance
    repetition_draws: bool  # otherwise a repeated position is worth its estimate
    parallel: bool
    repetition_window: i64
    past: Span[i64]  # the keys of the positions before the root, from the latest back
    past_count: i64
    samples: i64  # of a move whose outcomes are not listed
    worlds: Span[Record]
    salts: Span[i64]  # what sets the keys of each world apart
    world_count: i64
    choices: Span[Choice]
    choice_count: i64
    claims: Span[i64]  # the moves that some thread is searching

    stopped: bool  # for good
    swept: bool  # a thread has finished this sweep, so the others may give it up
    general_sum: bool  # a game has ended in which one side's gain was not the other's loss


class Level(Record):
    """A position on the path from the root, with its moves."""

    state: Record
    moves: Span[i32]
    ranks: Span[i32]  # the highest is tried first
    outcomes: Span[Outcome]
    count: i64
    key: i64
    player: i64
    side: i64  # 1 for the searcher, and -1 for any other player
    ply: i64  # whole moves from the root
    stage: i64  # of the move being picked, from 0
    killers: Array[i32] = sized(2)  # the latest quiet moves that caused a cut-off at this height


class Worker(Record):
    shared: Span[Shared]
    levels: Span[Level]
    level_count: i64
    root: Level  # its moves are indices of choices
    verdicts: Span[Verdict]
    weights: Span[f32]
    values: Values
    rng: Rng
    salt: i64
    proof: i64  # of the score just returned: the bound that holds on the true value
    nodes: i64
    node_limit: i64
    history: Array[i32] = sized(HISTORY_SIZE)  # how often each move has caused a cut-off
