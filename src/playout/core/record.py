"""Records: annotated classes with a fixed C layout, read alike by Python and by compiled kernels.

    class Player(Record):
        mana: i8
        board: Array[Minion] = sized(7)

A record starts as zeros. Whatever its width in memory, an integer field reads as a plain `int`
(`u64` alone stays unsigned in kernels), and a value too wide for its field wraps.
"""

import contextlib
import ctypes
import enum
import functools
import inspect
import mmap
from collections import abc
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any, Generic, TypeVar, cast, get_args, get_origin

from playout.core.errors import BadInput

i8 = Annotated[int, ctypes.c_int8]
i16 = Annotated[int, ctypes.c_int16]
i32 = Annotated[int, ctypes.c_int32]
i64 = Annotated[int, ctypes.c_int64]
u8 = Annotated[int, ctypes.c_uint8]
u16 = Annotated[int, ctypes.c_uint16]
u64 = Annotated[int, ctypes.c_uint64]
f32 = Annotated[float, ctypes.c_float]
f64 = Annotated[float, ctypes.c_double]

_BUILTINS = {int: ctypes.c_int64, float: ctypes.c_double, bool: ctypes.c_bool}
_SMALL, _LARGE = 1 << 16, 1 << 23  # bytes

T = TypeVar("T")
R = TypeVar("R", bound="Record")


class CodesType(enum.EnumType):
    """Enums whose members are plain integer constants in kernels."""


class Codes(enum.IntEnum, metaclass=CodesType):
    """An `IntEnum` for kernels."""


class Bits(enum.IntFlag, metaclass=CodesType):
    """An `IntFlag` for kernels."""


class Span(Generic[T]):
    """Items that live elsewhere: a pointer, with no length."""

    if TYPE_CHECKING:

        def __getitem__(self, index: int) -> T: ...
        def __setitem__(self, index: int, item: T) -> None: ...


class Array(Span[T]):
    """Items inside the record, declared `= sized(n)`. Negative indices are errors in kernels."""

    if TYPE_CHECKING:

        def __len__(self) -> int: ...
        def __iter__(self) -> Iterator[T]: ...


def sized(length: int) -> Any:
    """The length of an `Array` field."""
    return length


if TYPE_CHECKING:

    class Record:
        def __init__(self, **fields: object) -> None: ...

else:

    class RecordType(type(ctypes.Structure)):
        def __init__(cls, name, bases, namespace):
            super().__init__(name, bases, namespace)
            cls._fields_ = [
                (field, field_type(annotation, namespace.get(field)))
                for field, annotation in inspect.get_annotations(cls, eval_str=True).items()
            ]

    class Record(ctypes.Structure, metaclass=RecordType):
        """The base of all records. As an annotation by itself: a reference to any record."""


@functools.cache
def field_type(annotation: Any, length: int | None = None) -> Any:
    """The C type that stores `annotation` in a record."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return arguments[1]
    if origin is Array:
        if length is None:
            raise TypeError(f"{annotation} needs a length: write `= sized(n)` after it")
        return field_type(arguments[0]) * length
    if origin is Span:
        return ctypes.POINTER(field_type(arguments[0]))
    if origin is abc.Callable:
        parameters, result = arguments
        return ctypes.CFUNCTYPE(argument_type(result), *map(argument_type, parameters))
    if annotation is Record:
        return ctypes.POINTER(annotation)
    if annotation in _BUILTINS:
        return _BUILTINS[annotation]
    if isinstance(annotation, type) and issubclass(annotation, Record):
        return annotation
    raise TypeError(f"{annotation!r} has no C layout; use a number, Record, Array or Span")


def argument_type(annotation: Any) -> Any:
    """The C type that passes `annotation` to or from a kernel. Records go by reference."""
    if annotation in (None, type(None)):
        return None
    stored = field_type(annotation)
    return ctypes.POINTER(stored) if issubclass(stored, Record) else stored


def fields_of(record: type[Record]) -> dict[str, Any]:
    """The C type of each field, by name."""
    return dict(cast(Any, record)._fields_)


def size_of(record: Record | type[Record]) -> int:
    return ctypes.sizeof(cast(Any, record))


def clone(record: R) -> R:
    return type(record).from_buffer_copy(record)  # type: ignore[attr-defined, no-any-return]


def reference(record: Record) -> Record:
    """`record`, fit for a field that is annotated with bare `Record`."""
    return cast(Record, _pointer_into(record, Record))


def allocate(item: Any, count: int) -> Span[Any]:
    """Room for `count` zeroed items. Pages that are never touched cost no memory."""
    stored = field_type(item)
    size = max(count, 1) * ctypes.sizeof(stored)
    memory = bytearray(size) if size <= _SMALL else _mapped(size)
    return cast(Span[Any], _pointer_into(memory, stored))


def _pointer_into(memory: object, stored: Any) -> Any:
    """It keeps the memory alive. `ctypes.cast` would too, but by a cycle, which is freed late."""
    pointer: Any = ctypes.pointer(first := stored.from_buffer(memory))
    pointer._objects["memory"] = first  # storing item 0 or 1 replaces ctypes' own hold on it
    return pointer


def _mapped(size: int) -> mmap.mmap:
    try:
        memory = mmap.mmap(-1, size, access=mmap.ACCESS_COPY)
    except OSError:
        raise BadInput(f"this machine cannot spare {size >> 20:,} MB; use less memory") from None
    if size >= _LARGE:
        with contextlib.suppress(AttributeError, OSError):  # where the system has none
            memory.madvise(mmap.MADV_HUGEPAGE)
    return memory


def view_as(item: Any, span: Span[Any]) -> Span[Any]:
    """The same memory, as items of another type that is no larger."""
    return cast(Span[Any], _pointer_into(cast(Any, span).contents, field_type(item)))


def span_of(item: Any, items: abc.Sequence[T]) -> Span[T]:
    """A copy of `items` that kernels can read."""
    span = allocate(item, len(items))
    for index, value in enumerate(items):
        span[index] = value
    return span
