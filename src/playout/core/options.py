"""Names with options, as in `mcts:simulations=1000,graph=true`.

The options of a game or an agent are the parameters of its constructor, and their annotations say
how to read them from text. A parameter that is a dataclass stands for its fields.
"""

import dataclasses
import functools
import inspect
import math
import re
import types
from collections.abc import Callable, Mapping
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin

from playout.core.errors import BadInput, unknown

T = TypeVar("T")

_QUANTITY = re.compile(r"(\d*\.?\d+(?:e[+-]?\d+)?)\s*([a-z]*)")
_TRUTHS = {"true": True, "yes": True, "on": True, "1": True}
_TRUTHS |= {"false": False, "no": False, "off": False, "0": False}


def _quantity(text: str, units: Mapping[str, float]) -> float:
    match = _QUANTITY.fullmatch(text.strip().lower().replace("_", ""))
    if not match or match[2] not in units or math.isinf(float(match[1]) * units[match[2]]):
        raise ValueError
    return float(match[1]) * units[match[2]]


def _seconds(text: str) -> float:
    """a time, as in 2s, 50ms or 30m"""
    return _quantity(text, {"": 1, "ms": 1e-3, "s": 1, "m": 60, "min": 60, "h": 3600})


def _bytes(text: str) -> int:
    """a size, as in 500MB or 1GB"""
    prefixes = {"": 1, "k": 1 << 10, "m": 1 << 20, "g": 1 << 30}
    units = {p + end: size for p, size in prefixes.items() for end in ("", "b", "ib")}
    return int(_quantity(text, units))


def _whole(text: str) -> int:
    """a whole number"""
    if re.fullmatch(r"\d+(\.0|(\.\d+)?e\+?\d+)", text) and float(text).is_integer():
        return int(float(text))
    return int(text.replace(",", "") if re.fullmatch(r"\d{1,3}(,\d{3})+", text) else text)


def _number(text: str) -> float:
    """a number"""
    return -_quantity(text[1:], {"": 1}) if text.startswith("-") else _quantity(text, {"": 1})


def _truth(text: str) -> bool:
    """true or false"""
    return _TRUTHS[text.strip().lower()]


Seconds = Annotated[float, _seconds]
Bytes = Annotated[int, _bytes]
_READERS: dict[object, Callable[[str], object]] = {int: _whole, float: _number, bool: _truth}


def split(spec: str) -> tuple[str, dict[str, str]]:
    """A comma that no `name=` follows belongs to the value before it."""
    name, *rest = re.split(r":(?=\s*[\w-]+\s*=)", spec, maxsplit=1)
    options: dict[str, str] = {}
    for piece in re.split(r",(?=\s*[a-z][\w-]*\s*=)", rest[0]) if rest else ():
        key, _, value = piece.partition("=")
        options[key.strip().replace("-", "_")] = value.strip().rstrip(",")
    return name.strip(), options


@functools.cache
def parameters(maker: Callable[..., Any]) -> Mapping[str, inspect.Parameter]:
    options: dict[str, inspect.Parameter] = {}
    for name, parameter in _declared(maker).items():
        is_group = dataclasses.is_dataclass(parameter.annotation)
        options |= parameters(parameter.annotation) if is_group else {name: parameter}
    return options


@functools.cache
def _declared(maker: Callable[..., Any]) -> Mapping[str, inspect.Parameter]:
    return inspect.signature(maker, eval_str=True).parameters


def construct(name: str, maker: Callable[..., T], options: Mapping[str, Any]) -> T:
    known = parameters(maker)
    for option in options.keys() - known.keys():
        raise unknown(f"{name} option", option, known)
    return _made(maker, options)


def _made(maker: Callable[..., T], options: Mapping[str, Any]) -> T:
    arguments = {}
    for name, parameter in _declared(maker).items():
        if dataclasses.is_dataclass(kind := parameter.annotation):
            arguments[name] = _made(cast(Any, kind), options)
        elif name in options:
            arguments[name] = read(name, options[name], kind)
    return maker(**arguments)


def read(name: str, value: Any, annotation: Any) -> Any:
    """A value as its annotation wants it, from text or from Python."""
    if get_origin(annotation) in (Union, types.UnionType):
        if value is None and type(None) in get_args(annotation):
            return None
        annotation = get_args(annotation)[0]
    if get_origin(annotation) is Literal:
        if value not in get_args(annotation):
            raise unknown(name, str(value), get_args(annotation))
        return value
    reader = get_args(annotation)[1] if get_origin(annotation) is Annotated else None
    if not (reader := reader or _READERS.get(annotation)):
        return value
    try:
        return reader(str(value))
    except (ValueError, KeyError, OverflowError):
        raise BadInput(f"{name} must be {reader.__doc__}, not {str(value)[:40]!r}") from None
