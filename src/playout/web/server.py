"""Listening, on this machine alone."""

import contextlib
import errno
import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Sequence
from pathlib import Path

import uvicorn

from playout import registry
from playout.advisor.decks.sources import DeckSources
from playout.core.errors import BadInput
from playout.web.app import new_app
from playout.web.offer import Offer

LOOPBACK = "127.0.0.1"
SWITCH_SECONDS = 0.001  # how long a search's Python may hold up a request


def listen(port: int) -> socket.socket:
    """On port 0, the system picks one."""
    if not 0 <= port <= 65_535:
        raise BadInput(f"a port is from 0 to 65535, not {port}")
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        cause = "it is in use" if error.errno == errno.EADDRINUSE else os.strerror(error.errno or 0)
        raise BadInput(f"cannot listen on port {port}: {cause}; pick another with --port") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each answer waits 40 ms
    return listener


def new_server(offer: Offer, listener: socket.socket) -> uvicorn.Server:
    app = new_app(offer, listener.getsockname()[1])
    config = uvicorn.Config(
        app, log_level="warning", ws="none", proxy_headers=False, timeout_graceful_shutdown=1
    )
    return uvicorn.Server(config)


def serve(
    port: int = 8765,
    browser: bool = True,
    games: Sequence[str | os.PathLike[str]] = (),
    runs: str | os.PathLike[str] = ".",
    hearthstone: str | os.PathLike[str] | None = None,
    settings: str | os.PathLike[str] | None = None,
    decks: DeckSources | None = None,
) -> None:
    """The browser app, until Ctrl-C. `games` are offered beside the built-in ones."""
    if not Path(runs).is_dir():
        raise BadInput(f"there is no folder {runs}; check the path")
    own = {os.fspath(game): registry.load(os.fspath(game)) for game in games}
    client, folder = (Path(path) if path else None for path in (hearthstone, settings))
    offer = Offer(Path(runs), own, client, folder, decks or DeckSources())
    with listen(port) as listener:
        server = new_server(offer, listener)
        address = "http://{}:{}/".format(*listener.getsockname())
        print(f"Playout is at {address} and Ctrl-C stops it.", flush=True)
        if browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        sys.setswitchinterval(SWITCH_SECONDS)
        with contextlib.suppress(KeyboardInterrupt):
            server.run([listener])
