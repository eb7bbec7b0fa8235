"""A game that is played one move ahead, with a note of where each move has led."""

from typing import Any

from playout.core.contract import OVER, Values
from playout.core.game import Game
from playout.core.kernel import inlined, kernel
from playout.core.primitives import LANES, clear, tail
from playout.core.random import Rng, below, uniform
from playout.core.record import Record, Span, allocate, f64, i32, i64, reference
from playout.learn.restart import restart
from playout.learn.settings import SelfPlay
from playout.models.foresight import Seer, best_move, new_seer
from playout.models.query import Evaluator
from playout.models.reader import find_baseline, viewer_of
from playout.models.tuples import Tuples, find_indices


class Note(Record):
    """Of an afterstate, or of a position if the evaluator judges those."""

    viewer: i64
    strayed: bool  # whether a random move led here
    baseline: Values


class Episode(Record):
    seer: Seer
    tuples: Tuples  # by whose indices the positions are noted
    state: Record
    state_size: i64
    rng: Rng
    opening_moves: i64
    stray: f64
    move_limit: i64

    opening: i64  # how many of its moves are random
    length: i64
    notes: Span[Note]
    indices: Span[i32]  # [note, look-up]
    is_over: bool  # and not cut short
    returns: Values


def new_episode(
    game: Game[Any], tuples: Tuples, evaluator: Evaluator, settings: SelfPlay, rng: Rng
) -> Episode:
    limit = min(settings.move_limit, game.playout_limit)
    return Episode(
        seer=new_seer(game, evaluator),
        tuples=tuples,
        state=reference(game.blank()),
        state_size=game.state_size,
        rng=rng,
        opening_moves=settings.opening_moves,
        stray=settings.stray,
        move_limit=limit,
        notes=allocate(Note, limit),
        indices=allocate(i32, limit * tuples.lookups + LANES),
    )


def has_afterstates(game: Game[Any]) -> bool:
    return game.provides("afterstate") and game.provides("outcomes")


@kernel
def play(episode: Episode) -> None:
    begin(episode)
    while goes_on(episode):
        advance(episode)


@kernel
def advance(episode: Episode) -> None:
    seer, state = episode.seer, episode.state
    if episode.length < episode.opening or uniform(episode.rng) < episode.stray:
        make(episode, seer.game.random_move(state, episode.rng, seer.tables), True)
    else:
        mover = seer.game.to_move(state, seer.tables)
        make(episode, best_move(seer, state, mover, Values()), False)


@kernel
def begin(episode: Episode) -> None:
    restart(episode.seer.game, episode.state, episode.state_size, episode.rng, episode.seer.tables)
    episode.length, episode.is_over = 0, False
    episode.opening = below(episode.rng, episode.opening_moves + 1)


@inlined
def goes_on(episode: Episode) -> bool:
    return not episode.is_over and episode.length < episode.move_limit


@inlined
def make(episode: Episode, move: int, strayed: bool) -> None:
    seer, game, state = episode.seer, episode.seer.game, episode.state
    if seer.evaluator.afterstates:
        game.copy(seer.after, state, seer.tables)
        game.afterstate(seer.after, move, seer.tables)
        note(episode, seer.after, strayed)
    game.apply(state, move, episode.rng, seer.tables)
    if game.to_move(state, seer.tables) == OVER:
        game.returns(state, episode.returns, seer.tables)
        episode.is_over = True
    elif not seer.evaluator.afterstates:
        note(episode, state, strayed)


@kernel
def note(episode: Episode, world: Record, strayed: bool) -> None:
    tuples, noted = episode.tuples, episode.notes[episode.length]
    noted.viewer, noted.strayed = viewer_of(tuples.reader, world), strayed
    clear(noted.baseline)
    find_baseline(tuples.reader, world, noted.baseline)
    find_indices(tuples, world, noted.viewer, indices_at(episode, episode.length))
    episode.length += 1


@inlined
def indices_at(episode: Episode, step: int) -> Span[i32]:
    return tail(episode.indices, step * episode.tuples.lookups)
