"""Players that do not search."""

from typing import Any

from playout.agents.agent import Agent
from playout.core.contract import Step
from playout.core.random import Rng, seeded
from playout.core.state import Move, State


class RandomAgent(Agent):
    """Uniform moves, or uniform at each stage of a staged move."""

    _kernel = "random_move"

    def __init__(self, seed: int | None = None) -> None:
        self._rng = seeded(seed, "agent")

    def choose(self, state: State[Any]) -> Move:
        game, record = state.game, state.sampled(self._rng)
        pick = getattr(game.kernels, self._kernel)
        move: Move = ()
        while True:
            key = pick(record, self._rng, game.tables)
            move += (key,)
            if not (
                game.staged
                and game.kernels.apply(record, key, Rng(), game.tables) & Step.UNFINISHED
            ):
                return move


class HeuristicAgent(RandomAgent):
    """The game's playout policy."""

    _kernel = "policy_move"
