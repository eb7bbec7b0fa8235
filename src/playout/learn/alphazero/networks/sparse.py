"""The network for CPUs, which is compiled into the search."""

import itertools

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from playout.learn import settings
from playout.learn.alphazero.buffer import Bags, Batch
from playout.learn.alphazero.networks.network import Network, Outputs, of_legal_moves
from playout.learn.fitting import dense_layers, halved
from playout.models.archive import Arrays
from playout.models.signature import Signature

EMBEDDING_SPREAD = 0.03  # at the start


class Embedding(nn.Module):
    """A linear layer for sparse rows. Words are summed by role, and those sums are inputs too."""

    def __init__(self, inputs: int, outputs: int, roles: int, rank: int) -> None:
        super().__init__()
        self.inputs, self.roles = inputs, roles
        self.weight = nn.Parameter(torch.randn(inputs + roles * rank, outputs) * EMBEDDING_SPREAD)

    def forward(self, bags: Bags, words: Tensor) -> Tensor:
        if not self.roles:
            return _summed(bags, self.weight)
        (indices, weights, starts), is_word = bags, bags.indices >= self.inputs
        plain_starts = np.cumulative_sum(~is_word, dtype=np.int64, include_initial=True)[starts]
        plain = Bags(indices[~is_word], weights[~is_word], plain_starts)
        rows = np.repeat(np.arange(len(starts) - 1), np.diff(starts - plain_starts))
        roles, numbers = np.divmod(indices[is_word] - self.inputs, len(words))
        vectors = words.index_select(0, torch.as_tensor(numbers))
        sums = torch.zeros((len(starts) - 1) * self.roles, words.shape[1]).index_add(
            0,
            torch.as_tensor(rows * self.roles + roles),
            vectors * torch.as_tensor(weights[is_word, None]),
        )
        by_role = sums.reshape(-1, self.roles * words.shape[1]) @ self.weight[self.inputs :]
        return _summed(plain, self.weight) + by_role


def _summed(bags: Bags, rows: Tensor) -> Tensor:
    indices, weights, starts = map(torch.as_tensor, bags)
    return functional.embedding_bag(
        indices, rows, starts, mode="sum", per_sample_weights=weights, include_last_offset=True
    )


class Sparse(Network):
    """The twin of `models.sparse`. A policy needs a scorer unless a move is a single input."""

    kind = "sparse"

    def __init__(self, signature: Signature, chosen: settings.Network) -> None:
        super().__init__()
        layers, scorer, roles = chosen.layers, chosen.scorer, signature.word_roles
        self.players = signature.players
        self.has_scorer = signature.move_inputs != signature.policy_size or chosen.q
        context = scorer if self.has_scorer else signature.policy_size
        self.words = torch.zeros(signature.words, chosen.embedding)
        if signature.words:
            self.words = nn.Parameter(self.words)
        self.first = Embedding(signature.inputs, layers[0], roles, chosen.embedding)
        self.bias = nn.Parameter(torch.zeros(layers[0]))
        widths = itertools.pairwise([*layers, signature.players + context])
        self.rest = nn.ModuleList(itertools.starmap(nn.Linear, widths))
        self.length = nn.Linear(layers[-1], 1)
        if self.has_scorer:
            self.moves = Embedding(signature.move_inputs, scorer, roles, chosen.embedding)
            self.logit = nn.Parameter(torch.randn(signature.policy_heads, scorer) / scorer**0.5)
        self.q = nn.Parameter(torch.zeros(signature.policy_heads, scorer)) if chosen.q else None

    def forward(self, batch: Batch) -> Outputs:
        sums = self.first(batch.positions, self.words) + self.bias
        for layer in self.rest:
            sums = layer(hidden := sums.relu())
        values, context = sums[:, : self.players], sums[:, self.players :]
        lengths = self.length(hidden)[:, 0]
        if not self.has_scorer:
            return Outputs(of_legal_moves(context, batch), values, lengths)
        owners, firsts = (
            torch.as_tensor(batch.owners),
            batch.moves.indices[batch.moves.starts[:-1]],
        )
        units = (context.index_select(0, owners) + self.moves(batch.moves, self.words)).relu()
        heads = torch.as_tensor(np.minimum(firsts, len(self.logit) - 1))[:, None]
        logits = (units @ self.logit.T).gather(1, heads)[:, 0]
        if self.q is None:
            return Outputs(logits, values, lengths)
        leads = (units @ self.q.T).gather(1, heads)[:, 0]
        return Outputs(logits, values, lengths, values[:, 0].detach().gather(0, owners) + leads)

    def export(self) -> Arrays:
        tensors = {"weights0": self.first.weight, "bias0": self.bias} | dense_layers(self.rest)
        if self.has_scorer:
            tensors |= {"moves": self.moves.weight, "logit": self.logit}
        if self.q is not None:
            tensors["q"] = self.q
        return halved(tensors | ({"words": self.words} if len(self.words) else {}))
