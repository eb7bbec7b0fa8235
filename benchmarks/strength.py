"""The matches that `best` must win: 400 games at 20 ms a move on one thread. Needs a quiet machine.

The peer is OpenSpiel's C++ `MCTSBot` with one random rollout and its solver on, on the same clock.
"""

import pyspiel

import playout
from benchmarks.speed import EXPLORATION
from benchmarks.table import Figure, show

GAMES, TIME, SEED = 400, "20ms", 1
GUIDED = "mcts:policy=heuristic,solver=true,reuse=true"
NO_NETWORK = {  # the best agents without one
    "connect4": GUIDED,
    "hearthstone": f"{GUIDED},selection=puct,exploration=0.75,cutoff=8",
}


class OpenSpielMcts(playout.Agent):
    def __init__(self, time, seed):
        self.game, seed = pyspiel.load_game("connect_four"), seed % 2**31
        self.bot = pyspiel.MCTSBot(
            self.game,
            pyspiel.RandomRolloutEvaluator(1, seed),
            EXPLORATION,
            max_simulations=10**9,
            max_memory_mb=1000,
            solve=True,
            seed=seed,
            verbose=False,
            max_wall_clock_time=time,
        )

    def choose(self, state):
        position = self.game.new_initial_state()
        for (column,) in state.history:
            position.apply_action(column)
        return (self.bot.step(position),)


def score(name, game, agent, opponent, least):
    result = playout.match(game, agent, opponent, games=GAMES, time=TIME, seed=SEED)
    assert not result.forfeits, result
    low, high = result.agents[0].interval
    label = f"{name}, % ({100 * low:.1f} to {100 * high:.1f})"
    return Figure(label, 100 * result.agents[0].score, least=least, style=".1f")


def figures():
    yield score("Connect Four against OpenSpiel", "connect4", "best", OpenSpielMcts, 80)
    yield score("Hearthstone against random", "hearthstone", "best", "random", 97)
    yield score("Hearthstone against mcts", "hearthstone", "best", "mcts", 75)


if __name__ == "__main__":
    show(figures())
