"""Joining a Ray cluster, or starting one on this machine."""

import contextlib
import logging
import os
import socket
import subprocess
import sys
import urllib.parse
from collections.abc import Iterator

from playout.core.errors import BadInput
from playout.core.extras import require_extra

LOCAL, AUTO = "local", "auto"
KNOCK_SECONDS, JOIN_SECONDS = 5, 20
LOCAL_STORE = 1 << 29  # bytes; Ray would take a third of the memory


@contextlib.contextmanager
def connected(address: str | None, cpus: int) -> Iterator[None]:
    """Without an address, it does nothing. `cpus` are those of a local cluster.

    If the caller has connected to Ray already, `auto` uses that connection, and leaves it open.
    """
    if address is None:
        yield
        return
    require_extra("cluster", "ray")
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    import ray

    if ray.is_initialized():
        if address != AUTO:
            raise BadInput("this program is connected to Ray already; use the cluster `auto`")
        yield
        return
    try:
        if address == LOCAL:
            _start(cpus)
        else:
            _require_reachable(address)
            ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
        yield
    finally:
        ray.shutdown()


def _start(cpus: int) -> None:
    """Ray listens on loopback alone only in its mode for one machine, which it reads on import."""
    from unittest import mock

    import ray
    from ray._private import ray_constants

    with (
        mock.patch.object(ray_constants, "ENABLE_RAY_CLUSTER", False),
        mock.patch.dict(os.environ, {ray_constants.ENABLE_RAY_CLUSTERS_ENV_VAR: "0"}),
    ):
        ray.init(
            LOCAL,
            num_cpus=cpus,
            object_store_memory=LOCAL_STORE,
            include_dashboard=False,
            logging_level=logging.ERROR,
            log_to_driver=False,
        )


def _require_reachable(address: str) -> None:
    """Ray would try for many minutes, and cannot be stopped, so another process goes first."""
    trial = [sys.executable, "-P", "-c", "import ray, sys; ray.init(sys.argv[1])", address]
    try:
        if address != AUTO:
            socket.create_connection(_host_and_port(address), KNOCK_SECONDS).close()
        subprocess.run(trial, capture_output=True, timeout=JOIN_SECONDS, check=True)
    except subprocess.TimeoutExpired:
        cause = "no Ray head answers there, or this machine has not joined it with `ray start`"
    except subprocess.CalledProcessError as error:
        said = error.stderr.decode(errors="replace")
        cause = " ".join(said.rpartition("Error: ")[2].split())[:300]
    except OSError as error:
        cause = error.strerror or str(error)
    else:
        return
    raise BadInput(f"cannot reach the cluster {address}: {cause}")


def _host_and_port(address: str) -> tuple[str, int]:
    with contextlib.suppress(ValueError):
        parts = urllib.parse.urlsplit(f"//{address}")
        if parts.hostname and parts.port and not parts.path:
            return parts.hostname, parts.port
    raise BadInput(f"a cluster is HOST:PORT, `auto` or `local`, not {address[:60]!r}")
