"""A kernel means the same compiled as it does interpreted."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import playout
from playout.core.contract import OVER
from playout.core.kernel import Widened, kernel
from playout.core.program import Program
from playout.core.random import seeded
from playout.core.record import clone, fields_of, i32, span_of
from tests.core import specimens
from tests.core.specimens import Crate, Links, Shape

WORDS = st.integers(-(2**63), 2**63 - 1)
SMALL = st.integers(-(2**40), 2**40)


@pytest.fixture(params=["compiled", "interpreted"])
def form(request, compiled):
    return compiled.__getitem__ if request.param == "compiled" else lambda entry: entry


@pytest.mark.parametrize("name", ["store", "stack", "reuse"])
@given(first=WORDS, second=WORDS)
def test_records_change_alike(compiled, name, first, second):
    entry, crate = getattr(specimens, name), Crate()
    specimens.stack(crate, first)
    twin = clone(crate)
    assert compiled[entry](crate, second) == entry(twin, second)
    assert bytes(crate) == bytes(twin)


@given(a=SMALL, b=SMALL.filter(bool))
def test_integers_round_as_in_python(compiled, a, b):
    assert compiled[specimens.arithmetic](a, b) == specimens.arithmetic(a, b)


@given(x=st.floats(-1e6, 1e6))
def test_math_agrees(compiled, x):
    assert compiled[specimens.curve](x) == pytest.approx(specimens.curve(x))


def test_a_new_record_is_zeros_each_time(form):
    assert form(specimens.reuse)(Crate(), 1234) == 7


def test_kernels_may_call_each_other_in_a_circle(form):
    assert [form(specimens.is_even)(n) for n in (0, 1, 40, 41)] == [True, False, True, False]


def test_a_switch_picks_its_case_or_its_own_body(form):
    assert [form(specimens.area)(shape, 4) for shape in (*Shape, 3, -1)] == [16, 8, 8, -1, -1]


def test_pointers_and_callbacks(form):
    callback = fields_of(Links)["callback"](lambda number: 2 * number)
    links = Links(numbers=span_of(i32, [5, 21]), callback=callback)
    assert form(specimens.follow)(links, Crate()) == 42


def test_an_exception_reaches_python_once(form):
    with pytest.raises(ValueError, match="no negative numbers"):
        form(specimens.relay)(-1)
    assert form(specimens.relay)(1) == 2


@pytest.mark.parametrize("name", ["connect4", "hearthstone"])
def test_a_whole_game_goes_alike(name):
    game = playout.load(name)
    kernels, tables, interpreted_apply = game.kernels, game.tables, game.written()["apply"]
    record, twin = game.initial(seed=1).record, game.initial(seed=1).record
    chooser, rng, twin_rng = seeded(1), seeded(2), seeded(2)
    while kernels.to_move(record, tables) != OVER:
        move = kernels.random_move(record, chooser, tables)
        step = kernels.apply(record, move, rng, tables)
        assert interpreted_apply(twin, move, twin_rng, tables) == step
        assert kernels.key(twin, 0, tables) == kernels.key(record, 0, tables)


def test_a_widened_kernel_ignores_the_extra_arguments():
    wide = Widened(specimens.squared, specimens.arithmetic.signature)
    assert wide(5, 99) == Program("widened", wide)[wide](5, 99) == 25


@pytest.mark.parametrize("index", [4, -1])
def test_bounds_are_checked_on_request(monkeypatch, index):
    monkeypatch.setenv("NUMBA_BOUNDSCHECK", "1")
    weight_at = Program("bounds", specimens.weight_at)[specimens.weight_at]
    assert weight_at(Crate(), 3) == 0
    with pytest.raises(IndexError):
        weight_at(Crate(), index)


def test_a_missing_annotation_is_named():
    @kernel
    def unannotated(number) -> int:
        return number

    with pytest.raises(TypeError, match="annotation for `number`"):
        Program("unannotated", unannotated)


def test_a_kernel_cannot_allocate():
    with pytest.raises(Exception, match=r"NRT|needs the interpreter"):
        Program("allocating", specimens.allocates)
