import gc
import struct

import pytest

from playout.core.record import (
    Array,
    Record,
    Span,
    allocate,
    clone,
    fields_of,
    i32,
    size_of,
    span_of,
    u8,
    view_as,
)
from tests.core.specimens import Crate, Links, Piece


def test_a_record_starts_as_zeros():
    assert not any(bytes(Crate()))


def test_the_layout_is_that_of_c():
    crate = Crate(tiny=-2, unsigned=3, middling=-4, wide=5, ratio=0.5, is_open=True)
    crate.pieces[3].weight = 6
    pieces = (0, 0, 0, 0, 0, 0, 6, 0)
    assert bytes(crate) == struct.pack("@bHiqf?" + "hB" * 4 + "0q", -2, 3, -4, 5, 0.5, 1, *pieces)
    assert size_of(Crate) == size_of(crate) == len(bytes(crate))
    assert [*fields_of(Piece)] == ["weight", "traits"]


def test_a_value_too_wide_wraps():
    crate = Crate(tiny=128, unsigned=-1)
    assert (crate.tiny, crate.unsigned) == (-128, 65535)


def test_a_clone_shares_nothing():
    crate = Crate(wide=9)
    copy = clone(crate)
    copy.pieces[1].weight = 4
    assert (copy.wide, crate.pieces[1].weight) == (9, 0)


def test_an_array_knows_its_length():
    assert len(Crate().pieces) == 4
    with pytest.raises(IndexError):
        Crate().pieces[4]


def test_a_record_keeps_what_its_spans_point_to():
    links = Links(numbers=span_of(i32, range(50_000)))
    gc.collect()
    others = [span_of(i32, [-1] * 50_000) for _ in range(3)]
    assert (links.numbers[49_999], others[0][0]) == (49_999, -1)


def test_a_view_is_the_same_memory():
    numbers = allocate(i32, 2)
    for index in range(4, 8):
        view_as(u8, numbers)[index] = 255
    assert (numbers[0], numbers[1]) == (0, -1)


def test_an_array_needs_a_length():
    with pytest.raises(TypeError, match=r"sized\(n\)"):

        class Unsized(Record):
            items: Array[i32]


@pytest.mark.parametrize("annotation", [str, list[int], Span[str]])
def test_a_field_needs_a_c_layout(annotation):
    with pytest.raises(TypeError, match="no C layout"):

        class Loose(Record):
            field: annotation
