"""The positions on the path from the root: making the next, and what each is worth unsearched."""

from playout.core.contract import Step
from playout.core.kernel import inlined, kernel
from playout.core.random import mix
from playout.core.record import Record
from playout.search.depth.scores import TOP, WIN, Bound, score_of
from playout.search.depth.table import NO_MOVE
from playout.search.depth.worker import Level, Shared, Worker


@inlined
def key_of(shared: Shared, state: Record, salt: int) -> int:
    """Where cards are hidden, a world is what all players see between them."""
    key = shared.game.quick_key(state, shared.searcher, shared.tables)
    for player in range(shared.players if shared.hidden else 0):
        if player != shared.searcher:
            key = mix(key, shared.game.quick_key(state, player, shared.tables))
    return key ^ salt


@inlined
def make(worker: Worker, height: int, move: int, sample: int) -> int:
    """Fill the next level. A position's moves all meet the same luck, so they compare fairly."""
    shared, level, below = worker.shared[0], worker.levels[height], worker.levels[height + 1]
    worker.rng.state = level.key ^ sample << 40
    shared.game.copy(below.state, level.state, shared.tables)
    step = shared.game.apply(below.state, move, worker.rng, shared.tables)
    link(level, below, move, step & Step.UNFINISHED != 0)
    return step


@inlined
def make_outcome(worker: Worker, height: int, move: int, code: int) -> None:
    """Fill the next level, which is already linked, with one way in which chance takes a move."""
    shared, level, state = worker.shared[0], worker.levels[height], worker.levels[height + 1].state
    if shared.afterstates:
        shared.game.copy(state, level.afterstate, shared.tables)
    else:
        shared.game.copy(state, level.state, shared.tables)
        shared.game.afterstate(state, move, shared.tables)
    shared.game.apply_outcome(state, code, shared.tables)


@kernel
def make_skip(worker: Worker, height: int) -> bool:
    """Fill the next level with the turn given away, if the game allows."""
    shared, level, below = worker.shared[0], worker.levels[height], worker.levels[height + 1]
    shared.game.copy(below.state, level.state, shared.tables)
    link(level, below, NO_MOVE, False)
    below.recall = 0
    return shared.game.skip_turn(below.state, shared.tables)


@inlined
def link(level: Level, below: Level, move: int, unfinished: bool) -> None:
    below.stage = level.stage + 1 if unfinished else 0
    below.ply, below.recall = level.ply + (not unfinished), level.recall + 1
    below.last_move, below.previous_move = move, level.last_move


@inlined
def estimate(worker: Worker, state: Record, side: int) -> int:
    shared = worker.shared[0]
    worker.evaluator.evaluate(state, worker.values, worker.evaluator.knowledge)
    return side * score_of(shared.scale, worker.values.of[shared.searcher])


@kernel
def final_score(worker: Worker, level: Level) -> int:
    """For the searcher. Where positions recur, a draw may be owed to the path, as one by the
    fifty-move rule is, and then it proves nothing to the table.
    """
    shared, values = worker.shared[0], worker.values
    shared.game.returns(level.state, values, shared.tables)
    score = score_of(shared.scale, values.of[shared.searcher])
    other = score_of(shared.scale, values.of[shared.searcher ^ 1])
    if shared.players == 2 and abs(score + other) > 1:
        shared.general_sum = True
    is_by_rule = (
        score == 0 and level.ply > 1 and shared.repetition_window and shared.repetition_draws
    )
    worker.proof = Bound.NONE if is_by_rule else Bound.EXACT
    return WIN - level.ply if score == TOP else level.ply - WIN if score == -TOP else score


@inlined
def steps_back(shared: Shared, level: Level) -> int:
    """How far back the position may have occurred."""
    steps = min(shared.repetition_window, level.recall)
    if steps and shared.has.reversible_steps:
        return min(steps, shared.game.reversible_steps(level.state, shared.tables))
    return steps


@kernel
def is_repeated(worker: Worker, height: int, steps: int) -> bool:
    shared, key = worker.shared[0], worker.levels[height].key
    for back in range(1, min(steps, height) + 1):
        if worker.levels[height - back].key == key:
            return True
    for back in range(steps - height):  # noqa: SIM110
        if shared.past[back] == key ^ worker.salt:
            return True
    return False
