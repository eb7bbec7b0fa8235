"""Kernels: Python functions that compile to machine code.

A kernel's annotations are its one signature. It may use numbers, records, `Codes`, `Bits`, `math`,
the primitives and other kernels, recursion included. It cannot allocate, but `SomeRecord()` makes a
zeroed record that lives until the kernel returns. Called from Python, it runs as the ordinary
function that it is, so a debugger can step through it; `core.program` gives the compiled form.
Numba miscompiles `if x := f()`, with an error about a variable it cannot type, so assign first.
"""

import functools
import inspect
from collections.abc import Callable
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from playout.core.record import argument_type

P = ParamSpec("P")
T = TypeVar("T")


class Kernel(Generic[P, T]):
    def __init__(self, function: Callable[P, T], inline: bool = False) -> None:
        self.function: Any = function
        self.inline = inline
        functools.update_wrapper(self, function)

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> T:
        result: T = self.function(*args, **kwargs)
        return result

    @property
    def name(self) -> str:
        return f"{self.function.__module__}.{self.function.__qualname__}"

    @functools.cached_property
    def signature(self) -> tuple[Any, ...]:
        """The C types of the result and then of each parameter."""
        annotations = inspect.get_annotations(self.function, eval_str=True)
        code = self.function.__code__
        names = ("return", *code.co_varnames[: code.co_argcount])
        if missing := [name for name in names if name not in annotations]:
            raise TypeError(f"kernel {self.name} needs an annotation for `{missing[0]}`")
        return tuple(argument_type(annotations[name]) for name in names)


class Switch(Kernel[Concatenate[int, P], T]):
    """A kernel that hands its other arguments to the case that its first one selects.

    Its own body runs when no case matches. Compiled, it is a jump table.
    """

    def __init__(self, function: Callable[Concatenate[int, P], T]) -> None:
        super().__init__(function)
        self.cases: dict[int, Kernel[P, T]] = {}

    def __call__(self, code: int, /, *args: P.args, **kwargs: P.kwargs) -> T:
        if code in self.cases:
            return self.cases[code](*args, **kwargs)
        return super().__call__(code, *args, **kwargs)

    def case(self, *codes: int) -> Callable[[Callable[P, T]], Kernel[P, T]]:
        def register(function: Callable[P, T]) -> Kernel[P, T]:
            case = Kernel(function)
            self.cases.update(dict.fromkeys(codes, case))
            return case

        return register


class Widened(Kernel[..., Any]):
    """A kernel under a longer signature. It ignores the arguments that it has no parameters for."""

    def __init__(self, narrow: Kernel[..., Any], signature: tuple[Any, ...]) -> None:
        super().__init__(narrow.function)
        self.narrow, self.signature = narrow, signature

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.narrow(*args[: len(self.narrow.signature) - 1])


def kernel(function: Callable[P, T]) -> Kernel[P, T]:
    return Kernel(function)


def inlined(function: Callable[P, T]) -> Kernel[P, T]:
    """A kernel that is always compiled into its callers, where a profile shows that it pays."""
    return Kernel(function, inline=True)


def switch(function: Callable[Concatenate[int, P], T]) -> Switch[P, T]:
    return Switch(function)
