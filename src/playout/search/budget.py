"""How much a search may spend. It stops at the first limit that it reaches."""

import math
from dataclasses import dataclass

from playout.core.errors import BadInput
from playout.core.options import Bytes, Seconds

DEFAULT_SECONDS = 1.0
DEFAULT_MEMORY = 1 << 30
MIN_MEMORY = 1 << 16
MAX_MEMORY = 1 << 36
MAX_SIMULATIONS = 2_000_000_000  # visits are counted in 32 bits


@dataclass(frozen=True)
class Budget:
    """A full tree stops the search only if `memory` is the one limit that is given."""

    simulations: int | None = None
    time: Seconds | None = None
    memory: Bytes | None = None

    def __post_init__(self) -> None:
        if self.simulations is not None and not 1 <= self.simulations <= MAX_SIMULATIONS:
            raise BadInput(f"simulations must be from 1 to {MAX_SIMULATIONS:,}")
        if self.time is not None and not 0 < self.time < math.inf:
            raise BadInput("time must be more than 0, as in 2s or 50ms")
        if not MIN_MEMORY <= self.bytes <= MAX_MEMORY:
            raise BadInput(f"memory must be from {MIN_MEMORY >> 10}KB to {MAX_MEMORY >> 30}GB")

    @property
    def seconds(self) -> float:
        return self.time or (math.inf if self.simulations or self.memory else DEFAULT_SECONDS)

    @property
    def bytes(self) -> int:
        return DEFAULT_MEMORY if self.memory is None else self.memory

    @property
    def fills_memory(self) -> bool:
        return self.memory is not None and not (self.simulations or self.time)
