"""Connect Four: the smallest whole game, and the one to read first."""

from collections.abc import Sequence
from types import MappingProxyType

from playout.core import svg
from playout.core.game import Game
from playout.core.random import Rng
from playout.core.state import Move, State
from playout.games.connect4 import features, notation, picture, playouts, rules
from playout.games.connect4.rules import Board


class ConnectFour(Game[Board]):
    """Four in a line, on 7 columns of 6."""

    name, title = "connect4", "Connect Four"
    modules = (rules, playouts, features)
    record = Board
    seat_names = ("Red", "Yellow")
    shortcuts = MappingProxyType({column: column for column in "1234567"})
    max_moves = policy_size = rules.COLUMNS
    input_shape, symmetries = features.INPUT_SHAPE, features.SYMMETRIES
    extra_inputs, max_inputs = features.EXTRA_INPUTS, features.MAX_INPUTS
    cell_images = features.CELL_IMAGES
    best = "alphazero:solver=true,reuse=true"

    def read(self, text: str, rng: Rng) -> State[Board]:
        return notation.replay(self.opening(rng), text)

    def format(self, state: State[Board]) -> str:
        return notation.write(state)

    def name_moves(self, record: Board, moves: Sequence[Move]) -> list[str]:
        return [notation.name_move(move) for move in moves]

    def picture(self, state: State[Board], viewer: int) -> str:
        return picture.text(state.record)

    def drawing(self, state: State[Board], viewer: int) -> svg.Element:
        return picture.drawing(state.record, state.last_move)
