"""Speed on one core, in work per CPU-second.

The yardstick is OpenSpiel's C++ `MCTSBot` on Connect Four: the opening position, 10,000 simulations
a search, one random rollout and no solver. It is measured in every round, between the other jobs,
and a figure is the median of its ratios to it, which carry over from one machine to another.

The Hearthstone peer is the C++ engine of peter1591/hearthstone-ai. Its ratios are not measured
here: they come from one aarch64 core, on which the yardstick ran at 139,000 simulations a second.
"""

import statistics
import time

import pyspiel

import playout
from benchmarks.table import Figure, show

ROUNDS = 7
ROUND_SECONDS = 0.4
EXPLORATION = 1.4  # the same as Playout's, on returns from -1 to 1
CONNECT4_SEARCH = 10_000
HEARTHSTONE_SEARCH = 100_000


def mirror(deck):
    return playout.load("hearthstone", decks=(deck, deck), mulligan=False)


def search(game, simulations, seed):
    """Plain `mcts` from the first turn."""
    agent = playout.agent("mcts", simulations=simulations, threads=1, seed=seed)
    return agent.analyze(game.initial(seed))


def yardstick():
    game = pyspiel.load_game("connect_four")

    def job(seed):
        evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
        limits = {"max_simulations": CONNECT4_SEARCH, "max_memory_mb": 1000}
        bot = pyspiel.MCTSBot(
            game, evaluator, EXPLORATION, **limits, solve=False, seed=seed, verbose=False
        )
        return bot.mcts_search(game.new_initial_state()).explore_count

    return job


def searches(game, simulations):
    return lambda seed: search(game, simulations, seed).simulations


def random_games(game):
    return lambda seed: playout.random_games(game, 5000, seed).games


def rate(job, seed):
    """A job takes a seed and says how much work it did."""
    started, work = time.process_time(), 0
    while (spent := time.process_time() - started) < ROUND_SECONDS:
        work += job(seed)
    return work / spent


def figures():
    mage, warlock = mirror("basic-mage"), mirror("expert-warlock")
    rows = {  # the job, the peer's yardsticks and the target's
        "Connect Four simulations": (searches(playout.load("connect4"), CONNECT4_SEARCH), 1, 10),
        "Mage mirror, random games": (random_games(mage), 0.151, 0.30),
        "Warlock mirror, random games": (random_games(warlock), 0.177, 0.35),
        "Mage mirror, simulations": (searches(mage, HEARTHSTONE_SEARCH), 0.115, 0.23),
        "Warlock mirror, simulations": (searches(warlock, HEARTHSTONE_SEARCH), None, None),
    }
    jobs = [yardstick(), *(job for job, _, _ in rows.values())]
    for job in jobs:
        job(0)  # compiles
    rounds = [[rate(job, seed) for job in jobs] for seed in range(1, ROUNDS + 1)]
    yardsticks, *rates = zip(*rounds, strict=True)
    for (name, (_, peer, least)), own in zip(rows.items(), rates, strict=True):
        ratios = [ours / theirs for ours, theirs in zip(own, yardsticks, strict=True)]
        peer_rate = peer and peer * statistics.median(yardsticks)
        yield Figure(f"{name} a second", statistics.median(own), peer_rate)
        yield Figure("  in yardsticks", statistics.median(ratios), peer, least, style=".3f")


if __name__ == "__main__":
    show(figures())
