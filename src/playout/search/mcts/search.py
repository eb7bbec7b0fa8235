"""A search from Python: its store and its workers, which may serve one position after another."""

import itertools
import math
from collections.abc import Callable, Collection, Sequence
from typing import Any

from playout.core.errors import BadInput
from playout.core.game import Game
from playout.core.interrupts import deferred_interrupt
from playout.core.primitives import pointer_to
from playout.core.random import Rng, mix, next_word
from playout.core.record import (
    Record,
    allocate,
    clone,
    f32,
    i32,
    i64,
    reference,
    span_of,
)
from playout.core.state import Move, State
from playout.models.query import Query, Session
from playout.search.budget import MAX_SIMULATIONS, Budget
from playout.search.counting import MAX_STAGES
from playout.search.evaluators import evaluator_for, raise_failure
from playout.search.gpu import GpuPlayouts
from playout.search.mcts import gumbel, learning, selection, simulation, tallies, tree
from playout.search.mcts.cursor import Cursor, compiled
from playout.search.mcts.pacing import Pace
from playout.search.mcts.proofs import is_proved
from playout.search.mcts.settings import Settings
from playout.search.mcts.tree import BANNED, MAX_EDGES, NO_NODE, Proof
from playout.search.mcts.worker import (
    Contender,
    Halving,
    Hiding,
    Lesson,
    Noted,
    Rave,
    Trail,
    Worker,
)

AMPLE_BYTES_A_CELL = 256
SEARCHES_KEPT = 8  # for which a reused tree has room
VISITS_A_LEAF = 4  # that a tree needs for each leaf of a batch, lest virtual loss mislead it


class Mcts:
    """`run` searches a position; `reading` and `export` then say what it found.

    With `sessions`, a network guides it. Each is for a thread, or there is one that takes batches.
    """

    state: State[Any]

    def __init__(
        self, game: Game[Any], settings: Settings, budget: Budget, sessions: Sequence[Session] = ()
    ) -> None:
        if game.max_moves > MAX_EDGES:
            raise BadInput(f"a position may have up to {MAX_EDGES:,} moves; stage the game's")
        self.game, self._settings, self._budget = game, settings, budget
        self._method = method = settings.method_for(game, guided=bool(sessions))
        self._sessions, self._batch = sessions, sessions[0].capacity if sessions else 0
        if settings.policy in ("network", "q") and (self._batch or not sessions):
            raise BadInput(f"policy={settings.policy} needs `alphazero` with a sparse network")
        count = self._batch or len(sessions) or settings.workers
        method.shared, method.batched = count > 1, self._batch > 0
        self.tree = tree.new_tree(
            min(budget.bytes, self._enough_memory()),
            generations=1 if budget.fills_memory else 2,
            width=game.players if method.revalues or method.solver or sessions else 0,
            has_amaf=method.rave != Rave.OFF,
        )
        self.halving = Halving(considered=settings.considered, noise=settings.noise)
        self.halving.candidates = allocate(Contender, min(settings.considered, game.max_moves) + 1)
        self.tree.shared = method.shared
        self._workers = [self._new_worker() for _ in range(count)]
        self._on_gpu = [*map(self._move_to_gpu, self._workers)] if settings.device == "cuda" else []
        for worker, session in zip(self._workers, itertools.cycle(sessions)):
            worker.guide = session.guide
        self._among: Collection[Move] | None = None
        self._salts: tuple[int, ...] = (0,)
        self._trail = Trail()
        self.simulations, self.seconds, self.interrupted = 0, 0.0, False

    def run(
        self,
        state: State[Any],
        rng: Rng,
        among: Collection[Move] | None = None,
        report: Callable[[], None] = lambda: None,
    ) -> None:
        """Search for the player to move, optionally `among` some of the moves.

        `report` is called at each pause, when the tree may be read.
        """
        self._set_root(state, rng, among)
        simulate = self._simulate_batch if self._batch else compiled(simulation.simulate)

        def checked(worker: Worker, count: int) -> int:
            done: int = simulate(worker, count)
            for session in self._sessions[:1]:
                session.flush()
            for playouts in self._on_gpu:
                playouts.raise_failure()
            raise_failure(self.game)
            return done

        with deferred_interrupt() as interrupt:
            pace = Pace(self._budget, self._workers[: 1 if self._batch else None], interrupt)
            pace.run(checked)
            while not (pace.is_over or (self.tree.full and self._budget.fills_memory)):
                self.simulations, self.seconds = pace.simulations, pace.elapsed
                report()
                if self.tree.full:
                    self._renew()
                    self._plant_root()
                pace.run(checked)
        if self.halving.count:
            compiled(gumbel.rank_at_last)(self._workers[0], *self.cursor().nodes(add=True))
        self.simulations, self.seconds = pace.simulations, pace.elapsed
        self.interrupted = interrupt.happened

    def _simulate_batch(self, lead: Worker, _: int) -> int:
        """Several at once, kept apart by virtual loss, and all counted as the lead's.

        Their number does not depend on the clock, so a seed fixes the result.
        """
        done, pursue = lead.done, compiled(simulation.pursue)
        left = (self._budget.simulations or MAX_SIMULATIONS) - done
        crew = waiting = self._workers[: min(1 + done // VISITS_A_LEAF, left)]
        for worker in crew:
            worker.done, worker.planned = done, lead.planned
        while waiting := [worker for worker in waiting if not pursue(worker)]:
            self._sessions[0].flush()
        lead.done, lead.solved = done + len(crew), any(worker.solved for worker in crew)
        return len(crew)

    @property
    def worker(self) -> Worker:
        """The first, for compiled code that runs searches itself."""
        return self._workers[0]

    def advance_to(self, state: State[Any]) -> bool:
        """Keep the tree for the next `run`, if `state` comes later in the same game.

        Where cards are hidden the tree knows its searcher's, so it can serve nobody else.
        """
        game, old = self.game, self.state
        if state.game is not game or self._among is not None or self._budget.fills_memory:
            return False
        line = [state, *state.earlier()][::-1][len(old.history) :]
        if len(line) < 2 or (game.hidden and state.to_move != old.to_move):
            return False
        views = {game.kernels.key(s.record, old.to_move, game.tables) for s in (old, line[0])}
        if len(views) > 1 or line[0].history != old.history:
            return False
        for before, after in itertools.pairwise(line):
            if not self._method.graph and (not game.hidden or before.to_move == old.to_move):
                cursor = self._cursor_at(before.record)
                for key in after.last_move[:-1]:
                    cursor = cursor.after(key)
                self._trail = cursor.trail_after(after.last_move[-1])
        self._renew()
        return True

    @property
    def met_chance(self) -> bool:
        return any(worker.met_chance for worker in self._workers)

    def proved_end(self) -> int:
        """Whole moves to a proved win for the player to move; negative, to a loss; otherwise 0."""
        if not any(worker.solved for worker in self._workers):
            return 0
        worker, proved = self._workers[0], [*filter(is_proved, self.cursor().edges().values())]
        if wins := [edge.proof for edge in proved if edge.mean >= worker.winning]:
            return min(wins)
        is_lost = all(edge.mean <= worker.losing for edge in proved)
        return -max(edge.proof for edge in proved) if is_lost else 0

    def chances(self) -> dict[Move, tallies.Chances]:
        """Of the searcher's score, by first move, in a game that has `tallies`."""
        if not self._method.tallies:
            return {}
        edges = tree.edges_of(self.tree, self.cursor().nodes()[0])
        return {
            (edge.move,): tallies.chances(self._workers, self.game.tallies, index)
            for index, edge in enumerate(edges)
        }

    def cursor(self) -> Cursor:
        """At the root, in a freshly sampled world."""
        world = self.game.blank()
        compiled(simulation.new_world)(self._workers[0], world, 0)
        self.game.raise_failure()
        return self._cursor_at(world)

    def _cursor_at(self, world: Record) -> Cursor:
        return Cursor(self.game, self._workers[0], self._salts, world, clone(self._trail))

    def _enough_memory(self) -> int:
        """A simulation adds about one node, and a small block is quicker to set up."""
        simulations, settings = self._budget.simulations, self._settings
        if settings.flat and not (self.game.staged or self._method.splits_chance):
            simulations = 0
        if simulations is None:
            return self._budget.bytes
        nodes = simulations * (SEARCHES_KEPT if settings.reuse else 1)
        nodes += settings.determinizations * MAX_STAGES
        return nodes * (self.game.max_moves + 1) * AMPLE_BYTES_A_CELL

    def _move_to_gpu(self, worker: Worker) -> GpuPlayouts:
        """To the search, its playouts become the evaluator of a leaf."""
        policy, count = self._settings.policy, self._settings.playouts
        playouts = GpuPlayouts(self.game, policy, worker.playout_limit, count, worker.rng)
        worker.evaluator, worker.playout_limit = playouts.evaluator, 0
        return playouts

    def _new_worker(self) -> Worker:
        game, (low, high), cutoff = self.game, self.game.bounds, self._settings.cutoff
        world, moves = reference(game.blank()), allocate(i32, game.max_moves)
        weights = allocate(f32, game.max_moves)
        worker = Worker(
            game=game.entries,
            tables=reference(game.tables),
            evaluator=evaluator_for(game, self._settings.evaluator),
            method=self._method,
            tree=pointer_to(self.tree),
            halving=pointer_to(self.halving),
            root_logs=selection.root_logs(),
            players=game.players,
            playout_limit=game.playout_limit if cutoff is None else cutoff,
            even=(low + high) / 2,
            scored=game.scored,
            winning=high,
            losing=low,
            low=math.inf if self._method.normalizes else low,
            high=high,
            world=world,
            leaf=reference(game.blank()),
            moves=moves,
            offered=allocate(i32, game.max_moves),
            weights=weights,
            query=Query(world=world, moves=moves, priors=weights),
        )
        if self._method.learns:
            worker.lessons = allocate(Lesson, learning.LESSONS)
            worker.stamps = allocate(i32, learning.LESSONS)
            worker.noted = allocate(Noted, learning.MAX_NOTED)
        return worker

    def _set_root(self, state: State[Any], rng: Rng, among: Collection[Move] | None) -> None:
        """The position is mixed into the seed, so that each search of a game has its own noise."""
        game, root, searcher = self.game, self.game.copy_of(state.record), state.to_move
        assert searcher is not None
        self.state, self._among, self.halving.count = state, among, 0
        if game.hidden:
            game.kernels.conceal(root, searcher, game.tables)
        rng = Rng(state=mix(rng.state, game.kernels.key(root, searcher, game.tables)))
        world_seed = next_word(rng)
        if self._method.hiding == Hiding.DETERMINIZE:
            count = self._method.determinizations
            self._salts = tuple(simulation.salt_of(world_seed, index) for index in range(count))
        for worker in self._workers:
            worker.root, worker.root_trail, worker.searcher = (
                reference(root),
                self._trail,
                searcher,
            )
            worker.rng.state, worker.world_seed, worker.solved = (
                next_word(rng),
                world_seed,
                False,
            )
            if self._method.tallies:
                worker.tally_width = len(game.tallies) + 1
                worker.tallies = allocate(i32, game.max_moves * worker.tally_width)
            if self._method.paired:
                worker.stand_in = reference(stand_in := game.blank())
                compiled(simulation.new_world)(worker, stand_in, 0)
        if self._method.endings_vary:
            earlier = itertools.islice(state.earlier(), game.repetition_window)
            knows_keys = self._method.hiding != Hiding.DETERMINIZE  # of the others' real views
            known = (before for before in earlier if knows_keys or before.to_move == searcher)
            past = [self._cursor_at(before.record).key for before in known]
            for worker in self._workers:
                worker.past, worker.past_count = span_of(i64, past), len(past)
        self._plant_root()

    def _renew(self) -> None:
        compiled(tree.renew)(self.tree)
        for worker in self._workers:
            worker.root_node = NO_NODE

    def _plant_root(self) -> None:
        """Put the root in the young generation, where the answer will be read."""
        cursor = self.cursor()
        cursor.nodes(add=True)
        if self.game.staged and self._method.solver:
            self._keep_proofs(cursor)
        if self._among is not None:
            self._ban_all_but(self._among, cursor)
        if self.tree.full:
            raise BadInput("the memory is too small for the moves of this position; give it more")

    def _keep_proofs(self, cursor: Cursor) -> bool:
        """No simulation goes below a proved stage, so the rest of its move is carried over here.
        A proof whose rest is gone is withdrawn. Says whether all were whole.
        """
        nodes = cursor.nodes() and cursor.nodes(add=True)
        whole = bool(nodes)
        for node in nodes:
            for edge in filter(is_proved, tree.edges_of(self.tree, node)):
                if edge.move not in cursor.legal_keys:
                    continue
                further = cursor.after(edge.move)
                if further.is_within_move and not self._keep_proofs(further):
                    edge.proof, self.tree.nodes[node].proof, whole = 0, Proof.SOME, False
        return whole

    def _ban_all_but(self, moves: Collection[Move], cursor: Cursor) -> None:
        allowed = {move[0] for move in moves}
        for node in cursor.nodes(add=True):
            for edge in tree.edges_of(self.tree, node):
                edge.proof = edge.proof if edge.move in allowed else BANNED
        for key in allowed if self.game.staged else ():
            if (further := cursor.after(key)).is_within_move:
                self._ban_all_but([move[1:] for move in moves if move[0] == key], further)
