"""Which move to try next: the table's, then noisy ones, then by prior, killers and history.

Threads all search the same tree. One that finds another at work on a move leaves that move for
last, by when the table has its answer (ABDADA).
"""

from playout.core.kernel import inlined, kernel
from playout.core.random import mix
from playout.search.depth.worker import CLAIMS_SIZE, HISTORY_SIZE, Level, Worker

REMEMBERED, NOISY, DEFERRED = 1 << 30, 1 << 29, -(1 << 30)
PRIOR_RANK = 1 << 17  # of a move that has all of the prior
KILLER, MAX_HISTORY = 1 << 15, 1 << 14
PRIOR_DEPTH = 2  # from which the game's priors are worth their time
SHARED_DEPTH = 3  # from which a move is worth leaving to another thread


@kernel
def rank_moves(worker: Worker, level: Level, remembered: int, depth: int) -> None:
    shared = worker.shared[0]
    for index in range(level.count):
        move = level.moves[index]
        noise = shared.game.is_noisy(level.state, move, shared.tables) if shared.quiescent else 0
        if move == remembered:
            level.ranks[index] = REMEMBERED
        elif noise:
            level.ranks[index] = NOISY + noise
        else:
            killer = move == level.killers[0] or move == level.killers[1]
            level.ranks[index] = KILLER * killer + worker.history[history_index(level, move)]
    if shared.guided and depth >= PRIOR_DEPTH and level.count > 1:
        add_priors(worker, level)


@kernel
def add_priors(worker: Worker, level: Level) -> None:
    shared, weights, total = worker.shared[0], worker.weights, 0.0
    shared.game.priors(level.state, level.moves, level.count, weights, worker.rng, shared.tables)
    for index in range(level.count):
        total += weights[index]
    for index in range(level.count if total > 0 else 0):
        level.ranks[index] += int(PRIOR_RANK * weights[index] / total)


@kernel
def keep_noisy(worker: Worker, level: Level) -> None:
    """Drop the quiet moves. The noisiest come first."""
    shared, kept = worker.shared[0], 0
    for index in range(level.count):
        noise = shared.game.is_noisy(level.state, level.moves[index], shared.tables)
        level.moves[kept], level.ranks[kept] = level.moves[index], NOISY + noise
        kept += noise != 0
    level.count = kept


@kernel
def has_quiet_move(worker: Worker, level: Level) -> bool:
    shared = worker.shared[0]
    for index in range(level.count):
        if not shared.game.is_noisy(level.state, level.moves[index], shared.tables):
            return True
    return False


@inlined
def next_move(worker: Worker, level: Level, tried: int, depth: int) -> int:
    """Bring the best of the untried moves to the index `tried`, and claim it."""
    moves, ranks = level.moves, level.ranks
    while True:
        best = tried
        for index in range(tried + 1, level.count):
            if ranks[index] > ranks[best]:
                best = index
        moves[tried], moves[best] = moves[best], moves[tried]
        ranks[tried], ranks[best] = ranks[best], ranks[tried]
        if not is_shared(worker, depth) or claim(worker, level, tried):
            return moves[tried]
        ranks[tried] = DEFERRED


@inlined
def is_shared(worker: Worker, depth: int) -> bool:
    return worker.shared[0].parallel and depth >= SHARED_DEPTH


@kernel
def claim(worker: Worker, level: Level, index: int) -> bool:
    """Every thread needs the first move's score, and none leaves a move twice."""
    claims, mark = worker.shared[0].claims, mix(level.key, level.moves[index])
    if index and level.ranks[index] != DEFERRED and claims[mark & CLAIMS_SIZE - 1] == mark:
        return False
    claims[mark & CLAIMS_SIZE - 1] = mark
    return True


@inlined
def unclaim(worker: Worker, level: Level, move: int, depth: int) -> None:
    if is_shared(worker, depth):
        worker.shared[0].claims[mix(level.key, move) & CLAIMS_SIZE - 1] = 0


@kernel
def reward(worker: Worker, level: Level, index: int, depth: int) -> None:
    """The move at `index` caused a cut-off, which those before it did not."""
    shared, move = worker.shared[0], level.moves[index]
    if shared.quiescent and shared.game.is_noisy(level.state, move, shared.tables):
        return
    if move != level.killers[0]:
        level.killers[0], level.killers[1] = move, level.killers[0]
    bonus = min(8 * depth * depth, MAX_HISTORY // 8)
    for tried in range(index + 1):
        place = history_index(level, level.moves[tried])
        fading = worker.history[place] * bonus // MAX_HISTORY
        worker.history[place] += (bonus if tried == index else -bonus) - fading


@inlined
def history_index(level: Level, move: int) -> int:
    situation = (level.stage << 3 | level.player) * 0x10001
    return (move + situation) * 0x61C88647 >> 19 & HISTORY_SIZE - 1
