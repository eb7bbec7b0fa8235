"""Chess, on bitboards."""

import copy
import itertools
from collections.abc import Iterator, Sequence
from typing import Self

from playout.core import svg
from playout.core.errors import BadInput
from playout.core.game import Game, Gesture
from playout.core.random import Rng
from playout.core.state import Move, State
from playout.games.chess import (
    exchanges,
    features,
    fen,
    notation,
    picture,
    playouts,
    rules,
    san,
    weights,
)
from playout.games.chess.board import Board
from playout.games.chess.moves import MAX_MOVES
from playout.games.chess.rules import Tables

_PROMOTIONS = {"q": ["Queen"], "r": ["Rook"], "b": ["Bishop"], "n": ["Knight"], "": []}


class Chess(Game[Board]):
    """Checkmate the other king. Moves are UCI or SAN, and positions FEN or PGN."""

    name, title = "chess", "Chess"
    modules = (rules, exchanges, playouts, features)
    record = Board
    tables: Tables
    seat_names = fen.SIDES
    max_moves = MAX_MOVES
    repetition_window = 100
    input_shape, symmetries = features.INPUT_SHAPE, features.SYMMETRIES
    policy_size, extra_move_inputs = features.POLICY_SIZE, features.EXTRA_MOVE_INPUTS
    best = "minimax:selective=true,reuse=true,priors=false,margin=0.24"

    def __init__(
        self, claim_draws: bool = True, game: int | None = None, chess960: bool = False
    ) -> None:
        """Without `claim_draws`, it takes five occurrences or seventy-five moves to draw.

        `game` says which one to read from a text that holds several, from 1. With `chess960`, a
        FEN's K and Q mean the outermost rooks, wherever they and the kings stand.
        """
        if game is not None and game < 1:
            raise BadInput(f"game counts from 1, so it cannot be {game}")
        self._chosen, self._chess960 = game, chess960
        occurrences, self.repetition_window = (3, 100) if claim_draws else (5, 150)
        self.tables = Tables(
            occurrences=occurrences,
            idle_plies=self.repetition_window,
            weights=weights.packed(weights.shipped()),
        )

    @staticmethod
    def centipawns(value: float) -> int:
        """The lead for which the heuristic gives that value; 40,000 for a certain win."""
        return playouts.centipawns_of(value)

    def for_counting(self) -> Self:
        """Perft suites mix X-FEN with FEN, and do not say which is which."""
        game = copy.copy(self)
        game._chess960 = True
        return game

    def parse_all(self, text: str) -> Iterator[State[Board]]:
        """The last position of each game in a PGN, or each position in lines of FEN or EPD."""
        for score in notation.scores(text):
            yield notation.replay(self.initial(0), score, self._chess960)

    def algebraic(self, state: State[Board], move: str) -> str:
        """A legal move in SAN."""
        return san.write(state, *state.find(move))

    def read(self, text: str, rng: Rng) -> State[Board]:
        return notation.replay(
            self.opening(rng), notation.chosen(text, self._chosen), self._chess960
        )

    def format(self, state: State[Board]) -> str:
        return fen.write(state.record)

    def name_moves(self, record: Board, moves: Sequence[Move]) -> list[str]:
        return [san.uci(*move) for move in moves]

    def read_move(self, state: State[Board], text: str) -> Move:
        return (san.read_typed(state, text),)

    def picture(self, state: State[Board], viewer: int) -> str:
        return picture.text(state.record, viewer, picture.status(state.record, self.tables))

    def drawing(self, state: State[Board], viewer: int) -> svg.Element:
        return picture.drawing(state, viewer, picture.status(state.record, self.tables))

    def gestures(self, state: State[Board]) -> Iterator[Gesture]:
        return ((uci, (uci[:2], uci[2:4], *_PROMOTIONS[uci[4:]])) for uci in state.moves)

    def phrase(self, state: State[Board], line: Sequence[str]) -> list[str]:
        states = itertools.accumulate(line, State.after, initial=state)
        return [*map(self.algebraic, states, line)]
