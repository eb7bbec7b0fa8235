"""Two threads on one tree against one: simulations in a second, and a match at equal time.

It needs two idle cores. With `--speed`, it plays no matches.
"""

import statistics
import sys

import playout
from benchmarks.strength import NO_NETWORK, score
from benchmarks.table import Figure, show

ROUNDS = 5
LEAST = {"connect4": None, "hearthstone": 1.7}


def speed_up(game, spec):
    def rate(threads, seed):
        found = playout.agent(spec, time=0.5, threads=threads, seed=seed).analyze(
            game.example(seed)
        )
        return found.simulations / found.seconds

    rate(2, 0)
    return statistics.median(rate(2, seed) / rate(1, seed) for seed in range(1, ROUNDS + 1))


def speeds():
    for name, least in LEAST.items():
        for spec in ("mcts", "best"):
            ratio = speed_up(playout.load(name), spec)
            yield Figure(f"{name} {spec}, two threads over one", ratio, least=least, style=".2f")


def matches():
    for name, spec in NO_NETWORK.items():
        yield score(f"{name}, two against one", name, f"{spec},threads=2", spec, 50)


if __name__ == "__main__":
    show(speeds(), () if "--speed" in sys.argv else matches())
