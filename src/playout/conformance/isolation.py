"""The test in a process of its own, so that a game that crashes or hangs still gets a report."""

import contextlib
import ctypes
import json
import multiprocessing
import signal
import sys
import time
from multiprocessing.connection import Connection
from typing import Any

from playout import registry
from playout.conformance.report import Fault, Report
from playout.conformance.walk import POSITIONS, Watcher, check, users_traceback
from playout.core.errors import BadInput

PATIENCE = 20.0  # seconds for one call of the game


class Whereabouts(ctypes.Structure):
    """In memory that both processes share."""

    _fields_ = (
        ("calls", ctypes.c_int64),
        ("method", ctypes.c_char * 64),
        ("place", ctypes.c_char * (1 << 20)),  # the seed and the moves, as JSON
    )


class _Sharing(Watcher):
    def __init__(self, shared: Whereabouts) -> None:
        self._shared = shared

    def reached(self, seed: int, moves: list[str]) -> None:
        self._shared.place = json.dumps([seed, [name[:200] for name in moves]]).encode()

    def calling(self, method: str) -> None:
        self._shared.method = method.encode()
        self._shared.calls += 1


def check_apart(
    spec: str, seed: int = 0, positions: int = POSITIONS, patience: float = PATIENCE
) -> Report:
    """`check` of the game that `spec` names."""
    context = multiprocessing.get_context("spawn")
    shared: Any = context.RawValue(Whereabouts)
    receiver, sender = context.Pipe(duplex=False)
    child = context.Process(target=_run, args=(spec, seed, positions, shared, sender))
    child.start()
    sender.close()
    try:
        result = _awaited(receiver, shared, patience)
    except EOFError:
        child.join()
        code = child.exitcode or 0
        how = signal.strsignal(-code) if code < 0 else f"exit status {code}"
        result = _lost(spec, shared, f"ended the process ({how}); does it recurse without end?")
    except TimeoutError:
        result = _lost(spec, shared, f"has not returned after {patience:g} s; is a loop endless?")
    finally:
        child.kill()
        child.join()
        receiver.close()
    if isinstance(result, str):
        raise BadInput(result)
    return result


def _awaited(receiver: Connection, shared: Whereabouts, patience: float) -> Report | str:
    """Loading and compiling, which come before the first call, take as long as they take."""
    calls, since = 0, time.monotonic()
    while not receiver.poll(0.1):
        if shared.calls != calls or not calls:
            calls, since = shared.calls, time.monotonic()
        elif time.monotonic() - since > patience:
            raise TimeoutError
    result: Report | str = receiver.recv()
    return result


def _lost(spec: str, shared: Whereabouts, problem: str) -> Report:
    seed, moves = json.loads(shared.place or "[null, []]")
    return Report(spec, fault=Fault(shared.method.decode() or spec, problem, seed, moves))


def _run(spec: str, seed: int, positions: int, shared: Whereabouts, sender: Connection) -> None:
    """Sends a report, or the message of bad input."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears it too, and ends this process
    result: Report | str
    try:
        with contextlib.redirect_stdout(sys.stderr):  # the game's prints are no part of the report
            result = check(registry.load(spec), seed, positions, _Sharing(shared))
    except BadInput as error:
        result = str(error)
    except Exception as error:
        problem = f"raised {type(error).__name__} while it was loaded: {error}"
        result = Report(spec, fault=Fault(spec, problem, traceback=users_traceback(error)))
    sender.send(result)
