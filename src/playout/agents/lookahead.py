"""The player that searches to a depth and trusts an evaluator there."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from playout.agents.agent import Agent
from playout.core.errors import BadInput
from playout.core.game import Game
from playout.core.random import seeded
from playout.core.state import Move, State
from playout.models.model import Model, load_model, shipped_model
from playout.search.analysis import Analysis
from playout.search.budget import Budget
from playout.search.depth.deepening import Aim, DepthSearch
from playout.search.depth.reading import analysis_of
from playout.search.depth.settings import Settings
from playout.search.depth.workspace import Workspace
from playout.search.monitor import current_monitor

SHIPPED, NONE = "shipped", "none"


class LookaheadAgent(Agent):
    """Alpha-beta over the players' moves, and an average over chance; `depth=1` is greedy.

    That is minimax in a game without chance, and expectimax in one with it, so it has both names.
    `model` judges the positions: a file, a run's folder, `shipped`, or `none` for the heuristic.
    """

    def __init__(
        self, settings: Settings, budget: Budget, model: str | None = None, seed: int | None = None
    ) -> None:
        if model is not None and settings.evaluator is not None:
            raise BadInput("a model is an evaluator too; give one or the other")
        if model not in (None, SHIPPED, NONE):
            settings = replace(settings, evaluator=load_model(str(model)))
        self._model = model
        self._settings, self._budget, self._seed = settings, budget, seed
        self._kept: Workspace | None = None

    def choose(self, state: State[Any]) -> Move:
        search = self._search(state, None, Aim.CHOICE)
        if search.interrupted:
            raise KeyboardInterrupt
        return search.standings[0].move

    def _analyze(self, state: State[Any], among: Collection[Move] | None) -> Analysis:
        aim = Aim.EVERY_VALUE if self._settings.alternatives else Aim.VALUE
        analysis, judge = (
            analysis_of(self._search(state, among, aim)),
            self._settings_for(state.game),
        )
        if isinstance(judge.evaluator, Model) and judge.evaluator.header.forecasts:
            return replace(analysis, details={**analysis.details, "value_kind": "forecast"})
        return analysis

    def _settings_for(self, game: Game[Any]) -> Settings:
        is_open = self._model is None and self._settings.evaluator is None
        if self._model == SHIPPED or (is_open and game.judged_by_model):
            return replace(self._settings, evaluator=shipped_model(game))
        return self._settings

    def _search(self, state: State[Any], among: Collection[Move] | None, aim: Aim) -> DepthSearch:
        space, self._kept = self._kept, None
        if space is None or space.game is not state.game:
            space = Workspace(state.game, self._settings_for(state.game), self._budget.bytes)
        rng, report = seeded(self._seed, "search"), current_monitor().report
        search = DepthSearch(state, space, self._budget, rng, among, aim)
        search.run((lambda: report(analysis_of(search))) if report else (lambda: None))
        self._kept = space if self._settings.reuse else None
        return search
