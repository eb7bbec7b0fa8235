"""The search of one depth: principal-variation search, with Star1 pruning over chance.

A score is for the side that moves at its level, and changes sign only where the side does. It is
exact inside the window from alpha to beta, and otherwise a bound. Each comes with `worker.proof`.
The recursion ends, at the latest, with the worker's levels.
"""

import math

from playout.core.contract import OVER, Step
from playout.core.kernel import inlined, kernel
from playout.core.random import mix
from playout.core.record import Record
from playout.search.depth import ordering
from playout.search.depth.scores import INFINITE, TOP, WIN, Bound, opposite, score_of, sooner
from playout.search.depth.table import NO_MOVE, Finding, look_up, store
from playout.search.depth.worker import Choice, Level, Shared, Worker

QUIESCENCE_PLIES = 16


@kernel
def sweep(worker: Worker, depth: int, every_value: bool) -> bool:
    """Search the choices in the order of `worker.root`, and say whether it got through them all.

    Without `every_value`, those that are no better than an earlier one get only an upper bound.
    """
    shared, root, alpha = worker.shared[0], worker.root, -INFINITE
    for tried in range(root.count):
        index = ordering.next_move(worker, root, tried, depth)
        choice, verdict, nodes = shared.choices[index], worker.verdicts[index], worker.nodes
        score = INFINITE
        if alpha > -INFINITE:
            score = across_worlds(worker, choice, alpha, alpha + 1, depth)
        if score > alpha:
            score = across_worlds(worker, choice, alpha, INFINITE, depth)
        ordering.unclaim(worker, root, index, depth)
        verdict.nodes = worker.nodes - nodes
        if is_halted(worker):
            return False
        verdict.score, verdict.proof = score, worker.proof
        verdict.bound = Bound.EXACT if score > alpha else Bound.UPPER
        if not every_value and shared.world_count == 1:
            alpha = max(alpha, score)
    shared.swept = True
    return True


@kernel
def across_worlds(worker: Worker, choice: Choice, alpha: int, beta: int, depth: int) -> int:
    """The mean score of a choice. Only a single world may have a narrow window."""
    shared, total, proof = worker.shared[0], 0, Bound.EXACT
    for world in range(shared.world_count):
        worker.salt = shared.salts[world]
        shared.game.copy(worker.levels[0].state, shared.worlds[world], shared.tables)
        for height in range(choice.stages):
            level = worker.levels[height]
            level.player, level.side = shared.searcher, 1
            level.key = key_of(shared, level.state, worker.salt)
            if height + 1 < choice.stages:
                make(worker, height, choice.keys[height], 0)
        last = choice.stages - 1
        total += follow(worker, last, choice.keys[last], alpha, beta, depth)
        proof &= worker.proof
    worker.proof = proof
    return total // shared.world_count


@inlined
def is_halted(worker: Worker) -> bool:
    """From then on, scores mean nothing."""
    shared = worker.shared[0]
    return shared.stopped or shared.swept or worker.nodes > worker.node_limit


@inlined
def key_of(shared: Shared, state: Record, salt: int) -> int:
    """Where cards are hidden, a world is what all players see between them."""
    key = shared.game.key(state, shared.searcher, shared.tables)
    for player in range(shared.players if shared.hidden else 0):
        if player != shared.searcher:
            key = mix(key, shared.game.key(state, player, shared.tables))
    return key ^ salt


@inlined
def make(worker: Worker, height: int, move: int, sample: int) -> int:
    """Fill the next level. A position's moves all meet the same luck, so they compare fairly."""
    shared, level, below = worker.shared[0], worker.levels[height], worker.levels[height + 1]
    worker.rng.state = level.key ^ sample << 40
    shared.game.copy(below.state, level.state, shared.tables)
    step = shared.game.apply(below.state, move, worker.rng, shared.tables)
    below.stage = level.stage + 1 if step & Step.UNFINISHED else 0
    below.ply = level.ply + (below.stage == 0)
    return step


@inlined
def follow(worker: Worker, height: int, move: int, alpha: int, beta: int, depth: int) -> int:
    """The score of a move. Within one world, hidden cards alone are no matter of chance."""
    step = make(worker, height, move, 0)
    depth -= step & Step.UNFINISHED == 0
    drew = worker.rng.state != worker.levels[height].key
    if step & Step.CHANCE and (drew or not worker.shared[0].hidden):
        return average(worker, height, move, alpha, beta, depth)
    return judge(worker, height + 1, alpha, beta, depth)


@kernel
def average(worker: Worker, height: int, move: int, alpha: int, beta: int, depth: int) -> int:
    """Over the outcomes of a move. It stops once the rest cannot bring it into the window."""
    shared, level, below = worker.shared[0], worker.levels[height], worker.levels[height + 1]
    game, tables, outcomes = shared.game, shared.tables, level.outcomes
    listed = game.outcomes(level.state, move, outcomes, tables) if shared.enumerates else 0
    whole = 0.0 if listed else float(shared.samples)
    for index in range(listed):
        whole += outcomes[index].probability
    total, rest, proof = 0.0, 1.0, Bound.EXACT if listed else Bound.NONE
    for index in range(listed or shared.samples):
        share = (outcomes[index].probability if listed else 1.0) / whole
        if not share > 0:
            continue
        if listed:
            game.copy(below.state, level.state, tables)
            game.afterstate(below.state, move, tables)
            game.apply_outcome(below.state, outcomes[index].code, tables)
        elif index:
            make(worker, height, move, index)
        rest = max(rest - share, 0.0)
        low = math.floor(max(-INFINITE, min((alpha - total - rest * WIN) / share, WIN)))
        high = math.ceil(max(-WIN, min((beta - total + rest * WIN) / share, INFINITE)))
        score = judge(worker, height + 1, low, high, depth)
        total += share * score
        proof &= worker.proof
        if score <= low:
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
        return side * final_score(worker, level)
    level.side = 1 if level.player == shared.searcher else -1
    if level.side == side:
        return decide(worker, height, alpha, beta, depth)
    score = -decide(worker, height, -beta, -alpha, depth)
    worker.proof = opposite(worker.proof)
    return score


@kernel
def final_score(worker: Worker, level: Level) -> int:
    """For the searcher."""
    shared, values = worker.shared[0], worker.values
    shared.game.returns(level.state, values, shared.tables)
    score = score_of(shared.scale, values.of[shared.searcher])
    other = score_of(shared.scale, values.of[shared.searcher ^ 1])
    if shared.players == 2 and abs(score + other) > 1:
        shared.general_sum = True
    worker.proof = Bound.EXACT
    return WIN - level.ply if score == TOP else level.ply - WIN if score == -TOP else score


@inlined
def estimate(worker: Worker, level: Level) -> int:
    shared = worker.shared[0]
    shared.evaluator.evaluate(level.state, worker.values, shared.evaluator.knowledge)
    return level.side * score_of(shared.scale, worker.values.of[shared.searcher])


@inlined
def decide(worker: Worker, height: int, alpha: int, beta: int, depth: int) -> int:
    """The score of a position in which a player is to move."""
    shared, level = worker.shared[0], worker.levels[height]
    quickest = WIN - level.ply - 1
    if alpha >= quickest or beta <= -quickest:
        worker.proof = Bound.UPPER if alpha >= quickest else Bound.LOWER
        return quickest if alpha >= quickest else -quickest
    worker.proof = Bound.NONE
    reach = QUIESCENCE_PLIES if shared.quiescent else 0
    is_leaf = (depth <= -reach and not level.stage) or height + 1 == worker.level_count
    if not is_leaf or shared.repetition_window:
        level.key = key_of(shared, level.state, worker.salt)
    if shared.repetition_window and is_repeated(worker, height):
        return 0 if shared.repetition_draws else estimate(worker, level)
    return estimate(worker, level) if is_leaf else expand(worker, height, alpha, beta, depth)


@kernel
def is_repeated(worker: Worker, height: int) -> bool:
    shared, key = worker.shared[0], worker.levels[height].key
    for back in range(1, min(shared.repetition_window, height + shared.past_count) + 1):
        if back <= height:
            if worker.levels[height - back].key == key:
                return True
        elif shared.past[back - height - 1] ^ worker.salt == key:
            return True
    return False


@kernel
def expand(worker: Worker, height: int, alpha: int, beta: int, depth: int) -> int:
    """From the table, or else from the moves. Past the depth, only from the noisy ones."""
    shared, level, known = worker.shared[0], worker.levels[height], Finding()
    known.move = NO_MOVE
    if depth > 0 and look_up(shared.table, level.key, known):
        score = sooner(known.score, -level.ply)
        bound = known.proof | (known.bound if known.depth >= depth else Bound.NONE)
        needed = bound_of(score, alpha, beta)
        if bound & needed == needed:
            worker.proof = known.proof
            return score
    level.count = shared.game.legal_moves(level.state, level.moves, shared.tables)
    if level.count < 1:  # the game has failed
        return 0
    known.score, known.proof = -INFINITE, Bound.UPPER
    if depth <= 0 and not level.stage and ordering.has_quiet_move(worker, level):
        known.score, known.proof = estimate(worker, level), Bound.NONE
        if known.score >= beta:
            return known.score
        ordering.keep_noisy(worker, level)
    else:
        ordering.rank_moves(worker, level, known.move, depth)
    known.depth = depth
    try_moves(worker, height, known, max(alpha, known.score), beta)
    score, worker.proof = known.score, known.proof
    if depth > 0 and not is_halted(worker):
        known.score, known.bound = sooner(score, level.ply), bound_of(score, alpha, beta)
        store(shared.table, level.key, known)
    return score


@inlined
def bound_of(score: int, alpha: int, beta: int) -> int:
    return Bound.UPPER if score <= alpha else Bound.LOWER if score >= beta else Bound.EXACT


@inlined
def try_moves(worker: Worker, height: int, best: Finding, alpha: int, beta: int) -> None:
    """Improve on `best`. After the first move, a narrow window shows cheaply that most do not."""
    level, depth = worker.levels[height], best.depth
    quickest = WIN - level.ply - 1
    for tried in range(level.count):
        move = ordering.next_move(worker, level, tried, depth)
        limit = alpha + 1 if tried and depth > 1 else beta
        while True:
            score = follow(worker, height, move, alpha, limit, depth)
            if not limit <= score < beta:
                break
            limit = beta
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
