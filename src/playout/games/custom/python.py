"""A user's game as a plain Python class, whose instances are its positions."""

import copy
import functools
import inspect
from collections.abc import Mapping, Sequence
from types import SimpleNamespace
from typing import Any

import numpy as np

from playout.core.contract import Entries
from playout.core.errors import BadInput
from playout.core.random import Rng
from playout.core.state import Move, State
from playout.games.custom.callbacks import Callbacks, address_of
from playout.games.custom.dice import Dice
from playout.games.custom.digests import name_of
from playout.games.custom.handles import Handle, new_handle, slots
from playout.games.custom.methods import REQUIRED, Methods, has_method
from playout.games.custom.notation import ReplayedGame

# What a position may declare, as a `Game` does.
SETTINGS = (
    "players",
    "bounds",
    "scored",
    "max_moves",
    "playout_limit",
    "repetition_window",
    "best",
    "policy_size",
    "feature_version",
)
_PARTNERS = {"view": "resample", "resample": "view", "outcomes": "play_outcome"}


class PythonGame(ReplayedGame[Handle]):
    """`kind(**arguments)` is the opening position; with a parameter `rng`, it is given one."""

    record = Handle
    max_moves = 1024
    check_bounds = True  # as Python always does

    is_interpreted = True

    def __init__(self, kind: Any, name: str, arguments: Mapping[str, Any]) -> None:
        self.name, self.kind, self._arguments = name, kind, arguments
        self._require_methods()
        self._deals = "rng" in inspect.signature(kind).parameters
        self.hidden = has_method(kind, "resample")
        opening = self._opening(Dice(Rng()))
        for setting in SETTINGS:
            declared = getattr(opening, setting, None)
            if declared is not None and not callable(declared):
                setattr(self, setting, declared)
        if has_method(kind, "network_input"):
            self.input_shape = np.shape(opening.network_input(0))
        self.require_sound_settings()
        self._methods = Methods(self, kind, self._opening)

    def position(self, record: Handle) -> Any:
        """The instance of the user's class that a state's record stands for. Leave it unchanged."""
        return slots[address_of(record)].position

    def name_moves(self, record: Handle, moves: Sequence[Move]) -> list[str]:
        position = self.position(record)
        name = position.name_move if has_method(self.kind, "name_move") else name_of
        return [name(self._methods.move(position, key)) for (key,) in moves]

    def picture(self, state: State[Handle], viewer: int) -> str:
        position = self.position(state.record)
        if has_method(self.kind, "picture"):
            return str(position.picture(viewer))
        if self.hidden:
            return str(position.view(viewer))
        if (self.kind.__str__, self.kind.__repr__) != (object.__str__, object.__repr__):
            return str(position)
        fields = getattr(position, "__dict__", {})
        return "\n".join(f"{name}: {value}" for name, value in fields.items())

    def blank(self) -> Handle:
        return new_handle()

    def raise_failure(self) -> None:
        self.callbacks.raise_failure()

    def written(self) -> Any:
        return self._methods.kernels()

    @functools.cached_property
    def callbacks(self) -> Callbacks:
        """The generic kernels serve here too, run as the Python functions that they are."""
        return Callbacks(self.source)

    @functools.cached_property
    def kernels(self) -> SimpleNamespace:
        return self.callbacks.kernels

    @functools.cached_property
    def entries(self) -> Entries:
        return self.callbacks.entries

    def _opening(self, dice: Dice) -> Any:
        arguments = copy.deepcopy(self._arguments)  # a position may keep one, and change it
        return self.kind(**arguments, **({"rng": dice} if self._deals else {}))

    def _require_methods(self) -> None:
        needed = [*REQUIRED, *(b for a, b in _PARTNERS.items() if has_method(self.kind, a))]
        if missing := [name for name in needed if not has_method(self.kind, name)]:
            raise BadInput(f"the class {self.kind.__name__} needs a method `{missing[0]}`")
