"""What a sitting runs on. None of it is a setting, so a run may go on elsewhere."""

import contextlib
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass, field

from playout.cluster.parcel import Parcel
from playout.core.errors import BadInput, unknown
from playout.learn.devices import CPU, Device, find_device
from playout.learn.settings import Settings
from playout.models.backends import PROVIDERS, require_provider

TORCH = "torch"


class Meter:
    """The seconds in which any thread has been `working`."""

    def __init__(self) -> None:
        self._lock, self._workers, self._since, self._seconds = threading.Lock(), 0, 0.0, 0.0
        self.elsewhere = 0.0  # in another process

    @contextlib.contextmanager
    def working(self) -> Iterator[None]:
        self._count(1)
        try:
            yield
        finally:
            self._count(-1)

    @property
    def seconds(self) -> float:
        self._count(0)
        return self._seconds + self.elsewhere

    def _count(self, change: int) -> None:
        with self._lock:
            now = time.perf_counter()
            self._seconds += (now - self._since) * bool(self._workers)
            self._workers, self._since = self._workers + change, now


@dataclass(frozen=True)
class Hardware:
    device: Device = CPU  # which trains
    provider: str = "cpu"  # which runs a batched network in self-play
    parcel: Parcel | None = None  # the game, if self-play is on a cluster
    meter: Meter = field(default_factory=Meter)  # of the device

    def busy_seconds(self, threads: int) -> float:
        """So far: an accelerator's, or else those of this process's mean thread."""
        is_accelerated = self.device != CPU or self.provider != "cpu"
        return self.meter.seconds if is_accelerated else time.process_time() / threads

    @property
    def title(self) -> str:
        is_apart = self.provider not in ("cpu", TORCH)
        return f"{self.device.title} and {self.provider}" if is_apart else self.device.title


def chosen(
    settings: Settings, device: str | None, provider: str | None, cluster: str | None
) -> Hardware:
    """By default, a GPU serves only the batched networks: the others are too small to gain."""
    is_batched = settings.learner == "alphazero" and settings.network.kind != "sparse"
    found = find_device(device or ("auto" if is_batched else "cpu"))
    if settings.learner != "alphazero":
        if cluster or (found != CPU and device != "auto"):
            raise BadInput(f"the learner `{settings.learner}` runs on this machine's CPU alone")
        found = CPU
    if provider not in (None, TORCH, *PROVIDERS):
        raise unknown("provider", provider or "", [TORCH, *PROVIDERS])
    if provider not in (None, "cpu") and not is_batched:
        raise BadInput("a provider runs a residual or custom network; this one is compiled")
    if provider in PROVIDERS and is_batched:
        require_provider(provider)
    return Hardware(found, provider or (TORCH if is_batched and found != CPU else "cpu"))
