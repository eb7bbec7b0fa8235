"""Operations that kernels need and Python has no operator for.

These definitions give their meaning; `compiler.primitives` gives their machine instructions.
"""

import ctypes
from collections.abc import Iterator
from typing import Any, TypeVar, cast

from playout.core.record import Array, Record, Span, f32, i8, sized, u8

T = TypeVar("T")

LANES = 32  # enough to keep a core's multipliers busy, and few enough to stay in its registers

_WORD = (1 << 64) - 1


def popcount(mask: int) -> int:
    return (mask & _WORD).bit_count()


def lowest_bit(mask: int) -> int:
    """The index of the lowest set bit, or 64 if there is none."""
    return (mask & -mask).bit_length() - 1 if mask else 64


def bits(mask: int) -> Iterator[int]:
    """The indices of the set bits, from the lowest."""
    return (index for index in range(64) if mask >> index & 1)


def members(items: Span[T], mask: int) -> Iterator[T]:
    """The items whose indices are the set bits of `mask`."""
    return (items[index] for index in bits(mask))


def wrapping_add(a: int, b: int) -> int:
    """The sum in 64 bits. In a kernel, plain `+` must not overflow."""
    return ctypes.c_int64(a + b).value


def folded_product(a: int, b: int) -> int:
    """The two halves of the unsigned 128-bit product, XORed."""
    product = (a & _WORD) * (b & _WORD)
    return ctypes.c_int64(product ^ product >> 64).value


def pointer_to(record: T) -> Span[T]:
    """A span of one record, to keep in a field."""
    return cast(Span[T], ctypes.pointer(cast(Any, record)))


def tail(items: Span[T], first: int) -> Span[T]:
    """The items from that one on."""
    span: Any = items
    start = ctypes.cast(span, ctypes.c_void_p).value or 0
    address = start + first * ctypes.sizeof(span._type_)
    return cast(Span[T], ctypes.cast(address, ctypes.POINTER(span._type_)))


def prefetch(items: Span[T], index: int) -> None:
    """A hint that the item will soon be read."""


def bytes_of(record: Record) -> Span[u8]:
    return cast(Span[u8], ctypes.cast(_address(record), ctypes.POINTER(ctypes.c_uint8)))


def copy_bytes(target: Record, source: Record, count: int) -> None:
    ctypes.memmove(_address(target), _address(source), count)


def clear(record: Record) -> None:
    """Set every field to zero."""
    ctypes.memset(_address(record), 0, ctypes.sizeof(cast(Any, record)))


class Lanes(Record):
    """Numbers that vector instructions work on together."""

    at: Array[f32] = sized(LANES)


def add_scaled(total: Lanes, term: Lanes, factor: float) -> None:
    for lane in range(LANES):
        total.at[lane] += term.at[lane] * factor


def rectified_dot(lanes: Lanes, weights: Lanes) -> float:
    """The weighted sum of the lanes that are above zero."""
    return sum(max(lanes.at[lane], 0) * weights.at[lane] for lane in range(LANES))


def positive_lanes(lanes: Lanes) -> int:
    """A bit for each lane that is above zero."""
    return sum(1 << lane for lane in range(LANES) if lanes.at[lane] > 0)


class Latch(Record):
    """A lock for a few instructions' work: threads spin while they wait for it."""

    held: i8


def acquire(latch: Latch) -> None:
    latch.held = 1


def release(latch: Latch) -> None:
    latch.held = 0


def fence() -> None:
    """No thread sees a later store before the earlier ones."""


def _address(record: Any) -> Any:
    return ctypes.byref(cast(Any, record)) if isinstance(record, Record) else record
