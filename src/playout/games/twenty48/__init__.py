"""2048: a game for one player against chance."""

import functools
from collections.abc import Sequence
from types import MappingProxyType

from playout.core import svg
from playout.core.game import Game
from playout.core.program import Program
from playout.core.random import Rng
from playout.core.record import allocate
from playout.core.state import Move, State
from playout.games.twenty48 import evaluation, features, notation, picture, playouts, rules
from playout.games.twenty48.board import CELLS, LINES, RANKS, Board
from playout.games.twenty48.tables import Disorder, Slide, Tables


class Twenty48(Game[Board]):
    """Slide and merge tiles on 4 by 4 cells, for the highest score."""

    name = "2048"
    modules = (rules, evaluation, playouts, features)
    record = Board
    players = 1
    shortcuts = MappingProxyType({f"Arrow{way.title()}": way for way in notation.NAMES})
    max_moves = policy_size = rules.DIRECTIONS
    max_outcomes = 2 * CELLS
    bounds = (0.0, float(notation.most_points([*range(2, RANKS)])))
    scored, measure = True, "score"
    judges_afterstates = judged_by_model = True
    playout_limit = 1 << RANKS  # more than the longest game
    input_shape, symmetries = features.INPUT_SHAPE, features.SYMMETRIES
    cell_images, max_inputs = features.CELL_IMAGES, CELLS
    best = "expectimax:reuse=true,rarity=0.2"

    @property
    def tables(self) -> Tables:  # type: ignore[override]
        return _tables()

    def read(self, text: str, rng: Rng) -> State[Board]:
        return State(self, notation.read(text), rng)

    def format(self, state: State[Board]) -> str:
        return notation.write(state.record)

    def name_moves(self, record: Board, moves: Sequence[Move]) -> list[str]:
        return [notation.name_move(move) for move in moves]

    def read_move(self, state: State[Board], text: str) -> Move | None:
        return notation.read_move(state, text)

    def picture(self, state: State[Board], viewer: int) -> str:
        return picture.text(state.record)

    def drawing(self, state: State[Board], viewer: int) -> svg.Element:
        return picture.drawing(state.record, state.is_over)


@functools.cache
def _tables() -> Tables:
    tables = Tables(slides=allocate(Slide, LINES), disorder=allocate(Disorder, LINES))
    program = Program("2048-tables", rules.tabulate, evaluation.tabulate)
    program[rules.tabulate](tables.slides)
    program[evaluation.tabulate](tables.disorder, evaluation.prices())
    return tables
