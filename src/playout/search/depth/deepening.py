"""Iterative deepening within a budget, on the caller's thread and on any helpers."""

import contextlib
import enum
import functools
import math
from collections.abc import Callable, Collection
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import Any

from playout.core.interrupts import deferred_interrupt
from playout.core.program import Program
from playout.core.random import Rng, next_word
from playout.core.state import Move, State
from playout.search.budget import Budget
from playout.search.counting import MAX_STAGES
from playout.search.depth import root
from playout.search.depth.alphabeta import QUIESCENCE_PLIES
from playout.search.depth.scores import INFINITE, TOP, WIN
from playout.search.depth.settings import MAX_DEPTH
from playout.search.depth.standings import Standing, leader_of
from playout.search.depth.watch import Watch
from playout.search.depth.worker import Verdict, Worker
from playout.search.depth.workspace import Workspace

VALUING_SHARE = 0.3  # of the nodes, for the values of moves that are not the best
SLOTS_A_SECOND = 1 << 21  # of the table, that a thread may fill
NO_LIMIT = 1 << 62

_UNSEARCHED = Verdict()


@functools.cache
def compiled_sweep() -> Any:
    return Program("depth-search", root.sweep)[root.sweep]


class Aim(enum.Enum):
    """What a search is to find."""

    CHOICE = enum.auto()
    VALUE = enum.auto()  # of the best move, even if there is no other
    EVERY_VALUE = enum.auto()


class DepthSearch:
    """A search of one position, by its player to move, optionally `among` some of its moves."""

    def __init__(
        self,
        state: State[Any],
        space: Workspace,
        budget: Budget,
        rng: Rng,
        among: Collection[Move] | None,
        aim: Aim,
    ) -> None:
        self.state, self.space, self.game, self.shared = state, space, space.game, space.shared
        self._aim, self._sweep, self._last = aim, compiled_sweep(), space.settings.depth
        seconds = math.inf if self._last and not budget.time else budget.seconds
        self._watch = Watch(self.game, seconds)
        moves = dict.fromkeys(state.unnamed_moves() if among is None else among)
        shuffled = sorted(moves, key=lambda _: next_word(rng))  # so the seed settles ties
        self.standings = [Standing(move, index) for index, move in enumerate(shuffled)]
        space.pose(state, shuffled, rng)
        limit = budget.simulations or NO_LIMIT
        if budget.fills_memory and not self._last:
            limit = space.most_slots
        self._most_nodes = min(limit, self._watch.seconds * SLOTS_A_SECOND * len(space.workers))
        for worker in space.workers:
            worker.nodes, worker.node_limit = 0, -(-limit // len(space.workers))
            self._watch.attach(worker)
        self.nodes = self.depth = 0  # the latter of the deepest finished sweep
        self.seconds, self.interrupted = 0.0, False

    def run(self, progress: Callable[[], None] = lambda: None) -> None:
        """Afterwards `standings` has the best move first. `progress` hears of each new depth."""
        helpers = len(self.space.workers) - 1
        threads = ThreadPoolExecutor(helpers) if helpers else contextlib.nullcontext()
        with deferred_interrupt() as self._watch.interrupt, threads as pool:
            try:
                self._deepen(pool, progress)
            finally:
                self.shared.stopped = True
        self.seconds, self.interrupted = self._watch.elapsed, self._watch.interrupt.happened

    def _deepen(self, pool: Executor | None, progress: Callable[[], None]) -> None:
        """The values of the lesser moves cost far more than the choice, so they lag behind it."""
        last, valued, valuing_nodes = self._last or MAX_DEPTH, 0, 0
        while not self.depth or self._watch.seconds_left > 0:
            is_chosen = self.depth == last or self._is_settled()
            lacks_values = self._aim == Aim.EVERY_VALUE and any(
                not s.is_solved for s in self.standings
            )
            if is_chosen and not (lacks_values and valued < last):
                return
            lagging = valued < self.depth and valuing_nodes < VALUING_SHARE * self.nodes
            valuing = lacks_values and (is_chosen or lagging or not valued)
            valuing |= self.shared.world_count > 1
            depth, nodes = (valued if valuing else self.depth) + 1, self.nodes
            if not self._search_all(pool, depth, valuing):
                return
            if valuing:
                valued, valuing_nodes = depth, valuing_nodes + self.nodes - nodes
            if depth > self.depth:
                self.depth, self.seconds, self._watch.has_move = depth, self._watch.elapsed, True
                progress()

    def _is_settled(self) -> bool:
        """Whether no depth could change the choice or, if that is wanted, its value."""
        best, *others = self.standings
        end = max(best.floor, -max(standing.ceiling for standing in self.standings))
        if end > TOP and self.depth >= (WIN - end) * (1 + self.shared.selective):
            return True  # a quicker end would have shown by now
        is_chosen = self.depth > 0 and all(other.ceiling <= best.floor for other in others)
        return is_chosen and (self._aim != Aim.VALUE or best.is_solved)

    def _search_all(self, pool: Executor | None, depth: int, valuing: bool) -> bool:
        """Says whether the sweep was finished. What it found counts either way."""
        leader = self.standings[0] if depth < self.depth else None  # it is known at greater depth
        order = [standing for standing in self.standings if standing is not leader]
        self.space.fit_table(self.nodes, self._most_nodes)
        self.shared.swept = False
        first, *others = workers = self.space.workers
        helpers = [pool.submit(self._work, w, order, depth, valuing) for w in others if pool]
        finished = [self._work(first, order, depth, valuing), *(h.result() for h in helpers)]
        self.nodes = sum(min(worker.nodes, worker.node_limit) for worker in workers)
        reporter = workers[finished.index(any(finished))]
        for worker in workers:
            verdicts = worker.verdicts
            for standing in order:
                verdict = verdicts[standing.index]
                standing.nodes += verdict.nodes
                if worker is reporter and verdict.bound:
                    standing.note(verdict, depth)
        best = leader or leader_of(order, depth)
        rest = (standing for standing in self.standings if standing is not best)
        self.standings = [best, *sorted(rest, key=self._promise, reverse=True)]
        return any(finished)

    def _promise(self, standing: Standing) -> int:
        """A selective search's bounds say less of a move than the work that it took to refute."""
        return standing.nodes if self.shared.selective else standing.score

    def _work(self, worker: Worker, order: list[Standing], depth: int, valuing: bool) -> bool:
        reach = depth * (1 + self.shared.uses.extensions) + QUIESCENCE_PLIES * self.shared.quiescent
        self.space.add_levels(worker, reach * (MAX_STAGES if self.game.staged else 1) + 2)
        level, verdicts = worker.root, worker.verdicts
        level.count, moves, ranks = len(order), level.moves, level.ranks
        for place, standing in enumerate(order):
            moves[place], ranks[place] = standing.index, -place
            verdicts[standing.index] = _UNSEARCHED
        guess = order[0].score if order else -INFINITE
        finished: bool = self._sweep(worker, depth, valuing, guess)
        self._watch.raise_failure()
        return finished
