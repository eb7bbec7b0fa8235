"""The cache is never stale: whatever changes the machine code changes the fingerprint."""

import collections
import types

import numpy as np
import pytest

from playout.core.fingerprint import fingerprint
from playout.core.kernel import kernel, switch
from playout.core.record import Record, i8, i32
from tests.core.processes import python

SOURCES = {
    "parts.py": """
from playout.core.kernel import kernel
from playout.core.record import Array, Codes, Record, i32, sized

SCALE = 10

class Suit(Codes):
    HEARTS = 100

class Pair(Record):
    padding: Array[i32] = sized(1)
    value: i32

@kernel
def bonus(number: int) -> int:
    return number + 1  # a comment
""",
    "main.py": """
import parts
from parts import Pair, Suit
from playout.core.kernel import kernel
from playout.core.program import Program

@kernel
def total(pair: Pair) -> int:
    return parts.bonus(pair.value * parts.SCALE) + Suit.HEARTS

print(Program("total", total)[total](Pair(value=2)))
""",
}
EDITS = [
    ("number + 1", "number + 2", 122),
    ("SCALE = 10", "SCALE = 20", 142),
    ("HEARTS = 100", "HEARTS = 200", 242),
    ("sized(1)", "sized(3)", 242),  # the old code would read padding, and give 202
]


def test_each_edit_in_another_file_is_compiled_and_a_comment_is_not(tmp_path):
    for name, source in SOURCES.items():
        (tmp_path / name).write_text(source)

    def after_edit(old, new):
        parts = tmp_path / "parts.py"
        parts.write_text(parts.read_text().replace(old, new))
        run = python(tmp_path / "main.py", cache=tmp_path / "cache")
        return int(run.stdout), "Compiling" in run.stderr

    assert after_edit("", "") == (121, True)
    assert after_edit("# a comment", "\n\n# another comment") == (121, False)
    for old, new, expected in EDITS:
        assert after_edit(old, new) == (expected, True), new


def reading(captured):
    @kernel
    def limit() -> int:
        return captured.limit

    return limit


def of_a_number(number):
    return reading(number)


def of_an_array(number):
    return reading(np.array([0, number]))


def of_a_module(number):
    module = types.ModuleType("settings")
    module.limit = number
    return reading(module)


def of_a_named_tuple(number):
    names = "limit other" if number == 1 else "other limit"
    return reading(collections.namedtuple("Settings", names)(5, 6))


def of_a_base_record(number):
    class Base(Record):
        first: i8 if number == 1 else i32

    class Derived(Base):
        limit: i8

    return reading(Derived)


def of_a_switch_case(number):
    @switch
    def choose(code: int) -> int:
        return 0

    @choose.case(number)
    def chosen() -> int:
        return 1

    return choose


@pytest.mark.parametrize(
    "make",
    [of_a_number, of_an_array, of_a_module, of_a_named_tuple, of_a_base_record, of_a_switch_case],
)
def test_what_a_kernel_captures_counts_by_value(make):
    assert fingerprint(make(1)) == fingerprint(make(1)) != fingerprint(make(2))


@pytest.mark.parametrize("game", ["connect4", "hearthstone"])
def test_a_second_run_compiles_nothing(game):
    command = ("-m", "playout", "analyze", game, "--simulations", 10)
    python(*command)
    assert python(*command).stderr == ""
