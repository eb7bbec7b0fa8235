"""The games that training draws on, and the batches that it draws."""

import functools
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from playout.core.contract import MAX_MOVE_INPUTS
from playout.core.errors import BadInput
from playout.core.game import Game
from playout.core.program import Program
from playout.core.random import Rng
from playout.core.record import allocate, f32, i32, i64, reference, u8, u16
from playout.learn.alphazero import replay
from playout.learn.alphazero.games import Choice, Games
from playout.learn.alphazero.replay import Replayer, Samples, Shelf
from playout.models.arrays import span_over
from playout.models.reader import Scale, new_reader, raise_failures
from playout.models.signature import usable_symmetries

# More from one game would make a batch's targets alike, and fewer would cost more replaying.
POSITIONS_A_GAME, LEAST_DENSITY = 4, 1 / 32


class Bags(NamedTuple):
    """Sparse rows, as `torch.nn.functional.embedding_bag` takes them."""

    indices: NDArray[np.int64]
    weights: NDArray[np.float32]
    starts: NDArray[np.int64]  # [row], and one more


class Batch(NamedTuple):
    positions: Bags
    moves: Bags  # the legal ones of those positions that have a policy target
    owners: NDArray[np.int64]  # [move]: its position
    shares: NDArray[np.float32]  # [move]: its share of the target
    values: NDArray[np.float32]  # [position, seat]: from -1 to 1; a score's as in `Scale`
    lengths: NDArray[np.float32]  # [position]: the logarithm of the steps that are left
    trials: "Trials | None" = None


class Trials(NamedTuple):
    """Some of a batch's moves, each drawn evenly from its position's and then made."""

    moves: NDArray[np.int64]  # [trial]: its place among them
    ends: NDArray[np.bool_]  # [trial]: whether it ends the game, with the first of `after.values`
    seats: NDArray[np.int64]  # [trial]: the mover's, among the outputs for `after`
    after: Batch  # with moves only where a staged move goes on


@functools.cache
def _program() -> Program:
    return Program("replay", replay.are_legal, replay.blend, replay.draw)


class Buffer:
    """Games come and go in named parts, the oldest first."""

    def __init__(self, game: Game[Any], trace: float) -> None:
        self._game, self._trace = game, trace
        self.parts: dict[str, Games] = {}  # whose values are targets
        self._replayer = Replayer(
            reader=new_reader(game, Scale(spread=1)),
            state=reference(game.blank()),
            state_size=game.state_size,
            moves=allocate(i32, game.max_moves),
            symmetries=usable_symmetries(game),
            hidden=game.hidden,
        )

    @property
    def positions(self) -> int:
        return sum(len(part.moves) for part in self.parts.values())

    @property
    def nbytes(self) -> int:
        return sum(part.nbytes for part in self.parts.values())

    def add(self, name: str, games: Games) -> None:
        games = games._replace(values=games.values.copy())
        shelf = _shelf(games)
        if not self._call(replay.are_legal, self._replayer, shelf):
            raise BadInput(f"the games of {name} break these rules; are the options the same?")
        self._call(replay.blend, shelf, self._game.players, self._trace)
        self.parts[name] = games

    def trim(self, positions: float, nbytes: int) -> None:
        """To at most so many of each, but for the newest part."""
        while len(self.parts) > 1 and (self.positions > positions or self.nbytes > nbytes):
            del self.parts[next(iter(self.parts))]

    def batches(self, rows: int, rng: Rng, tried: float = 0.0) -> Iterator[Batch]:
        """Without end, unless there is nothing to learn from. Each overwrites the one before.

        That share of the positions with a policy target have a move `tried`.
        """
        games = Games.joined([Games.blank(self._game.players), *self.parts.values()])
        if not (usable := np.count_nonzero(games.choices != Choice.OPENING)):
            return
        replayer, shelf, room = self._replayer, _shelf(games), self._room(rows)
        replayer.rng = rng
        replayer.density = max(POSITIONS_A_GAME * len(games.seeds) / usable, LEAST_DENSITY)
        samples = _samples(room)
        trials = Trials(
            np.zeros(rows, np.int64),
            np.zeros(rows, np.bool_),
            np.zeros(rows, np.int64),
            self._room(rows),
        )
        replayer.trials = replay.Trials(
            share=tried,
            state=reference(self._game.blank()),
            moves=span_over(i64, trials.moves),
            ends=span_over(u8, trials.ends),
            seats=span_over(i64, trials.seats),
            after=_samples(trials.after),
        )
        while True:
            self._call(replay.draw, replayer, shelf, samples)
            after, count = replayer.trials.after, replayer.trials.after.row_count
            made = Trials(
                trials.moves[:count],
                trials.ends[:count],
                trials.seats[:count],
                _filled(trials.after, after),
            )
            yield _filled(room, samples)._replace(trials=made if count else None)

    def _room(self, rows: int) -> Batch:
        """For the worst case. Pages that are never touched cost no memory."""

        def zeros(kind: Any, count: int) -> NDArray[Any]:
            return np.zeros(count, kind)

        def bags(count: int, most: int) -> Bags:
            size = count * most
            return Bags(zeros(np.int64, size), zeros(np.float32, size), zeros(np.int64, count + 1))

        moves = rows * self._game.max_moves
        return Batch(
            bags(rows, self._replayer.reader.max_inputs),
            bags(moves, MAX_MOVE_INPUTS),
            zeros(np.int64, moves),
            zeros(np.float32, moves),
            np.zeros((rows, self._game.players), np.float32),
            zeros(np.float32, rows),
        )

    def _call(self, entry: Any, *arguments: Any) -> Any:
        try:
            return _program()[entry](*arguments)
        finally:
            raise_failures(self._game, _program())


def _filled(room: Batch, samples: Samples) -> Batch:
    rows, moves = samples.row_count, samples.move_count
    return Batch(
        _first(room.positions, rows),
        _first(room.moves, moves),
        room.owners[:moves],
        room.shares[:moves],
        room.values[:rows],
        room.lengths[:rows],
    )


def _first(bags: Bags, count: int) -> Bags:
    end = bags.starts[count]
    return Bags(bags.indices[:end], bags.weights[:end], bags.starts[: count + 1])


def _starts(counts: Sequence[int] | NDArray[Any]) -> NDArray[np.int64]:
    return np.cumulative_sum(counts, dtype=np.int64, include_initial=True)


def _shelf(games: Games) -> Shelf:
    first_step = _starts(games.lengths)
    return Shelf(
        count=len(games.seeds),
        seeds=span_over(i64, games.seeds),
        returns=span_over(f32, games.returns),
        first_step=span_over(i64, first_step),
        first_share=span_over(i64, _starts(games.counts)[first_step]),
        moves=span_over(i32, games.moves),
        choices=span_over(u8, games.choices),
        values=span_over(f32, games.values),
        counts=span_over(u16, games.counts),
        shares=span_over(u16, games.shares),
    )


def _samples(room: Batch) -> Samples:
    return Samples(
        rows=len(room.values),
        indices=span_over(i64, room.positions.indices),
        weights=span_over(f32, room.positions.weights),
        starts=span_over(i64, room.positions.starts),
        move_indices=span_over(i64, room.moves.indices),
        move_weights=span_over(f32, room.moves.weights),
        move_starts=span_over(i64, room.moves.starts),
        owners=span_over(i64, room.owners),
        shares=span_over(f32, room.shares),
        values=span_over(f32, room.values),
        lengths=span_over(f32, room.lengths),
    )
