"""Lays out a search's records within its memory."""

import itertools
from collections.abc import Sequence
from typing import Any

from playout.core.contract import Outcome
from playout.core.errors import BadInput
from playout.core.game import Game
from playout.core.primitives import pointer_to
from playout.core.random import Rng, next_word
from playout.core.record import Record, allocate, f32, i32, i64, reference, size_of, span_of
from playout.core.state import Move, State
from playout.search.depth.scores import MAX_HEIGHT, scale_for
from playout.search.depth.settings import Settings
from playout.search.depth.worker import CLAIMS_SIZE, Choice, Level, Shared, Verdict, Worker
from playout.search.evaluators import evaluator_for

MIN_HEIGHT = 8
SAMPLES_IN_A_WORLD = 2  # the worlds already differ in their luck


def new_shared(state: State[Any], moves: Sequence[Move], settings: Settings, rng: Rng) -> Shared:
    """All but its table."""
    game = state.game
    worlds = [state.sampled(rng) for _ in range(settings.samples if game.hidden else 1)]
    # The earlier positions of a hidden game hold the real cards, which no search may read.
    past = itertools.islice(state.earlier(), 0 if game.hidden else game.repetition_window)
    keys = [game.kernels.key(earlier.record, state.to_move, game.tables) for earlier in past]
    choices = [Choice(keys=span_of(i32, move), stages=len(move)) for move in moves]
    return Shared(
        game=game.entries,
        tables=reference(game.tables),
        evaluator=evaluator_for(game, settings.evaluator),
        scale=scale_for(game.bounds),
        searcher=state.to_move,
        players=game.players,
        hidden=game.hidden,
        quiescent=settings.quiescence and game.provides("is_noisy"),
        guided=game.provides("priors") or game.provides("policy_move"),
        enumerates=game.provides("outcomes"),
        repetition_draws=game.players == 2 and not game.scored,
        parallel=settings.threads > 1,
        repetition_window=game.repetition_window,
        past=span_of(i64, keys),
        past_count=len(keys),
        samples=min(settings.samples, SAMPLES_IN_A_WORLD) if game.hidden else settings.samples,
        worlds=span_of(Record, [reference(world) for world in worlds]),
        salts=span_of(i64, [next_word(rng) for _ in worlds]),
        world_count=len(worlds),
        choices=span_of(Choice, choices),
        choice_count=len(choices),
        claims=allocate(i64, CLAIMS_SIZE),
    )


def new_worker(game: Game[Any], shared: Shared, node_limit: int) -> Worker:
    """It has no levels yet."""
    count = shared.choice_count
    return Worker(
        shared=pointer_to(shared),
        levels=allocate(Level, MAX_HEIGHT),
        root=Level(moves=allocate(i32, count), ranks=allocate(i32, count)),
        verdicts=allocate(Verdict, count),
        weights=allocate(f32, game.max_moves),
        node_limit=node_limit,
    )


def add_levels(game: Game[Any], worker: Worker, height: int) -> None:
    for index in range(worker.level_count, height):
        worker.levels[index] = Level(
            state=reference(game.blank()),
            moves=allocate(i32, game.max_moves),
            ranks=allocate(i32, game.max_moves),
            outcomes=allocate(Outcome, _outcomes(game, worker.shared[0])),
        )
        worker.level_count += 1


def share_out(game: Game[Any], shared: Shared, threads: int, memory: int) -> tuple[int, int]:
    """How many levels a worker may have, and the bytes that leaves for the table."""
    level = size_of(Level) + game.state_size + 8 * (game.max_moves + _outcomes(game, shared))
    fixed = threads * size_of(Worker) + shared.world_count * game.state_size + 8 * CLAIMS_SIZE
    height = min((memory - fixed) * 3 // 4 // (threads * level), MAX_HEIGHT)
    stages = max(shared.choices[index].stages for index in range(shared.choice_count))
    if height < stages + MIN_HEIGHT:
        least = fixed + (stages + MIN_HEIGHT) * threads * level * 4 // 3
        raise BadInput(f"this search needs a memory of at least {(least >> 10) + 1}KB")
    return height, memory - fixed - height * threads * level


def _outcomes(game: Game[Any], shared: Shared) -> int:
    return game.max_outcomes if shared.enumerates else 0
