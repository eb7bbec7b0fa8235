"""A search's records, laid out within its memory. They may serve one search after another."""

import itertools
import math
from collections.abc import Sequence
from typing import Any

from playout.core.contract import Outcome
from playout.core.errors import BadInput
from playout.core.game import Game
from playout.core.primitives import pointer_to
from playout.core.random import Rng, next_word
from playout.core.record import (
    Record,
    allocate,
    f32,
    fields_of,
    i16,
    i32,
    i64,
    reference,
    size_of,
    span_of,
)
from playout.core.state import Move, State
from playout.models.query import Evaluator
from playout.search.depth.scores import MAX_HEIGHT, scale_for
from playout.search.depth.settings import Settings
from playout.search.depth.table import AGES, WAYS, Slot, Table, bytes_in, new_table
from playout.search.depth.worker import (
    CLAIMS_SIZE,
    LOGARITHMS,
    REPLIES_SIZE,
    Choice,
    Level,
    Methods,
    Provided,
    Shared,
    Verdict,
    Worker,
)
from playout.search.evaluators import evaluator_for

MIN_HEIGHT = 8
SAMPLES_IN_A_WORLD = 2  # the worlds already differ in their luck
FEWEST_SLOTS, FIRST_SLOTS, GROWTH = 1 << 14, 1 << 21, 8
SEARCHES_KEPT = 4  # that a table has room for, if it is reused

_LOGARITHMS = (0.0, *map(math.log, range(1, LOGARITHMS)))


class Workspace:
    def __init__(self, game: Game[Any], settings: Settings, memory: int) -> None:
        self.game, self.settings, self._memory = game, settings, memory
        evaluators = [_evaluator(game, settings) for _ in range(settings.threads)]
        self.shared = _new_shared(game, settings, evaluators[0].afterstates)
        self._height, self._room = self._share_out()
        self.workers = [*map(self._new_worker, evaluators)]
        self.table = self.outgrown = Table()  # the latter may still hold the best line
        self._salt: int | None = None
        self._choices = 0  # that the workers have room for

    @property
    def most_slots(self) -> int:
        return self._room // size_of(Slot)

    def pose(self, state: State[Any], moves: Sequence[Move], rng: Rng) -> None:
        """Set up a search of those moves."""
        game, shared = self.game, self.shared
        if self._height < max(map(len, moves)) + MIN_HEIGHT:
            self._share_out(max(map(len, moves)))
        shared.searcher, shared.stopped = state.to_move, False  # type: ignore[assignment]
        worlds = [state.sampled(rng) for _ in range(self.settings.samples if game.hidden else 1)]
        shared.worlds, shared.world_count = span_of(Record, [*map(reference, worlds)]), len(worlds)
        salts = [next_word(rng) for _ in worlds]
        if not game.hidden:  # the same positions recur, but scores are the searcher's own
            self._salt = salts[0] if self._salt is None else self._salt
            salts = [self._salt ^ shared.searcher]
        shared.salts = span_of(i64, salts)
        if game.repetition_window and not game.hidden:  # earlier positions hold the real cards
            self._recall(state)
        firsts = itertools.accumulate(map(len, moves), initial=0)
        choices = [Choice(first=at, stages=len(m)) for at, m in zip(firsts, moves, strict=False)]
        shared.choices = span_of(Choice, choices)
        shared.keys = span_of(i32, [key for move in moves for key in move])
        self._make_room(len(moves))
        self.outgrown = Table()
        shared.table.age = self.table.age = (self.table.age + 1) % AGES

    def add_levels(self, worker: Worker, height: int) -> None:
        game, shared = self.game, self.shared
        for index in range(worker.level_count, min(height, self._height)):
            level = Level(
                state=reference(game.blank()),
                moves=allocate(i32, game.max_moves),
                ranks=allocate(i32, game.max_moves),
            )
            if shared.has.outcomes:
                level.outcomes = allocate(Outcome, game.max_outcomes)
            if shared.afterstates:
                level.afterstate = reference(game.blank())
            worker.levels[index] = level
            worker.level_count += 1

    def fit_table(self, nodes: int, most_nodes: float) -> None:
        """A table much larger than the search costs more in page faults than it saves, so a long
        search changes it for a larger one as it fills.
        """
        room, slots = self._room - bytes_in(self.table), self.table.count * WAYS
        most = most_nodes * (SEARCHES_KEPT if self.settings.reuse else 1)
        if not slots:
            first = FEWEST_SLOTS if self.settings.depth else FIRST_SLOTS
            self.shared.table = self.table = new_table(
                int(max(min(first, most), FEWEST_SLOTS)), room
            )
        elif slots < nodes and 2 * slots < min(most, room // size_of(Slot)):
            self.outgrown = self.table
            self.shared.table = self.table = new_table(int(min(GROWTH * slots, most)), room)

    def _recall(self, state: State[Any]) -> None:
        game, shared, steps = self.game, self.shared, self.game.repetition_window
        if shared.has.reversible_steps:
            steps = min(steps, game.kernels.reversible_steps(state.record, game.tables))
        past = itertools.islice(state.earlier(), steps)
        keys = [game.kernels.quick_key(s.record, shared.searcher, game.tables) for s in past]
        shared.past, shared.past_count = span_of(i64, keys), len(keys)

    def _make_room(self, choices: int) -> None:
        if choices > self._choices:
            self._choices = choices
            for worker in self.workers:
                worker.root = Level(moves=allocate(i32, choices), ranks=allocate(i32, choices))
                worker.verdicts = allocate(Verdict, choices)

    def _new_worker(self, evaluator: Evaluator) -> Worker:
        """It has no levels yet."""
        return Worker(
            shared=pointer_to(self.shared),
            evaluator=evaluator,
            levels=allocate(Level, self._height),
            weights=allocate(f32, self.game.max_moves),
            replies=allocate(i16, REPLIES_SIZE * self.shared.selective),
        )

    def _share_out(self, stages: int = 1) -> tuple[int, int]:
        """How many levels a worker may have, and the bytes that leaves for the table."""
        game, shared, threads = self.game, self.shared, self.settings.threads
        lists = game.max_moves + game.max_outcomes * shared.has.outcomes
        level = size_of(Level) + game.state_size * (1 + shared.afterstates) + 8 * lists
        worker = size_of(Worker) + 2 * REPLIES_SIZE * shared.selective
        worlds = self.settings.samples if game.hidden else 1
        fixed = threads * worker + worlds * game.state_size + 8 * CLAIMS_SIZE
        height = min((self._memory - fixed) * 3 // 4 // (threads * level), MAX_HEIGHT)
        if height < stages + MIN_HEIGHT:
            least = fixed + (stages + MIN_HEIGHT) * threads * level * 4 // 3
            raise BadInput(f"this search needs a memory of at least {(least >> 10) + 1}KB")
        return height, self._memory - fixed - height * threads * level


def _new_shared(game: Game[Any], settings: Settings, afterstates: bool) -> Shared:
    """All that does not depend on the position."""
    has = Provided(**{kernel: game.provides(kernel) for kernel in fields_of(Provided)})
    uses, selective = Methods(**settings.methods), any(settings.methods.values())
    uses.null_move &= has.skip_turn
    windowed = game.players > 1 or not game.scored  # alone, only the bounds could cut a line short
    has_priors = game.provides("priors") or (game.provides("policy_move") and not selective)
    return Shared(
        game=game.entries,
        has=has,
        tables=reference(game.tables),
        afterstates=afterstates,
        scale=scale_for(game.bounds, settings.margin),
        players=game.players,
        hidden=game.hidden,
        quiescent=_is_quiescent(game, settings) and not afterstates,
        guided=settings.priors and has_priors,
        windowed=windowed or selective or has.is_rash,
        repetition_draws=game.players == 2 and not game.scored,
        parallel=settings.threads > 1,
        selective=selective,
        uses=uses,
        rarity=settings.rarity,
        logarithms=_LOGARITHMS,
        repetition_window=game.repetition_window,
        samples=min(settings.samples, SAMPLES_IN_A_WORLD) if game.hidden else settings.samples,
        claims=allocate(i64, CLAIMS_SIZE),
    )


def _is_quiescent(game: Game[Any], settings: Settings) -> bool:
    noise = ("is_noisy", "noisy_moves", "is_threatened")
    return settings.quiescence and any(map(game.provides, noise))


def _evaluator(game: Game[Any], settings: Settings) -> Evaluator:
    given = evaluator_for(game, settings.evaluator)
    afterstates = given.afterstates if settings.afterstates is None else settings.afterstates
    if afterstates and (game.staged or not game.provides("outcomes")):
        raise BadInput(f"{game.name} has no afterstates: it needs `outcomes`, and no staged moves")
    is_static = settings.evaluator is None and _is_quiescent(game, settings) and not afterstates
    evaluate = game.entries.static_heuristic if is_static else given.evaluate
    return Evaluator(evaluate=evaluate, knowledge=given.knowledge, afterstates=afterstates)
