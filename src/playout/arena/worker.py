"""The process that plays games for a pool. It reads pickled jobs, and writes one reply to each."""

import contextlib
import os
import pickle
import queue
import sys
import threading
import time
import traceback
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, NoReturn

import cloudpickle

from playout.arena import referee
from playout.arena.journal import Journal
from playout.core import cache

_GLANCE_SECONDS = 0.1


@dataclass(frozen=True)
class Rehearsal:
    entrant: int


Job = int | Rehearsal  # a game's number


@dataclass(frozen=True)
class Failure:
    """An exception on its way to the pool's process."""

    pickled: bytes
    trace: str

    @classmethod
    def of(cls, error: BaseException) -> "Failure":
        trace = "".join(traceback.format_exception(error))
        try:
            return cls(cloudpickle.dumps(error), trace)
        except Exception:
            return cls(b"", trace)

    def throw(self) -> NoReturn:
        try:
            error = pickle.loads(self.pickled)
        except Exception:  # not every exception survives pickling
            error = RuntimeError(self.trace.splitlines()[-1])
        error.add_note(f"In the process that played the game:\n{self.trace}")
        raise error


def send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def main(journal_path: str) -> None:
    """The first message is the plan, pickled again, and each later one is a list of jobs."""
    requests, replies = _private_pipes()
    journal = Journal(Path(journal_path))
    inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests, inbox, journal), daemon=True).start()
    threading.Thread(target=_excuse_compiling, args=(journal,), daemon=True).start()
    try:
        plan = pickle.loads(inbox.get())
        game = plan.load()
        while True:
            for job in inbox.get():
                if isinstance(job, Rehearsal):
                    referee.rehearse(game, plan.entrants[job.entrant], journal)
                    send(replies, None)
                else:
                    send(replies, referee.play(game, plan, job, journal))
    except BaseException as error:
        with contextlib.suppress(OSError):
            send(replies, Failure.of(error))
        threading.Event().wait()  # for `_listen`, or the pool, to end the process


def _private_pipes() -> tuple[IO[bytes], IO[bytes]]:
    """Standard input and output, moved to where an agent's `print` or `input` cannot reach."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nothing = os.open(os.devnull, os.O_RDWR)
    if sys.platform != "win32":  # an agent's forked child would hide this process's end
        os.register_at_fork(after_in_child=lambda: os.dup2(nothing, pipes[1].fileno()))
    os.dup2(nothing, 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return pipes


def _listen(requests: IO[bytes], inbox: queue.SimpleQueue[Any], journal: Journal) -> None:
    """Ends the process, even in the middle of a move, once the pool's process is gone."""
    with contextlib.suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            inbox.put(pickle.load(requests))
    with contextlib.suppress(OSError):
        journal.path.unlink()
    os._exit(0)


def _excuse_compiling(journal: Journal) -> None:
    while True:
        time.sleep(_GLANCE_SECONDS)
        if _is_compiling():
            journal.excuse()


def _is_compiling() -> bool:
    """Whether any thread is filling Playout's cache or is inside Numba's compiler."""
    return any(
        frame.f_code is cache.cached.__code__
        or frame.f_globals.get("__name__") == "numba.core.compiler_lock"
        for innermost in sys._current_frames().values()
        for frame, _ in traceback.walk_stack(innermost)
    )
