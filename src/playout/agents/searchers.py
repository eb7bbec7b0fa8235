"""Players that search."""

import time as clock
from collections.abc import Collection
from typing import Any, Literal

from playout.agents.agent import Agent
from playout.core.errors import BadInput
from playout.core.options import Bytes, Seconds
from playout.core.random import seeded
from playout.core.state import Move, State
from playout.search import reading
from playout.search.analysis import Analysis
from playout.search.budget import Budget
from playout.search.mcts import Mcts, Settings


class MctsAgent(Agent):
    """Monte Carlo tree search; by default plain UCT with one random playout."""

    def __init__(
        self,
        simulations: int | None = None,
        time: Seconds | None = None,
        memory: Bytes | None = None,
        threads: int = 1,
        seed: int | None = None,
        exploration: float = Settings.exploration,
        policy: Literal["random", "heuristic"] = "random",
        graph: bool | None = None,
    ) -> None:
        if threads != 1:
            raise BadInput("the search runs on one thread; use threads=1")
        self._budget, self._seed = Budget(simulations, time, memory), seed
        self._settings = Settings(exploration, policy == "heuristic", graph)

    def choose(self, state: State[Any]) -> Move:
        return reading.best_move(self._search(state, None)[0])

    def _analyze(self, state: State[Any], among: Collection[Move] | None) -> Analysis:
        return reading.analysis_of(*self._search(state, among))

    def _search(self, state: State[Any], among: Collection[Move] | None) -> tuple[Mcts, float]:
        search = Mcts(state, self._settings, self._budget, seeded(self._seed, "search"), among)
        started = clock.perf_counter()
        search.run()
        return search, clock.perf_counter() - started
