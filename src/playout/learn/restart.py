"""Beginning a game in a state that has held another."""

from playout.core.contract import Entries
from playout.core.kernel import inlined
from playout.core.primitives import bytes_of
from playout.core.random import Rng
from playout.core.record import Record


@inlined
def restart(game: Entries, state: Record, size: int, rng: Rng, tables: Record) -> None:
    for index in range(size):
        bytes_of(state)[index] = 0
    game.start(state, rng, tables)
