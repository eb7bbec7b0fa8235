"""How fast a user's own tic-tac-toe is searched, beside OpenSpiel's.

Plain UCT with one random playout and no solver, from the opening position, on one thread. The two
sides take turns, and each is given its median rate per CPU-second. Needs the `bench` extra.
"""

import statistics
import time
from pathlib import Path

import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts
from open_spiel.python.games import tic_tac_toe  # noqa: F401 - registers python_tic_tac_toe

import playout

EXAMPLES = Path(__file__).parent.parent / "examples"
ROUNDS = 7
ROUND_SECONDS = 0.3
EXPLORATION = 1.4  # the same as Playout's, on returns from -1 to 1


def ours(file, simulations):
    state = playout.load(EXAMPLES / file).initial()
    return lambda seed: playout.agent("mcts", simulations=simulations, threads=1, seed=seed).choose(
        state
    )


def their_compiled(simulations):
    game = pyspiel.load_game("tic_tac_toe")

    def search(seed):
        evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
        bot = pyspiel.MCTSBot(game, evaluator, EXPLORATION, simulations, 1000, False, seed, False)
        bot.step(game.new_initial_state())

    return search


def their_plain(simulations):
    game = pyspiel.load_game("python_tic_tac_toe")

    def search(seed):
        rng = np.random.RandomState(seed)
        evaluator = mcts.RandomRolloutEvaluator(1, rng)
        bot = mcts.MCTSBot(game, EXPLORATION, simulations, evaluator, solve=False, random_state=rng)
        bot.step(game.new_initial_state())

    return search


def searches_a_second(search):
    started, searches = time.process_time(), 0
    while (spent := time.process_time() - started) < ROUND_SECONDS:
        search(searches)
        searches += 1
    return searches / spent


def compare(title, file, theirs, simulations, needed):
    sides = ours(file, simulations), theirs(simulations)
    for search in sides:
        search(0)  # compiles
    rounds = [[searches_a_second(search) for search in sides] for _ in range(ROUNDS)]
    own, peer = (simulations * statistics.median(rates) for rates in zip(*rounds, strict=True))
    print(f"{title:14}{simulations:>10,}{own:>12,.0f}{peer:>12,.0f}{own / peer:>8.1f}{needed:>8}")


if __name__ == "__main__":
    print("Tic-tac-toe, simulations a CPU-second")
    print(f"{'':14}{'A search':>10}{'Playout':>12}{'OpenSpiel':>12}{'Ratio':>8}{'Needed':>8}")
    compare("Compiled", "tictactoe.py", their_compiled, 10_000, needed=2)
    compare("Plain Python", "tictactoe_plain.py", their_plain, 1_000, needed=3)
    compare("Plain Python", "tictactoe_plain.py", their_plain, 10_000, needed=3)
