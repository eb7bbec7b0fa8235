"""A game as Python sees it: its kernels, compiled on first use, and its notation."""

import copy
import ctypes
import functools
import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from types import ModuleType, SimpleNamespace
from typing import Any, ClassVar, Generic, Self, TypeVar

from playout.core import defaults, svg
from playout.core.contract import MAX_PLAYERS, Entries
from playout.core.errors import BadInput
from playout.core.program import Program
from playout.core.random import Rng, seeded
from playout.core.record import Record, fields_of, size_of
from playout.core.state import Move, State

R = TypeVar("R", bound=Record)

Gesture = tuple[str, tuple[str, ...]]  # a move's name, and the spots to click for it, in order

MOST_MOVES = 1 << 16  # a kernel keeps a list of them on its stack


class Game(ABC, Generic[R]):
    """A subclass names its kernels and gives its notation. `__init__` takes the game's options."""

    name: str
    title = ""  # for people, if that is not the name
    suggestions: Mapping[str, Sequence[str]] = {}  # for options that take any text
    modules: ClassVar[Sequence[ModuleType]]  # where the kernels of `core.contract` are
    record: type[R]  # the state
    tables: Record = Record()  # read-only data, which every kernel may ask for

    players = 2
    seat_names: Sequence[str] = ()  # by default, their numbers
    shortcuts: Mapping[str, str] = {}  # a key, as browsers name it, for each spot that has one
    max_moves: int  # the most that `legal_moves` can write
    max_outcomes = 256  # the most that `outcomes` can write
    bounds = (-1.0, 1.0)  # of a return
    scored = False  # whether returns are scores, which may use a small part of the bounds
    measure = "return"  # what `score` gives, such as "penalty points"
    tallies: Sequence[tuple[float, str]] = ()  # what `tally` tells apart: a score, and any feat
    hidden = False  # whether players see different things
    staged = False  # whether `apply` ever reports UNFINISHED
    playout_limit = 10_000  # whole moves, after which `heuristic` judges a playout
    repetition_window = 0  # how many steps back a position may recur; 0 if it never can
    share_nodes = False  # whether `mcts` gives identical positions one node by default
    judges_afterstates = False  # whether `heuristic` can judge a move before its chance has fallen
    judged_by_model = False  # whether a depth search by default takes the shipped model instead
    reads_every_move = False  # whether `read_move` needs no list of their names, which is slower
    best = "mcts"  # the strongest measured agent
    is_interpreted = False  # whether its rules are plain Python, and not kernels
    check_bounds = False  # whether an index past the end of an `Array` raises, at some cost

    input_shape: tuple[int, ...] = ()  # of `encode`
    extra_inputs = 0  # that only `encode_sparse` has
    max_inputs = 0  # the most that `encode_sparse` can write, if that is not one of each
    policy_size = 0
    extra_move_inputs = 0  # that only `encode_move` has
    policy_heads = 1  # with more, the index of a move's first input says which one rates it
    words = 0  # things, such as cards, that each have one learned vector for all their roles
    word_roles = 0
    symmetries = 1
    cell_images: Sequence[Sequence[int]] = ()  # [symmetry, cell], if they only move a plane's cells
    feature_version = 1  # raise it when an input changes its meaning, so old models are refused

    @abstractmethod
    def read(self, text: str, rng: Rng) -> State[R]:
        """The position that `text` describes. Raises `BadInput` if there is none."""

    @abstractmethod
    def format(self, state: State[R]) -> str:
        """The inverse of `parse`."""

    @abstractmethod
    def name_moves(self, record: R, moves: Sequence[Move]) -> list[str]:
        """Legal moves in the game's notation. No two moves of a position share a name."""

    @abstractmethod
    def picture(self, state: State[R], viewer: int) -> str:
        """The position as text, as that player sees it."""

    def format_for(self, state: State[R], viewer: int) -> str:
        """Without what that player cannot see, which by default is dealt afresh."""
        if not self.hidden:
            return self.format(state)
        return self.format(State(self, state.sampled(Rng(), viewer), Rng()))

    def drawing(self, state: State[R], viewer: int) -> svg.Element:
        """The position as that player sees it, built with `core.svg`. By default, the text."""
        return svg.page(self.picture(state, viewer))

    def gestures(self, state: State[R]) -> Iterable[Gesture]:
        """One or more for each legal move. A spot that the mover's `drawing` lacks is a button."""
        return ((name, (name,)) for name in state.moves)

    def phrase(self, state: State[R], line: Sequence[str]) -> list[str]:
        """A line of moves as people prefer to read it."""
        return [*line]

    def dealt(self, state: State[R]) -> State[R]:
        """A parsed position, with any cards that it leaves unknown drawn, so it can be played."""
        return state

    def read_move(self, state: State[R], text: str) -> Move | None:
        """The legal move that `text` spells otherwise than `name_moves` does, if there is one.

        It may raise `IllegalMove` to say why there is none.
        """
        return None

    def announce(self, state: State[R], move: Move) -> str:
        """A move as the other players see it."""
        return self.name_moves(state.record, [move])[0]

    def score(self, value: float) -> float:
        """A return in the game's own measure, which a match reports if the game is `scored`."""
        return value

    def rounds(self, state: State[R]) -> list[list[float]] | None:
        """Where a return is the mean of several rounds: each finished one's scores, by player."""
        return None

    def initial(self, seed: int | None = None) -> State[R]:
        """The opening position. The seed decides all chance in the game that follows."""
        return self.opening(seeded(seed, "game"))

    def parse(self, text: str, seed: int | None = None) -> State[R]:
        """A position from the game's notation. The seed decides the chance that follows."""
        if not isinstance(text, str):
            raise BadInput(f"a position is text, not {type(text).__name__}; see format()")
        return self.read(text, seeded(seed, "game"))

    def example(self, seed: int | None = None) -> State[R]:
        """The position to analyse when none is given."""
        return self.initial(seed)

    def opening(self, rng: Rng) -> State[R]:
        record = self.blank()
        self.kernels.start(record, rng, self.tables)
        return State(self, record, rng)

    @property
    def state_size(self) -> int:
        """In bytes. A game whose state ends in an array sized at load gives the full size."""
        return size_of(self.record)

    @functools.cached_property
    def is_sized_at_load(self) -> bool:
        return self.state_size > size_of(self.record)

    @property
    def input_cells(self) -> int:
        """How many numbers `encode` fills in."""
        return math.prod(self.input_shape) if self.input_shape else 0

    def blank(self) -> R:
        record: Any = self.record()
        if self.is_sized_at_load:
            ctypes.resize(record, self.state_size)
            ctypes.memset(ctypes.byref(record), 0, self.state_size)  # the added bytes are not zeros
        return record  # type: ignore[no-any-return]

    def copy_of(self, record: R) -> R:
        twin = self.blank()
        self.kernels.copy(twin, record, self.tables)
        return twin

    def legal_keys(self, record: R) -> list[int]:
        """Of the next stage."""
        keys = (ctypes.c_int32 * self.max_moves)()
        return keys[: self.kernels.legal_moves(record, keys, self.tables)]

    def provides(self, kernel: str) -> bool:
        """Whether a kernel of the contract is the game's own, and not a default or absent."""
        return kernel in self._own

    def for_graph_search(self) -> Self:
        """The game with keys that make more positions equal, if those cost too much to use always.

        It has the same records and names of moves, and each call gives the same object.
        """
        return self

    def for_counting(self) -> Self:
        """The game as its published perft counts take it, if that is otherwise than in play."""
        return self

    def for_training(self) -> Self:
        """The game as self-play takes it, if that should be more varied than play is."""
        return self

    def with_bounds_checks(self) -> Self:
        """The same game, compiled so that an index out of range raises."""
        if self.check_bounds:
            return self
        checked = copy.copy(self)
        for compiled in ("_own", "source", "program", "kernels", "entries"):
            vars(checked).pop(compiled, None)
        checked.check_bounds = True
        return checked

    def interpreted(self) -> Self:
        """The same game with nothing compiled: slow, but ready at once. No search can use it."""
        plain = copy.copy(self)
        plain.kernels = SimpleNamespace(**self.source)
        return plain

    def require_sound_settings(self) -> None:
        """Raises `BadInput` for a setting that compiled code could not work with."""
        ranges = {"players": (1, MAX_PLAYERS), "max_moves": (1, MOST_MOVES)}
        ranges |= {"max_outcomes": (1, MOST_MOVES)}
        ranges |= {"playout_limit": (0, 2**31), "repetition_window": (0, 2**31)}
        for setting, (least, most) in ranges.items():
            value = getattr(self, setting, None)
            if not isinstance(value, int) or not least <= value <= most:
                raise BadInput(
                    f"`{setting}` of {self.name} must be a whole number from {least} to {most}, "
                    f"not {value!r:.40}"
                )
        match self.bounds:
            case (int() | float() as low, int() | float() as high) if 0 < high - low < math.inf:
                return
        raise BadInput(f"`bounds` of {self.name} must be the least and the most return: (-1, 1)")

    def raise_failure(self) -> None:
        """Raise what a kernel has raised while other compiled code was calling it, if anything."""
        self.program.raise_failure()

    def written(self) -> defaults.Kernels:
        """The kernels that the game itself supplies."""
        return defaults.written(self.modules, self.max_moves if self.check_bounds else None)

    def compiled(self, revision: str = "") -> Program:
        entries = self.source.values()
        return Program(self.name, *entries, check_bounds=self.check_bounds, revision=revision)

    @functools.cached_property
    def _own(self) -> defaults.Kernels:
        return self.written()

    @functools.cached_property
    def source(self) -> defaults.Kernels:
        """Its own kernels and the defaults, not yet compiled."""
        if self.provides("encode") and not self.input_shape:
            raise BadInput(f"{self.name} has a kernel `encode`, so it needs an `input_shape`")
        even = sum(self.bounds) / 2
        kernels = defaults.completed(self._own, self.state_size, self.max_moves, even)
        return kernels | defaults.for_networks(kernels, self.input_cells)

    @functools.cached_property
    def program(self) -> Program:
        return self.compiled()

    @functools.cached_property
    def kernels(self) -> SimpleNamespace:
        """The compiled kernels by name, for calls from Python."""
        return SimpleNamespace(**{name: self.program[k] for name, k in self.source.items()})

    @functools.cached_property
    def entries(self) -> Entries:
        """The same, for calls from other compiled code."""
        entry_types = fields_of(Entries)
        return Entries(
            **{name: entry_types[name](self.program.address(k)) for name, k in self.source.items()}
        )
