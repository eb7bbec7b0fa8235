"""Judging the world in which a descent has ended: playouts, and then the evaluator if need be."""

from playout.core.contract import OVER, Step, Values
from playout.core.kernel import inlined, kernel
from playout.core.primitives import clear
from playout.search.mcts import guidance, learning, tallies
from playout.search.mcts.worker import Method, Policy, Worker


@inlined
def evaluate(worker: Worker, method: Method) -> None:
    if method.solver and is_final(worker):
        worker.distance = 0
        if method.tallies:
            tallies.count_score(worker)
    elif method.playouts == 1:
        play_out(worker, method, worker.values)
    else:
        play_out_several(worker)


@kernel
def is_final(worker: Worker) -> bool:
    """Whether the game is over, and not by a draw that another path here might have avoided."""
    if worker.game.to_move(worker.world, worker.tables) != OVER:
        return False
    worker.game.returns(worker.world, worker.values, worker.tables)
    for player in range(worker.players):
        if worker.values.of[player] != worker.even:
            return True
    return not worker.method.endings_vary


@inlined
def play_on(worker: Worker, method: Method) -> None:
    """To the end of the game, or to the cutoff."""
    game = worker.game
    if method.learns or method.policy >= Policy.NETWORK:
        play_and_note(worker)
    elif worker.playout_limit:
        by_policy = worker.method.policy == Policy.HEURISTIC
        playout = game.policy_playout if by_policy else game.random_playout
        playout(worker.world, worker.playout_limit, worker.rng, worker.tables)


@inlined
def play_out(worker: Worker, method: Method, values: Values) -> None:
    game, world, tables = worker.game, worker.world, worker.tables
    play_on(worker, method)
    if game.to_move(world, tables) == OVER:
        game.returns(world, values, tables)
    else:
        worker.evaluator.evaluate(world, values, worker.evaluator.knowledge)
    if method.tallies:
        tallies.count_score(worker)
    if method.learns:
        learning.learn(worker, values)


@kernel
def play_out_several(worker: Worker) -> None:
    values, count, noted = Values(), worker.method.playouts, worker.noted_count
    worker.game.copy(worker.leaf, worker.world, worker.tables)
    clear(worker.values)
    for index in range(count):
        if index:
            worker.game.copy(worker.world, worker.leaf, worker.tables)
            worker.noted_count = noted
        play_out(worker, worker.method, values)
        for player in range(worker.players):
            worker.values.of[player] += values.of[player] / count


@kernel
def play_and_note(worker: Worker) -> None:
    """A move at a time, where the game's own playout would not say what it played, or does not
    know the policy.
    """
    game, world, tables, policy = (
        worker.game,
        worker.world,
        worker.tables,
        worker.method.policy,
    )
    choose = game.policy_move if policy == Policy.HEURISTIC else game.random_move
    played = 0
    while played < worker.playout_limit:
        player = game.to_move(world, tables)
        if player == OVER:
            return
        if policy >= Policy.MAST:
            move = learning.learned_move(worker, player)
        elif policy >= Policy.NETWORK:
            move = guidance.favourite(worker, player)
        else:
            move = choose(world, worker.rng, tables)
        if worker.method.learns:
            learning.note(worker, player, move)
        played += game.apply(world, move, worker.rng, tables) & Step.UNFINISHED == 0
