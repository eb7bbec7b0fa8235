from dataclasses import dataclass
from typing import Literal

import pytest

from playout import BadInput
from playout.core.options import Bytes, Seconds, construct, parameters, read, split


@dataclass
class Limits:
    time: Seconds | None = None
    memory: Bytes = 1


def maker(limits: Limits, depth: int = 1, style: Literal["calm", "wild"] = "calm"):
    return limits, depth, style


@pytest.mark.parametrize(
    ("spec", "expected"),
    [
        ("mcts", ("mcts", {})),
        ("mcts:time=2s,graph=true", ("mcts", {"time": "2s", "graph": "true"})),
        (" mcts: time = 2s, max-depth=3,", ("mcts", {"time": "2s", "max_depth": "3"})),
        ("game:decks=mage,druid,mulligan=no", ("game", {"decks": "mage,druid", "mulligan": "no"})),
        ("game:decks=AAE+/==,AAEx=", ("game", {"decks": "AAE+/==,AAEx="})),
        ("openspiel:hex", ("openspiel:hex", {})),
        (r"C:\games\nim.py:heaps=3", (r"C:\games\nim.py", {"heaps": "3"})),
    ],
)
def test_split(spec, expected):
    assert split(spec) == expected


@pytest.mark.parametrize(
    ("annotation", "forms", "expected"),
    [
        (int, ["100000", "100_000", "100,000", "1e5", " 100000 ", 100_000, 1e5], 100_000),
        (int, ["-3", -3], -3),
        (int, [str(2**64 + 1)], 2**64 + 1),
        (float, ["-0.5", "-.5", "-5e-1", -0.5], -0.5),
        (bool, ["true", "True", "yes", "ON", "1", True], True),
        (bool, ["false", "no", "off", "0", False], False),
        (Seconds, ["90", "90s", "90 S", "1.5m", "1.5min", "90000ms", "0.025h", 90], 90),
        (Bytes, ["1GB", "1 gb", "1G", "1GiB", "1024MB", 2**30], 2**30),
        (int | None, [None], None),
        (str, ["as it is"], "as it is"),
    ],
)
def test_values_as_people_write_them(annotation, forms, expected):
    assert [read("option", form, annotation) for form in forms] == [expected] * len(forms)


@pytest.mark.parametrize(
    ("annotation", "forms", "cure"),
    [
        (int, ["", "many", "1.5", "1,5", "1.000", "1e999", True, None], "a whole number"),
        (float, ["nan", "inf", "1e999", "0,7", "2s"], "a number"),
        (bool, ["", "maybe", 2], "true or false"),
        (Seconds, ["-1s", "2 weeks", "s", "1e999"], "a time, as in 2s"),
        (Bytes, ["lots", "-1GB", "1e999GB"], "a size, as in 500MB"),
    ],
)
def test_a_bad_value_names_the_option_and_the_cure(annotation, forms, cure):
    for form in forms:
        with pytest.raises(BadInput, match=f"^option must be {cure}"):
            read("option", form, annotation)


def test_a_dataclass_stands_for_its_fields():
    assert [*parameters(maker)] == ["time", "memory", "depth", "style"]
    assert construct("toy", maker, {"time": "2s", "depth": "3"}) == (Limits(2.0), 3, "calm")


def test_a_misspelling_gets_the_nearest_name():
    with pytest.raises(BadInput, match="unknown toy option 'dept'; did you mean 'depth'"):
        construct("toy", maker, {"dept": "3"})
    with pytest.raises(BadInput, match="unknown style 'wilde'; did you mean 'wild'"):
        construct("toy", maker, {"style": "wilde"})
