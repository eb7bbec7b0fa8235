"""From a model to games, on a cluster. Its workers need no PyTorch."""

import functools
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np
import ray
from numpy.typing import NDArray
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from playout.cluster.parcel import Parcel
from playout.cluster.tasks import RETRIES, Shared, Tasks, awaited, cpus
from playout.core.game import Game
from playout.learn.alphazero.actor import Actor
from playout.learn.alphazero.games import Games
from playout.learn.settings import SelfPlay
from playout.models.backends import Forward
from playout.models.model import Model

if TYPE_CHECKING:
    from playout.learn.alphazero.inference import Accelerator
    from playout.learn.hardware import Meter

SHARES_A_CPU = 4
MOST_CALLERS = 1024  # of the inference actor, at once


class RemoteCrew:
    """With an accelerator, one actor on this machine evaluates for all the workers.

    Two of them then share a core, so that one searches while the other waits.
    """

    def __init__(
        self, parcel: Parcel, players: int, accelerator: "Accelerator | None", meter: "Meter"
    ) -> None:
        self._parcel, self._players, self._inference = Shared.of(parcel), players, None
        self._meter = meter
        if accelerator:
            here = NodeAffinitySchedulingStrategy(ray.get_runtime_context().get_node_id(), False)
            actor: Any = ray.remote(Inference)
            self._inference = actor.options(
                num_cpus=0,
                scheduling_strategy=here,
                max_concurrency=MOST_CALLERS,
                max_restarts=RETRIES,
                max_task_retries=RETRIES,
            ).remote(accelerator)

    def play(
        self,
        model: Model,
        settings: SelfPlay,
        seeds: NDArray[np.int64],
        is_over: Callable[[], bool],
        errand: Callable[[], None],
    ) -> Games:
        """The games that `crew.play_games` gives. This machine runs the `errand` meanwhile."""
        cpu_share, shared = 0.5 if self._inference else 1, Shared.of(model)
        workers = int(max(cpus(), 1) / cpu_share)
        at_once = min(settings.batch, -(-len(seeds) // workers)) if model.is_batched else 1
        # While a task waits for the actor, Ray would start any queued one in a new process.
        shares = workers * (1 if self._inference else SHARES_A_CPU)
        size, parts = max(-(-len(seeds) // shares), at_once), dict[int, Games]()
        with Tasks(play, cpu_share) as tasks:
            for first in range(0, len(seeds), size):
                share = first, seeds[first : first + size]
                tasks.add(self._parcel, shared, self._inference, settings, at_once, *share)
            errand()
            while tasks and not is_over():
                parts.update(tasks.finished())
            parts.update(tasks.finished(0))
        if self._inference:
            self._meter.elsewhere = awaited(self._inference.busy_seconds.remote())
        return Games.joined([Games.blank(self._players), *(parts[n] for n in sorted(parts))])


def play(
    parcel: Shared[Parcel],
    model: Shared[Model],
    inference: Any,
    settings: SelfPlay,
    at_once: int,
    first: int,
    seeds: NDArray[np.int64],
) -> tuple[int, Games]:
    """On a worker."""

    def forward(inputs: NDArray[np.float32]) -> Any:
        return awaited(inference.forward.remote(model, inputs))

    game = _game(parcel)
    session = model.get().session(game, at_once, forward=forward if inference else None)
    return first, Actor(game, session, settings).play(seeds)


@functools.lru_cache(maxsize=1)
def _game(parcel: Shared[Parcel]) -> Game[Any]:
    return parcel.get().game.for_training()


class Inference:
    def __init__(self, accelerator: "Accelerator") -> None:
        from playout.learn.hardware import Meter

        self._accelerator, self._meter, self._lock = accelerator, Meter(), threading.Lock()
        self._forwards: dict[Shared[Model], Forward] = {}  # for the latest model

    def forward(self, model: Shared[Model], inputs: NDArray[np.float32]) -> Any:
        with self._lock:
            if model not in self._forwards:
                self._forwards = {model: self._accelerator.forward(model.get(), self._meter)}
            forward = self._forwards[model]
        return forward(inputs)

    def busy_seconds(self) -> float:
        return self._meter.seconds
