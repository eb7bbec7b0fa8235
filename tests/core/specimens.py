"""Kernels that use each part of the kernel language, to run both compiled and interpreted."""

import math
from collections.abc import Callable

from playout.core import primitives, random
from playout.core.kernel import inlined, kernel, switch
from playout.core.primitives import bits, bytes_of, clear, copy_bytes, members, pointer_to
from playout.core.random import Rng
from playout.core.record import (
    Array,
    Bits,
    Codes,
    Record,
    Span,
    f32,
    i8,
    i16,
    i32,
    i64,
    size_of,
    sized,
    u8,
    u16,
)


class Shape(Codes):
    SQUARE = 0
    TRIANGLE = 1
    PENNANT = 2


class Trait(Bits):
    HEAVY = 1
    ROUND = 4


class Piece(Record):
    weight: i16
    traits: u8


class Crate(Record):
    tiny: i8
    unsigned: u16
    middling: i32
    wide: i64
    ratio: f32
    is_open: bool
    pieces: Array[Piece] = sized(4)


class Links(Record):
    piece: Span[Piece]
    numbers: Span[i32]
    callback: Callable[[int], int]


CRATE_SIZE = size_of(Crate)


@kernel
def store(crate: Crate, value: int) -> int:
    crate.tiny = crate.unsigned = crate.middling = crate.wide = value
    crate.is_open = value > 0
    crate.ratio = (value & 0xFFFF) / 3
    return crate.tiny * crate.unsigned + crate.middling


@kernel
def stack(crate: Crate, mask: int) -> int:
    for index in bits(mask & 15):
        crate.pieces[index].weight += 100 * index + 1
        crate.pieces[index].traits |= Trait.ROUND if index & 1 else Trait.HEAVY
    crate.pieces[0] = crate.pieces[3]
    total = 0
    for piece in members(crate.pieces, mask >> 4 & 15):
        total += piece.weight if piece.traits & Trait.ROUND else -1
    return total


@kernel
def reuse(crate: Crate, value: int) -> int:
    """Each round's spare starts as zeros, and bytes see what fields have stored."""
    total = 0
    for _ in range(3):
        spare = Crate()
        total += spare.middling
        store(spare, value)
        copy_bytes(crate, spare, CRATE_SIZE)
        clear(spare)
        total += spare.unsigned
        spare.middling = 5
    crate.tiny = 7
    return total + bytes_of(crate)[0]


@kernel
def arithmetic(a: int, b: int) -> int:
    return a // b + 3 * (a % b) + (a >> 2) + min(a, b) + abs(a) + (a < b) + int(a / 4)


@kernel
def curve(x: float) -> float:
    return math.sqrt(math.log(1 + x * x)) + math.tanh(x)


@kernel
def is_even(number: int) -> bool:
    return number == 0 or is_odd(number - 1)


@kernel
def is_odd(number: int) -> bool:
    return number != 0 and is_even(number - 1)


@inlined
def squared(side: int) -> int:
    return side * side


@switch
def area(shape: int, side: int) -> int:
    return -1


@area.case(Shape.SQUARE)
def square_area(side: int) -> int:
    return squared(side)


@area.case(Shape.TRIANGLE, Shape.PENNANT)
def triangle_area(side: int) -> int:
    return squared(side) // 2


@kernel
def follow(links: Links, crate: Crate) -> int:
    links.piece = pointer_to(crate.pieces[2])
    links.piece[0].weight = links.callback(links.numbers[1])
    return crate.pieces[2].weight


@kernel
def refuse(number: int) -> int:
    if number < 0:
        raise ValueError("no negative numbers")
    return number


@kernel
def relay(number: int) -> int:
    return refuse(number) + 1


@kernel
def weight_at(crate: Crate, index: int) -> int:
    return crate.pieces[index].weight


@kernel
def popcount(mask: int) -> int:
    return primitives.popcount(mask)


@kernel
def lowest_bit(mask: int) -> int:
    return primitives.lowest_bit(mask)


@kernel
def bit_total(mask: int) -> int:
    total = 0
    for index in bits(mask):
        total = total // 2 + 1000 * index  # depends on the order
    return total


@kernel
def wrapping_add(a: int, b: int) -> int:
    return primitives.wrapping_add(a, b)


@kernel
def folded_product(a: int, b: int) -> int:
    return primitives.folded_product(a, b)


@kernel
def count_below(rng: Rng, bound: int, draws: int, counts: Span[i32]) -> None:
    for _ in range(draws):
        counts[random.below(rng, bound)] += 1


@kernel
def count_bits(rng: Rng, mask: int, draws: int, counts: Span[i32]) -> None:
    for _ in range(draws):
        counts[random.random_bit(rng, mask)] += 1


@kernel
def allocates(count: int) -> int:
    return len([0] * count)


ENTRIES = (
    *(store, stack, reuse, arithmetic, curve, is_even, area, follow, relay),
    *(popcount, lowest_bit, bit_total, wrapping_add, folded_product, count_below, count_bits),
    *(random.next_word, random.below, random.uniform, random.random_bit, random.mix),
)
