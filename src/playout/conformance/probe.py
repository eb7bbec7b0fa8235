"""Calls a game that is not trusted yet, and knows whom to blame."""

import contextlib
import ctypes
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from playout.core.contract import MAX_PLAYERS, OVER, PUBLIC, Values
from playout.core.game import Game
from playout.core.random import Rng, seeded
from playout.core.record import Record, field_type, i32
from playout.games.custom.faults import Broken
from playout.games.custom.methods import METHODS
from playout.games.custom.python import PythonGame

MARGIN = 1 << 14  # bytes after a list, in which a kernel that overruns it does no harm
FORESIGHT = 24  # moves, by which two positions that look alike are told apart

_UNTOUCHED = b"\xa5" * MARGIN


class Look(NamedTuple):
    """All that a position shows without being played on."""

    player: int
    moves: frozenset[int]
    returns: tuple[float, ...]
    keys: tuple[int, ...]


class Probe:
    """`watch` hears of each call before it is made."""

    def __init__(self, game: Game[Any], seed: int, watch: Callable[[str], None]) -> None:
        self.game, self._watch = game, watch
        self.rng = seeded(seed, "check")
        self.is_plain = isinstance(game, PythonGame)
        self.method = self.term("start")  # the one that was called last
        self.is_ahead = False  # whether a playout has left the position that is being tried

    def term(self, kernel: str) -> str:
        """What the game's author calls a kernel."""
        if not self.is_plain or kernel.endswith("_playout"):
            return kernel
        return "view" if kernel == "key" and self.game.hidden else METHODS.get(kernel, kernel)

    def require(self, holds: object, kernel: str, problem: str) -> None:
        if not holds:
            raise Broken(self.term(kernel), problem)

    def enter(self, kernel: str) -> None:
        """Until the next call, whatever goes wrong is this one's doing."""
        self.method = self.term(kernel)
        self._watch(self.method)

    def call(self, kernel: str, *arguments: Any) -> Any:
        self.enter(kernel)
        return getattr(self.game.kernels, kernel)(*arguments, self.game.tables)

    def ask(self, kernel: str, record: Record, *arguments: Any) -> Any:
        """Call a kernel that must leave the position as it is."""
        before = self.look(record)
        answer = self.call(kernel, record, *arguments)
        self.require(self.look(record) == before, kernel, "changes the position; it may only look.")
        return answer

    @contextlib.contextmanager
    def room(self, kernel: str, item: Any, count: int, limit: str) -> Iterator[Any]:
        """A list of zeros for a kernel to fill. `limit` names its length."""
        kind = field_type(item)
        size = count * ctypes.sizeof(kind)
        memory = bytearray(size) + _UNTOUCHED
        yield (kind * count).from_buffer(memory)
        self.require(memory[size:] == _UNTOUCHED, kernel, f"writes more than {limit} items.")

    def copy(self, record: Record) -> Record:
        twin: Record = self.game.blank()
        self.call("copy", twin, record)
        return twin

    def legal(self, record: Record) -> list[int]:
        most = self.game.max_moves
        with self.room("legal_moves", i32, most, "`max_moves`") as moves:
            count = self.call("legal_moves", record, moves)
        self.require(count > 0, "legal_moves", "gives no move, though the game is not over.")
        self.require(count <= most, "legal_moves", f"gives {count} moves, more than `max_moves`.")
        return list(moves[:count])

    def after(self, record: Record, move: int, rng: Rng) -> tuple[Record, int]:
        """The next position, and what `apply` reported."""
        twin = self.copy(record)
        return twin, self.call("apply", twin, move, rng)

    @contextlib.contextmanager
    def trying(self, record: Record, move: int) -> Iterator[None]:
        """Adds the move to whatever goes wrong within."""
        name = self.name(record, move)
        try:
            yield
        except Exception as error:
            error.add_note(f"This was on trying {name}.")
            raise

    def values(self, kernel: str, record: Record) -> tuple[float, ...]:
        values, (least, most) = Values(of=(float("inf"),) * MAX_PLAYERS), self.game.bounds
        self.call(kernel, record, values)
        given = tuple(values.of[player] for player in range(self.game.players))
        for player, value in enumerate(given):
            self.require(value != float("inf"), kernel, f"sets no value for player {player}.")
            self.require(
                least <= value <= most,
                kernel,
                f"gives player {player} {value:g}, outside `bounds` ({least:g}, {most:g}).",
            )
        return given

    def look(self, record: Record) -> Look:
        player, players = self.call("to_move", record), self.game.players
        self.require(
            OVER <= player < players, "to_move", f"gives {player}, with {players} players."
        )
        viewers = range(PUBLIC, players) if self.game.hidden else [max(player, 0)]
        keys = tuple(self.call("key", record, viewer) for viewer in viewers)
        if player == OVER:
            return Look(player, frozenset(), self.values("returns", record), keys)
        return Look(player, frozenset(self.legal(record)), (), keys)

    def essence(self, record: Record) -> tuple[Look, Look]:
        """How a position looks, now and some moves on. Two that differ mostly differ here."""
        look, later = self.look(record), self.copy(record)
        return look, self.play_on("random_playout", later, FORESIGHT, Rng())[1]

    def play_on(self, kernel: str, record: Record, limit: int, rng: Rng) -> tuple[int, Look]:
        """How many moves a playout made, and where it stopped."""
        self.is_ahead = True
        result = self.call(kernel, record, limit, rng), self.look(record)
        self.is_ahead = False
        return result

    def name(self, record: Record, move: int) -> str:
        """For a message. A stage of a move has no name of its own."""
        if self.game.staged:
            return f"the stage {move}"
        self.enter("name_move")
        return f"the move {self.game.name_moves(record, [(move,)])[0]!r}"
