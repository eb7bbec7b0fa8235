"""Hive, with the Mosquito, the Ladybug and the Pillbug in any mix."""

import copy
import functools
from collections.abc import Iterator, Sequence
from types import MappingProxyType
from typing import Self

from playout.core import svg
from playout.core.game import Game, Gesture
from playout.core.random import Rng
from playout.core.record import clone
from playout.core.state import Move, State
from playout.games.hive import features, picture, playouts, rules
from playout.games.hive.notation import games, names
from playout.games.hive.notation.moves import name_move, plain_move
from playout.games.hive.rules import weights
from playout.games.hive.rules.board import MAX_MOVES, Board, Rules, moved_piece
from playout.games.hive.rules.grid import SYMMETRIES
from playout.games.hive.rules.tables import Tables


class Hive(Game[Board]):
    """Place and move bugs to surround the other queen."""

    name, title = "hive", "Hive"
    modules = (rules, playouts, features)
    record = Board
    tables: Tables
    seat_names = names.PLAYERS
    suggestions = MappingProxyType({"variant": ("Base", "Base+M", "Base+L", "Base+P", "Base+MLP")})
    max_moves = MAX_MOVES
    playout_limit = 500
    repetition_window = 64
    input_shape, policy_size, symmetries = features.INPUT_SHAPE, features.POLICY_SIZE, SYMMETRIES
    extra_move_inputs = features.EXTRA_MOVE_INPUTS
    reads_every_move = True
    best = "minimax:selective=true,reuse=true,margin=0.1"

    def __init__(
        self,
        variant: str = "Base",
        repetition: bool = True,
        queen_opening: bool = False,
        canonical: bool = False,
    ) -> None:
        pieces = names.read_variant(str(variant))
        chosen = Rules(pieces=pieces, repetition=repetition, queen_opening=queen_opening)
        self.tables = Tables(rules=chosen, canonical=canonical, weights=weights.shipped())

    def for_graph_search(self) -> Self:
        return self if self.tables.canonical else self._canonical

    @functools.cached_property
    def _canonical(self) -> Self:
        twin = copy.copy(self)
        twin.tables = clone(self.tables)
        twin.tables.canonical = True
        return twin

    def read(self, text: str, rng: Rng) -> State[Board]:
        return games.replay(self.opening(rng), text)

    def format(self, state: State[Board]) -> str:
        return games.game_string(state)

    def name_moves(self, record: Board, moves: Sequence[Move]) -> list[str]:
        return [name_move(record, plain_move(record, key)) for (key,) in moves]

    def read_move(self, state: State[Board], text: str) -> Move:
        return (games.find(state, text),)

    def picture(self, state: State[Board], viewer: int) -> str:
        return picture.text(state.record)

    def drawing(self, state: State[Board], viewer: int) -> svg.Element:
        before = state.previous and state.previous.record
        last = moved_piece(before, plain_move(before, *state.last_move)) if before else 0
        moves = (plain_move(state.record, *move) for move in state.moves.values())
        return picture.drawing(state.record, last, moves)

    def gestures(self, state: State[Board]) -> Iterator[Gesture]:
        for name, move in state.moves.items():
            yield from picture.gestures(state.record, name, plain_move(state.record, *move))
