"""The player that uses Monte Carlo tree search."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from playout.agents.agent import Agent
from playout.core.random import seeded
from playout.core.state import Move, State
from playout.search.analysis import Analysis
from playout.search.budget import Budget
from playout.search.mcts import export, reading
from playout.search.mcts.search import Mcts
from playout.search.mcts.settings import Settings


class MctsAgent(Agent):
    """Monte Carlo tree search; by default plain UCT with one random playout."""

    def __init__(self, budget: Budget, settings: Settings, seed: int | None = None) -> None:
        self._budget, self._settings, self._seed = budget, settings, seed
        self._kept: Mcts | None = None

    def choose(self, state: State[Any]) -> Move:
        search = self._search(state, None)
        if search.interrupted:
            raise KeyboardInterrupt
        return reading.best_move(search)

    def _analyze(self, state: State[Any], among: Collection[Move] | None) -> Analysis:
        return reading.analysis_of(self._search(state, among))

    def _explore(self, state: State[Any], moves: int) -> Analysis:
        search = self._search(state, None)
        return replace(reading.analysis_of(search), tree=export.diagram_of(search, moves))

    def _search(self, state: State[Any], among: Collection[Move] | None) -> Mcts:
        search, self._kept = self._kept, None
        if search is None or among is not None or not search.advance_to(state):
            search = Mcts(state.game, self._settings, self._budget)
        search.run(state, seeded(self._seed, "search"), among)
        self._kept = search if self._settings.reuse else None
        return search
