"""What a trainer needs of a network."""

from abc import ABC, abstractmethod
from typing import ClassVar, Literal, NamedTuple

import torch
from torch import Tensor, nn

from playout.learn.alphazero.buffer import Batch
from playout.models.archive import Arrays


class Outputs(NamedTuple):
    logits: Tensor  # [move]: of the legal moves alone, so nothing needs masking
    values: Tensor  # [position, seat]
    lengths: Tensor | None  # [position]
    q: Tensor | None = None  # [move]: as a value output for the mover


class Network(nn.Module, ABC):
    kind: ClassVar[Literal["sparse", "onnx"]]

    @abstractmethod
    def forward(self, batch: Batch) -> Outputs: ...

    @abstractmethod
    def export(self) -> Arrays: ...


def of_legal_moves(logits: Tensor, batch: Batch) -> Tensor:
    indices = batch.moves.indices[batch.moves.starts[:-1]]
    return logits.flatten().gather(0, torch.as_tensor(batch.owners * logits.shape[1] + indices))
