"""The table of entry points, filled with Python functions.

The functions have the contract's signatures, but take a state and the tables as bare addresses.
"""

import ctypes
from collections.abc import Callable, Mapping
from threading import get_ident
from types import SimpleNamespace
from typing import Any

from playout.core.contract import OVER, Entries, Step, Values
from playout.core.random import Rng
from playout.core.record import Record, argument_type, fields_of

NO_MOVE = -(2**31)  # what a game that has failed offers, since a search counts on some move

Function = Callable[..., Any]

_OPAQUE = argument_type(Record)
_BY_REFERENCE = (argument_type(Rng), argument_type(Values))


def _offer_no_move(state: int, moves: Any, tables: int) -> int:
    moves[0] = NO_MOVE
    return 1


# The answers on which any compiled caller comes to an end. The other entries answer 0.
_WINDING_DOWN: dict[str, Function] = {
    "to_move": lambda *_: OVER,
    "legal_moves": _offer_no_move,
    "apply": lambda *_: Step.CHANCE,
}


class Callbacks:
    """An exception cannot pass through compiled code, so it waits here for the thread that met it.

    Until it is raised, that thread's callbacks run nothing of the game's.
    """

    def __init__(self, functions: Mapping[str, Function]) -> None:
        self._failures: dict[int, BaseException] = {}
        self.last_failure: BaseException | None = None
        self.entries = Entries(**{name: self._entry(name, f) for name, f in functions.items()})
        self.kernels = SimpleNamespace(**{name: _direct(name, f) for name, f in functions.items()})

    def raise_failure(self) -> None:
        if self._failures and (failure := self._failures.pop(get_ident(), None)) is not None:
            raise failure

    def _entry(self, name: str, function: Function) -> Any:
        entry, failures = fields_of(Entries)[name], self._failures
        wind_down = _WINDING_DOWN.get(name, lambda *_: 0)
        records = [i for i, kind in enumerate(entry._argtypes_) if kind in _BY_REFERENCE]

        def callback(*arguments: Any) -> Any:
            try:
                if not failures or get_ident() not in failures:
                    given = list(arguments)
                    for index in records:
                        given[index] = given[index].contents
                    return function(*given)
            except BaseException as failure:
                failures[get_ident()] = self.last_failure = failure
            return wind_down(*arguments)

        kinds = [ctypes.c_void_p if kind is _OPAQUE else kind for kind in entry._argtypes_]
        return ctypes.cast(ctypes.CFUNCTYPE(entry._restype_, *kinds)(callback), entry)


def _direct(name: str, function: Function) -> Function:
    """For calls from Python. No C lies between, so exceptions and Ctrl-C pass as ever."""
    opaque = [kind is _OPAQUE for kind in fields_of(Entries)[name]._argtypes_]

    def call(*arguments: Any) -> Any:
        pairs = zip(arguments, opaque, strict=True)
        return function(*(address_of(given) if bare else given for given, bare in pairs))

    return call


def address_of(record: Any) -> int:
    """Of a record, or of the one that a reference points to."""
    referred: Any = record if isinstance(record, Record) else record.contents
    return ctypes.addressof(referred)
