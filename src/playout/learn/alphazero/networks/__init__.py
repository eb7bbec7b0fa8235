"""The networks in PyTorch, and their export to models."""

import runpy
from typing import Any

import torch
from torch import nn

from playout.core.errors import BadInput
from playout.learn import settings
from playout.learn.alphazero.networks.dense import WEIGHTS, Dense, Residual
from playout.learn.alphazero.networks.network import Network
from playout.learn.alphazero.networks.sparse import Sparse
from playout.models.model import Model
from playout.models.signature import Signature

__all__ = ["Network", "new_network", "restored"]


def new_network(signature: Signature, chosen: settings.Network) -> Network:
    if chosen.q and (chosen.kind != "sparse" or signature.scored):
        raise BadInput("network.q needs a sparse network, and a game of wins and losses")
    if chosen.kind == "sparse":
        return Sparse(signature, chosen)
    if not (signature.input_shape and signature.policy_size):
        raise BadInput(f"a {chosen.kind} network needs a game with `encode` and `policy_index`")
    sizes = signature.input_shape, signature.policy_size, signature.players
    if chosen.kind == "custom":
        return Dense(signature, _custom(chosen.module)(*sizes))
    if len(signature.input_shape) != 3:
        raise BadInput(f"a residual network needs planes, which {signature.game}'s input is not")
    return Dense(signature, Residual(*sizes, chosen.blocks, chosen.channels))


def restored(model: Model, chosen: settings.Network) -> nn.Module:
    """The module that a batched model was exported from."""
    network = new_network(model.header.signature, chosen)
    assert isinstance(network, Dense)
    own = (name for name in model.arrays if name.startswith(WEIGHTS))
    network.module.load_state_dict({n[len(WEIGHTS) :]: torch.tensor(model.arrays[n]) for n in own})
    return network.module


def _custom(source: str) -> Any:
    path, _, name = source.rpartition(":")
    try:
        found = runpy.run_path(path).get(name) if path.endswith(".py") else None
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None
    if not callable(found):
        raise BadInput(f"network.module must name a class, as in net.py:MyNetwork, not {source!r}")
    return found
