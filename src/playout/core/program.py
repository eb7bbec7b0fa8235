"""Compiled kernels, built once and then loaded from the cache."""

import ctypes
import os
import pickle
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar, cast

from llvmlite import binding as llvm

from playout.core.cache import cached
from playout.core.fingerprint import fingerprint
from playout.core.kernel import Kernel
from playout.core.record import Record, Span, i32, u8

P = ParamSpec("P")
T = TypeVar("T")

_FAILURE = "playout_failure"
_loaded: dict[str, Any] = {}  # machine code is never unloaded: tables of entry points refer to it


class _Raised(Record):
    """The start of Numba's description of an exception: its class and arguments, pickled."""

    pickled: Span[u8]
    length: i32


class Program:
    """Kernels compiled together. `program[kernel]` is the compiled form of one of the entries.

    Calls release the GIL. With `check_bounds`, or `NUMBA_BOUNDSCHECK=1`, an array index out of
    range raises, as does division by zero. Code compiled under another `revision` is not reused.
    """

    def __init__(
        self, name: str, *entries: Kernel[..., Any], check_bounds: bool = False, revision: str = ""
    ) -> None:
        symbols = {f"entry_{index}": entry for index, entry in enumerate(entries)}
        check_bounds |= os.environ.get("NUMBA_BOUNDSCHECK") == "1"
        version = fingerprint(entries, check_bounds, revision)

        def build() -> bytes:
            from playout.core import compiler

            return compiler.build(symbols, _FAILURE, check_bounds)

        if version not in _loaded:
            code = cached(name, version, f"Compiling {name} for this machine", build)
            _loaded.setdefault(version, _load(code))
        engine = _loaded[version]
        self._failure = ctypes.c_void_p.from_address(engine.get_global_value_address(_FAILURE))
        self._addresses = {
            entry: engine.get_function_address(symbol) for symbol, entry in symbols.items()
        }

    def address(self, entry: Kernel[..., Any]) -> int:
        return int(self._addresses[entry])

    def __getitem__(self, entry: Kernel[P, T]) -> Callable[P, T]:
        function = ctypes.CFUNCTYPE(*entry.signature)(self.address(entry))
        return cast(Callable[P, T], self.checked(function))

    def checked(self, function: Any) -> Any:
        """Make a foreign function raise what this program's kernels raise."""

        def check(result: object, function: object, arguments: object) -> object:
            self.raise_failure()
            return result

        function.errcheck = check
        return function

    def raise_failure(self) -> None:
        """Raise the exception that a kernel has raised since the last call, if any."""
        if address := self._failure.value:
            self._failure.value = None
            raised: Any = _Raised.from_address(address)  # type: ignore[attr-defined]
            kind, arguments, place = pickle.loads(ctypes.string_at(raised.pickled, raised.length))
            error = kind(*arguments or ())
            if place:
                error.add_note('Raised by the kernel {}, in "{}", line {}'.format(*place))
            raise error


def _load(code: bytes) -> Any:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    machine = llvm.Target.from_triple(llvm.get_process_triple()).create_target_machine(jit=True)
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), machine)
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    return engine
