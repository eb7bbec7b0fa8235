"""A trained model: plain data, which a file can hold and another process can be sent."""

import contextlib
import functools
import inspect
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

import numpy as np
import pydantic

from playout.core.errors import BadInput
from playout.core.game import Game
from playout.core.program import Program
from playout.models import archive, sparse, tuples
from playout.models.archive import Arrays
from playout.models.backends import Forward, litert_forward, onnx_forward
from playout.models.batches import BatchSession
from playout.models.foresight import Foresight
from playout.models.query import CompiledSession, Evaluator, Session
from playout.models.reader import Scale
from playout.models.signature import Signature, usable_symmetries

FILE_NAME = "model.npz"  # in a run's folder, and in a game's
LITERT = ".tflite"


class Header(pydantic.BaseModel, frozen=True):
    kind: Literal["sparse", "onnx", "litert", "tuples"]
    signature: Signature
    scale: Scale
    has_policy: bool = True
    forecasts: bool = True  # whether its values are returns, and not ratings
    afterstates: bool = False  # whether it judges those, and not positions


class Model:
    def __init__(self, header: Header, arrays: Arrays, name: str = "the model") -> None:
        self.header, self.arrays, self.name = header, arrays, name
        self._forwards: dict[object, Forward] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Model, (self.header, self.arrays, self.name)

    def save(self, path: Path) -> None:
        """A LiteRT model goes to a `.tflite` file as it is, with the rest beside it."""
        arrays = dict(self.arrays)
        if path.suffix == LITERT:
            archive.save(path, arrays.pop("graph").tobytes())
        archive.write(header_file(path), "model", self.header, arrays)

    @property
    def is_batched(self) -> bool:
        return self.header.kind in ("onnx", "litert")

    def session(
        self,
        game: Game[Any],
        capacity: int = 1,
        symmetric: bool = False,
        forward: Forward | None = None,
    ) -> Session:
        """With `symmetric`, it averages over the symmetries. A batched one runs by `forward`."""
        views = usable_symmetries(game) if symmetric else 1
        if not self.is_batched:
            return self._compiled(game, views)
        self.header.signature.require_game(game, self.name)
        return BatchSession(game, forward or self.forward(), self.header.scale, views, capacity)

    def forward(
        self, provider: str = "cpu", threads: int = 1, delegate: str | None = None
    ) -> Forward:
        """Of a batched one. `threads` work on one batch."""
        kind, key = self.header.kind, (provider, threads, delegate)
        if (provider != "cpu" and kind != "onnx") or (delegate and kind != "litert"):
            cure = "a provider is for an ONNX model, and a delegate for a LiteRT one"
            raise BadInput(f"{self.name} is of the kind `{kind}`; {cure}")
        if key not in self._forwards:
            graph = np.asarray(self.arrays.get("graph", b"")).tobytes()
            self._forwards[key] = (
                onnx_forward(graph, threads, provider)
                if kind == "onnx"
                else litert_forward(graph, threads, delegate, int(self.arrays["policy_at"][0]))
            )
        return self._forwards[key]

    def evaluator(self, game: Game[Any]) -> Evaluator:
        """For one thread."""
        if self.is_batched:
            raise BadInput(f"{self.name} runs in batches, so only `alphazero` can play it")
        return self._compiled(game, 1).evaluator

    def _compiled(self, game: Game[Any], views: int) -> CompiledSession:
        header = self.header
        with self._fitting(game):
            if header.kind == "tuples":
                network = tuples.new_tuples(game, self._tuples, header.scale)
                evaluator = tuples.evaluator_of(network, header.afterstates)
                return Foresight(game, evaluator, tuples.program())
            session = sparse.SparseSession(game, self._weights, header.scale, views)
        session.evaluator.afterstates = header.afterstates
        return (
            session if header.has_policy else Foresight(game, session.evaluator, sparse.program())
        )

    @contextlib.contextmanager
    def _fitting(self, game: Game[Any]) -> Iterator[None]:
        self.header.signature.require_game(game, self.name)
        try:
            yield
        except BadInput:
            raise
        except (KeyError, ValueError, TypeError, IndexError):
            raise BadInput(f"{self.name} is damaged: its weights do not fit together") from None

    @functools.cached_property
    def _weights(self) -> sparse.Weights:
        return sparse.weights_of(self.arrays, self.header.signature, self.header.has_policy)

    @functools.cached_property
    def _tuples(self) -> tuples.Weights:
        return tuples.weights_of(self.arrays, self.header.signature)


def programs() -> list[Program]:
    """Those of the compiled evaluators that are in use, which may hold a failure."""
    return [each() for each in (sparse.program, tuples.program) if each.cache_info().currsize]


def load_model(source: str | Path) -> Model:
    """From a model's file, or from a run's folder. A file that has not changed is read once."""
    path = Path(source).expanduser()
    try:
        path = path / FILE_NAME if path.is_dir() else path
        status = path.stat()
    except (OSError, ValueError):
        raise BadInput(f"there is no model {path!s:.200}; `playout train` makes one") from None
    return _read(path, (status.st_ino, status.st_mtime_ns, status.st_size))


@functools.lru_cache(maxsize=4)
def _read(path: Path, version: object) -> Model:
    header, arrays = archive.read(header_file(path), "model", Header)
    if path.suffix == LITERT:
        arrays = {**arrays, "graph": np.fromfile(path, np.uint8)}
    return Model(header, arrays, name=f"the model {path}")


def header_file(path: Path) -> Path:
    """A model's own file, unless it is LiteRT's, or the Edge TPU compiler's copy of that."""
    stem = path.stem.removesuffix("_edgetpu")
    return path.with_name(f"{stem}{LITERT}.npz") if path.suffix == LITERT else path


def shipped_file(game: Game[Any]) -> Path | None:
    """The one beside the game's code."""
    path = Path(inspect.getfile(type(game))).with_name(FILE_NAME)
    return path if path.is_file() else None


def shipped_model(game: Game[Any]) -> Model:
    if not (path := shipped_file(game)):
        raise BadInput(f"{game.name} ships no model; train one, and name it with model=PATH")
    return load_model(path)
