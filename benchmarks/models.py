"""The shipped models: `python -m benchmarks.models [pons|games|tsp|equal_time ...]`.

`pons=MODEL` judges another model, and `tsp=DIR` keeps its run there. AlphaZero.jl's figures are
read off its published chart, after 15 to 30 hours on an RTX 2070. Pascal Pons' positions are in
`PLAYOUT_TEST_DATA`, and bitbully scores their moves.
"""

import functools
import os
from pathlib import Path

import bitbully
import numpy as np

import playout
from benchmarks.learning import trained
from benchmarks.strength import NO_NETWORK
from benchmarks.table import Figure, show_parts

ALPHAZERO_JL = {"L3_R1": 0, "L2_R1": 0, "L1_R1": 0, "L1_R2": 2.1, "L2_R2": 2.8, "L1_R3": 7.5}
GAMES = {"connect4": 400, "hearts": 2000, "hive": 400, "chess": 400, "tsp": 50}
TSP_MINUTES = 3


@functools.cache
def solver():
    return bitbully.BitBully()


@functools.cache
def sound_moves(position):
    """Those that keep the outcome."""
    scores = solver().score_all_moves(bitbully.Board([int(column) - 1 for column in position]))
    best = np.sign(max(scores.values()))
    return {str(column + 1) for column, score in scores.items() if np.sign(score) == best}


def pons(model=None):
    game = playout.load("connect4")
    for solves in (False, True):
        agent = playout.agent("alphazero", model=model, simulations=600, solver=solves, seed=1)
        for name, peer in ALPHAZERO_JL.items():
            lines = Path(os.environ["PLAYOUT_TEST_DATA"], "connect4", f"Test_{name}").read_text()
            positions = lines.split()[::2]
            errors = [agent.analyze(game.parse(p)).best not in sound_moves(p) for p in positions]
            label = f"{name}, solver {'on' if solves else 'off'}: % worse moves"
            percent = 100 * sum(errors) / len(errors)
            yield Figure(label, percent, peer, most=peer or None, style=".1f")


def duel(game, *agents, **budget):
    result = playout.match(game, *agents, **{"games": GAMES[game], "seed": 1} | budget)
    assert not result.forfeits, result
    (own, theirs), (low, high) = result.agents, result.agents[0].interval
    label = f"{game}: {result.measure or 'wins'} ({low:.4g} to {high:.4g})"
    return Figure(label, own.score, theirs.score, style=",.3f")


def games():
    for game in ("hearts", "hive", "chess"):
        yield duel(game, "alphazero", "mcts", simulations=100)


def tsp(kept=None):
    folder, _ = trained("tsp", TSP_MINUTES, kept, threads=1)
    yield duel("tsp", f"alphazero:model={folder}", "mcts", simulations=100)


def equal_time():
    """Where the model loses heavily, a few games show it."""
    yield duel("connect4", "best", NO_NETWORK["connect4"], time="20ms")
    yield duel("hearts", "alphazero", "best", time="20ms", games=300, seed=7)
    for game in ("hive", "chess"):
        for agent in ("alphazero:solver=true,reuse=true", "best:model=shipped"):
            yield duel(game, agent, "best", time="20ms", games=20, seed=7)


if __name__ == "__main__":
    show_parts(pons, games, tsp, equal_time)
