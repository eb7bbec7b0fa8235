"""A position as Python sees it: immutable, with whole moves in the game's notation."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Generic, TypeVar

from playout.core import svg
from playout.core.contract import OVER, Step, Values
from playout.core.errors import BadInput, IllegalMove, nearest
from playout.core.random import Rng
from playout.core.record import Record, clone

if TYPE_CHECKING:
    from playout.core.game import Game

R = TypeVar("R", bound=Record)

Move = tuple[int, ...]  # the key of each stage


class State(Generic[R]):
    """The generator holds the real game's future. It stays beside the record, where no search
    looks. `previous` and `last_move` lead back to the position that was set up or parsed.
    """

    def __init__(self, game: Game[R], record: R, rng: Rng) -> None:
        self.game, self.record, self._rng = game, record, rng
        self.previous: State[R] | None = None
        self.last_move: Move = ()

    @functools.cached_property
    def record(self) -> R:
        """Reached only if `play` has let the record go: it is replayed from the last one kept."""
        state, moves = self, []
        while (kept := vars(state).get("record")) is None:
            assert state.previous is not None
            moves.append(state.last_move)
            state = state.previous
        return self._advanced(kept, [key for move in moves[::-1] for key in move], state.future())

    def earlier(self) -> Iterator[State[R]]:
        """The positions before this one, the latest first."""
        state = self
        while state.previous is not None:
            state = state.previous
            yield state

    @property
    def history(self) -> tuple[Move, ...]:
        """The moves that led here."""
        return tuple(state.last_move for state in (self, *self.earlier()))[-2::-1]

    @property
    def to_move(self) -> int | None:
        """The player to move, from 0, or `None` once the game is over."""
        player: int = self.game.kernels.to_move(self.record, self.game.tables)
        return None if player == OVER else player

    @property
    def is_over(self) -> bool:
        return self.to_move is None

    @property
    def returns(self) -> list[float]:
        """Each player's return. Zeros until the game is over."""
        values = Values()
        if self.is_over:
            self.game.kernels.returns(self.record, values, self.game.tables)
        return [values.of[player] for player in range(self.game.players)]

    def legal_moves(self) -> list[str]:
        return list(self.moves)

    @functools.cached_property
    def moves(self) -> dict[str, Move]:
        """The legal moves by name."""
        moves = self.unnamed_moves()
        return dict(zip(self.game.name_moves(self.record, moves), moves, strict=True))

    def unnamed_moves(self) -> list[Move]:
        """The values of `moves`, without the cost of their names."""
        game, record = self.game, self.record
        if game.kernels.to_move(record, game.tables) == OVER:
            return []
        return [*(self._completions(record, ()) if game.staged else zip(game.legal_keys(record)))]

    def after(self, move: str) -> State[R]:
        """The position after a move. Case and spacing do not matter where no doubt is left."""
        return self.play(self.find(move))

    def find(self, move: str) -> Move:
        """The legal move of that name. Raises `IllegalMove` if there is none."""
        if not isinstance(move, str):
            raise IllegalMove(f"a move is text, not {type(move).__name__}; see legal_moves()")
        if ("moves" in vars(self) or not self.game.reads_every_move) and move in self.moves:
            return self.moves[move]
        if self.is_over:
            raise IllegalMove(f"{move[:100]!r} cannot be played: the game is over")
        if (spelt := self.game.read_move(self, move)) is not None:
            return spelt
        alike = [name for name in self.moves if _loosely(name) == _loosely(move)]
        if len(alike) != 1:
            raise IllegalMove(f"{move[:100]!r} is not a legal move; {nearest(move, self.moves)}")
        return self.moves[alike[0]]

    def play(self, move: Move) -> State[R]:
        """The position after one of `moves`, which is not checked."""
        game, rng = self.game, self.future()
        state = State(game, self._advanced(self.record, move, rng), rng)
        state.previous, state.last_move = self, move
        vars(self).pop("moves", None)  # or a long game would keep every position's list
        # Records sized by the instance, one for each of its moves, would take quadratic memory.
        if game.is_sized_at_load and self.previous and self.previous.previous:
            vars(self.previous).pop("record", None)
        return state

    def sampled(self, rng: Rng, viewer: int | None = None) -> R:
        """A copy of the record, in which what a player cannot see is dealt afresh: by default, the
        one to move.
        """
        game, record = self.game, self.game.copy_of(self.record)
        if game.hidden:
            player = self.to_move if viewer is None else viewer
            game.kernels.conceal(record, player, game.tables)
            game.kernels.sample(record, player, rng, game.tables)
        return record

    def estimate(self) -> list[float]:
        """Each player's return by the game's heuristic, in a world that the mover might imagine."""
        if self.is_over:
            return self.returns
        values = Values()
        self.game.kernels.heuristic(self.sampled(Rng()), values, self.game.tables)
        return [values.of[player] for player in range(self.game.players)]

    def future(self) -> Rng:
        """A copy of the real game's generator. No agent may look at it."""
        return clone(self._rng)

    def svg(self, viewer: int | None = None) -> str:
        """The position as a picture, as a player sees it: by default, the one to move."""
        viewer = self.to_move or 0 if viewer is None else viewer
        if viewer not in range(self.game.players):
            raise BadInput(f"the viewer is a player from 0 to {self.game.players - 1}")
        return svg.markup(self.game.drawing(self, viewer))

    def _repr_svg_(self) -> str:
        return self.svg()  # for notebooks

    def _advanced(self, record: R, keys: Iterable[int], rng: Rng) -> R:
        record = self.game.copy_of(record)
        for key in keys:
            self.game.kernels.apply(record, key, rng, self.game.tables)
        return record

    def _completions(self, record: R, begun: Move) -> Iterator[Move]:
        game = self.game
        for key in game.legal_keys(record):
            staged = game.copy_of(record)
            if game.kernels.apply(staged, key, Rng(), game.tables) & Step.UNFINISHED.value:
                yield from self._completions(staged, (*begun, key))
            else:
                yield (*begun, key)

    def __deepcopy__(self, memo: object) -> State[R]:
        return self  # it never changes

    def __str__(self) -> str:
        return self.game.picture(self, self.to_move or 0)


def _loosely(name: str) -> str:
    return "".join(name.casefold().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").split())
