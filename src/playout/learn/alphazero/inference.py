"""One accelerator for the batches of many searches."""

import threading
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from playout.learn.alphazero.networks import restored
from playout.learn.devices import Device, torch_forward
from playout.learn.hardware import TORCH, Meter
from playout.learn.settings import Network
from playout.models.backends import Forward
from playout.models.model import Model


@dataclass(frozen=True)
class Accelerator:
    provider: str
    device: Device
    network: Network

    def forward(self, model: Model, meter: Meter) -> Forward:
        if self.provider == TORCH:
            return merged(torch_forward(restored(model, self.network), self.device), meter)
        return merged(model.forward(self.provider), meter)


def merged(forward: Forward, meter: Meter) -> Forward:
    """The calls that come while one batch runs make the next. Meanwhile, other threads search."""
    turn, running = threading.Condition(), threading.Event()
    waiting: list[tuple[NDArray[np.float32], Future[Any]]] = []

    def answer(calls: list[tuple[NDArray[np.float32], Future[Any]]]) -> None:
        ends = np.cumsum([len(inputs) for inputs, _ in calls])
        try:
            with meter.working():
                outputs = forward(np.concatenate([inputs for inputs, _ in calls]))
            for (inputs, future), end in zip(calls, ends, strict=True):
                future.set_result([each[end - len(inputs) : end] for each in outputs])
        except BaseException as error:
            for _, future in calls:
                future.set_exception(error)

    def call(inputs: NDArray[np.float32]) -> Any:
        with turn:
            waiting.append((inputs, future := Future[Any]()))
            turn.wait_for(lambda: future.done() or not running.is_set())
            if future.done():
                return future.result()
            calls, waiting[:] = [*waiting], []
            running.set()
        answer(calls)
        with turn:
            running.clear()
            turn.notify_all()
        return future.result()

    return call
