"""Networks that take a whole array of inputs, and are exported to ONNX."""

import copy
import io
import math
import warnings
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from playout.core.errors import BadInput
from playout.learn.alphazero.buffer import Batch
from playout.learn.alphazero.networks.network import Network, Outputs, of_legal_moves
from playout.models.archive import Arrays
from playout.models.signature import Signature

HEAD_CHANNELS, VALUE_UNITS = 4, 64
WEIGHTS = "torch/"  # and then a name in the module's state


class Dense(Network):
    """Any module from inputs [row, *input_shape] to logits [row, policy_size], value outputs
    [row, seat] and, if it likes, the logarithm of the steps that are left [row].
    """

    kind = "onnx"

    def __init__(self, signature: Signature, module: nn.Module) -> None:
        super().__init__()
        self.shape, self.module = signature.input_shape, module
        with torch.no_grad():
            given = [tuple(each.shape) for each in module.eval()(torch.zeros(2, *self.shape))]
        wanted = [(2, signature.policy_size), (2, signature.players), (2,)]
        if given not in (wanted, wanted[:2]):
            raise BadInput(f"for two positions, the network gives {given}, not {wanted[:2]}")

    def forward(self, batch: Batch) -> Outputs:
        (indices, weights, starts), cells = batch.positions, math.prod(self.shape)
        rows, is_cell = np.repeat(np.arange(len(batch.values)), np.diff(starts)), indices < cells
        inputs = np.zeros((len(batch.values), cells), np.float32)
        np.add.at(inputs, (rows[is_cell], indices[is_cell]), weights[is_cell])
        outputs = self.module(torch.as_tensor(inputs).reshape(-1, *self.shape))
        logits, values, *rest = (each.float() for each in outputs)
        return Outputs(of_legal_moves(logits, batch), values, rest[0] if rest else None)

    def export(self) -> Arrays:
        """By the tracing exporter, which is much quicker: a run exports after each iteration.

        The weights are there as PyTorch has them too, for self-play on its devices.
        """
        module = copy.deepcopy(self.module).cpu()
        graph: Any = io.BytesIO()
        names = ["inputs", "policy", "value"]
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            torch.onnx.export(
                _Heads(module).eval(),
                (torch.zeros(2, *self.shape),),
                graph,
                input_names=names[:1],
                output_names=names[1:],
                dynamic_axes={name: {0: "rows"} for name in names},
                dynamo=False,
            )
        weights = {WEIGHTS + name: each.numpy() for name, each in module.state_dict().items()}
        return {"graph": np.frombuffer(graph.getvalue(), np.uint8), **weights}


class _Heads(nn.Module):
    """Those that a search reads."""

    def __init__(self, module: nn.Module) -> None:
        super().__init__()
        self.module = module

    def forward(self, inputs: Tensor) -> tuple[Tensor, ...]:
        return tuple(self.module(inputs)[:2])


class Residual(nn.Module):
    def __init__(
        self, shape: tuple[int, ...], policy_size: int, players: int, blocks: int, channels: int
    ) -> None:
        super().__init__()
        planes, cells = shape[0], math.prod(shape[1:])
        self.stem = _convolution(planes, channels, 3)
        self.blocks = nn.ModuleList(
            nn.Sequential(
                _convolution(channels, channels, 3), nn.ReLU(), _convolution(channels, channels, 3)
            )
            for _ in range(blocks)
        )
        self.policy = nn.Sequential(*_head(channels), nn.Linear(HEAD_CHANNELS * cells, policy_size))
        self.value = nn.Sequential(
            *_head(channels),
            nn.Linear(HEAD_CHANNELS * cells, VALUE_UNITS),
            nn.ReLU(),
            nn.Linear(VALUE_UNITS, players + 1),
        )

    def forward(self, inputs: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        planes = self.stem(inputs).relu()
        for block in self.blocks:
            planes = (planes + block(planes)).relu()
        outputs = self.value(planes)
        return self.policy(planes), outputs[:, :-1], outputs[:, -1]


def _convolution(inputs: int, outputs: int, size: int) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, size, padding=size // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs))


def _head(channels: int) -> list[nn.Module]:
    return [_convolution(channels, HEAD_CHANNELS, 1), nn.ReLU(), nn.Flatten()]
