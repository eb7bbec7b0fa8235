"""Plays games on a cluster. Each of its workers keeps a `Pool` of one, which ends any stall."""

import contextlib
import dataclasses
import functools
import itertools
import time
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, Self

from playout.arena.outcomes import GameRecord
from playout.arena.plan import Plan
from playout.arena.pool import Pool, pickled
from playout.cluster.parcel import Parcel
from playout.cluster.tasks import Shared, Tasks, cpus
from playout.core.game import Game
from playout.core.interrupts import Interrupt

TASK_SECONDS, MOST_GAMES = 0.5, 1024  # of a task
TASKS_A_CPU = 2  # so that none waits for its next
COUNT_SECONDS = 1.0  # between counts of the cluster's cores


class Match(NamedTuple):
    parcel: Parcel
    plan: Plan
    stall: float | None


class RemotePool:
    def __init__(
        self, game: Game[Any], plan: Plan, most: int, stall: float | None, interrupt: Interrupt
    ) -> None:
        pickled(plan)
        parcel = Parcel(plan.game, plan.game_options, game)
        for entrant in plan.entrants:
            parcel.pack(entrant.options)
        self._match, self._most = Shared.of(Match(parcel, plan, stall)), most
        self._threads, self._interrupt = max(each.threads for each in plan.entrants), interrupt

    def __enter__(self) -> Self:
        self._tasks = Tasks(play, self._threads)
        return self

    def __exit__(self, *_: object) -> None:
        self._tasks.__exit__()

    def rehearse(self) -> None:
        """Each worker does so for itself."""

    def play(self, numbers: Iterable[int]) -> Iterator[GameRecord]:
        fresh, tasks, size, width, counted = iter(numbers), self._tasks, 1, 1, 0.0
        while not self._interrupt.happened:
            if time.monotonic() > counted + COUNT_SECONDS:
                width = min(max(TASKS_A_CPU * cpus() // self._threads, 1), self._most)
                counted = time.monotonic()
            while len(tasks) < width and (batch := [*itertools.islice(fresh, size)]):
                tasks.add(self._match, batch)
            if not tasks:
                return
            for records, seconds in tasks.finished():
                size = min(int(len(records) * TASK_SECONDS / seconds) + 1, 2 * size, MOST_GAMES)
                yield from records


def play(match: Shared[Match], numbers: list[int]) -> tuple[list[GameRecord], float]:
    """On a worker. Also gives the seconds that they took."""
    try:
        pool, started = _pool(match), time.perf_counter()
        return [*pool.play(numbers)], time.perf_counter() - started + 1e-6
    except BaseException:
        _pool.cache_clear()
        _open.close()
        raise


_open = contextlib.ExitStack()


@functools.lru_cache(maxsize=1)
def _pool(match: Shared[Match]) -> Pool:
    _open.close()
    parcel, plan, stall = match.get()
    entrants = tuple(dataclasses.replace(e, options=parcel.moved(e.options)) for e in plan.entrants)
    name, given = parcel.local_game
    plan = dataclasses.replace(plan, game=name, game_options=given, entrants=entrants)
    pool = _open.enter_context(Pool(parcel.game, plan, 1, stall, Interrupt()))
    pool.rehearse()
    return pool
