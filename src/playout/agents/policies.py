"""Players that do not search."""

from collections.abc import Collection
from typing import Any

from playout.agents.agent import Agent
from playout.core.contract import Step
from playout.core.random import Rng, below, seeded
from playout.core.state import Move, State

TRIES = 20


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

    def _choose_among(self, state: State[Any], among: Collection[Move]) -> Move:
        """Its own choice if that is allowed within a few tries, and otherwise any."""
        own = (move for _ in range(TRIES) if (move := self.choose(state)) in among)
        return next(own, None) or [*among][below(self._rng, len(among))]


class HeuristicAgent(RandomAgent):
    """The game's playout policy."""

    _kernel = "policy_move"
