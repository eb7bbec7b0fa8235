"""From batches to a model."""

from collections.abc import Iterable

import torch
from torch import Tensor
from torch.nn import functional

from playout.learn.alphazero.buffer import Batch, Trials
from playout.learn.alphazero.networks import Network, new_network
from playout.learn.devices import CPU, Device
from playout.learn.fitting import Fitter, Losses
from playout.learn.learner import Figures
from playout.learn.settings import Settings
from playout.models.model import Header, Model
from playout.models.signature import Signature


class Trainer(Fitter[Network]):
    def __init__(self, signature: Signature, settings: Settings, device: Device = CPU) -> None:
        torch.manual_seed(settings.seed)
        network = new_network(signature, settings.network)
        precise = device if network.kind == "onnx" else Device(device.name)  # small nets gain none
        super().__init__(network, settings.training, precise)
        self._signature = signature

    def train(self, batches: Iterable[Batch], seed: int, threads: int) -> Figures:
        return self.fit(batches, self._losses, seed, threads)

    def model(self) -> Model:
        arrays = self.average.export()
        self.require_finite(*arrays.values())
        return Model(
            Header(kind=self.average.kind, signature=self._signature, scale=self.scale), arrays
        )

    def _losses(self, batch: Batch) -> Losses:
        settings, outputs = self._settings, self.network(batch)
        targets = torch.as_tensor(batch.values)
        if self._signature.scored:
            value = functional.mse_loss(outputs.values, self.scaled(targets)) / 2
        else:
            value = _surprise(outputs.values, targets)
        losses = {
            "policy": (1.0, divergence(outputs.logits, batch)),
            "value": (settings.value_weight, value),
        }
        if outputs.lengths is not None and settings.length_weight:
            length = functional.huber_loss(outputs.lengths, torch.as_tensor(batch.lengths))
            losses["length"] = settings.length_weight, length
        if outputs.q is not None and batch.trials:
            tried = outputs.q.gather(0, torch.as_tensor(batch.trials.moves))
            losses["q"] = settings.q_weight, _surprise(tried, self._q_targets(batch.trials))
        return losses

    @torch.no_grad()
    def _q_targets(self, trials: Trials) -> Tensor:
        """Q-learning: a stage is worth the best of the next, and a whole move where it leads."""
        after, outputs = trials.after, self.average(trials.after)
        owners = torch.as_tensor(after.owners)
        values = outputs.values.gather(1, torch.as_tensor(trials.seats)[:, None])[:, 0]
        best = values.scatter_reduce(0, owners, outputs.q, "amax", include_self=False)
        returns = torch.as_tensor(after.values[:, 0])
        return torch.where(torch.as_tensor(trials.ends), returns, best.tanh())


def _surprise(outputs: Tensor, targets: Tensor) -> Tensor:
    """The sigmoid of twice an output is its tanh, moved to lie from 0 to 1."""
    return functional.binary_cross_entropy_with_logits(2 * outputs, ((targets + 1) / 2).clamp(0, 1))


def divergence(logits: Tensor, batch: Batch) -> Tensor:
    """Of the policy from its target, by the mean position. The softmax is over the legal moves."""
    owners, shares = torch.as_tensor(batch.owners), torch.as_tensor(batch.shares)
    zeros = torch.zeros(len(batch.values))
    top = zeros.scatter_reduce(0, owners, logits.detach(), "amax", include_self=False)
    lowered = logits - top.gather(0, owners)
    logarithms = lowered - zeros.index_add(0, owners, lowered.exp()).gather(0, owners).log()
    return (shares.xlogy(shares) - shares * logarithms).sum() / shares.sum().clamp(min=1)
