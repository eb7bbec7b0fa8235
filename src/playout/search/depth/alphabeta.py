"""The search below the root: principal-variation search, with Star1 pruning over chance.

A score is for the side that moves at its level, and changes sign only where the side does. It is
exact inside the window from alpha to beta, and otherwise a bound. Each comes with `worker.proof`,
which a skipped move or an estimate takes away. The recursion ends, at the latest, with the worker's
levels.
"""

import math

from playout.core.contract import OVER, Step
from playout.core.kernel import inlined, kernel
from playout.core.random import mix
from playout.search.depth import ordering, path, selection
from playout.search.depth.scores import INFINITE, TOP, WIN, Bound, bound_of, opposite, sooner
from playout.search.depth.table import NO_MOVE, Finding, look_up, store
from playout.search.depth.worker import Level, Worker, is_halted

QUIESCENCE_PLIES = 16


@inlined
def follow(worker: Worker, height: int, move: int, alpha: int, beta: int, depth: int) -> int:
    """The score of a move. Within one world, hidden cards alone are no matter of chance."""
    if worker.shared[0].afterstates:
        return foresee(worker, height, move, alpha, beta, depth - 1)
    step = path.make(worker, height, move, 0)
    depth -= step & Step.UNFINISHED == 0
    drew = worker.rng.state != worker.levels[height].key
    if step & Step.CHANCE and (drew or not worker.shared[0].hidden):
        return average(worker, height, move, alpha, beta, depth)
    return judge(worker, height + 1, alpha, beta, depth)


@inlined
def foresee(worker: Worker, height: int, move: int, alpha: int, beta: int, depth: int) -> int:
    """The score of a move by its afterstate, which at the horizon is judged as it stands."""
    shared, level = worker.shared[0], worker.levels[height]
    shared.game.copy(level.afterstate, level.state, shared.tables)
    shared.game.afterstate(level.afterstate, move, shared.tables)
    if depth > 0:
        return recall_average(worker, height, move, alpha, beta, depth)
    worker.nodes, worker.proof = worker.nodes + 1, Bound.NONE
    return path.estimate(worker, level.afterstate, level.side)


@kernel
def recall_average(
    worker: Worker, height: int, move: int, alpha: int, beta: int, depth: int
) -> int:
    """The table keeps each depth of an afterstate apart: values drift with it, as a score grows."""
    shared, level, known = worker.shared[0], worker.levels[height], Finding()
    key = mix(path.key_of(shared, level.afterstate, worker.salt), depth * level.side)
    if look_up(shared.table, key, known) and answers(known, level, alpha, beta, depth):
        worker.proof = known.proof
        return sooner(known.score, -level.ply)
    path.link(level, worker.levels[height + 1], move, False)
    score = average(worker, height, move, alpha, beta, depth)
    known.move, known.depth, known.proof = move, depth, worker.proof
    remember(worker, level, key, known, score, bound_of(score, alpha, beta))
    return score


@kernel
def average(worker: Worker, height: int, move: int, alpha: int, beta: int, depth: int) -> int:
    """Over the outcomes of a move. It stops once the rest cannot bring it into the window."""
    shared, level = worker.shared[0], worker.levels[height]
    game, tables, outcomes = shared.game, shared.tables, level.outcomes
    listed = game.outcomes(level.state, move, outcomes, tables) if shared.has.outcomes else 0
    whole, rare = 0.0 if listed else float(shared.samples), 0.0
    for index in range(listed):
        whole += outcomes[index].probability
        rare = max(rare, shared.rarity * outcomes[index].probability)
    total, rest, proof = 0.0, 1.0, Bound.EXACT if listed else Bound.NONE
    for index in range(listed or shared.samples):
        weight = outcomes[index].probability if listed else 1.0
        if not weight > 0:
            continue
        if listed:
            path.make_outcome(worker, height, move, outcomes[index].code)
        elif index or shared.afterstates:
            path.make(worker, height, move, index)
        share = weight / whole
        rest, low, high = max(rest - share, 0.0), -INFINITE, INFINITE
        if shared.windowed:
            low = math.floor(max(-INFINITE, min((alpha - total - rest * WIN) / share, WIN)))
            high = math.ceil(max(-WIN, min((beta - total + rest * WIN) / share, INFINITE)))
        score = judge(worker, height + 1, low, high, depth - (weight < rare and depth > 1))
        total += share * score
        proof &= worker.proof
        if score <= low or is_halted(worker):
            worker.proof = proof & Bound.UPPER
            return min(math.floor(total + rest * WIN + 0.5), alpha)
        if score >= high:
            worker.proof = proof & Bound.LOWER
            return max(math.floor(total - rest * WIN + 0.5), beta)
    worker.proof = proof
    return math.floor(total + 0.5)


@inlined
def judge(worker: Worker, height: int, alpha: int, beta: int, depth: int) -> int:
    """The score of a level, for the side that has just moved."""
    shared, level, side = worker.shared[0], worker.levels[height], worker.levels[height - 1].side
    worker.nodes += 1
    level.player = shared.game.to_move(level.state, shared.tables)
    if level.player == OVER:
        return side * path.final_score(worker, level)
    level.side = 1 if level.player == shared.searcher else -1
    if level.side == side:
        return decide(worker, height, alpha, beta, depth)
    score = -decide(worker, height, -beta, -alpha, depth)
    worker.proof = opposite(worker.proof)
    return score


@inlined
def decide(worker: Worker, height: int, alpha: int, beta: int, depth: int) -> int:
    """The score of a position in which a player is to move."""
    shared, level = worker.shared[0], worker.levels[height]
    quickest = WIN - level.ply - 1
    if alpha >= quickest or beta <= -quickest:
        worker.proof = Bound.UPPER if alpha >= quickest else Bound.LOWER
        return quickest if alpha >= quickest else -quickest
    worker.proof = Bound.NONE
    reach, steps = QUIESCENCE_PLIES if shared.quiescent else 0, path.steps_back(shared, level)
    is_leaf = (depth <= -reach and not level.stage) or height + 1 == worker.level_count
    if steps or not is_leaf:
        level.key = path.key_of(shared, level.state, worker.salt)
    if steps and path.is_repeated(worker, height, steps):
        if shared.repetition_draws:
            return 0
        is_leaf = True
    if is_leaf:
        return path.estimate(worker, level.state, level.side)
    return expand(worker, height, alpha, beta, depth)


@kernel
def expand(worker: Worker, height: int, alpha: int, beta: int, depth: int) -> int:
    """From the table, or else from the moves. Past the depth, only from the noisy ones."""
    shared, level, known = worker.shared[0], worker.levels[height], Finding()
    level.threatened = shared.has.is_threatened and shared.game.is_threatened(
        level.state, shared.tables
    )
    depth += selection.extension(worker, level, depth)
    is_kept = depth > shared.afterstates or (shared.selective and shared.quiescent)
    known.move = NO_MOVE
    if is_kept and look_up(shared.table, level.key, known):
        # A main line is searched afresh, since the table knows nothing of what it would repeat.
        trusted = depth if beta - alpha == 1 or not shared.repetition_window else INFINITE
        if answers(known, level, alpha, beta, trusted):
            worker.proof = known.proof
            return sooner(known.score, -level.ply)
    level.standing_pat = depth <= 0 and not level.stage and not level.threatened
    if shared.selective and not level.standing_pat:
        score = stand_aside(worker, height, known, alpha, beta, depth)
        if score >= beta:
            worker.proof = Bound.NONE
            return score
        depth -= selection.is_unpromising(shared, known, depth)
    known.score, known.proof, known.depth = -INFINITE, Bound.UPPER, depth
    if not gather_moves(worker, level, known, beta):
        return known.score
    ordering.rank_moves(worker, level, known.move, depth)
    try_moves(worker, height, known, max(alpha, known.score), beta)
    score, worker.proof = known.score, known.proof
    if is_kept:
        remember(worker, level, level.key, known, score, bound_of(score, alpha, beta))
    return score


@inlined
def gather_moves(worker: Worker, level: Level, best: Finding, beta: int) -> bool:
    """Says whether they need a search. For a mover who stands pat, `best` is the estimate."""
    shared = worker.shared[0]
    is_sifted = level.standing_pat and shared.has.noisy_moves
    if not is_sifted:
        level.count = shared.game.legal_moves(level.state, level.moves, shared.tables)
        if level.count < 1:  # the game has failed
            best.score = 0
            return False
        level.standing_pat = level.standing_pat and ordering.keep_noisy(worker, level)
    if level.standing_pat:
        best.score, best.proof = path.estimate(worker, level.state, level.side), Bound.NONE
    if is_sifted and best.score < beta:
        level.count = shared.game.noisy_moves(level.state, level.moves, shared.tables)
    return best.score < beta


@inlined
def answers(known: Finding, level: Level, alpha: int, beta: int, depth: int) -> bool:
    """Whether what the table knows is as good as a search."""
    needed = bound_of(sooner(known.score, -level.ply), alpha, beta)
    return (known.proof | (known.bound if known.depth >= depth else Bound.NONE)) & needed == needed


@inlined
def remember(
    worker: Worker, level: Level, key: int, found: Finding, score: int, bound: int
) -> None:
    if not is_halted(worker):
        found.score, found.bound, found.depth = sooner(score, level.ply), bound, max(found.depth, 0)
        store(worker.shared[0].table, key, found)


@kernel
def stand_aside(
    worker: Worker, height: int, known: Finding, alpha: int, beta: int, depth: int
) -> int:
    """A score of at least `beta` if the mover seems to have that much without any of its moves."""
    shared, level = worker.shared[0], worker.levels[height]
    outlook = selection.appraise(worker, height, known)
    if beta - alpha > 1 or abs(beta) >= TOP or outlook < beta:
        return -INFINITE
    if selection.is_far_ahead(shared, level, outlook, beta, depth):
        return (outlook + beta) // 2
    reduction = selection.null_reduction(shared, level, outlook, beta, depth)
    if reduction and path.make_skip(worker, height):
        score = judge(worker, height + 1, alpha, beta, max(depth - reduction, 1))
        return score if score < TOP else beta
    return -INFINITE


@inlined
def try_moves(worker: Worker, height: int, best: Finding, alpha: int, beta: int) -> None:
    """Improve on `best`."""
    shared, level, depth = worker.shared[0], worker.levels[height], best.depth
    quickest, tried, met = WIN - level.ply - 1, 0, 0
    while tried < level.count:
        move, reduction = ordering.next_move(worker, level, tried), 0
        if level.standing_pat and ordering.is_rash(level.ranks[tried]):
            return
        if ordering.is_deferred(level.ranks[tried]):
            reduction = ordering.DEFERRED - level.ranks[tried]
        elif shared.selective and best.score > -TOP and not level.standing_pat:
            reduction = selection.reduction(worker, height, tried, met, alpha, beta, depth)
        met += 1
        if reduction == selection.SKIPPED:
            best.proof &= Bound.LOWER
            if best.score < min(alpha, level.estimate):  # the move may well keep what there is
                best.score, best.proof = min(alpha, level.estimate), Bound.NONE
            continue
        if not ordering.claim(worker, level, tried, depth, reduction):
            continue
        scouts = tried > 0 and depth > (not shared.selective) and shared.windowed
        score = probe(
            worker, height, move, alpha, alpha + 1 if scouts else beta, beta, depth, reduction
        )
        ordering.unclaim(worker, level, move, depth)
        if is_halted(worker):
            return
        best.proof &= worker.proof | Bound.LOWER
        if score > best.score:
            best.score, best.proof = score, best.proof & Bound.UPPER
            if score > alpha or best.move == NO_MOVE:
                best.move, alpha = move, max(alpha, score)
        if score == best.score:
            best.proof |= worker.proof & Bound.LOWER
        if score >= min(beta, quickest):
            best.proof &= Bound.LOWER if tried + 1 < level.count else Bound.EXACT
            best.proof |= Bound.UPPER if score >= quickest else Bound.NONE
            if depth > 0:
                ordering.reward(worker, level, tried, depth)
            return
        tried += 1


@inlined
def probe(
    worker: Worker, height: int, move: int, alpha: int, limit: int, beta: int, depth: int, less: int
) -> int:
    """The score of a move. A narrow window, up to `limit`, and `less` depth show cheaply that most
    are no better than `alpha`; one that is better is searched again without them.
    """
    while True:
        score = follow(worker, height, move, alpha, limit, depth - less)
        if less and score > alpha:
            less = 0
        elif limit <= score < beta:
            limit = beta
        else:
            return score
