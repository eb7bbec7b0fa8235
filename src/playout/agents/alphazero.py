"""The player that searches under a trained network."""

from dataclasses import dataclass
from typing import Any, Literal

from playout.agents.searchers import MctsAgent
from playout.core.errors import BadInput
from playout.core.game import Game
from playout.models.model import load_model, shipped_model
from playout.models.query import Session
from playout.search.budget import Budget
from playout.search.mcts.search import Mcts
from playout.search.mcts.settings import Settings

MAX_BATCH = 4096


@dataclass(frozen=True)
class GuidedSettings(Settings):
    """The search's options, with the defaults that suit a network."""

    selection: Literal["uct", "puct", "gumbel"] = "puct"
    noise: float = 0.0
    value_scale: float = 0.5
    cutoff: int | None = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.playouts != 1 or self.evaluator is not None:
            raise BadInput("the network judges each leaf once; leave out `playouts`, `evaluator`")
        if self.device != "cpu":
            raise BadInput("`device` is for playouts; a network goes to a GPU by `provider=cuda`")
        if self.policy in ("network", "q") and self.cutoff == 0:
            raise BadInput(f"policy={self.policy} is for playouts; give them a `cutoff` above 0")


class AlphaZeroAgent(MctsAgent):
    """Tree search with a network's priors and values; `model` is a file or a run's folder."""

    def __init__(
        self,
        budget: Budget,
        settings: GuidedSettings,
        model: str | None = None,
        symmetric: bool = False,
        batch: int = 8,
        provider: Literal["cpu", "cuda", "tensorrt"] = "cpu",
        delegate: str | None = None,
        seed: int | None = None,
    ) -> None:
        super().__init__(budget, settings, seed)
        if not 1 <= batch <= MAX_BATCH:
            raise BadInput(f"batch must be from 1 to {MAX_BATCH:,}")
        self._model = None if model is None else load_model(model)
        self._symmetric, self._batch = symmetric, batch
        self._provider, self._delegate = provider, delegate
        self._game: Game[Any] | None = None
        self._sessions: list[Session] = []  # for that game; they remember what they have seen

    def _new_search(self, game: Game[Any]) -> Mcts:
        if game is not self._game:
            model, threads = self._model or shipped_model(game), self._settings.workers
            if self._settings.policy == "q" and "q" not in model.arrays:
                raise BadInput(f"{model.name} has no Q head; train it with network.q=true")
            is_apart = model.is_batched or self._provider != "cpu" or self._delegate
            forward = model.forward(self._provider, threads, self._delegate) if is_apart else None
            self._sessions = [
                model.session(game, self._batch, self._symmetric, forward)
                for _ in range(1 if model.is_batched else threads)
            ]
            self._game = game
        return Mcts(game, self._settings, self._budget, self._sessions)
