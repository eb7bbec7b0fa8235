"""Where PyTorch works, and in what precision."""

import contextlib
import re
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from playout.core.errors import BadInput
from playout.models.backends import Forward


@dataclass(frozen=True)
class Device:
    name: str = "cpu"  # as PyTorch knows it
    half: torch.dtype | None = None  # for mixed precision

    @property
    def kind(self) -> str:
        return self.name.partition(":")[0]

    @property
    def title(self) -> str:
        is_cuda = self.kind == "cuda"
        return f"{self.name} ({torch.cuda.get_device_name(self.name)})" if is_cuda else self.name

    def as_default(self) -> contextlib.AbstractContextManager[Any]:
        """For the tensors that this thread makes."""
        return contextlib.nullcontext() if self.name == "cpu" else torch.device(self.name)

    def mixed(self) -> contextlib.AbstractContextManager[Any]:
        return torch.autocast(self.kind, self.half) if self.half else contextlib.nullcontext()


CPU = Device()


def find_device(asked: str) -> Device:
    if asked == "auto":
        has_mps = torch.backends.mps.is_available()
        asked = "cuda" if torch.cuda.is_available() else "mps" if has_mps else "cpu"
    if asked == "cpu":
        return CPU
    if asked == "mps":
        if not torch.backends.mps.is_available():
            raise BadInput("there is no MPS device; it takes a Mac with Apple's own processor")
        return Device(asked, torch.float16)
    if not (found := re.fullmatch(r"cuda(?::(\d{1,3}))?", asked)):
        raise BadInput(f"a device is auto, cpu, cuda, cuda:N or mps, not {asked[:40]!r}")
    index, count = int(found[1] or 0), torch.cuda.device_count()
    if index >= count:
        cause = f"PyTorch finds {count}" if torch.version.cuda else "this PyTorch is for CPUs alone"
        raise BadInput(f"there is no device {asked}: {cause}")
    has_bfloat = torch.cuda.get_device_capability(index) >= (8, 0)
    return Device(f"cuda:{index}", torch.bfloat16 if has_bfloat else torch.float16)


def torch_forward(module: nn.Module, device: Device) -> Forward:
    module = module.to(device.name).eval()

    def forward(inputs: NDArray[np.float32]) -> list[NDArray[np.float32]]:
        with torch.inference_mode(), device.mixed():
            outputs = module(torch.tensor(inputs, device=device.name))[:2]
        return [each.float().cpu().numpy() for each in outputs]

    return forward
