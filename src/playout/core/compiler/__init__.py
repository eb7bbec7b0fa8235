"""Kernels in, object code out. Only a cold cache imports this package, and with it Numba."""

from playout.core.compiler import primitives
from playout.core.compiler.linker import build

__all__ = ["build", "primitives"]
