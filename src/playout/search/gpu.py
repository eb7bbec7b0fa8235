"""Many playouts of a leaf at once on a CUDA device, by the game's own kernels."""

import ctypes
import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from playout.core.cache import cached
from playout.core.contract import OVER, Values
from playout.core.errors import BadInput
from playout.core.extras import require_extra
from playout.core.fingerprint import fingerprint
from playout.core.game import Game
from playout.core.kernel import Kernel, kernel
from playout.core.random import Rng, mix, next_word
from playout.core.record import Array, Record, Span, f32, fields_of, i64, size_of, sized
from playout.models.query import Evaluator

SYMBOL, BLOCK = "play_out", 128  # threads


def playout_kernel(game: Game[Any], policy: str, limit: int) -> Kernel[..., int]:
    """One playout of many, which writes its row of the results. It compiles for the CPU too."""
    source, players = game.source, game.players
    copy, to_move, returns = source["copy"], source["to_move"], source["returns"]
    playout = source["policy_playout" if policy == "heuristic" else "random_playout"]
    heuristic = source["heuristic"]

    class World(Record):
        words: Array[i64] = sized(-(-game.state_size // 8))

    @kernel
    def play_out(leaf: Record, tables: Record, seed: int, number: int, results: Span[f32]) -> int:
        world, rng, values = World(), Rng(), Values()
        copy(world, leaf, tables)
        rng.state = mix(seed, number)
        playout(world, limit, rng, tables)
        if to_move(world, tables) == OVER:
            returns(world, values, tables)
        else:
            heuristic(world, values, tables)
        for player in range(players):
            results[number * players + player] = values.of[player]
        return 1

    return play_out


def device_code(game: Game[Any], policy: str, limit: int) -> str:
    """PTX, which needs no GPU to make."""
    require_extra("cuda", "numba_cuda")
    if game.is_interpreted or _has_pointers(game.record) or _has_pointers(type(game.tables)):
        raise BadInput(f"{game.name} cannot run on a GPU: it needs memory beyond its own records")
    entry = playout_kernel(game, policy, limit)

    def build() -> bytes:
        from numba.cuda.cudadrv.libs import get_libdevice

        from playout.core.compiler.ptx import build_ptx

        return build_ptx(SYMBOL, entry, Path(get_libdevice())).encode()

    doing = f"Compiling {game.name} for the GPU"
    return cached(f"{game.name}-ptx", fingerprint(entry), doing, build).decode()


@functools.lru_cache(maxsize=8)
def launcher(ptx: str) -> Callable[..., None]:
    """For `cuda.jit`: a thread for each playout. Its first three arguments are addresses."""
    from numba import cuda

    signature = "int64(int64, int64, int64, int64, int64)"
    code = cuda.PTXSource(ptx.encode(), f"{SYMBOL}.ptx")
    play_out = cuda.declare_device(SYMBOL, signature, link=code, abi="c")

    def launch(leaf: int, tables: int, results: int, seed: int, count: int, failed: Any) -> None:
        number = cuda.grid(1)
        if number < count and not play_out(leaf, tables, seed, number, results):
            failed[0] = 1

    return launch


class GpuPlayouts:
    """For one thread. Its `evaluator` gives the mean of `count` playouts."""

    def __init__(self, game: Game[Any], policy: str, limit: int, count: int, rng: Rng) -> None:
        require_extra("cuda", "numba_cuda")
        from numba import cuda

        if not cuda.is_available():
            raise BadInput("there is no CUDA device; check the GPU and its driver")
        self._game, self._count, self._rng = game, count, rng
        self._launch = _jitted(device_code(game, policy, limit))[-(-count // BLOCK), BLOCK]
        tables = ctypes.string_at(ctypes.addressof(game.tables), size_of(game.tables)) or b"\0"  # type: ignore[arg-type]
        self._tables = cuda.to_device(np.frombuffer(tables, np.uint8).copy())
        self._leaf = cuda.device_array(game.state_size, np.uint8)
        self._results = cuda.to_device(np.zeros(count * game.players + 1, np.float32))
        self._failure: BaseException | None = None
        self.evaluator = Evaluator(evaluate=fields_of(Evaluator)["evaluate"](self._evaluate))

    def play(self, leaf: bytes, seed: int) -> Any:
        """The returns, as [playout, player]."""
        self._leaf.copy_to_device(np.frombuffer(leaf, np.uint8).copy())
        arrays = self._leaf, self._tables, self._results
        addresses = [array.__cuda_array_interface__["data"][0] for array in arrays]
        self._launch(*addresses, seed, self._count, self._results[-1:])
        results = self._results.copy_to_host()
        if results[-1]:
            raise RuntimeError(f"a kernel of {self._game.name} raised; the CPU will show why")
        return results[:-1].reshape(self._count, -1)

    def raise_failure(self) -> None:
        if self._failure:
            raise self._failure

    def _evaluate(self, leaf: Any, values: Any, knowledge: Any) -> None:
        """The search calls it, and an exception could not pass through that."""
        try:
            results = self.play(ctypes.string_at(leaf, self._game.state_size), next_word(self._rng))
            values[0].of[: self._game.players] = results.mean(axis=0, dtype=float).tolist()
        except BaseException as error:
            self._failure = error


@functools.cache
def _jitted(ptx: str) -> Any:
    from numba import cuda

    return cuda.jit(launcher(ptx))


def _has_pointers(kind: Any) -> bool:
    if issubclass(kind, ctypes.Array):
        return _has_pointers(kind._type_)
    if issubclass(kind, ctypes.Structure):
        fields = (field for each in kind.__mro__ for field in getattr(each, "_fields_", ()))
        return any(_has_pointers(field[1]) for field in fields)
    return not issubclass(kind, ctypes._SimpleCData)
