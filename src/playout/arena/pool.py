"""Plays games in worker processes, and turns one that hangs or dies into a forfeit.

Workers are fresh interpreters, not `multiprocessing`'s, which would run the caller's script again.
"""

import collections
import contextlib
import itertools
import os
import pickle
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from typing import IO, Any, Self, cast

import cloudpickle

from playout.arena import referee
from playout.arena.journal import Journal
from playout.arena.outcomes import Forfeit, GameRecord
from playout.arena.plan import Plan
from playout.arena.replay import position_after
from playout.arena.worker import Failure, Job, Rehearsal, send
from playout.core.errors import BadInput
from playout.core.game import Game
from playout.core.interrupts import Interrupt

GAME_PATIENCE = 300.0  # seconds for the game's own code to load, or to make a move
_POLL_SECONDS = 0.05
_BATCH_SECONDS, _MAX_BATCH = 0.05, 256  # quick games are handed out several at a time
_GONE = object()  # in place of a reply, once a worker has ended

# Ctrl-C reaches every process of the terminal, and only the pool's should answer.
_BOOT = (
    "import signal, sys; signal.signal(signal.SIGINT, signal.SIG_IGN); sys.path[:] = sys.argv[2:]; "
    "from playout.arena.worker import main; main(sys.argv[1])"
)


class _Worker:
    """One process, and the jobs that it has yet to answer."""

    def __init__(self, plan: bytes, move_limit: int, replies: queue.SimpleQueue[Any]) -> None:
        self.journal = Journal.create(move_limit)
        self.jobs: collections.deque[Job] = collections.deque()
        self.batch, self.given_at = 1, 0.0
        self.pulse, self.stuck_for, self.killed = self.journal.pulse, 0.0, False
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", _BOOT, self.journal.path, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={"PYTHONHASHSEED": "0", **os.environ},  # so that all order a set of text alike
        )
        self._requests = cast(IO[bytes], self.process.stdin)
        threading.Thread(target=self._listen, args=(replies,), daemon=True).start()
        self._send(plan)

    def give(self, jobs: Iterator[Job]) -> None:
        now = time.monotonic()
        quick = now - self.given_at < _BATCH_SECONDS
        self.batch = min(2 * self.batch, _MAX_BATCH) if quick else max(self.batch // 2, 1)
        if batch := list(itertools.islice(jobs, self.batch)):
            self.jobs += batch
            self.given_at, self.stuck_for = now, 0.0
            self._send(batch)

    def watch(self, elapsed: float) -> None:
        pulse = self.journal.pulse
        self.stuck_for = self.stuck_for + elapsed if pulse == self.pulse else 0.0
        self.pulse = pulse

    def kill(self) -> None:
        self.killed = True
        self.process.kill()

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        with contextlib.suppress(OSError):
            self._requests.close()
        self.journal.remove()

    def _send(self, message: object) -> None:
        with contextlib.suppress(OSError):  # `_listen` reports a worker that has ended
            send(self._requests, message)

    def _listen(self, replies: queue.SimpleQueue[Any]) -> None:
        pipe = cast(IO[bytes], self.process.stdout)
        with pipe, contextlib.suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                replies.put((self, pickle.load(pipe)))
        replies.put((self, _GONE))


def pickled(plan: Plan) -> bytes:
    try:
        return bytes(cloudpickle.dumps(plan))
    except (pickle.PicklingError, TypeError, ValueError) as error:
        cure = "make what it needs inside the class or function"
        raise BadInput(f"an agent cannot be sent to a worker ({error}); {cure}") from None


class Pool:
    """`stall` is the seconds that a move may take; by default, each entrant's `patience`."""

    def __init__(
        self, game: Game[Any], plan: Plan, size: int, stall: float | None, interrupt: Interrupt
    ) -> None:
        self._game, self._plan, self._size = game, plan, size
        self._stall, self._interrupt = stall, interrupt
        self._workers: list[_Worker] = []
        self._replies: queue.SimpleQueue[tuple[_Worker, Any]] = queue.SimpleQueue()
        self._pickled_plan = pickled(plan)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        while self._workers:
            self._workers.pop().close()

    def rehearse(self) -> None:
        """On one worker, so that the others find in the cache whatever the agents compile."""
        for _ in self._run(map(Rehearsal, range(len(self._plan.entrants))), 1):
            pass

    def play(self, numbers: Iterable[int]) -> Iterator[GameRecord]:
        """The games as they finish, until all have, or until Ctrl-C."""
        return self._run(iter(numbers), self._size)

    def _run(self, fresh: Iterator[Job], width: int) -> Iterator[GameRecord]:
        returned: list[Job] = []  # by workers that have ended
        watched_at = time.monotonic()
        while not self._interrupt.happened:
            while len(self._workers) < self._size:
                self._workers += [_Worker(self._pickled_plan, self._plan.move_limit, self._replies)]
            for worker in self._workers[:width]:
                if not (worker.jobs or worker.killed):
                    worker.give(iter([returned.pop()]) if returned else fresh)
            if not any(worker.jobs or worker.killed for worker in self._workers):
                return
            if (now := time.monotonic()) - watched_at >= _POLL_SECONDS:
                # A long gap means that the machine slept or the match was suspended.
                self._end_stalls(min(now - watched_at, 10 * _POLL_SECONDS))
                watched_at = now
            try:
                worker, reply = self._replies.get(timeout=_POLL_SECONDS)
            except queue.Empty:
                continue
            if isinstance(reply, Failure):
                reply.throw()
            if reply is not _GONE:
                worker.jobs.popleft()
            elif self._interrupt.happened:
                return
            else:
                reply = self._inquest(worker)
                returned += reversed(worker.jobs)
                self._workers.remove(worker)
                worker.close()
            if reply:
                yield reply

    def _end_stalls(self, elapsed: float) -> None:
        for worker in self._workers:
            if worker.jobs and not worker.killed:
                worker.watch(elapsed)
                if worker.stuck_for > self._patience(worker):
                    worker.kill()

    def _patience(self, worker: _Worker) -> float:
        job, seat = worker.jobs[0], worker.journal.seat
        if seat is None:
            return max(GAME_PATIENCE, self._stall or 0)
        index = job.entrant if isinstance(job, Rehearsal) else self._plan.seats(job)[seat]
        return self._stall or self._plan.entrants[index].patience

    def _inquest(self, worker: _Worker) -> GameRecord | None:
        """Settle the job that a worker was on when it ended."""
        worker.process.kill()
        status, seat = worker.process.wait(), worker.journal.seat
        if worker.killed and (not worker.jobs or worker.journal.pulse != worker.pulse):
            return None  # it moved at the last moment, so the game is played again
        if worker.killed:
            reason = f"no move in {self._patience(worker):g} s"
        else:
            reason = f"its process ended with status {status}"
        if seat is None:
            raise RuntimeError(f"{self._plan.game} failed outside any agent's move: {reason}")
        if isinstance(job := worker.jobs.popleft(), Rehearsal):
            return None
        moves = worker.journal.moves
        state = position_after(self._game, self._plan.deal_seed(job), moves)
        forfeit = Forfeit(seat, "stall" if worker.killed else "crash", reason)
        return referee.concluded(self._plan, job, moves, state, forfeit)
