"""A digest of everything that decides what a set of kernels compiles to.

It follows the names that the code uses, wherever they are defined: callees, constants, enums and
record layouts. So an edit to any of those is noticed, and an edit to a comment or a card is not.
"""

import ctypes
import enum
import hashlib
import re
import sys
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np
from llvmlite import binding as llvm

from playout.core.kernel import Kernel, Switch, Widened


def fingerprint(*values: object) -> str:
    toolchain = (
        sys.version,
        metadata.version("numba"),
        metadata.version("llvmlite"),
        llvm.get_process_triple(),
        llvm.get_host_cpu_name(),
        llvm.get_host_cpu_features().flatten(),
        *(path.read_bytes() for path in sorted(Path(__file__).parent.glob("compiler/*.py"))),
    )
    digest = hashlib.blake2b(digest_size=12)
    seen: dict[int, tuple[int, object]] = {}  # holds each value, so that no id is reused
    pending: list[object] = [toolchain, *values]
    while pending:
        value = pending.pop()
        if isinstance(value, (int, float, str, bytes, type(None))):
            digest.update(f"{value!r},".encode())
        elif id(value) in seen:
            digest.update(f"@{seen[id(value)][0]},".encode())
        else:
            seen[id(value)] = len(seen), value
            parts = list(_parts(value))
            digest.update(f"({len(parts)}".encode())
            pending += parts
    return digest.hexdigest()


def _parts(value: Any) -> Iterator[object]:
    if isinstance(value, Kernel):
        yield from (value.function, value.inline, value.signature)
        if isinstance(value, Switch):
            yield from sorted(value.cases.items())
        elif isinstance(value, Widened):
            yield value.narrow
    elif isinstance(value, FunctionType):
        yield from (value.__qualname__, value.__code__, value.__defaults__)
        names = sorted(set(_names(value.__code__)))
        for cell in value.__closure__ or ():
            yield from _meaning(cell.cell_contents, names, set())
        yield from _named(value.__globals__, names, set())
    elif isinstance(value, CodeType):
        yield from (value.co_code, value.co_names, value.co_consts)
    elif isinstance(value, enum.EnumType):
        yield from ((name, member.value) for name, member in value.__members__.items())  # type: ignore[var-annotated]
    elif isinstance(value, type):
        yield value.__name__
        layout = ("_fields_", "_type_", "_length_", "_restype_", "_argtypes_")
        yield from (getattr(value, name, None) for name in layout)
        yield from (base for base in value.__bases__ if getattr(base, "_fields_", None))
    elif isinstance(value, (tuple, list)):
        yield from (*value, *getattr(value, "_fields", ()))
    elif isinstance(value, frozenset):
        yield from sorted(map(repr, value))
    elif isinstance(value, (np.ndarray, np.generic)):
        yield from (str(value.dtype), value.shape, value.tobytes())
    elif hasattr(value, "py_func"):  # compiled by Numba's own decorators
        yield value.py_func
    else:
        yield re.sub(r" at 0x[0-9a-fA-F]+", "", repr(value))  # an address differs in each process


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)


def _named(namespace: dict[str, Any], names: list[str], entered: set[str]) -> Iterator[object]:
    """What `names` mean in `namespace`, and in the modules that they name there."""
    for name in names:
        yield from _meaning(namespace.get(name), names, entered)


def _meaning(value: object, names: list[str], entered: set[str]) -> Iterator[object]:
    if not isinstance(value, ModuleType):
        yield value
    elif value is not ctypes and value.__name__ not in entered:
        entered.add(value.__name__)
        yield from _named(vars(value), names, entered)
