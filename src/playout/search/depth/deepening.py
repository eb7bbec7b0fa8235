"""Iterative deepening within a budget.

The search runs on threads of its own. The caller's thread watches the clock and Ctrl-C, and stops
them by a flag that they read at every node.
"""

import concurrent.futures as futures
import functools
import math
import time
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from playout.core.game import Game
from playout.core.interrupts import deferred_interrupt
from playout.core.program import Program
from playout.core.random import Rng, next_word
from playout.core.record import size_of
from playout.core.state import Move, State
from playout.search.budget import Budget
from playout.search.counting import MAX_STAGES
from playout.search.depth import alphabeta, layout
from playout.search.depth.scores import INFINITE, TOP, Bound
from playout.search.depth.settings import MAX_DEPTH, Settings
from playout.search.depth.table import WAYS, Slot, Table, bytes_in, new_table
from playout.search.depth.worker import Verdict, Worker
from playout.search.evaluators import raise_failure

WATCH_SECONDS = 0.005
VALUING_SHARE = 0.3  # of the nodes, for the values of moves that are not the best
SLOTS_A_SECOND = 1 << 21  # of the table, that a thread may fill
FEWEST_SLOTS, FIRST_SLOTS, GROWTH = 1 << 14, 1 << 21, 8
NO_LIMIT = 1 << 62


@functools.cache
def compiled_sweep() -> Any:
    return Program("depth-search", alphabeta.sweep)[alphabeta.sweep]


@dataclass
class Standing:
    """The latest that is known of a move at the root."""

    move: Move
    index: int  # among the choices
    nodes: int = 0
    depth: int = 0  # of its last search; 0 if it has had none
    score: int = -INFINITE  # the last exact one, but no more than any bound that was found since
    is_exact: bool = False  # whether the last search gave a score, and not just an upper bound
    floor: int = -INFINITE  # proved limits of the true value
    ceiling: int = INFINITE

    def note(self, verdict: Verdict, depth: int) -> None:
        if verdict.proof & Bound.LOWER:
            self.floor = max(self.floor, verdict.score)
        if verdict.proof & Bound.UPPER:
            self.ceiling = min(self.ceiling, verdict.score)
        is_exact = verdict.bound == Bound.EXACT
        score = verdict.score if is_exact or not self.depth else min(self.score, verdict.score)
        self.score = max(self.floor, min(score, self.ceiling))
        self.depth, self.is_exact = depth, is_exact

    @property
    def is_solved(self) -> bool:
        return self.floor >= self.ceiling


class DepthSearch:
    """A search of one position, by its player to move, optionally `among` some of its moves.

    With `every_value` it also finds what the moves that are not the best are worth.
    """

    def __init__(
        self,
        state: State[Any],
        settings: Settings,
        budget: Budget,
        rng: Rng,
        among: Collection[Move] | None = None,
        every_value: bool = True,
    ) -> None:
        self.game: Game[Any] = state.game
        self.state, self._settings = state, settings
        self._every_value, self._sweep = every_value, compiled_sweep()
        moves = dict.fromkeys(state.moves.values() if among is None else among)
        shuffled = sorted(moves, key=lambda _: next_word(rng))  # so the seed settles ties
        self.standings = [Standing(move, index) for index, move in enumerate(shuffled)]
        self.shared = layout.new_shared(state, shuffled, settings, rng)
        threads = settings.threads
        self._height, self._room = layout.share_out(self.game, self.shared, threads, budget.bytes)
        self._seconds = math.inf if settings.depth and not budget.time else budget.seconds
        self._node_limit = budget.simulations or NO_LIMIT
        if budget.fills_memory and not settings.depth:
            self._node_limit = self._room // size_of(Slot)
        share = -(-self._node_limit // threads)
        self.workers = [layout.new_worker(self.game, self.shared, share) for _ in range(threads)]
        self.table = self.outgrown = Table()  # the latter may still hold the best line
        self.depth = 0  # of the deepest finished sweep
        self.seconds, self.interrupted = 0.0, False

    @property
    def nodes(self) -> int:
        return sum(min(worker.nodes, worker.node_limit) for worker in self.workers)

    def run(self) -> None:
        """Afterwards `standings` has the best move first."""
        started = time.perf_counter()
        pool = futures.ThreadPoolExecutor(len(self.workers), "depth-search")
        with deferred_interrupt() as interrupt, pool:
            try:
                search = pool.submit(self._deepen, pool)
                while not search.done() and not interrupt.happened:
                    if (left := started + self._seconds - time.perf_counter()) <= 0:
                        break
                    futures.wait([search], min(left, WATCH_SECONDS))
                    raise_failure(self.game)
            finally:
                self.shared.stopped = True
            search.result()
        self.seconds, self.interrupted = time.perf_counter() - started, interrupt.happened

    def _deepen(self, pool: futures.Executor) -> None:
        """The values of the lesser moves cost far more than the choice, so they lag behind it."""
        last, valued, valuing_nodes = self._settings.depth or MAX_DEPTH, 0, 0
        while True:
            is_chosen = self.depth == last or self._is_settled()
            lacks_values = self._every_value and not all(s.is_solved for s in self.standings)
            if is_chosen and not (lacks_values and valued < last):
                return
            lagging = valued < self.depth and valuing_nodes < VALUING_SHARE * self.nodes
            valuing = lacks_values and (is_chosen or lagging or not valued)
            valuing |= self.shared.world_count > 1
            depth, nodes = (valued if valuing else self.depth) + 1, self.nodes
            if not self._search_all(pool, depth, valuing):
                return
            self.depth = max(self.depth, depth)
            if valuing:
                valued, valuing_nodes = depth, valuing_nodes + self.nodes - nodes

    def _is_settled(self) -> bool:
        """Whether no depth could change the choice."""
        best, *others = self.standings
        return self.depth > 0 and all(other.ceiling <= best.floor for other in others)

    def _search_all(self, pool: futures.Executor, depth: int, valuing: bool) -> bool:
        """Says whether the sweep was finished. What it found counts either way."""
        leader = self.standings[0] if depth < self.depth else None  # it is known at greater depth
        order = [standing for standing in self.standings if standing is not leader]
        self._fit_table()
        self.shared.swept = False
        first, *others = self.workers
        helpers = [pool.submit(self._work, worker, order, depth, valuing) for worker in others]
        finished = [self._work(first, order, depth, valuing), *(h.result() for h in helpers)]
        verdicts = self.workers[finished.index(any(finished))].verdicts
        for standing in order:
            standing.nodes += sum(worker.verdicts[standing.index].nodes for worker in self.workers)
            if verdicts[standing.index].bound:
                standing.note(verdicts[standing.index], depth)
        self._rank(order, depth, leader)
        return any(finished)

    def _work(self, worker: Worker, order: list[Standing], depth: int, valuing: bool) -> bool:
        reach = depth + alphabeta.QUIESCENCE_PLIES * self.shared.quiescent
        height = reach * (MAX_STAGES if self.game.staged else 1) + 2
        layout.add_levels(self.game, worker, min(height, self._height))
        worker.root.count = len(order)
        for place, standing in enumerate(order):
            worker.root.moves[place], worker.root.ranks[place] = standing.index, -place
            worker.verdicts[standing.index] = Verdict()
        finished: bool = self._sweep(worker, depth, valuing)
        raise_failure(self.game)
        return finished

    def _rank(self, order: list[Standing], depth: int, leader: Standing | None) -> None:
        """A move that the sweep did not reach leads only if those that it reached are lost."""

        def merit(standing: Standing) -> tuple[bool, bool, int]:
            fresh = standing.depth == depth and standing.is_exact
            lost = standing.ceiling < -TOP
            return not lost, fresh or lost, standing.score

        best = leader or max(order, key=merit)
        others = (standing for standing in self.standings if standing is not best)
        self.standings = [best, *sorted(others, key=lambda standing: -standing.score)]

    def _fit_table(self) -> None:
        """A table much larger than the search costs more in page faults than it saves, so a long
        search changes it for a larger one as it fills.
        """
        room = self._room - bytes_in(self.table)
        most = min(self._node_limit, self._seconds * SLOTS_A_SECOND * len(self.workers))
        slots = self.table.count * WAYS
        if not slots:
            first = FEWEST_SLOTS if self._settings.depth else FIRST_SLOTS
            self.table = new_table(int(max(min(first, most), FEWEST_SLOTS)), room)
        elif slots < self.nodes and 2 * slots < min(most, room // size_of(Slot)):
            self.outgrown = self.table
            self.table = new_table(int(min(GROWTH * slots, most)), room)
        self.shared.table = self.table
