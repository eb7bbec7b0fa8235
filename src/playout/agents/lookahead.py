"""The player that searches to a depth and trusts an evaluator there."""

from collections.abc import Collection
from typing import Any

from playout.agents.agent import Agent
from playout.core.random import seeded
from playout.core.state import Move, State
from playout.search.analysis import Analysis
from playout.search.budget import Budget
from playout.search.depth.deepening import DepthSearch
from playout.search.depth.reading import analysis_of
from playout.search.depth.settings import Settings


class LookaheadAgent(Agent):
    """Alpha-beta over the players' moves, and an average over chance; `depth=1` is greedy.

    That is minimax in a game without chance, and expectimax in one with it, so it has both names.
    """

    def __init__(self, settings: Settings, budget: Budget, seed: int | None = None) -> None:
        self._settings, self._budget, self._seed = settings, budget, seed

    def choose(self, state: State[Any]) -> Move:
        search = self._search(state, None, every_value=False)
        if search.interrupted:
            raise KeyboardInterrupt
        return search.standings[0].move

    def _analyze(self, state: State[Any], among: Collection[Move] | None) -> Analysis:
        return analysis_of(self._search(state, among, every_value=True))

    def _search(
        self, state: State[Any], among: Collection[Move] | None, every_value: bool
    ) -> DepthSearch:
        rng = seeded(self._seed, "search")
        search = DepthSearch(state, self._settings, self._budget, rng, among, every_value)
        search.run()
        return search
