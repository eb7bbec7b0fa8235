"""Calls that run anywhere on the cluster, on workers with the same Playout as this one."""

import functools
import hashlib
import pkgutil
import socket
import sys
from collections.abc import Callable
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

import cloudpickle
import numpy as np
import ray

from playout.core.errors import BadInput

T = TypeVar("T")

RETRIES = 8  # of a task whose worker or node has died
POLL_SECONDS = 0.05
RULE_DATA = ("hearthstone-data",)  # packages that decide how a game goes


@dataclass(frozen=True)
class Shared(Generic[T]):
    """A value that is sent to each node once, and unpacked by each worker once."""

    reference: Any

    @classmethod
    def of(cls, value: T) -> Self:
        return cls(ray.put(np.frombuffer(cloudpickle.dumps(value), np.uint8)))  # read in place

    def get(self) -> T:
        return _unpacked(self)  # type: ignore[no-any-return]


@functools.lru_cache(maxsize=4)
def _unpacked(shared: Shared[Any]) -> Any:
    return cloudpickle.loads(awaited(shared.reference))


def awaited(reference: Any) -> Any:
    try:
        return ray.get(reference)
    except ray.exceptions.RayTaskError as error:
        if isinstance(error.cause, BadInput):
            raise BadInput(str(error.cause)) from None
        raise


def cpus() -> int:
    """Of the nodes that are alive now."""
    return int(ray.cluster_resources().get("CPU", 0))


class Tasks(Generic[T]):
    """Calls of one function of Playout's. Those that are left at the exit are cancelled."""

    def __init__(self, function: Callable[..., T], cpu_share: float = 1) -> None:
        self._name = f"{function.__module__}:{function.__name__}"
        self._remote, self._pending = _remote(cpu_share), list[Any]()
        if not cpus():
            print("Waiting for a worker to join the cluster ...", file=sys.stderr, flush=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for reference in self._pending:
            ray.cancel(reference)

    def __len__(self) -> int:
        return len(self._pending)

    def add(self, *arguments: Any) -> None:
        """Ray must see each reference to free it later, and to fetch it before the task starts."""
        shared = {n: each.reference for n, each in enumerate(arguments) if isinstance(each, Shared)}
        rest = cloudpickle.dumps([None if n in shared else a for n, a in enumerate(arguments)])
        call = self._name, rest, shared
        self._pending.append(self._remote.remote(stamp(), call, *shared.values()))

    def finished(self, seconds: float = POLL_SECONDS) -> list[T]:
        """The results that are there, after waiting that long for one."""
        if self._pending:
            ray.wait(self._pending, timeout=seconds)
            ready, self._pending = ray.wait(self._pending, num_returns=len(self), timeout=0)
            return [*map(_result, ready)]
        return []


@functools.cache
def stamp() -> str:
    """The version, and a digest of the code and its data. Line endings do not count."""
    digest, root = hashlib.blake2b(digest_size=4), Path(__file__).parents[1]
    for path in sorted(root.rglob("*"), key=Path.as_posix):
        if path.suffix in (".py", ".toml", ".json", ".txt", ".npz"):
            digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    data = "".join(f", {name} {metadata.version(name)}" for name in RULE_DATA)
    return f"{metadata.version('playout')} ({digest.hexdigest()}{data})"


def run(name: str, rest: bytes, shared: dict[int, Any]) -> Any:
    given = enumerate(cloudpickle.loads(rest))
    return pkgutil.resolve_name(name)(*(Shared(shared[n]) if n in shared else a for n, a in given))


@functools.cache
def _remote(cpu_share: float) -> Any:
    def checked(wanted: str, call: tuple[Any, ...], *fetched: object) -> Any:
        """It is sent whole, and assumes nothing of the worker. A refusal is text."""
        try:
            from playout.cluster import tasks

            own = f"Playout {tasks.stamp()}"
        except ImportError:
            own = "no Playout with the extra `cluster`"
        if own != f"Playout {wanted}":
            return f"the worker on {socket.gethostname()} has {own}, and this is {wanted}"
        return tasks.run(*call)

    return ray.remote(num_cpus=cpu_share, max_retries=RETRIES)(checked)


def _result(reference: Any) -> Any:
    try:
        result = awaited(reference)
    except (ray.exceptions.WorkerCrashedError, ray.exceptions.NodeDiedError):
        raise BadInput(f"a task's worker died {RETRIES + 1} times; see Ray's logs") from None
    if isinstance(result, str):
        raise BadInput(f"{result}; install the same on every node")
    return result
