"""Gradient descent, for any network in PyTorch."""

import copy
import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, TypeVar

import numpy as np
import torch
from torch import Tensor, nn

from playout.core.errors import BadInput
from playout.learn.devices import CPU, Device
from playout.learn.hardware import Meter
from playout.learn.learner import Figures, require_finite
from playout.learn.settings import Training
from playout.models.archive import Arrays
from playout.models.reader import Scale

WARM_UP = 20  # steps
AVERAGE_EVERY = 8  # steps
AVERAGED_SHARE = 0.05  # of the steps so far, if that is fewer than the setting
SCALE_MEMORY = 500  # steps
LEAST_SPREAD = 1e-9

N = TypeVar("N", bound=nn.Module)
B = TypeVar("B")

Losses = dict[str, tuple[float, Tensor]]  # by name, each with its weight


class Fitter(Generic[N]):
    """The model is a running `average` of the weights.

    That gives what a falling learning rate gives at the end of a run, wherever the run is stopped.
    """

    def __init__(self, network: N, settings: Training, device: Device = CPU) -> None:
        self.network, self._settings = network.to(device.name).train(), settings
        self._device, self.meter = device, Meter()
        self._scaler = torch.amp.GradScaler(device.kind, enabled=device.half == torch.float16)
        self.average = copy.deepcopy(network).eval()
        self._optimiser = torch.optim.AdamW(
            network.parameters(), weight_decay=settings.weight_decay, fused=True
        )
        self.steps, self.scale = 0, Scale()

    def fit(
        self, batches: Iterable[B], losses_of: Callable[[B], Losses], seed: int, threads: int
    ) -> Figures:
        """Gives the mean of each loss."""
        torch.manual_seed(seed)
        torch.set_num_threads(threads)
        torch.set_flush_denormal(True)  # as the moments of rare inputs become
        history = defaultdict(list)
        try:
            for batch in batches:
                self.steps += 1
                with self.meter.working():
                    with self._device.as_default(), self._device.mixed():
                        losses = losses_of(batch)
                    figures = self._step(losses)
                for name, loss in figures.items():
                    history[f"loss/{name}"].append(loss)
        finally:
            torch.set_flush_denormal(False)
        return {name: float(np.mean(losses)) for name, losses in history.items()}

    def scaled(self, targets: Tensor) -> Tensor:
        """Scores may grow a hundredfold as play improves, and the outputs should stay near 1."""
        offset, spread = targets.mean().item(), targets.std().item()
        self.require_finite(offset, spread)
        share, old = 1 / min(self.steps, SCALE_MEMORY), self.scale
        self.scale = Scale(
            offset=old.offset + share * (offset - old.offset),
            spread=max(old.spread + share * (spread - old.spread), LEAST_SPREAD),
        )
        return (targets - self.scale.offset) / self.scale.spread

    def require_finite(self, *numbers: Any) -> None:
        require_finite(numbers, "training.learning_rate")

    def _step(self, losses: Losses) -> Figures:
        settings = self._settings
        factor = min(self.steps / WARM_UP, 1, math.sqrt(settings.steady_steps / self.steps))
        self._optimiser.param_groups[0]["lr"] = settings.learning_rate * factor
        figures = {name: loss.item() for name, (_, loss) in losses.items()}
        self.require_finite(*figures.values())
        self._optimiser.zero_grad()
        torch.autograd.backward([self._scaler.scale(w * loss) for w, loss in losses.values()])
        self._scaler.step(self._optimiser)
        self._scaler.update()
        if self.steps % AVERAGE_EVERY == 0 or self.steps < WARM_UP:
            self._update_average()
        return figures

    def _update_average(self) -> None:
        horizon = min(self._settings.averaged_steps, AVERAGED_SHARE * self.steps)
        latest = self.network.state_dict()
        for name, mean in self.average.state_dict().items():
            if mean.is_floating_point():
                mean.lerp_(latest[name], min(AVERAGE_EVERY / horizon, 1))

    def state(self) -> Arrays:
        parts = {"network": self.network.state_dict(), "average": self.average.state_dict()}
        parts |= {f"moments{i}": each for i, each in self._optimiser.state_dict()["state"].items()}
        arrays = {
            f"{part}/{name}": tensor.cpu().numpy()
            for part, tensors in parts.items()
            for name, tensor in tensors.items()
        }
        scale = [self.scale.offset, self.scale.spread]
        return arrays | {"trainer/steps": np.array(self.steps), "trainer/scale": np.array(scale)}

    def restore(self, state: Arrays) -> None:
        parts: dict[str, dict[str, Tensor]] = defaultdict(dict)
        for key, array in state.items():
            part, _, name = key.partition("/")
            parts[part][name] = torch.from_numpy(array)
        try:
            self.network.load_state_dict(parts["network"])
            self.average.load_state_dict(parts["average"])
        except RuntimeError:
            raise BadInput("the checkpoint is of another network; use a new folder") from None
        moments = {int(p.removeprefix("moments")): parts[p] for p in parts if "moments" in p}
        self._optimiser.load_state_dict(self._optimiser.state_dict() | {"state": moments})
        offset, spread = state["trainer/scale"]
        self.steps, self.scale = int(state["trainer/steps"]), Scale(offset=offset, spread=spread)


def dense_layers(layers: Iterable[Any]) -> dict[str, Any]:
    """The linear ones after the first, under the names that `models.sparse` reads."""
    tensors: dict[str, Any] = {}
    for depth, layer in enumerate(layers, 1):
        tensors |= {f"weights{depth}": layer.weight.T, f"bias{depth}": layer.bias}
    return tensors


def halved(tensors: Mapping[str, Tensor]) -> Arrays:
    return {name: each.detach().cpu().half().contiguous().numpy() for name, each in tensors.items()}
